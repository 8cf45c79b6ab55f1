// The automata that can be shown with no more ado: Life's library, the growths and the lines.
#ifndef ANIMATION_GALLERY_H
#define ANIMATION_GALLERY_H

#include "animation/simulation.h"

// Any number is an exhibit; they come round again. `size` is the room there is, in cells.
[[nodiscard]] bool gallery_begin(struct simulation *simulation, int exhibit, cds_point size,
                                 cds_simd simd, struct problem *problem);

#endif
