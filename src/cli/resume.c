#include "cli/resume.h"

#include "cli/options.h"

struct resumption {
    struct result_file *results;
    const struct header *wanted;
    struct tally *tally;
    json_t *roster; // of the file
};

static bool take_header(const struct resumption *resumption, struct problem *problem)
{
    const struct result_file *const results = resumption->results;
    const struct header *const header = &results->header;
    const char *const other = header_difference(header->json, resumption->wanted->json, false);
    if (other)
        return fail(problem,
                    "%s is from a tournament with another %s; its first line has the settings, so "
                    "repeat those, or give another --out",
                    results->name, other);
    for (size_t i = 0; i < json_array_size(header->bots); i++)
        if (!roster_add(resumption->roster, json_array_get(header->bots, i), problem))
            return result_file_blame(results, problem);
    return tally_make_room(resumption->tally, header->games, problem);
}

static bool has_withdrawn(const struct resumption *resumption, const char *name)
{
    return json_object_get(resumption->roster, name) && !tally_find(resumption->tally, name);
}

static bool take_game(const struct resumption *resumption, struct problem *problem)
{
    const struct result *const result = &resumption->results->result;
    return has_withdrawn(resumption, result->bot) ||
           (resumption->tally->is_versus && has_withdrawn(resumption, result->hunters)) ||
           tally_add(resumption->tally, result, problem) ||
           result_file_blame(resumption->results, problem);
}

static bool check_bot(const struct resumption *resumption, json_t *bot, struct problem *problem)
{
    static const char *const afresh = "enter it under a new name to play all its games again, or "
                                      "give another --out";
    const char *const file = resumption->results->name, *const name = bot_name(bot);
    const json_t *const known = json_object_get(resumption->roster, name);
    if (!known)
        return !resumption->wanted->sprt ||
               fail(problem, "%s is from an --sprt match with another --bot than '%s'", file, name);
    const enum confinement before = bot_confinement(known);
    const bool is_checkable = before == BUILT_IN || has_fingerprint(known);
    if (!roster_add(resumption->roster, bot, problem))
        return !lacks_memory(problem) &&
               fail(problem, "%s since it played in %s; undo the change, %s", problem->text, file,
                    afresh);
    if (!is_checkable)
        return fail(problem,
                    "%s is too old to say whether the files of the bot '%s' have changed; leave it "
                    "out, %s",
                    file, name, afresh);
    return before == bot_confinement(bot) ||
           fail(problem, "the bot '%s' played %s --trust in %s; do the same, %s", name,
                before == TRUSTED ? "with" : "without", file, afresh);
}

static void tell_withdrawn(const struct resumption *resumption)
{
    const char *name;
    const json_t *bot;
    json_object_foreach(resumption->roster, name, bot)
    {
        if (!tally_find(resumption->tally, name))
            tell("%s is not entered; its games stay in %s, and 'report' ranks it", name,
                 resumption->results->name);
    }
}

bool read_earlier_games(struct result_file *results, const struct header *wanted,
                        struct tally *tally, struct problem *problem)
{
    const struct resumption resumption = {results, wanted, tally, json_object()};
    bool going = allocated(resumption.roster, problem);
    for (enum entry entry = ENTRY_HEADER; going && entry != ENTRY_END;) {
        going = (entry == ENTRY_HEADER ? take_header : take_game)(&resumption, problem) &&
                (entry = result_file_next(results, problem)) != ENTRY_BAD;
    }
    for (size_t i = 0; going && i < json_array_size(wanted->bots); i++)
        going = check_bot(&resumption, json_array_get(wanted->bots, i), problem);
    if (going)
        tell_withdrawn(&resumption);
    json_decref(resumption.roster);
    return going;
}
