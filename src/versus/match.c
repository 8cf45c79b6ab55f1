#include "versus/match.h"

static void take_sides(struct match *match)
{
    const struct contestant *const runner = &match->contestants[match_runner(match)];
    const struct contestant *const hunter = &match->contestants[1 - match_runner(match)];
    struct series *const series = match->series;
    series->driver = runner->bot;
    series->hunters = hunter->bot;
    series->runner_name = runner->name;
    series->hunter_name = hunter->bot ? nullptr : hunter->name;
}

bool match_begin(struct match *match, struct problem *problem)
{
    take_sides(match);
    return series_begin(match->series, problem);
}

void match_count_round(struct match *match)
{
    const struct series *const series = match->series;
    const cds_view *const view = series->session.view;
    const struct run run = {view->outcome == CDS_WON,
                            series->driver ? driver_score(series->driver) : (double)view->score};
    if (match_runner(match) == 0) {
        match->first_run = run;
        return;
    }
    match->last_points = duel_points(match->first_run, run);
    match->points[0] += match->last_points;
    match->points[1] += 1 - match->last_points;
}

bool match_next_round(struct match *match, struct problem *problem)
{
    struct series *const series = match->series;
    if (!series_file(series, problem))
        return false;
    match->round++;
    take_sides(match);
    return (match_runner(match) == 0 && series->category != CATEGORY_CAMPAIGN &&
                    series_has_next(series)
                ? series_next
                : series_restart)(series, problem);
}
