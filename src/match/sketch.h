// What a micromouse bot draws on the maze: the walls that it believes in, colours and text.
#ifndef MATCH_SKETCH_H
#define MATCH_SKETCH_H

#include "culdesac/game.h"

struct sketch_cell {
    char colour; // mms's letter, or 0
    char text[11];
};

// Cells are as the bot counts them. One that is off the maze is ignored.
struct sketch {
    cds_grid walls; // by tile
    int columns, rows;
    struct sketch_cell *cells;
};

[[nodiscard]] cds_status sketch_init(struct sketch *sketch, const cds_grid *floor);
void sketch_free(struct sketch *sketch);

// Or null.
struct sketch_cell *sketch_cell_at(const struct sketch *sketch, cds_point cell);

void sketch_wall(struct sketch *sketch, cds_point cell, cds_direction side, bool stands);
void sketch_colour(struct sketch *sketch, cds_point cell, char colour);
void sketch_text(struct sketch *sketch, cds_point cell, const char *text);
void sketch_clear_colours(struct sketch *sketch);
void sketch_clear_texts(struct sketch *sketch);

#endif
