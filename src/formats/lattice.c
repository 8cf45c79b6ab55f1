// What the formats share that give a maze as cells with walls between them.
#include "formats/sheet.h"

bool sheet_init_cells(struct sheet *sheet, cds_point cells)
{
    if (!sheet_init_floor(sheet, 2 * cells.x + 1, 2 * cells.y + 1))
        return false;
    for (int y = 0; y < sheet->level->floor.height; y++)
        cds_grid_stamp_row(&sheet->level->floor, y, y % 2 ? UINT64_MAX : CDS_ODD_COLUMNS);
    return true;
}

void sheet_add_wall(struct sheet *sheet, cds_point cell, cds_direction side)
{
    cds_grid *const floor = &sheet->level->floor;
    cds_grid_clear(floor, cds_grid_tile(floor, cds_step(cds_cell(cell.x, cell.y), side)));
}

bool sheet_read_cell_marks(struct sheet *sheet, const struct alphabet *alphabet, cds_point pitch,
                           bool has_wall_rows)
{
    for (cds_point place = {}; place.y < sheet->row_count; place.y++) {
        const struct line *const row = &sheet->rows[place.y];
        for (place.x = 0; place.x < row->length - sheet->indent; place.x++) {
            const int symbol = symbol_of(alphabet, sheet_character(sheet, place));
            if (symbol == FOREIGN)
                return sheet_reject(sheet, row, sheet->indent + place.x);
            if (symbol < MARK)
                continue;
            // Unless walls have rows to themselves, a letter on one is in the cell above it.
            const bool is_in_gap = place.y % pitch.y == 0 && (has_wall_rows || place.y == 0);
            const cds_point tile = {2 * (place.x / pitch.x) + (place.x % pitch.x > 0),
                                    2 * ((place.y + pitch.y - 1) / pitch.y) - !is_in_gap};
            if (!cds_grid_at(&sheet->level->floor, tile))
                return sheet_fail(sheet, row, sheet->indent + place.x, "this '%c' is in no cell",
                                  sheet_character(sheet, place));
            cds_level_mark(sheet->level, (cds_mark)(symbol - MARK), tile);
        }
    }
    return true;
}
