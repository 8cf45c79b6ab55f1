#include "cli/play_mouse.h"

#include "cli/bot_options.h"
#include "formats/output.h"
#include "tournament/bout.h"
#include "tournament/ledger.h"
#include "tui/mouse.h"

#include <string.h>

struct kept_game {
    const struct contest *contest;
    const struct course *course;
    const struct result *result;
};

static bool write_game(FILE *stream, const void *content, struct problem *problem)
{
    const struct kept_game *const kept = content;
    json_t *const header = insert(pack_header(kept->contest, problem), "recording", json_true());
    struct ledger ledger = {.name = "the recording", .stream = stream};
    const bool written =
        header && ledger_append(&ledger, json_incref(header), problem) &&
        ledger_append(&ledger, add_course(pack_result(kept->result), header, 0, kept->course),
                      problem);
    json_decref(header);
    return written;
}

// Contest mazes have no titles. A name that a maze has already comes first.
static bool name_after_file(cds_level *level, const char *path, struct problem *problem)
{
    struct problem name;
    if (!path)
        return true;
    describe(&name, "%s", strrchr(path, '/') ? strrchr(path, '/') + 1 : path);
    cds_level_add_note(level, "name", name.text);
    return succeeded(cds_level_status(level), problem);
}

static bool play_headless(struct mouse_run *run, const struct course *course,
                          struct problem *problem)
{
    bool going = check_tick_limit(course, problem) && mouse_start(run, course, problem);
    while (going && !run->is_over)
        going = mouse_step(run, INT_MAX, problem);
    return going;
}

// As in mms, a bot that is being watched has all the time that it likes.
static bool play_on_screen(struct app *app, struct mouse_run *run, const struct course *course,
                           const struct screen_options *screen)
{
    struct limits *const limits = &run->player->limits;
    limits->move_ms = limits->start_ms = limits->game_ms = INT_MAX;
    run->is_watched = true;
    if (!app_open(app, screen, "culdesac tournament --mode mouse"))
        return false;
    run_mouse(app, course, run);
    return app_close(app);
}

bool play_mouse(struct app *app, const struct game_plan *plan, struct player *player,
                const char *record_path, const struct screen_options *screen)
{
    struct problem *const problem = &app->problem;
    struct contest contest = {
        .plan = *plan, .limits = player->limits, .rounds = 1, .shard = 1, .shards = 1};
    struct course course = {};
    struct mouse_run run = {.player = player};
    struct result result;
    const char *warning;
    CDS_PUSH(&contest.entrants, player->entrant);
    const bool done =
        allocated(!contest.entrants.failed, problem) && contest_add_venue(&contest, problem) &&
        contest_course(&contest, 0, &course, &warning, problem) &&
        name_after_file(&course.level, plan->source.path, problem) &&
        (screen ? play_on_screen(app, &run, &course, screen)
                : play_headless(&run, &course, problem)) &&
        mouse_finish(&run, &result, problem) &&
        (!record_path || write_file(record_path, write_game,
                                    &(struct kept_game){&contest, &course, &result}, problem));
    if (done) {
        tell_about_bot(player);
        if (warning)
            tell("%s", warning);
        tell("%s: %s, score %g", course_name(&course), outcome_names[result.outcome], result.score);
        if (record_path)
            tell("recorded in %s", record_path);
    }
    mouse_free(&run);
    cds_level_free(&course.level);
    contest_free(&contest);
    return done;
}
