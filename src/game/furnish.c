#include "game/furnish.h"

#include "automata/fill.h"
#include "grid/sides.h"

constexpr int DRAWS_FOR_SPREAD = 4;

struct survey {
    cds_level *level;
    cds_random random;
    cds_grid open, ends;
    cds_wave from_start;
    cds_wave depth;
    int farthest;
};

// Higher is a better place. At 0 or below it will not do.
typedef int place_grade(const struct survey *survey, cds_tile tile);

static cds_status fill_up(cds_fill *fill, const cds_grid *open, const cds_grid *pins)
{
    const cds_status status = cds_fill_init(fill, open, CDS_FAT);
    if (status == CDS_OK) {
        if (pins)
            cds_grid_copy(&fill->pins, pins);
        cds_fill_run(fill, INT_MAX);
    }
    return status;
}

cds_status cds_measure_depth(cds_wave *depth, const cds_grid *open, const cds_grid *pins)
{
    cds_fill fill = {};
    const bool ready = !cds_wave_init(depth, open) && !fill_up(&fill, open, pins);
    if (ready) {
        CDS_EACH_TILE (tile, &fill.live)
            cds_wave_reach(depth, tile, 0);
        while (cds_wave_step(depth) != CDS_NO_TILE)
            continue;
    }
    cds_fill_free(&fill);
    return cds_memory_status(ready);
}

static bool is_bottom_of_hollow(const struct survey *survey, cds_tile tile)
{
    const int *const depths = survey->depth.distance; // 0 for wall, and 1 outside any hollow
    int deepest = 2;
#pragma GCC unroll 4
    CDS_EACH_SIDE (side)
        deepest = cds_max(deepest, depths[cds_grid_step(&survey->open, tile, side)]);
    return depths[tile] >= deepest;
}

static bool is_on_edge(const cds_grid *grid, cds_tile tile)
{
    const cds_point point = cds_grid_point(grid, tile);
    return cds_min(point.x, point.y) == 0 || point.x == grid->width - 1 ||
           point.y == grid->height - 1;
}

static int grade_as_nook(const struct survey *survey, cds_tile tile)
{
    const bool is_dead_end = cds_side_count(cds_grid_sides(&survey->open, tile)) == 1;
    const int grade = is_dead_end ? 3 : 1 + is_bottom_of_hollow(survey, tile);
    // A nook on the map's edge is the ground outside the maze.
    return grade > 1 && is_on_edge(&survey->open, tile) ? 1 : grade;
}

static int grade_for_tide_gem(const struct survey *survey, cds_tile tile)
{
    return 1 + cds_min(2, cds_wave_distance(&survey->depth, tile));
}

// A hunter that rests in a dead end leaves the corridors free.
static int grade_for_lair(const struct survey *survey, cds_tile tile)
{
    const int distance = cds_wave_distance(&survey->from_start, tile);
    return distance < cds_min(survey->farthest / 2, 24) ? 0 : grade_as_nook(survey, tile);
}

static bool is_taken(const struct survey *survey, cds_tile tile)
{
    const cds_point point = cds_grid_point(&survey->open, tile);
    return cds_grid_get(&survey->ends, tile) ||
           cds_level_is_marked(survey->level, CDS_GEM, point) ||
           cds_level_is_marked(survey->level, CDS_LAIR, point);
}

static int distance_from_others(const struct survey *survey, cds_mark mark, cds_tile tile)
{
    const cds_points *const others = &survey->level->marks[mark];
    const cds_point point = cds_grid_point(&survey->open, tile);
    int least = INT_MAX;
    for (size_t i = 0; i < others->count; i++)
        least = cds_min(least, cds_manhattan(point, others->items[i]));
    return least;
}

// The most isolated of a few random draws, which spreads marks out and keeps them irregular.
static cds_tile draw_place(struct survey *survey, cds_mark mark, cds_tiles *places)
{
    cds_tile *best = places->items;
    for (int draw = 0, most = -1; draw < DRAWS_FOR_SPREAD; draw++) {
        cds_tile *const drawn =
            &places->items[cds_random_below(&survey->random, (int)places->count)];
        const int room = distance_from_others(survey, mark, *drawn);
        if (room > most) {
            most = room;
            best = drawn;
        }
    }
    const cds_tile tile = *best;
    *best = CDS_POP(places);
    return tile;
}

static cds_status place(struct survey *survey, cds_mark mark, int wanted, place_grade *grade)
{
    const cds_points *const placed = &survey->level->marks[mark];
    if (placed->count)
        return CDS_OK;
    cds_tiles places = {};
    for (int wanted_grade = 3; wanted_grade > 0 && (int)placed->count < wanted; wanted_grade--) {
        for (int i = 0; i < survey->from_start.reached_count; i++)
            if (grade(survey, survey->from_start.reached[i]) == wanted_grade)
                CDS_PUSH(&places, survey->from_start.reached[i]);
        while (places.count && (int)placed->count < wanted) {
            const cds_tile tile = draw_place(survey, mark, &places);
            if (!is_taken(survey, tile))
                cds_level_mark(survey->level, mark, cds_grid_point(&survey->open, tile));
        }
    }
    free(places.items);
    return cds_memory_status(!places.failed);
}

static void keep_reached(const struct survey *survey, cds_points *points)
{
    size_t kept = 0;
    for (size_t i = 0; i < points->count; i++)
        if (survey->from_start.distance[cds_grid_tile(&survey->level->floor, points->items[i])])
            points->items[kept++] = points->items[i];
    points->count = kept;
}

static cds_status begin_survey(struct survey *survey, cds_mode mode)
{
    cds_level *const level = survey->level;
    cds_wave *const wave = &survey->from_start;
    if (cds_wave_init(wave, &level->floor) || cds_grid_init_like(&survey->open, &level->floor) ||
        cds_grid_init_like(&survey->ends, &level->floor))
        return CDS_NO_MEMORY;
    const cds_tile start = cds_grid_tile(&level->floor, cds_level_start(level));
    cds_wave_spread(wave, start);
    for (int i = 0; i < wave->reached_count; i++)
        cds_grid_set(&survey->open, wave->reached[i]);
    const cds_tile farthest = wave->reached[wave->reached_count - 1];
    survey->farthest = cds_wave_distance(wave, farthest);

    cds_points *const goals = &level->marks[CDS_GOAL];
    // Only gems keep a player from leaving at once by an exit on the start.
    if (mode != CDS_CHASE && cds_level_is_marked(level, CDS_GOAL, cds_level_start(level))) {
        goals->count = 0;
        cds_level_mark(level, CDS_GOAL, cds_grid_point(&level->floor, farthest));
    }
    for (cds_mark mark = CDS_GOAL; mark < CDS_MARK_COUNT; mark++)
        keep_reached(survey, &level->marks[mark]);
    cds_grid_set(&survey->ends, start);
    for (size_t i = 0; i < goals->count; i++)
        cds_grid_set(&survey->ends, cds_grid_tile(&level->floor, goals->items[i]));
    return mode == CDS_EXPLORE ? CDS_OK
                               : cds_measure_depth(&survey->depth, &survey->open, &survey->ends);
}

static cds_status furnish_chase(struct survey *survey, const cds_game_rules *rules,
                                cds_fairness *fairness)
{
    cds_fill fill = {};
    const bool done = !place(survey, CDS_LAIR, rules->hunters, grade_for_lair) &&
                      !place(survey, CDS_GEM, rules->gems, grade_as_nook) &&
                      !fill_up(&fill, &survey->open, nullptr);
    if (done && survey->level->marks[CDS_LAIR].count && cds_grid_count(&fill.live) == 0)
        *fairness = CDS_NO_LOOPS;
    cds_fill_free(&fill);
    return cds_memory_status(done);
}

static cds_status furnish_tide(struct survey *survey, const cds_game_rules *rules,
                               cds_fairness *fairness)
{
    const cds_wave *const depth = &survey->depth;
    const int count = depth->reached_count;
    if (cds_wave_distance(depth, depth->reached[count - 1 - count / 10]) == 0)
        *fairness = CDS_NO_DEAD_ENDS;
    // The game ends at the exit, so nothing beyond it can be had.
    cds_grid_subtract(&survey->open, &survey->ends);
    survey->from_start.open = &survey->open;
    cds_wave_spread(&survey->from_start, survey->from_start.reached[0]);
    return place(survey, CDS_GEM, rules->gems, grade_for_tide_gem);
}

cds_status cds_furnish(cds_level *level, const cds_game_rules *rules, uint64_t seed,
                       cds_fairness *fairness)
{
    struct survey survey = {.level = level, .random = {cds_hash(seed, rules->mode)}};
    if (rules->mode != CDS_CHASE)
        level->marks[CDS_LAIR].count = 0;
    if (rules->mode == CDS_EXPLORE)
        level->marks[CDS_GEM].count = 0;
    cds_status status = begin_survey(&survey, rules->mode);
    *fairness = level->marks[CDS_GOAL].count ? CDS_FAIR : CDS_NO_WAY_OUT;
    if (status == CDS_OK && *fairness == CDS_FAIR && rules->mode != CDS_EXPLORE)
        status =
            (rules->mode == CDS_CHASE ? furnish_chase : furnish_tide)(&survey, rules, fairness);
    cds_grid_free(&survey.open);
    cds_grid_free(&survey.ends);
    cds_wave_free(&survey.from_start);
    cds_wave_free(&survey.depth);
    return status ? status : cds_level_status(level);
}
