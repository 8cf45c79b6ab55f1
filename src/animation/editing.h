// Changing an animation's maze: its pins and walls. Each returns why not, or null when it is done.
#ifndef ANIMATION_EDITING_H
#define ANIMATION_EDITING_H

#include "animation/animation.h"

// The start, a goal or a plain pin.
bool is_pinned(const struct animation *animation, cds_point point);

// Adds a pin or drops one.
const char *edit_pin(struct animation *animation, cds_point point);
const char *edit_wall(struct animation *animation, cds_point point);

// Moves whichever start, goal or pin is nearest to `near`.
const char *move_pin(struct animation *animation, cds_point near, cds_point to);

#endif
