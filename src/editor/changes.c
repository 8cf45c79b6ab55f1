#include "editor/changes.h"

#include "util/list.h"

#include <string.h>

constexpr int LEAST_SIDE = 3;

enum brush brush_at(const cds_level *level, cds_point point)
{
    for (cds_mark mark = 0; mark < CDS_MARK_COUNT; mark++)
        if (cds_level_is_marked(level, mark, point))
            return (enum brush)(BRUSH_MARK + (int)mark);
    for (size_t i = 0; i < level->pieces.count; i++)
        if (cds_same_point(level->pieces.items[i].point, point))
            return (enum brush)(BRUSH_PIECE + (int)level->pieces.items[i].kind);
    return cds_grid_at(&level->floor, point) ? BRUSH_FLOOR : BRUSH_WALL;
}

static void clear_tile(cds_level *level, cds_point point)
{
    for (cds_points *marks = level->marks; marks < level->marks + CDS_MARK_COUNT; marks++) {
        size_t kept = 0;
        for (size_t i = 0; i < marks->count; i++)
            if (!cds_same_point(marks->items[i], point))
                marks->items[kept++] = marks->items[i];
        marks->count = kept;
    }
    size_t kept = 0;
    for (size_t i = 0; i < level->pieces.count; i++)
        if (!cds_same_point(level->pieces.items[i].point, point))
            level->pieces.items[kept++] = level->pieces.items[i];
    level->pieces.count = kept;
}

static void add_piece(cds_level *level, cds_level_piece piece)
{
    const cds_tile tile = cds_grid_tile(&level->floor, piece.point);
    CDS_PUSH(&level->pieces, piece);
    cds_level_piece *const pieces = level->pieces.items;
    for (size_t i = level->pieces.count - 1;
         !level->pieces.failed && i > 0 && cds_grid_tile(&level->floor, pieces[i - 1].point) > tile;
         i--) {
        pieces[i] = pieces[i - 1];
        pieces[i - 1] = piece;
    }
}

const char *paint(cds_level *level, cds_point point, enum brush brush)
{
    if (cds_level_is_marked(level, CDS_START, point))
        return "You start there. Put yourself somewhere else first.";
    clear_tile(level, point);
    if (brush == BRUSH_MARK + (int)CDS_START)
        level->marks[CDS_START].count = 0;
    cds_grid_put(&level->floor, cds_grid_tile(&level->floor, point),
                 brush != BRUSH_WALL && brush != BRUSH_PIECE + (int)CDS_DOOR);
    if (brush >= BRUSH_PIECE)
        add_piece(level, (cds_level_piece){(cds_piece_kind)(brush - BRUSH_PIECE), point});
    else if (brush >= BRUSH_MARK)
        cds_level_mark(level, (cds_mark)(brush - BRUSH_MARK), point);
    return nullptr;
}

const char *resize_level(cds_level *level, cds_point size)
{
    const cds_grid old = level->floor;
    // A side that moves in gets a new outer wall.
    const cds_point kept = {size.x - (size.x < old.width), size.y - (size.y < old.height)};
    if (cds_min(size.x, size.y) < LEAST_SIDE || cds_max(size.x, size.y) > CDS_PUZZLE_SIDE)
        return "A level is from 3 to 127 tiles a side.";
    if (cds_level_start(level).x >= kept.x || cds_level_start(level).y >= kept.y)
        return "That would cut off the start.";
    cds_grid floor;
    if (cds_grid_init(&floor, size.x, size.y))
        return cds_status_text(CDS_NO_MEMORY);
    for (cds_point point = {}; point.y < old.height; point.y++)
        for (point.x = 0; point.x < old.width; point.x++)
            if (point.x >= kept.x || point.y >= kept.y)
                clear_tile(level, point);
            else
                cds_grid_put(&floor, cds_grid_tile(&floor, point), cds_grid_at(&old, point));
    cds_grid_free(&level->floor);
    level->floor = floor;
    return nullptr;
}
