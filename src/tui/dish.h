// Draws an automaton. Its cells go on for ever, so the viewport's map is a huge square around them.
#ifndef TUI_DISH_H
#define TUI_DISH_H

#include "show/culture.h"
#include "tui/viewport.h"

constexpr int DISH_SIDE = 1 << 30;
constexpr int DISH_MEMORY = 3;

enum shading { BY_AGE, BY_NEIGHBOURS, UNSHADED, SHADING_COUNT };

// Starts zeroed.
struct dish {
    const struct culture *culture;
    cds_point middle; // the cell at the middle of the map
    enum shading shading;

    // The latest generations, as far as they were in view, for telling a cell's age.
    cds_world *past[DISH_MEMORY];
    int64_t past_generations[DISH_MEMORY];
};

cds_point dish_cell_at(const struct dish *dish, cds_point tile);
cds_point dish_tile_at(const struct dish *dish, int64_t x, int64_t y);

// Call this before each step whose ages should show.
void dish_remember(struct dish *dish, const struct viewport *viewport);
void dish_forget(struct dish *dish);

void draw_dish(const struct dish *dish, const struct viewport *viewport, struct canvas *canvas);
void draw_stack(const struct raster *raster, struct area area, struct canvas *canvas);

#endif
