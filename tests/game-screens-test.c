// The screens of the puzzle and the descent, codes and ghosts, through the real binary.
#include "support/command.h"
#include "support/pty.h"
#include "support/test.h"

static struct pty *start(const char *arguments)
{
    return pty_start((struct pty_options){},
                     text_of("env NO_COLOR=1 culdesac %s --ascii", arguments));
}

TEST(a_puzzle_has_undo_redo_a_preview_and_hints)
{
    struct pty *const pty = start("play p2 --record puzzle.json");
    pty_expect(pty, "turn 0, par 6");
    pty_press(pty, " ", "No cut");
    pty_press(pty, "i", "Hint: step right. A win is 6 turns away.");
    pty_press(pty, "wd ", "this cannot be won");
    pty_expect(pty, "cuts 0  turn 2");
    pty_press(pty, "i", "This position is lost.");
    pty_press(pty, "..........", "Caught by the pursuer! u undoes");
    pty_press(pty, "r", "cuts 1  turn 0");
    pty_press(pty, "yy", "cuts 0  turn 2");
    pty_press(pty, "udswa", "Space would bury 1 of 1.");
    pty_expect(pty, "!!!!");
    pty_press(pty, "y ", "Solved!");
    pty_expect(pty, "  ***");
    pty_press(pty, "\r", "One at a time");
    pty_quit(pty, "q");
    assert_contains(shell("culdesac replay puzzle.json --verify")->out, "won, score 6");
}

TEST(fewer_turns_are_the_better_run)
{
    struct pty *const pty = start("play p1");
    pty_press(pty, "dd ", "Your best yet!");
    pty_press(pty, "rd ", "Your best before                 3");
    pty_press(pty, "udd ", "Your best                        2");
    pty_quit(pty, "q");
}

TEST(a_code_from_the_end_of_a_game_is_taken_by_the_menu)
{
    write_text("keys", shell("culdesac solve --mode puzzle --difficulty easy --seed 5 | cut -d ' ' "
                             "-f 3 | tr -d '\\n' | tr NESWC wdsac")
                           ->out);
    char *const keys = read_text_file("keys");
    struct pty *pty = start("play --mode puzzle --difficulty easy --seed 5");
    pty_press(pty, keys, "PE1-");
    const char *const code = strstr(pty_screen(pty), "PE1-");
    char typed[32];
    snprintf(typed, sizeof typed, "%.*s", (int)strcspn(code, " "), code);
    pty_quit(pty, "q");
    pty = start("");
    pty_press(pty, text_of("jjjjjj\r%sQ\r", typed), "has a slip in it");
    pty_press(pty, "\177\r", "easy puzzle, seed 5");
    pty_press(pty, keys, "Solved!");
    pty_quit(pty, "qq");
    free(keys);
}

TEST(a_friend_s_recording_is_raced)
{
    write_text("duel", "hunters: 0\n###########\n#S   $   G#\n###########\n");
    assert_int_equal(
        shell("culdesac play duel --bot greedy --record friend.json && rm duel")->status, 0);
    struct pty *const pty = start("play --ghost friend.json --turns");
    pty_press(pty, "...", "(..)");
    pty_press(pty, "dddddddd", "The ghost");
    pty_quit(pty, "q");
    assert_refused("culdesac play --ghost friend.json --record friend.json", "friend.json");
}

TEST(a_descent_offers_upgrades_and_waits_for_its_player)
{
    struct pty *pty = start("play --mode descent --seed 1 --bot evader");
    pty_press(pty, "++++++", "Floor cleared!");
    pty_press(pty, "\r", "Choose an upgrade");
    pty_press(pty, "j\r", "Floor 2");
    pty_quit(pty, "q");

    pty = start("play --mode descent");
    pty_press(pty, ".", "rest");
    pty_quit(pty, "q");
    pty = start("play --mode descent");
    pty_expect(pty, "Paused");
    pty_press(pty, "r", "Press r again");
    pty_press(pty, "r", "An arrow key starts");
    pty_quit(pty, "q");
}

TEST(the_keys_and_the_legend_are_those_of_the_mode)
{
    static const char *const games[][3] = {{"play low-tide", "worth more", "cut"},
                                           {"play a-hint", "buy a hint", "gem"},
                                           {"play the-pursuer", "pursuer: comes", "ambusher"},
                                           {"play p18", "lamp: never fills", "trapdoor"}};
    for (size_t i = 0; i < CDS_COUNT(games); i++) {
        struct pty *const pty = start(games[i][0]);
        pty_press(pty, ".?", games[i][1]);
        pty_expect(pty, "? help");
        require(!strstr(pty_screen(pty), games[i][2]), "%s", pty_screen(pty));
        pty_quit(pty, "?q");
    }
}

RUN_TESTS(cmocka_unit_test(a_puzzle_has_undo_redo_a_preview_and_hints),
          cmocka_unit_test(fewer_turns_are_the_better_run),
          cmocka_unit_test(a_code_from_the_end_of_a_game_is_taken_by_the_menu),
          cmocka_unit_test(a_friend_s_recording_is_raced),
          cmocka_unit_test(a_descent_offers_upgrades_and_waits_for_its_player),
          cmocka_unit_test(the_keys_and_the_legend_are_those_of_the_mode))
