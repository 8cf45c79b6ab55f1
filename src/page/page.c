#include "page/page.h"

#include "io/json.h"
#include "page/frames.h"
#include "tournament/stored_game.h"

#include <string.h>

// Games of no special interest get replays only while the page is small.
constexpr size_t REPLAY_BYTES = 5 << 20;
constexpr size_t ORDINARY_REPLAY_BYTES = 2 << 20;
constexpr size_t BYTES_A_REPLAY = 1 << 20;
constexpr size_t LAST_WORDS = 500; // bytes of a bot's standard error

// The page's text has a {{name}} where each of the others goes.
// clang-format off
static const char html[] = {
#embed "page.html" suffix(, 0)
};
static const char style[] = {
#embed "page.css" suffix(, 0)
};
static const unsigned char script[] = {
#embed "page.js" suffix(, 0)
};
// clang-format on

static json_t *pack_last_words(const char *errors)
{
    const char *start = errors + (strlen(errors) > LAST_WORDS ? strlen(errors) - LAST_WORDS : 0);
    while ((*start & 0xc0) == 0x80)
        start++;
    return json_string(start);
}

// A JSON null if the game is too large.
static json_t *pack_replay(const struct page *page, const struct header *header,
                           const struct listing *entry, size_t *size, struct problem *problem)
{
    json_t *const line = catalogue_line(page->catalogue, entry, problem), *replay = nullptr;
    struct recording recording = {};
    struct result result;
    if (line && unpack_result(&result, line, problem) &&
        unpack_game(&recording, header, line, &result, problem))
        replay = pack_frames(&recording, BYTES_A_REPLAY, size, problem);
    if (json_is_object(replay)) {
        replay = insert(insert(replay, "fault", pack_last_words(result.fault)), "stderr",
                        pack_last_words(result.errors));
        replay = insert(insert(replay, "huntersFault", pack_last_words(result.hunters_fault)),
                        "huntersStderr", pack_last_words(result.hunters_errors));
        replay = insert(replay, "interest", json_string(interest_names[entry->interest]));
        allocated(replay, problem);
    }
    *size = json_is_object(replay) ? *size + 4 * LAST_WORDS : 0;
    recording_free(&recording);
    json_decref(line);
    return replay;
}

// By the entry's place in the list. It gives up once several games in a row have been too large.
static json_t *pack_replays(const struct page *page, const struct header *header,
                            struct problem *problem)
{
    constexpr int MOST_REFUSALS = 20;
    const struct catalogue *const catalogue = page->catalogue;
    json_t *replays = json_object();
    size_t total = 0, size = 0;
    int refusals = 0;
    for (enum interest interest = BEST; interest <= ORDINARY; interest++)
        for (size_t i = 0; replays && i < catalogue->entries.count && refusals < MOST_REFUSALS &&
                           total < (interest == ORDINARY ? ORDINARY_REPLAY_BYTES : REPLAY_BYTES);
             i++) {
            if (catalogue->entries.items[i].interest != interest)
                continue;
            json_t *const replay =
                pack_replay(page, header, &catalogue->entries.items[i], &size, problem);
            char key[24];
            snprintf(key, sizeof key, "%zu", i);
            refusals = json_is_null(replay) ? refusals + 1 : 0;
            replays = refusals ? replays : insert(replays, key, replay);
            total += size;
        }
    return replays;
}

static json_t *pack_games(const struct catalogue *catalogue)
{
    json_t *games = json_array();
    for (size_t i = 0; i < catalogue->entries.count; i++) {
        const struct listing *const entry = &catalogue->entries.items[i];
        games = append(games, json_pack("[i i i i i i o i]", entry->game,
                                        tally_maze(catalogue->tally, entry->game), (int)entry->bot,
                                        (int)entry->hunters, entry->outcome, entry->hunters_outcome,
                                        pack_score(entry->score), entry->ticks));
    }
    return games;
}

// The keys are those of Report in page.js.
static json_t *pack_report(const struct page *page, struct problem *problem)
{
    const struct tally *const tally = page->catalogue->tally;
    struct header header;
    if (!unpack_header(&header, page->header, problem))
        return nullptr;
    // Any other failure describes itself.
    allocated(false, problem);
    json_t *names = json_array(), *causes = json_array(), *settings = json_object();
    for (size_t bot = 0; bot < tally->standings.count; bot++)
        names = append(names, json_string(tally->standings.items[bot].name));
    for (enum game_outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++)
        causes = append(causes, json_string(cause_of(outcome, &header)));
    for (const char *const *key =
             (const char *const[]){"mode", "difficulty", "seed", "maze_names", nullptr};
         *key; key++)
        if (json_object_get(page->header, *key))
            settings = insert(settings, *key, json_incref(json_object_get(page->header, *key)));
    settings = insert_text(settings, "hunters", bot_name(json_object_get(page->header, "hunters")));
    return json_pack("{so sb sb so so si sO so sI so so}", "settings", settings, "isVersus",
                     tally->is_versus, "isLowerBetter", tally->is_lower_better, "names", names,
                     "causes", causes, "won", WON, "standings", page->standings, "games",
                     pack_games(page->catalogue), "unlisted", (json_int_t)page->catalogue->unlisted,
                     "look", pack_look(), "replays", pack_replays(page, &header, problem));
}

// No text of a bot's can then end the element that holds the data.
static void write_data(FILE *stream, const char *json)
{
    for (size_t length; *json; json += length + (json[length] == '<')) {
        length = strcspn(json, "<");
        fwrite(json, 1, length, stream);
        fputs(json[length] ? "\\u003c" : "", stream);
    }
}

bool page_write(FILE *stream, const void *content, struct problem *problem)
{
    json_t *const report = pack_report(content, problem);
    if (!report)
        return false;
    struct text data = {};
    text_add_json(&data, report, JSON_COMPACT | JSON_REAL_PRECISION(8));
    json_decref(report);
    const char *rest = html;
    for (const char *mark; !data.failed && (mark = strstr(rest, "{{"));
         rest = strstr(mark, "}}") + 2) {
        fwrite(rest, 1, (size_t)(mark - rest), stream);
        if (strncmp(mark, "{{data}}", strlen("{{data}}")) == 0)
            write_data(stream, data.items);
        else
            fputs(strncmp(mark, "{{style}}", strlen("{{style}}")) == 0 ? style
                                                                       : (const char *)script,
                  stream);
    }
    fputs(rest, stream);
    free(data.items);
    return allocated(!data.failed, problem);
}
