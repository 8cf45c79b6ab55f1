#include "life/starts.h"

#include "util/random.h"

#include <string.h>

const cds_pattern cds_patterns[] = {
    {"glider", ".o.|..o|ooo"},
    {"glider-gun", "........................o|"
                   "......................o.o|"
                   "............oo......oo............oo|"
                   "...........o...o....oo............oo|"
                   "oo........o.....o...oo|"
                   "oo........o...o.oo....o.o|"
                   "..........o.....o.......o|"
                   "...........o...o|"
                   "............oo"},
    {"r-pentomino", ".oo|oo.|.o."},
    {"acorn", ".o.....|...o...|oo..ooo"},
    {"diehard", "......o.|oo......|.o...ooo"},
    {"lightweight-spaceship", ".o..o|o....|o...o|oooo."},
    {"blinker", "ooo"},
    {"toad", ".ooo|ooo."},
    {"beacon", "oo..|oo..|..oo|..oo"},
    {"pulsar", "..ooo...ooo||o....o.o....o|o....o.o....o|o....o.o....o|..ooo...ooo||"
               "..ooo...ooo|o....o.o....o|o....o.o....o|o....o.o....o||..ooo...ooo"},
    {"pentadecathlon", "..o....o..|oo.oooo.oo|..o....o.."},
    {"block", "oo|oo"},
    {"beehive", ".oo.|o..o|.oo."},
    {"loaf", ".oo.|o..o|.o.o|..o."},
    {"boat", "oo.|o.o|.o."},
    {"ship", "oo.|o.o|.oo"},
    {"tub", ".o.|o.o|.o."},
    {"pond", ".oo.|o..o|o..o|.oo."},
    {"barge", ".o..|o.o.|.o.o|..o."},
    {"long-boat", "oo..|o.o.|.o.o|..o."},
    {nullptr, nullptr},
};

const cds_pattern *cds_find_pattern(const char *name)
{
    const cds_pattern *pattern = cds_patterns;
    while (pattern->name && strcmp(pattern->name, name) != 0)
        pattern++;
    return pattern->name ? pattern : nullptr;
}

void cds_world_add_pattern(cds_world *world, const cds_pattern *pattern)
{
    cds_point cell = {0, 0};
    for (const char *next = pattern->rows; *next; next++) {
        if (*next == 'o')
            cds_world_put(world, cell, true);
        cell = *next == '|' ? (cds_point){0, cell.y + 1} : (cds_point){cell.x + 1, cell.y};
    }
}

void cds_world_add_square(cds_world *world, int side)
{
    for (int y = 0; y < side; y++)
        cds_world_add_run(world, 0, y, side);
}

void cds_world_add_soup(cds_world *world, cds_point size, int millionths, uint64_t seed)
{
    cds_random random = {cds_scramble(seed)};
    for (int y = 0; y < size.y; y++) {
        for (int x = 0; x < size.x; x += 64) {
            const uint64_t inside = size.x - x >= 64 ? UINT64_MAX : cds_tile_bit(size.x) - 1;
            cds_world_put_word(world, x / 64, y, inside & cds_random_mask(&random, millionths));
        }
    }
}
