// One-dimensional automata on a ring, in which a cell counts the two neighbours on each side.
#ifndef CDS_LIFE_LINE_H
#define CDS_LIFE_LINE_H

#include "grid/grid.h"
#include "life/rule.h"

// Both grids are one row high and of one width. Here a cell may be born with no neighbours.
void cds_line_step(cds_grid *next, const cds_grid *row, cds_life_rule rule);

#endif
