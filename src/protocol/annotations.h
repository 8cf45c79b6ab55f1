// What a micromouse bot draws on the maze: the walls that it believes in, colours and text.
#ifndef PROTOCOL_ANNOTATIONS_H
#define PROTOCOL_ANNOTATIONS_H

#include "culdesac/game.h"

struct annotations_cell {
    char colour; // mms's letter, or 0
    char text[11];
};

// Cells are as the bot counts them. One that is off the maze is ignored.
struct annotations {
    cds_grid walls; // by tile
    int columns, rows;
    struct annotations_cell *cells;
};

[[nodiscard]] cds_status annotations_init(struct annotations *annotations, const cds_grid *floor);
void annotations_free(struct annotations *annotations);

// Or null.
struct annotations_cell *annotations_cell_at(const struct annotations *annotations, cds_point cell);

void annotations_wall(struct annotations *annotations, cds_point cell, cds_direction side,
                      bool stands);
void annotations_colour(struct annotations *annotations, cds_point cell, char colour);
void annotations_text(struct annotations *annotations, cds_point cell, const char *text);
void annotations_clear_colours(struct annotations *annotations);
void annotations_clear_texts(struct annotations *annotations);

#endif
