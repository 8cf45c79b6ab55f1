// The micromouse formats that list each cell's walls: .num in text, and .maz in bytes. Both count
// cells from the bottom left.
#include "formats/sheet.h"
#include "grid/sides.h"

#include <string.h>

struct cell {
    cds_point place;
    unsigned walls; // a bit for each side
};

// Says whether the line is "X Y N E S W".
static bool parse_cell(const struct line *line, struct cell *cell)
{
    long numbers[6];
    char *next = line->text;
    *cell = (struct cell){};
    for (int i = 0; i < 6; i++) {
        const char *const before = next;
        numbers[i] = strtol(before, &next, 10);
        if (next == before || numbers[i] < 0 || numbers[i] > (i < 2 ? CDS_MAX_SIDE : 1))
            return false;
        cell->walls |= i < 2 ? 0 : (unsigned)numbers[i] << (i - 2);
    }
    cell->place = (cds_point){(int)numbers[0], (int)numbers[1]};
    return !*next;
}

static cds_point from_top(const struct sheet *sheet, cds_point place)
{
    return (cds_point){place.x, sheet->level->floor.height / 2 - 1 - place.y};
}

static void add_walls(struct sheet *sheet, struct cell cell)
{
    CDS_EACH_SIDE (side)
        if (cell.walls & cds_side_bit(side))
            sheet_add_wall(sheet, from_top(sheet, cell.place), side);
}

// Once every wall is up, a cell has more than it gave only if a neighbour contradicts it.
static bool check_walls(const struct sheet *sheet, struct cell cell)
{
    const cds_grid *const floor = &sheet->level->floor;
    const cds_point place = from_top(sheet, cell.place);
    const unsigned open = cds_grid_sides(floor, cds_grid_tile(floor, cds_cell(place.x, place.y)));
    return (open | cell.walls) == 15 ||
           fail(sheet->problem, "%s: cell %d,%d and its neighbour disagree about a wall",
                sheet->input->name, cell.place.x, cell.place.y);
}

// A matrix of six columns has no number above 1, and a maze's first cell has two outer walls.
int num_evidence(const struct sheet *sheet)
{
    int cells = 0;
    bool counts_up = false;
    struct cell cell;
    for (size_t i = 0; i < sheet->lines.count && i < 64; i++)
        if (parse_cell(&sheet->lines.items[i], &cell)) {
            cells++;
            counts_up |= cell.place.x > 1 || cell.place.y > 1;
        } else if (cells && sheet->lines.items[i].length && !counts_up) {
            return 0;
        }
    return counts_up && cells >= 6 ? INT_MAX : 0;
}

static bool measure_num(struct sheet *sheet, cds_point *size)
{
    struct cell cell;
    struct line *last = sheet->lines.items + sheet->lines.count - 1;
    for (sheet->rows = sheet->lines.items; !parse_cell(sheet->rows, &cell);)
        sheet->rows++;
    while (!parse_cell(last, &cell))
        last--;
    for (struct line *line = sheet->rows; line <= last; line++) {
        if (line->length == 0)
            continue;
        if (!parse_cell(line, &cell))
            return sheet_fail(sheet, line, 0, "expected X, Y and a 0 or 1 for each of four walls");
        *size = (cds_point){cds_max(size->x, cell.place.x + 1), cds_max(size->y, cell.place.y + 1)};
        sheet->rows[sheet->row_count++] = *line;
    }
    return sheet->row_count == (int64_t)size->x * size->y ||
           fail(sheet->problem, "%s: %d lines for %dx%d cells, which need one each",
                sheet->input->name, sheet->row_count, size->x, size->y);
}

bool num_read(struct sheet *sheet)
{
    cds_point size = {};
    cds_grid listed = {};
    struct cell cell;
    bool read = measure_num(sheet, &size) && sheet_init_cells(sheet, size) &&
                succeeded(cds_grid_init(&listed, size.x, size.y), sheet->problem);
    for (int i = 0; read && i < sheet->row_count && parse_cell(&sheet->rows[i], &cell); i++) {
        read = !cds_grid_at(&listed, cell.place) ||
               sheet_fail(sheet, &sheet->rows[i], 0, "this cell has been given already");
        cds_grid_set(&listed, cds_grid_tile(&listed, cell.place));
        add_walls(sheet, cell);
    }
    for (int i = 0; read && i < sheet->row_count && parse_cell(&sheet->rows[i], &cell); i++)
        read = check_walls(sheet, cell);
    cds_grid_free(&listed);
    sheet->is_micromouse = true;
    return read;
}

bool maz_read(struct sheet *sheet)
{
    const int side = maz_side(sheet->input), count = side * side;
    bool read = sheet_init_cells(sheet, (cds_point){side, side});
    for (int i = 0; read && i < 2 * count; i++) {
        const struct cell cell = {{i % count / side, i % side},
                                  sheet->input->bytes[i % count] & 15};
        if (i < count)
            add_walls(sheet, cell);
        else
            read = check_walls(sheet, cell);
    }
    sheet->is_micromouse = true;
    return read;
}
