#include "tui/board.h"

#include <string.h>

constexpr int PHASE_WIDTH = 9;

const struct board_kind *board_kind_of(const struct setup *setup)
{
    static const struct board_kind *const kinds[] = {
        [CDS_TILE_BOARD] = &tile_board,
        [CDS_THIN_WALL_BOARD] = &thin_wall_board,
    };
    return kinds[cds_traits_of(setup->rules.mode)->board];
}

bool board_obey(struct board *board, int command)
{
    board->shows_thoughts ^= command == THOUGHTS;
    board->shows_whole_map ^= command == MAP;
    board->hides_unknown ^= command == WALLS;
    if (command == ASK_RESET && board->driver)
        board->driver->mms.was_reset = true;
    return command >= TEMPO_COMMANDS && command < BOARD_COMMANDS;
}

static int seconds_until_change(const cds_view *view)
{
    const cds_game_rules *const rules = &view->rules;
    const int position = cds_cycle_position(view);
    int end = position < rules->hunt ? rules->hunt : rules->hunt + rules->rest;
    if (position < 0)
        end = 0;
    return (end - position + CDS_TICKS_PER_SECOND - 1) / CDS_TICKS_PER_SECOND;
}

bool draw_board(struct board *board, struct canvas *canvas)
{
    const cds_view *const view = board->view;
    cds_captions captions;
    cds_traits_of(view->rules.mode)->caption(view, &captions);
    const int right = canvas->width - (view->hunter_count ? PHASE_WIDTH : 0);
    const int left = cds_max(-1, right - (int)strlen(captions.heading) - 3);
    const int after = canvas_print(canvas, 1, 0, BOLD(PLAIN), "%s", setup_name(board->setup));
    if (board->driver)
        canvas_print(canvas, after, 0, TINT(FAINT), "  %s",
                     board->driver->session->recording.player);
    canvas_clear(canvas, (struct area){left, 0, canvas->width, 1});
    canvas_print(canvas, left + 2, 0, TINT(PLAIN), "%s", captions.heading);
    if (view->hunter_count) {
        const bool hunting = cds_is_hunt_phase(view);
        canvas_print(canvas, right, 0, hunting ? BOLD(RED) : TINT(GREEN), " %s %-3d",
                     hunting ? "HUNT" : "rest", seconds_until_change(view));
    }
    return board_kind_of(board->setup)->draw(board, canvas);
}

const char *game_news(const cds_view *view)
{
    static const char *const refusals[] = {
        [CDS_CUT_NONE_LEFT] = "No cuts left.",
        [CDS_CUT_IN_USE] = "No cut: the tile behind you is in use.",
        [CDS_CUT_SPLITS] = "No cut: it would split the maze. Cut on a loop.",
    };
    if (view->events & CDS_EVENT_CAUGHT)
        return "Caught!";
    if (view->events & CDS_EVENT_BURIAL)
        return "Buried! That hunter stays down until you lose a life.";
    if (view->events & (CDS_EVENT_GEM | CDS_EVENT_GEM_LOST) && view->gems_left == 0)
        return "No gems are left. Get to the exit!";
    return refusals[view->refusal];
}
