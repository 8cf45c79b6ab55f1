// A game that is being played and recorded, and a recording that is being played back.
#ifndef SESSION_SESSION_H
#define SESSION_SESSION_H

#include "session/recording.h"

struct session {
    struct recording recording; // whole after every tick
    cds_game *game;
    const cds_view *view;
    // If the hunters are steered: room for the player's action, and then one for each hunter.
    cds_action *actions;
    bool has_orders; // for the next tick; without them, the rules steer

    bool keeps_only_actions; // the recording will not be written or verified
};

// Starts, or starts again, on the recording's set-up.
[[nodiscard]] bool session_start(struct session *session, const char *player,
                                 struct problem *problem);
[[nodiscard]] bool session_tick(struct session *session, cds_action action,
                                struct problem *problem);

// Before the first tick, names who steers the hunters.
[[nodiscard]] bool session_take_orders(struct session *session, const char *hunters,
                                       struct problem *problem);

static inline cds_action *session_orders(const struct session *session)
{
    return session->actions + 1;
}

// Gives every hunter the same order for the next tick.
void session_order_all(struct session *session, cds_action order);

// Plays up to so many actions, spelt as in a recording other than the session's own.
[[nodiscard]] bool session_play(struct session *session, const char *actions, int ticks,
                                struct problem *problem);
void session_free(struct session *session);

struct playback {
    const struct recording *recording;
    cds_game *game;
    const cds_view *view;
    const char *next_action;
    cds_action *actions; // as a session has
};

// Starts with only the recording set. Going back plays again from the beginning.
[[nodiscard]] bool playback_seek(struct playback *playback, int tick, struct problem *problem);
void playback_free(struct playback *playback);

// Plays a recording through. If it does not hold, the problem says where.
[[nodiscard]] bool recording_verify(const struct recording *recording, struct problem *problem);

#endif
