// What each screen shows and does, through the real binary.
#include "support/command.h"
#include "support/pty.h"
#include "support/test.h"

// In an 80x24 window, the tile 0,0 of a 9x5 maze is at column 30 of row 9.
static const char small_maze[] = "name: Small\n"
                                 "#########\n"
                                 "#S     G#\n"
                                 "# ##### #\n"
                                 "#    #  #\n"
                                 "#########\n";

static cds_point cell_of(int x, int y)
{
    return (cds_point){30 + 2 * x, 9 + y};
}

static struct pty *start(const char *arguments)
{
    write_text("small", small_maze);
    return pty_start((struct pty_options){}, text_of("culdesac %s", arguments));
}

static void press(struct pty *pty, const char *keys, const char *expected)
{
    pty_type(pty, keys);
    pty_expect(pty, expected);
}

static void quit(struct pty *pty, const char *keys)
{
    pty_type(pty, keys);
    assert_int_equal(pty_await_exit(pty), 0);
    pty_assert_restored(pty);
    pty_free(pty);
}

TEST(watch_fills_the_maze_and_shows_the_route)
{
    struct pty *const pty = start("watch small --speed 1000");
    pty_expect(pty, "done");
    pty_expect_at(pty, cell_of(0, 1), "██S ■ ■ ■ ■ ■ G ██");
    pty_expect_at(pty, cell_of(0, 3), "██▒▒▒▒▒▒▒▒██▒▒▒▒██");
    pty_expect(pty, "rule fat  generation 3    filled 53%");
    pty_expect(pty, "route 6");
    quit(pty, "q");
}

TEST(watch_steps_both_ways_and_changes_rule)
{
    struct pty *const pty = start("watch small --speed 0.01");
    press(pty, " ", "filling, paused");
    press(pty, "..", "generation 2 ");
    pty_expect_at(pty, cell_of(1, 3), "▓▓▓▓▒▒▒▒");
    press(pty, ",", "generation 1 ");
    pty_expect_at(pty, cell_of(1, 3), "    ▓▓▓▓");
    press(pty, "u", "rule skeleton");
    press(pty, "++", "x4");
    press(pty, "e", "done");
    press(pty, "r", "generation 0 ");
    press(pty, "n", "backtracker 19x10");
    press(pty, "g", "kruskal 19x10");
    quit(pty, "q");
}

TEST(the_fill_answers_pins_and_walls_by_key_and_by_mouse)
{
    struct pty *const pty = start("watch small --speed 1000");
    pty_expect(pty, "done");
    // The cursor starts in the middle, at 4,2.
    press(pty, "jjp", "filled 20%");
    press(pty, "p", "filled 53%");
    press(pty, "kkw", "no route");
    press(pty, "w", "route 6");
    press(pty, "lm", "route 4");
    pty_click(pty, 1, cell_of(1, 1), cell_of(4, 3));
    pty_expect(pty, "route 9");
    pty_click(pty, 3, cell_of(4, 2), cell_of(4, 2));
    pty_expect(pty, "route 3");
    pty_click(pty, 1, cell_of(6, 3), cell_of(6, 3));
    pty_expect_at(pty, cell_of(7, 3), "  ");
    quit(pty, "q");
}

TEST(solvers_run_side_by_side)
{
    struct pty *pty = start("watch small --speed 1000 --compare wave,pruned");
    pty_expect(pty, "wave: 12 visited  route 6");
    pty_expect(pty, "pruned: 7 visited  route 6");
    press(pty, "v", "wave: 12 visited  route 6               wave: 12");
    quit(pty, "q");
    pty = start("watch --compare small --solver wall --speed 1000");
    pty_expect(pty, "wall: 12 visited  route 6");
    quit(pty, "q");
}

TEST(watch_zooms_out_to_fit_and_in_again)
{
    struct pty *const pty = start("watch --size 300x200 --seed 1 --algo kruskal");
    press(pty, "e", "done");
    pty_expect(pty, "▒▒▒▒▒▒");
    press(pty, "ii", "⣿");
    press(pty, "i", "▀");
    press(pty, "i", "██▒▒");
    pty_expect_gone(pty, "S ");
    press(pty, "HHHHHHHHHHHHHHHHHHHHHHHHHHHKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK", "██S ");
    press(pty, "f", "G ██");
    quit(pty, "q");
}

TEST(once_ends_by_itself_and_loop_goes_on)
{
    struct pty *pty = start("watch --once --speed 100000 --seed 3");
    pty_expect(pty, "done");
    assert_int_equal(pty_await_exit(pty), 0);
    assert_contains(pty_screen(pty), "backtracker 19x10, seed 3");
    pty_free(pty);
    pty = start("watch --loop --speed 100000 --algo contest --seed 3");
    pty_expect(pty, "backtracker 19x10, seed 4");
    quit(pty, "q");
}

TEST(a_title_cannot_act_on_the_terminal)
{
    write_text("evil", "Evil\033[?1049l\302\2332J 迷路\n#SG#\n");
    struct pty *const pty = start("watch - <evil");
    pty_expect(pty, "Evil?[?1049l?2J 迷路");
    assert_true(pty->on_alternate_screen);
    quit(pty, "q");
}

TEST(a_chase_can_be_won_recorded_and_raced)
{
    write_text("duel", "hunters: 0\n#########\n#S  $  G#\n#########\n");
    struct pty *const pty = start("play duel --record duel.json");
    pty_expect(pty, "@@    ♦     []");
    press(pty, "\033OC", "You got out!");
    pty_expect(pty, "Your best yet!");
    pty_expect_gone(pty, "Get to the exit!");
    press(pty, "r", "g races your best");
    press(pty, "g.", "()");
    quit(pty, "q");
    assert_contains(shell("culdesac replay duel.json --verify")->out, "verified: won");
    assert_contains(shell("culdesac replay duel-2.json --verify")->out, "verified: unfinished");
}

TEST(a_chase_can_be_lost)
{
    write_text("trap", "lives: 1\nopening: 0\n#########\n#S  H $G#\n#########\n");
    struct pty *const pty = start("play trap");
    press(pty, ".", "Caught!");
    pty_expect(pty, "Game over");
    press(pty, "\r", "lives 1");
    quit(pty, "q");
}

TEST(in_turns_each_key_is_one_tick)
{
    struct pty *const pty = start("play small --mode explore --difficulty easy --turns");
    press(pty, "dl\033[Cah", "steps 5");
    pty_expect_at(pty, cell_of(2, 1), "@@");
    press(pty, " ", "hints 1");
    pty_expect_at(pty, cell_of(4, 3), "▓▓");
    quit(pty, "q");
}

TEST(a_bot_plays_on_screen_and_the_hunters_show_their_thoughts)
{
    struct pty *const pty = start("play 3 --bot evader");
    press(pty, "t", "plain A* would search");
    press(pty, "tp", "Paused");
    press(pty, "?", "pursuer: comes straight for you");
    press(pty, "?p+++++", "The bot got out!");
    quit(pty, "q");
}

TEST(replay_steps_and_seeks)
{
    struct pty *const pty =
        start(text_of("replay '%s'", source_path("tests/wins/01-first-steps.json")));
    press(pty, " r", "tick 0 of");
    press(pty, "...,", "tick 2 of");
    press(pty, "l", "tick 42 of");
    press(pty, "e", "won");
    press(pty, "r", "gems left 4");
    quit(pty, "q");
}

TEST(the_menu_leads_everywhere_and_remembers_a_win)
{
    assert_int_equal(shell("rm -rf state; mkdir -p state/culdesac; cp '%s' "
                           "state/culdesac/campaign-01-first-steps.json",
                           source_path("tests/wins/01-first-steps.json"))
                         ->status,
                     0);
    struct pty *const pty = start("");
    pty_expect(pty, "1 of 17 levels won");
    press(pty, "\r", "The pursuer");
    press(pty, "qjlll", "< tide, easy >");
    press(pty, "\r", "Take gems before the tide");
    press(pty, "qj\r", "Maze of 20");
    press(pty, "qj\r", "rule fat");
    press(pty, "qj\r", "glider-gun");
    press(pty, "qj\r", "First steps");
    press(pty, "\r", "played by");
    press(pty, "qqj\r", "How to play");
    quit(pty, "qj\r");
}

TEST(life_can_be_drawn_stepped_both_ways_and_saved)
{
    struct pty *const pty = start("life");
    pty_expect(pty, "population 0 ");
    press(pty, "xlxlx", "population 3       3x1");
    press(pty, ".", "generation 1      population 3       1x3");
    press(pty, ",", "generation 0      population 3       3x1");
    pty_click(pty, 1, (cds_point){10, 5}, (cds_point){10, 7});
    pty_expect(pty, "population 6 ");
    press(pty, "s", "Saved as culdesac-pattern.rle");
    press(pty, "m", "Saved as culdesac-maze.txt");
    press(pty, "c", "Coloured by neighbours");
    press(pty, "....t", "▀");
    press(pty, "te", "population 0 ");
    press(pty, "nn", "soup");
    quit(pty, "q");
    assert_contains(shell("culdesac life culdesac-pattern.rle --until-stable")->out, "2 blinker");
    assert_int_equal(shell("culdesac solve culdesac-maze.txt")->status, 0);
}

TEST(a_line_scrolls_down_and_growth_grows)
{
    struct pty *pty = start("line sierpinski");
    press(pty, " r.", "generation 1      population 4 ");
    pty_expect_at(pty, (cds_point){37, 1}, "▄▄▀▀▄▄");
    quit(pty, "q");
    pty = start("grow --type 2");
    press(pty, " r...", "generation 3      population 29 ");
    quit(pty, "q");
}

TEST(a_home_that_cannot_be_written_still_plays)
{
    write_text("dash", "hunters: 0\n#####\n#S$G#\n#####\n");
    struct pty *const pty =
        pty_start((struct pty_options){}, "env XDG_STATE_HOME=/dev/null/x culdesac play dash");
    press(pty, "d", "You got out!");
    pty_expect(pty, "Not saved");
    quit(pty, "q");
}

RUN_TESTS(cmocka_unit_test(watch_fills_the_maze_and_shows_the_route),
          cmocka_unit_test(watch_steps_both_ways_and_changes_rule),
          cmocka_unit_test(the_fill_answers_pins_and_walls_by_key_and_by_mouse),
          cmocka_unit_test(solvers_run_side_by_side),
          cmocka_unit_test(watch_zooms_out_to_fit_and_in_again),
          cmocka_unit_test(once_ends_by_itself_and_loop_goes_on),
          cmocka_unit_test(a_title_cannot_act_on_the_terminal),
          cmocka_unit_test(a_chase_can_be_won_recorded_and_raced),
          cmocka_unit_test(a_chase_can_be_lost), cmocka_unit_test(in_turns_each_key_is_one_tick),
          cmocka_unit_test(a_bot_plays_on_screen_and_the_hunters_show_their_thoughts),
          cmocka_unit_test(replay_steps_and_seeks),
          cmocka_unit_test(the_menu_leads_everywhere_and_remembers_a_win),
          cmocka_unit_test(life_can_be_drawn_stepped_both_ways_and_saved),
          cmocka_unit_test(a_line_scrolls_down_and_growth_grows),
          cmocka_unit_test(a_home_that_cannot_be_written_still_plays))
