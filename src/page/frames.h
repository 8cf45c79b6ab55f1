// A game as the frames that a page draws, so that the page needs none of the rules.
#ifndef PAGE_FRAMES_H
#define PAGE_FRAMES_H

#include "session/recording.h"

#include <jansson.h>

// The glyphs' colours and pictures, in the default theme. Null for want of memory.
json_t *pack_look(void);

// The keys are those of Replay in page.js. It gives up, with a JSON null, on a game that would take
// more than so many bytes. `size` is about what it does take.
json_t *pack_frames(const struct recording *recording, size_t most_bytes, size_t *size,
                    struct problem *problem);

#endif
