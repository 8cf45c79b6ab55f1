// Moving through a show.
#include "show/show.h"

#include <limits.h>
#include <math.h>

static const double show_seconds = 13;
static const double act_weights[ACT_COUNT] = {4, 7, 6, 2};

// How far behind the front, as a share of the fill, a tile settles and then ages.
static const double settling = 0.015, ageing = 0.12;

int show_length(const struct show *show, enum act act)
{
    if (act == ACT_BUILD)
        return (int)show->journal.count;
    if (act == ACT_FILL)
        return (int)show->filled_by.count - 1;
    int longest = 0;
    for (const struct trace *trace = show->traces; trace < show->traces + show->trace_count;
         trace++)
        longest = cds_max(longest, (int)(act == ACT_SEARCH ? trace->visits : trace->route).count);
    return longest;
}

static double progress_at(const struct show *show, enum act act, int step)
{
    const int length = show_length(show, act);
    const double by_steps = length ? (double)step / length : 1;
    if (act != ACT_FILL || show->speed > 0 || length == 0)
        return by_steps;
    // Most tiles fill in the first few generations, which would otherwise flash by.
    return (by_steps + (double)show->filled_by.items[step] / (double)show->fill_order.count) / 2;
}

static int step_at(const struct show *show, enum act act, double progress)
{
    int low = 0;
    for (int high = show_length(show, act); low < high;) {
        const int middle = high - (high - low) / 2;
        if (progress_at(show, act, middle) <= progress)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

static double seconds_for(const struct show *show, enum act act)
{
    double all_weights = 0;
    for (enum act other = ACT_BUILD; other < ACT_COUNT; other++)
        all_weights += show_length(show, other) ? act_weights[other] : 0;
    if (show_length(show, act) == 0)
        return 0;
    const double usual = show_seconds * act_weights[act] / all_weights;
    if (show->speed <= 0)
        return usual;
    // A set speed hurries the other acts along with the fill, but never drags them out.
    const double fill = cds_max(1, show_length(show, ACT_FILL)) / show->speed;
    return act == ACT_FILL ? fill : fmin(usual, fill * act_weights[act] / act_weights[ACT_FILL]);
}

static int steps_taken(const struct show *show, enum act act)
{
    if (act == show->act)
        return show->step;
    return act < show->act ? show_length(show, act) : 0;
}

int show_generation(const struct show *show)
{
    return steps_taken(show, ACT_FILL);
}

static void wind_fill(struct show *show, struct reel *reel, double lag, int least_lag)
{
    int generation = show_generation(show);
    if (show->act == ACT_FILL && least_lag > 0)
        generation =
            cds_clamp(step_at(show, ACT_FILL, progress_at(show, ACT_FILL, generation) - lag), 0,
                      cds_max(0, generation - least_lag));
    reel_wind(reel, (size_t)show->filled_by.items[generation]);
}

static void wind_reels(struct show *show)
{
    reel_wind(&show->floor, (size_t)steps_taken(show, ACT_BUILD));
    wind_fill(show, &show->filled, 0, 0);
    wind_fill(show, &show->settled, settling, 1);
    wind_fill(show, &show->aged, ageing, 3);
    for (struct trace *trace = show->traces; trace < show->traces + show->trace_count; trace++) {
        reel_wind(&trace->visited, (size_t)steps_taken(show, ACT_SEARCH));
        reel_wind(&trace->abandoned, (size_t)steps_taken(show, ACT_SEARCH));
        reel_wind(&trace->routed, (size_t)steps_taken(show, ACT_ROUTE));
    }
}

void show_go_to(struct show *show, enum act act, int step)
{
    for (; act < ACT_ROUTE && show_length(show, act) == 0; act++)
        step = 0;
    show->act = act;
    show->step = cds_clamp(step, 0, show_length(show, act));
    show->progress = progress_at(show, act, show->step);
    wind_reels(show);
}

void show_play(struct show *show, double seconds)
{
    for (;; show->act++, show->progress = 0) {
        const double whole = seconds_for(show, show->act), left = whole * (1 - show->progress);
        show->progress = seconds < left ? show->progress + seconds / whole : 1;
        if (seconds < left || show->act == ACT_ROUTE)
            break;
        seconds -= left;
    }
    show->step = step_at(show, show->act, show->progress);
    wind_reels(show);
}

void show_step(struct show *show, bool forwards)
{
    enum act act = show->act;
    int step = show->step;
    if (forwards) {
        for (; act < ACT_ROUTE && step == show_length(show, act); step = 0)
            act++;
    } else {
        while (act > ACT_BUILD && step == 0)
            step = show_length(show, --act);
    }
    show_go_to(show, act, step + (forwards ? 1 : -1));
}

cds_tile show_focus(const struct show *show)
{
    const struct trace *const trace = &show->traces[0];
    const struct reel *const reels[] = {&show->floor, &show->filled, &trace->visited,
                                        &trace->routed};
    const struct reel *const reel = reels[show->act];
    const cds_tiles *const tiles =
        show->act == ACT_SEARCH && trace->heads.count ? &trace->heads : reel->flips;
    return reel->position ? tiles->items[reel->position - 1] : CDS_NO_TILE;
}
