// Files that released versions wrote. They are never written again, and must always open whole.
#include "support/command.h"
#include "support/pty.h"
#include "support/test.h"

TEST(every_recording_and_result_file_verifies)
{
    static const char *const files[][2] = {
        {"released/chase.json", "won, score 2686"},   {"released/tide.json", "won, score 615"},
        {"released/explore.json", "won, score 1000"}, {"released/mouse.jsonl", "1 game"},
        {"results/chase.jsonl", "6 games"},           {"results/tide.jsonl", "6 games"},
        {"results/explore.jsonl", "6 games"},         {"results/mouse.jsonl", "2 games"},
    };
    for (size_t i = 0; i < CDS_COUNT(files); i++)
        assert_contains(
            shell("culdesac replay '%s/%s' --verify", source_path("tests/data"), files[i][0])->out,
            text_of("verified: %s", files[i][1]));
}

// They were made before cuts caved in, and before the levels had quotas.
TEST(wins_of_the_first_campaign_verify)
{
    assert_string_equal(shell("for win in '%s'/*; do culdesac replay \"$win\" --verify; done | "
                              "grep -c 'verified: won'",
                              source_path("tests/data/released/campaign"))
                            ->out,
                        "9\n");
}

TEST(a_level_is_written_back_as_it_was)
{
    const char *const level = source_path("tests/data/released/level.txt");
    assert_int_equal(shell("culdesac gen '%s' | cmp - '%s'", level, level)->status, 0);
}

// A best run is found by a hash of the maze and the rules, which no new rule may change.
TEST(saved_progress_is_found_and_left_as_it_was)
{
    const char *const kept = source_path("tests/data/released");
    shell("mkdir -p state; cp -R '%s/progress' state/culdesac; chmod -R u+w state", kept);
    const char *const games[] = {text_of("'%s/level.txt' --set cave-in=0 --set refund=0 --set "
                                         "chain-score=0 --set revive=0 --set anger=0",
                                         kept),
                                 "first-steps"};
    for (size_t i = 0; i < CDS_COUNT(games); i++) {
        struct pty *const pty =
            pty_start((struct pty_options){},
                      text_of("env XDG_STATE_HOME=$PWD/state culdesac play %s", games[i]));
        pty_expect(pty, "g races your best");
        pty_free(pty);
    }
    assert_int_equal(shell("diff -r '%s/progress' state/culdesac", kept)->status, 0);
    assert_int_equal(
        shell("for run in state/culdesac/*; do culdesac replay $run --verify || exit; done")
            ->status,
        0);
}

TEST(a_rule_from_a_newer_version_is_named)
{
    shell("sed 's/\"gems\":/\"tides\": 2, &/' '%s' >newer.json",
          source_path("tests/data/released/chase.json"));
    assert_refused("culdesac replay newer.json --verify", "the rule 'tides' is from a newer");
}

// The fixture's game has no fog, which is what that rule's absence means.
TEST(a_missing_rule_is_as_before_it_existed)
{
    shell("grep -v '\"fog\":' '%s' >older.json", source_path("tests/data/released/chase.json"));
    assert_contains(shell("culdesac replay older.json --verify")->out, "won, score 2686");
}

TEST(a_tournament_of_the_first_chase_goes_on_as_the_changelog_says)
{
    shell("sed 's/,{\"name\":\"gone\"[^}]*}//; /\"bot\":\"gone\"/d' '%s' >old.jsonl",
          source_path("tests/data/results/chase.jsonl"));
    const struct outcome *const resumed =
        shell("culdesac tournament --bot evader --bot random --size 8x5 --seed 3 --games 3 --set "
              "limit=300 "
              "--out old.jsonl $(grep -o -- '--set cave-in[^`]*' '%s')",
              source_path("CHANGELOG.md"));
    require(resumed->status == 0, "%s", resumed->err);
    assert_contains(shell("culdesac replay old.jsonl --verify")->out, "verified: 6 games");
}

RUN_TESTS(cmocka_unit_test(every_recording_and_result_file_verifies),
          cmocka_unit_test(wins_of_the_first_campaign_verify),
          cmocka_unit_test(a_level_is_written_back_as_it_was),
          cmocka_unit_test(saved_progress_is_found_and_left_as_it_was),
          cmocka_unit_test(a_rule_from_a_newer_version_is_named),
          cmocka_unit_test(a_missing_rule_is_as_before_it_existed),
          cmocka_unit_test(a_tournament_of_the_first_chase_goes_on_as_the_changelog_says))
