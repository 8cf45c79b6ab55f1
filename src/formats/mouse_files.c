// The micromouse formats that list each cell's walls: .num in text, and .maz in bytes. Both count
// cells from the bottom left.
#include "formats/maze_text.h"
#include "util/sides.h"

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

static cds_point from_top(const struct maze_text *maze, cds_point place)
{
    return (cds_point){place.x, maze->level->floor.height / 2 - 1 - place.y};
}

static void add_walls(struct maze_text *maze, struct cell cell)
{
    CDS_EACH_SIDE (side)
        if (cell.walls & cds_side_bit(side))
            maze_text_add_wall(maze, from_top(maze, cell.place), side);
}

// Once every wall is up, a cell has more than it gave only if a neighbour contradicts it.
static bool check_walls(const struct maze_text *maze, struct cell cell)
{
    const cds_grid *const floor = &maze->level->floor;
    const cds_point place = from_top(maze, cell.place);
    const unsigned open = cds_grid_sides(floor, cds_grid_tile(floor, cds_cell(place.x, place.y)));
    return (open | cell.walls) == 15 ||
           fail(maze->problem, "%s: cell %d,%d and its neighbour disagree about a wall",
                maze->input->name, cell.place.x, cell.place.y);
}

// A matrix of six columns has no number above 1, and a maze's first cell has two outer walls.
int num_evidence(const struct maze_text *maze)
{
    int cells = 0;
    bool counts_up = false;
    struct cell cell;
    for (size_t i = 0; i < maze->lines.count && i < 64; i++)
        if (parse_cell(&maze->lines.items[i], &cell)) {
            cells++;
            counts_up |= cell.place.x > 1 || cell.place.y > 1;
        } else if (cells && maze->lines.items[i].length && !counts_up) {
            return 0;
        }
    return counts_up && cells >= 6 ? INT_MAX : 0;
}

static bool measure_num(struct maze_text *maze, cds_point *size)
{
    struct cell cell;
    struct line *last = maze->lines.items + maze->lines.count - 1;
    for (maze->rows = maze->lines.items; !parse_cell(maze->rows, &cell);)
        maze->rows++;
    while (!parse_cell(last, &cell))
        last--;
    for (struct line *line = maze->rows; line <= last; line++) {
        if (line->length == 0)
            continue;
        if (!parse_cell(line, &cell))
            return maze_text_fail(maze, line, 0,
                                  "expected X, Y and a 0 or 1 for each of four walls");
        *size = (cds_point){cds_max(size->x, cell.place.x + 1), cds_max(size->y, cell.place.y + 1)};
        maze->rows[maze->row_count++] = *line;
    }
    return maze->row_count == (int64_t)size->x * size->y ||
           fail(maze->problem, "%s: %d lines for %dx%d cells, which need one each",
                maze->input->name, maze->row_count, size->x, size->y);
}

bool num_read(struct maze_text *maze)
{
    cds_point size = {};
    cds_grid listed = {};
    struct cell cell;
    bool read = measure_num(maze, &size) && maze_text_init_cells(maze, size) &&
                succeeded(cds_grid_init(&listed, size.x, size.y), maze->problem);
    for (int i = 0; read && i < maze->row_count && parse_cell(&maze->rows[i], &cell); i++) {
        read = !cds_grid_at(&listed, cell.place) ||
               maze_text_fail(maze, &maze->rows[i], 0, "this cell has been given already");
        cds_grid_set(&listed, cds_grid_tile(&listed, cell.place));
        add_walls(maze, cell);
    }
    for (int i = 0; read && i < maze->row_count && parse_cell(&maze->rows[i], &cell); i++)
        read = check_walls(maze, cell);
    cds_grid_free(&listed);
    maze->is_micromouse = true;
    return read;
}

bool maz_read(struct maze_text *maze)
{
    const int side = maz_side(maze->input), count = side * side;
    bool read = maze_text_init_cells(maze, (cds_point){side, side});
    for (int i = 0; read && i < 2 * count; i++) {
        const struct cell cell = {{i % count / side, i % side}, maze->input->bytes[i % count] & 15};
        if (i < count)
            add_walls(maze, cell);
        else
            read = check_walls(maze, cell);
    }
    maze->is_micromouse = true;
    return read;
}
