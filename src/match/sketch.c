#include "match/sketch.h"

cds_status sketch_init(struct sketch *sketch, const cds_grid *floor)
{
    *sketch = (struct sketch){.columns = floor->width / 2, .rows = floor->height / 2};
    sketch->cells = calloc((size_t)sketch->columns * (size_t)sketch->rows, sizeof *sketch->cells);
    return sketch->cells ? cds_grid_init_like(&sketch->walls, floor) : CDS_NO_MEMORY;
}

void sketch_free(struct sketch *sketch)
{
    cds_grid_free(&sketch->walls);
    free(sketch->cells);
    *sketch = (struct sketch){};
}

struct sketch_cell *sketch_cell_at(const struct sketch *sketch, cds_point cell)
{
    if (cell.x < 0 || cell.y < 0 || cell.x >= sketch->columns || cell.y >= sketch->rows)
        return nullptr;
    return &sketch->cells[cell.y * sketch->columns + cell.x];
}

void sketch_wall(struct sketch *sketch, cds_point cell, cds_direction side, bool stands)
{
    cds_grid *const walls = &sketch->walls;
    if (sketch_cell_at(sketch, cell))
        cds_grid_put(walls, cds_grid_tile(walls, cds_step(cds_mouse_tile(walls, cell), side)),
                     stands);
}

void sketch_colour(struct sketch *sketch, cds_point cell, char colour)
{
    struct sketch_cell *const drawn = sketch_cell_at(sketch, cell);
    if (drawn)
        drawn->colour = colour;
}

// As in mms, whose font is ASCII. It also keeps each character to one column.
void sketch_text(struct sketch *sketch, cds_point cell, const char *text)
{
    struct sketch_cell *const drawn = sketch_cell_at(sketch, cell);
    if (!drawn)
        return;
    size_t length = 0;
    for (; text[length] && length + 1 < sizeof drawn->text; length++)
        drawn->text[length] =
            (char)(text[length] >= ' ' && text[length] <= '~' ? text[length] : '?');
    drawn->text[length] = '\0';
}

void sketch_clear_colours(struct sketch *sketch)
{
    for (int i = 0; i < sketch->columns * sketch->rows; i++)
        sketch->cells[i].colour = 0;
}

void sketch_clear_texts(struct sketch *sketch)
{
    for (int i = 0; i < sketch->columns * sketch->rows; i++)
        *sketch->cells[i].text = '\0';
}
