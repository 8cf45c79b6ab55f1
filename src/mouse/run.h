// A micromouse game: one bot, in one process, on one maze.
#ifndef MOUSE_RUN_H
#define MOUSE_RUN_H

#include "match/player.h"
#include "match/recording.h"
#include "mouse/stand_in.h"

// Starts with only the player set, and `is_watched` if it is on screen, where a bot may draw, and
// may idle for as long as it likes.
struct mouse_run {
    struct player *player;
    bool is_watched;

    struct mms mms;
    struct stand_in stand_in;
    int move_limit;
    int idle_cost; // of the commands since the latest move
    int crashes, invalid_commands;
    char unanswered[64]; // the latest line, if it gets no reply
    bool was_invalid;
    struct problem invalid_command; // the first
    bool is_over;
};

[[nodiscard]] bool mouse_start(struct mouse_run *run, const struct course *course,
                               struct problem *problem);

// Obeys commands until the mouse has moved, or for about as long as the patience.
[[nodiscard]] bool mouse_step(struct mouse_run *run, int patience_ms, struct problem *problem);

// A mouse that has reached the goal has won, however it ends.
enum game_outcome mouse_outcome(const struct mouse_run *run);

// Kills the bot, as many never leave of themselves.
void mouse_stop(struct mouse_run *run);
void mouse_free(struct mouse_run *run);

#endif
