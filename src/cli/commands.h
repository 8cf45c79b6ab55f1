// The commands. Each takes its own name as argv[0].
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/options.h"
#include "tui/screen.h"
#include "util/base.h"

typedef enum exit_status command(int argc, char **argv);

command menu_command, play_command, edit_command, watch_command, gen_command, solve_command,
    route_command, tournament_command, report_command, bot_check_command, replay_command,
    life_command, grow_command, line_command;

// As the user gave it, for commands that are printed to be pasted.
extern const char *program_path;

// For the commands that have a screen.
struct screen_options {
    bool ascii;
    struct preferences wishes; // each may be UNSET
    struct option_spec table[4];
};

void screen_options_init(struct screen_options *options);

// `alternative` says what to use without a terminal.
[[nodiscard]] bool app_open(struct app *app, const struct screen_options *options,
                            const char *alternative);

// Says whether the app ended well.
bool app_close(struct app *app);

// The widest that the processor has, unless CULDESAC_SIMD names another.
[[nodiscard]] bool choose_simd(cds_simd *simd, struct problem *problem);

#endif
