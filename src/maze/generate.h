// Mazes from a recipe. The same recipe gives the same maze on every machine.
#ifndef CDS_MAZE_GENERATE_H
#define CDS_MAZE_GENERATE_H

#include "maze/level.h"

typedef enum {
    CDS_BACKTRACKER,
    CDS_KRUSKAL,
    CDS_PRIM,
    CDS_WILSON,
    CDS_ELLER,
    CDS_DIVISION,
    CDS_STACK,
    CDS_QUEUE,
    CDS_CENTRAL,
    CDS_FIELD,
    CDS_CAVE,
    CDS_CONTEST,
    CDS_ALGORITHM_COUNT,
} cds_algorithm;

typedef enum { CDS_ENDS_CORNERS, CDS_ENDS_EDGE, CDS_ENDS_INSIDE } cds_ends;

extern const char *const cds_algorithm_names[CDS_ALGORITHM_COUNT + 1];
extern const char *const cds_ends_names[];

// Zero is the default for all but the size. Shares are in millionths.
typedef struct {
    cds_algorithm algorithm;
    int columns, rows; // cells
    uint64_t seed;
    int corridor; // width in tiles
    int loops;    // share of dead ends opened
    int openings; // further walls opened at random
    int unjoined; // stack and queue: share of waiting cells that are not joined when taken
    int density;  // field and cave: share of tiles that start as wall
    cds_ends ends;
} cds_recipe;

// The journal, if not null, receives each tile as it turns from wall to floor or back. Flipping
// them in order steps through the build, and flipping them in reverse undoes it.
[[nodiscard]] cds_status cds_generate(cds_level *level, const cds_recipe *recipe,
                                      cds_tiles *journal);

// Tiles along a side of so many cells, and the most cells that fit in so many tiles.
int64_t cds_recipe_tiles(const cds_recipe *recipe, int cells);
int cds_recipe_cells(const cds_recipe *recipe, int tiles);

#endif
