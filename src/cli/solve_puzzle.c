#include "cli/solve_puzzle.h"

#include "cli/json.h"
#include "session/session.h"

#include <inttypes.h>
#include <string.h>

static bool print_solution(const char *actions, bool json, struct problem *problem)
{
    if (json)
        return print_json(
            json_pack("{so ss?}", "par",
                      actions ? json_integer((json_int_t)strlen(actions)) : json_null(), "actions",
                      actions),
            problem);
    if (actions)
        printf("par %zu: %s\n", strlen(actions), actions);
    else
        puts("it cannot be won");
    return true;
}

enum exit_status solve_puzzle(struct game_plan plan, const struct maze_options *maze, bool json)
{
    struct problem problem;
    struct session session = {};
    struct setup *const setup = &session.recording.setup;
    cds_solution solution = {};
    const char *warning;
    const bool done =
        choose_plan(&plan, maze, &problem) && load_plan_maze(&setup->level, &plan, &problem) &&
        setup_prepare(setup, &plan, &warning, &problem) && session_start(&session, "", &problem) &&
        succeeded(cds_solve_puzzle(&solution, session.game, CDS_PUZZLE_STATES), &problem) &&
        (solution.verdict != CDS_TOO_MANY_STATES ||
         fail(&problem, "this puzzle is past the solver's limit of %d states",
              CDS_PUZZLE_STATES)) &&
        print_solution(solution.actions, json, &problem);
    if (done && !maze->path && !maze->seed.given)
        tell("seed %" PRIu64, setup->seed);
    free(solution.actions);
    session_free(&session);
    const enum exit_status status = conclude(done, &problem);
    return done && solution.verdict == CDS_UNSOLVABLE ? EXIT_NEGATIVE : status;
}
