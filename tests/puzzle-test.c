#include "progress/stars.h"
#include "support/command.h"
#include "support/games.h"
#include "support/plain.h"
#include "support/plain_puzzle.h"
#include "support/test.h"

// The plain search would take seconds on a deeper level.
constexpr int DEEPEST_PLAIN_PAR = 20;

// Returns the par, or -1. The plain rules must agree that the solution wins.
static int solve(const char *text)
{
    struct session session;
    cds_solution solution;
    start_level(&session, text);
    assert_ok(cds_solve_puzzle(&solution, session.game, CDS_PUZZLE_STATES));
    assert_int_not_equal(solution.verdict, CDS_TOO_MANY_STATES);
    struct plain_puzzle plain = plain_puzzle_from(text);
    const int par = solution.actions ? (int)strlen(solution.actions) : -1;
    for (int i = 0; i < par; i++)
        require(plain_puzzle_turn(&plain, solution.actions[i]) ==
                    (i == par - 1 ? PLAIN_WON : PLAIN_GOES_ON),
                "turn %d of %s in:\n%s", i, solution.actions, text);
    if (solution.actions) {
        play_actions(&session, solution.actions);
        assert_true(session.view->outcome == CDS_WON && session.view->score == par);
    }
    free(solution.actions);
    session_free(&session);
    return par;
}

TEST(outside_levels_have_their_known_pars)
{
    struct table table = table_open(outside_data("puzzles"));
    while (table_next(&table)) {
        const struct outcome *const solved =
            shell("culdesac solve '%s' --mode puzzle --json", table.path);
        require(json_number(solved->out, "par") == table.numbers[0] &&
                    solved->status == (table.numbers[0] == NONE),
                "%s: %s%s", table.path, solved->out, solved->err);
    }
    assert_true(table.rows >= 10);
}

TEST(every_shipped_puzzle_has_its_par)
{
    int count = 0;
    for (const struct shipped_level *shipped = shipped_puzzles; shipped->name; shipped++, count++) {
        cds_level level = level_from(shipped->text);
        const int par = level_par(&level);
        require(solve(shipped->text) == par, "%s", shipped->name);
        require(par > DEEPEST_PLAIN_PAR ||
                    plain_puzzle_par(plain_puzzle_from(shipped->text)) == par,
                "%s", shipped->name);
        require(cds_level_note(&level, "chapter") && strlen(cds_level_note(&level, "lesson")) < 79,
                "%s", shipped->name);
        assert_ptr_equal(find_shipped_level(strchr(shipped->name, '-') + 1), shipped);
        cds_level_free(&level);
    }
    assert_true(count >= 40);
}

static const char *random_puzzle(cds_random *random)
{
    cds_level level = generated((cds_recipe){.algorithm = CDS_KRUSKAL,
                                             .columns = 3,
                                             .rows = 3,
                                             .seed = cds_random_bits(random),
                                             .loops = CDS_WHOLE});
    char rows[7 * 8 + 1] = "";
    EACH_POINT (point, &level.floor)
        snprintf(rows + strlen(rows), 3, "%c%s", cds_grid_at(&level.floor, point) ? ' ' : '#',
                 point.x == 6 ? "\n" : "");
    cds_level_free(&level);
    rows[8 * 3 + 2] = '#'; // so that there is a place for a door
    static const char *const casts[] = {"SHH", "SH$", "SHL", "SHHT", "SQ", "SHZ", "SHKD", "SZT$L"};
    for (const char *letter = casts[cds_random_below(random, CDS_COUNT(casts))]; *letter;) {
        const int x = 1 + cds_random_below(random, 5), y = 1 + cds_random_below(random, 5);
        if (rows[8 * y + x] == (*letter == 'D' ? '#' : ' ') && (*letter != 'D' || (x + y) % 2))
            rows[8 * y + x] = *letter++;
    }
    return text_of("mode: puzzle\ncuts: %d\n%s", 1 + cds_random_below(random, 2), rows);
}

TEST(the_solver_agrees_with_a_plain_one_on_every_piece)
{
    cds_random random = {1};
    int won = 0, lost = 0;
    for (int i = 0; i < 300; i++) {
        const char *const text = random_puzzle(&random);
        const int par = plain_puzzle_par(plain_puzzle_from(text));
        require(solve(text) == par, "par %d:\n%s", par, text);
        ++*(par < 0 ? &lost : &won);
    }
    assert_true(won >= 100 && lost >= 20);
}

TEST(generated_puzzles_are_proved_and_get_harder)
{
    int totals[CDS_DIFFICULTY_COUNT] = {};
    for (cds_difficulty grade = CDS_EASY; grade <= CDS_HARD; grade++)
        for (int seed = 1; seed <= 2; seed++) {
            const char *const text = shell("culdesac gen --mode puzzle --difficulty %s --seed %d",
                                           cds_difficulty_names[grade], seed)
                                         ->out;
            cds_level level = level_from(text);
            assert_int_equal(solve(text), level_par(&level));
            totals[grade] += level_par(&level);
            cds_level_free(&level);
        }
    assert_true(totals[CDS_EASY] < totals[CDS_NORMAL] && totals[CDS_NORMAL] < totals[CDS_HARD]);
}

TEST(a_refused_action_takes_no_turn)
{
    struct session session;
    start_level(&session, find_shipped_level("p2")->text);
    const cds_tile hunter = session.view->hunters[0].tile;
    play_actions(&session, "NC");
    assert_int_equal(session.view->refusal, CDS_CUT_IN_USE);
    assert_true(session.view->steps == 0 && session.view->hunters[0].tile == hunter);
    session_free(&session);
}

TEST(bad_puzzles_are_refused)
{
    write_text("slip", "mode: puzzle\ncutz: 2\n#####\n#S H#\n#####\n");
    assert_refused("culdesac solve slip --mode puzzle", "did you mean 'cuts'?");
    write_text("empty", "mode: puzzle\n#####\n#S  #\n#####\n");
    assert_refused("culdesac solve empty --mode puzzle", "needs a hunter");
    assert_refused("culdesac play p1 --bot evader --record x.json", "not for bots");
    assert_refused("culdesac gen --size 40x40 --loops 1 --seed 1 --mode chase | sed 's/mode: "
                   "chase/cuts: 9/; s/[$G]/ /g' | "
                   "culdesac solve - --mode puzzle",
                   "past the solver's limit");
}

RUN_TESTS(cmocka_unit_test(outside_levels_have_their_known_pars),
          cmocka_unit_test(every_shipped_puzzle_has_its_par),
          cmocka_unit_test(the_solver_agrees_with_a_plain_one_on_every_piece),
          cmocka_unit_test(generated_puzzles_are_proved_and_get_harder),
          cmocka_unit_test(a_refused_action_takes_no_turn),
          cmocka_unit_test(bad_puzzles_are_refused))
