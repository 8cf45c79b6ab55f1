#include "cli/commands.h"
#include "cli/maze_options.h"

enum exit_status gen_command(int argc, char **argv)
{
    struct maze_options maze;
    struct output_options output;
    maze_options_init(&maze);
    output_options_init(&output, MAZE_FORMATS);
    output.path = "-";
    parse_options(
        &(struct usage){"gen [MAZE] [OPTION]...",
                        "Writes a new maze, by default a 19x10 backtracker, or converts MAZE.",
                        "gen --algo central --size 30x30 --seed 7 -o round.svg",
                        {output.table, maze.table},
                        &maze.path},
        argc, argv);

    struct problem problem;
    cds_level level = {};
    const struct drawing drawing = {.level = &level, .scale = output.scale};
    file_writer *const writer = choose_writer(&output, maze.path, &problem);
    const bool done = writer && load_and_tell(&level, &maze, &problem) &&
                      write_file(output.path, writer, &drawing, &problem);
    cds_level_free(&level);
    return conclude(done, &problem);
}
