#include "session/game_json.h"

#include "formats/maze_file.h"
#include "io/text.h"
#include "io/values.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

json_t *append(json_t *array, json_t *item)
{
    if (json_array_append_new(array, item) == 0)
        return array;
    json_decref(array);
    return nullptr;
}

json_t *insert(json_t *object, const char *key, json_t *item)
{
    if (json_object_set_new(object, key, item) == 0)
        return object;
    json_decref(object);
    return nullptr;
}

json_t *insert_text(json_t *object, const char *key, const char *text)
{
    return text && *text ? insert(object, key, json_string(text)) : object;
}

json_t *pack_maze(const cds_level *level, struct problem *problem)
{
    char *const text = level_text(level, problem);
    json_t *lines = text ? json_array() : nullptr;
    for (const char *line = text, *end; lines && (end = strchr(line, '\n')); line = end + 1)
        lines = append(lines, json_stringn(line, (size_t)(end - line)));
    free(text);
    return lines;
}

json_t *pack_seed(uint64_t seed)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, seed);
    return json_string(digits);
}

json_t *pack_rules(const cds_game_rules *rules)
{
    json_t *object = json_object();
    for (const cds_game_rule *rule = cds_game_rule_list; rule->name; rule++)
        if (cds_game_rule_counts(rules, rule))
            object = insert(object, rule->name, json_integer(cds_game_rule_get(rules, rule)));
    return object;
}

json_t *pack_score(double score)
{
    return score == floor(score) ? json_integer((json_int_t)score) : json_real(score);
}

char *join_lines(const json_t *lines, const char *key, const char *ending, struct problem *problem)
{
    struct text text = {};
    bool valid = json_is_array(lines);
    for (size_t i = 0; valid && i < json_array_size(lines); i++) {
        const char *const line = json_string_value(json_array_get(lines, i));
        valid = line;
        text_add(&text, valid ? line : "");
        text_add(&text, ending);
    }
    if (is_valid(valid, key, problem))
        return text_to_string(&text, problem);
    free(text.items);
    return nullptr;
}

bool is_valid(bool valid, const char *key, struct problem *problem)
{
    return valid || fail(problem, "'%s' is missing or wrong", key);
}

bool unpack_int(const json_t *object, const char *key, int low, int high, int *value,
                struct problem *problem)
{
    const json_t *const item = json_object_get(object, key);
    // A tool that rewrites JSON may turn 1 into 1.0.
    const double number = json_number_value(item);
    const bool valid =
        json_is_number(item) && number >= low && number <= high && number == (int)number;
    *value = valid ? (int)number : 0;
    return is_valid(valid, key, problem);
}

bool unpack_name(const json_t *object, const char *key, const char *const *names, int *index,
                 struct problem *problem)
{
    return is_valid(parse_name(json_string_value(json_object_get(object, key)), names, index), key,
                    problem);
}

bool unpack_seed(const json_t *object, const char *key, uint64_t *seed, struct problem *problem)
{
    const char *const text = json_string_value(json_object_get(object, key));
    return is_valid(text && parse_seed(text, seed), key, problem);
}

bool unpack_maze(cds_level *level, const json_t *lines, struct problem *problem)
{
    char *const text = join_lines(lines, "maze", "\n", problem);
    const bool read = text && read_maze_text(level, "maze", text, problem);
    free(text);
    return read;
}

bool unpack_mode(cds_game_rules *rules, const json_t *object, struct problem *problem)
{
    const char *const name = json_string_value(json_object_get(object, "mode"));
    int mode;
    if (!is_valid(name, "mode", problem))
        return false;
    if (!parse_name(name, cds_mode_names, &mode))
        return fail_as(NEWER_INPUT, problem, "the mode '%s' is from a newer version", name);
    *rules = cds_lowest_rules((cds_mode)mode);
    return true;
}

bool unpack_rules(cds_game_rules *rules, json_t *object, struct problem *problem)
{
    for (void *item = json_object_iter(object); item; item = json_object_iter_next(object, item)) {
        const char *const name = json_object_iter_key(item);
        const cds_game_rule *const rule = cds_find_game_rule(name);
        int value;
        // A result file keeps the names of the mode and the difficulty here too.
        if (!rule && json_is_string(json_object_iter_value(item)))
            continue;
        if (!rule)
            return fail_as(NEWER_INPUT, problem, "the rule '%s' is from a newer version", name);
        if (!unpack_int(object, name, rule->low, rule->high, &value, problem))
            return false;
        cds_game_rule_set(rules, rule, value);
    }
    return is_valid(json_is_object(object), "rules", problem);
}
