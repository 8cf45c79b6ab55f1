// The fill of a whole grid in one call, with vectors and threads. It leaves exactly the tiles that
// stepping leaves, whatever the instruction set and the number of threads.
#ifndef CDS_AUTOMATA_PRUNE_H
#define CDS_AUTOMATA_PRUNE_H

#include "automata/rules.h"
#include "grid/threads.h"

// Clears the tiles that fill, until no more do.
[[nodiscard]] cds_status cds_prune(cds_grid *live, const cds_pruning *how);

// The same for at most `limit` generations, and counts those that changed something. It has to keep
// every tile in step, which takes longer. Pass INT_MAX for no limit.
[[nodiscard]] cds_status cds_prune_for(cds_grid *live, const cds_pruning *how, int limit,
                                       int *generations);

// How many of so many processors would each have enough of this grid to repay a thread.
int cds_useful_threads(const cds_grid *grid, int processors);

#endif
