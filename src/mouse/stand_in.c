#include "mouse/stand_in.h"

cds_status stand_in_init(struct stand_in *stand_in, cds_bot_kind kind, const cds_level *level,
                         uint64_t seed)
{
    cds_game_rules rules = cds_usual_rules(CDS_EXPLORE, CDS_NORMAL, &level->floor);
    rules.fog = 1;
    rules.limit = 0;
    *stand_in = (struct stand_in){};
    const cds_status status = cds_game_init(&stand_in->game, level, &rules, seed);
    if (status)
        return status;
    stand_in->bot = cds_bot_new(kind, &stand_in->game.view, seed);
    return cds_memory_status(stand_in->bot);
}

void stand_in_free(struct stand_in *stand_in)
{
    cds_bot_free(stand_in->bot);
    cds_game_free(&stand_in->game);
    stand_in->bot = nullptr;
}

static void draw_what_is_seen(const cds_view *view, struct mms *mms)
{
    const cds_point cell = cds_mouse_cell(view->open, mms->mouse.at);
    if (!cds_same_point(cds_mouse_tile(view->open, cell), mms->mouse.at))
        return;
    sketch_colour(&mms->sketch, cell, 'c');
    CDS_EACH_SIDE (side)
        sketch_wall(&mms->sketch, cell, side,
                    !cds_grid_at(view->open, cds_step(mms->mouse.at, side)));
}

static bool has_caught_up(const cds_view *view, const cds_mouse *mouse)
{
    return cds_grid_tile(view->open, mouse->at) == view->player;
}

cds_status stand_in_move(struct stand_in *stand_in, struct mms *mms, bool *moved)
{
    cds_game *const game = &stand_in->game;
    const cds_view *const view = &game->view;
    cds_status status = CDS_OK;
    if (has_caught_up(view, &mms->mouse) && game->outcome == CDS_PLAYING) {
        cds_action action;
        draw_what_is_seen(view, mms);
        status = cds_bot_act(stand_in->bot, view, &action);
        if (status == CDS_OK)
            status = cds_game_tick(game, action);
    }
    *moved = !has_caught_up(view, &mms->mouse);
    const int to_turn = (2 * (int)view->heading - mms->mouse.heading + CDS_HEADINGS) % CDS_HEADINGS;
    if (*moved && to_turn)
        mms_move(mms, (struct mouse_move){.letter = to_turn > CDS_HEADINGS / 2 ? 'L' : 'R'});
    else if (*moved)
        mms_move(mms, (struct mouse_move){'F', 1});
    return status;
}
