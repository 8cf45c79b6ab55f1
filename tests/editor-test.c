#include "support/command.h"
#include "support/pty.h"
#include "support/test.h"

#include <signal.h>

static const char ring[] = "mode: puzzle\ncuts: 1\n#######\n#S    #\n# ### #\n#    H#\n#######\n";

// Its tiles are 8 columns by 4 rows.
static cds_point cell_of(int x, int y)
{
    return (cds_point){22 + 8 * x, 2 + 4 * y};
}

static struct pty *start(const char *command)
{
    return pty_start((struct pty_options){}, command);
}

static void assert_level(const char *path, const char *expected)
{
    assert_string_equal(shell("cat %s", path)->out, expected);
}

TEST(keys_draw_and_the_par_follows)
{
    write_text("keys.txt", ring);
    struct pty *const pty = start("culdesac edit keys.txt");
    pty_expect(pty, "Par 2");
    pty_press(pty, " ", "The fill buries every hunter");
    pty_press(pty, "u", "Par 2");
    pty_press(pty, "-", "It cannot be won.");
    pty_press(pty, "+lJj5", "cuts 1  unsaved");
    pty_press(pty, "h h1", "Par");
    pty_press(pty, " ", "Put yourself somewhere else first.");
    pty_press(pty, "uuy]nRing\r", "Ring  puzzle, 9x5");
    pty_press(pty, "uuu\r", "turn 0, par");
    pty_press(pty, "qs", "Saved as keys.txt");
    pty_quit(pty, "q");
    assert_string_equal(
        shell("grep -v par: keys.txt")->out,
        "format: 2\nmode: puzzle\ncuts: 1\n#######\n#S    #\n# # # #\n#  L H#\n#######\n");
    assert_int_equal(shell("test \"$(sed -n 's/^par: //p' keys.txt)\" = \"$(culdesac solve "
                           "keys.txt --mode puzzle | tr -dc 0-9)\"")
                         ->status,
                     0);
}

TEST(the_mouse_paints_and_moves_pieces)
{
    write_text("mouse.txt", ring);
    struct pty *const pty = start("culdesac edit mouse.txt");
    pty_expect(pty, "Par 2");
    pty_click(pty, 1, cell_of(5, 3), cell_of(4, 1));
    pty_expect(pty, "unsaved");
    pty_click(pty, 3, cell_of(3, 2), cell_of(3, 2));
    pty_press(pty, "s", "Saved");
    pty_click(pty, 1, (cds_point){8, 6}, (cds_point){8, 6});
    pty_expect(pty, "> gem");
    pty_click(pty, 1, cell_of(1, 3), cell_of(1, 3));
    pty_expect(pty, "unsaved");
    pty_press(pty, "s", "Saved");
    pty_quit(pty, "q");
    assert_level("mouse.txt | grep '#'", "#######\n#S  H #\n# # # #\n#$    #\n#######\n");
}

TEST(work_outlives_a_kill_and_leaves_the_file_alone)
{
    write_text("killed.txt", ring);
    struct pty *pty = start("culdesac edit killed.txt");
    pty_press(pty, "++", "cuts 3");
    struct pty *const second = start("culdesac edit ./killed.txt");
    assert_int_equal(pty_await_exit(second), 2);
    assert_contains(pty_screen(second), "open in another editor");
    pty_free(second);
    kill(pty->child, SIGKILL);
    pty_await_exit(pty);
    pty_free(pty);
    assert_level("killed.txt", ring);
    pty = start("culdesac edit killed.txt");
    pty_expect(pty, "Your unsaved work is back");
    pty_expect(pty, "cuts 3");
    pty_press(pty, "u", "cuts 1");
    pty_quit(pty, "q");
}

TEST(a_new_level_replaces_no_file)
{
    write_text("taken.txt", "mine");
    struct pty *const pty = start("culdesac edit");
    pty_press(pty, "+staken.txt\r", "exists already");
    pty_press(pty, "\177\177\177level\r", "Saved as taken.level");
    pty_quit(pty, "q");
    assert_level("taken.txt", "mine");
    assert_int_equal(shell("culdesac solve taken.level --mode puzzle")->status, 0);
}

TEST(with_no_place_for_a_draft_the_work_goes_to_a_file)
{
    struct pty *const pty = start("env XDG_STATE_HOME=/dev/null/x culdesac edit p1");
    pty_press(pty, "+", "cuts 2");
    pty_quit(pty, "q");
    assert_contains(shell("cat culdesac-draft.txt")->out, "cuts: 2");
}

TEST(a_chase_is_checked_for_what_cannot_be_reached)
{
    write_text("chase.txt", "mode: chase\nhunters: 0\n#######\n#S G#$#\n#######\n");
    struct pty *const pty = start("culdesac edit chase.txt");
    pty_expect(pty, "The gem at 5,1 cannot be reached.");
    pty_press(pty, "ll ", "The fill will take");
    pty_quit(pty, "q");
}

TEST(the_menu_returns_to_the_latest_level_and_another_can_be_opened)
{
    write_text("latest.txt", ring);
    struct pty *pty = start("culdesac edit latest.txt");
    pty_press(pty, "++", "cuts 3");
    pty_quit(pty, "q");
    pty = start("culdesac");
    pty_press(pty, "jjjjjjj\r", "latest.txt  puzzle, 7x5, cuts 3  unsaved");
    pty_press(pty, "op7\r", "The long way");
    pty_press(pty, "olatest.txt\r", "cuts 3  unsaved");
    pty_quit(pty, "qq");
}

RUN_TESTS(cmocka_unit_test(keys_draw_and_the_par_follows),
          cmocka_unit_test(the_mouse_paints_and_moves_pieces),
          cmocka_unit_test(work_outlives_a_kill_and_leaves_the_file_alone),
          cmocka_unit_test(a_new_level_replaces_no_file),
          cmocka_unit_test(with_no_place_for_a_draft_the_work_goes_to_a_file),
          cmocka_unit_test(a_chase_is_checked_for_what_cannot_be_reached),
          cmocka_unit_test(the_menu_returns_to_the_latest_level_and_another_can_be_opened))
