// Placing the gems and lairs that a level lacks.
#ifndef CDS_GAME_PLACEMENT_H
#define CDS_GAME_PLACEMENT_H

#include "culdesac/maze.h"
#include "fill/stepping.h"
#include "search/bfs.h"
#include "util/list.h"
#include "util/random.h"

typedef struct {
    cds_level *level;
    cds_random random;
    cds_grid open, ends; // what can be reached, and the start and exits
    cds_bfs from_start;
    cds_bfs depth; // measure it before placing
    int farthest;
} cds_placer;

// Drops the marks that are out of reach. `remark` is as for cds_game_place_items.
[[nodiscard]] cds_status cds_placer_init(cds_placer *placer, cds_level *level, cds_random random,
                                         bool exit_needs_gems, const char **remark);

// Frees the placer, and passes on the first failure.
[[nodiscard]] cds_status cds_placer_finish(cds_placer *placer, cds_status status);

// From 3 for the best places to 0 for those that will not do.
typedef int cds_place_grade(const cds_placer *placer, cds_tile tile);
cds_place_grade cds_grade_as_dead_end;

// Does nothing if the level has such marks already.
[[nodiscard]] cds_status cds_place(cds_placer *placer, cds_mark mark, int wanted,
                                   cds_place_grade *grade);

// Starts a fat fill and runs it. The pins may be null.
[[nodiscard]] cds_status cds_fill_to_end(cds_fill *fill, const cds_grid *open,
                                         const cds_grid *pins);

// Starts a breadth-first search that gives each tile's distance from those that the fill leaves.
[[nodiscard]] cds_status cds_measure_depth(cds_bfs *depth, const cds_grid *open,
                                           const cds_grid *pins);

#endif
