// The cost of a tick in a huge chase, and the balance of the usual games.
#include "support/games.h"
#include "bench.h"
#include "util/base.h"

// None of these seeds was used in tuning, which took those below 2,000.
constexpr int FIRST_SEED = 1000000;
constexpr int SEEDS = 1000;
constexpr int TICKS = 3000;

static void time_chase(uint64_t seed)
{
    static double ticks[TICKS];
    struct game_plan plan = usual_plan(CDS_CHASE, CDS_NORMAL, seed);
    struct problem problem;
    struct session session;
    plan.source.recipe.columns = plan.source.recipe.rows = 1000;
    plan.source.recipe.ends = CDS_ENDS_INSIDE;
    require(plan_override(&plan, "hunters=100", &problem) &&
                plan_override(&plan, "cuts=99", &problem) &&
                plan_override(&plan, "lives=9", &problem),
            "%s", problem.text);
    struct driver driver;
    start_game(&session, generated(plan.source.recipe), &plan);
    start_bot(&driver, &session, CDS_BOT_GREEDY);
    double worst_cut = 0;
    size_t count = 0;
    int cuts = 0;
    while (count < TICKS && session.view->outcome == CDS_PLAYING) {
        cds_action action = CDS_CUT;
        if (session.view->tick % 100 != 99)
            assert_ok(cds_bot_act(driver.bot, session.view, &action));
        const double began = seconds_now();
        assert_ok(cds_game_tick(session.game, &action, 1));
        const double took = (seconds_now() - began) * 1e3;
        if (action != CDS_CUT)
            ticks[count++] = took;
        else if (took > worst_cut)
            worst_cut = took;
        cuts += (session.view->events & CDS_EVENT_CUT) != 0;
    }
    sort_times(ticks, count);
    printf("%6zu %8.3f %8.2f %8.1f %6d %10.1f\n", count, ticks[count / 2], ticks[count * 99 / 100],
           ticks[count - 1], cuts, worst_cut);
    driver_free(&driver);
    session_free(&session);
}

bool bench_ticks(void)
{
    puts("100 hunters on 1000x1000 cells, in milliseconds; a frame is 125");
    printf("%6s %8s %8s %8s %6s %10s\n", "ticks", "median", "99th", "worst", "cuts", "worst cut");
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + 3; seed++)
        time_chase(seed);
    return true;
}

struct record {
    double won, score; // percentage and mean
};

static bool can_reach_exit(const cds_view *view)
{
    cds_grid region;
    assert_ok(cds_region_init(&region, view->open, view->player));
    const bool reached = cds_grid_get(&region, cds_grid_next(view->exits, CDS_NO_TILE));
    cds_grid_free(&region);
    return reached;
}

static struct record play_many(cds_mode mode, cds_difficulty difficulty, cds_bot_kind bot,
                               const char *override)
{
    struct record record = {};
    double ticks = 0;
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
        struct game_plan plan = usual_plan(mode, difficulty, seed);
        struct problem problem;
        struct session session;
        require(!*override || plan_override(&plan, override, &problem), "%s", problem.text);
        struct driver driver;
        start_game(&session, generated(plan.source.recipe), &plan);
        start_bot(&driver, &session, bot);
        while (session.view->outcome == CDS_PLAYING) {
            require(driver_step(&driver, 0, &problem), "%s", problem.text);
            require(can_reach_exit(session.view), "seed %lu strands the player",
                    (unsigned long)seed);
        }
        require(recording_verify(&session.recording, &problem), "%s", problem.text);
        record.won += 100.0 * (session.view->outcome == CDS_WON) / SEEDS;
        record.score += (double)session.view->score / SEEDS;
        ticks += (double)session.view->tick / SEEDS;
        driver_free(&driver);
        session_free(&session);
    }
    printf("%-6s %-7s %-7s %-7s %5.1f%% %7.0f %6.0f\n", cds_mode_names[mode],
           cds_difficulty_names[difficulty], cds_bot_names[bot], override, record.won, record.score,
           ticks);
    return record;
}

bool bench_balance(void)
{
    double evader[CDS_DIFFICULTY_COUNT], greedy[CDS_DIFFICULTY_COUNT];
    printf("%-30s %6s %7s %6s\n", "1,000 seeds, each verified", "won", "score", "ticks");
    for (cds_difficulty grade = CDS_EASY; grade <= CDS_HARD; grade++) {
        evader[grade] = play_many(CDS_CHASE, grade, CDS_BOT_EVADER, "").won;
        greedy[grade] = play_many(CDS_CHASE, grade, CDS_BOT_GREEDY, "").won;
    }
    const double uncut = play_many(CDS_CHASE, CDS_NORMAL, CDS_BOT_EVADER, "cuts=0").won;
    const double random = play_many(CDS_CHASE, CDS_NORMAL, CDS_BOT_RANDOM, "").won;
    const double planned = play_many(CDS_TIDE, CDS_NORMAL, CDS_BOT_EVADER, "").score;
    const double grabbed = play_many(CDS_TIDE, CDS_NORMAL, CDS_BOT_GREEDY, "").score;

    bool met = target("evader wins 90% or more", evader[CDS_NORMAL] >= 90);
    met &= target("greedy wins 20% or less", greedy[CDS_NORMAL] <= 20);
    met &= target("random wins under 1%", random < 1);
    met &= target("evader wins 45% or less without cuts", uncut <= 45);
    met &= target("wins fall from easy to hard", evader[CDS_EASY] > evader[CDS_NORMAL] &&
                                                     evader[CDS_NORMAL] > evader[CDS_HARD] &&
                                                     greedy[CDS_EASY] > greedy[CDS_NORMAL] &&
                                                     greedy[CDS_NORMAL] > greedy[CDS_HARD]);
    met &= target("in the tide, evader scores 1.25 times greedy", planned >= 1.25 * grabbed);
    return met;
}
