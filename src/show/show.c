// Working a show out.
#include "show/show.h"

#include <limits.h>

static bool needs_fill(const struct show *show)
{
    bool needed = false;
    for (int i = 0; i < show->trace_count; i++)
        needed |= solver_uses_fill(show->traces[i].solver);
    return needed;
}

static void run_fill(struct show *show, cds_fill *fill)
{
    cds_fill_pin_all(fill, &show->level.marks[CDS_START]);
    cds_fill_pin_all(fill, &show->level.marks[CDS_GOAL]);
    cds_fill_pin_all(fill, &show->pins);
    while (!show->filled_by.failed && cds_fill_step(fill)) {
        CDS_EACH_CHANGE (tile, fill)
            CDS_PUSH(&show->fill_order, tile);
        if (fill->changed_count) {
            show->filled_by.count = (size_t)fill->generations;
            CDS_PUSH(&show->filled_by, (int)show->fill_order.count);
        }
    }
}

static bool work_out(struct show *show)
{
    const cds_grid *const floor = &show->level.floor;
    cds_fill fill;
    show->floor_tiles = cds_grid_count(floor);
    show->fill_order.count = show->filled_by.count = 0;
    CDS_PUSH(&show->filled_by, 0);
    bool failed = cds_fill_init(&fill, floor, show->rule);
    if (!failed && needs_fill(show))
        run_fill(show, &fill);
    for (int i = 0; i < show->trace_count; i++)
        failed = failed || trace_run(&show->traces[i], &show->level, &fill.live);
    cds_fill_free(&fill);
    return !failed && !show->filled_by.failed && !show->pins.failed && !show->journal.failed &&
           !cds_level_status(&show->level) && !reel_init(&show->filled, &show->fill_order, floor) &&
           !reel_init(&show->settled, &show->fill_order, floor) &&
           !reel_init(&show->aged, &show->fill_order, floor);
}

bool show_rework(struct show *show, struct problem *problem)
{
    const bool was_over = show_is_over(show);
    if (!allocated(work_out(show), problem))
        return false;
    show_go_to(show, show->act, was_over ? INT_MAX : show->step);
    return true;
}

bool show_load(struct show *show, struct maze_source *source, const cds_points *pins,
               struct problem *problem)
{
    const cds_grid *const floor = &show->level.floor;
    cds_level_free(&show->level);
    show->journal.count = show->pins.count = 0;
    if (!load_maze(&show->level, source, &show->journal, problem) ||
        !succeeded(reel_init(&show->floor, &show->journal, floor), problem))
        return false;
    cds_grid_copy(&show->floor.grid, floor);
    show->floor.position = show->journal.count;
    for (size_t i = 0; pins && i < pins->count; i++) {
        if (!check_on_floor(floor, pins->items[i], "pin", problem))
            return false;
        CDS_PUSH(&show->pins, pins->items[i]);
    }
    show->act = ACT_BUILD;
    show->step = 0;
    return show_rework(show, problem);
}

void show_free(struct show *show)
{
    for (int i = 0; i < MOST_TRACES; i++)
        trace_free(&show->traces[i]);
    cds_level_free(&show->level);
    free(show->pins.items);
    free(show->journal.items);
    free(show->fill_order.items);
    free(show->filled_by.items);
    reel_free(&show->floor);
    reel_free(&show->filled);
    reel_free(&show->settled);
    reel_free(&show->aged);
}
