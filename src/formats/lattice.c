// What the formats share that give a maze as cells with walls between them.
#include "formats/maze_text.h"

bool maze_text_init_cells(struct maze_text *maze, cds_point cells)
{
    if (!maze_text_init_floor(maze, 2 * cells.x + 1, 2 * cells.y + 1))
        return false;
    for (int y = 0; y < maze->level->floor.height; y++)
        cds_grid_stamp_row(&maze->level->floor, y, y % 2 ? UINT64_MAX : CDS_ODD_COLUMNS);
    return true;
}

void maze_text_add_wall(struct maze_text *maze, cds_point cell, cds_direction side)
{
    cds_grid *const floor = &maze->level->floor;
    cds_grid_clear(floor, cds_grid_tile(floor, cds_step(cds_cell(cell.x, cell.y), side)));
}

bool maze_text_read_cell_marks(struct maze_text *maze, const struct alphabet *alphabet,
                               cds_point pitch, bool has_wall_rows)
{
    for (cds_point place = {}; place.y < maze->row_count; place.y++) {
        const struct line *const row = &maze->rows[place.y];
        for (place.x = 0; place.x < row->length - maze->indent; place.x++) {
            const int symbol = symbol_of(alphabet, maze_text_character(maze, place));
            if (symbol == FOREIGN)
                return maze_text_reject(maze, row, maze->indent + place.x);
            if (symbol < MARK)
                continue;
            // Unless walls have rows to themselves, a letter on one is in the cell above it.
            const bool is_in_gap = place.y % pitch.y == 0 && (has_wall_rows || place.y == 0);
            const cds_point tile = {2 * (place.x / pitch.x) + (place.x % pitch.x > 0),
                                    2 * ((place.y + pitch.y - 1) / pitch.y) - !is_in_gap};
            if (!cds_grid_at(&maze->level->floor, tile))
                return maze_text_fail(maze, row, maze->indent + place.x, "this '%c' is in no cell",
                                      maze_text_character(maze, place));
            cds_level_mark(maze->level, (cds_mark)(symbol - MARK), tile);
        }
    }
    return true;
}
