// The options that several commands share.
#ifndef CLI_MAZE_OPTIONS_H
#define CLI_MAZE_OPTIONS_H

#include "cli/options.h"
#include "session/plan.h"

// Each init function points its table at its own fields, so these must stay where they are.
struct maze_options {
    const char *path, *wall, *floor;
    struct ends ends;
    int algorithm, corridor, loops, openings, join, density, placing; // or UNSET
    cds_point size;                                                   // or 0x0
    struct seed_option seed;
    struct option_spec table[14];
};

void maze_options_init(struct maze_options *options);
bool shapes_a_maze(const struct maze_options *options);

// `usual` supplies what the options leave open. A seed is picked if none was given.
[[nodiscard]] bool choose_source(struct maze_source *source, const struct maze_options *options,
                                 cds_recipe usual, struct problem *problem);

// Loads a maze for a command without a screen, and tells of a picked seed and guessed ends.
[[nodiscard]] bool load_and_tell(cds_level *level, const struct maze_options *options,
                                 struct problem *problem);
void tell_guessed_ends(const struct maze_source *source, const cds_level *level);

#define MAZE_FORMATS "level, thin, map, png or svg"

struct output_options {
    const char *path, *format;
    int scale;
    struct option_spec table[4];
};

void output_options_init(struct output_options *options, const char *formats);

// A format with no file means standard output, which JSON cannot then have too.
[[nodiscard]] bool settle_output(struct output_options *options, bool json,
                                 struct problem *problem);
bool writes_to_stdout(const struct output_options *options);

// Finds the writer, and checks the path, before the work begins.
file_writer *choose_writer(const struct output_options *options, const char *input,
                           struct problem *problem);

struct game_options {
    struct game_plan plan;
    struct option_spec table[5];
};

void game_options_init(struct game_options *options);

// Completes the plan with the maze that its mode is tuned for, or the one that the options ask for.
[[nodiscard]] bool choose_plan(struct game_plan *plan, const struct maze_options *maze,
                               struct problem *problem);

// The target is a cds_moves.
option_reader read_moves;

#endif
