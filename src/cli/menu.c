#include "tui/menu.h"

#include "cli/commands.h"

enum exit_status menu_command(int argc, char **argv)
{
    bool turns = false;
    struct screen_options screen;
    screen_options_init(&screen);
    const struct option_spec own[] = {
        {"turns", nullptr, "time moves only when you do", read_flag, .target = &turns},
        {0},
    };
    parse_options(&(struct usage){"[COMMAND] [OPTION]...", "Opens the menu.", "--turns",
                                  .tables = {own, screen.table}},
                  argc, argv);

    struct app app = {};
    struct store store;
    store_init(&store);
    cds_simd simd;
    if (!choose_simd(&simd, &app.problem) || !app_open(&app, &screen, "culdesac --help"))
        return conclude(false, &app.problem);
    run_menu(&app, &store, turns, simd);
    const bool done = app_close(&app);
    if (*store.report.text)
        tell("%s", store.report.text);
    return conclude(done, &app.problem);
}
