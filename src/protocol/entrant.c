#include "protocol/entrant.h"

#include "io/utf8.h"
#include "io/values.h"
#include "process/sandbox.h"

#include <stdio.h>
#include <string.h>

const char *const hunters_names[] = {"pack", "encircler", nullptr};

struct entrant built_in_entrant(cds_bot_kind kind)
{
    struct entrant entrant = {.kind = kind};
    snprintf(entrant.name, sizeof entrant.name, "%s", cds_bot_names[kind]);
    return entrant;
}

static bool parse_built_in(struct entrant *entrant, const char *text)
{
    const int length = (int)strcspn(text, "+");
    char runner[NAME_SIZE];
    int kind, hunters_kind = PACK;
    snprintf(runner, sizeof runner, "%.*s", length, text);
    if (!parse_name(runner, cds_bot_names, &kind) ||
        (text[length] && !parse_name(text + length + 1, hunters_names, &hunters_kind)))
        return false;
    *entrant = (struct entrant){.kind = (cds_bot_kind)kind,
                                .hunters_kind = (enum hunters_kind)hunters_kind};
    snprintf(entrant->name, sizeof entrant->name, "%s", text);
    return true;
}

bool parse_hunters(struct entrant *entrant, const char *text, struct problem *problem)
{
    int kind;
    if (parse_name(text, hunters_names, &kind)) {
        *entrant =
            (struct entrant){.kind = CDS_BOT_EVADER, .hunters_kind = (enum hunters_kind)kind};
        snprintf(entrant->name, sizeof entrant->name, "%s", text);
        return true;
    }
    return strpbrk(text, "=+")
               ? parse_entrant(entrant, text, problem)
               : fail(problem, "the hunters are pack, encircler or NAME=COMMAND, not '%s'", text);
}

bool parse_entrant(struct entrant *entrant, const char *text, struct problem *problem)
{
    if (parse_built_in(entrant, text))
        return true;
    const size_t length = strcspn(text, "=");
    if (length == 0 || !text[length] || !text[length + 1])
        return fail(problem,
                    "a bot is %s, any of those +encircler, or NAME=COMMAND such as 'mine=python3 "
                    "bot.py', not '%s'",
                    list_names(cds_bot_names).text, text);
    if (length >= NAME_SIZE)
        return fail(problem, "a bot's name is at most %d bytes, unlike '%.*s'", NAME_SIZE - 1,
                    (int)length, text);
    if (utf8_valid_size(text, strlen(text)) != strlen(text))
        return fail(problem, "the bot '%s' is not written in UTF-8", text);
    *entrant = (struct entrant){.command = text + length + 1};
    memcpy(entrant->name, text, length);
    return true;
}

bool fingerprint_entrants(struct entrant *entrants, size_t count, struct problem *problem)
{
    for (struct entrant *entrant = entrants; entrant < entrants + count; entrant++)
        if (entrant->command &&
            !hash_own_files(&entrant->sandbox->own, &entrant->fingerprint, problem))
            return false;
    return true;
}
