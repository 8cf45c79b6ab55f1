#include "session/misspelling.h"

#include "io/values.h"

#include <string.h>

static const char *const other_keys[] = {"mode",   "difficulty", "name", "chapter",
                                         "lesson", "par",        nullptr};

// Whether one letter has been changed, added or dropped, or two swapped.
static bool is_a_slip(const char *typed, const char *meant)
{
    for (; *typed && *typed == *meant; typed++)
        meant++;
    const char *const rest = typed + (*typed != '\0'), *const meant_rest = meant + (*meant != '\0');
    return !strcmp(rest, meant_rest) || !strcmp(rest, meant) || !strcmp(typed, meant_rest) ||
           (*rest && *typed == *meant_rest && *rest == *meant && !strcmp(rest + 1, meant_rest + 1));
}

static const char *likely_key(const char *typed, bool is_number)
{
    for (const cds_game_rule *rule = cds_game_rule_list; is_number && rule->name; rule++)
        if (is_a_slip(typed, rule->name))
            return rule->name;
    for (const char *const *key = other_keys; *key; key++)
        if (is_a_slip(typed, *key) && is_number == !strcmp(*key, "par"))
            return *key;
    return nullptr;
}

bool check_spelling(const cds_level *level, struct problem *problem)
{
    const char *const mode = cds_level_note(level, "mode");
    int number;
    if (mode && !parse_name(mode, cds_mode_names, &number))
        return fail(problem, "the level's mode is '%s', and not %s", mode,
                    list_names(cds_mode_names).text);
    for (size_t i = 0; i < level->notes.count; i++) {
        const cds_note note = level->notes.items[i];
        if (cds_find_game_rule(note.key) || parse_name(note.key, other_keys, &number))
            continue;
        const char *const meant = likely_key(note.key, parse_int(note.value, 0, INT_MAX, &number));
        if (meant)
            return fail(problem, "the level's note '%s' is unknown; did you mean '%s'?", note.key,
                        meant);
    }
    return true;
}
