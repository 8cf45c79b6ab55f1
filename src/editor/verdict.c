#include "editor/verdict.h"

#include "culdesac/fill.h"
#include "io/values.h"
#include "session/plan.h"
#include "session/session.h"

#include <string.h>

static bool find_live(cds_grid *live, const cds_level *level, cds_mode mode,
                      struct problem *problem)
{
    cds_points pins = {};
    const cds_mark last = mode == CDS_CHASE ? CDS_LAIR : CDS_GOAL;
    for (cds_mark mark = CDS_START; mark <= (mode == CDS_PUZZLE ? CDS_START : last); mark++)
        for (size_t i = 0; i < level->marks[mark].count; i++)
            CDS_PUSH(&pins, level->marks[mark].items[i]);
    for (size_t i = 0; mode == CDS_PUZZLE && i < level->pieces.count; i++)
        if (level->pieces.items[i].kind == CDS_LAMP)
            CDS_PUSH(&pins, level->pieces.items[i].point);
    const bool found =
        allocated(!pins.failed, problem) &&
        succeeded(cds_grid_clone(live, &level->floor), problem) &&
        succeeded(cds_prune(live, &(cds_pruning){.rule = CDS_FAT, .pins = &pins}), problem);
    free(pins.items);
    return found;
}

static bool judge_puzzle(struct verdict *verdict, const struct session *session, size_t most_states,
                         struct problem *problem)
{
    cds_solution solution;
    if (!succeeded(cds_solve_puzzle(&solution, session->game, most_states), problem))
        return false;
    verdict->par = solution.actions ? (int)strlen(solution.actions) : 0;
    verdict->is_sound = verdict->par > 0;
    if (verdict->par)
        describe(&verdict->remark, "Par %d: it can be won in that many turns.", verdict->par);
    else if (cds_game_view(session->game)->outcome != CDS_PLAYING)
        describe(&verdict->remark, "The fill buries %s before the first move.",
                 solution.actions ? "every hunter" : "a gem");
    else
        describe(&verdict->remark,
                 solution.verdict == CDS_UNSOLVABLE
                     ? "It cannot be won."
                     : "The par is too deep to find while you draw. Saving tries harder.");
    free(solution.actions);
    return true;
}

static bool judge_maze(struct verdict *verdict, const cds_level *level, const char *warning,
                       struct problem *problem)
{
    cds_grid region;
    if (!succeeded(cds_region_init(&region, &level->floor,
                                   cds_grid_tile(&level->floor, cds_level_start(level))),
                   problem))
        return false;
    describe(&verdict->remark, "%s", warning ? warning : "");
    for (cds_mark mark = CDS_GOAL; mark < CDS_MARK_COUNT; mark++)
        for (size_t i = 0; i < level->marks[mark].count; i++)
            if (!cds_grid_at(&region, level->marks[mark].items[i]))
                describe(&verdict->remark, "The %s at %d,%d cannot be reached.", mark_names[mark],
                         level->marks[mark].items[i].x, level->marks[mark].items[i].y);
    if (level->pieces.count)
        describe(&verdict->remark,
                 "Only a puzzle has lamps, trapdoors, keys, sprinters and sleepers.");
    verdict->is_sound = !*verdict->remark.text;
    if (verdict->is_sound)
        describe(&verdict->remark, "The fill will take %d of %d tiles.",
                 cds_grid_count(&level->floor) - cds_grid_count(&verdict->live),
                 cds_grid_count(&level->floor));
    cds_grid_free(&region);
    return true;
}

bool judge_level(struct verdict *verdict, const cds_level *level, size_t most_states,
                 struct problem *problem)
{
    struct session session = {};
    struct setup *const setup = &session.recording.setup;
    const char *warning = nullptr;
    int mode = CDS_CHASE;
    (void)parse_name(cds_level_note(level, "mode"), cds_mode_names, &mode);
    *verdict = (struct verdict){.mode = (cds_mode)mode};
    bool judged = find_live(&verdict->live, level, verdict->mode, problem) &&
                  succeeded(cds_level_clone(&setup->level, level), problem);
    if (!cds_traits_of(verdict->mode)->has_no_exit && !level->marks[CDS_GOAL].count)
        describe(&verdict->remark, "A %s level needs an exit.", cds_mode_names[mode]);
    else if (judged)
        verdict->is_playable =
            setup_prepare(setup, &(struct game_plan){.mode = UNSET, .difficulty = UNSET}, &warning,
                          &verdict->remark) &&
            session_start(&session, "", &verdict->remark);
    verdict->cuts = cds_usual_rules(verdict->mode, CDS_NORMAL, &level->floor).cuts;
    if (cds_level_note(level, "cuts"))
        (void)parse_int(cds_level_note(level, "cuts"), 0, INT_MAX, &verdict->cuts);
    if (verdict->is_playable)
        judged = verdict->mode == CDS_PUZZLE ? judge_puzzle(verdict, &session, most_states, problem)
                                             : judge_maze(verdict, level, warning, problem);
    session_free(&session);
    return judged;
}
