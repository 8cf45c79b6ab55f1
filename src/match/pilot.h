// Has a bot of either kind play a session.
#ifndef MATCH_PILOT_H
#define MATCH_PILOT_H

#include "match/briefing.h"
#include "match/player.h"
#include "match/session.h"

// Starts with only the player's entrant and limits set, and plays any number of games.
struct pilot {
    struct player player;
    struct session *session;
    cds_bot *bot; // if it is built in
    struct briefing briefing;
    enum { AWAITING_READY, TO_ASK, AWAITING_MOVE, AWAITING_GOODBYE, LANDED } stage;
    bool is_reused; // the process has played before
    int bumps;      // its moves into walls, in this game
};

// Starts the session too.
[[nodiscard]] bool pilot_start(struct pilot *pilot, struct session *session,
                               struct problem *problem);

// Plays one tick at most: none if the bot has not answered within the patience.
[[nodiscard]] bool pilot_step(struct pilot *pilot, int patience_ms, struct problem *problem);

// Steps until it is done.
[[nodiscard]] bool pilot_finish(struct pilot *pilot, struct problem *problem);

// Whether the game is over and the bot has nothing more to say.
static inline bool pilot_is_done(const struct pilot *pilot)
{
    return pilot->stage == LANDED;
}

enum game_outcome pilot_outcome(const struct pilot *pilot);

// A fault forfeits the game.
static inline int64_t pilot_score(const struct pilot *pilot)
{
    return is_fault(pilot_outcome(pilot)) ? 0 : pilot->session->game.view.score;
}

void pilot_free(struct pilot *pilot);

#endif
