// What came of one bot's game, and its line in a result file.
#ifndef TOURNAMENT_RESULT_H
#define TOURNAMENT_RESULT_H

#include "protocol/driver.h"
#include "session/game_json.h"

// The strings are borrowed. Those that do not apply are empty.
struct result {
    const char *bot;
    int game;
    enum game_outcome outcome;
    double score;
    int ticks;
    double seconds; // that the bot took for its moves
    const char *actions;
    uint64_t digest; // of the game's last state
    const char *fault, *errors;
    int64_t errors_dropped; // bytes of standard error before those that are kept

    // If the hunters were steered. Their outcome is UNFINISHED unless it is a fault.
    const char *hunters, *orders;
    enum game_outcome hunters_outcome;
    const char *hunters_fault, *hunters_errors;
};

// Of a bot's game as it stands. The result borrows from the driver.
struct result result_of(struct driver *driver, int game);

json_t *pack_result(const struct result *result);

// The result borrows from the object.
[[nodiscard]] bool unpack_result(struct result *result, const json_t *object,
                                 struct problem *problem);

#endif
