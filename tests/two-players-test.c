// A versus between people: on one keyboard, and through a socket.
#include "support/command.h"
#include "support/pty.h"
#include "support/test.h"
#include "versus/hunter_control.h"

#include <signal.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

// The runner can get out at once, unless it stays where it is.
static const char sprint[] = "mode: chase\nopening: 0\nlives: 1\n"
                             "#############\n"
                             "#G$S       H#\n"
                             "#############\n";

static struct pty *start(const char *options)
{
    write_text("sprint", sprint);
    return pty_start((struct pty_options){}, text_of("culdesac play %s", options));
}

TEST(two_share_a_keyboard_and_swap_sides)
{
    struct pty *const pty = start("sprint --mode versus --record round.json");
    pty_expect(pty, "Left: wasd run");
    pty_press(pty, "a\033OC", "The runner got out!");
    pty_press(pty, "\r", "Right: arrows run");
    pty_press(pty, "a", "The hunters win!");
    pty_expect(pty, "The point goes to Left.");
    pty_expect(pty, "Points: Left 1, Right 0.");
    pty_quit(pty, "q");
    assert_contains(shell("culdesac replay round.json --verify && cat round.json")->out, "\"..\"");
    assert_contains(shell("culdesac replay round-2.json --verify && cat round-2.json")->out,
                    "\"hunters\": \"Left\"");
}

TEST(a_person_hunts_a_bot_and_runs_from_one)
{
    struct pty *pty = start("sprint --mode versus --bot greedy");
    pty_expect(pty, "You: arrows hunt");
    pty_expect(pty, "The runner got out!");
    pty_press(pty, "\r", "You: arrows run");
    pty_quit(pty, "q");
    pty = start("sprint --hunters encircler --turns");
    pty_press(pty, "aa", "You got out!");
    pty_quit(pty, "q");
}

static char invitation[16];

static struct pty *start_host(void)
{
    struct pty *const host = start("sprint --host");
    pty_expect(host, "? help");
    pty_expect(host, "--guest ");
    snprintf(invitation, sizeof invitation, "%.14s",
             strstr(pty_screen(host), "--guest ") + strlen("--guest "));
    return host;
}

// A terminal that is not read would not answer, which slows only its own frames.
static void expect_beside(struct pty *pty, struct pty *other, const char *text)
{
    for (const double end = seconds_now() + 20;
         !strstr(pty_screen(pty), text) && seconds_now() < end;) {
        pty_pump(pty, 0.01);
        pty_pump(other, 0);
    }
    pty_expect(pty, text);
}

TEST(two_terminals_share_a_game_that_a_stranger_cannot_join)
{
    struct pty *const host = start_host();
    struct pty *guest =
        start(text_of("--guest %.13s%c", invitation, invitation[13] == '2' ? '3' : '2'));
    expect_beside(guest, host, "did not take that code");
    pty_expect(host, "turned away");
    pty_quit(guest, "q");

    guest = start(text_of("--guest %s --record guest.json", invitation));
    expect_beside(guest, host, "You: arrows hunt");
    assert_refused(text_of("culdesac play --guest %s", invitation), "no game on this host");
    // The host plays on while the guest is stopped, and the guest then catches up.
    kill(guest->child, SIGSTOP);
    pty_expect(host, "The hunters win!");
    kill(guest->child, SIGCONT);
    expect_beside(guest, host, "The hunters win!");
    pty_type(guest, "\r");
    expect_beside(guest, host, "You: arrows run");
    pty_type(guest, "a");
    expect_beside(host, guest, "The runner got out!");
    expect_beside(guest, host, "Points: Host 0, Guest 1.");
    pty_quit(guest, "q");
    pty_expect(host, "The other player has left.");
    pty_quit(host, "q");
    assert_contains(shell("culdesac replay guest-2.json --verify")->out, "verified: won");
}

static struct sockaddr_un address_for(const char *name)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "/tmp/culdesac-%.4s.socket", name);
    return address;
}

TEST(bad_bytes_end_only_the_connection)
{
    struct pty *const host = start_host();
    const struct sockaddr_un address = address_for(invitation);
    const int guest = socket(AF_UNIX, SOCK_STREAM, 0);
    require(guest >= 0 && connect(guest, (const struct sockaddr *)&address, sizeof address) == 0,
            "cannot connect");
    assert_true(dprintf(guest, "culdesac-versus 1 %s\nkey W\nkey \033[2J\n", invitation) > 0);
    pty_expect(host, "no part of a game");
    pty_expect(host, "The match is over");
    close(guest);
    pty_quit(host, "q");
    assert_int_not_equal(access(address.sun_path, F_OK), 0);
}

TEST(a_steered_hunter_follows_bends_and_is_not_sent_back)
{
    cds_level level = level_from("#####\n#S G#\n### #\n#   #\n#####\n");
    cds_hunter hunter = {.tile = cds_grid_tile(&level.floor, (cds_point){1, 1})};
    const cds_view view = {.open = &level.floor, .hunters = &hunter, .hunter_count = 1};
    struct hunter_control control = take_hunter(&view, 0);
    cds_action order;
    give_orders(&control, &view, &order);
    assert_int_equal(order, CDS_NO_ACTION);
    control.wish = CDS_GO_EAST;
    for (const char *expected = "EESSWW."; *expected; expected++) {
        give_orders(&control, &view, &order);
        assert_int_equal(CDS_ACTION_LETTERS[order], *expected);
        if (order != CDS_WAIT)
            hunter.tile = cds_grid_step(&level.floor, hunter.tile, (cds_direction)order);
    }
    cds_level_free(&level);
}

RUN_TESTS(cmocka_unit_test(two_share_a_keyboard_and_swap_sides),
          cmocka_unit_test(a_person_hunts_a_bot_and_runs_from_one),
          cmocka_unit_test(two_terminals_share_a_game_that_a_stranger_cannot_join),
          cmocka_unit_test(bad_bytes_end_only_the_connection),
          cmocka_unit_test(a_steered_hunter_follows_bends_and_is_not_sent_back))
