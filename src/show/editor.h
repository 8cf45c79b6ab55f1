// Changing a show's maze: its pins and walls. Each returns why not, or null when it is done.
#ifndef SHOW_EDITOR_H
#define SHOW_EDITOR_H

#include "show/show.h"

// The start, a goal or a plain pin.
bool is_pinned(const struct show *show, cds_point point);

// Adds a pin or drops one.
const char *edit_pin(struct show *show, cds_point point);
const char *edit_wall(struct show *show, cds_point point);

// Moves whichever start, goal or pin is nearest to `near`.
const char *move_pin(struct show *show, cds_point near, cds_point to);

#endif
