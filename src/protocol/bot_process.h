// An entrant in play: its process, if it has one, its clock, and what it has done wrong.
#ifndef PROTOCOL_BOT_PROCESS_H
#define PROTOCOL_BOT_PROCESS_H

#include "process/channel.h"
#include "process/usage.h"
#include "protocol/entrant.h"
#include "session/outcome.h"

// Starts with only the entrant and limits set.
struct bot_process {
    struct entrant entrant;
    struct limits limits;
    struct channel channel;

    // Of the present game. Times are in nanoseconds of the bot's own.
    int64_t spent, asked_at, spent_starting, slowest_move;
    int64_t idle, idle_when_asked; // in which it neither ran nor queued for a processor
    int64_t unmeasured;            // the end of `spent`, which is so far by the wall clock
    int64_t heard_at;              // when it last sent a line that was no move, or 0
    struct times measured;
    bool is_starting;
    const char *task;        // what it must do next, for messages
    enum game_outcome fault; // why it cannot go on, or UNFINISHED
    struct problem why;
    bool left_cleanly; // its fault is only that it has exited, with status 0
    bool was_killed;   // by a signal that may well have come from outside
};

// Starts the clock, and the process unless it is running.
[[nodiscard]] bool bot_process_begin(struct bot_process *process, struct problem *problem);

// Notes that the bot has moved, or got ready, and gives it the time for another move.
void bot_process_moved(struct bot_process *process);

// Waits for a line no longer than the patience, or the bot's time, allows. Without one, `line` is
// null and the bot may have a fault. Only a failure that is not the bot's is false.
[[nodiscard]] bool bot_process_hear(struct bot_process *process, int patience_ms, char **line,
                                    struct problem *problem);

bool bot_process_used_game_time(const struct bot_process *process);

PRINTF_LIKE(3)
void bot_process_blame(struct bot_process *process, enum game_outcome fault, const char *format,
                       ...);

// Ends the process, if one runs. Unless it is at fault it has a moment to notice and leave.
void bot_process_dismiss(struct bot_process *process);
void bot_process_free(struct bot_process *process);

#endif
