// Bots as processes: the protocol, the examples, and every way of going wrong.
#include "game/state.h"
#include "support/command.h"
#include "support/games.h"
#include "support/pty.h"
#include "support/results.h"
#include "support/test.h"

#include <unistd.h>

constexpr int SIDE = 128;
constexpr int HUNTERS = 8;

// What a bot would know, built from nothing but its lines.
struct mirror {
    char ground[SIDE][SIDE];
    int gems[SIDE][SIDE];
    cds_point you, hunters[HUNTERS];
    bool is_buried[HUNTERS];
    long score, lives, cuts, hunting, tick;
};

static void follow_line(struct mirror *mirror, const char *line)
{
    const char *const numbers = line + strcspn(line, " ");
    const char *const word = text_of("%.*s", (int)(numbers - line), line);
    char *rest;
    const long a = strtol(numbers, &rest, 10),
               b = !strcmp(word, "row") ? 0 : strtol(rest, &rest, 10);
    const struct {
        const char *word;
        long *count;
    } counts[] = {{"score", &mirror->score},
                  {"lives", &mirror->lives},
                  {"cuts", &mirror->cuts},
                  {"hunting", &mirror->hunting},
                  {"tick", &mirror->tick}};
    for (size_t i = 0; i < CDS_COUNT(counts); i++)
        if (!strcmp(word, counts[i].word))
            *counts[i].count = a;
    if (!strcmp(word, "row")) {
        snprintf(mirror->ground[a], SIDE, "%s", rest + 1);
    } else if (!strcmp(word, "tile")) {
        require(mirror->ground[b][a] != rest[1], "'%s' is no change", line);
        mirror->ground[b][a] = rest[1];
    } else if (!strcmp(word, "gem") || !strcmp(word, "gone")) {
        mirror->gems[b][a] = (int)strtol(rest, nullptr, 10);
    } else if (!strcmp(word, "you")) {
        mirror->you = (cds_point){(int)a, (int)b};
    } else if (!strcmp(word, "hunter") || !strcmp(word, "buried")) {
        mirror->hunters[a] = (cds_point){(int)b, (int)strtol(rest, nullptr, 10)};
        mirror->is_buried[a] = *word == 'b';
    }
}

static void follow(struct mirror *mirror, struct text *lines)
{
    char *rest;
    assert_int_equal(lines->items[lines->count - 1], '\n');
    text_add_bytes(lines, "", 1);
    for (char *line = strtok_r(lines->items, "\n", &rest); line;
         line = strtok_r(nullptr, "\n", &rest))
        follow_line(mirror, line);
    lines->count = 0;
}

static void check_mirror(const struct mirror *mirror, const cds_view *view)
{
    const cds_grid *const open = view->open;
    for (int i = 0; i < open->width * open->height; i++) {
        const cds_point point = {i % open->width, i / open->width};
        int ground = cds_grid_at(open, point) ? '.' : '#';
        if (ground == '.' && view->uncracked && !cds_grid_at(view->uncracked, point))
            ground = '~';
        assert_int_equal(mirror->ground[point.y][point.x],
                         view->seen && !cds_grid_at(view->seen, point) ? '?' : ground);
        assert_int_equal(mirror->gems[point.y][point.x] > 0, cds_grid_at(view->gem_tiles, point));
    }
    for (int i = 0; i < view->hunter_count; i++) {
        assert_int_equal(cds_grid_tile(open, mirror->hunters[i]), view->hunters[i].tile);
        assert_int_equal(mirror->is_buried[i], view->hunters[i].buried);
    }
    assert_int_equal(cds_grid_tile(open, mirror->you), view->player);
    assert_true(mirror->score == view->score && mirror->lives == view->lives &&
                mirror->cuts == view->cuts && mirror->tick == view->tick);
    assert_int_equal(mirror->hunting, view->hunter_count && cds_hunters_hunt(view));
}

// With `slips`, one action in five is random, and so cuts, asks for a hint or mends a crack.
static void mirror_game(cds_game *game, cds_bot_kind kind, uint64_t seed, cds_random *slips)
{
    struct facts facts = {};
    struct mirror mirror = {};
    struct text lines = {};
    struct problem problem;
    cds_bot *bot;
    assert_ok(cds_bot_new(&bot, kind, &game->view, seed));
    assert_true(facts_start(&facts, &game->view, false, &lines, &problem));
    while (game->view.outcome == CDS_PLAYING) {
        facts_tick(&facts, game, &lines);
        follow(&mirror, &lines);
        check_mirror(&mirror, &game->view);
        cds_action action;
        assert_ok(cds_bot_act(bot, &game->view, &action));
        if (slips && cds_random_below(slips, 5) == 0)
            action = (cds_action)cds_random_below(slips, CDS_HINT + 1);
        assert_ok(cds_game_tick(game, &action, 1));
    }
    free(lines.items);
    facts_free(&facts);
    cds_bot_free(bot);
}

TEST(the_changes_add_up_to_what_a_player_sees)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        const struct game_plan plan = usual_plan(seed % CDS_MOUSE, CDS_NORMAL, seed);
        struct session session;
        start_game(&session, generated(plan.source.recipe), &plan);
        mirror_game(session.game, CDS_BOT_EVADER, seed, nullptr);
        session_free(&session);
    }
}

TEST(they_add_up_after_slips_in_rows_of_several_words)
{
    for (uint64_t seed = 0; seed < 60; seed++) {
        cds_random random = {seed};
        struct game_plan plan = usual_plan(seed % CDS_MOUSE, CDS_NORMAL, seed);
        plan.source.recipe.columns = 40;
        plan.source.recipe.rows = 5;
        plan.source.recipe.corridor = 1 + cds_random_below(&random, 2);
        struct session session;
        start_game(&session, generated(plan.source.recipe), &plan);
        session.game->view.rules.crack *= cds_random_below(&random, 4);
        session.game->view.rules.limit = 400;
        mirror_game(session.game, CDS_BOT_GREEDY, seed, &random);
        session_free(&session);
    }
}

TEST(the_examples_pass_their_check_and_win_games)
{
    need_command("python3 -c 'import sys; sys.exit(sys.version_info < (3, 10))'");
    assert_int_equal(shell("cc -o bot '%s/bot.c' && cp '%s/bot.py' .", source_path("examples"),
                           source_path("examples"))
                         ->status,
                     0);
    assert_contains(shell("culdesac bot-check c=./bot")->out,
                    "ready for a tournament, though it walks into walls");
    assert_contains(shell("culdesac bot-check 'py=python3 bot.py'")->out,
                    "is ready for a tournament.");
    shell("culdesac tournament --bot c=./bot --bot 'py=python3 bot.py' --mode explore --fog 0 "
          "--games 3 "
          "--seed 1 --out examples.jsonl");
    json_t *const games = read_games("examples.jsonl");
    for (int game = 0; game < 3; game++) {
        assert_string_equal(string_at(find_game(games, "c", game), "outcome"), "won");
        assert_int_equal(number_at(find_game(games, "py", game), "score"), 1000);
    }
    json_decref(games);
}

struct misdeed {
    const char *on_launch, *on_tick, *outcome, *fault;
};

static void check_misdeed(const struct misdeed *misdeed)
{
    write_shell_bot("bad", misdeed->on_launch, misdeed->on_tick);
    write_shell_bot("good", ":", ":");
    const struct outcome *const run =
        shell("rm -f bad.jsonl; culdesac tournament --trust --bot 'bad=exec sh bad.sh' --bot "
              "'good=sh good.sh' "
              "--games 2 "
              "--seed 1 --set limit=6 --memory 64 --out bad.jsonl %s",
              strcmp(misdeed->outcome, "timeout") ? "--move-time 20000"
                                                  : "--move-time 100 --start-time 0.2");
    require(run->status == 0, "%s", run->err);
    require(!is_any_bot_alive(), "'%s%s' outlives the runner", misdeed->on_launch,
            misdeed->on_tick);
    json_t *const games = read_games("bad.jsonl");
    const json_t *const first = find_game(games, "bad", 0);
    require(!strcmp(string_at(first, "outcome"), misdeed->outcome), "'%s' '%s' is %s: %s",
            misdeed->on_launch, misdeed->on_tick, string_at(first, "outcome"),
            string_at(first, "fault"));
    assert_contains(string_at(first, "fault"), misdeed->fault);
    assert_string_equal(string_at(find_game(games, "bad", 1), "actions"), "......");
    assert_string_equal(string_at(find_game(games, "good", 0), "actions"), "......");
    assert_string_equal(string_at(find_game(games, "good", 1), "actions"), "......");
    json_decref(games);
    assert_contains(shell("culdesac replay bad.jsonl --verify")->out, "verified: 4 games");
}

TEST(a_bad_bot_costs_only_its_own_game)
{
    static const struct misdeed misdeeds[] = {
        {"exec ./missing", ":", "crashed", "status 127"},
        {"exit 0", ":", "crashed", "status 0"},
        {":", "kill -SEGV $$", "crashed", "signal 11"},
        {":", "kill 0", "crashed", "signal 15"},
        {":", "exec sleep 99 >&-", "crashed", "closed its standard output"},
        {"cat >/dev/null", ":", "timeout", "did not start within 200 ms"},
        {"echo ready 1; sleep 99", ":", "timeout", "has not read its input"},
        {":", "printf '3 '; sleep 99", "timeout", "no newline"},
        {":", "sleep 2.5; echo 3 E; echo 0 E; sleep 99", "timeout", "did not move within 100 ms"},
        {":", "yes >&2", "timeout", "did not move"},
        {":", "trap '' TERM HUP INT PIPE; while :; do :; done", "timeout", "did not move"},
        {":", "cat /dev/zero", "bad_reply", "line of more than"},
        {":", "printf '\\377\\033[2J\\0\\n'", "bad_reply", "with '??[2J?'"},
        {":", "yes 3 E", "bad_reply", "answered 'tick 4' with '3 E'"},
        {"echo hello", ":", "bad_reply", "not 'ready 1'"},
        {":", "sleep 99 & (setsid sh -c 'sleep 99 & sleep 99' &); exit 3", "crashed", "status 3"},
        {":", "tail /dev/zero", "out_of_memory", "more than 64 MiB"},
        {":", "(setsid tail /dev/zero &); sleep 99", "out_of_memory", "more than 64 MiB"},
        {"setsid sleep 99 &", "head -c 3000000 /dev/zero >&2", "out_of_ticks", ""},
    };
    for (size_t i = 0; i < CDS_COUNT(misdeeds); i++)
        check_misdeed(&misdeeds[i]);
}

TEST(a_bot_may_leave_or_misbehave_after_a_game)
{
    static const char *const endings[] = {"exit", "echo bye; exit", "echo bye; echo more"};
    for (size_t i = 0; i < CDS_COUNT(endings); i++) {
        write_shell_bot("once", ":", ":");
        shell("sed 's/echo bye/%s/' once.sh >after.sh", endings[i]);
        assert_contains(shell("culdesac tournament --trust --bot 'b=sh after.sh' --games 3 --set "
                              "limit=4 --out - | "
                              "grep -c '\"actions\":\"\\.\\.\\.\\.\"'")
                            ->out,
                        "3");
    }
}

TEST(game_time_caps_the_start_and_the_sum_of_the_moves)
{
    write_shell_bot("slow", "sleep 99", ":");
    assert_contains(
        shell("culdesac tournament --trust --bot 'b=sh slow.sh' --games 1 --game-time 0.2")->err,
        "used up the 0.2 s of a game");
    shell("sed 's/echo $rest/sleep 0.1; &/' slow.sh >steady.sh");
    assert_contains(
        shell("culdesac tournament --trust --bot 'b=sh steady.sh' --games 1 --game-time 0.3")->err,
        "used up the 0.3 s of a game");
}

TEST(no_bot_outlives_a_killed_runner)
{
    // The runner alone, and its whole process group.
    for (int i = 0; i < 2; i++) {
        write_shell_bot("stubborn", ":",
                        "trap '' TERM HUP; (setsid sleep 99 &); sleep 99 & : >stuck; wait");
        shell("rm -f stuck; setsid culdesac tournament --trust --bot 'b=sh stubborn.sh' "
              "--move-time 99000 & "
              "until [ -e stuck ]; do sleep 0.01; done; kill -9 %s$!",
              i ? "-" : "");
        for (const double began = seconds_now(); is_any_bot_alive(); usleep(1000))
            require(seconds_now() < began + 20, "a bot is still running");
    }
}

TEST(a_bot_is_given_no_seed_path_or_descriptor)
{
    const struct outcome *const run = shell(
        "culdesac gen --seed 3 -o secret-maze.txt && culdesac tournament --maze "
        "secret-maze.txt --seed 918273645 "
        "--trust --games 1 --out given.jsonl "
        "--bot 'spy=ls /proc/self/fd >fds; env >told; sed /^start/q >>told' 7</dev/null; cat fds");
    assert_contains(run->out, "\n0\n1\n2\n3\n"); // the last is the listing's own
    assert_int_equal(shell("test $(wc -l <fds) = 4 && grep -q '^start' told")->status, 0);
    assert_int_equal(shell("grep -e 918273645 -e secret-maze told")->status, 1);
}

TEST(standard_error_is_kept_by_game_up_to_a_cap)
{
    write_shell_bot("talker", ":", "seq 100000 >&2; printf '\\033]0;x\\007last\\n' >&2");
    shell("sed -i 's/^end)/& echo \"result: $rest\" >\\&2;/' talker.sh; "
          "culdesac tournament --trust --bot 'b=sh talker.sh' --games 2 --set limit=5 --out "
          "talk.jsonl");
    const char *const first = shell("culdesac replay talk.jsonl --game 0 --stderr")->out;
    assert_contains(first, " bytes were dropped]\n");
    assert_contains(first, "  100000\n  ?]0;x?last\n  result: out_of_ticks 0\n");
    assert_true(strlen(first) < 2 * (size_t)KEPT_ERRORS);
    assert_string_equal(shell("culdesac replay talk.jsonl --game 1 --bot b --stderr")->out,
                        "b, game 1: out_of_ticks, score 0, 5 ticks\n  result: out_of_ticks 0\n");
}

TEST(bot_check_names_the_mistake)
{
    static const char *const mistakes[][2] = {
        {"sed -n \"s/^start/ready 1/p\"", "Flush standard output"},
        {"sh late.sh", "too slow: it answered after"},
        {"sh wordy.sh", "answered 'tick 3' with 'north'"},
        {"echo mazeWidth; cat", "--mode mouse"},
        {"./missing", "not found"},
        {"sh rude.sh", "did not answer 'end' with 'bye'"},
        {"echo moveforward; cat' --mode 'mouse", "'moveforward', is not valid in mms"},
    };
    write_shell_bot("late", ":", "sleep 2");
    write_shell_bot("wordy", ":", "echo north");
    shell("sed 's/echo north/:/; s/echo bye/:/' wordy.sh >rude.sh");
    for (size_t i = 0; i < CDS_COUNT(mistakes); i++) {
        const struct outcome *const check = shell(
            "culdesac bot-check --trust 'b=%s' --move-time 50 --start-time 0.1", mistakes[i][0]);
        assert_int_equal(check->status, 1);
        assert_contains(check->out, mistakes[i][1]);
    }
}

TEST(a_process_plays_on_screen_and_its_failure_is_shown)
{
    write_shell_bot("shown", ":", "echo my last words >&2; exit 4");
    struct pty *const pty =
        pty_start((struct pty_options){},
                  "culdesac play --trust --bot 'b=sh shown.sh' --seed 1 --record shown.json");
    pty_expect(pty, "It exited with status 4");
    pty_expect(pty, "my last words");
    pty_type(pty, "r");
    pty_expect_gone(pty, "The bot failed");
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
    assert_false(is_any_bot_alive());
    assert_contains(shell("culdesac replay shown.json --verify")->out, "3 ticks");
    pty_free(pty);
}

RUN_TESTS(cmocka_unit_test(the_changes_add_up_to_what_a_player_sees),
          cmocka_unit_test(they_add_up_after_slips_in_rows_of_several_words),
          cmocka_unit_test(the_examples_pass_their_check_and_win_games),
          cmocka_unit_test(a_bad_bot_costs_only_its_own_game),
          cmocka_unit_test(a_bot_may_leave_or_misbehave_after_a_game),
          cmocka_unit_test(game_time_caps_the_start_and_the_sum_of_the_moves),
          cmocka_unit_test(no_bot_outlives_a_killed_runner),
          cmocka_unit_test(a_bot_is_given_no_seed_path_or_descriptor),
          cmocka_unit_test(standard_error_is_kept_by_game_up_to_a_cap),
          cmocka_unit_test(bot_check_names_the_mistake),
          cmocka_unit_test(a_process_plays_on_screen_and_its_failure_is_shown))
