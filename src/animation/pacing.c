// Moving through an animation.
#include "animation/animation.h"

#include <limits.h>
#include <math.h>

static const double show_seconds = 13;
static const double act_weights[STAGE_COUNT] = {4, 7, 6, 2};

// How far behind the front, as a share of the fill, a tile settles and then ages.
static const double cooling_lags[COOLING_STAGES] = {0.015, 0.045, 0.09, 0.16};

int animation_length(const struct animation *animation, enum stage stage)
{
    if (stage == STAGE_BUILD)
        return (int)animation->journal.count;
    if (stage == STAGE_FILL)
        return (int)animation->filled_by.count - 1;
    int longest = 0;
    for (const struct trace *trace = animation->traces;
         trace < animation->traces + animation->trace_count; trace++)
        longest = cds_max(
            longest, (int)(stage == STAGE_SEARCH ? trace->steps.visits : trace->steps.route).count);
    return longest;
}

static double progress_at(const struct animation *animation, enum stage stage, int step)
{
    const int length = animation_length(animation, stage);
    const double by_steps = length ? (double)step / length : 1;
    if (stage != STAGE_FILL || animation->speed > 0 || length == 0)
        return by_steps;
    // Most tiles fill in the first few generations, which would otherwise flash by.
    return (by_steps +
            (double)animation->filled_by.items[step] / (double)animation->fill_order.count) /
           2;
}

static int step_at(const struct animation *animation, enum stage stage, double progress)
{
    int low = 0;
    for (int high = animation_length(animation, stage); low < high;) {
        const int middle = high - (high - low) / 2;
        if (progress_at(animation, stage, middle) <= progress)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

static double seconds_for(const struct animation *animation, enum stage stage)
{
    double all_weights = 0;
    for (enum stage other = STAGE_BUILD; other < STAGE_COUNT; other++)
        all_weights += animation_length(animation, other) ? act_weights[other] : 0;
    if (animation_length(animation, stage) == 0)
        return 0;
    const double usual = show_seconds * act_weights[stage] / all_weights;
    if (animation->speed <= 0)
        return usual;
    // A set speed hurries the other stages along with the fill, but never drags them out.
    const double fill = cds_max(1, animation_length(animation, STAGE_FILL)) / animation->speed;
    return stage == STAGE_FILL ? fill
                               : fmin(usual, fill * act_weights[stage] / act_weights[STAGE_FILL]);
}

static int steps_taken(const struct animation *animation, enum stage stage)
{
    if (stage == animation->stage)
        return animation->step;
    return stage < animation->stage ? animation_length(animation, stage) : 0;
}

int animation_generation(const struct animation *animation)
{
    return steps_taken(animation, STAGE_FILL);
}

static void wind_fill(struct animation *animation, struct flip_log *flip_log, double lag,
                      int least_lag)
{
    int generation = animation_generation(animation);
    if (animation->stage == STAGE_FILL && least_lag > 0)
        generation = cds_clamp(
            step_at(animation, STAGE_FILL, progress_at(animation, STAGE_FILL, generation) - lag), 0,
            cds_max(0, generation - least_lag));
    flip_log_wind(flip_log, (size_t)animation->filled_by.items[generation]);
}

static void wind_flip_logs(struct animation *animation)
{
    flip_log_wind(&animation->floor, (size_t)steps_taken(animation, STAGE_BUILD));
    wind_fill(animation, &animation->filled, 0, 0);
    for (int i = 0; i < COOLING_STAGES; i++)
        wind_fill(animation, &animation->cooled[i], cooling_lags[i], i + 1);
    for (struct trace *trace = animation->traces;
         trace < animation->traces + animation->trace_count; trace++) {
        flip_log_wind(&trace->visited, (size_t)steps_taken(animation, STAGE_SEARCH));
        flip_log_wind(&trace->abandoned, (size_t)steps_taken(animation, STAGE_SEARCH));
        flip_log_wind(&trace->routed, (size_t)steps_taken(animation, STAGE_ROUTE));
    }
}

void animation_go_to(struct animation *animation, enum stage stage, int step)
{
    for (; stage < STAGE_ROUTE && animation_length(animation, stage) == 0; stage++)
        step = 0;
    animation->stage = stage;
    animation->step = cds_clamp(step, 0, animation_length(animation, stage));
    animation->progress = progress_at(animation, stage, animation->step);
    wind_flip_logs(animation);
}

void animation_play(struct animation *animation, double seconds)
{
    for (;; animation->stage++, animation->progress = 0) {
        const double whole = seconds_for(animation, animation->stage),
                     left = whole * (1 - animation->progress);
        animation->progress = seconds < left ? animation->progress + seconds / whole : 1;
        if (seconds < left || animation->stage == STAGE_ROUTE)
            break;
        seconds -= left;
    }
    animation->step = step_at(animation, animation->stage, animation->progress);
    wind_flip_logs(animation);
}

void animation_step(struct animation *animation, bool forwards)
{
    enum stage stage = animation->stage;
    int step = animation->step;
    if (forwards) {
        for (; stage < STAGE_ROUTE && step == animation_length(animation, stage); step = 0)
            stage++;
    } else {
        while (stage > STAGE_BUILD && step == 0)
            step = animation_length(animation, --stage);
    }
    animation_go_to(animation, stage, step + (forwards ? 1 : -1));
}

cds_tile animation_focus(const struct animation *animation)
{
    const struct trace *const trace = &animation->traces[0];
    const struct flip_log *const flip_logs[] = {&animation->floor, &animation->filled,
                                                &trace->visited, &trace->routed};
    const struct flip_log *const flip_log = flip_logs[animation->stage];
    const cds_tiles *const tiles = animation->stage == STAGE_SEARCH && trace->steps.heads.count
                                       ? &trace->steps.heads
                                       : flip_log->flips;
    return flip_log->position ? tiles->items[flip_log->position - 1] : CDS_NO_TILE;
}
