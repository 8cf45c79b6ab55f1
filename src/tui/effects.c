#include "tui/effects.h"

#include "tui/terminal.h"
#include "util/random.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

constexpr int FRAME_MS = 50;
constexpr int EMBER_STAGE_MS = 220;
constexpr int EMBER_MS = EMBER_STAGES * EMBER_STAGE_MS;
constexpr int SPREAD_MS = 25; // from a tile to the next, in a cave-in
constexpr int LONGEST_SPREAD_MS = 600;
constexpr int BURST_MS = 800;

// No window shows more.
constexpr size_t MOST_EMBERS = 4096;
constexpr int FARTHEST_EMBER = 400;

void effects_free(struct effects *effects)
{
    cds_grid_free(&effects->glowed);
    free(effects->embers.items);
    *effects = (struct effects){};
}

void effects_reset(struct effects *effects, const cds_view *view)
{
    effects_free(effects);
    if (cds_grid_clone(&effects->glowed, view->filled))
        cds_grid_free(&effects->glowed);
    effects->exit_was_open = cds_exit_is_open(view);
    effects->parts = view->parts;
}

static void last_until(struct effects *effects, int64_t time)
{
    effects->until = time > effects->until ? time : effects->until;
}

static void add_ember(struct effects *effects, cds_tile tile, int64_t began)
{
    if (effects->embers.count < MOST_EMBERS)
        CDS_PUSH(&effects->embers, (struct ember){tile, began});
    last_until(effects, began + EMBER_MS);
}

// A cave-in is sudden, but is shown running out from its cut.
static void spread_embers(struct effects *effects, const cds_view *view)
{
    size_t next = effects->embers.count;
    for (add_ember(effects, view->cut, effects->now); next < effects->embers.count; next++) {
        const struct ember from = effects->embers.items[next];
        CDS_EACH_SIDE (side) {
            const cds_tile tile = cds_grid_step(view->filled, from.tile, side);
            if (!cds_grid_get(view->filled, tile) || cds_grid_get(&effects->glowed, tile))
                continue;
            cds_grid_set(&effects->glowed, tile);
            add_ember(effects, tile,
                      from.began + (from.began < effects->now + LONGEST_SPREAD_MS ? SPREAD_MS : 0));
        }
    }
}

struct visit {
    struct effects *effects;
    const cds_view *view;
};

static void add_embers_near(void *context, cds_tile near)
{
    const struct visit *const visit = context;
    const cds_grid *const filled = visit->view->filled;
    const int word = cds_tile_word(near);
    uint64_t *const glowed = &visit->effects->glowed.words[word];
    if (cds_manhattan(cds_grid_point(filled, near), cds_grid_point(filled, visit->view->player)) <=
        FARTHEST_EMBER)
        for (uint64_t bits = filled->words[word] & ~*glowed; bits; bits &= bits - 1)
            add_ember(visit->effects, cds_first_tile(word, bits), visit->effects->now);
    *glowed = filled->words[word];
}

// Returns the place for its words.
static char *add_burst(struct effects *effects, cds_point centre, enum colour colour, int sparks,
                       int reach)
{
    struct burst *const burst =
        &effects->bursts[effects->burst_count++ % CDS_COUNT(effects->bursts)];
    *burst = (struct burst){centre, colour, sparks, reach, effects->now, ""};
    last_until(effects, effects->now + BURST_MS);
    return burst->words;
}

static void note_burial(struct effects *effects, const cds_view *view)
{
    const int64_t points = view->parts.burials - effects->parts.burials;
    char *const words = add_burst(effects, cds_grid_point(view->open, view->burial), COLOUR_EMBER_1,
                                  8 * view->chain, cds_min(1 + 2 * view->chain, 8));
    if (view->chain > 1)
        snprintf(words, BURST_WORDS, points ? "CHAIN x%d +%" PRId64 : "CHAIN x%d", view->chain,
                 points);
    else
        snprintf(words, BURST_WORDS, points ? "+%" PRId64 : "buried", points);
}

void effects_note_tick(struct effects *effects, const cds_game *game)
{
    const cds_view *const view = cds_game_view(game);
    const cds_point player = cds_grid_point(view->open, view->player);
    if (effects->glowed.words && view->events & CDS_EVENT_CUT)
        spread_embers(effects, view);
    if (effects->glowed.words)
        cds_game_visit_changes(game, add_embers_near, &(struct visit){effects, view});
    if (view->events & CDS_EVENT_BURIAL)
        note_burial(effects, view);
    if (cds_exit_is_open(view) && !effects->exit_was_open)
        snprintf(add_burst(effects,
                           cds_grid_point(view->open, cds_grid_next(view->exits, CDS_NO_TILE)),
                           COLOUR_EXIT, 20, -8),
                 BURST_WORDS, "OPEN");
    if (view->events & CDS_EVENT_CAUGHT)
        add_burst(effects, player, COLOUR_PURSUER, 14, 4);
    if (view->outcome == CDS_WON)
        add_burst(effects, player, COLOUR_GEM, 36, 10);
    effects->exit_was_open = cds_exit_is_open(view);
    effects->parts = view->parts;
}

int effects_advance(struct effects *effects, int elapsed, bool are_shown)
{
    effects->now = are_shown ? effects->now + elapsed : effects->until;
    size_t kept = 0;
    for (size_t i = 0; i < effects->embers.count; i++)
        if (effects->now < effects->embers.items[i].began + EMBER_MS)
            effects->embers.items[kept++] = effects->embers.items[i];
    effects->embers.count = kept;
    return effects->now < effects->until ? FRAME_MS : FOREVER;
}

void draw_embers(const struct effects *effects, const struct viewport *viewport,
                 struct canvas *canvas)
{
    for (size_t i = 0; canvas->motion && viewport->zoom == ZOOM_CLOSE && i < effects->embers.count;
         i++) {
        const struct ember ember = effects->embers.items[i];
        const int age = (int)(effects->now - ember.began);
        viewport_mark(viewport, canvas, cds_grid_point(&effects->glowed, ember.tile),
                      age < 0 ? GLYPH_DOOMED
                              : (enum glyph)(GLYPH_HOTTEST_EMBER - age / EMBER_STAGE_MS));
    }
}

static void draw_burst(const struct burst *burst, double age, const struct viewport *viewport,
                       struct canvas *canvas)
{
    const struct area cells = viewport_cells_of(viewport, burst->centre);
    const int x = cells.left + cells.width / 2, y = cells.top + cells.height / 2;
    const double spread = burst->reach < 0 ? 1 - age : sqrt(age);
    const double rows = abs(burst->reach) * spread * sqrt(cds_max(1, viewport->scale));
    for (int i = 0; cells.width && i < burst->sparks; i++) {
        const double chance = (double)(cds_hash((uint64_t)burst->began, i) % 1000) / 1000;
        const double angle = 2 * M_PI * (i + chance) / burst->sparks,
                     far = rows * (0.6 + 0.4 * chance);
        const cds_point spark = {x + (int)lround(2 * far * cos(angle)),
                                 y + (int)lround(far * sin(angle))};
        if (far < (cells.height + 1) / 2.0)
            continue;
        if (viewport->scale > 2 && age < 0.6 && canvas->colour)
            canvas_print(canvas, spark.x, spark.y, (struct style){.back = burst->colour}, "  ");
        else
            canvas_overlay(canvas, spark.x, spark.y, "**+."[(int)(4 * age)], BOLD(burst->colour));
    }
    const int length = (int)strlen(burst->words) + 2;
    const struct area area = viewport->area;
    if (cells.width && *burst->words)
        canvas_print(canvas, cds_clamp(x - length / 2, area.left, area.left + area.width - length),
                     cds_max(area.top, cells.top - 1 - (int)(2 * age)), BOLD(FLAME), " %s ",
                     burst->words);
}

void draw_bursts(const struct effects *effects, const struct viewport *viewport,
                 struct canvas *canvas)
{
    canvas->clip = viewport->area;
    for (size_t i = 0; canvas->motion && i < effects->burst_count && i < CDS_COUNT(effects->bursts);
         i++)
        if (effects->now < effects->bursts[i].began + BURST_MS)
            draw_burst(&effects->bursts[i],
                       (double)(effects->now - effects->bursts[i].began) / BURST_MS, viewport,
                       canvas);
    canvas->clip = canvas_whole(canvas);
}
