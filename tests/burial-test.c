// What makes burying the game: its rewards, the preview, the campaign and the descent.
#include "progress/series.h"
#include "support/command.h"
#include "support/games.h"
#include "support/plain.h"
#include "support/test.h"

// The top corridor has nothing pinned in it, and both hunters follow the player along it.
static const char two_followers[] =
    "mode: chase\nopening: 0\nspeed: 12\nquota: 2\ngems: 0\nfirst-hunter: 2\n"
    "###############\n"
    "#####         #\n"
    "#HH S ####### #\n"
    "#####G        #\n"
    "###############\n";

TEST(a_chain_pays_and_opens_the_exit)
{
    struct session session;
    start_level(&session, two_followers);
    const cds_view *const view = session.view;
    play_actions(&session, "ENEEEEEEE");
    assert_false(cds_exit_is_open(view));
    play_actions(&session, "C");
    assert_int_equal(view->chain, 2);
    assert_int_equal(view->score, 250 + 500);
    assert_int_equal(view->cuts, 3 - 1 + 2);
    assert_true(cds_exit_is_open(view));
    session_free(&session);
}

// Calls the check before each tick of the evader's game.
static void let_evader_play(struct session *session, void (*check)(const struct session *))
{
    struct problem problem;
    cds_action action;
    cds_bot *bot;
    assert_ok(cds_bot_new(&bot, CDS_BOT_EVADER, session->view, 1));
    while (session->view->outcome == CDS_PLAYING && session->view->tick < 4000) {
        if (check)
            check(session);
        assert_ok(cds_bot_act(bot, session->view, &action));
        require(session_tick(session, action, &problem), "%s", problem.text);
    }
    cds_bot_free(bot);
}

static int previewed_burials;

static void check_preview(const struct session *session)
{
    cds_cut_preview preview = {};
    cds_game *cut;
    assert_ok(cds_preview_cut(&preview, session->game));
    assert_ok(cds_game_clone(&cut, session->game));
    assert_ok(cds_game_tick(cut, &(cds_action){CDS_CUT}, 1));
    const cds_view *const after = cds_game_view(cut);
    for (int i = 0; i < after->hunter_count; i++) {
        assert_true(!cds_preview_buries(&preview, i) || after->hunters[i].buried);
        previewed_burials += cds_preview_buries(&preview, i);
    }
    CDS_EACH_TILE (tile, session->view->open)
        assert_true(!cds_preview_fills(&preview, tile) || !cds_grid_get(after->open, tile) ||
                    after->events & CDS_EVENT_CAUGHT);
    cds_game_free(cut);
    cds_cut_preview_free(&preview);
}

TEST(a_cut_does_what_its_preview_showed)
{
    for (uint64_t seed = 1; seed <= 3; seed++) {
        const struct game_plan plan = usual_plan(CDS_CHASE, CDS_NORMAL, seed);
        struct session session;
        start_game(&session, generated(plan.source.recipe), &plan);
        let_evader_play(&session, check_preview);
        session_free(&session);
    }
    assert_true(previewed_burials >= 10);
}

TEST(every_level_with_hunters_needs_the_fill)
{
    int count = 0;
    for (const struct shipped_level *level = shipped_levels; level->name; level++) {
        struct game_plan plan = {.mode = UNSET, .difficulty = UNSET};
        struct session session;
        struct problem problem;
        assert_true(plan_override(&plan, "pace=0", &problem) &&
                    plan_override(&plan, "rush-pace=0", &problem));
        start_game(&session, level_from(level->text), &plan);
        if (session.view->hunter_count) {
            let_evader_play(&session, nullptr);
            require(session.view->rules.quota > 0 && session.view->burials == 0 &&
                        session.view->outcome != CDS_WON,
                    "%s", level->name);
            count++;
        }
        session_free(&session);
    }
    assert_int_equal(count, 9);
}

TEST(everything_in_a_shipped_level_can_be_reached)
{
    const struct shipped_level *const lists[] = {shipped_levels, shipped_puzzles};
    for (size_t list = 0; list < CDS_COUNT(lists); list++)
        for (const struct shipped_level *shipped = lists[list]; shipped->name; shipped++) {
            cds_level level = level_from(shipped->text);
            double *const distances =
                plain_distances(&level.floor, &level.floor, cds_level_start(&level), 4);
            for (const cds_points *marks = level.marks; marks < level.marks + CDS_MARK_COUNT;
                 marks++)
                for (const cds_point *point = marks->items; point != marks->items + marks->count;
                     point++)
                    require(distances[point->y * level.floor.width + point->x] >= 0, "%d,%d in %s",
                            point->x, point->y, shipped->name);
            free(distances);
            cds_level_free(&level);
        }
}

static struct series *begin_descent(struct series *series, struct store *store, uint64_t seed)
{
    struct problem problem;
    *series = (struct series){.plan = usual_plan(CDS_DESCENT, CDS_EASY, seed),
                              .category = CATEGORY_QUICK,
                              .store = store};
    require(series_begin(series, &problem), "%s", problem.text);
    return series;
}

// Leaves the run, and comes back to it with another seed in hand.
static void leave_and_resume(struct series *series)
{
    struct problem problem;
    struct store *const store = series->store;
    const uint64_t digest = cds_game_digest(series->session.game);
    assert_true(series_file(series, &problem));
    series_free(series);
    assert_int_equal(cds_game_digest(begin_descent(series, store, 99)->session.game), digest);
}

TEST(a_descent_can_be_left_anywhere_and_is_gone_at_its_end)
{
    struct store store;
    struct series series;
    struct problem problem;
    store_init(&store);
    begin_descent(&series, &store, 1);
    int floors = 0;
    for (cds_upgrade offers[CDS_OFFERS];; floors++) {
        assert_int_equal(__builtin_popcount((unsigned)series.session.view->rules.upgrades), floors);
        play_actions(&series.session, "....");
        leave_and_resume(&series);
        let_evader_play(&series.session, nullptr);
        assert_true(recording_verify(&series.session.recording, &problem));
        if (!series_offers(&series, offers))
            break;
        leave_and_resume(&series);
        const int64_t score = series.session.view->score;
        assert_true(series_descend(&series, offers[floors % 2], &problem));
        assert_int_equal(series.session.view->score, score);
    }
    assert_true(floors == CDS_FLOORS - 1 && series_file(&series, &problem));
    series_free(&series);
    assert_string_equal(shell("ls '%s'", store.directory)->out, "fresh-descent-easy.json\n");
}

TEST(every_upgrade_changes_the_game)
{
    uint64_t plain = 0;
    for (int upgrade = -1; upgrade < CDS_UPGRADE_COUNT; upgrade++) {
        uint64_t hash = 0;
        // Many hunters, so that there are catches and chains.
        for (uint64_t seed = 1; seed <= 4; seed++) {
            struct game_plan plan = usual_plan(CDS_CHASE, CDS_HARD, seed);
            struct session session;
            struct problem problem;
            assert_true(plan_override(&plan, text_of("upgrades=%d", upgrade < 0 ? 0 : 1 << upgrade),
                                      &problem) &&
                        plan_override(&plan, "hunters=8", &problem));
            start_game(&session, generated(plan.source.recipe), &plan);
            let_evader_play(&session, nullptr);
            assert_true(recording_verify(&session.recording, &problem));
            hash = cds_hash(hash, (int64_t)cds_game_digest(session.game));
            session_free(&session);
        }
        plain = upgrade < 0 ? hash : plain;
        require(upgrade < 0 || hash != plain, "%s does nothing", cds_upgrade_texts[upgrade].name);
    }
}

RUN_TESTS(cmocka_unit_test(a_chain_pays_and_opens_the_exit),
          cmocka_unit_test(a_cut_does_what_its_preview_showed),
          cmocka_unit_test(every_level_with_hunters_needs_the_fill),
          cmocka_unit_test(everything_in_a_shipped_level_can_be_reached),
          cmocka_unit_test(a_descent_can_be_left_anywhere_and_is_gone_at_its_end),
          cmocka_unit_test(every_upgrade_changes_the_game))
