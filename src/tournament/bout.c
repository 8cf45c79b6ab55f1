#include "tournament/bout.h"

#include "match/course.h"
#include "process/clock.h"

constexpr int PATIENCE_MS = 100;

bool bout_start(struct bout *bout, struct pilot *pilot, struct problem *problem)
{
    bout->pilot = pilot;
    bout->mouse.player = &pilot->player;
    bout->session.skips_checkpoints = true;
    if (!check_tick_limit(bout_course(bout), problem))
        return false;
    return bout->is_for_mice ? mouse_start(&bout->mouse, bout_course(bout), problem)
                             : pilot_start(pilot, &bout->session, problem);
}

bool bout_step(struct bout *bout, struct problem *problem)
{
    return bout->is_for_mice ? mouse_step(&bout->mouse, PATIENCE_MS, problem)
                             : pilot_step(bout->pilot, PATIENCE_MS, problem);
}

bool bout_is_over(const struct bout *bout)
{
    return bout->is_for_mice ? bout->mouse.is_over : pilot_is_done(bout->pilot);
}

bool bout_play(struct bout *bout, struct pilot *pilot, struct problem *problem)
{
    bool going = bout_start(bout, pilot, problem);
    while (going && !bout_is_over(bout))
        going = bout_step(bout, problem);
    return going;
}

// Puts a zero after the text, which it does not count.
static const char *string_of(struct text *text)
{
    text_add_bytes(text, "", 1);
    if (text->failed)
        return nullptr;
    text->count--;
    return text->items;
}

static struct result result_for(struct player *player)
{
    const int64_t until = player->fault ? player->asked_at : player->spent;
    const int64_t moving = player->entrant.command ? until - player->spent_starting : player->spent;
    return (struct result){
        .bot = player->entrant.name,
        .seconds = (double)moving / NS_A_SECOND,
        .fault = player->fault && player->fault != LOST ? player->why.text : "",
        .errors = channel_errors(&player->channel),
        .errors_dropped = player->channel.errors_dropped,
    };
}

bool mouse_finish(struct mouse_run *run, struct result *result, struct problem *problem)
{
    mouse_stop(run);
    *result = result_for(run->player);
    result->outcome = mouse_outcome(run) ? mouse_outcome(run) : LOST;
    result->score = mouse_score(&run->mms.mouse);
    result->ticks = run->mms.move_count;
    result->actions = string_of(&run->mms.moves);
    return allocated(result->actions, problem);
}

bool bout_finish(struct bout *bout, struct result *result, struct problem *problem)
{
    if (bout->is_for_mice)
        return mouse_finish(&bout->mouse, result, problem);
    struct pilot *const pilot = bout->pilot;
    const struct recording *const recording = &bout->session.recording;
    if (pilot->player.fault)
        player_dismiss(&pilot->player);
    bout->letters.count = 0;
    for (size_t i = 0; i < recording->actions.count; i++)
        CDS_PUSH(&bout->letters, action_letters[recording->actions.items[i]]);
    *result = result_for(&pilot->player);
    result->outcome = pilot_outcome(pilot);
    if (pilot->player.left_cleanly && !is_fault(result->outcome))
        result->fault = "";
    result->score = (double)pilot_score(pilot);
    result->ticks = bout->session.game.view.tick;
    result->actions = string_of(&bout->letters);
    result->digest = cds_game_digest(&bout->session.game);
    return allocated(result->actions, problem);
}

void bout_free(struct bout *bout)
{
    if (bout->mouse.player && bout->is_for_mice)
        mouse_free(&bout->mouse);
    session_free(&bout->session);
    free(bout->letters.items);
    *bout = (struct bout){.is_for_mice = bout->is_for_mice};
}
