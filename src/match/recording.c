#include "match/recording.h"

#include "formats/input.h"
#include "formats/maze_file.h"
#include "formats/values.h"

#include <inttypes.h>
#include <jansson.h>
#include <string.h>
#include <unistd.h>

enum { RECORDING_FORMAT = 1, ACTIONS_A_LINE = 64, MAX_LINES = 1 << 24 };

const char *const outcome_names[] = {"unfinished", "won", "lost", "out_of_ticks", NULL};

static const char action_letters[CDS_ACTION_COUNT + 1] = "NESW.CH";

void recording_free(struct recording *recording)
{
    cds_level_free(&recording->course.level);
    free(recording->actions.items);
    free(recording->checkpoints.items);
    *recording = (struct recording){0};
}

uint64_t course_hash(const struct course *course)
{
    const cds_grid *const floor = &course->level.floor;
    uint64_t hash = cds_hash(cds_hash(course->seed, course->rules.mode), floor->width);
    for (const cds_setting *setting = cds_settings; setting->name; setting++)
        hash = cds_hash(hash, cds_setting_get(&course->rules, setting));
    for (int y = 0; y < floor->height; y++)
        for (int x = 0; x < floor->width; x += CDS_WORD_BITS)
            hash = cds_hash(hash, (int64_t)cds_grid_row(floor, y)[cds_tile_word(x)]);
    for (cds_mark mark = 0; mark < CDS_MARK_COUNT; mark++) {
        const cds_points *const points = &course->level.marks[mark];
        for (size_t i = 0; i < points->count; i++)
            hash = cds_hash(cds_hash(cds_hash(hash, mark), points->items[i].x), points->items[i].y);
    }
    return hash;
}

// These two give up the whole container if they cannot add to it, so that one check finds out.
static json_t *append(json_t *array, json_t *item)
{
    if (json_array_append_new(array, item) == 0)
        return array;
    json_decref(array);
    return NULL;
}

static json_t *insert(json_t *object, const char *key, json_t *item)
{
    if (json_object_set_new(object, key, item) == 0)
        return object;
    json_decref(object);
    return NULL;
}

static json_t *pack_maze(const cds_level *level, struct problem *problem)
{
    char *const text = level_text(level, problem);
    json_t *lines = text ? json_array() : NULL;
    for (const char *line = text, *end; lines && (end = strchr(line, '\n')); line = end + 1)
        lines = append(lines, json_stringn(line, (size_t)(end - line)));
    free(text);
    return lines;
}

static json_t *pack_rules(const cds_game_rules *rules)
{
    json_t *object = json_object();
    for (const cds_setting *setting = cds_settings; setting->name; setting++)
        object = insert(object, setting->name, json_integer(cds_setting_get(rules, setting)));
    return object;
}

static json_t *pack_actions(const struct recording *recording)
{
    json_t *lines = json_array();
    for (size_t next = 0; next < recording->actions.count;) {
        char line[ACTIONS_A_LINE];
        size_t length = 0;
        while (length < sizeof line && next < recording->actions.count)
            line[length++] = action_letters[recording->actions.items[next++]];
        lines = append(lines, json_stringn(line, length));
    }
    return lines;
}

static json_t *pack_checkpoints(const struct recording *recording)
{
    json_t *object = json_object();
    for (size_t i = 0; i < recording->checkpoints.count; i++) {
        const struct checkpoint checkpoint = recording->checkpoints.items[i];
        char tick[16];
        snprintf(tick, sizeof tick, "%d", checkpoint.tick);
        object = insert(object, tick, json_sprintf("%" PRIu64, checkpoint.digest));
    }
    return object;
}

static bool write_json(FILE *stream, const void *content, struct problem *problem)
{
    const struct recording *const recording = content;
    const struct course *const course = &recording->course;
    json_t *const root = json_pack(
        "{si ss ss ss so ss sI sI so so so so}", "format", RECORDING_FORMAT, "player",
        recording->player, "mode", cds_mode_names[course->rules.mode], "difficulty",
        cds_difficulty_names[course->difficulty], "seed", json_sprintf("%" PRIu64, course->seed),
        "outcome", outcome_names[recording->outcome], "score", (json_int_t)recording->score,
        "ticks", (json_int_t)recording->actions.count, "maze", pack_maze(&course->level, problem),
        "rules", pack_rules(&course->rules), "actions", pack_actions(recording), "checkpoints",
        pack_checkpoints(recording));
    const bool written = root && json_dumpf(root, stream, JSON_INDENT(1)) == 0;
    fputc('\n', stream);
    json_decref(root);
    return allocated(written, problem);
}

bool recording_write(const struct recording *recording, const char *path, struct problem *problem)
{
    return write_file(path, write_json, recording, problem);
}

// Joins an array of strings, each followed by `ending`, into a string to free.
static char *join_lines(const json_t *lines, const char *ending)
{
    char *text = NULL;
    size_t size;
    FILE *const stream = open_memstream(&text, &size);
    bool whole = stream && json_is_array(lines);
    for (size_t i = 0; whole && i < json_array_size(lines); i++) {
        const char *const line = json_string_value(json_array_get(lines, i));
        whole = line && fprintf(stream, "%s%s", line, ending) >= 0;
    }
    if (stream && fclose(stream) == 0 && whole)
        return text;
    free(text);
    return NULL;
}

static bool is_valid(bool valid, const char *key, struct problem *problem)
{
    return valid || fail(problem, "'%s' is missing or wrong", key);
}

static bool unpack_maze(cds_level *level, const json_t *lines, struct problem *problem)
{
    char *const text = join_lines(lines, "\n");
    const bool read =
        is_valid(text, "maze", problem) && read_maze_text(level, "maze", text, problem);
    free(text);
    return read;
}

static bool unpack_rules(cds_game_rules *rules, const json_t *object, struct problem *problem)
{
    for (const cds_setting *setting = cds_settings; setting->name; setting++) {
        const json_t *const item = json_object_get(object, setting->name);
        const json_int_t value = json_integer_value(item);
        if (!is_valid(json_is_integer(item) && value >= setting->low && value <= setting->high,
                      setting->name, problem))
            return false;
        cds_setting_set(rules, setting, (int)value);
    }
    return true;
}

static bool unpack_actions(struct recording *recording, const json_t *lines, json_int_t ticks,
                           struct problem *problem)
{
    char *const text = join_lines(lines, "");
    const bool valid = text && (json_int_t)strspn(text, action_letters) == ticks && !text[ticks];
    for (json_int_t i = 0; valid && i < ticks; i++)
        CDS_PUSH(&recording->actions, (uint8_t)(strchr(action_letters, text[i]) - action_letters));
    free(text);
    return is_valid(valid, "actions", problem) && allocated(!recording->actions.failed, problem);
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
            !parse_int(json_object_iter_key(item), 0, (int)recording->actions.count,
                       &checkpoint.tick))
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
    const char *player, *mode_name, *difficulty_name, *seed, *outcome_name;
    json_int_t score, ticks;
    json_t *maze, *rules, *actions, *checkpoints;
    json_error_t error;
    if (json_unpack_ex(root, &error, 0, "{ss ss ss ss ss sI sI so so so so}", "player", &player,
                       "mode", &mode_name, "difficulty", &difficulty_name, "seed", &seed, "outcome",
                       &outcome_name, "score", &score, "ticks", &ticks, "maze", &maze, "rules",
                       &rules, "actions", &actions, "checkpoints", &checkpoints))
        return fail(problem, "%s", error.text);
    struct course *const course = &recording->course;
    int mode, difficulty, outcome;
    if (!is_valid(parse_name(mode_name, cds_mode_names, &mode), "mode", problem) ||
        !is_valid(parse_name(difficulty_name, cds_difficulty_names, &difficulty), "difficulty",
                  problem) ||
        !is_valid(parse_name(outcome_name, outcome_names, &outcome), "outcome", problem))
        return false;
    snprintf(recording->player, sizeof recording->player, "%s", player);
    make_printable(recording->player);
    course->rules.mode = (cds_mode)mode;
    course->difficulty = (cds_difficulty)difficulty;
    recording->outcome = (cds_outcome)outcome;
    recording->score = score;
    return is_valid(parse_seed(seed, &course->seed), "seed", problem) &&
           unpack_maze(&course->level, maze, problem) &&
           unpack_rules(&course->rules, rules, problem) &&
           unpack_actions(recording, actions, ticks, problem) &&
           unpack_checkpoints(recording, checkpoints, problem);
}

static enum reading read_json(struct recording *recording, const struct input *input,
                              struct problem *problem)
{
    json_error_t error;
    json_t *const root =
        json_loadb(input->bytes + input->next, input->size - input->next, 0, &error);
    const json_int_t format = json_integer_value(json_object_get(root, "format"));
    enum reading reading = READ_DAMAGED;
    if (!root) {
        describe(problem, "%s:%d:%d: not a whole recording: %s", input->name, error.line,
                 error.column, error.text);
    } else if (format > RECORDING_FORMAT) {
        describe(problem, "%s: recording format %lld; this version reads format %d", input->name,
                 (long long)format, RECORDING_FORMAT);
        reading = READ_NEWER;
    } else if (is_valid(format == RECORDING_FORMAT, "format", problem) &&
               unpack(recording, root, problem)) {
        reading = READ_WHOLE;
    } else {
        describe(problem, "%s: not a whole recording: %s", input->name, problem->text);
    }
    json_decref(root);
    return reading;
}

enum reading recording_read(struct recording *recording, const char *path, struct problem *problem)
{
    *recording = (struct recording){0};
    struct input input;
    enum reading reading = access(path, R_OK) == 0 ? READ_DAMAGED : READ_NOTHING;
    if (input_read(&input, path, MAX_LINES, problem))
        reading = read_json(recording, &input, problem);
    input_free(&input);
    return reading;
}
