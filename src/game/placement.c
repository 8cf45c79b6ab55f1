#include "game/placement.h"

#include "util/sides.h"

constexpr int DRAWS_FOR_SPREAD = 4;

cds_status cds_fill_to_end(cds_fill *fill, const cds_grid *open, const cds_grid *pins)
{
    const cds_status status = cds_fill_init(fill, open, CDS_FAT);
    if (status == CDS_OK) {
        if (pins)
            cds_grid_copy(&fill->pins, pins);
        cds_fill_run(fill, INT_MAX);
    }
    return status;
}

cds_status cds_measure_depth(cds_bfs *depth, const cds_grid *open, const cds_grid *pins)
{
    cds_fill fill = {};
    const bool ready = !cds_bfs_init(depth, open) && !cds_fill_to_end(&fill, open, pins);
    if (ready) {
        CDS_EACH_TILE (tile, &fill.live)
            cds_bfs_reach(depth, tile, 0);
        while (cds_bfs_step(depth) != CDS_NO_TILE)
            continue;
    }
    cds_fill_free(&fill);
    return cds_memory_status(ready);
}

static bool is_bottom_of_hollow(const cds_placer *placer, cds_tile tile)
{
    const int *const depths = placer->depth.distance; // 0 for wall, and 1 outside any hollow
    int deepest = 2;
#pragma GCC unroll 4
    CDS_EACH_SIDE (side)
        deepest = cds_max(deepest, depths[cds_grid_step(&placer->open, tile, side)]);
    return depths[tile] >= deepest;
}

static bool is_on_edge(const cds_grid *grid, cds_tile tile)
{
    const cds_point point = cds_grid_point(grid, tile);
    return cds_min(point.x, point.y) == 0 || point.x == grid->width - 1 ||
           point.y == grid->height - 1;
}

int cds_grade_as_dead_end(const cds_placer *placer, cds_tile tile)
{
    const bool is_dead_end = cds_side_count(cds_grid_sides(&placer->open, tile)) == 1;
    const int grade = is_dead_end ? 3 : 1 + is_bottom_of_hollow(placer, tile);
    // A dead end on the map's edge is the ground outside the maze.
    return grade > 1 && is_on_edge(&placer->open, tile) ? 1 : grade;
}

static bool is_taken(const cds_placer *placer, cds_tile tile)
{
    const cds_point point = cds_grid_point(&placer->open, tile);
    return cds_grid_get(&placer->ends, tile) ||
           cds_level_is_marked(placer->level, CDS_GEM, point) ||
           cds_level_is_marked(placer->level, CDS_LAIR, point);
}

// It stops early at a distance that is `too_near`.
static int distance_from_others(const cds_placer *placer, cds_mark mark, cds_tile tile,
                                int too_near)
{
    const cds_points *const others = &placer->level->marks[mark];
    const cds_point point = cds_grid_point(&placer->open, tile);
    int least = INT_MAX;
    for (size_t i = 0; i < others->count && least > too_near; i++)
        least = cds_min(least, cds_manhattan(point, others->items[i]));
    return least;
}

// The most isolated of a few random draws, which spreads marks out and keeps them irregular.
static cds_tile draw_place(cds_placer *placer, cds_mark mark, cds_tiles *places)
{
    cds_tile *best = places->items;
    for (int draw = 0, most = -1; draw < DRAWS_FOR_SPREAD; draw++) {
        cds_tile *const drawn =
            &places->items[cds_random_below(&placer->random, (int)places->count)];
        const int room = distance_from_others(placer, mark, *drawn, most);
        if (room > most) {
            most = room;
            best = drawn;
        }
    }
    const cds_tile tile = *best;
    *best = CDS_POP(places);
    return tile;
}

cds_status cds_place(cds_placer *placer, cds_mark mark, int wanted, cds_place_grade *grade)
{
    const cds_points *const placed = &placer->level->marks[mark];
    if (placed->count)
        return CDS_OK;
    cds_tiles places = {};
    for (int wanted_grade = 3; wanted_grade > 0 && (int)placed->count < wanted; wanted_grade--) {
        for (int i = 0; i < placer->from_start.reached_count; i++)
            if (grade(placer, placer->from_start.reached[i]) == wanted_grade)
                CDS_PUSH(&places, placer->from_start.reached[i]);
        while (places.count && (int)placed->count < wanted) {
            const cds_tile tile = draw_place(placer, mark, &places);
            if (!is_taken(placer, tile))
                cds_level_mark(placer->level, mark, cds_grid_point(&placer->open, tile));
        }
    }
    free(places.items);
    return cds_memory_status(!places.failed);
}

static void keep_reached(const cds_placer *placer, cds_points *points)
{
    size_t kept = 0;
    for (size_t i = 0; i < points->count; i++)
        if (placer->from_start.distance[cds_grid_tile(&placer->level->floor, points->items[i])])
            points->items[kept++] = points->items[i];
    points->count = kept;
}

cds_status cds_placer_init(cds_placer *placer, cds_level *level, cds_random random,
                           bool exit_needs_gems, const char **remark)
{
    *placer = (cds_placer){.level = level, .random = random};
    cds_bfs *const bfs = &placer->from_start;
    if (cds_bfs_init(bfs, &level->floor) || cds_grid_init_like(&placer->open, &level->floor) ||
        cds_grid_init_like(&placer->ends, &level->floor))
        return CDS_NO_MEMORY;
    const cds_tile start = cds_grid_tile(&level->floor, cds_level_start(level));
    cds_bfs_spread(bfs, start);
    for (int i = 0; i < bfs->reached_count; i++)
        cds_grid_set(&placer->open, bfs->reached[i]);
    const cds_tile farthest = bfs->reached[bfs->reached_count - 1];
    placer->farthest = cds_bfs_distance(bfs, farthest);

    cds_points *const goals = &level->marks[CDS_GOAL];
    // Only gems keep a player from leaving at once by an exit on the start.
    if (!exit_needs_gems && cds_level_is_marked(level, CDS_GOAL, cds_level_start(level))) {
        goals->count = 0;
        cds_level_mark(level, CDS_GOAL, cds_grid_point(&level->floor, farthest));
    }
    for (cds_mark mark = CDS_GOAL; mark < CDS_MARK_COUNT; mark++)
        keep_reached(placer, &level->marks[mark]);
    cds_grid_set(&placer->ends, start);
    for (size_t i = 0; i < goals->count; i++)
        cds_grid_set(&placer->ends, cds_grid_tile(&level->floor, goals->items[i]));
    *remark = goals->count ? nullptr : "no route leads from the start to an exit";
    return *remark ? CDS_BAD_ARGUMENT : CDS_OK;
}

cds_status cds_placer_finish(cds_placer *placer, cds_status status)
{
    cds_grid_free(&placer->open);
    cds_grid_free(&placer->ends);
    cds_bfs_free(&placer->from_start);
    cds_bfs_free(&placer->depth);
    return status ? status : cds_level_status(placer->level);
}
