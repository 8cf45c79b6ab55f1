#include "cli/commands.h"
#include "cli/maze_options.h"

#include <inttypes.h>

static void add_if_absent(cds_level *level, const char *key, const char *value)
{
    if (!cds_level_note(level, key))
        cds_level_add_note(level, key, value);
}

// The level that `play` would have, with its pieces.
static bool make_game(struct setup *setup, struct game_plan *plan, const struct maze_options *maze,
                      struct problem *problem)
{
    const char *warning;
    if (cds_traits_of(plan_mode(plan))->has_floors)
        return fail(problem, "a descent is many mazes, so gen cannot write one");
    if (!choose_plan(plan, maze, problem) || !load_plan_maze(&setup->level, plan, problem) ||
        !setup_prepare(setup, plan, &warning, problem))
        return false;
    if (!maze->path && !maze->seed.given)
        tell("seed %" PRIu64, setup->seed);
    add_if_absent(&setup->level, "mode", cds_mode_names[setup->rules.mode]);
    add_if_absent(&setup->level, "difficulty", cds_difficulty_names[setup->difficulty]);
    return succeeded(cds_level_status(&setup->level), problem);
}

enum exit_status gen_command(int argc, char **argv)
{
    struct maze_options maze;
    struct output_options output;
    struct game_plan plan = {.mode = UNSET, .difficulty = UNSET};
    maze_options_init(&maze);
    output_options_init(&output, MAZE_FORMATS);
    output.path = "-";
    const struct option_spec own[] = {
        {"mode", "MODE", "write a level for this game", read_name, .target = &plan.mode,
         .names = cds_mode_names},
        {"difficulty", "LEVEL", "of that game; normal unless given", read_name,
         .target = &plan.difficulty, .names = cds_difficulty_names},
        {0},
    };
    parse_options(
        &(struct usage){"gen [MAZE] [OPTION]...",
                        "Writes a new maze, by default a 19x10 backtracker, or converts MAZE.",
                        "gen --algo central --size 30x30 --seed 7 -o round.svg",
                        {output.table, own, maze.table},
                        &maze.path},
        argc, argv);

    struct problem problem;
    struct setup setup = {};
    const struct drawing drawing = {.level = &setup.level, .scale = output.scale};
    const bool is_game = plan.mode != UNSET || plan.difficulty != UNSET;
    maze.ends.may_lack_goal = true;
    file_writer *const writer = choose_writer(&output, maze.path, &problem);
    const bool done = writer &&
                      (is_game ? make_game(&setup, &plan, &maze, &problem)
                               : load_and_tell(&setup.level, &maze, &problem)) &&
                      write_file(output.path, writer, &drawing, &problem);
    cds_level_free(&setup.level);
    return conclude(done, &problem);
}
