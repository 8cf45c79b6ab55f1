// What each screen shows and does, through the real binary.
#include "support/command.h"
#include "support/pty.h"
#include "support/test.h"

// In an 80x24 window, its tiles are 8 columns by 4 rows, from column 4 of row 1.
static const char small_maze[] = "name: Small\n"
                                 "#########\n"
                                 "#S     G#\n"
                                 "# ##### #\n"
                                 "#    #  #\n"
                                 "#########\n";

static cds_point cell_of(int x, int y)
{
    return (cds_point){5 + 8 * x, 1 + 4 * y};
}

// A letter for each tile from this one on. A question mark is any.
static void expect_tiles(struct pty *pty, int x, int y, const char *tiles)
{
    for (; *tiles; tiles++, x++)
        if (*tiles != '?')
            pty_expect_at(pty, cell_of(x, y), (const char[]){*tiles, '\0'});
}

// Without colour or Unicode, every kind of tile has a letter of its own.
static struct pty *start_plain(const char *arguments)
{
    write_text("small", small_maze);
    return pty_start((struct pty_options){},
                     text_of("env NO_COLOR=1 culdesac %s --ascii", arguments));
}

static struct pty *start(const char *arguments)
{
    write_text("small", small_maze);
    return pty_start((struct pty_options){}, text_of("culdesac %s", arguments));
}

TEST(watch_fills_the_maze_and_shows_the_route)
{
    struct pty *const pty = start_plain("watch small --speed 1000");
    pty_expect(pty, "done");
    expect_tiles(pty, 0, 1, "#?ooooo?#");
    expect_tiles(pty, 0, 3, "#::::#::#");
    pty_expect(pty, "rule fat  generation 3    filled 53%");
    pty_expect(pty, "route 6");
    pty_quit(pty, "q");
}

TEST(watch_steps_both_ways_and_changes_rule)
{
    struct pty *const pty = start_plain("watch small --speed 0.01");
    pty_press(pty, " ", "filling, paused");
    pty_press(pty, "..", "generation 2 ");
    expect_tiles(pty, 1, 3, "%%**");
    pty_press(pty, ",", "generation 1 ");
    expect_tiles(pty, 1, 3, "  %%");
    pty_press(pty, "u", "rule skeleton");
    pty_press(pty, "++", "x4");
    pty_press(pty, "e", "done");
    pty_press(pty, "r", "generation 0 ");
    pty_press(pty, "n", "backtracker 19x10");
    pty_press(pty, "g", "kruskal 19x10");
    pty_quit(pty, "q");
}

TEST(the_fill_answers_pins_and_walls_by_key_and_by_mouse)
{
    struct pty *const pty = start_plain("watch small --speed 1000");
    pty_expect(pty, "done");
    // The cursor starts in the middle, at 4,2.
    pty_press(pty, "jjp", "filled 20%");
    pty_press(pty, "p", "filled 53%");
    pty_press(pty, "kkw", "no route");
    pty_press(pty, "w", "route 6");
    pty_press(pty, "lm", "route 4");
    pty_click(pty, 1, cell_of(1, 1), cell_of(4, 3));
    pty_expect(pty, "route 9");
    pty_click(pty, 3, cell_of(4, 2), cell_of(4, 2));
    pty_expect(pty, "route 3");
    pty_click(pty, 1, cell_of(6, 3), cell_of(6, 3));
    expect_tiles(pty, 7, 3, " ");
    pty_quit(pty, "q");
}

TEST(solvers_run_side_by_side)
{
    struct pty *pty = start("watch small --speed 1000 --compare wave,pruned");
    pty_expect(pty, "wave: 12 visited  route 6");
    pty_expect(pty, "pruned: 7 visited  route 6");
    pty_press(pty, "v", "wave: 12 visited  route 6               wave: 12");
    pty_quit(pty, "q");
    pty = start("watch --compare small --solver wall --speed 1000");
    pty_expect(pty, "wall: 12 visited  route 6");
    pty_quit(pty, "q");
}

TEST(watch_zooms_out_to_fit_and_in_again)
{
    struct pty *const pty =
        pty_start((struct pty_options){},
                  "env NO_COLOR=1 culdesac watch --size 300x200 --seed 1 --algo kruskal");
    pty_press(pty, "e", "done");
    pty_expect(pty, "······");
    pty_press(pty, "iii", "· ");
    pty_press(pty, "i", "┌─ map");
    pty_expect_gone(pty, " S ");
    pty_press(pty, "HHHHHHHHHHHHHHHHHHHHHHHHHHHKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK", " S ");
    pty_press(pty, "f", " G ");
    pty_quit(pty, "q");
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
    pty_quit(pty, "q");
}

TEST(a_title_cannot_act_on_the_terminal)
{
    write_text("evil", "Evil\033[?1049l\302\2332J 迷路\n#SG#\n");
    struct pty *const pty = start("watch - <evil");
    pty_expect(pty, "Evil?[?1049l?2J 迷路");
    assert_true(pty->on_alternate_screen);
    pty_quit(pty, "q");
}

TEST(a_chase_can_be_won_recorded_and_raced)
{
    write_text("duel", "hunters: 0\n#########\n#S  $  G#\n#########\n");
    struct pty *const pty = start("play duel --record duel.json");
    pty_expect(pty, "♦ 1 left");
    pty_press(pty, "\033OC", "You got out!");
    pty_expect(pty, "Your best yet!");
    pty_expect_gone(pty, "Get to the exit!");
    pty_press(pty, "r", "g races your best");
    pty_press(pty, "g", "g drops the ghost");
    pty_press(pty, ".", "arrows run");
    pty_quit(pty, "q");
    assert_contains(shell("culdesac replay duel.json --verify")->out, "verified: won");
    assert_contains(shell("culdesac replay duel-2.json --verify")->out, "verified: unfinished");
}

TEST(a_chase_can_be_lost)
{
    write_text("trap", "lives: 1\nopening: 0\n#########\n#S  H $G#\n#########\n");
    struct pty *const pty = start("play trap");
    pty_press(pty, ".", "Caught by the pursuer!");
    pty_expect(pty, "Game over");
    pty_expect(pty, "The pursuer caught you.");
    pty_press(pty, "\r", "♥  cuts");
    pty_quit(pty, "q");
}

TEST(in_turns_each_key_is_one_tick)
{
    struct pty *const pty = start_plain("play small --mode explore --difficulty easy --turns");
    pty_press(pty, "dl\033[Cah", "steps 5");
    pty_expect_at(pty, (cds_point){cell_of(2, 1).x + 2, cell_of(2, 1).y + 1}, "^^");
    pty_press(pty, " ", "hints 1");
    expect_tiles(pty, 4, 3, ":");
    pty_press(pty, " ", "No hint is left");
    pty_quit(pty, "q");
}

TEST(a_bot_plays_on_screen_and_the_hunters_show_their_thoughts)
{
    struct pty *const pty = start("play 3 --bot evader");
    pty_press(pty, "t", "plain A* would search");
    pty_press(pty, "tp", "Paused");
    pty_press(pty, "?", "pursuer: comes straight for you");
    pty_press(pty, "?p+++++", "The bot got out!");
    pty_quit(pty, "q");
}

TEST(replay_steps_and_seeks)
{
    struct pty *const pty =
        start(text_of("replay '%s'", source_path("tests/wins/01-first-steps.json")));
    pty_press(pty, " r", "tick 0 of");
    pty_press(pty, "...,", "tick 2 of");
    pty_press(pty, "l", "tick 42 of");
    pty_press(pty, "e", "won");
    pty_press(pty, "r", "♦ 4 left");
    pty_quit(pty, "q");
}

TEST(the_menu_leads_everywhere_and_remembers_a_win)
{
    assert_int_equal(shell("rm -rf state; mkdir -p state/culdesac; cp '%s' "
                           "state/culdesac/campaign-01-first-steps.json",
                           source_path("tests/wins/01-first-steps.json"))
                         ->status,
                     0);
    struct pty *const pty = start("");
    pty_expect(pty, "1 of 17 won");
    pty_press(pty, "\r", ">  2 The pursuer");
    pty_expect(pty, "★★★");
    pty_press(pty, "\r", "You are");
    pty_press(pty, "qqj\r", ">  1 The first cut");
    pty_press(pty, "ll", "> 12 Buried treasure");
    pty_press(pty, "qj\r", "Floor 1 of 10");
    pty_press(pty, "qjjlll", "< tide, easy >");
    pty_press(pty, "\r", "Take gems before the tide");
    pty_press(pty, "qj\r", "Puzzle of 20");
    pty_press(pty, "ql\r", "Maze of 20");
    pty_press(pty, "qjj\r", "A new level");
    pty_press(pty, "qj\r", "rule fat");
    pty_press(pty, "qj\r", "glider-gun");
    pty_press(pty, "qj\r", "First steps");
    pty_press(pty, "\r", "played by");
    pty_press(pty, "qqjjj\r", "Tide");
    pty_quit(pty, "qq");
}

TEST(life_can_be_drawn_stepped_both_ways_and_saved)
{
    struct pty *const pty = start("life");
    pty_expect(pty, "population 0 ");
    pty_press(pty, "xlxlx", "population 3       3x1");
    pty_press(pty, ".", "generation 1      population 3       1x3");
    pty_press(pty, ",", "generation 0      population 3       3x1");
    pty_click(pty, 1, (cds_point){10, 5}, (cds_point){10, 7});
    pty_expect(pty, "population 6 ");
    pty_press(pty, "s", "Saved as culdesac-pattern.rle");
    pty_press(pty, "m", "Saved as culdesac-maze.txt");
    pty_press(pty, "c", "Coloured by neighbours");
    pty_press(pty, "....t", "▀");
    pty_press(pty, "te", "population 0 ");
    pty_press(pty, "nn", "soup");
    pty_quit(pty, "q");
    assert_contains(shell("culdesac life culdesac-pattern.rle --until-stable")->out, "2 blinker");
    assert_int_equal(shell("culdesac solve culdesac-maze.txt")->status, 0);
}

TEST(a_line_scrolls_down_and_growth_grows)
{
    struct pty *pty = pty_start((struct pty_options){}, "env NO_COLOR=1 culdesac line sierpinski");
    pty_press(pty, " r.", "generation 1      population 4 ");
    pty_expect_at(pty, (cds_point){37, 1}, "▄▄▀▀▄▄");
    pty_quit(pty, "q");
    pty = start("grow --type 2");
    pty_press(pty, " r...", "generation 3      population 29 ");
    pty_quit(pty, "q");
}

TEST(a_home_that_cannot_be_written_still_plays)
{
    write_text("dash", "hunters: 0\n#####\n#S$G#\n#####\n");
    struct pty *const pty =
        pty_start((struct pty_options){}, "env XDG_STATE_HOME=/dev/null/x culdesac play dash");
    pty_press(pty, "d", "You got out!");
    pty_expect(pty, "Not saved");
    pty_quit(pty, "q");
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
