// Recordings, saved progress and result files.
#include "targets.h"

#include "progress/best_runs.h"
#include "support/games.h"
#include "tournament/stored_game.h"
#include "tournament/tally.h"

#include <sys/stat.h>
#include <unistd.h>

#define STORE_PATH "fuzz-store"
#define BEST_PATH STORE_PATH "/key.json"
#define ASIDE_PATH BEST_PATH ".damaged-1"

constexpr int MOST_GAMES = 1 << 16;
constexpr int MOST_TILES = 1 << 12;
constexpr int MOST_GAMES_REVIEWED = 4;

static void require_same_game(const struct recording *a, const struct recording *b)
{
    require(setup_hash(&a->setup) == setup_hash(&b->setup) && a->outcome == b->outcome &&
                a->score == b->score && strcmp(a->player, b->player) == 0 &&
                strcmp(text_string(&a->actions), text_string(&b->actions)) == 0,
            "the game came back changed");
}

// Whatever the file claims, its set-up and actions make a game that can be recorded and verified.
static void play_afresh(const struct recording *recording)
{
    struct problem problem;
    struct session session = {.recording.setup = recording->setup};
    assert_ok(cds_level_clone(&session.recording.setup.level, &recording->setup.level));
    require_done(session_start(&session, recording->player, &problem), &problem);
    play_actions(&session, text_string(&recording->actions));
    struct recording again;
    unlink(SAMPLE_PATH);
    require_done(recording_write(&session.recording, SAMPLE_PATH, &problem), &problem);
    require_done(recording_read(&again, SAMPLE_PATH, &problem), &problem);
    require_same_game(&session.recording, &again);
    require_done(recording_verify(&again, &problem), &problem);
    recording_free(&again);
    session_free(&session);
}

bool fuzz_recording(struct sample sample)
{
    struct problem problem = {};
    struct recording recording;
    write_sample(SAMPLE_PATH, sample);
    bool accepted = explained(recording_read(&recording, SAMPLE_PATH, &problem), &problem);
    if (accepted) {
        require_printable(recording.player);
        play_afresh(&recording);
        accepted = explained(recording_verify(&recording, &problem), &problem);
    }
    recording_free(&recording);
    return accepted;
}

static bool holds(const char *path, struct sample sample)
{
    struct stat file;
    if (stat(path, &file) != 0 || (size_t)file.st_size != sample.size)
        return false;
    char *const bytes = read_text_file(path);
    const bool same = memcmp(bytes, sample.bytes, sample.size) == 0;
    free(bytes);
    return same;
}

static void require_only_better_kept(struct store *store, const struct score *score)
{
    struct recording best, again;
    require_done(store_load(store, "key", &best), &store->report);
    require_printable(score->name);
    require(score->score == best.score, "the scores list another run");
    require(!store_offer(store, "key", &best), "a run beat itself");
    unlink(BEST_PATH);
    require_done(store_offer(store, "key", &best), &store->report);
    require_done(store_load(store, "key", &again), &store->report);
    require_same_game(&best, &again);
    recording_free(&best);
    recording_free(&again);
}

// Whatever is in a player's file, it is never lost, and never passed over in silence.
bool fuzz_store(struct sample sample)
{
    struct store store = {.directory = STORE_PATH};
    mkdir(STORE_PATH, 0700);
    unlink(ASIDE_PATH);
    write_sample(BEST_PATH, sample);
    const score_list scores = store_scores(&store);
    const bool accepted = explained(scores.count == 1, &store.report);
    require(holds(BEST_PATH, sample) || (!accepted && holds(ASIDE_PATH, sample)), "it was lost");
    if (accepted)
        require_only_better_kept(&store, scores.items);
    free(scores.items);
    return accepted;
}

static double generator_number(const struct header *header, const char *key)
{
    return json_number_value(json_object_get(json_object_get(header->json, "generator"), key));
}

// A short header can rightly ask for billions of games, or of tiles.
static bool asks_for_much(const struct header *header)
{
    const double pitch = 1 + generator_number(header, "corridor");
    const double cells = generator_number(header, "columns") * generator_number(header, "rows");
    return header->games > MOST_GAMES || cells * pitch * pitch > MOST_TILES;
}

static bool begin_tally(struct tally *tally, const struct header *header, struct problem *problem)
{
    tally_free(tally);
    require(!header_difference(header->json, header->json, false), "a header differs from itself");
    return explained(tally_take_header(tally, header, problem), problem);
}

static bool review(const struct result_file *results)
{
    struct problem problem = {};
    struct recording recording;
    const bool verified = explained(load_stored_game(&recording, results, &problem) &&
                                        recording_verify(&recording, &problem),
                                    &problem);
    recording_free(&recording);
    return verified;
}

static void require_all_counted(const struct tally *tally, int64_t games)
{
    const struct ranking ranking = tally_rank(tally);
    const size_t *const order = ranking.order;
    for (size_t place = 0; place < tally->standings.count; place++) {
        const struct standing *const standing = &tally->standings.items[order[place]];
        const struct estimate score = estimate_of(&standing->score);
        games -= score.games + standing->repeats;
        require(score.mazes <= score.games && (score.mazes < 2 || score.margin >= 0),
                "the interval of %s makes no sense", standing->name);
        require_printable(standing->first_fault.text);
        require(place == 0 || tally_lead(tally, order[0], order[place]).games <= score.games,
                "%s was paired in games that it did not play", standing->name);
    }
    require(games == 0, "the standings do not add up to the file");
}

bool fuzz_results(struct sample sample)
{
    struct problem problem = {};
    struct result_file results;
    struct tally tally = {};
    int64_t games = 0, reviewed = 0;
    bool going = true, verified = true;
    write_sample(SAMPLE_PATH, sample);
    require_done(result_file_open(&results, SAMPLE_PATH, &problem), &problem);
    for (enum entry entry; going && (entry = result_file_next(&results, &problem)) != ENTRY_END;) {
        if (entry == ENTRY_HEADER) {
            games = 0;
            going =
                !asks_for_much(&results.header) && begin_tally(&tally, &results.header, &problem);
            continue;
        }
        going = explained(entry == ENTRY_GAME && tally_add(&tally, &results.result, &problem),
                          &problem);
        games += going;
        if (going && reviewed++ < MOST_GAMES_REVIEWED)
            verified &= review(&results);
        require_all_counted(&tally, games);
    }
    require((size_t)results.whole_size <= sample.size, "mending would lengthen the file");
    const bool accepted = going && verified && games > 0 && !results.is_torn;
    tally_free(&tally);
    result_file_close(&results);
    return accepted;
}
