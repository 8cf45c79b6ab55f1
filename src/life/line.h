// One-dimensional automata on a ring, in which a cell counts the two neighbours on each side.
#ifndef LIFE_LINE_H
#define LIFE_LINE_H

#include "life/rule.h"
#include "util/base.h"

// Both grids are one row high and of one width. Here a cell may be born with no neighbours.
void cds_line_step(cds_grid *next, const cds_grid *row, cds_life_rule rule);

// Whether the next step may differ from that of an endless row, because cells are near the ends or
// are born everywhere.
bool cds_line_wraps(const cds_grid *row, cds_life_rule rule);

#endif
