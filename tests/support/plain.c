#include "support/plain.h"

#include "support/test.h"

#include <math.h>

cds_grid random_grid(cds_random *random, int width, int height, int walls)
{
    cds_grid grid;
    assert_ok(cds_grid_init(&grid, width, height));
    EACH_POINT (point, &grid)
        cds_grid_put(&grid, cds_grid_tile(&grid, point), !cds_random_chance(random, walls));
    return grid;
}

cds_point random_floor(cds_random *random, cds_grid *grid)
{
    const int x = cds_random_below(random, grid->width);
    const cds_point point = {x, cds_random_below(random, grid->height)};
    cds_grid_set(grid, cds_grid_tile(grid, point));
    return point;
}

static bool matches(const cds_grid *live, cds_point centre, const char *pattern, int mirror,
                    int flip)
{
    for (int i = 0; i < 9; i++) {
        const bool is_live = cds_grid_at(
            live, (cds_point){centre.x + (i % 3 - 1) * mirror, centre.y + (i / 3 - 1) * flip});
        if (pattern[i] == (is_live ? '#' : '.'))
            return false;
    }
    return true;
}

static bool fills(const cds_grid *live, cds_point point, bool fat, bool south)
{
    int blocked = 0;
    CDS_EACH_SIDE (side)
        blocked += !cds_grid_at(live, cds_step(point, side));
    bool is_corner = false;
    for (int mirror = -1; fat && mirror <= 1; mirror += 2)
        is_corner |= matches(live, point, "?###c???.", mirror, south ? -1 : 1) ||
                     matches(live, point, "?#?#c?#?.", mirror, south ? -1 : 1);
    return blocked >= 3 || is_corner;
}

int plain_fill_step(cds_grid *live, const cds_grid *pins, bool fat, bool south)
{
    cds_grid before;
    int filled = 0;
    assert_ok(cds_grid_clone(&before, live));
    EACH_POINT (point, live) {
        if (cds_grid_at(&before, point) && !cds_grid_at(pins, point) &&
            fills(&before, point, fat, south)) {
            cds_grid_clear(live, cds_grid_tile(live, point));
            filled++;
        }
    }
    cds_grid_free(&before);
    return filled;
}

// A queue that takes a tile again whenever its distance improves. With four moves none ever does,
// and this is a breadth-first search.
double *plain_distances(const cds_grid *floor, const cds_grid *live, cds_point from, int moves)
{
    const int width = floor->width;
    double *const distances = calloc((size_t)width * (size_t)floor->height, sizeof *distances);
    cds_points queue = {};
    require(distances, "out of memory");
    EACH_POINT (point, floor)
        distances[point.y * width + point.x] = cds_same_point(point, from) ? 0 : -1;
    CDS_PUSH(&queue, from);
    for (size_t next = 0; next < queue.count; next++) {
        const cds_point here = queue.items[next];
        for (int way = 0; way < moves; way++) {
            const cds_point there = cds_step(here, (cds_direction)way);
            if (!cds_grid_at(live, there) || !cds_grid_at(floor, (cds_point){here.x, there.y}) ||
                !cds_grid_at(floor, (cds_point){there.x, here.y}))
                continue;
            const double distance = distances[here.y * width + here.x] + (way < 4 ? 1 : sqrt(2));
            double *const known = &distances[there.y * width + there.x];
            if (*known < 0 || distance < *known - 1e-9) {
                *known = distance;
                CDS_PUSH(&queue, there);
            }
        }
    }
    free(queue.items);
    return distances;
}

double plain_distance(const cds_grid *floor, const cds_grid *live, cds_point from, cds_point to,
                      int moves)
{
    double *const distances = plain_distances(floor, live, from, moves);
    const double distance = distances[to.y * floor->width + to.x];
    free(distances);
    return distance;
}
