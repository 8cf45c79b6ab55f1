// The shipped levels of one kind, by chapter, with their stars and a picture of each.
#include "progress/stars.h"
#include "tui/heading.h"
#include "tui/level_view.h"
#include "tui/menu.h"
#include "tui/play.h"

#include <string.h>

constexpr int LIST_WIDTH = 34;

enum command { PREVIOUS, NEXT, PREVIOUS_CHAPTER, NEXT_CHAPTER, PLAY, BACK };

static const struct binding bindings[] = {
    {{ENTER, ' '}, PLAY, "Enter", "play", "play"},
    {{UP, 'k', 'w'}, PREVIOUS, "up/down", "another level", "level"},
    {{DOWN, 'j', 's', TAB}, NEXT, nullptr, nullptr, nullptr},
    {{LEFT, 'h', 'a', PAGE_UP}, PREVIOUS_CHAPTER, "left/right", "another chapter", "chapter"},
    {{RIGHT, 'l', 'd', PAGE_DOWN}, NEXT_CHAPTER, nullptr, nullptr, nullptr},
    {{'q', ESCAPE}, BACK, "q", "back", "back"},
    {},
};

struct entry {
    cds_level level;
    int stars;
    int row; // in the list, where each chapter has a blank row and a heading
};

struct chapters {
    struct app *app;
    struct store *store;
    bool turns;
    const struct shipped_level *levels;
    const char *title;
    CDS_LIST(struct entry) entries;
    int selected;
};

static const char *note_of(const struct entry *entry, const char *key)
{
    const char *const note = cds_level_note(&entry->level, key);
    return note ? note : "";
}

static bool opens_chapter(const struct chapters *chapters, int index)
{
    const struct entry *const entry = &chapters->entries.items[index];
    return index == 0 || strcmp(note_of(entry, "chapter"), note_of(entry - 1, "chapter")) != 0;
}

static bool load(struct chapters *chapters, struct problem *problem)
{
    for (int i = 0, row = -1; chapters->levels[i].name; i++) {
        CDS_PUSH(&chapters->entries, (struct entry){});
        if (!allocated(!chapters->entries.failed, problem) ||
            !read_maze_text(&chapters->entries.items[i].level, chapters->levels[i].name,
                            chapters->levels[i].text, problem))
            return false;
        row += opens_chapter(chapters, i) ? 2 : 0;
        chapters->entries.items[i].row = row++;
    }
    return true;
}

// Selects the first level from `first` on that has not been won.
static void review(struct chapters *chapters, int first)
{
    chapters->selected = first;
    for (int i = (int)chapters->entries.count; i-- > 0;) {
        chapters->entries.items[i].stars = level_stars(chapters->store, &chapters->levels[i]);
        if (i >= first && !chapters->entries.items[i].stars)
            chapters->selected = i;
    }
}

static void play(struct chapters *chapters)
{
    struct series series = campaign_series(&chapters->levels[chapters->selected], chapters->store);
    series.turns = chapters->turns;
    if (app_check(chapters->app, series_begin(&series, &chapters->app->problem)))
        run_play(chapters->app, &series);
    review(chapters, (int)(series.level - chapters->levels));
    series_free(&series);
}

static void obey(void *state, int command)
{
    struct chapters *const chapters = state;
    if (command == PLAY)
        play(chapters);
    else if (command == BACK)
        chapters->app->leaving = true;
    else
        do
            chapters->selected =
                cycle(chapters->selected, command == NEXT || command == NEXT_CHAPTER,
                      (int)chapters->entries.count);
        while (command >= PREVIOUS_CHAPTER && !opens_chapter(chapters, chapters->selected));
}

static void draw_list(const struct chapters *chapters, struct area area, struct canvas *canvas)
{
    const struct entry *const entries = chapters->entries.items;
    const int count = (int)chapters->entries.count;
    const int hidden = cds_max(0, cds_min(entries[chapters->selected].row - area.height / 2,
                                          entries[count - 1].row + 1 - area.height));
    canvas->clip = area;
    for (int i = 0; i < count; i++) {
        const int y = area.top + entries[i].row - hidden;
        struct problem name;
        describe(&name, "%2d %s", i + 1, note_of(&entries[i], "name"));
        if (opens_chapter(chapters, i))
            canvas_print(canvas, area.left, y - 1, BOLD(AMBER), "%s",
                         note_of(&entries[i], "chapter"));
        draw_stars(
            canvas,
            draw_choice(canvas, area.left, y, i == chapters->selected, name.text, LIST_WIDTH - 7) +
                1,
            y, entries[i].stars);
    }
    canvas->clip = canvas_whole(canvas);
}

static void draw(void *state, struct canvas *canvas)
{
    const struct chapters *const chapters = state;
    const struct entry *const entry = &chapters->entries.items[chapters->selected];
    const cds_grid *const floor = &entry->level.floor;
    const struct area stage = {1, 2, canvas->width - 2, canvas->height - 5};
    int stars = 0;
    for (size_t i = 0; i < chapters->entries.count; i++)
        stars += chapters->entries.items[i].stars;
    const int after = canvas_print(canvas, 1, 0, BOLD(PLAIN), "%s", chapters->title);
    canvas_print(canvas, after, 0, TINT(FAINT),
                 "  %d of %zu stars: one for a win, two near par, three at par", stars,
                 MOST_STARS * chapters->entries.count);
    draw_list(chapters, (struct area){stage.left, stage.top, LIST_WIDTH, stage.height}, canvas);
    struct viewport viewport = {.area = {stage.left + LIST_WIDTH, stage.top,
                                         cds_max(1, stage.width - LIST_WIDTH), stage.height},
                                .size = {floor->width, floor->height}};
    viewport_fit(&viewport);
    // A picture of a maze that is to be explored would give it away.
    if (strcmp(note_of(entry, "mode"), cds_mode_names[CDS_EXPLORE]) == 0)
        canvas_print_centred(canvas, viewport.area, stage.top + stage.height / 2, TINT(FAINT),
                             "Not yet explored");
    else if (stage.width > LIST_WIDTH)
        draw_level(&entry->level, nullptr, &viewport, canvas);
    canvas_print(canvas, 1, canvas->height - 2, TINT(PLAIN), "%s", note_of(entry, "lesson"));
}

void run_chapters(struct app *app, struct store *store, bool turns,
                  const struct shipped_level *levels, const char *title)
{
    static const struct screen_kind kind = {.bindings = {bindings}, .command = obey, .draw = draw};
    struct chapters chapters = {app, store, turns, levels, title, .selected = 0};
    if (app_check(app, load(&chapters, &app->problem))) {
        review(&chapters, 0);
        run_screen(app, &kind, &chapters);
    }
    for (size_t i = 0; i < chapters.entries.count; i++)
        cds_level_free(&chapters.entries.items[i].level);
    free(chapters.entries.items);
}
