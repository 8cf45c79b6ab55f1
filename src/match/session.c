#include "match/session.h"

#include <inttypes.h>
#include <stdio.h>

constexpr int CHECKPOINT_TICKS = 64;

static bool begin_game(cds_game *game, const struct course *course, struct problem *problem)
{
    cds_game_free(game);
    return succeeded(cds_game_init(game, &course->level, &course->rules, course->seed), problem);
}

// The last checkpoint always stands at the present tick, and is left behind at intervals.
static bool update_recording(struct session *session, struct problem *problem)
{
    struct recording *const recording = &session->recording;
    const int tick = session->game.view.tick;
    if (!session->skips_checkpoints) {
        if (tick > 0 && (tick - 1) % CHECKPOINT_TICKS != 0)
            recording->checkpoints.count--;
        CDS_PUSH(&recording->checkpoints,
                 (struct checkpoint){tick, cds_game_digest(&session->game)});
    }
    recording->outcome = session->game.outcome;
    recording->score = session->game.view.score;
    return allocated(!recording->actions.failed && !recording->checkpoints.failed, problem);
}

bool session_start(struct session *session, const char *player, struct problem *problem)
{
    struct recording *const recording = &session->recording;
    recording->actions.count = recording->checkpoints.count = 0;
    snprintf(recording->player, sizeof recording->player, "%s", player);
    make_printable(recording->player);
    return begin_game(&session->game, &recording->course, problem) &&
           update_recording(session, problem);
}

bool session_tick(struct session *session, cds_action action, struct problem *problem)
{
    if (session->game.outcome != CDS_PLAYING)
        return true;
    CDS_PUSH(&session->recording.actions, (uint8_t)action);
    return succeeded(cds_game_tick(&session->game, action), problem) &&
           update_recording(session, problem);
}

void session_free(struct session *session)
{
    cds_game_free(&session->game);
    recording_free(&session->recording);
}

bool playback_seek(struct playback *playback, int tick, struct problem *problem)
{
    const struct recording *const recording = playback->recording;
    cds_game *const game = &playback->game;
    tick = cds_clamp(tick, 0, (int)recording->actions.count);
    if ((!game->view.open || tick < game->view.tick) &&
        !begin_game(game, &recording->course, problem))
        return false;
    while (game->view.tick < tick && game->outcome == CDS_PLAYING)
        if (!succeeded(cds_game_tick(game, recording->actions.items[game->view.tick]), problem))
            return false;
    return true;
}

void playback_free(struct playback *playback)
{
    cds_game_free(&playback->game);
}

static bool check_playback(struct playback *playback, bool is_forfeited, struct problem *problem)
{
    const struct recording *const recording = playback->recording;
    const cds_game *const game = &playback->game;
    for (size_t i = 0; i < recording->checkpoints.count; i++) {
        const struct checkpoint checkpoint = recording->checkpoints.items[i];
        if (!playback_seek(playback, checkpoint.tick, problem))
            return false;
        if (cds_game_digest(game) != checkpoint.digest)
            return fail(problem, "the game differs from its checkpoint at tick %d",
                        checkpoint.tick);
    }
    if (game->view.tick != (int)recording->actions.count)
        return fail(problem, "no checkpoint covers the ticks after %d", game->view.tick);
    const int64_t score = is_forfeited ? 0 : game->view.score;
    if (game->outcome != recording->outcome || score != recording->score)
        return fail(problem, "it claims '%s' with %" PRId64 ", but plays as '%s' with %" PRId64,
                    outcome_names[recording->outcome], recording->score,
                    outcome_names[game->outcome], score);
    return true;
}

bool recording_verify(const struct recording *recording, bool is_forfeited, struct problem *problem)
{
    struct playback playback = {.recording = recording};
    const bool holds = check_playback(&playback, is_forfeited, problem);
    playback_free(&playback);
    return holds;
}
