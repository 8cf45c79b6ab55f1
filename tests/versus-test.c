// The hunters as a side, and tournaments in which bots meet.
#include "support/command.h"
#include "support/games.h"
#include "support/test.h"
#include "tournament/ratings.h"
#include "util/random.h"

#include <math.h>

static const char street[] =
    "opening: 0\nspeed: 12\nanger: 0\nhunt: 100\nrest: 20\npace: 0\nsense: 999\n"
    "#####################################################\n"
    "#S$G                                               H#\n"
    "#####################################################\n";

static int column_after(struct session *session, cds_action order, int ticks)
{
    struct problem problem;
    while (ticks-- > 0) {
        session_order_all(session, order);
        assert_true(session_tick(session, CDS_WAIT, &problem));
    }
    return cds_grid_point(session->view->open, session->view->hunters[0].tile).x;
}

TEST(a_steered_hunter_obeys_but_cannot_linger_or_skip_its_rest)
{
    struct session session;
    struct problem problem;
    start_level(&session, street);
    assert_true(session_take_orders(&session, "me", &problem));
    assert_int_equal(column_after(&session, CDS_WAIT, 24), 51);
    assert_int_equal(column_after(&session, CDS_WAIT, 32), 51 - 32);
    assert_int_equal(column_after(&session, CDS_GO_EAST, 22), 41);
    assert_int_equal(column_after(&session, CDS_GO_WEST, 22), 19);
    assert_int_equal(column_after(&session, CDS_GO_WEST, 10), 29);
    struct recording copy;
    require(recording_write(&session.recording, "a.json", &problem) &&
                recording_read(&copy, "a.json", &problem) && recording_verify(&copy, &problem),
            "%s", problem.text);
    recording_free(&copy);
    session_free(&session);
    assert_int_equal(
        shell("sed '/\"orders\"/,$ s/EEEE/WWWW/' a.json | culdesac replay - --verify")->status, 1);
    assert_refused("sed '/\"orders\"/,$ s/EEEE/E/' a.json | culdesac replay - --verify",
                   "'orders'");
}

TEST(the_pack_plays_as_the_rules_alone_do)
{
    assert_int_equal(
        shell("for hunters in '' '--hunters pack'; do culdesac tournament --bot evader --games 10 "
              "--seed 1 --out - $hunters | "
              "grep -o '\"digest\":\"[0-9]*'; done | sort | uniq -d | wc -l | grep -qx 10")
            ->status,
        0);
}

static const char *names_in_order(const char *file)
{
    return shell("culdesac report %s --csv | sed 1d | cut -d , -f 1 | tr -d '\"\\r' | xargs", file)
        ->out;
}

TEST(the_built_in_bots_come_out_in_order)
{
    const struct outcome *const played = shell("culdesac tournament --mode versus --bot random "
                                               "--bot evader --bot greedy --bot evader+encircler "
                                               "--games 12 --seed 1 --jobs 2 --out order.jsonl");
    assert_contains(played->out, "The share of the points");
    assert_string_equal(names_in_order("order.jsonl"), "evader+encircler evader greedy random\n");
    const char *const best =
        shell("culdesac report order.jsonl --json | sed 's/^[^[]*.//; s/}.*/}/'")->out;
    assert_true(json_number(best, "low") < json_number(best, "elo") &&
                json_number(best, "elo") < json_number(best, "high"));
    assert_true(json_number(best, "hunts") == 36 && json_number(best, "mazes") == 12);
    assert_contains(shell("culdesac replay order.jsonl --verify")->out, "verified: 144 games");
    assert_contains(
        shell("culdesac replay order.jsonl --verify --bot greedy --hunters evader+encircler")->out,
        "12 games");
}

#define SMALL                                                                                      \
    "culdesac tournament --mode versus --size 8x5 --seed 1 --bot greedy --bot wall+encircler "

TEST(shards_late_entrants_and_resuming_give_the_same_standings)
{
    shell(SMALL "--bot random --games 6 --out whole.jsonl; " SMALL
                "--games 3 --out grown.jsonl; " SMALL "--bot random --games 6 --out grown.jsonl; "
                "head -n 20 whole.jsonl >cut.jsonl; culdesac report cut.jsonl 2>gaps;" SMALL
                "--bot random --out cut.jsonl; "
                "for i in 1 2; do " SMALL
                "--bot random --games 6 --shard $i/2 --out shard-$i.jsonl; done");
    assert_contains(shell("cat gaps")->out, "gap: greedy has 7 of 12 games, and is missing 3-5");
    assert_string_equal(shell("for files in whole grown cut 'shard-?'; do culdesac report "
                              "$files.jsonl --csv 2>&1 | cksum; done | uniq | wc -l")
                            ->out,
                        "1\n");
    assert_contains(shell("culdesac tournament --mode versus --bot greedy --bot random --size 8x5 "
                          "--seed 1 --sprt")
                        ->out,
                    "greedy is better");
}

TEST(a_fault_costs_only_the_side_at_fault)
{
    static const char *const hunts[][2] = {
        {"exit 3", "crashed"}, {"sleep 9", "timeout"}, {"echo 0 NN?", "bad_reply"}};
    for (size_t i = 0; i < CDS_COUNT(hunts); i++) {
        write_text(
            "bot.sh",
            text_of(
                "while read -r word n; do case $word in game) side=;; side) side=$n;; start) echo "
                "ready 1 $side;;\n"
                "tick) if [ $side ]; then %s; else echo $n .; fi;; end) echo bye;; esac; done\n",
                hunts[i][0]));
        shell("rm -f fault.jsonl; culdesac tournament --mode versus --trust --bot random --bot "
              "'bad=sh bot.sh' --games 1 --seed 1 "
              "--move-time 50 --set lives=1 --out fault.jsonl");
        assert_contains(shell("grep '^{\"bot\":\"random\",.*\"outcome\":\"won\"' fault.jsonl")->out,
                        text_of("\"hunters_outcome\":\"%s\"", hunts[i][1]));
        assert_contains(shell("grep '^{\"bot\":\"bad\"' fault.jsonl")->out, "\"outcome\":\"lost\"");
        assert_contains(shell("culdesac replay fault.jsonl --verify")->out, "verified: 2 games");
        assert_string_equal(names_in_order("fault.jsonl"), "random bad\n");
    }
}

TEST(the_examples_play_both_sides_and_an_old_bot_gets_the_pack)
{
    need_command("python3 -c 'import sys; sys.exit(sys.version_info < (3, 10))'");
    const char *const examples = source_path("examples");
    assert_int_equal(shell("cp '%s'/bot.py '%s'/versus.py . && cc -o versus '%s'/versus.c",
                           examples, examples, examples)
                         ->status,
                     0);
    const struct outcome *const played =
        shell("culdesac tournament --mode versus --bot c=./versus --bot 'py=python3 versus.py' "
              "--bot 'old=python3 bot.py' --games 2 --size 10x6 --seed 1 --out examples.jsonl");
    require(played->status == 0 && !strstr(played->err, "failed"), "%s", played->err);
    assert_string_equal(shell("grep '\"orders\"' examples.jsonl | grep -o '\"hunters\":\"[a-z]*' | "
                              "cut -d '\"' -f 4 | sort | uniq -c | xargs")
                            ->out,
                        "4 c 4 py\n");
    assert_contains(shell("culdesac bot-check --mode versus c=./versus")->out,
                    "hunting: the evader");
    assert_contains(
        shell("culdesac play --bot evader --hunters 'old=python3 bot.py' --record old.json")->err,
        "not 'ready 1 hunters'");
    assert_refused("culdesac tournament --bot greedy --hunters pack --mode tide",
                   "--hunters is for a chase");
}

// Three bots whose true ratings are 100 apart meet twice on each maze, with the same result.
TEST(ratings_find_the_truth_and_count_a_maze_once)
{
    constexpr int MAZES = 60;
    constexpr int TRIALS = 100;
    cds_random random = {5};
    int covered = 0;
    double sum = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        struct duel duels[6 * MAZES];
        struct rating ratings[3];
        for (int i = 0; i < 3 * MAZES; i++) {
            const uint16_t first = i % 3 ? 2 : 1, second = i % 3 == 2;
            const double chance = 1 / (1 + pow(10, (second - first) / 4.0));
            duels[2 * (size_t)i] = duels[2 * i + 1] = (struct duel){
                i / 3, first, second, (float)(cds_random_below(&random, 10000) < chance * 10000)};
        }
        assert_true(rate_bots(ratings, 3, duels, CDS_COUNT(duels)));
        covered += ratings[2].low <= 1600 && 1600 <= ratings[2].high;
        sum += ratings[2].elo;
    }
    assert_in_range(covered, 88, 99);
    assert_true(fabs(sum / TRIALS - 1600) < 10);
}

RUN_TESTS(cmocka_unit_test(a_steered_hunter_obeys_but_cannot_linger_or_skip_its_rest),
          cmocka_unit_test(the_pack_plays_as_the_rules_alone_do),
          cmocka_unit_test(the_built_in_bots_come_out_in_order),
          cmocka_unit_test(shards_late_entrants_and_resuming_give_the_same_standings),
          cmocka_unit_test(a_fault_costs_only_the_side_at_fault),
          cmocka_unit_test(the_examples_play_both_sides_and_an_old_bot_gets_the_pack),
          cmocka_unit_test(ratings_find_the_truth_and_count_a_maze_once))
