// Result files that other tools, or accidents, have changed.
#include "support/command.h"
#include "support/test.h"

#define TOURNAMENT "culdesac tournament --bot wall --games 2 --size 3x3 --seed 1 --out "

static void write_changed(const char *filter)
{
    assert_int_equal(shell(TOURNAMENT "games && %s <games >changed", filter)->status, 0);
}

static void assert_refused_and_kept(const char *cause)
{
    assert_int_equal(shell("cp changed before")->status, 0);
    assert_refused(TOURNAMENT "changed", cause);
    assert_int_equal(shell("cmp changed before")->status, 0);
}

TEST(a_spoilt_last_line_is_not_taken_for_a_torn_one)
{
    write_changed("sed '$s/}$/,}/'");
    assert_refused_and_kept(":3: a damaged line");
}

TEST(lines_that_run_together_are_not_taken_for_a_torn_header)
{
    write_changed("tr '\\n' '\\r'");
    assert_refused_and_kept(":1: not a result file");
}

TEST(verifying_owns_up_to_a_torn_line)
{
    write_changed("sed '$s/.....$//'");
    assert_contains(shell("culdesac replay changed --verify")->err,
                    ":3: the last line is cut short");
}

TEST(whole_numbers_may_have_a_point)
{
    write_changed("sed -E 's/(\"(format|games?|ticks|lives)\":[0-9]+)/\\1.0/g'");
    assert_string_equal(shell("culdesac replay changed --verify")->out, "verified: 2 games\n");
    write_changed("sed 's/\"game\":1/&.5/'");
    assert_refused("culdesac report changed", ":3: 'game' is missing or wrong");
}

TEST(a_gzipped_file_reads_the_same_but_takes_no_more_games)
{
    write_changed("gzip");
    assert_int_equal(shell("culdesac report games >a && culdesac report changed | cmp - a && "
                           "culdesac report - <changed | cmp - a")
                         ->status,
                     0);
    assert_string_equal(shell("culdesac replay changed --verify")->out, "verified: 2 games\n");
    assert_refused_and_kept("gunzip it first");
    assert_refused(TOURNAMENT "new.jsonl.gz", "a gzipped file can only be read");
    assert_refused("head -c $(($(wc -c <changed) - 30)) changed | culdesac report -",
                   "the gzip file is truncated");
}

TEST(a_gzipped_line_without_end_is_refused)
{
    assert_refused("head -c 1048576 /dev/zero | tr '\\0' '{' | gzip >part; "
                   "cat $(yes part | head -n 2000) >endless; culdesac report endless",
                   "the limit for a line of a gzipped file");
}

RUN_TESTS(cmocka_unit_test(a_gzipped_file_reads_the_same_but_takes_no_more_games),
          cmocka_unit_test(a_gzipped_line_without_end_is_refused),
          cmocka_unit_test(a_spoilt_last_line_is_not_taken_for_a_torn_one),
          cmocka_unit_test(lines_that_run_together_are_not_taken_for_a_torn_header),
          cmocka_unit_test(verifying_owns_up_to_a_torn_line),
          cmocka_unit_test(whole_numbers_may_have_a_point))
