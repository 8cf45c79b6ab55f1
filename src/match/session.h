// A game that is being played and recorded, and a recording that is being played back.
#ifndef MATCH_SESSION_H
#define MATCH_SESSION_H

#include "bots/bot.h"
#include "match/recording.h"

enum { NO_BOT = -1 };

struct session {
    struct recording recording; // whole after every tick
    cds_game game;
    cds_bot *bot;
};

// Starts, or starts again, on the recording's course. `bot` is a cds_bot_kind or NO_BOT.
CDS_MUST_USE bool session_start(struct session *session, int bot, struct problem *problem);
CDS_MUST_USE bool session_tick(struct session *session, cds_action action, struct problem *problem);
CDS_MUST_USE bool session_bot_tick(struct session *session, struct problem *problem);
CDS_MUST_USE bool session_bot_finish(struct session *session, struct problem *problem);
void session_free(struct session *session);

struct playback {
    const struct recording *recording;
    cds_game game;
};

// Starts with only the recording set. Going back plays again from the beginning.
CDS_MUST_USE bool playback_seek(struct playback *playback, int tick, struct problem *problem);
void playback_free(struct playback *playback);

// Plays a recording through. If it does not hold, the problem says where.
CDS_MUST_USE bool recording_verify(const struct recording *recording, struct problem *problem);

#endif
