#include "cli/commands.h"
#include "cli/device_options.h"
#include "cli/json.h"
#include "cli/solve_puzzle.h"
#include "io/values.h"
#include "session/game_json.h"

#include <limits.h>
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

struct solve {
    struct maze_options maze;
    struct output_options output;
    struct device_options where;
    int rule, steps;
    cds_moves moves;
    cds_points pins;
    bool no_route, json;

    cds_level level;
    cds_grid live;
    int generations; // counted only with --steps
    cds_route route;
};

static bool read_steps(const struct option_spec *spec, const char *text, struct problem *problem)
{
    int *const steps = spec->target;
    *steps = INT_MAX;
    return strcmp(text, "all") == 0 || parse_int(text, 0, INT_MAX, steps) ||
           reject_option(spec, "a number of generations, or all", text, problem);
}

static bool gather_pins(struct solve *solve, struct problem *problem)
{
    const cds_level *const level = &solve->level;
    for (size_t i = 0; i < solve->pins.count; i++)
        if (!check_on_floor(&level->floor, solve->pins.items[i], "pin", problem))
            return false;
    cds_level_list_ends(level, &solve->pins);
    return succeeded(cds_memory_status(!solve->pins.failed), problem);
}

static bool fill_maze(struct solve *solve, struct problem *problem)
{
    cds_grid *const live = &solve->live;
    cds_pruning how = {.rule = (cds_rule)solve->rule, .pins = &solve->pins};
    if (!choose_simd(&how.simd, problem) || !gather_pins(solve, problem) ||
        !succeeded(cds_grid_clone(live, &solve->level.floor), problem))
        return false;
    how.threads = allowed_threads(&solve->where);
    if (solve->where.threads == UNSET)
        how.threads = cds_useful_threads(live, how.threads);
    const bool counts = solve->steps != UNSET;
    if (solve->where.device)
        return device_prune(solve->where.device, live, &how, counts ? solve->steps : INT_MAX,
                            counts ? &solve->generations : nullptr, problem);
    return succeeded(counts ? cds_prune_for(live, &how, solve->steps, &solve->generations)
                            : cds_prune(live, &how),
                     problem);
}

static bool find_route(struct solve *solve, struct problem *problem)
{
    const cds_points *const goals = &solve->level.marks[CDS_GOAL];
    return succeeded(cds_route_once(&solve->level.floor, &solve->live, solve->moves,
                                    cds_level_start(&solve->level), goals, &solve->route),
                     problem);
}

static bool print_result(const struct solve *solve, struct problem *problem)
{
    const cds_grid *const floor = &solve->level.floor;
    const int open = cds_grid_count(floor), remaining = cds_grid_count(&solve->live);
    if (solve->json) {
        json_t *object =
            json_pack("{si si si si so}", "width", floor->width, "height", floor->height, "open",
                      open, "remaining", remaining, "length", json_length(&solve->route));
        if (solve->steps != UNSET)
            object = insert(object, "generations", json_integer(solve->generations));
        return print_json(insert(object, "device", json_string(chosen_device_name(&solve->where))),
                          problem);
    }
    printf("%dx%d tiles, %d of them floor\n%d left after ", floor->width, floor->height, open,
           remaining);
    if (solve->steps != UNSET)
        printf("%d generations of ", solve->generations);
    printf("the %s rule\n", cds_rule_names[solve->rule]);
    if (solve->route.turns.count)
        printf("route length %.10g%s\n", cds_route_length(&solve->route),
               solve->route.turns.count == 1 ? ": the start is on a goal" : "");
    else if (!solve->no_route)
        puts("no route");
    return true;
}

static bool run(struct solve *solve, struct problem *problem)
{
    struct output_options *const output = &solve->output;
    if (!settle_output(output, solve->json, problem))
        return false;
    file_writer *const writer =
        output->path ? choose_writer(output, solve->maze.path, problem) : nullptr;
    const struct drawing drawing = {&solve->level, &solve->live, &solve->route, output->scale};
    return (writer || !output->path) && open_chosen_device(&solve->where, problem) &&
           load_and_tell(&solve->level, &solve->maze, problem) && fill_maze(solve, problem) &&
           (solve->no_route || find_route(solve, problem)) &&
           (!writer || write_file(output->path, writer, &drawing, problem)) &&
           (writes_to_stdout(output) || print_result(solve, problem));
}

// Once a large block has been freed, glibc would keep the next ones for reuse.
static void return_freed_grids(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
#endif
}

enum exit_status solve_command(int argc, char **argv)
{
    struct solve solve = {.rule = CDS_FAT, .steps = UNSET, .moves = CDS_FOUR_WAY};
    maze_options_init(&solve.maze);
    device_options_init(&solve.where);
    output_options_init(&solve.output, MAZE_FORMATS);
    static const char *const modes[] = {"maze", "puzzle", nullptr};
    int is_puzzle = false, difficulty = UNSET;
    const struct option_spec own[] = {
        {"mode", "MODE", "what to solve it as", read_name, .target = &is_puzzle, .names = modes},
        {"difficulty", "LEVEL", "of a new puzzle", read_name, .target = &difficulty,
         .names = cds_difficulty_names},
        {"rule", "RULE", "the fill, fat unless given", read_name, .target = &solve.rule,
         .names = cds_rule_names},
        {"steps", "N|all", "stop after N generations, and count them", read_steps,
         .target = &solve.steps},
        {"moves", "4|8", "8 allows diagonal moves", read_moves, .target = &solve.moves},
        {"pin", "X,Y", "keep this tile too; may be repeated", read_point_list,
         .target = &solve.pins},
        {"no-route", nullptr, "only fill", read_flag, .target = &solve.no_route},
        {"json", nullptr, "print the result as JSON", read_flag, .target = &solve.json},
        {0},
    };
    parse_options(
        &(struct usage){"solve [MAZE] [OPTION]...",
                        "Fills the dead ends of MAZE, or of a new maze, and finds the route.\n"
                        "'-o -' draws both on standard output.",
                        "solve --algo cave --size 60x30 --seed 7 -o solved.png --scale 6",
                        {own, solve.where.table, solve.output.table, solve.maze.table},
                        &solve.maze.path},
        argc, argv);

    struct problem problem;
    if (is_puzzle &&
        (solve.output.path || solve.output.format || solve.pins.count || solve.steps != UNSET ||
         solve.rule != CDS_FAT || solve.moves != CDS_FOUR_WAY || solve.no_route ||
         solve.where.choice == DEVICE_OPENCL)) {
        free(solve.pins.items);
        return conclude(fail(&problem, "--mode puzzle has its own fill and moves, runs on the "
                                       "processor, and draws nothing"),
                        &problem);
    }
    if (is_puzzle)
        return solve_puzzle((struct game_plan){.mode = CDS_PUZZLE, .difficulty = difficulty},
                            &solve.maze, solve.json);
    return_freed_grids();
    const enum exit_status status = conclude(run(&solve, &problem), &problem);
    const bool unsolved = !solve.no_route && solve.route.turns.count == 0;
    if (status == EXIT_DONE && unsolved && writes_to_stdout(&solve.output))
        tell("no route");
    device_close(solve.where.device);
    cds_level_free(&solve.level);
    cds_grid_free(&solve.live);
    free(solve.route.turns.items);
    free(solve.pins.items);
    return status == EXIT_DONE && unsolved ? EXIT_NEGATIVE : status;
}
