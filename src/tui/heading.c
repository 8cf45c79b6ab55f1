#include "tui/heading.h"

#include "progress/stars.h"

#include <inttypes.h>
#include <string.h>

constexpr int METER_LENGTH = 6;
constexpr int ROOM_FOR_NAME = 110; // columns, in a chase

int draw_stars(struct canvas *canvas, int x, int y, int stars)
{
    const wchar_t *const star = canvas->braille ? L"★" : L"*";
    for (int i = 0; i < MOST_STARS; i++)
        x = i < stars ? canvas_glyphs(canvas, x, y, BOLD(FLAME), star, L"*")
                      : canvas_glyphs(canvas, x, y, TINT(FAINT), L"·", L".");
    return x;
}

static int draw_name(const struct setup *setup, const char *player, struct canvas *canvas, int x)
{
    x = canvas_print(canvas, x, 0, BOLD(PLAIN), "%s  ", setup_name(setup));
    return canvas_print(canvas, x, 0, TINT(FAINT), "%s", player);
}

static void draw_right(struct canvas *canvas, struct style style, const char *text)
{
    canvas_print(canvas, cds_max(-1, canvas->width - (int)strlen(text) - 3), 0, style, "  %s ",
                 text);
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

static bool has_live_hunter(const cds_view *view)
{
    for (int i = 0; i < view->hunter_count; i++)
        if (!view->hunters[i].buried)
            return true;
    return false;
}

static int draw_danger(const cds_view *view, struct canvas *canvas, int x)
{
    const int calm = cds_max(1, (CDS_SPEED_UNIT - view->rules.speed) * view->rules.anger),
              left = cds_ticks_to_fury(view);
    if (left == 0)
        return canvas_print(canvas, x, 0, (struct style){RED, .bold = true, .reverse = true},
                            " FURY: bury one! ") +
               2;
    const bool hunting = cds_is_hunt_phase(view);
    x = canvas_print(canvas, x, 0, hunting ? BOLD(RED) : TINT(FAINT), "%s %-3d",
                     hunting ? "HUNT" : "rest", seconds_until_change(view));
    if (left == INT_MAX)
        return x;
    x = canvas_print(canvas, x, 0, TINT(PLAIN), "anger ");
    return canvas_meter(canvas, x, 0, RED, (calm - left) * METER_LENGTH / calm, METER_LENGTH) + 2;
}

static int draw_tasks(const cds_view *view, struct canvas *canvas, int x)
{
    const int owed = view->rules.quota - view->burials;
    if (cds_exit_is_open(view))
        return canvas_print(canvas, x, 0, (struct style){GREEN, .bold = true, .reverse = true},
                            " EXIT OPEN ") +
               2;
    if (view->gems_left) {
        x = canvas_glyphs(canvas, x, 0, BOLD(FLAME), L"♦", L"$");
        x = canvas_print(canvas, x, 0, TINT(PLAIN), " %d left  ", view->gems_left);
    }
    return owed > 0 ? canvas_print(canvas, x, 0, BOLD(FLAME), "bury %d more  ", owed) : x;
}

static int draw_supplies(const cds_view *view, struct canvas *canvas, int x)
{
    if (!canvas->unicode)
        x = canvas_print(canvas, x, 0, TINT(PLAIN), "lives %d", view->lives);
    for (int i = 0; canvas->unicode && i < cds_max(view->lives, view->rules.lives); i++)
        x = canvas_glyphs(canvas, x, 0, TINT(i < view->lives ? RED : FAINT),
                          i < view->lives ? L"♥" : L"·", L"");
    x = canvas_print(canvas, x, 0, TINT(PLAIN), "  cuts ");
    return canvas_print(canvas, x, 0, BOLD(AMBER), "%d  ", view->cuts);
}

static void draw_chase_heading(const struct setup *setup, const cds_view *view, const char *player,
                               struct canvas *canvas)
{
    int x = draw_tasks(view, canvas, draw_supplies(view, canvas, 1));
    if (has_live_hunter(view) && view->tick > 0)
        x = draw_danger(view, canvas, x);
    if (!view->hunter_count || view->tick == 0 || canvas->width >= ROOM_FOR_NAME)
        draw_name(setup, player, canvas, x + 1);
    char score[32];
    snprintf(score, sizeof score, "score %" PRId64, view->score);
    draw_right(canvas, BOLD(PLAIN), score);
}

void draw_heading(const struct setup *setup, const cds_view *view, const char *player,
                  struct canvas *canvas)
{
    const cds_mode_traits *const mode = cds_traits_of(view->rules.mode);
    if (view->exit_needs_gems) {
        draw_chase_heading(setup, view, player, canvas);
        return;
    }
    cds_captions captions;
    mode->caption(view, &captions);
    const size_t length = strlen(captions.heading);
    if (mode->is_turn_based && level_par(&setup->level))
        snprintf(captions.heading + length, sizeof captions.heading - length, ", par %d",
                 level_par(&setup->level));
    draw_name(setup, player, canvas, 1);
    draw_right(canvas, TINT(PLAIN), captions.heading);
}
