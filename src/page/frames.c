#include "page/frames.h"

#include "session/game_json.h"
#include "session/session.h"
#include "tui/board.h"
#include "tui/theme.h"

#include <string.h>

constexpr int64_t MOST_TILES = 1 << 18;
constexpr int GROUND = 0; // in place of a figure's number

struct film {
    const struct setup *setup;
    const cds_view *view;
    char *ground;              // a letter for each tile's glyph, at the start
    cds_grid shown[4];         // the grids that the ground follows from, as of the last frame
    CDS_LIST(int64_t) figures; // each one's place and glyph, likewise
    size_t next_figure;
    struct text frames;
    json_t *captions;
    cds_captions caption;
};

static json_t *pack_colour(const struct theme *theme, enum colour colour)
{
    return colour == PLAIN ? json_null()
                           : json_sprintf("#%06x", (unsigned)theme->colours[colour].rgb);
}

json_t *pack_look(void)
{
    const struct theme theme = load_theme(0);
    json_t *colours = json_array(), *sprites = json_array(), *embers = json_array();
    for (enum glyph glyph = 0; glyph < GLYPH_COUNT; glyph++) {
        colours =
            append(colours, pack_colour(&theme, glyph < GLYPH_FIRST_FIGURE ? ground_colour(glyph)
                                                                           : figure_colour(glyph)));
        sprites = append(sprites, json_string(figure_sprite(glyph) ? figure_sprite(glyph) : ""));
    }
    for (enum glyph glyph = GLYPH_HOTTEST_EMBER; glyph >= GLYPH_COOLEST_EMBER; glyph--)
        embers = append(embers, pack_colour(&theme, ground_colour(glyph)));
    return json_pack("{so so so so so si si}", "colours", colours, "sprites", sprites, "embers",
                     embers, "ink", pack_colour(&theme, INK), "white", pack_colour(&theme, WHITE),
                     "rubble", GLYPH_RUBBLE, "ticksASecond", CDS_TICKS_PER_SECOND);
}

// An onlooker sees through fog.
static enum glyph ground_at(const struct film *film, cds_point point)
{
    if (film->view->seen && !cds_grid_at(film->view->seen, point))
        return cds_grid_at(&film->setup->level.floor, point) ? GLYPH_DIM_FLOOR : GLYPH_WALL;
    const enum glyph glyph = board_ground(&(struct board){.view = film->view}, point);
    return glyph == GLYPH_WALL && cds_grid_at(&film->setup->level.floor, point) ? GLYPH_FLOOR
                                                                                : glyph;
}

static int place_of(const struct film *film, cds_tile tile)
{
    const cds_point point = cds_grid_point(film->view->open, tile);
    return point.y * film->view->open->width + point.x;
}

static void add_change(struct film *film, size_t figure, int place, enum glyph glyph)
{
    const int64_t numbers[] = {(int64_t)figure, place, glyph};
    for (size_t i = 0; i < CDS_COUNT(numbers); i++) {
        text_add_number(&film->frames, numbers[i]);
        text_add(&film->frames, " ");
    }
}

static void add_ground_changes(struct film *film, bool is_first)
{
    const cds_view *const view = film->view;
    const cds_grid *const grids[CDS_COUNT(film->shown)] = {view->open, view->filled,
                                                           view->uncracked, view->seen};
    for (size_t word = 0; word < cds_grid_word_count(view->open); word++) {
        uint64_t changed = 0;
        for (size_t i = 0; i < CDS_COUNT(grids); i++)
            if (grids[i]) {
                changed |= grids[i]->words[word] ^ film->shown[i].words[word];
                film->shown[i].words[word] = grids[i]->words[word];
            }
        for (; changed && !is_first; changed &= changed - 1) {
            const cds_tile tile = cds_first_tile((int)word, changed);
            add_change(film, GROUND, place_of(film, tile),
                       ground_at(film, cds_grid_point(view->open, tile)));
        }
    }
}

// Figures come in the same order in every frame, which is also the order to draw them in.
static void add_figure(struct film *film, cds_tile tile, enum glyph glyph)
{
    const int64_t state = (int64_t)place_of(film, tile) * GLYPH_COUNT + glyph;
    if (film->next_figure == film->figures.count)
        CDS_PUSH(&film->figures, -1);
    if (film->figures.failed)
        return;
    int64_t *const shown = &film->figures.items[film->next_figure++];
    if (*shown != state)
        add_change(film, film->next_figure, place_of(film, tile), glyph);
    *shown = state;
}

static void add_frame(struct film *film)
{
    const cds_view *const view = film->view;
    const cds_hunter *const hunters = view->hunters;
    add_ground_changes(film, view->tick == 0);
    film->next_figure = 0;
    for (int i = 0; i < view->hunter_count; i++)
        add_figure(film, hunters[i].lair, GLYPH_LAIR);
    CDS_EACH_TILE (tile, view->exits)
        add_figure(film, tile, cds_exit_is_open(view) ? GLYPH_EXIT : GLYPH_SHUT_EXIT);
    for (int i = 0; i < view->gem_count; i++)
        add_figure(film, view->gems[i].tile,
                   cds_grid_get(view->gem_tiles, view->gems[i].tile) ? GLYPH_GEM : GLYPH_VOID);
    for (int i = 0; i < view->hunter_count; i++)
        add_figure(film, hunters[i].tile,
                   hunters[i].buried ? GLYPH_BURIED : glyph_of_hunter(hunters[i].kind));
    add_figure(film, view->player, view->events & CDS_EVENT_CAUGHT ? GLYPH_CAUGHT : GLYPH_PLAYER);
    text_add(&film->frames, ";");

    cds_captions caption;
    cds_traits_of(view->rules.mode)->caption(view, &caption);
    if (strcmp(caption.heading, film->caption.heading) != 0)
        film->captions = append(film->captions, json_pack("[is]", view->tick, caption.heading));
    film->caption = caption;
}

static size_t size_of(const struct film *film)
{
    return film->frames.count + strlen(film->ground) +
           json_array_size(film->captions) * (strlen(film->caption.heading) + 10);
}

static bool begin_film(struct film *film, struct problem *problem)
{
    const cds_grid *const floor = &film->setup->level.floor;
    film->ground = calloc((size_t)floor->width * (size_t)floor->height + 1, 1);
    bool has_memory = film->ground;
    for (size_t i = 0; i < CDS_COUNT(film->shown); i++)
        has_memory &= cds_grid_init_like(&film->shown[i], floor) == CDS_OK;
    for (int place = 0; has_memory && place < floor->width * floor->height; place++)
        film->ground[place] =
            (char)('A' + ground_at(film, (cds_point){place % floor->width, place / floor->width}));
    return allocated(has_memory, problem);
}

json_t *pack_frames(const struct recording *recording, size_t most_bytes, size_t *size,
                    struct problem *problem)
{
    const cds_grid *const floor = &recording->setup.level.floor;
    *size = 0;
    if ((int64_t)floor->width * floor->height > MOST_TILES)
        return json_null();
    struct playback playback = {.recording = recording};
    struct film film = {&recording->setup, .captions = json_array()};
    bool going = playback_seek(&playback, 0, problem);
    film.view = playback.view;
    going = going && begin_film(&film, problem);
    for (int tick = 0; going && tick <= recording->ticks && *size <= most_bytes; tick++) {
        going = playback_seek(&playback, tick, problem);
        add_frame(&film);
        *size = size_of(&film);
    }
    json_t *packed = nullptr;
    if (going && allocated(!film.frames.failed && !film.figures.failed, problem))
        packed =
            *size > most_bytes
                ? json_null()
                : json_pack("{si si sb ss ss sO}", "width", floor->width, "height", floor->height,
                            "hasThinWalls", cds_is_lattice(floor), "ground", film.ground, "frames",
                            text_string(&film.frames), "captions", film.captions);
    if (going)
        allocated(packed, problem);
    for (size_t i = 0; i < CDS_COUNT(film.shown); i++)
        cds_grid_free(&film.shown[i]);
    free(film.ground);
    free(film.figures.items);
    free(film.frames.items);
    json_decref(film.captions);
    playback_free(&playback);
    return packed;
}
