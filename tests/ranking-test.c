// What an organiser does with a tournament, and whether its table means what it says.
#include "support/command.h"
#include "support/results.h"
#include "support/test.h"

#include <math.h>

#define SMALL "culdesac tournament --size 5x4 --set limit=60 --seed 1 "
#define MICE "culdesac tournament --mode mouse --bot flood --bot wall --set limit=900 --seed 1 "

static json_t *report_of(const char *arguments)
{
    const struct outcome *const reported = shell("culdesac report %s --json", arguments);
    require(reported->status == 0, "%s", reported->err);
    return json_loads(reported->out, 0, nullptr);
}

static const json_t *row_of(const json_t *report, const char *table, size_t row)
{
    return json_array_get(json_object_get(report, table), row);
}

static double margin_of(const json_t *row)
{
    return (number_at(row, "high") - number_at(row, "low")) / 2;
}

static void must_run(const char *command)
{
    const struct outcome *const outcome = shell("%s", command);
    require(outcome->status == 0, "%s: %s%s", command, outcome->out, outcome->err);
}

static void make_mazes(void)
{
    must_run("rm -rf mazes; mkdir mazes; for i in 3 1 5 2 4; do "
             "culdesac gen --algo contest --size 16x16 --seed $i -o mazes/$i.thin; done");
}

static double plain_margin(const double means[5])
{
    const double t_of_4 = 2.77645; // from a table
    double mean = 0, squares = 0;
    for (int i = 0; i < 5; i++)
        mean += means[i] / 5;
    for (int i = 0; i < 5; i++)
        squares += (means[i] - mean) * (means[i] - mean);
    return t_of_4 * sqrt(squares / 4 / 5);
}

TEST(intervals_are_those_of_the_mazes_means)
{
    double means[5] = {}, leads[5] = {};
    make_mazes();
    must_run("culdesac tournament --bot greedy --bot random --set limit=200 --maze mazes --games 4 "
             "--seed 1 --out means");
    json_t *const games = read_games("means"), *const report = report_of("means --by-maze");
    for (int game = 0; game < 20; game++) {
        const double score = number_at(find_game(games, "greedy", game), "score");
        means[game % 5] += score / 4;
        leads[game % 5] += (score - number_at(find_game(games, "random", game), "score")) / 4;
    }
    assert_true(plain_margin(means) > 1 && number_at(row_of(report, "pairs", 0), "mazes") == 5);
    assert_true(fabs(margin_of(row_of(report, "bots", 0)) - plain_margin(means)) < 0.02);
    assert_true(fabs(margin_of(row_of(report, "pairs", 0)) - plain_margin(leads)) < 0.02);
    for (size_t maze = 0; maze < 5; maze++) {
        const json_t *const row = row_of(report, "by_maze", 2 * maze);
        assert_string_equal(string_at(row, "maze"), text_of("mazes/%zu.thin", maze + 1));
        assert_true(number_at(row, "mean") == means[maze] && number_at(row, "games") == 4);
    }
    json_decref(games);
    json_decref(report);
}

TEST(repeats_and_copies_of_mazes_add_no_evidence)
{
    make_mazes();
    must_run(MICE "--maze mazes --games 1 --out once; cp -r mazes copies; " MICE
                  "--maze mazes copies --games 10 --out often");
    json_t *const once = report_of("once"), *const often = report_of("often");
    assert_true(margin_of(row_of(once, "bots", 0)) > 1);
    assert_true(fabs(margin_of(row_of(once, "bots", 0)) - margin_of(row_of(often, "bots", 0))) <
                1e-6);
    assert_contains(shell(MICE "--maze mazes/1.thin --games 30")->out, "cannot be told apart");
    assert_contains(shell(MICE "--maze mazes --games 30 --sprt")->out, "undecided after 5 mazes");
    assert_contains(shell(MICE "--sprt")->out, "flood is better");
    json_decref(once);
    json_decref(often);
}

TEST(a_folder_of_mazes_may_hold_notes_but_no_damaged_maze)
{
    make_mazes();
    const struct outcome *const played =
        shell("echo Notes >mazes/README.md; : >mazes/.DS_Store; mkdir mazes/old; " MICE
              "--maze mazes/ --games 1");
    assert_contains(played->err, "mazes/README.md is not a maze, and is left out");
    assert_contains(played->out, "flood      5 ");
    assert_refused(MICE "--maze mazes/old", "has no mazes");
    assert_refused("rm -r mazes/old mazes/R*; : >mazes/6.thin; " MICE "--maze mazes",
                   "mazes/6.thin");
}

TEST(bots_that_tie_share_a_rank)
{
    const char *const table =
        shell(SMALL "--bot random --bot greedy --bot flood --games 9 --out ties")->out;
    assert_contains(table, "\n   1  flood ");
    assert_contains(table, "\n   1  greedy ");
    assert_contains(table, "\n   3  random ");
    assert_string_equal(shell("culdesac report ties --csv | cut -d, -f12")->out, "rank\n1\n1\n3\n");
}

TEST(more_games_and_late_entrants_add_only_what_is_missing)
{
    must_run(SMALL "--bot wall --bot greedy --bot random --games 70 --out whole >table");
    must_run(SMALL "--bot greedy --bot wall --games 3 --out grown && cp grown before && " SMALL
                   "--bot wall --bot greedy --games 70 --jobs 2 --out grown");
    assert_contains(shell(SMALL "--bot random --bot wall --out grown")->err,
                    "greedy is not entered");
    assert_same_games("whole", "grown");
    must_run("head -n 7 grown | cmp - before && culdesac replay grown --verify && "
             "culdesac report whole --csv | cut -d, -f1-10 >a && "
             "culdesac report grown --csv 2>&1 | cut -d, -f1-10 | cmp - a");
    must_run("cp grown before && " SMALL "--bot random --bot wall --out grown && cmp grown before");
    assert_refused(SMALL "--bot wall --bot greedy --bot random --games 69 --out grown",
                   "--games 70, which can only be raised");
}

TEST(a_changed_bot_inherits_no_games)
{
    write_shell_bot("b", ":", ":");
    must_run(SMALL "--trust --bot 'b=sh b.sh' --games 2 --shard 1/2 --out first; cp first before");
    assert_refused(SMALL "--bot 'b=sh b.sh' --shard 1/2 --out first", "played with --trust");
    assert_refused(SMALL "--trust --bot 'b=exec sh b.sh' --shard 1/2 --out first",
                   "command of the bot 'b' has changed");
    must_run("sed -i 's/\"fingerprint\":\"[0-9]*/\"fingerprint\":\"1/' first before");
    assert_refused(SMALL "--trust --bot 'b=sh b.sh' --shard 1/2 --out first",
                   "the files of the bot 'b' have changed since it played in first; undo the "
                   "change, enter it under a new name");
    must_run("cmp first before && " SMALL
             "--trust --bot 'b=sh b.sh' --games 2 --shard 2/2 --out second");
    assert_refused("culdesac report first second", "the files of the bot 'b' have changed");
    must_run(SMALL "--trust --bot 'b2=sh b.sh' --shard 1/2 --out first");
    assert_contains(shell("culdesac report first")->out, "Trusted, and not confined: b, b2\n");
}

TEST(a_file_of_format_1_keeps_its_means_and_takes_more_games)
{
    const char *const old = "culdesac tournament --mode tide --algo cave --size 20x14 --out old ";
    must_run(text_of("cp '%s' old", source_path("tests/data/results/generated.jsonl")));
    json_t *const games = read_games("old"), *const report = report_of("old");
    for (size_t place = 0; place < 3; place++) {
        const json_t *const bot = row_of(report, "bots", place);
        double sum = 0;
        for (int game = 0; game < 3; game++)
            sum += number_at(find_game(games, string_at(bot, "name"), game), "score");
        assert_true(fabs(number_at(bot, "mean") - sum / 3) < 1e-6);
    }
    must_run(text_of("%s --bot greedy --bot wall --games 4", old));
    assert_string_equal(shell("culdesac replay old --verify")->out, "verified: 14 games\n");
    json_decref(games);
    json_decref(report);
}

TEST(losses_have_their_causes)
{
    write_text("rude.sh", "while read -r word rest; do case $word in\n"
                          "start) echo ready 1;; tick) seq 9 >&2; echo $rest Q;; esac; done\n");
    must_run(SMALL "--games 1 --start-time 0.5 --bot 'rude=sh rude.sh' --bot 'late=sleep 99' --bot "
                   "gone=false --bot random --set limit=4000 --out lost");
    const char *const losses = shell("culdesac report lost --losses")->out;
    assert_contains(losses,
                    "\nrude lost 1 game: 1 illegal move\n  game 0, seed 1: illegal move at tick 0");
    assert_contains(losses, "\n    | 5\n    | 6\n    | 7\n    | 8\n    | 9\n    culdesac replay "
                            "lost --game 0 --bot rude\n");
    assert_null(strstr(losses, "| 4\n"));
    assert_contains(losses, "\nlate lost 1 game: 1 out of time\n");
    assert_contains(losses, "\ngone lost 1 game: 1 crashed\n");
    assert_contains(losses, "\nrandom lost 1 game: 1 caught\n");
    assert_string_equal(
        shell("culdesac report lost lost --losses --bot late --csv | cut -d, -f1,2,4")->out,
        "bot,game,outcome\nlate,0,timeout\n");
    assert_refused("culdesac report lost --losses --bot nobody", "no bot in the results");
}

TEST(standard_error_stays_text)
{
    write_text("noisy.sh", "printf '=1+1\\n\\033[2J\\302\\233\\177\\342\\200\\256\\377\",end' >&2");
    must_run(SMALL "--games 1 --bot 'noisy=sh noisy.sh' --out noisy");
    assert_contains(shell("culdesac report noisy --losses")->out,
                    "    | =1+1\n    | ?[2J????\",end\n");
    assert_contains(shell("culdesac report noisy --losses --json")->out,
                    "\"=1+1\\n?[2J????\\\",end\"");
    assert_contains(shell("culdesac report noisy --losses --csv")->out,
                    ",\"'=1+1 | ?[2J????\"\",end\",");
}

TEST(the_replay_command_works_when_pasted)
{
    static const char *const words[] = {"it's $(touch oops) `a` \"b\" !c *", "-\033[2J\n%s\\1",
                                        "~é"};
    for (size_t i = 0; i < CDS_COUNT(words); i++) {
        setenv("WORD", words[i], 1);
        must_run(SMALL "--games 1 --bot greedy --bot \"$WORD=false\" --out \"./$WORD\"");
        must_run("culdesac report --losses --bot \"$WORD\" -- \"$WORD\" | tail -n 1 >pasted");
        assert_string_equal(shell("eval \"$(cat pasted) --verify\"")->out, "verified: 1 game\n");
        must_run("[ ! -e oops ] && ! grep \"$(printf '\\033')\" pasted");
    }
}

RUN_TESTS(cmocka_unit_test(intervals_are_those_of_the_mazes_means),
          cmocka_unit_test(repeats_and_copies_of_mazes_add_no_evidence),
          cmocka_unit_test(a_folder_of_mazes_may_hold_notes_but_no_damaged_maze),
          cmocka_unit_test(bots_that_tie_share_a_rank),
          cmocka_unit_test(more_games_and_late_entrants_add_only_what_is_missing),
          cmocka_unit_test(a_changed_bot_inherits_no_games),
          cmocka_unit_test(a_file_of_format_1_keeps_its_means_and_takes_more_games),
          cmocka_unit_test(losses_have_their_causes), cmocka_unit_test(standard_error_stays_text),
          cmocka_unit_test(the_replay_command_works_when_pasted))
