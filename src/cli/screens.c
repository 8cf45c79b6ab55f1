// Opening and closing the terminal for a command.
#include "cli/commands.h"

#include <unistd.h>

void screen_options_init(struct screen_options *options)
{
    *options = (struct screen_options){
        .table = {{"ascii", NULL, "draw with ASCII only", read_flag, .target = &options->ascii}}};
}

bool need_terminal(const char *alternative, struct problem *problem)
{
    return isatty(STDOUT_FILENO) ||
           fail(problem, "standard output is not a terminal; without one, use 'culdesac %s'",
                alternative);
}

bool app_open(struct app *app, const struct screen_options *options)
{
    return terminal_open(&app->terminal, options->ascii, &app->problem);
}

bool app_close(struct app *app)
{
    terminal_close(&app->terminal);
    return !app->failed;
}
