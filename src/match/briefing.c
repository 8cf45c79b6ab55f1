#include "match/briefing.h"

#include "match/recording.h"

#include <ctype.h>
#include <string.h>

static const char blanks[] = " \t";

static void add_word(struct text *out, const char *word)
{
    text_add(out, " ");
    text_add(out, word);
}

static void add_number(struct text *out, int64_t number)
{
    text_add(out, " ");
    text_add_number(out, number);
}

static void add_place(struct text *out, const cds_view *view, cds_tile tile)
{
    const cds_point point = cds_grid_point(view->open, tile);
    add_number(out, point.x);
    add_number(out, point.y);
}

// Ends the line before, so that words and numbers can be added to a line until the next begins.
static void begin_line(struct text *out, const char *word)
{
    if (out->count && out->items[out->count - 1] != '\n')
        text_add(out, "\n");
    text_add(out, word);
}

static void say_number(struct text *out, const char *word, int64_t number)
{
    begin_line(out, word);
    add_number(out, number);
}

static void say_place(struct text *out, const char *word, const cds_view *view, cds_tile tile)
{
    begin_line(out, word);
    add_place(out, view, tile);
}

static const char *ground_at(const struct briefing *briefing, const cds_view *view, cds_tile tile)
{
    if (view->seen && !cds_grid_get(&briefing->seen, tile))
        return "?";
    if (!cds_grid_get(&briefing->open, tile))
        return "#";
    return cds_grid_get(&briefing->cracked, tile) ? "~" : ".";
}

// Returns the bits that differ.
static uint64_t learn(cds_grid *known, size_t word, uint64_t bits)
{
    const uint64_t changed = known->words[word] ^ bits;
    known->words[word] = bits;
    return changed;
}

static uint64_t learn_ground(struct briefing *briefing, const cds_view *view, size_t word)
{
    const uint64_t open = view->open->words[word];
    const uint64_t cracked = view->uncracked ? open & ~view->uncracked->words[word] : 0;
    return learn(&briefing->open, word, open) | learn(&briefing->cracked, word, cracked) |
           (view->seen ? learn(&briefing->seen, word, view->seen->words[word]) : 0);
}

static void say_rows(struct briefing *briefing, const cds_view *view, struct text *out)
{
    for (size_t word = 0; word < cds_grid_word_count(view->open); word++)
        learn_ground(briefing, view, word);
    for (int y = 0; y < view->open->height; y++) {
        say_number(out, "row", y);
        text_add(out, " ");
        const cds_tile first = cds_grid_tile(view->open, (cds_point){0, y});
        for (int x = 0; x < view->open->width; x++)
            text_add_bytes(out, ground_at(briefing, view, first + x), 1);
    }
}

// Tells of every tile in the same word of the grid.
static void say_changes_near(struct briefing *briefing, const cds_view *view, cds_tile near,
                             struct text *out)
{
    const int word = cds_tile_word(near);
    for (uint64_t bits = learn_ground(briefing, view, (size_t)word); bits; bits &= bits - 1) {
        const cds_tile tile = cds_first_tile(word, bits);
        say_place(out, "tile", view, tile);
        add_word(out, ground_at(briefing, view, tile));
    }
    uint64_t gone = learn(&briefing->gems, (size_t)word, view->gem_tiles.words[word]);
    for (; gone; gone &= gone - 1)
        say_place(out, "gone", view, cds_first_tile(word, gone));
}

static void say_changes_in_light(struct briefing *briefing, const cds_view *view, struct text *out)
{
    const cds_grid *const seen = view->seen;
    const cds_point lamp = cds_grid_point(seen, view->player);
    const int range = view->rules.fog, left = cds_max(0, lamp.x - range);
    const int right = cds_min(seen->width - 1, lamp.x + range);
    for (int y = cds_max(0, lamp.y - range); y <= cds_min(seen->height - 1, lamp.y + range); y++)
        for (int x = left - left % CDS_WORD_BITS; x <= right; x += CDS_WORD_BITS)
            say_changes_near(briefing, view, cds_grid_tile(seen, (cds_point){x, y}), out);
}

// Looks only where a tick can change something, so a move costs the same on any size of maze.
static void say_changed_tiles(struct briefing *briefing, const cds_game *game, struct text *out)
{
    const cds_view *const view = &game->view;
    const cds_collapse *const collapse = &game->collapse;
    while (briefing->cracks.count)
        say_changes_near(briefing, view, CDS_POP(&briefing->cracks), out);
    for (size_t i = 0; i < collapse->cracks.count; i++) {
        say_changes_near(briefing, view, collapse->cracks.items[i].tile, out);
        CDS_PUSH(&briefing->cracks, collapse->cracks.items[i].tile);
    }
    out->failed |= briefing->cracks.failed;
    for (size_t i = 0; i < collapse->fallen.count; i++)
        say_changes_near(briefing, view, collapse->fallen.items[i], out);
    say_changes_near(briefing, view, view->player, out);
    say_changes_near(briefing, view, cds_tile_behind(view), out);
    if (view->seen)
        say_changes_in_light(briefing, view, out);
}

static void say_hunters(struct briefing *briefing, const cds_view *view, struct text *out)
{
    for (size_t i = 0; i < view->hunters.count; i++) {
        const cds_hunter hunter = view->hunters.items[i];
        cds_hunter *const known = &briefing->hunters[i];
        if (hunter.tile == known->tile && hunter.buried == known->buried)
            continue;
        *known = hunter;
        say_number(out, hunter.buried ? "buried" : "hunter", (int64_t)i);
        add_place(out, view, hunter.tile);
    }
    const bool hunting = view->hunters.count && cds_hunters_hunt(view);
    if (hunting != briefing->hunting)
        say_number(out, "hunting", hunting);
    briefing->hunting = hunting;
}

static void say_state(struct briefing *briefing, const cds_view *view, struct text *out)
{
    say_hunters(briefing, view, out);
    if (view->player != briefing->player)
        say_place(out, "you", view, view->player);
    if (view->score != briefing->score)
        say_number(out, "score", view->score);
    if (view->lives != briefing->lives)
        say_number(out, "lives", view->lives);
    if (view->cuts != briefing->cuts)
        say_number(out, "cuts", view->cuts);
    briefing->player = view->player;
    briefing->score = view->score;
    briefing->lives = view->lives;
    briefing->cuts = view->cuts;
}

static void say_furniture(const cds_view *view, struct text *out)
{
    static const char *const kinds[CDS_HUNTER_KINDS] = {"pursuer", "ambusher", "patroller"};
    CDS_EACH_TILE (tile, &view->exits)
        say_place(out, "exit", view, tile);
    for (size_t i = 0; i < view->gems.count; i++) {
        say_place(out, "gem", view, view->gems.items[i].tile);
        add_number(out, view->gems.items[i].value);
    }
    for (size_t i = 0; i < view->hunters.count; i++) {
        say_number(out, "lair", (int64_t)i);
        add_place(out, view, view->hunters.items[i].lair);
        add_word(out, kinds[view->hunters.items[i].kind]);
    }
}

static bool know_nothing(struct briefing *briefing, const cds_view *view)
{
    briefing_free(briefing);
    briefing->score = briefing->lives = briefing->cuts = -1;
    briefing->hunters = calloc(view->hunters.count + 1, sizeof *briefing->hunters);
    return briefing->hunters && !cds_grid_init_like(&briefing->open, view->open) &&
           !cds_grid_init_like(&briefing->cracked, view->open) &&
           !cds_grid_init_like(&briefing->seen, view->open) &&
           !cds_grid_clone(&briefing->gems, &view->gem_tiles);
}

bool brief_start(struct briefing *briefing, const cds_view *view, struct text *out,
                 struct problem *problem)
{
    if (!allocated(know_nothing(briefing, view), problem))
        return false;
    begin_line(out, "culdesac " PROTOCOL_VERSION "\ngame");
    add_word(out, cds_mode_names[view->rules.mode]);
    add_number(out, view->open->width);
    add_number(out, view->open->height);
    for (const cds_setting *setting = cds_settings; setting->name; setting++) {
        begin_line(out, "rule");
        add_word(out, setting->name);
        add_number(out, cds_setting_get(&view->rules, setting));
    }
    say_rows(briefing, view, out);
    say_furniture(view, out);
    say_state(briefing, view, out);
    begin_line(out, "start\n");
    return true;
}

void brief_tick(struct briefing *briefing, const cds_game *game, struct text *out)
{
    say_changed_tiles(briefing, game, out);
    say_state(briefing, &game->view, out);
    say_number(out, "tick", game->view.tick);
    text_add(out, "\n");
}

void brief_end(const cds_game *game, struct text *out)
{
    begin_line(out, "end");
    add_word(out, outcome_names[game->outcome]);
    add_number(out, game->view.score);
    text_add(out, "\n");
}

void briefing_free(struct briefing *briefing)
{
    cds_grid_free(&briefing->open);
    cds_grid_free(&briefing->cracked);
    cds_grid_free(&briefing->seen);
    cds_grid_free(&briefing->gems);
    free(briefing->cracks.items);
    free(briefing->hunters);
    *briefing = (struct briefing){};
}

static bool is_all_blank(const char *text)
{
    return !text[strspn(text, blanks)];
}

bool reply_is(const char *reply, const char *words)
{
    reply += strspn(reply, blanks);
    return strncmp(reply, words, strlen(words)) == 0 && is_all_blank(reply + strlen(words));
}

bool parse_move(const char *reply, int tick, cds_action *action)
{
    char *rest;
    if (strtol(reply, &rest, 10) != tick || rest == reply)
        return false;
    rest += strspn(rest, blanks);
    const char *const letter =
        *rest ? strchr(action_letters, toupper((unsigned char)*rest)) : nullptr;
    if (letter)
        *action = (cds_action)(letter - action_letters);
    return letter && is_all_blank(rest + 1);
}
