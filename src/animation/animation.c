// Working an animation out.
#include "animation/animation.h"

#include <limits.h>

static bool needs_fill(const struct animation *animation)
{
    bool needed = false;
    for (int i = 0; i < animation->trace_count; i++)
        needed |= cds_solver_uses_fill(animation->traces[i].solver);
    return needed;
}

static void run_fill(struct animation *animation, cds_fill *fill)
{
    cds_fill_pin_all(fill, &animation->level.marks[CDS_START]);
    cds_fill_pin_all(fill, &animation->level.marks[CDS_GOAL]);
    cds_fill_pin_all(fill, &animation->pins);
    while (!animation->filled_by.failed && cds_fill_step(fill)) {
        CDS_EACH_CHANGE (tile, fill)
            CDS_PUSH(&animation->fill_order, tile);
        if (fill->changed_count) {
            animation->filled_by.count = (size_t)fill->generations;
            CDS_PUSH(&animation->filled_by, (int)animation->fill_order.count);
        }
    }
}

static void trace_free(struct trace *trace)
{
    cds_trace_free(&trace->steps);
    flip_log_free(&trace->visited);
    flip_log_free(&trace->abandoned);
    flip_log_free(&trace->routed);
    *trace = (struct trace){.solver = trace->solver};
}

static bool run_solver(struct trace *trace, const cds_level *level, const cds_grid *live)
{
    trace_free(trace);
    return !cds_trace_init(&trace->steps, trace->solver, level, live) &&
           !flip_log_init(&trace->visited, &trace->steps.visits, live) &&
           !flip_log_init(&trace->abandoned, &trace->steps.retreats, live) &&
           !flip_log_init(&trace->routed, &trace->steps.route, live);
}

static bool work_out(struct animation *animation)
{
    const cds_grid *const floor = &animation->level.floor;
    cds_fill fill;
    animation->floor_tiles = cds_grid_count(floor);
    animation->fill_order.count = animation->filled_by.count = 0;
    CDS_PUSH(&animation->filled_by, 0);
    bool failed = cds_fill_init(&fill, floor, animation->rule);
    if (!failed && needs_fill(animation))
        run_fill(animation, &fill);
    for (int i = 0; i < animation->trace_count; i++)
        failed = failed || !run_solver(&animation->traces[i], &animation->level, &fill.live);
    cds_fill_free(&fill);
    for (int i = 0; i < COOLING_STAGES; i++)
        failed = failed || flip_log_init(&animation->cooled[i], &animation->fill_order, floor);
    return !failed && !animation->filled_by.failed && !animation->pins.failed &&
           !animation->journal.failed && !cds_level_status(&animation->level) &&
           !flip_log_init(&animation->filled, &animation->fill_order, floor);
}

bool animation_rework(struct animation *animation, struct problem *problem)
{
    const bool was_over = animation_is_over(animation);
    if (!allocated(work_out(animation), problem))
        return false;
    animation_go_to(animation, animation->stage, was_over ? INT_MAX : animation->step);
    return true;
}

bool animation_load(struct animation *animation, struct maze_source *source, const cds_points *pins,
                    struct problem *problem)
{
    const cds_grid *const floor = &animation->level.floor;
    cds_level_free(&animation->level);
    animation->journal.count = animation->pins.count = 0;
    if (!load_maze(&animation->level, source, &animation->journal, problem) ||
        !succeeded(flip_log_init(&animation->floor, &animation->journal, floor), problem))
        return false;
    cds_grid_copy(&animation->floor.grid, floor);
    animation->floor.position = animation->journal.count;
    for (size_t i = 0; pins && i < pins->count; i++) {
        if (!check_on_floor(floor, pins->items[i], "pin", problem))
            return false;
        CDS_PUSH(&animation->pins, pins->items[i]);
    }
    animation->stage = STAGE_BUILD;
    animation->step = 0;
    return animation_rework(animation, problem);
}

void animation_free(struct animation *animation)
{
    for (int i = 0; i < MOST_TRACES; i++)
        trace_free(&animation->traces[i]);
    cds_level_free(&animation->level);
    free(animation->pins.items);
    free(animation->journal.items);
    free(animation->fill_order.items);
    free(animation->filled_by.items);
    flip_log_free(&animation->floor);
    flip_log_free(&animation->filled);
    for (int i = 0; i < COOLING_STAGES; i++)
        flip_log_free(&animation->cooled[i]);
}
