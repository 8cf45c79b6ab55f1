// How the evader fares against each way of hunting. Camping and stalling must not be the best.
#include "bench.h"
#include "search/bfs.h"
#include "support/games.h"

constexpr int FIRST_SEED = 1000000;

enum style {
    AS_PACK,
    ENCIRCLING,
    CAMPING_ON_EXIT,
    CAMPING_ON_GEM,
    STANDING_STILL,
    KEEPING_AWAY,
    STYLE_COUNT
};

static const char *const style_names[] = {
    "pack",           "encircler",   "camping on the exit", "camping on a gem",
    "standing still", "keeping away"};

static cds_tile camp_of(const cds_view *view, enum style style)
{
    cds_tile camp = cds_grid_next(view->exits, CDS_NO_TILE);
    CDS_EACH_TILE (gem, view->gem_tiles)
        camp = style == CAMPING_ON_GEM ? gem : camp;
    return style == KEEPING_AWAY ? view->player : camp;
}

static cds_action order_for(const cds_bfs *bfs, cds_tile tile, enum style style)
{
    if (!bfs->distance[tile])
        return CDS_WAIT;
    CDS_EACH_SIDE (side)
        if (style == KEEPING_AWAY &&
            bfs->distance[cds_grid_step(bfs->open, tile, side)] > bfs->distance[tile])
            return cds_go(side);
    return style == KEEPING_AWAY || style == STANDING_STILL ? CDS_WAIT
                                                            : cds_go(cds_bfs_downhill(bfs, tile));
}

static bool evader_wins(uint64_t seed, enum style style)
{
    const struct game_plan plan = usual_plan(CDS_CHASE, CDS_NORMAL, seed);
    struct driver hunters = {
        .process.entrant = {"hunters", .hunters_kind = style == ENCIRCLING ? ENCIRCLER : PACK}};
    struct driver evader = {.process.entrant = built_in_entrant(CDS_BOT_EVADER),
                            .hunters = &hunters};
    struct session session;
    struct problem problem;
    cds_bfs bfs;
    start_game(&session, generated(plan.source.recipe), &plan);
    require(driver_start(&evader, &session, &problem), "%s", problem.text);
    const cds_view *const view = session.view;
    assert_ok(cds_bfs_init(&bfs, view->open));
    while (!evader.is_done) {
        session.has_orders = style > ENCIRCLING;
        if (session.has_orders)
            cds_bfs_spread(&bfs, camp_of(view, style));
        for (int i = 0; session.has_orders && i < view->hunter_count; i++)
            session_orders(&session)[i] = order_for(&bfs, view->hunters[i].tile, style);
        require(driver_step(&evader, 0, &problem), "%s", problem.text);
    }
    const bool is_won = view->outcome == CDS_WON;
    cds_bfs_free(&bfs);
    driver_free(&evader);
    driver_free(&hunters);
    session_free(&session);
    return is_won;
}

bool bench_hunters(void)
{
    double won[STYLE_COUNT] = {};
    bool is_best = true;
    for (enum style style = 0; style < STYLE_COUNT; style++) {
        const int seeds = style <= ENCIRCLING ? 1000 : 200;
        for (int i = 0; i < seeds; i++)
            won[style] += 100.0 * evader_wins(FIRST_SEED + (uint64_t)i, style) / seeds;
        printf("%-20s the evader wins %5.1f%% of %d\n", style_names[style], won[style], seeds);
        is_best &= style <= ENCIRCLING || won[style] >= won[ENCIRCLING] + 20;
    }
    const bool beats_pack = target("the encircler does 20 points better than the pack",
                                   won[ENCIRCLING] + 20 <= won[AS_PACK]);
    return target("and than camping or stalling", is_best) && beats_pack;
}
