// The options of the commands that run bots.
#ifndef CLI_BOT_OPTIONS_H
#define CLI_BOT_OPTIONS_H

#include "cli/options.h"
#include "process/sandbox.h"
#include "protocol/bot_process.h"

#include <stdio.h>

struct limit_options {
    struct limits limits;
    text_list allowed;
    struct option_spec table[7];

    // Entrants borrow these.
    string_list folders;
    struct sandbox *sandboxes;
    size_t sandbox_count;
    struct call_filter *filter;
};

void limit_options_init(struct limit_options *options);
void limit_options_free(struct limit_options *options);

// Adds a bot for each folder in the folder, in name order.
[[nodiscard]] bool add_bot_folders(struct limit_options *options, const char *folder,
                                   entrant_list *found, struct problem *problem);

// Gives each command a sandbox, once all are known. None can read the hidden paths, which may be
// null or missing, or the others' files.
[[nodiscard]] bool confine_entrants(struct limit_options *options, struct entrant *entrants,
                                    size_t count, const text_list *hidden, struct problem *problem);

// Fills in what the options leave to the mode.
struct limits choose_limits(const struct limit_options *options, cds_mode mode);

// The target is an entrant.
option_reader read_entrant, read_hunters;

// Prints text that may hold anything, a line at a time.
void print_lines(FILE *stream, const char *indent, const char *text);

// Ends the bot's process, and tells what it logged and did wrong in its last game.
void tell_about_bot(struct bot_process *process);

#endif
