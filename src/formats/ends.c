#include "formats/ends.h"

#include "culdesac/game.h"
#include "formats/drawing.h"
#include "io/values.h"

bool check_on_floor(const cds_grid *floor, cds_point point, const char *what,
                    struct problem *problem)
{
    if (!cds_grid_contains(floor, point))
        return fail(problem, "the %s %d,%d is off the map, which is %dx%d tiles", what, point.x,
                    point.y, floor->width, floor->height);
    return cds_grid_at(floor, point) ||
           fail(problem, "the %s %d,%d is in a wall", what, point.x, point.y);
}

static bool replace_mark(cds_level *level, cds_mark mark, cds_point point, struct problem *problem)
{
    level->marks[mark].count = 0;
    cds_level_mark(level, mark, point);
    return check_on_floor(&level->floor, point, mark_names[mark], problem);
}

// Runs of floor along the border. Only the first two matter.
struct gaps {
    int count;
    cds_point first_tiles[2];
    bool holds_end[2];
};

static void find_gaps(struct gaps *gaps, const cds_level *level, cds_point from, cds_direction way,
                      int length)
{
    bool in_gap = false;
    for (cds_point point = from; length-- > 0; point = cds_step(point, way)) {
        const bool is_floor = cds_grid_at(&level->floor, point);
        if (is_floor && !in_gap && gaps->count++ < 2)
            gaps->first_tiles[gaps->count - 1] = point;
        if (is_floor && gaps->count <= 2)
            gaps->holds_end[gaps->count - 1] |= cds_level_is_marked(level, CDS_START, point) ||
                                                cds_level_is_marked(level, CDS_GOAL, point);
        in_gap = is_floor;
    }
}

// A row with no wall at all is open ground, not a door.
static bool is_open_row(const cds_grid *floor, int y)
{
    for (int x = 0; x < floor->width; x++)
        if (!cds_grid_at(floor, (cds_point){x, y}))
            return false;
    return true;
}

static bool find_doors(const cds_level *level, struct gaps *gaps)
{
    const int width = level->floor.width, height = level->floor.height;
    if (height == 1 || is_open_row(&level->floor, 0) || is_open_row(&level->floor, height - 1))
        return false;
    *gaps = (struct gaps){};
    find_gaps(gaps, level, (cds_point){0, 0}, CDS_EAST, width);
    const int in_top = gaps->count;
    find_gaps(gaps, level, (cds_point){0, height - 1}, CDS_EAST, width);
    if (in_top == 1 && gaps->count == 2)
        return true;

    *gaps = (struct gaps){};
    find_gaps(gaps, level, (cds_point){0, 0}, CDS_EAST, width);
    find_gaps(gaps, level, (cds_point){0, 1}, CDS_SOUTH, height - 2);
    find_gaps(gaps, level, (cds_point){width - 1, 1}, CDS_SOUTH, height - 2);
    find_gaps(gaps, level, (cds_point){0, height - 1}, CDS_EAST, width);
    if (gaps->count != 1 || gaps->holds_end[0])
        return gaps->count == 2;
    // One end is marked inside, so the other is the way out.
    gaps->first_tiles[1] = gaps->first_tiles[0];
    return level->marks[CDS_START].count || level->marks[CDS_GOAL].count;
}

static void find_first_and_last(const cds_level *level, struct gaps *ends)
{
    const cds_grid *const floor = &level->floor;
    int word = (int)cds_grid_word_count(floor) - 1;
    while (!floor->words[word])
        word--;
    const cds_tile tiles[] = {cds_grid_next(floor, CDS_NO_TILE),
                              word * CDS_WORD_BITS + 63 - __builtin_clzll(floor->words[word])};
    for (int i = 0; i < 2; i++) {
        const cds_point point = ends->first_tiles[i] = cds_grid_point(floor, tiles[i]);
        ends->holds_end[i] = cds_level_is_marked(level, CDS_START, point) ||
                             cds_level_is_marked(level, CDS_GOAL, point);
    }
}

static bool supply_missing_ends(cds_level *level, bool is_micromouse)
{
    const cds_points *const marks = level->marks;
    if (is_micromouse) {
        if (marks[CDS_START].count == 0)
            cds_level_mark(level, CDS_START, cds_cell(0, level->floor.height / 2 - 1));
        if (marks[CDS_GOAL].count == 0)
            cds_level_mark_centre(level);
    }
    if (marks[CDS_START].count && marks[CDS_GOAL].count)
        return false;
    struct gaps pair;
    const bool guessed = !find_doors(level, &pair);
    if (guessed)
        find_first_and_last(level, &pair);
    // The first is the start and the second the goal, unless the other end is there already.
    for (cds_mark mark = CDS_START; mark <= CDS_GOAL; mark++)
        if (marks[mark].count == 0)
            cds_level_mark(level, mark, pair.first_tiles[mark ^ pair.holds_end[mark]]);
    return guessed;
}

bool settle_ends(cds_level *level, const struct ends *ends, bool is_micromouse, bool *guessed,
                 struct problem *problem)
{
    if (cds_grid_next(&level->floor, CDS_NO_TILE) == CDS_NO_TILE)
        return fail(problem, "the maze has no floor");
    if (ends->unwanted)
        return true;
    if ((ends->has_start && !replace_mark(level, CDS_START, ends->start, problem)) ||
        (ends->has_goal && !replace_mark(level, CDS_GOAL, ends->goal, problem)))
        return false;
    if (ends->goal_is_centre) {
        level->marks[CDS_GOAL].count = 0;
        cds_level_mark_centre(level);
    }
    const cds_points *const starts = &level->marks[CDS_START];
    if (starts->count > 1)
        return fail(problem, "there are starts at %d,%d and %d,%d; choose one with --from",
                    starts->items[0].x, starts->items[0].y, starts->items[1].x, starts->items[1].y);
    int mode;
    if (ends->may_lack_goal && parse_name(cds_level_note(level, "mode"), cds_mode_names, &mode) &&
        cds_traits_of((cds_mode)mode)->has_no_exit)
        return starts->count || fail(problem, "the level has no start, S");
    *guessed = supply_missing_ends(level, is_micromouse);
    return succeeded(cds_level_status(level), problem);
}
