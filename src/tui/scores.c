// The list of best runs, any of which can be replayed.
#include "tui/menu.h"
#include "tui/replay.h"

#include <string.h>

enum command { PREVIOUS, NEXT, REPLAY, QUIT };

static const struct binding bindings[] = {
    {{UP, 'k', 'w'}, PREVIOUS, "up/down", "select", "select"},
    {{DOWN, 'j', 's'}, NEXT, nullptr, nullptr, nullptr},
    {{ENTER, ' ', 'v'}, REPLAY, "Enter", "replay", "replay"},
    {{'q', ESCAPE}, QUIT, "q", "back", "back"},
    {},
};

struct scores {
    struct app *app;
    struct store *store;
    score_list list;
    int selected;
};

static void obey(void *state, int command)
{
    struct scores *const scores = state;
    if (command == QUIT || scores->list.count == 0) {
        scores->app->leaving = true;
    } else if (command == REPLAY) {
        struct recording best;
        if (store_load(scores->store, scores->list.items[scores->selected].key, &best))
            run_replay(scores->app, &best);
        recording_free(&best);
    } else {
        scores->selected = cds_clamp(scores->selected + (command == NEXT ? 1 : -1), 0,
                                     (int)scores->list.count - 1);
    }
}

static void draw_score(const struct score *score, bool selected, struct canvas *canvas, int y)
{
    constexpr int NAME_WIDTH = 36;
    const struct style style = {.bold = selected};
    const int seconds = score->ticks / CDS_TICKS_PER_SECOND;
    canvas_print(canvas, 1, y, style, "%c %s", selected ? '>' : ' ', score->name);
    canvas_clear(canvas, (struct area){NAME_WIDTH, y, canvas->width, 1});
    canvas_print(canvas, NAME_WIDTH, y, style, " %-7s %-7s %7.0f %4d:%02d  %s%s",
                 cds_mode_names[score->mode], cds_difficulty_names[score->difficulty], score->score,
                 seconds / 60, seconds % 60, outcome_names[score->outcome],
                 strstr(score->key, TURNS_SUFFIX) ? ", turns" : "");
}

static void draw(void *state, struct canvas *canvas)
{
    const struct scores *const scores = state;
    const int rows = canvas->height - 4, first = scores->selected / rows * rows;
    canvas_print(canvas, 1, 0, BOLD(PLAIN), "Best runs");
    if (scores->list.count == 0)
        canvas_print(canvas, 3, 2, TINT(PLAIN), "None yet. Finish a game and it will be here.");
    for (int i = first; i < first + rows && i < (int)scores->list.count; i++)
        draw_score(&scores->list.items[i], i == scores->selected, canvas, 2 + i - first);
    canvas_print(canvas, 1, canvas->height - 2, BOLD(AMBER), "%s", scores->store->report.text);
}

void run_scores(struct app *app, struct store *store)
{
    static const struct screen_kind kind = {.bindings = {bindings}, .command = obey, .draw = draw};
    struct scores scores = {app, store, store_scores(store), 0};
    run_screen(app, &kind, &scores);
    free(scores.list.items);
}
