// A bot as the user names it, and the limits that it plays under.
#ifndef MATCH_ENTRANT_H
#define MATCH_ENTRANT_H

#include "bots/bot.h"
#include "formats/problem.h"

constexpr int NAME_SIZE = 64;
constexpr int MOST_ENTRANTS = 256;

struct entrant {
    char name[NAME_SIZE];
    const char *command; // or null for a built-in bot
    cds_bot_kind kind;
};

// Only processes are held to these.
struct limits {
    int move_ms, start_ms, game_ms;
    int memory_mib;
};

struct entrant built_in_entrant(cds_bot_kind kind);

// Takes a built-in bot's name, or NAME=COMMAND. The text must outlive the entrant.
[[nodiscard]] bool parse_entrant(struct entrant *entrant, const char *text,
                                 struct problem *problem);

#endif
