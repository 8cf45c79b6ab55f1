#include "animation/editing.h"

static cds_point *find_pin(const struct animation *animation, cds_point point)
{
    for (size_t i = 0; i < animation->pins.count; i++)
        if (cds_same_point(animation->pins.items[i], point))
            return &animation->pins.items[i];
    return nullptr;
}

bool is_pinned(const struct animation *animation, cds_point point)
{
    return find_pin(animation, point) || cds_level_is_marked(&animation->level, CDS_START, point) ||
           cds_level_is_marked(&animation->level, CDS_GOAL, point);
}

static const char *why_no_pin(const struct animation *animation, cds_point point)
{
    if (is_pinned(animation, point))
        return "That tile is pinned already.";
    return cds_grid_at(&animation->level.floor, point) ? nullptr : "A pin needs floor.";
}

const char *edit_pin(struct animation *animation, cds_point point)
{
    cds_point *const pin = find_pin(animation, point);
    const char *const refusal = pin ? nullptr : why_no_pin(animation, point);
    if (pin)
        *pin = CDS_POP(&animation->pins);
    else if (!refusal)
        CDS_PUSH(&animation->pins, point);
    return refusal;
}

const char *edit_wall(struct animation *animation, cds_point point)
{
    if (!cds_grid_contains(&animation->level.floor, point))
        return "That is off the map.";
    if (is_pinned(animation, point))
        return "A pinned tile cannot be walled up.";
    const cds_tile tile = cds_grid_tile(&animation->level.floor, point);
    cds_grid_flip(&animation->level.floor, tile);
    CDS_PUSH(&animation->journal, tile);
    return nullptr;
}

const char *move_pin(struct animation *animation, cds_point near, cds_point to)
{
    const char *const refusal = why_no_pin(animation, to);
    if (refusal)
        return refusal;
    cds_points *const goals = &animation->level.marks[CDS_GOAL];
    cds_points *const lists[] = {&animation->level.marks[CDS_START], goals, &animation->pins};
    cds_points *list = lists[0];
    size_t nearest = 0;
    for (size_t kind = 1; kind < CDS_COUNT(lists); kind++) {
        for (size_t i = 0; i < lists[kind]->count; i++) {
            if (cds_manhattan(lists[kind]->items[i], near) <
                cds_manhattan(list->items[nearest], near)) {
                list = lists[kind];
                nearest = i;
            }
        }
    }
    if (list != goals) {
        list->items[nearest] = to;
        return nullptr;
    }
    // Goals are kept in reading order.
    for (goals->count--; nearest < goals->count; nearest++)
        goals->items[nearest] = goals->items[nearest + 1];
    cds_level_mark(&animation->level, CDS_GOAL, to);
    return nullptr;
}
