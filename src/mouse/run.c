#include "mouse/run.h"

#include "process/clock.h"

#include <string.h>

// A bot that is stuck often keeps talking. Between moves it may ask 50,000 questions, or send
// 2,000,000 lines that are not valid. Only its time limits how much it draws.
constexpr int QUESTION_COST = 40;
constexpr int MOST_IDLE_COST = 2000000;

bool mouse_start(struct mouse_run *run, const struct course *course, struct problem *problem)
{
    struct player *const player = run->player;
    mouse_free(run);
    *run = (struct mouse_run){.player = player,
                              .is_watched = run->is_watched,
                              .mms.mouse = cds_mouse_new(&course->level),
                              .move_limit = course->rules.limit};
    if (run->is_watched && !succeeded(sketch_init(&run->mms.sketch, &course->level.floor), problem))
        return false;
    return player_begin(player, problem) &&
           (player->entrant.command || succeeded(stand_in_init(&run->stand_in, player->entrant.kind,
                                                               &course->level, course->seed),
                                                 problem));
}

static bool step_stand_in(struct mouse_run *run, struct problem *problem)
{
    bool moved;
    const int64_t began = clock_ns();
    const cds_status status = stand_in_move(&run->stand_in, &run->mms, &moved);
    run->player->spent += clock_ns() - began;
    if (!moved)
        player_blame(run->player, LOST, "stopped");
    return succeeded(status, problem);
}

static void obey(struct mouse_run *run, const char *line)
{
    struct player *const player = run->player;
    const enum mms_command command = mms_obey(&run->mms, line, &player->channel.outbox);
    if (command == MMS_INVALID && run->invalid_commands++ == 0)
        describe(&run->invalid_command, "%.60s", line);
    run->crashes += command == MMS_MOVE && run->mms.crashed;
    run->was_invalid = command == MMS_INVALID;
    strncpy(run->unanswered, command <= MMS_DRAWING ? line : "", sizeof run->unanswered - 1);
    if (command == MMS_MOVE || (command != MMS_INVALID && player->is_starting))
        player_moved(player);
    run->idle_cost += command == MMS_QUESTION ? QUESTION_COST : command == MMS_INVALID;
    if (command == MMS_MOVE || run->is_watched)
        run->idle_cost = 0;
    if (run->idle_cost > MOST_IDLE_COST && command == MMS_INVALID)
        player_blame(player, BAD_REPLY, "kept sending what mms does not know: '%.60s'", line);
    else if (run->idle_cost > MOST_IDLE_COST)
        player_blame(player, OUT_OF_TICKS, "stopped moving, but kept sending '%.60s'", line);
}

static bool step_process(struct mouse_run *run, int patience_ms, struct problem *problem)
{
    struct player *const player = run->player;
    const int moves = run->mms.move_count;
    const int64_t deadline = clock_ms() + patience_ms;
    while (run->mms.move_count == moves && !player->fault) {
        char *line;
        if (!player_hear(player, patience_ms, &line, problem))
            return false;
        if (line)
            obey(run, line);
        if (!line || clock_ms() >= deadline)
            break;
    }
    if (player->fault == TIMEOUT && *run->unanswered) {
        const struct problem why = player->why;
        player_blame(player, TIMEOUT, "%s; its last line, '%s', %s", why.text, run->unanswered,
                     run->was_invalid ? "is not valid in mms" : "gets no reply");
    }
    if (player->left_cleanly && !player->is_starting)
        player_blame(player, LOST, "exited");
    return true;
}

bool mouse_step(struct mouse_run *run, int patience_ms, struct problem *problem)
{
    struct player *const player = run->player;
    const bool had_solved = run->mms.mouse.has_solved;
    if (run->is_over)
        return true;
    if (!(player->entrant.command ? step_process(run, patience_ms, problem)
                                  : step_stand_in(run, problem)))
        return false;
    // Many bots never stop, and each move adds to the score until a win is worse than a loss.
    if (run->mms.mouse.has_solved && !had_solved && run->move_limit)
        run->move_limit = run->mms.move_count + (run->move_limit - run->mms.move_count) / 5;
    if (!player->fault && run->mms.move_count == run->move_limit)
        player_blame(player, OUT_OF_TICKS, "used up its %d moves", run->move_limit);
    run->is_over = player->fault;
    return allocated(!run->mms.moves.failed, problem);
}

enum game_outcome mouse_outcome(const struct mouse_run *run)
{
    return run->mms.mouse.has_solved ? WON : run->player->fault;
}

void mouse_stop(struct mouse_run *run)
{
    if (channel_is_open(&run->player->channel))
        channel_close(&run->player->channel, 0);
    run->is_over = true;
}

void mouse_free(struct mouse_run *run)
{
    mouse_stop(run);
    mms_free(&run->mms);
    stand_in_free(&run->stand_in);
}
