#include "cli/maze_options.h"

#include "cli/overwrite.h"
#include "io/values.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

static bool read_from(const struct option_spec *spec, const char *text, struct problem *problem)
{
    struct ends *const ends = spec->target;
    ends->has_start = true;
    return parse_pair(text, ",", &ends->start) || reject_option(spec, "X,Y", text, problem);
}

static bool read_to(const struct option_spec *spec, const char *text, struct problem *problem)
{
    struct ends *const ends = spec->target;
    ends->goal_is_centre = strcmp(text, "centre") == 0 || strcmp(text, "center") == 0;
    ends->goal_is_marked = strcmp(text, "marks") == 0;
    ends->has_goal = !ends->goal_is_centre && !ends->goal_is_marked;
    return !ends->has_goal || parse_pair(text, ",", &ends->goal) ||
           reject_option(spec, "X,Y, centre or marks", text, problem);
}

bool read_moves(const struct option_spec *spec, const char *text, struct problem *problem)
{
    *(cds_moves *)spec->target = *text == '4' ? CDS_FOUR_WAY : CDS_EIGHT_WAY;
    return !strcmp(text, "4") || !strcmp(text, "8") || reject_option(spec, "4 or 8", text, problem);
}

void maze_options_init(struct maze_options *options)
{
    *options = (struct maze_options){
        .algorithm = UNSET,
        .corridor = UNSET,
        .loops = UNSET,
        .openings = UNSET,
        .join = UNSET,
        .density = UNSET,
        .placing = UNSET,
        .table =
            {
                {"algo", "NAME", "the generator", read_name, .target = &options->algorithm,
                 .names = cds_algorithm_names},
                {"size", "WxH", "cells across and down", read_size, .target = &options->size},
                {"seed", "N", "the same seed gives the same maze", read_seed,
                 .target = &options->seed},
                {"loops", "SHARE", "share of dead ends to open, from 0 to 1", read_share,
                 .target = &options->loops},
                {"corridor", "N", "corridor width in tiles", read_int, &options->corridor, 1,
                 .high = CDS_MAX_SIDE},
                {"openings", "N", "further walls to open at random", read_int, &options->openings,
                 0, .high = INT_MAX},
                {"join", "SHARE", "stack and queue: share of waiting cells that are joined",
                 read_share, .target = &options->join},
                {"density", "SHARE", "field and cave: share of tiles that start as wall",
                 read_share, .target = &options->density},
                {"ends", "WHERE", "where start and goal go", read_name, .target = &options->placing,
                 .names = cds_ends_names},
                {"from", "X,Y", "start on this tile", read_from, .target = &options->ends},
                {"to", "X,Y|centre",
                 "end on this tile, or in the centre; 'marks' sends a micromouse to the file's "
                 "goal",
                 read_to, .target = &options->ends},
                {"wall", "CHAR", "the character that a file's walls are drawn with", read_text,
                 .target = &options->wall},
                {"floor", "CHARS", "further characters that are floor in a file", read_text,
                 .target = &options->floor},
            },
    };
}

bool shapes_a_maze(const struct maze_options *options)
{
    return options->algorithm != UNSET || options->corridor != UNSET || options->loops != UNSET ||
           options->openings != UNSET || options->join != UNSET || options->density != UNSET ||
           options->placing != UNSET || options->size.x;
}

static int or_else(int value, int usual)
{
    return value == UNSET ? usual : value;
}

static bool check_fit(const struct maze_options *options, cds_algorithm algorithm,
                      struct problem *problem)
{
    if (options->path && shapes_a_maze(options))
        return fail(problem, "give either a maze or options that generate one, not both");
    if (options->join != UNSET && algorithm != CDS_STACK && algorithm != CDS_QUEUE)
        return fail(problem, "--join needs --algo stack or --algo queue");
    if (options->density != UNSET && algorithm != CDS_FIELD && algorithm != CDS_CAVE)
        return fail(problem, "--density needs --algo field or --algo cave");
    if (options->openings > 0 && algorithm >= CDS_CENTRAL)
        return fail(problem, "--openings does not go with --algo %s",
                    cds_algorithm_names[algorithm]);
    if (options->placing != UNSET && (algorithm == CDS_CENTRAL || algorithm == CDS_CONTEST))
        return fail(problem,
                    "a %s maze runs from its entrance to its centre, so it takes no --ends",
                    cds_algorithm_names[algorithm]);
    return true;
}

bool choose_source(struct maze_source *source, const struct maze_options *options, cds_recipe usual,
                   struct problem *problem)
{
    *source = (struct maze_source){
        .path = options->path,
        .request = {.wall = options->wall, .floor = options->floor, .ends = options->ends},
        .recipe =
            {
                .algorithm = (cds_algorithm)or_else(options->algorithm, (int)usual.algorithm),
                .columns = options->size.x ? options->size.x : usual.columns,
                .rows = options->size.y ? options->size.y : usual.rows,
                .seed = options->seed.given ? options->seed.value : pick_seed(),
                .corridor = or_else(options->corridor, 1),
                .loops = or_else(options->loops, usual.loops),
                .openings = or_else(options->openings, 0),
                .unjoined = CDS_WHOLE - or_else(options->join, CDS_WHOLE),
                .density = options->density == UNSET ? 0 : cds_max(1, options->density),
                .ends = (cds_ends)or_else(options->placing, CDS_ENDS_CORNERS),
            },
    };
    return check_fit(options, source->recipe.algorithm, problem);
}

void tell_guessed_ends(const struct maze_source *source, const cds_level *level)
{
    if (!source->request.guessed_ends)
        return;
    const cds_point start = cds_level_start(level), goal = level->marks[CDS_GOAL].items[0];
    tell("%s does not mark both ends, so it runs from %d,%d to %d,%d; --from and --to choose",
         source->path, start.x, start.y, goal.x, goal.y);
}

bool load_and_tell(cds_level *level, const struct maze_options *options, struct problem *problem)
{
    struct maze_source source;
    if (!choose_source(&source, options, (cds_recipe){.columns = 19, .rows = 10}, problem) ||
        !load_maze(level, &source, nullptr, problem))
        return false;
    if (!options->path && !options->seed.given)
        tell("seed %" PRIu64, source.recipe.seed);
    tell_guessed_ends(&source, level);
    return true;
}

void output_options_init(struct output_options *options, const char *formats)
{
    *options = (struct output_options){
        .table =
            {
                {"output", "FILE", "write here, in the format that the extension names", read_text,
                 .target = &options->path, .letter = 'o'},
                {"format", "NAME", formats, read_text, .target = &options->format},
                {"scale", "N", "pixels a tile, in PNG and SVG", read_int, &options->scale, 1,
                 .high = 1000},
            },
    };
}

bool writes_to_stdout(const struct output_options *options)
{
    return options->path && strcmp(options->path, "-") == 0;
}

bool settle_output(struct output_options *options, bool json, struct problem *problem)
{
    if (options->format && !options->path)
        options->path = "-";
    return !json || !writes_to_stdout(options) ||
           fail(problem, "--json and the output cannot share standard output; give -o a file");
}

file_writer *choose_writer(const struct output_options *options, const char *input,
                           struct problem *problem)
{
    file_writer *const writer = find_maze_writer(options->format, options->path, problem);
    return writer && check_output_path(options->path, input, problem) ? writer : nullptr;
}

static bool read_override(const struct option_spec *spec, const char *text, struct problem *problem)
{
    return plan_override(spec->target, text, problem);
}

static bool read_fog(const struct option_spec *spec, const char *text, struct problem *problem)
{
    char setting[64];
    snprintf(setting, sizeof setting, "fog=%s", text);
    return plan_override(spec->target, setting, problem);
}

void game_options_init(struct game_options *options)
{
    struct game_plan *const plan = &options->plan;
    *options = (struct game_options){
        .plan = {.mode = UNSET, .difficulty = UNSET},
        .table =
            {
                {"mode", "MODE", "the game", read_name, .target = &plan->mode,
                 .names = cds_mode_names},
                {"difficulty", "LEVEL", "normal unless given", read_name,
                 .target = &plan->difficulty, .names = cds_difficulty_names},
                {"fog", "N", "explore: see this many tiles, or everything at 0", read_fog,
                 .target = plan},
                {"set", "RULE=N", "change one rule, such as cuts=0 or hunters=6; may be repeated",
                 read_override, .target = plan},
            },
    };
}

bool choose_plan(struct game_plan *plan, const struct maze_options *maze, struct problem *problem)
{
    const cds_mode_traits *const traits = cds_traits_of(plan_mode(plan));
    const bool changes_maze = shapes_a_maze(maze) || maze->ends.has_start || maze->ends.has_goal ||
                              maze->ends.goal_is_centre;
    if (traits->has_floors ? changes_maze || maze->path
                           : traits->generate && changes_maze && !maze->path)
        return fail(problem,
                    "--mode %s makes its own mazes, which only --difficulty and --seed change",
                    cds_mode_names[plan->mode]);
    const bool chosen =
        choose_source(&plan->source, maze, cds_traits_of(plan_mode(plan))->recipe, problem);
    plan->source.request.wants_cells = true;
    return chosen;
}
