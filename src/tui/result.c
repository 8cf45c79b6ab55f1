#include "tui/result.h"

#include "progress/stars.h"
#include "tui/heading.h"
#include "tui/news.h"

#include <inttypes.h>
#include <string.h>

constexpr int WIDTH = 40;
constexpr int WIDTH_FOR_FAULT = 78;

// The panel is drawn twice: first out of sight, to find its height.
struct pen {
    struct canvas *canvas;
    int x, y, width;
};

bool result_leads_on(const struct series *series)
{
    return series_has_next(series) &&
           (series->category != CATEGORY_CAMPAIGN || series->session.view->outcome == CDS_WON);
}

static const char *title_for(const struct series *series)
{
    static const char *const titles[] = {"The bot failed", "You got out!", "Game over",
                                         "Out of time"};
    const cds_view *const view = series->session.view;
    const bool is_last = series->category == CATEGORY_CAMPAIGN && !series_has_next(series);
    if (series->runner_name && view->outcome != CDS_PLAYING)
        return view->outcome == CDS_WON ? "The runner got out!" : "The hunters win!";
    if (view->outcome != CDS_WON)
        return titles[view->outcome];
    if (cds_traits_of(view->rules.mode)->has_no_exit)
        return is_last ? "The last puzzle is solved!" : "Solved!";
    if (series_is_descent(series))
        return series_has_ended(series) ? "You reached the bottom!" : "Floor cleared!";
    if (is_last)
        return "You got out of the last maze!";
    return series->driver ? "The bot got out!" : titles[CDS_WON];
}

static void draw_row(struct pen *pen, struct style style, const char *name, int64_t points)
{
    canvas_print(pen->canvas, pen->x, pen->y++, style, "%-*s%10" PRId64, pen->width - 10, name,
                 points);
}

static void draw_parts(struct pen *pen, const cds_view *view)
{
    const struct {
        const char *name;
        int64_t points;
    } parts[] = {
        {"Floors above", view->rules.descent_score},
        {"Gems", view->parts.gems},
        {"Burials", view->parts.burials},
        {"Short route, less hints", view->parts.route},
        {"Lives left", view->parts.lives},
        {"Speed", view->parts.time},
    };
    for (size_t i = 0; i < CDS_COUNT(parts); i++)
        if (parts[i].points)
            draw_row(pen, TINT(PLAIN), parts[i].name, parts[i].points);
    draw_row(pen, BOLD(FLAME), cds_traits_of(view->rules.mode)->is_turn_based ? "Turns" : "Score",
             view->score);
}

static void draw_comparisons(struct pen *pen, const struct series *series)
{
    const struct recording *const run = &series->session.recording;
    const int par = level_par(&run->setup.level);
    if (par && (series->category == CATEGORY_CAMPAIGN ||
                cds_traits_of(run->setup.rules.mode)->is_turn_based)) {
        draw_row(pen, TINT(PLAIN), "Par", par);
        canvas_print(pen->canvas, pen->x, pen->y, TINT(PLAIN), "Stars");
        draw_stars(pen->canvas, pen->x + pen->width - MOST_STARS, pen->y++, stars_for(run));
    }
    if (series->rival)
        draw_row(pen, TINT(PLAIN), "The ghost", (int64_t)series->rival->score);
    if (series->has_best && (series->best.outcome == WON || !series->is_new_best))
        draw_row(pen, TINT(PLAIN), series->is_new_best ? "Your best before" : "Your best",
                 (int64_t)series->best.score);
    if (series->is_new_best && run->outcome == WON)
        canvas_print(pen->canvas, pen->x, pen->y++, BOLD(GREEN), "Your best yet!");
}

static void draw_fault(struct pen *pen, struct bot_process *process)
{
    canvas_print(pen->canvas, pen->x, pen->y++, BOLD(AMBER), "It %.*s", pen->width - 3,
                 process->why.text);
    canvas_print(pen->canvas, pen->x, pen->y++, TINT(PLAIN), "%.*s", pen->width,
                 last_line(channel_errors(&process->channel)).text);
}

static void draw_code(struct pen *pen, const struct series *series)
{
    const struct code code = series_code(series);
    const int room = pen->width - (int)strlen("Maze code  ");
    if (*code.text)
        canvas_print(pen->canvas, pen->x, pen->y, TINT(PLAIN), "Maze code");
    for (int at = 0; at < (int)strlen(code.text); at += room)
        canvas_print(pen->canvas, pen->x + pen->width - cds_min(room, (int)strlen(code.text)),
                     pen->y++, BOLD(TEAL), "%.*s", room, code.text + at);
}

static const char *onward_for(const struct series *series)
{
    const bool is_puzzle = cds_traits_of(series->session.view->rules.mode)->is_turn_based;
    if (series->runner_name)
        return "swap sides";
    if (series_is_descent(series))
        return series_has_ended(series) ? "new run" : "choose an upgrade";
    if (!result_leads_on(series))
        return "play again";
    if (series->category == CATEGORY_CAMPAIGN)
        return "next level";
    return is_puzzle ? "new puzzle" : "new maze";
}

static void draw_contents(struct pen *pen, const struct series *series, const char *verdict)
{
    const cds_view *const view = series->session.view;
    const cds_hunter *const catcher = catcher_of(view);
    if (verdict)
        canvas_print(pen->canvas, pen->x, pen->y++, BOLD(TEAL), "%s", verdict);
    if (catcher) {
        const int after = draw_sample(pen->canvas, pen->x, pen->y, SAMPLE_COLUMNS,
                                      glyph_of_hunter(catcher->kind));
        canvas_print(pen->canvas, after, pen->y++, BOLD(PLAIN),
                     series->runner_name || series->driver ? " Caught by the %s."
                                                           : " The %s caught you.",
                     hunter_names[catcher->kind]);
    }
    if (series->hunters && series->hunters->process.fault && view->outcome == CDS_WON)
        canvas_print(pen->canvas, pen->x, pen->y++, BOLD(AMBER), "The hunters' bot failed.");
    if (view->outcome == CDS_PLAYING) {
        draw_fault(pen, &series->driver->process);
    } else {
        draw_parts(pen, view);
        draw_comparisons(pen, series);
    }
    draw_code(pen, series);
    pen->y++;
    canvas_print(pen->canvas, pen->x, pen->y++, BOLD(PLAIN), "Enter %s  q quit",
                 onward_for(series));
    canvas_print(pen->canvas, pen->x, pen->y++, TINT(FAINT), "%sv replay  e export",
                 series->runner_name || (series_is_descent(series) && !series_has_ended(series))
                     ? ""
                     : "r retry  ");
}

void draw_result(const struct series *series, const struct board *board, const char *verdict,
                 struct canvas *canvas)
{
    const cds_view *const view = series->session.view;
    const int width =
        cds_min(canvas->width, view->outcome == CDS_PLAYING ? WIDTH_FOR_FAULT : WIDTH);
    struct pen pen = {canvas, 0, canvas->height, width - 6};
    draw_contents(&pen, series, verdict);
    struct area box = canvas_centre(canvas, width, pen.y - canvas->height + 4);
    // It stands aside, so that the place where the game ended stays in view.
    const int player =
        viewport_cells_of(&board->viewport, cds_grid_point(view->open, view->player)).left;
    if (canvas->width >= 2 * width && abs(player - canvas->width / 2) < width / 2 + 8)
        box.left = cds_clamp(player < canvas->width / 2 ? player + 12 : player - 8 - width, 0,
                             canvas->width - width);
    const struct area inside = canvas_panel(canvas, box, title_for(series));
    draw_contents(&(struct pen){canvas, inside.left, inside.top + 1, inside.width}, series,
                  verdict);
}
