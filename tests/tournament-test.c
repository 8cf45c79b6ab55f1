// Result files, resuming, shards and standings.
#include "support/command.h"
#include "support/pty.h"
#include "support/results.h"
#include "support/test.h"

#include <math.h>

#define MATCH                                                                                      \
    "culdesac tournament --trust --bot greedy --bot 'b=sh b.sh' --set limit=40 --games 30 --seed " \
    "5"

static void play_whole_match(void)
{
    write_shell_bot("b", ":", ":");
    assert_int_equal(shell("[ -e whole.jsonl ] || " MATCH " --out whole.jsonl")->status, 0);
}

TEST(a_tournament_plays_each_maze_and_names_an_unfair_one)
{
    const struct outcome *const played =
        shell("culdesac gen --seed 1 -o tree.txt && culdesac tournament --bot random --bot greedy "
              "--games 3 --seed 1 --maze tree.txt 2 --out mazes.jsonl");
    assert_contains(played->out, "\n   1  greedy      6 ");
    assert_contains(played->out, "\n   2  random      6      0 ");
    assert_contains(played->err, "tree.txt: This maze has no loops");
    assert_contains(shell("rm tree.txt; culdesac replay mazes.jsonl --verify")->out,
                    "verified: 12 games");
}

TEST(games_are_the_same_for_any_number_of_jobs)
{
    play_whole_match();
    shell(MATCH " --jobs 5 --out jobs.jsonl");
    assert_same_games("whole.jsonl", "jobs.jsonl");
}

TEST(a_file_cut_at_any_point_resumes_to_the_same_games)
{
    play_whole_match();
    char *const whole = read_text_file("whole.jsonl");
    const size_t header = strcspn(whole, "\n"), size = strlen(whole);
    const size_t cuts[] = {0,          4,        header / 2, header,   header + 1,
                           header + 9, size / 2, size - 2,   size - 1, size};
    for (size_t i = 0; i < CDS_COUNT(cuts); i++) {
        assert_int_equal(
            shell("head -c %zu whole.jsonl >cut.jsonl; " MATCH " --out cut.jsonl", cuts[i])->status,
            0);
        assert_same_games("whole.jsonl", "cut.jsonl");
    }
    free(whole);
}

TEST(an_interrupted_run_resumes_and_keeps_a_second_runner_out)
{
    static const char *const signals[] = {"INT", "TERM", "KILL"};
    play_whole_match();
    for (size_t i = 0; i < CDS_COUNT(signals); i++) {
        // One job's bot stops the runner, while the other job is in full flow.
        write_shell_bot("b", ":",
                        text_of("! " MATCH
                                " --out stopped.jsonl 2>refusal; kill -%s $(cat pid); sleep 99",
                                signals[i]));
        const struct outcome *const stopped =
            shell("rm -f stopped.jsonl; echo $$ >pid; exec " MATCH " --jobs 2 --out stopped.jsonl");
        assert_true(stopped->status > 128);
        assert_contains(shell("cat refusal")->out, "in use by another tournament");
        assert_contains(shell(MATCH " --out stopped.jsonl")->err, "games already");
        assert_same_games("whole.jsonl", "stopped.jsonl");
    }
}

TEST(a_full_disk_stops_the_run_and_loses_nothing)
{
    play_whole_match();
    const struct outcome *const full = shell("ulimit -f 8; " MATCH " --jobs 2 --out full.jsonl");
    assert_int_equal(full->status, 2);
    assert_contains(full->err, "cannot write full.jsonl: File too large");
    json_decref(read_games("full.jsonl"));
    shell(MATCH " --out full.jsonl");
    assert_same_games("whole.jsonl", "full.jsonl");
}

TEST(a_picked_seed_is_kept_on_resuming)
{
    shell("culdesac tournament --bot greedy --games 9 --out picked.jsonl; head -n 4 picked.jsonl "
          ">part.jsonl; "
          "culdesac tournament --bot greedy --games 9 --out part.jsonl");
    assert_same_games("picked.jsonl", "part.jsonl");
}

TEST(other_settings_and_other_files_are_refused_and_left_alone)
{
    static const char *const changes[][2] = {
        {"--games 29", "only be raised"},
        {"--seed 6", "another --seed"},
        {"--sprt", "another --sprt"},
        {"--difficulty hard", "another --difficulty"},
        {"--size 9x9", "another maze generator"},
        {"--move-time 5", "another --move-time"},
        {"--shard 1/2", "another --shard"},
        {"--set cuts=1", "another --set"},
    };
    play_whole_match();
    shell("cp whole.jsonl before.jsonl; printf 'my notes' >notes; printf '{\"a\":1' >other; "
          "sed '5s/.*/{\"bot/' whole.jsonl >damaged.jsonl; sed '1s/:2,/:3,/' whole.jsonl "
          ">newer.jsonl");
    for (size_t i = 0; i < CDS_COUNT(changes); i++)
        assert_refused(text_of(MATCH " --out whole.jsonl %s", changes[i][0]), changes[i][1]);
    assert_refused(MATCH " --out notes", "not a result file");
    assert_refused(MATCH " --out other", "not a result file");
    assert_refused(MATCH " --out damaged.jsonl", "damaged.jsonl:5: a damaged line");
    assert_refused(MATCH " --out newer.jsonl", "result format 3");
    assert_refused(MATCH " --out new.jsonl --maze missing.txt", "No such file");
    assert_string_equal(
        shell("cmp whole.jsonl before.jsonl && [ ! -e new.jsonl ] && cat notes other")->out,
        "my notes{\"a\":1");
}

TEST(shards_under_gnu_parallel_merge_into_the_whole)
{
    need_command("parallel --version | grep GNU");
    play_whole_match();
    shell("HOME=. parallel -q " MATCH
          " --shard {}/3 --out shard-{}.jsonl ::: 1 2 3; cat shard-?.jsonl >all.jsonl");
    assert_same_games("whole.jsonl", "all.jsonl");
    const struct outcome *const merged =
        shell("culdesac report shard-?.jsonl --csv | cut -d, -f1-9 >a; culdesac report whole.jsonl "
              "--csv | cut -d, -f1-9 | cmp - a");
    assert_true(merged->status == 0 && !*merged->err);
}

TEST(a_report_names_gaps_and_overlaps)
{
    play_whole_match();
    const struct outcome *const report = shell(
        "for i in 1 3; do " MATCH " --shard $i/3 --out s$i.jsonl; done >/dev/null; "
        "head -n 3 s3.jsonl >again.jsonl; culdesac report s1.jsonl s3.jsonl again.jsonl --json");
    assert_contains(report->err, "gap: b has 20 of 30 games, and is missing 1, 4, 7, ");
    assert_contains(report->err, "see shard 2 of 3\n");
    assert_contains(report->err,
                    "overlap: greedy has games more than once, and only the first counts: 2\n");
    assert_true(json_number(report->out, "missing") == 20 &&
                json_number(report->out, "repeated") == 2);
    shell(MATCH " --seed 6 --out s6.jsonl");
    assert_refused("culdesac report s1.jsonl s6.jsonl", "another --seed than s1.jsonl");
}

static void assert_interval(const json_t *object, const char *key, const double *samples, int count)
{
    const double t_of_29 = 2.04523; // from a table
    double mean = 0, squares = 0;
    for (int i = 0; i < count; i++)
        mean += samples[i] / count;
    for (int i = 0; i < count; i++)
        squares += (samples[i] - mean) * (samples[i] - mean);
    const double margin = t_of_29 * sqrt(squares / (count - 1) / count);
    assert_true(margin > 1);
    assert_true(fabs(number_at(object, key) - (mean)) < 0.01);
    assert_true(fabs(number_at(object, "low") - (mean - margin)) < 0.01);
    assert_true(fabs(number_at(object, "high") - (mean + margin)) < 0.01);
}

TEST(a_report_agrees_with_plain_arithmetic)
{
    double scores[30], leads[30];
    const char *const table = shell("culdesac tournament --bot random --bot greedy --bot flood "
                                    "--games 30 --seed 1 --out sums.jsonl")
                                  ->out;
    assert_contains(table, "flood and greedy cannot be told apart");
    assert_contains(table, "greedy beats random by");
    assert_contains(table, "-o-");
    json_t *const games = read_games("sums.jsonl");
    json_t *const report = json_loads(shell("culdesac report sums.jsonl --json")->out, 0, nullptr);
    for (int game = 0; game < 30; game++) {
        scores[game] = number_at(find_game(games, "greedy", game), "score");
        leads[game] = scores[game] - number_at(find_game(games, "random", game), "score");
    }
    assert_string_equal(string_at(json_array_get(json_object_get(report, "bots"), 1), "name"),
                        "greedy");
    assert_interval(json_array_get(json_object_get(report, "bots"), 1), "mean", scores, 30);
    assert_interval(json_array_get(json_object_get(report, "pairs"), 2), "lead", leads, 30);
    json_decref(games);
    json_decref(report);
}

TEST(a_name_stays_text)
{
    const struct outcome *const played =
        shell("culdesac tournament --games 1 --out names.jsonl --bot '@SUM(1,\"2\")=false' --bot "
              "\"$(printf 'a\\033[2J\\nb')=false\"");
    assert_true(played->status == 0 && !strchr(played->out, '\033') &&
                !strchr(played->err, '\033'));
    assert_contains(shell("culdesac report names.jsonl --csv")->out,
                    "\n\"'@SUM(1,\"\"2\"\")\",1,0,0,,,0,1,0,0,,1,1,0,0,0,true\na?[2J?b,1,");
    assert_contains(shell("culdesac report names.jsonl --json")->out, "\"a\\u001B[2J\\nb\"");
}

TEST(a_file_as_windows_saves_it_reads_the_same)
{
    play_whole_match();
    assert_int_equal(
        shell("{ printf '\\357\\273\\277'; sed 's/$/\\r/' whole.jsonl; echo; } >saved.jsonl; "
              "culdesac report whole.jsonl >a && culdesac report - <saved.jsonl | cmp - a")
            ->status,
        0);
}

TEST(sprt_stops_a_match_at_the_same_game_however_it_is_run)
{
    const char *const match = "culdesac tournament --bot random --bot greedy --seed 1 --sprt";
    char *const verdict = strdup(shell("%s --out sprt.jsonl | tail -n 1", match)->out);
    assert_contains(verdict, "greedy is better");
    assert_string_equal(shell("%s --jobs 4 | tail -n 1", match)->out, verdict);
    assert_string_equal(shell("%s --out sprt.jsonl | tail -n 1", match)->out, verdict);
    assert_string_equal(shell("culdesac report sprt.jsonl 2>&1 | grep -e gap -e SPRT")->out,
                        verdict);
    assert_in_range(strtol(shell("wc -l <sprt.jsonl")->out, nullptr, 10), 20, 200);
    assert_contains(shell("culdesac tournament --bot flood --bot greedy --sprt 0.5")->out,
                    "neither is better");
    free(verdict);
}

TEST(memory_and_descriptors_stay_flat)
{
    // With few descriptors to spare, a leak of one a game would stop the run.
    write_shell_bot("b", ":", ":");
    const char *const run = "ulimit -n 32; ASAN_OPTIONS=quarantine_size_mb=0 exec culdesac "
                            "tournament --trust --bot greedy "
                            "--size 3x3 --set limit=1 --out /dev/null";
    assert_contains(shell("%s --bot gone=false --games 100", run)->out, "100 crashed");
    const long few = shell("%s --bot 'b=sh b.sh' --games 500", run)->peak_kib;
    assert_in_range(shell("%s --bot random --games 30000", run)->peak_kib, 0, few + 1024);
}

TEST(result_files_of_format_1_verify_and_a_forged_one_does_not)
{
    static const char *const kept[] = {"generated", "mazes", "mouse"};
    for (size_t i = 0; i < CDS_COUNT(kept); i++) {
        const char *const path = source_path(text_of("tests/data/results/%s.jsonl", kept[i]));
        assert_contains(shell("culdesac replay '%s' --verify", path)->out, "verified: ");
        assert_int_equal(
            shell(
                "sed '2s/\"score\":/&1/' '%s' >forged.jsonl; culdesac replay forged.jsonl --verify",
                path)
                ->status,
            1);
    }
}

TEST(a_terminal_shows_progress_and_any_game)
{
    play_whole_match();
    struct pty *pty =
        pty_start((struct pty_options){}, "culdesac tournament --bot greedy --games 2000000000");
    pty_expect(pty, " of 2000000000 games, ");
    pty_expect(pty, " left");
    pty_type(pty, "\003");
    pty_expect(pty, "stopped after");
    assert_int_equal(pty_await_exit(pty), 130);
    pty_free(pty);
    pty = pty_start((struct pty_options){}, "culdesac replay whole.jsonl --game 7 --bot b");
    pty_expect(pty, "seed 12");
    pty_type(pty, "e");
    pty_expect(pty, "tick 40 of 40, played by b");
    pty_free(pty);
    assert_refused("culdesac replay whole.jsonl --game 30", "has no game 30");
}

RUN_TESTS(cmocka_unit_test(a_tournament_plays_each_maze_and_names_an_unfair_one),
          cmocka_unit_test(games_are_the_same_for_any_number_of_jobs),
          cmocka_unit_test(a_file_cut_at_any_point_resumes_to_the_same_games),
          cmocka_unit_test(an_interrupted_run_resumes_and_keeps_a_second_runner_out),
          cmocka_unit_test(a_full_disk_stops_the_run_and_loses_nothing),
          cmocka_unit_test(a_picked_seed_is_kept_on_resuming),
          cmocka_unit_test(other_settings_and_other_files_are_refused_and_left_alone),
          cmocka_unit_test(shards_under_gnu_parallel_merge_into_the_whole),
          cmocka_unit_test(a_report_names_gaps_and_overlaps),
          cmocka_unit_test(a_report_agrees_with_plain_arithmetic),
          cmocka_unit_test(a_name_stays_text),
          cmocka_unit_test(a_file_as_windows_saves_it_reads_the_same),
          cmocka_unit_test(sprt_stops_a_match_at_the_same_game_however_it_is_run),
          cmocka_unit_test(memory_and_descriptors_stay_flat),
          cmocka_unit_test(result_files_of_format_1_verify_and_a_forged_one_does_not),
          cmocka_unit_test(a_terminal_shows_progress_and_any_game))
