// The bots that result files name. Games count as one bot's only if its command and files were the
// same in all of them.
#ifndef TOURNAMENT_ROSTER_H
#define TOURNAMENT_ROSTER_H

#include "protocol/entrant.h"
#include "session/game_json.h"

// As a header lists it.
json_t *pack_bot(const struct entrant *entrant, bool is_trusted);

const char *bot_name(const json_t *bot); // or null if it is not valid

enum confinement { BUILT_IN, CONFINED, TRUSTED };

// Format 1 does not say, as every bot was trusted.
enum confinement bot_confinement(const json_t *bot);

// Format 1 has none, and nor does a built-in bot.
bool has_fingerprint(const json_t *bot);

// A roster is an object of bots by name. This fails if it has a different bot of that name, with a
// message to which the caller should add where, and how to go on.
[[nodiscard]] bool roster_add(json_t *roster, json_t *bot, struct problem *problem);

#endif
