// Has a bot of either kind play a session.
#ifndef PROTOCOL_DRIVER_H
#define PROTOCOL_DRIVER_H

#include "protocol/bot_process.h"
#include "protocol/facts.h"
#include "protocol/mms_commands.h"
#include "session/session.h"

// Starts with only the player's entrant and limits set, and plays any number of games.
struct driver {
    struct bot_process process;
    bool is_watched;        // on screen
    struct driver *hunters; // or null; it is started and stepped along with this one
    struct session *session;
    const struct protocol *protocol;
    cds_bot *bot; // if it is built in
    bool is_done; // the game is over, and the bot has nothing more to say
    int bumps;    // its moves into walls, in this game

    // For the hunters' side.
    bool is_hunting;
    bool only_runs; // the bot has said so, and so leaves the hunters to the rules
    cds_encircler *encircler;

    // For the tick protocol.
    struct facts facts;
    enum { AWAITING_READY, TO_ASK, AWAITING_MOVE, AWAITING_GOODBYE } stage;
    bool is_reused; // the process has played before

    struct mms mms;
};

// How a process is told of a game, and what it answers.
struct protocol {
    int usual_move_ms;
    const char *advice; // for a bot that says nothing
    bool (*begin)(struct driver *driver, struct problem *problem);
    bool (*step)(struct driver *driver, int patience_ms, struct problem *problem);
    void (*game_over)(struct driver *driver); // by the rules, for a built-in bot too
};

extern const struct protocol tick_protocol, mms_protocol;
const struct protocol *protocol_of(cds_mode mode);

// Blanks round it do not count.
bool reply_is(const char *reply, const char *wanted);

// Takes TICK ACTION.
[[nodiscard]] bool parse_move(const char *reply, const cds_view *view, cds_action *action);

// Obeys one command of mms, and leaves any answer for the bot.
[[nodiscard]] bool take_mms_line(struct driver *driver, const char *line, struct problem *problem);

// Starts the session too.
[[nodiscard]] bool driver_start(struct driver *driver, struct session *session,
                                struct problem *problem);

// For a session that has started, whoever runs.
[[nodiscard]] bool driver_start_hunting(struct driver *driver, struct session *session,
                                        struct problem *problem);

// Works towards the session's orders for the next tick, no longer than the patience. Once the game
// is over, it says goodbye.
[[nodiscard]] bool driver_hunt(struct driver *driver, int patience_ms, struct problem *problem);

// Plays one tick at most: none if the bot has not answered within the patience.
[[nodiscard]] bool driver_step(struct driver *driver, int patience_ms, struct problem *problem);

// Steps until it is done.
[[nodiscard]] bool driver_finish(struct driver *driver, struct problem *problem);

// For the protocols.
[[nodiscard]] bool driver_act(struct driver *driver, cds_action action, struct problem *problem);

// A fault decides a game that the rules have not.
enum game_outcome driver_outcome(const struct driver *driver);
double driver_score(const struct driver *driver);

void driver_free(struct driver *driver);

#endif
