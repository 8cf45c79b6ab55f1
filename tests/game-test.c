#include "game/state.h"
#include "support/games.h"
#include "support/plain.h"
#include "support/test.h"
#include "tui/steering.h"

static cds_point where(const cds_game *game, cds_tile tile)
{
    return cds_grid_point(game->view.filled, tile);
}

#define assert_at(game, tile, ...)                                                                 \
    require(cds_same_point(where(game, tile), (cds_point){__VA_ARGS__}), "%s is at %d,%d", #tile,  \
            where(game, tile).x, where(game, tile).y)

static void check_reachability(const cds_game *game, const cds_grid *floor)
{
    const cds_view *const view = &game->view;
    const cds_grid *const open = &game->storage.collapse.open;
    double *const distances = plain_distances(floor, open, where(game, view->player), 4);
    assert_true(cds_grid_get(open, view->player) && cds_grid_get(open, view->start));
    EACH_POINT (point, open)
        if (cds_grid_at(open, point) || cds_grid_at(view->exits, point) ||
            cds_grid_at(view->gem_tiles, point))
            assert_true(distances[point.y * open->width + point.x] >= 0);
    free(distances);
}

// Plays a tick, and checks it against plain searches of the floor as it was.
static void check_tick(struct session *session, cds_action action)
{
    const cds_game *const game = session->game;
    const cds_view *const view = &game->view;
    cds_hunter before[4] = {};
    for (int i = 0; i < view->hunter_count; i++)
        before[i] = view->hunters[i];
    const bool was_caught = game->view.events & CDS_EVENT_CAUGHT;
    cds_grid open, uncracked;
    struct problem problem;
    assert_ok(cds_grid_clone(&open, &game->storage.collapse.open));
    assert_ok(cds_grid_clone(&uncracked, &game->storage.collapse.ahead.live));
    require(session_tick(session, action, &problem), "%s", problem.text);
    cds_grid_subtract(&open, game->view.walled_up);
    // A cave-in comes before the hunters move, and needs no cracks.
    const bool has_caved_in = view->events & CDS_EVENT_CUT && view->rules.cave_in;
    for (int i = 0; i < view->hunter_count && !was_caught && !has_caved_in; i++) {
        if (before[i].buried || before[i].tile == view->hunters[i].tile)
            continue;
        const cds_point from = where(game, before[i].tile);
        double *const distances =
            plain_distances(&open, &open, where(game, game->storage.intents.items[i].target), 4);
        cds_direction side = CDS_NORTH;
        while (!cds_grid_at(&open, cds_step(from, side)) ||
               distances[cds_step(from, side).y * open.width + cds_step(from, side).x] >=
                   distances[from.y * open.width + from.x])
            side++;
        assert_int_equal(view->hunters[i].tile, cds_grid_step(&open, before[i].tile, side));
        free(distances);
    }
    CDS_EACH_TILE (tile, game->view.filled)
        assert_true(view->rules.mode == CDS_EXPLORE || has_caved_in ||
                    !cds_grid_get(&uncracked, tile));
    check_reachability(game, &session->recording.setup.level.floor);
    cds_grid_free(&open);
    cds_grid_free(&uncracked);
}

// Every generator, mode, difficulty and bot, with rash cuts, hints and moves thrown in.
TEST(no_tick_strands_the_player_and_every_game_verifies)
{
    for (unsigned seed = 0; seed < 396; seed++) {
        struct game_plan plan = usual_plan(seed % 3, seed / 3 % 3, seed);
        cds_recipe *const recipe = &plan.source.recipe;
        recipe->algorithm = seed % CDS_ALGORITHM_COUNT;
        recipe->columns = 1 + (int)seed % 13;
        recipe->rows = 1 + (int)seed % 7;
        recipe->corridor = seed % 5 ? 1 : 2;
        struct problem problem;
        assert_true(plan_override(&plan, "cuts=9", &problem) &&
                    plan_override(&plan, "limit=250", &problem) &&
                    plan_override(&plan, seed % 4 ? "sense=64" : "sense=6", &problem));
        struct session session;
        cds_random random = {seed};
        struct driver driver;
        start_game(&session, generated(*recipe), &plan);
        start_bot(&driver, &session, (cds_bot_kind)(seed / 9 % CDS_BOT_COUNT));
        while (session.view->outcome == CDS_PLAYING) {
            cds_action action;
            assert_ok(cds_bot_act(driver.bot, session.view, &action));
            if (cds_random_below(&random, 6) == 0)
                action = (cds_action)cds_random_below(&random, CDS_HINT + 1);
            check_tick(&session, action);
        }
        struct recording copy;
        require(recording_write(&session.recording, "game.json", &problem) &&
                    recording_read(&copy, "game.json", &problem) &&
                    recording_verify(&copy, &problem),
                "seed %u: %s", seed, problem.text);
        recording_free(&copy);
        driver_free(&driver);
        session_free(&session);
    }
}

// The copy is made into a game that has gone its own way, and the clone from nothing.
TEST(a_clone_or_a_copy_goes_on_as_the_original_does_and_leaves_it_alone)
{
    for (unsigned seed = 0; seed < 60; seed++) {
        const struct game_plan plan = usual_plan(seed % 3, seed / 3 % 3, seed);
        struct session session;
        struct driver driver;
        struct problem problem;
        cds_random random = {seed};
        cds_game *games[2] = {};
        start_game(&session, generated(plan.source.recipe), &plan);
        start_bot(&driver, &session, CDS_BOT_GREEDY);
        assert_ok(cds_game_clone(&games[0], session.game));
        while (session.view->outcome == CDS_PLAYING && session.view->tick < 400) {
            if (session.view->tick % 32 == 0) {
                for (int i = 0; i < 20; i++)
                    assert_ok(cds_game_tick(
                        games[0], &(cds_action){cds_random_below(&random, CDS_HINT + 1)}, 1));
                assert_ok(cds_game_copy(games[0], session.game));
                cds_game_free(games[1]);
                assert_ok(cds_game_clone(&games[1], session.game));
            }
            cds_action action = CDS_CUT;
            if (cds_random_below(&random, 30))
                assert_ok(cds_bot_act(driver.bot, session.view, &action));
            assert_true(session_tick(&session, action, &problem));
            for (size_t i = 0; i < CDS_COUNT(games); i++) {
                assert_ok(cds_game_tick(games[i], &action, 1));
                assert_int_equal(cds_game_digest(games[i]), cds_game_digest(session.game));
                assert_true(grids_equal(games[i]->view.open, session.view->open));
            }
        }
        require(recording_verify(&session.recording, &problem), "%s", problem.text);
        cds_game_free(games[0]);
        cds_game_free(games[1]);
        driver_free(&driver);
        session_free(&session);
    }
}

TEST(a_tick_takes_an_action_for_each_hunter_and_the_rules_steer_the_rest)
{
    struct session session;
    start_level(&session,
                "opening: 0\nspeed: 12\n###############\n#S$G  H  H  H #\n###############\n");
    cds_game *const game = session.game;
    assert_ok(
        cds_game_tick(game, (cds_action[]){CDS_WAIT, CDS_NO_ACTION, CDS_GO_NORTH, CDS_GO_EAST}, 4));
    assert_at(game, game->view.hunters[0].tile, 5, 1);
    assert_at(game, game->view.hunters[1].tile, 9, 1);
    assert_at(game, game->view.hunters[2].tile, 13, 1);
    assert_int_equal(cds_game_tick(game, (cds_action[]){CDS_WAIT, CDS_CUT}, 2), CDS_BAD_ARGUMENT);
    assert_int_equal(cds_game_tick(game, (cds_action[5]){}, 5), CDS_BAD_ARGUMENT);
    assert_int_equal(cds_game_tick(game, (cds_action[]){CDS_RESET}, 1), CDS_BAD_ARGUMENT);
    assert_int_equal(game->view.tick, 1);
    session_free(&session);
}

TEST(the_exit_opens_with_the_last_gem_whose_branch_then_falls)
{
    struct session session;
    start_level(&session, "hunters: 0\nclock: 100\n#######\n#SG  $#\n#######\n");
    const cds_game *const game = session.game;
    play_actions(&session, "EEEE");
    assert_int_equal(game->view.outcome, CDS_PLAYING);
    assert_int_equal(game->view.events, CDS_EVENT_GEM);
    play_actions(&session, "WW");
    assert_true(cds_grid_at(game->view.filled, (cds_point){5, 1}));
    play_actions(&session, "W");
    assert_int_equal(game->view.outcome, CDS_WON);
    assert_int_equal(game->view.score, 100 + 3 * 500 + 100 - 7);
    session_free(&session);
}

TEST(stepping_back_onto_a_crack_mends_it)
{
    struct session session;
    start_level(&session, "hunters: 0\ncrack: 3\n########\n#SG   $#\n########\n");
    play_actions(&session, "EEEEEWW");
    assert_false(cds_grid_at(session.view->uncracked, (cds_point){5, 1}));
    play_actions(&session, "E.....");
    assert_true(cds_grid_at(session.view->uncracked, (cds_point){5, 1}));
    assert_true(cds_grid_at(session.view->filled, (cds_point){6, 1}));
    session_free(&session);
}

TEST(a_swap_is_a_catch_which_resets_places_but_not_gems)
{
    struct session session;
    start_level(&session, "speed: 12\nlives: 2\nscare: 0\nopening: 0\nfirst-hunter: 2\nmemory: 0\n"
                          "#########\n#S$ H $G#\n#########\n");
    const cds_game *const game = session.game;
    play_actions(&session, "EE");
    assert_true(game->view.events & CDS_EVENT_CAUGHT);
    play_actions(&session, ".");
    assert_at(game, game->view.player, 1, 1);
    assert_at(game, game->view.hunters[0].tile, 4, 1);
    assert_int_equal(game->view.gems_left, 1);
    play_actions(&session, "...");
    assert_int_equal(game->view.outcome, CDS_LOST);
    session_free(&session);
}

// With no cave-in, as the first recordings have it, the collapse must catch the hunter.
TEST(a_cut_buries_a_follower_and_never_splits_the_maze)
{
    struct session session;
    start_level(&session, "opening: 0\nspeed: 9\ncuts: 1\ncave-in: 0\nrefund: 0\n"
                          "################\n"
                          "#H S           #\n"
                          "### ########## #\n"
                          "###          $G#\n"
                          "################\n");
    const cds_game *const game = session.game;
    play_actions(&session, "EC");
    assert_int_equal(game->view.refusal, CDS_CUT_IN_USE);
    play_actions(&session, "EEEEEEEEEC");
    assert_int_equal(game->view.events, CDS_EVENT_CUT);
    play_actions(&session, "C");
    assert_int_equal(game->view.refusal, CDS_CUT_NONE_LEFT);
    play_actions(&session, "....");
    assert_true(game->view.hunters[0].buried);
    assert_int_equal(game->view.score, 250);
    session_free(&session);

    start_level(&session, "hunters: 0\n#######\n#S  $G#\n#######\n");
    play_actions(&session, "EEC");
    assert_int_equal(session.view->refusal, CDS_CUT_SPLITS);
    assert_int_equal(session.view->cuts, 3);
    session_free(&session);
}

TEST(each_hunter_has_its_own_target)
{
    struct session session;
    start_level(&session, "opening: 0\nspeed: 12\nanger: 0\n"
                          "###############\n"
                          "#S      $    G#\n"
                          "# #### ###### #\n"
                          "#      H H H  #\n"
                          "###############\n");
    const cds_game *const game = session.game;
    play_actions(&session, "E");
    assert_at(game, game->storage.intents.items[CDS_PURSUER].target, 2, 1);
    assert_at(game, game->storage.intents.items[CDS_AMBUSHER].target, 6, 1);
    assert_int_not_equal(game->storage.intents.items[CDS_PATROLLER].target, game->view.player);
    cds_hunter_overlay overlay;
    assert_ok(cds_hunter_overlay_init(&overlay, game));
    assert_true(cds_grid_at(&overlay.routes[CDS_PURSUER], (cds_point){2, 1}));
    assert_in_range(overlay.searched_count, 1, overlay.searched_plainly_count);
    cds_hunter_overlay_free(&overlay);
    session_free(&session);
}

TEST(the_tide_takes_gems_and_deep_ones_are_worth_more)
{
    struct session session;
    start_level(&session,
                "mode: tide\nopening: 0\npace: 100\ncrack: 1\n#########\n#GS$   $#\n#########\n");
    const cds_game *const game = session.game;
    assert_int_equal(game->view.gems[1].value, 5 + 5 * 5);
    play_actions(&session, "E.");
    assert_int_equal(game->view.events, CDS_EVENT_GEM_LOST);
    play_actions(&session, "WW");
    assert_int_equal(game->view.outcome, CDS_WON);
    assert_int_equal(game->view.score, 5 + 5);
    session_free(&session);
}

TEST(fog_hides_the_maze_and_a_hint_costs_points)
{
    struct session session;
    start_level(&session, "mode: explore\nfog: 2\n###########\n#S  G     #\n###########\n");
    const cds_game *const game = session.game;
    assert_int_equal(cds_grid_count(game->view.open), 3);
    play_actions(&session, "H");
    assert_true(cds_grid_at(game->view.filled, (cds_point){9, 1}) &&
                cds_grid_at(game->view.seen, (cds_point){9, 1}));
    play_actions(&session, "EWEEE");
    assert_int_equal(game->view.score, 1000 * 3 / 5 - 50);
    session_free(&session);
}

static cds_outcome bot_outcome(cds_level level, const struct game_plan *plan, cds_bot_kind bot)
{
    struct session session;
    struct problem problem;
    struct driver driver;
    start_game(&session, level, plan);
    start_bot(&driver, &session, bot);
    require(driver_finish(&driver, &problem), "%s", problem.text);
    driver_free(&driver);
    const cds_outcome outcome = session.view->outcome;
    session_free(&session);
    return outcome;
}

TEST(bots_find_their_way_out_but_a_wall_follower_can_circle)
{
    for (unsigned seed = 0; seed < 50; seed++) {
        const struct game_plan plan = usual_plan(CDS_EXPLORE, seed % 3, seed);
        assert_int_equal(bot_outcome(generated(plan.source.recipe), &plan, CDS_BOT_WALL + seed % 5),
                         CDS_WON);
    }
    const struct game_plan plan = usual_plan(CDS_EXPLORE, CDS_EASY, 0);
    const char *const island = "#######\n#S    #\n# # # #\n# #G# #\n# ### #\n#     #\n#######\n";
    assert_int_equal(bot_outcome(level_from(island), &plan, CDS_BOT_WALL), CDS_OUT_OF_TICKS);
    assert_int_equal(bot_outcome(level_from(island), &plan, CDS_BOT_BACKTRACK), CDS_WON);
}

// Each letter is a key pressed before a tick, and a space is a tick with none.
static cds_point run_with_keys(const char *keys)
{
    static const char spelling[] = "NESW.";
    struct session session;
    struct steering steering = {};
    struct problem problem;
    start_level(&session, "mode: explore\ndifficulty: easy\n"
                          "#########\n"
                          "#S  #   #\n"
                          "### # ###\n"
                          "#       #\n"
                          "# ##### #\n"
                          "#G#     #\n"
                          "#########\n");
    for (; *keys; keys++) {
        if (*keys != ' ')
            steer(&steering, session.view, (cds_action)(strchr(spelling, *keys) - spelling));
        assert_true(session_tick(&session, steering_action(&steering, session.view), &problem));
    }
    const cds_point end = where(session.game, session.view->player);
    session_free(&session);
    return end;
}

TEST(a_press_runs_round_bends_to_a_junction_and_one_turn_is_buffered)
{
    assert_true(cds_same_point(run_with_keys("E           "), (cds_point){3, 3}));
    assert_true(cds_same_point(run_with_keys("E.          "), (cds_point){2, 1}));
    assert_true(cds_same_point(run_with_keys("E  W         "), (cds_point){1, 5}));
    assert_true(cds_same_point(run_with_keys("E     E N     "), (cds_point){7, 1}));
    // A held key does not turn back where the corridor doubles back.
    assert_true(cds_same_point(run_with_keys("EEEEEEEEEEEEEE"), (cds_point){3, 5}));
}

// Many exits are sought by a breadth-first search, and those in the padding are never found.
static void check_flood_against_wave(struct session *session)
{
    const cds_view *const view = session->view;
    cds_bot *bots[2];
    for (size_t i = 0; i < CDS_COUNT(bots); i++)
        assert_ok(cds_bot_new(&bots[i], CDS_BOT_FLOOD, view, 0));
    cds_grid many_exits;
    assert_ok(cds_grid_clone(&many_exits, view->exits));
    for (int extra = 1; extra < CDS_WORD_BITS; extra++)
        cds_grid_set(&many_exits, CDS_NO_TILE + extra);
    while (session->view->outcome == CDS_PLAYING) {
        cds_view padded = *view;
        padded.exits = &many_exits;
        cds_action action, by_wave;
        assert_ok(cds_bot_act(bots[0], view, &action));
        assert_ok(cds_bot_act(bots[1], &padded, &by_wave));
        assert_int_equal(action, by_wave);
        assert_ok(cds_game_tick(session->game, &action, 1));
    }
    cds_grid_free(&many_exits);
    for (size_t i = 0; i < CDS_COUNT(bots); i++)
        cds_bot_free(bots[i]);
}

TEST(in_fog_flood_takes_the_way_that_a_wave_would)
{
    for (uint64_t seed = 0; seed < 400; seed++) {
        struct game_plan plan = usual_plan(CDS_EXPLORE, CDS_HARD, seed);
        plan.source.recipe.algorithm = (cds_algorithm)(seed % CDS_CONTEST);
        plan.source.recipe.ends = (cds_ends)(seed % 3);
        struct session session = {};
        cds_level level = generated(plan.source.recipe);
        cds_random random = {seed};
        for (int extra = cds_random_below(&random, 4); extra > 0; extra--)
            cds_level_mark(&level, CDS_GOAL, random_floor(&random, &level.floor));
        start_game(&session, level, &plan);
        check_flood_against_wave(&session);
        session_free(&session);
    }
}

RUN_TESTS(cmocka_unit_test(no_tick_strands_the_player_and_every_game_verifies),
          cmocka_unit_test(a_clone_or_a_copy_goes_on_as_the_original_does_and_leaves_it_alone),
          cmocka_unit_test(a_tick_takes_an_action_for_each_hunter_and_the_rules_steer_the_rest),
          cmocka_unit_test(the_exit_opens_with_the_last_gem_whose_branch_then_falls),
          cmocka_unit_test(stepping_back_onto_a_crack_mends_it),
          cmocka_unit_test(a_swap_is_a_catch_which_resets_places_but_not_gems),
          cmocka_unit_test(a_cut_buries_a_follower_and_never_splits_the_maze),
          cmocka_unit_test(each_hunter_has_its_own_target),
          cmocka_unit_test(the_tide_takes_gems_and_deep_ones_are_worth_more),
          cmocka_unit_test(fog_hides_the_maze_and_a_hint_costs_points),
          cmocka_unit_test(bots_find_their_way_out_but_a_wall_follower_can_circle),
          cmocka_unit_test(in_fog_flood_takes_the_way_that_a_wave_would),
          cmocka_unit_test(a_press_runs_round_bends_to_a_junction_and_one_turn_is_buffered))
