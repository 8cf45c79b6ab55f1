// The options of the commands that run bots.
#ifndef CLI_BOT_OPTIONS_H
#define CLI_BOT_OPTIONS_H

#include "cli/options.h"
#include "match/player.h"

#include <stdio.h>

struct limit_options {
    struct limits limits;
    struct option_spec table[5];
};

void limit_options_init(struct limit_options *options);

// Fills in what the options leave to the mode.
struct limits choose_limits(const struct limit_options *options, int mode);

// The target is an entrant.
option_reader read_entrant;

// Prints text that may hold anything, a line at a time.
void print_lines(FILE *stream, const char *indent, const char *text);

// Ends the bot's process, and tells what it logged and did wrong in its last game.
void tell_about_bot(struct player *player);

#endif
