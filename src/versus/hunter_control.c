#include "versus/hunter_control.h"

#include "util/sides.h"

struct hunter_control take_hunter(const cds_view *view, int first)
{
    for (int i = 0; i < view->hunter_count; i++) {
        const int hunter = (first + i) % view->hunter_count;
        if (!view->hunters[hunter].buried)
            return (struct hunter_control){hunter, CDS_NO_ACTION, CDS_NOWHERE,
                                           view->hunters[hunter].tile, false};
    }
    return (struct hunter_control){.wish = CDS_NO_ACTION, .heading = CDS_NOWHERE};
}

// It takes the wished turn where it can, and until then goes on along its corridor.
static cds_action next_order(struct hunter_control *control, unsigned sides)
{
    if (control->wish == CDS_NO_ACTION || control->wish == CDS_WAIT)
        return control->wish;
    const unsigned onward =
        control->heading == CDS_NOWHERE ? 0 : sides & ~cds_side_bit(cds_opposite(control->heading));
    if (sides >> control->wish & 1 && (!control->has_turned || onward >> control->wish & 1))
        return control->wish;
    if (cds_side_count(onward) == 1)
        return cds_go(cds_first_side(onward));
    return onward & cds_side_bit(control->heading) ? cds_go(control->heading) : CDS_WAIT;
}

void give_orders(struct hunter_control *control, const cds_view *view, cds_action *orders)
{
    for (int i = 0; i < view->hunter_count; i++)
        orders[i] = CDS_NO_ACTION;
    if (view->hunter_count == 0)
        return;
    if (view->hunters[control->hunter].buried || view->events & CDS_EVENT_CAUGHT)
        *control = take_hunter(view, control->hunter);
    const cds_tile tile = view->hunters[control->hunter].tile;
    CDS_EACH_SIDE (side)
        if (cds_grid_step(view->open, control->tile, side) == tile) {
            control->heading = side;
            control->has_turned |= cds_go(side) == control->wish;
        }
    control->tile = tile;
    orders[control->hunter] = next_order(control, cds_grid_sides(view->open, tile));
}
