// No option that writes may destroy results, a recording or the command's own input.
#include "support/command.h"
#include "support/test.h"

static void assert_kept(const char *command, const char *cause)
{
    assert_int_equal(shell("cp kept before")->status, 0);
    assert_refused(command, cause);
    require(shell("cmp kept before")->status == 0, "'%s' changes the file", command);
}

static const char *const outputs[] = {
    "culdesac gen --format level -o kept",
    "culdesac solve --format svg -o kept",
    "culdesac life glider --steps 1 --format rle -o kept",
    "culdesac grow --steps 1 --format png -o kept",
    "culdesac line sierpinski --steps 4 --format png -o kept",
};

TEST(results_are_never_replaced)
{
    static const char *const makers[] = {
        "--bot flood --games 2 --out kept",
        "--bot flood --games 1 --mode mouse --out kept",
        "--bot flood --games 2 --out - | sed 's/\"format\":[0-9]*/\"format\":99/' >kept",
    };
    for (size_t i = 0; i < CDS_COUNT(makers); i++) {
        assert_int_equal(shell("rm -f kept; culdesac tournament %s", makers[i])->status, 0);
        for (size_t j = 0; j < CDS_COUNT(outputs); j++)
            assert_kept(outputs[j], "a tournament's results");
        assert_kept("culdesac play --bot flood --record kept", "a tournament's results");
        assert_kept("culdesac play --mode mouse --record ./kept", "a tournament's results");
    }
}

TEST(only_a_recording_replaces_a_recording)
{
    static const char *const modes[] = {"chase", "mouse"};
    for (size_t i = 0; i < CDS_COUNT(modes); i++) {
        const char *const play = "culdesac play --bot flood --record kept --mode";
        assert_int_equal(shell("rm -f kept; %s %s --seed 1", play, modes[i])->status, 0);
        assert_kept(outputs[0], "a recording");
        assert_int_equal(shell("%s %s --seed 2 && ! cmp kept before", play, modes[i])->status, 0);
    }
}

TEST(an_input_is_kept_by_any_name)
{
    shell("culdesac gen >kept; ln -sf kept soft; ln -f kept hard");
    assert_kept("culdesac solve kept --format svg -o kept", "own input");
    assert_kept("culdesac gen soft --format png -o hard", "own input");
    assert_kept("culdesac solve - --format level -o kept <kept", "own input");
    assert_kept("culdesac play kept --bot flood --record soft", "own input");
    assert_kept("culdesac play --bot 'b=sh kept' --record kept", "the bot's");
    write_text("kept", "x = 3, y = 1\n3o!\n");
    assert_kept("culdesac life kept --steps 1 --format rle -o kept", "own input");
    assert_int_equal(shell("culdesac gen --format level -o kept && grep -q '#' kept")->status, 0);
}

TEST(a_tournament_adds_only_to_results)
{
    static const char *const texts[] = {"one line with no end", "###\n#S#\n", "{\"a\": 1}"};
    for (size_t i = 0; i < CDS_COUNT(texts); i++) {
        write_text("kept", texts[i]);
        assert_kept("culdesac tournament --bot flood --games 1 --out kept", "kept");
    }
}

RUN_TESTS(cmocka_unit_test(results_are_never_replaced),
          cmocka_unit_test(only_a_recording_replaces_a_recording),
          cmocka_unit_test(an_input_is_kept_by_any_name),
          cmocka_unit_test(a_tournament_adds_only_to_results))
