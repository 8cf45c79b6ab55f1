// The changes that the editor can make to a level.
#ifndef EDITOR_CHANGES_H
#define EDITOR_CHANGES_H

#include "culdesac/game.h"

// What a tile can be made into. The marks and the pieces are in the order of their own types.
enum brush {
    BRUSH_WALL,
    BRUSH_FLOOR,
    BRUSH_MARK,
    BRUSH_PIECE = BRUSH_MARK + CDS_MARK_COUNT,
    BRUSH_COUNT = BRUSH_PIECE + CDS_GEM_PIECE,
};

enum brush brush_at(const cds_level *level, cds_point point);

// These return why they cannot, or null. A lack of memory is left in the level's status.
const char *paint(cds_level *level, cds_point point, enum brush brush);
const char *resize_level(cds_level *level, cds_point size);

#endif
