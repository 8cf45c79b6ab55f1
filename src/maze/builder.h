// What the generators share. Private to this folder.
#ifndef CDS_MAZE_BUILDER_H
#define CDS_MAZE_BUILDER_H

#include "culdesac/maze.h"
#include "util/list.h"
#include "util/sides.h"

typedef struct {
    const cds_recipe *recipe;
    cds_level *level;
    cds_grid *floor; // starts as solid wall
    cds_random random;
    cds_tiles *journal;
    cds_tiles unjoined; // passages left shut, each of which would make the maze more connected
} cds_builder;

static inline void cds_build_flip(cds_builder *builder, cds_tile tile)
{
    cds_grid_flip(builder->floor, tile);
    if (builder->journal)
        CDS_PUSH(builder->journal, tile);
}

static inline void cds_build_put(cds_builder *builder, cds_tile tile, bool floor)
{
    if (cds_grid_get(builder->floor, tile) != floor)
        cds_build_flip(builder, tile);
}

static inline size_t cds_build_cell_count(const cds_builder *builder)
{
    return (size_t)builder->recipe->columns * (size_t)builder->recipe->rows;
}

static inline cds_tile cds_build_cell(const cds_builder *builder, int column, int row)
{
    return cds_grid_tile(builder->floor, cds_cell(column, row));
}

// The sides of a cell that have a wall with another cell behind it.
static inline unsigned cds_inner_walls(const cds_grid *floor, cds_tile cell)
{
    return cds_grid_sides_at(floor, cell, 2) & ~cds_grid_sides(floor, cell);
}

typedef cds_status cds_generator(cds_builder *builder);

cds_generator cds_build_backtracker, cds_build_kruskal, cds_build_prim, cds_build_wilson,
    cds_build_eller, cds_build_division, cds_build_lecture, cds_build_central, cds_build_field,
    cds_build_cave, cds_build_contest;

// Finishing touches for a maze of cells.
cds_generator cds_build_route, cds_build_loops, cds_build_openings;

// Makes odd rows and columns `odd` tiles thick and even ones `even`, in level and journal alike.
[[nodiscard]] cds_status cds_build_widen(cds_builder *builder, int odd, int even);

#endif
