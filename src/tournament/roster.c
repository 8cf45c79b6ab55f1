#include "tournament/roster.h"

#include "tournament/settings_json.h"

#include <string.h>

json_t *pack_bot(const struct entrant *entrant, bool is_trusted)
{
    if (!entrant->command)
        return json_pack("{ss}", "name", entrant->name);
    return json_pack("{ss ss so sb}", "name", entrant->name, "command", entrant->command,
                     "fingerprint", pack_seed(entrant->fingerprint), "confined", !is_trusted);
}

const char *bot_name(const json_t *bot)
{
    const char *const name = json_string_value(json_object_get(bot, "name"));
    return name && strlen(name) < NAME_SIZE ? name : nullptr;
}

enum confinement bot_confinement(const json_t *bot)
{
    if (!json_object_get(bot, "command"))
        return BUILT_IN;
    return json_is_true(json_object_get(bot, "confined")) ? CONFINED : TRUSTED;
}

bool has_fingerprint(const json_t *bot)
{
    return json_object_get(bot, "fingerprint");
}

bool roster_add(json_t *roster, json_t *bot, struct problem *problem)
{
    const char *const name = bot_name(bot);
    const json_t *const known = json_object_get(roster, name);
    if (known && differ_in(known, bot, "command"))
        return fail(problem, "the command of the bot '%s' has changed", name);
    if (has_fingerprint(known))
        return !has_fingerprint(bot) || !differ_in(known, bot, "fingerprint") ||
               fail(problem, "the files of the bot '%s' have changed", name);
    return allocated(json_object_set(roster, name, bot) == 0, problem);
}
