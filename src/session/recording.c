#include "session/recording.h"

#include "io/input.h"
#include "io/json.h"
#include "io/output.h"
#include "io/values.h"
#include "session/game_json.h"
#include "util/random.h"

#include <ctype.h>
#include <string.h>

// A recording is written in the first format unless its hunters were steered.
constexpr int RECORDING_FORMAT = 1;
constexpr int ORDERS_FORMAT = 2;
constexpr int ACTIONS_A_LINE = 64;
constexpr int MAX_LINES = 1 << 24;

void recording_free(struct recording *recording)
{
    cds_level_free(&recording->setup.level);
    free(recording->actions.items);
    free(recording->orders.items);
    free(recording->checkpoints.items);
    *recording = (struct recording){};
}

// Later rules count only when they are set, so the hash must tell which they are.
static int64_t later_place(const cds_game_rule *rule)
{
    const int64_t place = rule - cds_game_rule_list;
    return place < CDS_FIRST_RULES ? 0 : place << 32;
}

uint64_t setup_hash(const struct setup *setup)
{
    const cds_grid *const floor = &setup->level.floor;
    uint64_t hash = cds_hash(cds_hash(setup->seed, setup->rules.mode), floor->width);
    for (const cds_game_rule *rule = cds_game_rule_list; rule->name; rule++)
        if (cds_game_rule_counts(&setup->rules, rule))
            hash = cds_hash(hash, cds_game_rule_get(&setup->rules, rule) + later_place(rule));
    for (int y = 0; y < floor->height; y++)
        for (int x = 0; x < floor->width; x += CDS_WORD_BITS)
            hash = cds_hash(hash, (int64_t)cds_grid_row(floor, y)[cds_tile_word(x)]);
    for (cds_mark mark = 0; mark < CDS_MARK_COUNT; mark++) {
        const cds_points *const points = &setup->level.marks[mark];
        for (size_t i = 0; i < points->count; i++)
            hash = cds_hash(cds_hash(cds_hash(hash, mark), points->items[i].x), points->items[i].y);
    }
    for (size_t i = 0; i < setup->level.pieces.count; i++) {
        const cds_level_piece piece = setup->level.pieces.items[i];
        hash = cds_hash(cds_hash(cds_hash(hash, piece.kind), piece.point.x), piece.point.y);
    }
    return hash;
}

static json_t *pack_actions(const struct text *actions)
{
    json_t *lines = json_array();
    for (size_t next = 0; next < actions->count; next += ACTIONS_A_LINE)
        lines = append(lines, json_sprintf("%.*s", ACTIONS_A_LINE, actions->items + next));
    return lines;
}

static json_t *pack_checkpoints(const struct recording *recording)
{
    json_t *object = json_object();
    for (size_t i = 0; i < recording->checkpoints.count; i++) {
        const struct checkpoint checkpoint = recording->checkpoints.items[i];
        char tick[16];
        snprintf(tick, sizeof tick, "%d", checkpoint.tick);
        object = insert(object, tick, pack_seed(checkpoint.digest));
    }
    return object;
}

bool recording_writer(FILE *stream, const void *content, struct problem *problem)
{
    const struct recording *const recording = content;
    const struct setup *const setup = &recording->setup;
    json_t *root = json_pack(
        "{si ss ss ss so ss so si so so so so}", "format",
        *recording->hunters ? ORDERS_FORMAT : RECORDING_FORMAT, "player", recording->player, "mode",
        cds_mode_names[setup->rules.mode], "difficulty", cds_difficulty_names[setup->difficulty],
        "seed", pack_seed(setup->seed), "outcome", outcome_names[recording->outcome], "score",
        pack_score(recording->score), "ticks", recording->ticks, "maze",
        pack_maze(&setup->level, problem), "rules", pack_rules(&setup->rules), "actions",
        pack_actions(&recording->actions), "checkpoints", pack_checkpoints(recording));
    if (*recording->hunters)
        root = insert(insert_text(root, "hunters", recording->hunters), "orders",
                      pack_actions(&recording->orders));
    const bool written = root && json_dumpf(root, stream, JSON_INDENT(1)) == 0;
    fputc('\n', stream);
    json_decref(root);
    return allocated(written, problem);
}

bool recording_write(const struct recording *recording, const char *path, struct problem *problem)
{
    return write_file(path, recording_writer, recording, problem);
}

void recording_add_action(struct recording *recording, cds_action action)
{
    text_add_bytes(&recording->actions,
                   &CDS_ACTION_LETTERS[action < CDS_FORWARD ? action : CDS_FORWARD], 1);
    if (action >= CDS_FORWARD)
        text_add_number(&recording->actions, action - CDS_FORWARD);
    recording->ticks++;
}

const char *parse_action(const char *text, cds_action *action)
{
    static const char letters[] = CDS_ACTION_LETTERS;
    const char *const letter = *text ? strchr(letters, *text) : nullptr;
    *action = letter ? letter - letters : CDS_NO_ACTION;
    if (*action != CDS_FORWARD)
        return letter ? text + 1 : nullptr;
    char *rest;
    const long long distance = strtoll(text + 1, &rest, 10);
    if (!isdigit((unsigned char)text[1]) || distance > INT_MAX)
        return nullptr;
    *action += distance;
    return rest;
}

bool recording_read_actions(struct recording *recording, const char *text, int ticks,
                            struct problem *problem)
{
    const char *const allowed = cds_traits_of(recording->setup.rules.mode)->actions;
    cds_action action;
    while (text && *text && strchr(allowed, *text) && (text = parse_action(text, &action)))
        recording_add_action(recording, action);
    return allocated(!recording->actions.failed, problem) &&
           is_valid(text && !*text && recording->ticks == ticks, "actions", problem);
}

bool parse_order(char letter, cds_action *order)
{
    *order = CDS_RESIGN + (cds_action)strcspn(ORDER_LETTERS, (const char[]){letter, '\0'});
    return *order <= CDS_WAIT;
}

bool recording_read_orders(struct recording *recording, const char *hunters, const char *text,
                           struct problem *problem)
{
    snprintf(recording->hunters, sizeof recording->hunters, "%s", hunters);
    make_printable(recording->hunters);
    text_add(&recording->orders, text);
    return allocated(!recording->orders.failed, problem) &&
           is_valid(*hunters && !text[strspn(text, ORDER_LETTERS)] &&
                        strlen(text) ==
                            (size_t)recording->ticks * setup_hunter_count(&recording->setup),
                    "orders", problem);
}

static bool unpack_orders(struct recording *recording, const json_t *root, struct problem *problem)
{
    const char *const hunters = json_string_value(json_object_get(root, "hunters"));
    if (!hunters)
        return true;
    char *const text = join_lines(json_object_get(root, "orders"), "orders", "", problem);
    const bool read = text && recording_read_orders(recording, hunters, text, problem);
    free(text);
    return read;
}

static bool unpack_actions(struct recording *recording, const json_t *lines, int ticks,
                           struct problem *problem)
{
    char *const text = join_lines(lines, "actions", "", problem);
    const bool read = text && recording_read_actions(recording, text, ticks, problem);
    free(text);
    return read;
}

static int compare_checkpoints(const void *first, const void *second)
{
    return ((const struct checkpoint *)first)->tick - ((const struct checkpoint *)second)->tick;
}

static bool unpack_checkpoints(struct recording *recording, json_t *object, struct problem *problem)
{
    for (void *item = json_object_iter(object); item; item = json_object_iter_next(object, item)) {
        const char *const digest = json_string_value(json_object_iter_value(item));
        struct checkpoint checkpoint;
        if (!digest || !parse_seed(digest, &checkpoint.digest) ||
            !parse_int(json_object_iter_key(item), 0, recording->ticks, &checkpoint.tick))
            return is_valid(false, "checkpoints", problem);
        CDS_PUSH(&recording->checkpoints, checkpoint);
    }
    if (recording->checkpoints.count)
        qsort(recording->checkpoints.items, recording->checkpoints.count, sizeof(struct checkpoint),
              compare_checkpoints);
    return allocated(!recording->checkpoints.failed, problem) &&
           is_valid(recording->checkpoints.count > 0, "checkpoints", problem);
}

static bool unpack(struct recording *recording, json_t *root, struct problem *problem)
{
    const char *const player = json_string_value(json_object_get(root, "player"));
    const json_t *const score = json_object_get(root, "score");
    struct setup *const setup = &recording->setup;
    int difficulty, outcome, ticks;
    if (!is_valid(player, "player", problem) ||
        !is_valid(json_is_number(score), "score", problem) ||
        !unpack_int(root, "ticks", 0, INT_MAX, &ticks, problem) ||
        !unpack_mode(&setup->rules, root, problem) ||
        !unpack_name(root, "difficulty", cds_difficulty_names, &difficulty, problem) ||
        !unpack_name(root, "outcome", outcome_names, &outcome, problem) ||
        !is_valid(!is_fault((enum game_outcome)outcome), "outcome", problem))
        return false;
    snprintf(recording->player, sizeof recording->player, "%s", player);
    make_printable(recording->player);
    setup->difficulty = (cds_difficulty)difficulty;
    recording->outcome = (enum game_outcome)outcome;
    recording->score = json_number_value(score);
    return unpack_seed(root, "seed", &setup->seed, problem) &&
           unpack_maze(&setup->level, json_object_get(root, "maze"), problem) &&
           unpack_rules(&setup->rules, json_object_get(root, "rules"), problem) &&
           unpack_actions(recording, json_object_get(root, "actions"), ticks, problem) &&
           unpack_orders(recording, root, problem) &&
           unpack_checkpoints(recording, json_object_get(root, "checkpoints"), problem);
}

static bool read_json(struct recording *recording, const struct input *input,
                      struct problem *problem)
{
    json_error_t error;
    json_t *root;
    if (!parse_json(&root, input->bytes + input->next, input->size - input->next, &error, problem))
        return false;
    if (!root)
        return fail(problem, "%s:%d:%d: not a whole recording: %s", input->name, error.line,
                    error.column, error.text);
    const json_int_t format = json_integer_value(json_object_get(root, "format"));
    const bool read = format > ORDERS_FORMAT
                          ? fail_as(NEWER_INPUT, problem,
                                    "recording format %lld; this version reads up to format %d",
                                    (long long)format, ORDERS_FORMAT)
                          : is_valid(format >= RECORDING_FORMAT, "format", problem) &&
                                unpack(recording, root, problem);
    json_decref(root);
    return read || fail_in(problem, "%s%s", input->name,
                           problem->cause == BAD_INPUT ? ": not a whole recording" : "");
}

bool recording_read(struct recording *recording, const char *path, struct problem *problem)
{
    *recording = (struct recording){};
    struct input input;
    const bool read =
        input_read(&input, path, MAX_LINES, problem) && read_json(recording, &input, problem);
    input_free(&input);
    return read;
}
