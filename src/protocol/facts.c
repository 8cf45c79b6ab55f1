#include "protocol/facts.h"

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

static const char *ground_at(const struct facts *facts, const cds_view *view, cds_tile tile)
{
    if (view->seen && !cds_grid_get(&facts->seen, tile))
        return "?";
    if (!cds_grid_get(&facts->open, tile))
        return "#";
    return cds_grid_get(&facts->cracked, tile) ? "~" : ".";
}

// Returns the bits that differ.
static uint64_t learn(cds_grid *known, size_t word, uint64_t bits)
{
    const uint64_t changed = known->words[word] ^ bits;
    known->words[word] = bits;
    return changed;
}

static uint64_t learn_ground(struct facts *facts, const cds_view *view, size_t word)
{
    const uint64_t open = view->open->words[word];
    const uint64_t cracked = view->uncracked ? open & ~view->uncracked->words[word] : 0;
    return learn(&facts->open, word, open) | learn(&facts->cracked, word, cracked) |
           (view->seen ? learn(&facts->seen, word, view->seen->words[word]) : 0);
}

static void say_rows(struct facts *facts, const cds_view *view, struct text *out)
{
    for (size_t word = 0; word < cds_grid_word_count(view->open); word++)
        learn_ground(facts, view, word);
    for (int y = 0; y < view->open->height; y++) {
        say_number(out, "row", y);
        text_add(out, " ");
        const cds_tile first = cds_grid_tile(view->open, (cds_point){0, y});
        for (int x = 0; x < view->open->width; x++)
            text_add_bytes(out, ground_at(facts, view, first + x), 1);
    }
}

// Tells of every tile in the same word of the grid.
static void say_changes_near(struct facts *facts, const cds_view *view, cds_tile near,
                             struct text *out)
{
    const int word = cds_tile_word(near);
    for (uint64_t bits = learn_ground(facts, view, (size_t)word); bits; bits &= bits - 1) {
        const cds_tile tile = cds_first_tile(word, bits);
        say_place(out, "tile", view, tile);
        add_word(out, ground_at(facts, view, tile));
    }
    uint64_t gone = learn(&facts->gems, (size_t)word, view->gem_tiles->words[word]);
    for (; gone; gone &= gone - 1)
        say_place(out, "gone", view, cds_first_tile(word, gone));
}

struct visit {
    struct facts *facts;
    const cds_view *view;
    struct text *out;
};

static void visit_tile(void *context, cds_tile tile)
{
    const struct visit *const visit = context;
    say_changes_near(visit->facts, visit->view, tile, visit->out);
    if (cds_grid_get(&visit->facts->cracked, tile))
        CDS_PUSH(&visit->facts->cracks, tile);
}

// Looks only where a tick can change something, so a move costs the same on any size of maze.
static void say_changed_tiles(struct facts *facts, const cds_game *game, struct text *out)
{
    struct visit visit = {facts, cds_game_view(game), out};
    while (facts->cracks.count)
        say_changes_near(facts, visit.view, CDS_POP(&facts->cracks), out);
    cds_game_visit_changes(game, visit_tile, &visit);
    out->failed |= facts->cracks.failed;
}

static void say_hunters(struct facts *facts, const cds_view *view, struct text *out)
{
    for (int i = 0; i < view->hunter_count; i++) {
        const cds_hunter hunter = view->hunters[i];
        cds_hunter *const known = &facts->hunters[i];
        if (hunter.tile == known->tile && hunter.buried == known->buried)
            continue;
        *known = hunter;
        say_number(out, hunter.buried ? "buried" : "hunter", i);
        add_place(out, view, hunter.tile);
    }
    const bool hunting = view->hunter_count && cds_hunters_hunt(view);
    if (hunting != facts->hunting)
        say_number(out, "hunting", hunting);
    facts->hunting = hunting;
}

static void say_state(struct facts *facts, const cds_view *view, struct text *out)
{
    say_hunters(facts, view, out);
    if (view->player != facts->player)
        say_place(out, facts->is_for_hunters ? "runner" : "you", view, view->player);
    if (view->score != facts->score)
        say_number(out, "score", view->score);
    if (view->lives != facts->lives)
        say_number(out, "lives", view->lives);
    if (view->cuts != facts->cuts)
        say_number(out, "cuts", view->cuts);
    if (view->hunter_count && cds_hunter_speed(view) != facts->speed)
        say_number(out, "speed", cds_hunter_speed(view));
    facts->speed = cds_hunter_speed(view);
    facts->player = view->player;
    facts->score = view->score;
    facts->lives = view->lives;
    facts->cuts = view->cuts;
}

static void say_items(const cds_view *view, struct text *out)
{
    static const char *const kinds[CDS_HUNTER_KINDS] = {"pursuer", "ambusher", "patroller"};
    CDS_EACH_TILE (tile, view->exits)
        say_place(out, "exit", view, tile);
    for (int i = 0; i < view->gem_count; i++) {
        say_place(out, "gem", view, view->gems[i].tile);
        add_number(out, view->gems[i].value);
    }
    for (int i = 0; i < view->hunter_count; i++) {
        say_number(out, "lair", i);
        add_place(out, view, view->hunters[i].lair);
        add_word(out, kinds[view->hunters[i].kind]);
    }
}

static bool know_nothing(struct facts *facts, const cds_view *view)
{
    facts_free(facts);
    facts->score = facts->lives = facts->cuts = -1;
    facts->hunters = calloc((size_t)view->hunter_count + 1, sizeof *facts->hunters);
    return facts->hunters && !cds_grid_init_like(&facts->open, view->open) &&
           !cds_grid_init_like(&facts->cracked, view->open) &&
           !cds_grid_init_like(&facts->seen, view->open) &&
           !cds_grid_clone(&facts->gems, view->gem_tiles);
}

bool facts_start(struct facts *facts, const cds_view *view, bool is_for_hunters, struct text *out,
                 struct problem *problem)
{
    if (!allocated(know_nothing(facts, view), problem))
        return false;
    begin_line(out, "culdesac " PROTOCOL_VERSION "\ngame");
    add_word(out,
             cds_mode_names[cds_traits_of(view->rules.mode)->has_two_sides ? CDS_CHASE
                                                                           : view->rules.mode]);
    add_number(out, view->open->width);
    add_number(out, view->open->height);
    facts->is_for_hunters = is_for_hunters;
    if (is_for_hunters)
        begin_line(out, "side hunters");
    for (const cds_game_rule *rule = cds_game_rule_list; rule->name; rule++) {
        begin_line(out, "rule");
        add_word(out, rule->name);
        add_number(out, cds_game_rule_get(&view->rules, rule));
    }
    say_rows(facts, view, out);
    say_items(view, out);
    say_state(facts, view, out);
    begin_line(out, "start\n");
    return true;
}

void facts_tick(struct facts *facts, const cds_game *game, struct text *out)
{
    say_changed_tiles(facts, game, out);
    say_state(facts, cds_game_view(game), out);
    say_number(out, "tick", cds_game_view(game)->tick);
    text_add(out, "\n");
}

void facts_end(const cds_game *game, struct text *out)
{
    begin_line(out, "end");
    add_word(out, outcome_names[cds_game_view(game)->outcome]);
    add_number(out, cds_game_view(game)->score);
    text_add(out, "\n");
}

void facts_free(struct facts *facts)
{
    cds_grid_free(&facts->open);
    cds_grid_free(&facts->cracked);
    cds_grid_free(&facts->seen);
    cds_grid_free(&facts->gems);
    free(facts->cracks.items);
    free(facts->hunters);
    *facts = (struct facts){};
}
