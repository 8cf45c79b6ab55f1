#include "tui/result.h"

#include "io/values.h"

#include <inttypes.h>

bool result_leads_on(const struct series *series)
{
    return series_has_next(series) &&
           (series->category != CATEGORY_CAMPAIGN || series->session.view->outcome == CDS_WON);
}

static void draw_comparisons(const struct series *series, struct canvas *canvas, int x, int y)
{
    const struct recording *const run = &series->session.recording;
    const char *const note = cds_level_note(&run->setup.level, "par");
    int par;
    if (series->category == CATEGORY_CAMPAIGN && note && parse_int(note, 0, INT_MAX, &par)) {
        const bool is_met = run->outcome == WON && run->score >= par;
        x = canvas_print(canvas, x, y, is_met ? BOLD(GREEN) : TINT(PLAIN), "Par %d%s   ", par,
                         is_met ? ", met!" : "");
    }
    if (series->is_new_best && run->outcome == WON)
        canvas_print(canvas, x, y, BOLD(GREEN), "Your best yet!");
    else if (series->has_best)
        canvas_print(canvas, x, y, TINT(PLAIN), "Your best: %.0f", series->best.score);
}

static const char *title_for(const struct series *series)
{
    static const char *const titles[] = {"The bot failed", "You got out!", "Game over",
                                         "Out of time"};
    const cds_outcome outcome = series->session.view->outcome;
    if (outcome == CDS_WON && series->category == CATEGORY_CAMPAIGN && !series_has_next(series))
        return "You got out of the last maze!";
    return outcome == CDS_WON && series->driver ? "The bot got out!" : titles[outcome];
}

static void draw_score(const struct series *series, struct canvas *canvas, int x, int y)
{
    const cds_view *const view = series->session.view;
    cds_captions captions;
    cds_traits_of(view->rules.mode)->caption(view, &captions);
    const int after = canvas_print(canvas, x, y, BOLD(PLAIN), "Score %" PRId64, view->score);
    canvas_print(canvas, after, y, TINT(PLAIN), " %s", captions.summary);
    draw_comparisons(series, canvas, x, y + 1);
}

static void draw_fault(struct bot_process *process, struct canvas *canvas, int x, int y, int width)
{
    canvas_print(canvas, x, y, BOLD(AMBER), "It %.*s", width - 3, process->why.text);
    canvas_print(canvas, x, y + 1, TINT(PLAIN), "%.*s", width,
                 last_line(channel_errors(&process->channel)).text);
}

void draw_result(const struct series *series, struct canvas *canvas)
{
    const bool failed = series->session.view->outcome == CDS_PLAYING;
    const int width = failed ? cds_min(canvas->width, 78) : 54;
    const struct area inside =
        canvas_panel(canvas, canvas_centre(canvas, width, 9), title_for(series));
    const int x = inside.left, y = inside.top + 1;
    if (failed)
        draw_fault(&series->driver->process, canvas, x, y, inside.width);
    else
        draw_score(series, canvas, x, y);
    const char *onward = series->category == CATEGORY_CAMPAIGN ? "next level" : "new maze";
    if (!result_leads_on(series))
        onward = "play again";
    canvas_print(canvas, x, y + 3, BOLD(PLAIN), "Enter  %s", onward);
    canvas_print(canvas, x, y + 4, TINT(PLAIN), "r retry   v replay   e save recording   q quit");
}
