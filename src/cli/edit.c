#include "cli/commands.h"
#include "tui/editor.h"

enum exit_status edit_command(int argc, char **argv)
{
    const char *source = nullptr;
    struct screen_options screen;
    screen_options_init(&screen);
    parse_options(
        &(struct usage){"edit [LEVEL] [OPTION]...",
                        "Draws a level: a new one, or a file, or a copy of a shipped level.\n"
                        "Press ? there for the keys.",
                        "edit my-level.txt",
                        {screen.table},
                        &source},
        argc, argv);

    struct app app = {};
    struct store store;
    struct document document;
    store_init(&store);
    bool done = document_open(&document, source, &store, &app.problem) &&
                app_open(&app, &screen, "culdesac gen");
    if (done) {
        run_editor(&app, &document);
        done = app_close(&app);
    }
    if (done && document.has_draft)
        tell("your unsaved work is kept; edit %s again to get it back",
             source ? source : "with no name");
    done = document_close(&document, &app.problem) && done;
    if (*store.report.text)
        tell("%s", store.report.text);
    return conclude(done, &app.problem);
}
