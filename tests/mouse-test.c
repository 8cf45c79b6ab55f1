// Micromouse: the mms protocol, contest mazes, and how games end.
#include "support/command.h"
#include "support/games.h"
#include "support/plain.h"
#include "support/pty.h"
#include "support/results.h"
#include "support/test.h"

// The centre is a cell north and a cell east of the start.
static const char small_maze[] = "o---o---o---o\n"
                                 "|           |\n"
                                 "o   o---o   o\n"
                                 "|       | G |\n"
                                 "o   o---o   o\n"
                                 "|   |       |\n"
                                 "o---o---o---o\n";

#define TO_CENTRE "echo moveForward; echo turnRight; echo moveForward"

static json_t *play_mouse(const char *script, const char *options)
{
    write_text("small.txt", small_maze);
    write_text("mouse.sh", script);
    const struct outcome *const run =
        shell("culdesac tournament --mode mouse --bot 'm=sh mouse.sh' --maze small.txt --games 1 "
              "--out - %s >mouse.jsonl && "
              "culdesac replay mouse.jsonl --verify",
              options);
    require(run->status == 0, "%s", run->err);
    json_t *const games = read_games("mouse.jsonl"), *const game =
                                                         json_incref(json_array_get(games, 0));
    json_decref(games);
    return game;
}

TEST(every_reply_matches_what_mms_gave)
{
    write_text(
        "talk.sh",
        "tab=$(printf '\\t')\n"
        "while IFS=$tab read -r command expected <&3; do\n"
        "    echo \"$command\"; read -r reply; printf '%s\\t%s\\n' \"$command\" \"$reply\" >&4\n"
        "done 3<\"$1\" 4>heard.tsv\n");
    for (int i = 1; i <= 2; i++) {
        const struct outcome *const compared = shell(
            "cp '%s'/* . && culdesac tournament --mode mouse --maze transcript-maze.txt --games 1 "
            "--trust --bot 'm=sh talk.sh transcript-%d.tsv' >/dev/null && diff transcript-%d.tsv "
            "heard.tsv",
            source_path("tests/data/mouse"), i, i);
        require(compared->status == 0, "%s%s", compared->out, compared->err);
    }
}

TEST(odd_commands_are_taken_as_mms_takes_them)
{
    static const char *const exchanges[][2] = {
        {"", ""},
        {"dance", ""},
        {"turnLeft 2", ""},
        {"getStat", ""},
        {"getStat total-", ""},
        {"mazeWidth 1", ""},
        {"moveForward 1 1", ""},
        {"setWall 9 9 n", ""},
        {"setWall 0 0 e", ""},
        {"setColor 1 2 G", ""},
        {"setText 2 0 a \033b", ""},
        {"  mazeHeight  ", "3\n"},
        {"wallFront x", "false\n"},
        {"wallFront 5", "true\n"},
        {"moveForward 0", "crash\n"},
        {"moveForward 1.5", "crash\n"},
        {"moveForward 2000000000", "crash\n"},
        {"getStat total-distance", "0\n"},
        {"moveForward 5", "crash\n"},
        {"getStat total-distance", "10\n"},
        {"wallFront", "true\n"},
        {"wasReset", "false\n"},
    };
    struct session session;
    struct problem problem;
    start_mouse(&session, small_maze);
    struct driver driver = {.session = &session, .protocol = &mms_protocol};
    struct text *const reply = &driver.process.channel.outbox;
    assert_ok(annotations_init(&driver.mms.annotations, session.view->open));
    for (size_t i = 0; i < CDS_COUNT(exchanges); i++) {
        reply->count = 0;
        assert_true(take_mms_line(&driver, exchanges[i][0], &problem));
        require(!strcmp(text_string(reply), exchanges[i][1]), "'%s' gets '%s'", exchanges[i][0],
                text_string(reply));
    }
    const struct mms mms = driver.mms;
    assert_true(cds_grid_count(&mms.annotations.walls) == 1 &&
                cds_grid_at(&mms.annotations.walls, (cds_point){2, 5}));
    assert_int_equal(annotations_cell_at(&mms.annotations, (cds_point){1, 2})->colour, 'G');
    assert_string_equal(annotations_cell_at(&mms.annotations, (cds_point){2, 0})->text, "a ?b");
    driver_free(&driver);
    session_free(&session);
}

TEST(a_mouse_that_reached_the_goal_has_won_however_it_ends)
{
    static const char *const endings[][3] = {
        {"exit", "lost", ""},
        {"kill -ABRT $$", "crashed", ""},
        {"sleep 99", "timeout", "--move-time 50"},
        {"yes wasReset", "out_of_ticks", ""},
        {"yes 'setColor 0 0 r '", "timeout", "--move-time 50"},
        {"yes nonsense", "bad_reply", ""},
        {"cat /dev/zero", "bad_reply", ""},
        {"yes 'moveForward 0'", "out_of_ticks", ""},
    };
    for (size_t i = 0; i < CDS_COUNT(endings); i++) {
        json_t *game =
            play_mouse(text_of("printf 'mazeWidth\\r\\n'; %s", endings[i][0]), endings[i][2]);
        assert_string_equal(string_at(game, "outcome"), endings[i][1]);
        assert_true(number_at(game, "score") == 2000);
        json_decref(game);
        game = play_mouse(text_of(TO_CENTRE "; %s", endings[i][0]), endings[i][2]);
        assert_string_equal(string_at(game, "outcome"), "won");
        assert_true(number_at(game, "score") ==
                    5.5); // four half steps and a turn, and a tenth more
        json_decref(game);
    }
}

TEST(a_mouse_that_never_stops_still_beats_one_that_never_arrives)
{
    write_text("mouse.sh",
               "ask() { echo $1; read -r reply; }\n"
               "while :; do ask moveForward; [ $reply = ack ] || ask turnRight; done\n");
    assert_contains(
        shell("culdesac gen --size 16x16 --openings 999 -o open.txt; culdesac tournament --mode "
              "mouse "
              "--maze open.txt --to 1,1 --games 1 --bot 'm=sh mouse.sh' --bot gone=false")
            ->out,
        "   1  m         1      1 ");
}

TEST(the_goal_is_the_centre_unless_the_marks_are_asked_for)
{
    const char *const to_mark =
        "printf '%s\\n' 'moveForward 2' turnRight 'moveForward 2' turnRight moveForward";
    const char *const cases[][3] = {
        {to_mark, "", "lost"}, {to_mark, "--to marks", "won"}, {TO_CENTRE, "--to marks", "lost"}};
    for (size_t i = 0; i < CDS_COUNT(cases); i++) {
        json_t *const game = play_mouse(cases[i][0], cases[i][1]);
        assert_string_equal(string_at(game, "outcome"), cases[i][2]);
        json_decref(game);
    }
    assert_contains(shell("sed '5s/   /---/' small.txt >shut.txt; "
                          "culdesac tournament --mode mouse --bot flood --maze shut.txt --games 1")
                        ->err,
                    "No route leads to the goal");
    assert_refused("culdesac tournament --mode mouse --bot flood --corridor 2", "needs thin walls");
}

TEST(generated_mazes_follow_the_settings_layout)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        cds_recipe recipe = cds_traits_of(CDS_MOUSE)->recipe;
        recipe.seed = seed;
        cds_level level = generated(recipe);
        const cds_grid *const floor = &level.floor;
        double *const distances = plain_distances(floor, floor, cds_level_start(&level), 4);
        int doors = 0;
        assert_true(cds_is_lattice(floor) && floor->width == 33 && floor->height == 33);
        assert_int_equal(cds_grid_sides(floor, cds_grid_tile(floor, (cds_point){1, 31})),
                         1 << CDS_NORTH);
        EACH_POINT (point, floor) {
            const int ring = cds_max(abs(point.x - 16), abs(point.y - 16));
            const bool is_bare = cds_grid_sides(floor, cds_grid_tile(floor, point)) == 15;
            doors += ring == 2 && cds_grid_at(floor, point);
            assert_int_equal(cds_grid_at(floor, point), distances[point.y * 33 + point.x] >= 0);
            if (point.x % 2 == 0 && point.y % 2 == 0)
                assert_int_equal(is_bare, ring == 0);
        }
        assert_int_equal(doors, 1);
        free(distances);
        cds_level_free(&level);
    }
    const char *const table =
        shell("culdesac tournament --mode mouse --bot wall --bot flood --games 20")->out;
    assert_contains(table, "   1  flood     20     20 ");
    assert_contains(table, "   2  wall      20      0 ");
}

TEST(the_example_solves_each_settings_maze_that_can_be_solved)
{
    need_command("python3 --version");
    for (struct table table = table_open(outside_data("micromouse")); table_next(&table);) {
        shell("culdesac play '%s' --mode mouse --bot \"py=python3 '%s'\" --record run.jsonl",
              table.path, source_path("examples/mouse.py"));
        json_t *const games = read_games("run.jsonl");
        const json_t *const game = find_game(games, "py", 0);
        const int shortest = table.numbers[3];
        assert_string_equal(string_at(game, "outcome"), shortest == NONE ? "lost" : "won");
        assert_true(number_at(game, "score") >= 2 * shortest);
        json_decref(games);
    }
}

TEST(the_screen_shows_the_bots_drawings_and_passes_on_a_reset)
{
    write_text("small.txt", small_maze);
    write_text("mouse.sh",
               "echo 'setText 2 2 hi'; echo setWall 0 0 e; echo setColor 0 1 r; echo thinking >&2\n"
               "until echo wasReset && read -r reset && $reset; do :; done\n"
               "echo ackReset; " TO_CENTRE "\n");
    struct pty *pty =
        pty_start((struct pty_options){},
                  "culdesac play small.txt --mode mouse --bot 'm=sh mouse.sh' --record kept.jsonl");
    pty_expect(pty, "hi");
    pty_expect(pty, "↑  ┃");
    pty_expect(pty, "thinking");
    pty_type(pty, "x");
    pty_expect(pty, "Reached the goal, and exited");
    pty_expect(pty, "score 22"); // with the penalty of 15
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
    pty_free(pty);

    pty = pty_start((struct pty_options){}, "culdesac replay kept.jsonl --ascii");
    pty_expect(pty, "move 4  score 22");
    pty_type(pty, ",");
    pty_expect(pty, "move 3  score 2000");
    pty_free(pty);
}

RUN_TESTS(cmocka_unit_test(every_reply_matches_what_mms_gave),
          cmocka_unit_test(odd_commands_are_taken_as_mms_takes_them),
          cmocka_unit_test(a_mouse_that_reached_the_goal_has_won_however_it_ends),
          cmocka_unit_test(a_mouse_that_never_stops_still_beats_one_that_never_arrives),
          cmocka_unit_test(the_goal_is_the_centre_unless_the_marks_are_asked_for),
          cmocka_unit_test(generated_mazes_follow_the_settings_layout),
          cmocka_unit_test(the_example_solves_each_settings_maze_that_can_be_solved),
          cmocka_unit_test(the_screen_shows_the_bots_drawings_and_passes_on_a_reset))
