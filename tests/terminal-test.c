// Every screen on every kind of terminal, and everything that can happen to one.
#include "support/command.h"
#include "support/pty.h"
#include "support/test.h"
#include "tui/theme.h"

#include <signal.h>

// From the menu, the keys to each screen and something that it shows.
static const char *const tour[][2] = {
    {"", "Level editor"},
    {"\r", "First steps"},
    {"\r", "You are"},
    {"?", "any key goes back"},
    {"?v", "played by you"},
    {"qqqj\r\r", "turn 0"},
    {"qqjjjjjj\r", "A new level"},
    {"qj\r", "rule fat"},
    {"e", "done"},
    {"ooo", "done"},
    {"qj\r", "population"},
    {"t", "population"},
    {"qj\r", "Best runs"},
    {"qjjj\r", "Cutting"},
    {"q", "Level editor"},
};

static bool is_ascii(const char *text)
{
    while (*text && (unsigned char)*text < 0x80)
        text++;
    return !*text;
}

static void take_tour(struct pty_options options, const char *command, bool colour, bool unicode)
{
    struct pty *const pty = pty_start(options, command);
    bool saw_colour = false, saw_unicode = false;
    for (size_t i = 0; i < CDS_COUNT(tour); i++) {
        pty_type(pty, tour[i][0]);
        pty_expect(pty, tour[i][1]);
        saw_colour |= pty_has_colour(pty);
        saw_unicode |= !is_ascii(pty_screen(pty));
    }
    require(saw_colour == colour && saw_unicode == unicode, "%s on %s", command, options.term);
    pty_type(pty, "q");
    require(pty_await_exit(pty) == 0, "%s on %s:\n%s", command, options.term, pty_screen(pty));
    pty_assert_restored(pty);
    pty_free(pty);
}

TEST(every_screen_works_on_every_terminal_and_locale)
{
    static const char *const terms[] = {
        "xterm-256color", "xterm", "tmux", "screen", "linux", "vt100", "xterm-not-yet-known"};
    for (size_t i = 0; i < CDS_COUNT(terms); i++) {
        const bool colour = strcmp(terms[i], "vt100") != 0;
        take_tour((struct pty_options){.term = terms[i]}, "culdesac", colour, true);
        take_tour((struct pty_options){.term = terms[i], .locale = "C"}, "culdesac", colour, false);
    }
    take_tour((struct pty_options){.locale = "xx_YY.UTF-8"}, "culdesac", true, false);
    take_tour((struct pty_options){}, "culdesac --ascii", true, false);
    take_tour((struct pty_options){}, "env NO_COLOR=1 culdesac", false, true);
    take_tour((struct pty_options){.columns = 200, .rows = 50}, "culdesac", true, true);
}

TEST(a_terminal_that_never_answers_still_gets_frames)
{
    take_tour((struct pty_options){.mute = true}, "culdesac", true, true);
}

TEST(a_terminal_that_cannot_draw_is_refused)
{
    struct pty *const pty = pty_start((struct pty_options){.term = "dumb"}, "culdesac watch");
    assert_int_equal(pty_await_exit(pty), 2);
    assert_contains(pty_screen(pty), "cannot draw on a terminal of type 'dumb'");
    pty_free(pty);
}

TEST(every_screen_survives_any_window)
{
    struct pty *const pty = pty_start((struct pty_options){.columns = 20, .rows = 5}, "culdesac");
    pty_expect(pty, "Too small");
    for (size_t i = 0; i < CDS_COUNT(tour); i++) {
        pty_type(pty, tour[i][0]);
        pty_resize(pty, 80, 24);
        pty_expect(pty, tour[i][1]);
        pty_resize(pty, 2, 1);
        pty_expect_at(pty, (cds_point){0, 0}, "T");
        pty_resize(pty, 31, 9);
        pty_expect_gone(pty, "T\n");
        pty_resize(pty, 29, 30);
        pty_expect(pty, "Need 30x8");
    }
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
    pty_free(pty);
}

static struct pty *start_recorded_game(void)
{
    remove("game.json");
    struct pty *const pty =
        pty_start((struct pty_options){}, "culdesac play 7 --turns --record game.json");
    pty_type(pty, "..");
    pty_expect(pty, "arrows run");
    return pty;
}

static void assert_game_was_kept(void)
{
    assert_contains(shell("culdesac replay game.json --verify")->out, "verified: unfinished");
}

TEST(signals_leave_the_terminal_and_the_recording_in_order)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < CDS_COUNT(signals); i++) {
        struct pty *const pty = start_recorded_game();
        if (signals[i] == SIGINT)
            pty_type(pty, "\003");
        else
            kill(pty->child, signals[i]);
        assert_int_equal(pty_await_exit(pty), 128 + signals[i]);
        pty_assert_restored(pty);
        assert_game_was_kept();
        pty_free(pty);
    }
}

TEST(a_dropped_connection_ends_the_game_and_keeps_it)
{
    struct pty *const pty = start_recorded_game();
    pty_hang_up(pty);
    assert_true(pty_await_exit(pty) >= 0);
    assert_game_was_kept();
    pty_free(pty);
}

TEST(suspending_gives_the_shell_back_and_pauses_the_game)
{
    struct pty *const pty =
        pty_start((struct pty_options){.round_trip = 0.05}, "env PS1='ready> ' sh -i");
    pty_expect(pty, "ready>");
    pty_type(pty, "culdesac play 1\n");
    pty_expect(pty, "An arrow key starts");
    pty_type(pty, "d");
    pty_expect(pty, "arrows run");
    pty_type(pty, "\032");
    pty_expect(pty, "Stopped");
    pty_type(pty, "echo one $((1 + 1))\n");
    pty_expect(pty, "one 2");
    assert_false(pty->on_alternate_screen || pty->cursor_hidden || strstr(pty_screen(pty), ";1R"));
    pty_resize(pty, 100, 30);
    pty_type(pty, "fg\n");
    pty_expect_at(pty, (cds_point){1, 28}, "Paused");
    pty_expect(pty, "EXIT");
    pty_free(pty);
}

TEST(a_slow_link_never_falls_behind)
{
    const struct pty_options slow = {
        .columns = 200, .rows = 50, .bytes_a_second = 4000, .round_trip = 0.2};
    struct pty *const pty = pty_start(slow, "culdesac watch --loop --seed 1 --speed 100000");
    pty_type(pty, "++++++");
    const double began = seconds_now();
    while (pty->bytes < 30000 && seconds_now() < began + 40) {
        pty_pump(pty, 0.1);
        // What is on its way would take the link under a second and a half.
        assert_true(pty->busy_until - seconds_now() < 1.5);
    }
    assert_true(pty->bytes >= 30000);
    assert_in_range(pty->most_frames_behind, 1, 2);
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
    pty_assert_restored(pty);
    pty_free(pty);
}

TEST(no_answer_reaches_the_shell_over_a_lagging_link)
{
    // One viewer quits before any answer has come, and one while frames are flowing.
    struct pty *ptys[2];
    for (size_t i = 0; i < CDS_COUNT(ptys); i++)
        ptys[i] =
            pty_start((struct pty_options){.round_trip = 2.2},
                      "sh -c 'culdesac watch --loop; echo left; read -r x; echo \"got $x.\"'");
    pty_type(ptys[0], "q");
    bool has_quit[] = {true, false}, has_typed[] = {false, false};
    for (const double end = seconds_now() + 60; ptys[0]->status < 0 || ptys[1]->status < 0;) {
        assert_true(seconds_now() < end);
        for (size_t i = 0; i < CDS_COUNT(ptys); i++) {
            pty_pump(ptys[i], 0.01);
            if (!has_quit[i] && (has_quit[i] = strstr(pty_screen(ptys[i]), "building")))
                pty_type(ptys[i], "q");
            if (!has_typed[i] && (has_typed[i] = strstr(pty_screen(ptys[i]), "left\n")))
                pty_type(ptys[i], "typed\n");
        }
    }
    for (size_t i = 0; i < CDS_COUNT(ptys); i++) {
        pty_expect(ptys[i], "got typed.");
        pty_free(ptys[i]);
    }
}

// In the bottom row of a game that has not begun.
static VTermColor colour_of_player(const char *command)
{
    struct pty *const pty = pty_start((struct pty_options){}, command);
    pty_expect_at(pty, (cds_point){9, 23}, "^_^");
    VTermScreenCell cell;
    VTermScreen *const screen = vterm_obtain_screen(pty->vterm);
    vterm_screen_get_cell(screen, (VTermPos){23, 9}, &cell);
    pty_free(pty);
    return cell.fg;
}

TEST(a_terminal_of_direct_colour_is_sent_red_green_and_blue)
{
    write_text("direct.ti",
               "own-direct|direct colour,\n RGB, colors#0x1000000, pairs#0x10000,\n"
               " setaf=\\E[38;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm,\n"
               " setab=\\E[48;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm,\n"
               " use=xterm,\n");
    assert_int_equal(shell("tic -x -o terminfo direct.ti")->status, 0);
    const VTermColor numbered = colour_of_player("culdesac play 1");
    const VTermColor direct = colour_of_player(
        "env TERMINFO=terminfo TERM=own-256color COLORTERM=truecolor culdesac play 1");
    assert_true(VTERM_COLOR_IS_INDEXED(&numbered) && VTERM_COLOR_IS_RGB(&direct));
    const struct theme theme = load_theme(0);
    assert_int_equal(numbered.indexed.idx, theme.colours[INK].of_256);
    assert_int_equal(direct.rgb.red << 16 | direct.rgb.green << 8 | direct.rgb.blue,
                     theme.colours[INK].rgb);
}

TEST(only_part_of_a_huge_window_is_drawn_on)
{
    struct pty *const pty =
        pty_start((struct pty_options){.columns = 1010, .rows = 310}, "culdesac play 1");
    pty_expect_at(pty, (cds_point){1, 299}, "You are");
    pty_resize(pty, 80, 24);
    pty_expect_at(pty, (cds_point){1, 23}, "You are");
    pty_resize(pty, 90, 400);
    pty_expect_at(pty, (cds_point){1, 299}, "You are");
    pty_free(pty);
}

// As a forced command it must give a stranger nothing but the animation.
TEST(no_key_in_watch_touches_a_file)
{
    assert_int_equal(shell("rm -rf state; mkdir empty")->status, 0);
    struct pty *const pty = pty_start((struct pty_options){},
                                      "sh -c 'cd empty; ulimit -f 0; exec culdesac watch --loop'");
    pty_expect(pty, "building");
    for (char key[2] = " "; *key < 127; ++*key)
        if (*key != 'q' && *key != 'Q')
            pty_type(pty, key);
    pty_type(pty, "\t\rq");
    assert_int_equal(pty_await_exit(pty), 0);
    assert_string_equal(shell("ls -A empty; ls -d state*")->out, "");
    pty_free(pty);
}

RUN_TESTS(cmocka_unit_test(every_screen_works_on_every_terminal_and_locale),
          cmocka_unit_test(a_terminal_that_never_answers_still_gets_frames),
          cmocka_unit_test(a_terminal_that_cannot_draw_is_refused),
          cmocka_unit_test(every_screen_survives_any_window),
          cmocka_unit_test(signals_leave_the_terminal_and_the_recording_in_order),
          cmocka_unit_test(a_dropped_connection_ends_the_game_and_keeps_it),
          cmocka_unit_test(suspending_gives_the_shell_back_and_pauses_the_game),
          cmocka_unit_test(a_slow_link_never_falls_behind),
          cmocka_unit_test(no_answer_reaches_the_shell_over_a_lagging_link),
          cmocka_unit_test(a_terminal_of_direct_colour_is_sent_red_green_and_blue),
          cmocka_unit_test(only_part_of_a_huge_window_is_drawn_on),
          cmocka_unit_test(no_key_in_watch_touches_a_file))
