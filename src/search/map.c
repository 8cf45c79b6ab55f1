// Maps: the interface of culdesac.h, which hides the grids.
#include "culdesac/maze.h"
#include "culdesac/route.h"
#include "util/list.h"
#include "util/random.h"

#include <string.h>

struct cds_map {
    cds_grid floor, live;
};

// Takes the floor over, which is ready only if the status is CDS_OK.
static cds_status make_map(cds_map **map, cds_grid floor, cds_status status)
{
    *map = status == CDS_OK ? calloc(1, sizeof **map) : nullptr;
    if (*map && cds_grid_clone(&(*map)->live, &floor) == CDS_OK) {
        (*map)->floor = floor;
        return CDS_OK;
    }
    cds_grid_free(&floor);
    cds_map_free(*map);
    *map = nullptr;
    return status ? status : CDS_NO_MEMORY;
}

static uint64_t pack_tiles(const uint8_t *tiles, int count)
{
    uint64_t word = 0;
    for (int i = 0; i < count; i++)
        word |= (uint64_t)(tiles[i] != 0) << i;
    return word;
}

cds_status cds_map_new(cds_map **map, int width, int height, const uint8_t *tiles)
{
    cds_grid floor;
    const cds_status status = cds_grid_init(&floor, width, height);
    for (int y = 0; status == CDS_OK && y < height; y++, tiles += width)
        for (int x = 0; x < width; x += CDS_WORD_BITS)
            cds_grid_row(&floor, y)[cds_tile_word(x)] =
                pack_tiles(tiles + x, cds_min(CDS_WORD_BITS, width - x));
    return make_map(map, floor, status);
}

cds_status cds_map_generate(cds_map **map, const char *algorithm, int columns, int rows,
                            double loops, uint64_t seed)
{
    cds_recipe recipe = {.columns = columns, .rows = rows, .seed = seed};
    while (recipe.algorithm < CDS_ALGORITHM_COUNT &&
           strcmp(cds_algorithm_names[recipe.algorithm], algorithm) != 0)
        recipe.algorithm++;
    if (recipe.algorithm == CDS_ALGORITHM_COUNT || !(loops >= 0 && loops <= 1))
        return make_map(map, (cds_grid){}, CDS_BAD_ARGUMENT);
    recipe.loops = ((int)(2 * loops * CDS_WHOLE) + 1) / 2;
    cds_level level;
    const cds_status status = cds_generate(&level, &recipe, nullptr);
    const cds_grid floor = level.floor;
    level.floor = (cds_grid){};
    cds_level_free(&level);
    return make_map(map, floor, status);
}

void cds_map_free(cds_map *map)
{
    if (!map)
        return;
    cds_grid_free(&map->floor);
    cds_grid_free(&map->live);
    free(map);
}

cds_point cds_map_size(const cds_map *map)
{
    return (cds_point){map->floor.width, map->floor.height};
}

cds_ground cds_map_at(const cds_map *map, cds_point point)
{
    if (cds_grid_at(&map->live, point))
        return CDS_LIVE;
    return cds_grid_at(&map->floor, point) ? CDS_FILLED : CDS_WALL;
}

int cds_map_count(const cds_map *map, cds_ground ground)
{
    if (ground == CDS_WALL)
        return map->floor.width * map->floor.height - cds_grid_count(&map->floor);
    const int live = cds_grid_count(&map->live);
    return ground == CDS_LIVE ? live : cds_grid_count(&map->floor) - live;
}

cds_status cds_map_prune(cds_map *map, cds_rule rule, const cds_point *pins, size_t pin_count,
                         int threads)
{
    if ((unsigned)rule >= CDS_RULE_COUNT || threads < 1)
        return CDS_BAD_ARGUMENT;
    for (size_t i = 0; i < pin_count; i++)
        if (!cds_grid_at(&map->floor, pins[i]))
            return CDS_BAD_ARGUMENT;
    const cds_points pinned = {.items = (cds_point *)pins, .count = pin_count};
    const cds_pruning how = {rule, &pinned, cds_best_simd(),
                             cds_useful_threads(&map->floor, threads)};
    cds_grid live;
    cds_status status = cds_grid_clone(&live, &map->floor);
    if (status == CDS_OK)
        status = cds_prune(&live, &how);
    cds_grid_free(status == CDS_OK ? &map->live : &live);
    if (status == CDS_OK)
        map->live = live;
    return status;
}

cds_status cds_navigator_new(cds_navigator **navigator, const cds_map *map, cds_moves moves,
                             cds_method method)
{
    return cds_navigator_for_grid(navigator, &map->floor, &map->live, moves, method);
}
