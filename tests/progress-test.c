#include "io/values.h"
#include "progress/series.h"
#include "support/command.h"
#include "support/games.h"
#include "support/test.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

// A win that scores less the longer it dawdles.
static bool offer_win(struct store *store, const char *key, int waits)
{
    struct session session;
    start_level(&session,
                "hunters: 0\nlife-score: 0\ngem-score: 0\nclock: 1002\n#####\n#S$G#\n#####\n");
    while (waits-- > 0)
        play_actions(&session, ".");
    play_actions(&session, "EE");
    const bool kept = store_offer(store, key, &session.recording);
    session_free(&session);
    return kept;
}

static int64_t best_score(struct store *store, const char *key)
{
    struct recording best;
    const int64_t score = (int64_t)(store_load(store, key, &best) ? best.score : -1);
    recording_free(&best);
    return score;
}

TEST(only_a_better_run_replaces_the_best)
{
    struct store store;
    store_init(&store);
    assert_true(offer_win(&store, "a", 5));
    assert_false(offer_win(&store, "a", 6));
    assert_true(offer_win(&store, "a", 4));
    assert_int_equal(best_score(&store, "a"), 996);
    assert_string_equal(store.report.text, "");
}

TEST(games_at_once_and_games_killed_lose_nothing)
{
    constexpr int PLAYERS = 8;
    struct store store;
    store_init(&store);
    pid_t players[PLAYERS];
    for (int i = 0; i < PLAYERS; i++) {
        players[i] = fork();
        if (players[i] != 0)
            continue;
        // The odd ones never stop writing, and are killed at it.
        for (int waits = 200 + i; waits >= 0; waits -= PLAYERS)
            offer_win(&store, "shared", waits);
        if (i % 2 == 0)
            _exit(*store.report.text);
        for (;;) {
            unlink(text_of("%s/doomed.json", store.directory));
            offer_win(&store, "doomed", 0);
        }
    }
    for (int i = 0, status; i < PLAYERS; i += 2)
        assert_true(waitpid(players[i], &status, 0) > 0 && status == 0);
    for (int i = 1; i < PLAYERS; i += 2)
        assert_true(kill(players[i], SIGKILL) == 0 && waitpid(players[i], nullptr, 0) > 0);
    assert_int_equal(best_score(&store, "shared"), 1000);
    free(store_scores(&store).items);
    assert_string_equal(store.report.text, "");
}

TEST(a_full_disk_keeps_the_old_best)
{
    struct store store;
    struct rlimit before;
    store_init(&store);
    assert_true(offer_win(&store, "full", 5));
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, before.rlim_max});
    const bool kept = offer_win(&store, "full", 0);
    setrlimit(RLIMIT_FSIZE, &before);
    assert_false(kept);
    assert_contains(store.report.text, "Not saved");
    assert_int_equal(best_score(&store, "full"), 995);
}

TEST(a_damaged_file_is_set_aside_and_a_newer_one_left_alone)
{
    struct store store;
    store_init(&store);
    assert_true(offer_win(&store, "torn", 0));
    for (int round = 1; round <= 2; round++) {
        write_text(text_of("%s/torn.json", store.directory), text_of("{\"format\": %d", round));
        assert_true(offer_win(&store, "torn", 9));
        assert_contains(store.report.text, text_of("torn.json.damaged-%d", round));
    }
    assert_string_equal(shell("cat '%s'/torn.json.*", store.directory)->out,
                        "{\"format\": 1{\"format\": 2");

    write_text(text_of("%s/newer.json", store.directory), "{\"format\": 99}");
    assert_false(offer_win(&store, "newer", 0));
    assert_contains(store.report.text, "recording format 99");
    assert_string_equal(shell("cat '%s'/newer*", store.directory)->out, "{\"format\": 99}");
}

TEST(every_level_has_a_recorded_win_that_meets_its_par)
{
    struct store store = {};
    int levels = 0;
    for (const struct shipped_level *level = shipped_levels; level->name; level++, levels++) {
        struct series series = campaign_series(level, &store);
        struct recording win;
        struct problem problem;
        require(recording_read(&win, source_path(text_of("tests/wins/%s.json", level->name)),
                               &problem) &&
                    recording_verify(&win, &problem) && series_begin(&series, &problem),
                "%s: %s", level->name, problem.text);
        play_actions(&series.session, text_string(&win.actions));
        const char *const note = cds_level_note(&series.session.recording.setup.level, "par");
        int par = 0;
        require(note && parse_int(note, 1, INT_MAX, &par) && !*series.warning.text &&
                    series.session.view->outcome == CDS_WON && series.session.view->score >= par,
                "%s is not won at par", level->name);
        recording_free(&win);
        series_free(&series);
    }
    assert_true(levels >= 15);
}

TEST(verify_finds_a_changed_action_or_score)
{
    assert_int_equal(shell("culdesac play 9 --bot evader --record a.json")->status, 0);
    assert_contains(shell("culdesac replay a.json --verify")->out, "verified: won");
    const struct outcome *changed =
        shell("sed '/^  \"[NESWC.]\\{64\\}/y/NS/SN/' a.json | culdesac replay - --verify");
    assert_int_equal(changed->status, 1);
    assert_contains(changed->err, "differs from its checkpoint at tick 64");
    changed = shell("sed 's/\"score\": /&1/' a.json | culdesac replay - --verify");
    assert_int_equal(changed->status, 1);
    assert_contains(changed->err, "it claims");
    assert_refused("sed 's/\"speed\": /&9/' a.json | culdesac replay - --verify",
                   "'speed' is missing or wrong");
    assert_refused("head -c 500 a.json | culdesac replay - --verify", "not a whole recording");
}

TEST(the_daily_maze_follows_the_utc_date)
{
    struct store store = {};
    setenv("TZ", "EAST-14", 1);
    const uint64_t east = daily_series(CDS_CHASE, &store).plan.source.recipe.seed;
    setenv("TZ", "WEST+12", 1);
    const uint64_t west = daily_series(CDS_CHASE, &store).plan.source.recipe.seed;
    uint64_t today;
    assert_true(parse_seed(shell("printf %%s $(date -u +%%Y%%m%%d)")->out, &today));
    // Midnight may have passed between any two of these.
    assert_true(east == west || west == today);
    assert_true(west == today || shell("test $(date -u +%%H%%M) = 0000")->status == 0);
}

TEST(turns_and_real_time_keep_their_own_bests)
{
    struct store store;
    struct problem problem;
    store_init(&store);
    write_text("dash", "hunters: 0\n#####\n#S$G#\n#####\n");
    for (int game = 0; game < 3; game++) {
        struct series series = {.plan = {.source.path = "dash", .mode = UNSET, .difficulty = UNSET},
                                .store = &store,
                                .turns = game == 1};
        assert_true(series_begin(&series, &problem));
        assert_int_equal(series.has_best, game == 2);
        play_actions(&series.session, "EE");
        assert_true(series_file(&series, &problem));
        series_free(&series);
    }
}

TEST(a_misspelt_note_is_pointed_out)
{
    write_text("slip", "mode: chase\ncutz: 1\n#####\n#S$G#\n#####\n");
    assert_contains(shell("culdesac play slip --bot greedy --record slip.json")->err,
                    "did you mean 'cuts'?");
    assert_contains(shell("culdesac tournament --maze slip --bot greedy --games 1")->err,
                    "did you mean 'cuts'?");
}

RUN_TESTS(cmocka_unit_test(only_a_better_run_replaces_the_best),
          cmocka_unit_test(games_at_once_and_games_killed_lose_nothing),
          cmocka_unit_test(a_full_disk_keeps_the_old_best),
          cmocka_unit_test(a_damaged_file_is_set_aside_and_a_newer_one_left_alone),
          cmocka_unit_test(every_level_has_a_recorded_win_that_meets_its_par),
          cmocka_unit_test(verify_finds_a_changed_action_or_score),
          cmocka_unit_test(the_daily_maze_follows_the_utc_date),
          cmocka_unit_test(turns_and_real_time_keep_their_own_bests),
          cmocka_unit_test(a_misspelt_note_is_pointed_out))
