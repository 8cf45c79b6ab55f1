// Draws an automaton. Its cells go on for ever, so the viewport's map is a huge square around them.
#ifndef TUI_SIMULATION_VIEW_H
#define TUI_SIMULATION_VIEW_H

#include "animation/simulation.h"
#include "tui/viewport.h"

constexpr int SIMULATION_VIEW_SIDE = 1 << 30;
constexpr int SIMULATION_VIEW_MEMORY = 3;

enum shading { BY_AGE, BY_NEIGHBOURS, UNSHADED, SHADING_COUNT };

// Starts zeroed.
struct simulation_view {
    const struct simulation *simulation;
    cds_point middle; // the cell at the middle of the map
    enum shading shading;

    // The latest generations, as far as they were in view, for telling a cell's age.
    cds_world *past[SIMULATION_VIEW_MEMORY];
    int64_t past_generations[SIMULATION_VIEW_MEMORY];
};

cds_point simulation_view_cell_at(const struct simulation_view *simulation_view, cds_point tile);
cds_point simulation_view_tile_at(const struct simulation_view *simulation_view, int64_t x,
                                  int64_t y);

// Call this before each step whose ages should show.
void simulation_view_remember(struct simulation_view *simulation_view,
                              const struct viewport *viewport);
void simulation_view_forget(struct simulation_view *simulation_view);

void draw_simulation_view(const struct simulation_view *simulation_view,
                          const struct viewport *viewport, struct canvas *canvas);
void draw_history(const struct raster *raster, struct area area, struct canvas *canvas);

#endif
