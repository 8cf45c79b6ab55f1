// Filling a tile at a time, as a game does.
#ifndef CDS_FILL_STEPPING_H
#define CDS_FILL_STEPPING_H

#include "fill/neighbours.h"
#include "util/list.h"

// Call this after changing the live tiles or the pins directly.
void cds_fill_restart(cds_fill *fill);

// cds_fill_plan lists the next step's tiles and leaves them live.
// Any of them may then be filled, in any order, for as long as cds_fill_may_take agrees.
void cds_fill_plan(cds_fill *fill);
bool cds_fill_may_take(const cds_fill *fill, cds_tile tile, int phase);
void cds_fill_set_live(cds_fill *fill, cds_tile tile, bool live);

// The phase of the step that was planned last.
static inline int cds_fill_phase(const cds_fill *fill)
{
    return (fill->steps - 1) & (cds_rule_phases(fill->rule) - 1);
}

#endif
