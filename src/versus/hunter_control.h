// Lets a person steer one hunter at a time, while the rules steer the rest.
#ifndef VERSUS_HUNTER_CONTROL_H
#define VERSUS_HUNTER_CONTROL_H

#include "culdesac/game.h"

struct hunter_control {
    int hunter;
    cds_action wish; // or CDS_NO_ACTION until a key is pressed
    cds_direction heading;
    cds_tile tile;   // where the hunter was last seen
    bool has_turned; // as wished, so that a bend does not send it back
};

// With the first hunter from this one on that is not buried.
struct hunter_control take_hunter(const cds_view *view, int first);

// Call it before each tick. It gives an order for every hunter.
void give_orders(struct hunter_control *control, const cds_view *view, cds_action *orders);

#endif
