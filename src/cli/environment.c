// What a command takes from its surroundings: the terminal and the processor.
#include "cli/commands.h"
#include "io/values.h"
#include "session/plan.h"

#include <unistd.h>

void screen_options_init(struct screen_options *options)
{
    *options = (struct screen_options){
        .wishes = {UNSET, UNSET},
        .table =
            {
                {"theme", "NAME", "the colours, from now on", read_name,
                 .target = &options->wishes.theme, .names = theme_names},
                {"motion", "SETTING", "effects and smooth scrolling, from now on", read_name,
                 .target = &options->wishes.motion, .names = motion_names},
                {"ascii", nullptr, "draw with ASCII only", read_flag, .target = &options->ascii},
            },
    };
}

static struct preferences settle_preferences(struct preferences wishes)
{
    struct store store;
    store_init(&store);
    const struct preferences saved = load_preferences(&store);
    const struct preferences settled = {wishes.theme == UNSET ? saved.theme : wishes.theme,
                                        wishes.motion == UNSET ? saved.motion : wishes.motion};
    if (settled.theme != saved.theme || settled.motion != saved.motion)
        save_preferences(&store, settled);
    if (*store.report.text)
        tell("%s", store.report.text);
    return settled;
}

bool app_open(struct app *app, const struct screen_options *options, const char *alternative)
{
    if (!isatty(STDOUT_FILENO))
        return fail(&app->problem, "standard output is not a terminal; without one, use '%s'",
                    alternative);
    app->preferences = settle_preferences(options->wishes);
    if (!terminal_open(&app->terminal, options->ascii, &app->problem))
        return false;
    app->terminal.theme = load_theme(app->preferences.theme);
    return true;
}

bool app_close(struct app *app)
{
    terminal_close(&app->terminal);
    return !app->failed;
}

bool choose_simd(cds_simd *simd, struct problem *problem)
{
    const char *const name = getenv("CULDESAC_SIMD");
    const cds_simd best = cds_best_simd();
    int wanted = (int)best;
    if (name && *name && (!parse_name(name, cds_simd_names, &wanted) || wanted > (int)best))
        return fail(problem,
                    "CULDESAC_SIMD is '%s', but takes %s, and this "
                    "processor goes up to %s",
                    name, list_names(cds_simd_names).text, cds_simd_names[best]);
    *simd = (cds_simd)wanted;
    return true;
}
