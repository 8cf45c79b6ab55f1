#include "progress/series.h"
#include "support/command.h"
#include "support/test.h"
#include "util/random.h"

static uint64_t hash_of(struct game_plan plan)
{
    struct store store = {};
    struct series series = {.plan = plan, .store = &store};
    struct problem problem;
    require(series_begin(&series, &problem), "%s", problem.text);
    const uint64_t hash = setup_hash(&series.session.recording.setup);
    series_free(&series);
    return hash;
}

static struct game_plan parsed(const char *code)
{
    struct game_plan plan;
    struct problem problem;
    require(parse_code(&plan, code, &problem), "%s: %s", code, problem.text);
    return plan;
}

TEST(a_code_gives_the_same_game_back)
{
    cds_random random = {2};
    for (int i = 0; i < 200; i++) {
        struct game_plan plan = usual_plan((cds_mode)(i % 3), (cds_difficulty)(i / 3 % 3),
                                           cds_random_bits(&random) >> i % 64);
        struct problem problem;
        if (i % 2)
            plan.source.recipe.columns = 3 + cds_random_below(&random, 40);
        if (i % 5 == 0)
            plan.source.recipe.algorithm = (cds_algorithm)cds_random_below(&random, CDS_CENTRAL);
        plan.source.request.ends =
            (struct ends){.has_start = i % 7 == 0, .start = {3, 1}, .goal_is_centre = i % 11 == 0};
        assert_true(i % 4 || plan_override(&plan, text_of("clock=%d", i * 999), &problem));
        assert_int_equal(hash_of(parsed(code_of(&plan).text)), hash_of(plan));
    }
}

TEST(a_slip_is_caught_and_case_is_not_one)
{
    const struct game_plan plan = usual_plan(CDS_CHASE, CDS_NORMAL, 123456789);
    const struct code code = code_of(&plan);
    assert_int_equal(strlen(code.text), 12);
    assert_int_equal(parsed(shell("echo ' %s' | tr A-Z1 a-zl", code.text)->out).source.recipe.seed,
                     123456789);
    int accepted = 0;
    for (size_t at = 0; code.text[at]; at++)
        for (const char *typed = "0123456789ABCDEFGHJKMNPQRSTVWXYZ-"; *typed; typed++) {
            struct code slip = code;
            struct game_plan other;
            struct problem problem;
            slip.text[at] = *typed;
            accepted += *typed != code.text[at] && parse_code(&other, slip.text, &problem);
        }
    assert_int_equal(accepted, 0);
    assert_refused("culdesac play CN1-ABCDEFGH", "has a slip in it");
    assert_refused("culdesac play CN2-ABCDEFGH", "from a newer version");
    assert_refused(text_of("culdesac play %s --seed 3", code.text), "settles the whole game");
}

// If this fails, a code that someone has sent would give another game: it needs a new version.
TEST(codes_of_version_1_keep_their_games)
{
    char *const text = read_text_file(source_path("tests/data/codes.txt"));
    char code[64], hash[32];
    int count = 0;
    for (const char *line = text; sscanf(line, "%63s %31s", code, hash) == 2;
         line = strchr(line, '\n') + 1, count++)
        assert_string_equal(text_of("%016llx", (unsigned long long)hash_of(parsed(code))), hash);
    assert_true(count >= 5);
    free(text);
}

TEST(a_game_tells_its_code)
{
    const char *const told = strstr(
        shell("culdesac play --seed 9 --size 8x6 --set cuts=5 --bot evader --record a.json")->err,
        "its code is ");
    assert_non_null(told);
    assert_int_equal(
        shell("%s", text_of("culdesac play %.*s --bot evader --record b.json && cmp a.json b.json",
                            (int)strcspn(told + 12, "\n"), told + 12))
            ->status,
        0);
}

RUN_TESTS(cmocka_unit_test(a_code_gives_the_same_game_back),
          cmocka_unit_test(a_slip_is_caught_and_case_is_not_one),
          cmocka_unit_test(codes_of_version_1_keep_their_games),
          cmocka_unit_test(a_game_tells_its_code))
