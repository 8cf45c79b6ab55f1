#include "cli/commands.h"
#include "tui/play.h"

#include <inttypes.h>

static enum exit_status verify(const struct recording *recording, const char *path)
{
    struct problem problem;
    if (!recording_verify(recording, &problem)) {
        tell("%s does not verify: %s", path, problem.text);
        return EXIT_NEGATIVE;
    }
    printf("verified: %s, score %" PRId64 ", %zu ticks, %zu checkpoints\n",
           outcome_names[recording->outcome], recording->score, recording->actions.count,
           recording->checkpoints.count);
    return EXIT_DONE;
}

static enum exit_status show(const struct recording *recording, const struct screen_options *screen)
{
    struct app app = {0};
    if (!app_open(&app, screen, "culdesac replay --verify"))
        return conclude(false, &app.problem);
    run_replay(&app, recording);
    return conclude(app_close(&app), &app.problem);
}

enum exit_status replay_command(int argc, char **argv)
{
    const char *path = NULL;
    bool verifying = false;
    struct screen_options screen;
    screen_options_init(&screen);
    const struct option_spec own[] = {
        {"verify", NULL, "play it headless and check it against its checkpoints", read_flag,
         .target = &verifying},
        {0},
    };
    parse_options(
        &(struct usage){"replay FILE [OPTION]...",
                        "Plays back a game that 'play --record' kept. Press ? there for the keys.",
                        "replay game.json --verify",
                        {own, screen.table},
                        &path},
        argc, argv);

    struct problem problem = {"replay needs a recording"};
    struct recording recording = {0};
    enum exit_status status =
        conclude(path && recording_read(&recording, path, &problem) == READ_WHOLE, &problem);
    if (status == EXIT_DONE)
        status = verifying ? verify(&recording, path) : show(&recording, &screen);
    recording_free(&recording);
    return status;
}
