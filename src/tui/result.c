#include "tui/result.h"

#include "formats/values.h"

#include <inttypes.h>

bool result_leads_on(const struct sitting *sitting)
{
    return sitting_has_next(sitting) &&
           (sitting->series != SERIES_CAMPAIGN || sitting->session.view->outcome == CDS_WON);
}

static void draw_comparisons(const struct sitting *sitting, struct canvas *canvas, int x, int y)
{
    const struct recording *const run = &sitting->session.recording;
    const char *const note = cds_level_note(&run->course.level, "par");
    int par;
    if (sitting->series == SERIES_CAMPAIGN && note && parse_int(note, 0, INT_MAX, &par)) {
        const bool is_met = run->outcome == WON && run->score >= par;
        x = canvas_print(canvas, x, y, is_met ? BOLD(GREEN) : TINT(PLAIN), "Par %d%s   ", par,
                         is_met ? ", met!" : "");
    }
    if (sitting->is_new_best && run->outcome == WON)
        canvas_print(canvas, x, y, BOLD(GREEN), "Your best yet!");
    else if (sitting->has_best)
        canvas_print(canvas, x, y, TINT(PLAIN), "Your best: %.0f", sitting->best.score);
}

static const char *title_for(const struct sitting *sitting)
{
    static const char *const titles[] = {"The bot failed", "You got out!", "Game over",
                                         "Out of time"};
    const cds_outcome outcome = sitting->session.view->outcome;
    if (outcome == CDS_WON && sitting->series == SERIES_CAMPAIGN && !sitting_has_next(sitting))
        return "You got out of the last maze!";
    return outcome == CDS_WON && sitting->pilot ? "The bot got out!" : titles[outcome];
}

static void draw_score(const struct sitting *sitting, struct canvas *canvas, int x, int y)
{
    const cds_view *const view = sitting->session.view;
    cds_captions captions;
    cds_traits_of(view->rules.mode)->caption(view, &captions);
    const int after = canvas_print(canvas, x, y, BOLD(PLAIN), "Score %" PRId64, view->score);
    canvas_print(canvas, after, y, TINT(PLAIN), " %s", captions.summary);
    draw_comparisons(sitting, canvas, x, y + 1);
}

static void draw_fault(struct player *player, struct canvas *canvas, int x, int y, int width)
{
    canvas_print(canvas, x, y, BOLD(AMBER), "It %.*s", width - 3, player->why.text);
    canvas_print(canvas, x, y + 1, TINT(PLAIN), "%.*s", width,
                 last_line(channel_errors(&player->channel)).text);
}

void draw_result(const struct sitting *sitting, struct canvas *canvas)
{
    const bool failed = sitting->session.view->outcome == CDS_PLAYING;
    const int width = failed ? cds_min(canvas->width, 78) : 54;
    const struct area inside =
        canvas_panel(canvas, canvas_centre(canvas, width, 9), title_for(sitting));
    const int x = inside.left, y = inside.top + 1;
    if (failed)
        draw_fault(&sitting->pilot->player, canvas, x, y, inside.width);
    else
        draw_score(sitting, canvas, x, y);
    const char *onward = sitting->series == SERIES_CAMPAIGN ? "next level" : "new maze";
    if (!result_leads_on(sitting))
        onward = "play again";
    canvas_print(canvas, x, y + 3, BOLD(PLAIN), "Enter  %s", onward);
    canvas_print(canvas, x, y + 4, TINT(PLAIN), "r retry   v replay   e save recording   q quit");
}
