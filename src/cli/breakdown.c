#include "cli/breakdown.h"

#include "cli/commands.h"
#include "cli/quote.h"
#include "cli/standings.h"

#include <inttypes.h>
#include <string.h>

constexpr int ERROR_LINES = 5;
constexpr int ERROR_BYTES = 500;

const char *const by_maze_columns[] = {"maze", "bot", "games", "wins", "mean", nullptr};
const char *const loss_columns[] = {"bot",   "game",  "maze",   "outcome", "why",  "score",
                                    "ticks", "fault", "stderr", "replay",  nullptr};

// Frees the text.
static json_t *pack_text(struct text *text)
{
    json_t *const string =
        text->failed ? nullptr : json_stringn(text->items ? text->items : "", text->count);
    free(text->items);
    return string;
}

static json_t *pack_printable(const char *text)
{
    struct problem copy;
    describe(&copy, "%s", text);
    return json_string(copy.text);
}

static json_t *pack_maze_name(const json_t *header, int maze)
{
    const char *const name =
        json_string_value(json_array_get(json_object_get(header, "maze_names"), (size_t)maze));
    uint64_t seed;
    struct problem unseeded;
    if (name)
        return pack_printable(name);
    return !json_object_get(header, "mazes") && unpack_seed(header, "seed", &seed, &unseeded)
               ? json_sprintf("seed %" PRIu64, seed + (uint64_t)maze)
               : json_sprintf("maze %d", maze);
}

static json_t *pack_last_errors(const char *errors, const char *separator)
{
    const char *end = errors + strlen(errors);
    while (end > errors && strchr(" \r\n", end[-1]))
        end--;
    const char *start = end;
    for (int lines = 1; start > errors && end - start < ERROR_BYTES; start--)
        if (start[-1] == '\n' && lines++ == ERROR_LINES)
            break;
    while ((*start & 0xc0) == 0x80)
        start++;
    struct text text = {};
    struct problem line;
    for (size_t length; start < end; start += length + (start[length] == '\n')) {
        length = strcspn(start, "\n");
        const size_t shown = length - (length && start[length - 1] == '\r');
        describe(&line, "%.*s", cds_min((int)shown, (int)(end - start)), start);
        text_add(&text, line.text);
        text_add(&text, start + length < end ? separator : "");
    }
    return pack_text(&text);
}

static json_t *pack_replay_command(const char *path, const struct result *result)
{
    struct text text = {};
    if (!path)
        return json_null();
    text_add_quoted(&text, program_path);
    text_add(&text, *path == '-' ? " replay ./" : " replay ");
    text_add_quoted(&text, path);
    text_add(&text, " --game ");
    text_add_number(&text, result->game);
    text_add(&text, " --bot ");
    text_add_quoted(&text, result->bot);
    if (*result->hunters) {
        text_add(&text, " --hunters ");
        text_add_quoted(&text, result->hunters);
    }
    return pack_text(&text);
}

static json_t *pack_loss(const struct breakdown *breakdown, const struct result_file *results,
                         const char *path, int maze)
{
    const struct result *const result = &results->result;
    json_t *const loss = json_pack(
        "{ss si so ss ss so si so so so}", "bot", result->bot, "game", result->game, "maze",
        pack_maze_name(breakdown->header, maze), "outcome", outcome_names[result->outcome], "why",
        cause_of(result->outcome, &results->header), "score", pack_figure(result->score), "ticks",
        result->ticks, "fault", pack_printable(result->fault), "stderr",
        pack_last_errors(result->errors, breakdown->is_for_csv ? " | " : "\n"), "replay",
        pack_replay_command(path, result));
    return insert_text(loss, "hunters", result->hunters);
}

bool breakdown_add(struct breakdown *breakdown, const struct result_file *results, const char *path,
                   struct problem *problem)
{
    const struct tally *const tally = breakdown->tally;
    const struct result *const result = &results->result;
    const bool is_loss = breakdown->wants_losses && result->outcome != WON;
    if (!(is_loss || breakdown->wants_mazes) ||
        (breakdown->bot && strcmp(breakdown->bot, result->bot) != 0))
        return true;
    const struct standing *const standing = tally_find(tally, result->bot);
    if (tally_knows(tally, result))
        return true;
    if (!breakdown->header)
        breakdown->header = json_incref(results->header.json);
    const int maze = tally_maze(tally, result->game);
    json_t *const loss = is_loss ? pack_loss(breakdown, results, path, maze) : nullptr;
    CDS_PUSH(&breakdown->games,
             (struct listed_game){.bot = (size_t)(standing - tally->standings.items),
                                  .game = result->game,
                                  .maze = maze,
                                  .outcome = result->outcome,
                                  .score = result->score,
                                  .loss = loss});
    if (breakdown->games.failed)
        json_decref(loss);
    return allocated(!breakdown->games.failed && (loss || !is_loss), problem);
}

void breakdown_free(struct breakdown *breakdown)
{
    for (size_t i = 0; i < breakdown->games.count; i++)
        json_decref(breakdown->games.items[i].loss);
    free(breakdown->games.items);
    json_decref(breakdown->header);
}

static int compare_by_maze(const void *first, const void *second)
{
    const struct listed_game *const a = first, *const b = second;
    return a->maze != b->maze ? a->maze - b->maze : (int)a->place - (int)b->place;
}

static int compare_by_bot(const void *first, const void *second)
{
    const struct listed_game *const a = first, *const b = second;
    if (a->place != b->place)
        return (int)a->place - (int)b->place;
    return a->outcome != b->outcome ? (int)b->outcome - (int)a->outcome : a->game - b->game;
}

static void sort_games(struct breakdown *breakdown, int (*compare)(const void *, const void *))
{
    const struct ranking ranking = tally_rank(breakdown->tally);
    struct listed_game *const games = breakdown->games.items;
    size_t places[MOST_ENTRANTS] = {};
    for (size_t place = 0; place < breakdown->tally->standings.count; place++)
        places[ranking.order[place]] = place;
    for (size_t i = 0; i < breakdown->games.count; i++)
        games[i].place = places[games[i].bot];
    if (games)
        qsort(games, breakdown->games.count, sizeof *games, compare);
}

json_t *pack_by_maze(struct breakdown *breakdown)
{
    sort_games(breakdown, compare_by_maze);
    const struct listed_game *const games = breakdown->games.items;
    json_t *rows = json_array();
    for (size_t next = 0; next < breakdown->games.count;) {
        const struct listed_game *const first = &games[next];
        struct moments score = {};
        int wins = 0;
        for (; next < breakdown->games.count && !compare_by_maze(first, &games[next]); next++) {
            moments_add(&score, games[next].score);
            wins += games[next].outcome == WON;
        }
        rows = append(rows, json_pack("{so ss sI si so}", "maze",
                                      pack_maze_name(breakdown->header, first->maze), "bot",
                                      breakdown->tally->standings.items[first->bot].name, "games",
                                      (json_int_t)score.count, "wins", wins, "mean",
                                      pack_figure(moments_mean(&score))));
    }
    return rows;
}

json_t *pack_losses(struct breakdown *breakdown)
{
    sort_games(breakdown, compare_by_bot);
    json_t *rows = json_array();
    for (size_t i = 0; i < breakdown->games.count; i++)
        if (breakdown->games.items[i].loss)
            rows = append(rows, json_incref(breakdown->games.items[i].loss));
    return rows;
}
