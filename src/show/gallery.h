// The automata that can be shown with no more ado: Life's library, the growths and the lines.
#ifndef SHOW_GALLERY_H
#define SHOW_GALLERY_H

#include "show/culture.h"

// Any number is an exhibit; they come round again. `size` is the room there is, in cells.
[[nodiscard]] bool gallery_begin(struct culture *culture, int exhibit, cds_point size,
                                 cds_simd simd, struct problem *problem);

#endif
