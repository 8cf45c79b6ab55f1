#include "protocol/annotations.h"

cds_status annotations_init(struct annotations *annotations, const cds_grid *floor)
{
    *annotations = (struct annotations){.columns = floor->width / 2, .rows = floor->height / 2};
    annotations->cells = calloc((size_t)annotations->columns * (size_t)annotations->rows,
                                sizeof *annotations->cells);
    return annotations->cells ? cds_grid_init_like(&annotations->walls, floor) : CDS_NO_MEMORY;
}

void annotations_free(struct annotations *annotations)
{
    cds_grid_free(&annotations->walls);
    free(annotations->cells);
    *annotations = (struct annotations){};
}

struct annotations_cell *annotations_cell_at(const struct annotations *annotations, cds_point cell)
{
    if (cell.x < 0 || cell.y < 0 || cell.x >= annotations->columns || cell.y >= annotations->rows)
        return nullptr;
    return &annotations->cells[cell.y * annotations->columns + cell.x];
}

void annotations_wall(struct annotations *annotations, cds_point cell, cds_direction side,
                      bool stands)
{
    cds_grid *const walls = &annotations->walls;
    if (annotations_cell_at(annotations, cell))
        cds_grid_put(walls, cds_grid_tile(walls, cds_step(cds_mouse_tile(walls, cell), side)),
                     stands);
}

void annotations_colour(struct annotations *annotations, cds_point cell, char colour)
{
    struct annotations_cell *const drawn = annotations_cell_at(annotations, cell);
    if (drawn)
        drawn->colour = colour;
}

// As in mms, whose font is ASCII. It also keeps each character to one column.
void annotations_text(struct annotations *annotations, cds_point cell, const char *text)
{
    struct annotations_cell *const drawn = annotations_cell_at(annotations, cell);
    if (!drawn)
        return;
    size_t length = 0;
    for (; text[length] && length + 1 < sizeof drawn->text; length++)
        drawn->text[length] =
            (char)(text[length] >= ' ' && text[length] <= '~' ? text[length] : '?');
    drawn->text[length] = '\0';
}

void annotations_clear_colours(struct annotations *annotations)
{
    for (int i = 0; i < annotations->columns * annotations->rows; i++)
        annotations->cells[i].colour = 0;
}

void annotations_clear_texts(struct annotations *annotations)
{
    for (int i = 0; i < annotations->columns * annotations->rows; i++)
        *annotations->cells[i].text = '\0';
}
