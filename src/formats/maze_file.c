#include "formats/maze_file.h"

#include "formats/image_maze.h"
#include "formats/maze_text.h"
#include "io/values.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

// On equal evidence the earlier one wins, so the level reader also explains what nothing can read.
static const struct {
    format_evidence *evidence;
    format_reader *read;
} readers[] = {
    {level_evidence, level_read}, {movingai_evidence, movingai_read},
    {thin_evidence, thin_read},   {pacman_evidence, pacman_read},
    {num_evidence, num_read},     {matrix_evidence, matrix_read},
    {box_evidence, box_read},     {underscore_evidence, underscore_read},
};

static const struct {
    const char *name, *extension;
    file_writer *write;
} writers[] = {
    {"level", ".txt", level_write},  {"level", ".level", level_write},
    {"level", ".maze", level_write}, {"thin", ".thin", thin_write},
    {"map", ".map", movingai_write}, {"png", ".png", png_file_write},
    {"svg", ".svg", svg_write},
};

static bool read_text_format(struct maze_text *maze, const struct maze_request *request)
{
    if (maz_side(maze->input))
        return maz_read(maze);
    if (!maze_text_split(maze, request->wall))
        return false;
    size_t best = 0;
    int most = 0;
    for (size_t i = 0; i < CDS_COUNT(readers); i++) {
        const int evidence = readers[i].evidence(maze);
        if (evidence > most) {
            most = evidence;
            best = i;
        }
    }
    const struct ends *const ends = &request->ends;
    return readers[best].read(maze) &&
           (ends->unwanted || ends->has_start || maze_text_mark_named_end(maze, CDS_START)) &&
           (ends->unwanted || ends->has_goal || ends->goal_is_centre ||
            maze_text_mark_named_end(maze, CDS_GOAL));
}

static bool read_input(cds_level *level, struct input *input, struct maze_request *request,
                       struct problem *problem)
{
    struct maze_text maze = {.input = input,
                             .floor = request->floor ? request->floor : "",
                             .level = level,
                             .water = request->water,
                             .problem = problem};
    struct maze_request own = *request; // a picture may move the ends
    own.guessed_ends = false;
    const bool read = input->image_format ? image_maze_read(level, input, &own, problem)
                                          : read_text_format(&maze, request);
    free(maze.rewritten.items);
    free(maze.lines.items);
    if (!read || !succeeded(cds_level_status(level), problem))
        return false;
    if (!settle_ends(level, &own.ends, maze.is_micromouse, &request->guessed_ends, problem))
        return fail_in(problem, "%s", input->name);
    request->guessed_ends |= own.guessed_ends;
    return !input->image_format || !request->wants_cells ||
           succeeded(reduce_to_cells(level), problem);
}

bool read_maze(cds_level *level, const char *source, struct maze_request *request,
               struct problem *problem)
{
    *level = (cds_level){};
    const struct shipped_level *const shipped =
        access(source, F_OK) == 0 ? nullptr : find_shipped_level(source);
    struct input input;
    const bool read = (shipped ? input_copy(&input, shipped->name, shipped->text, problem)
                               : input_read(&input, source, CDS_MAX_SIDE + 4096, problem)) &&
                      read_input(level, &input, request, problem);
    input_free(&input);
    if (!read && !shipped && is_mistyped_name(source))
        describe(problem, "%s, and no campaign level has that name or number", problem->text);
    return read;
}

bool read_maze_text(cds_level *level, const char *name, const char *text, struct problem *problem)
{
    *level = (cds_level){};
    struct input input;
    const bool read =
        input_copy(&input, name, text, problem) &&
        read_input(level, &input, &(struct maze_request){.ends.may_lack_goal = true}, problem);
    input_free(&input);
    return read;
}

file_writer *find_maze_writer(const char *format, const char *path, struct problem *problem)
{
    const char *const extension = extension_of(path);
    if (!format && !*extension)
        return level_write;
    for (size_t i = 0; i < CDS_COUNT(writers); i++)
        if (!strcasecmp(format ? format : extension,
                        format ? writers[i].name : writers[i].extension))
            return writers[i].write;
    describe(problem, "cannot write the format '%s'; --format takes level, thin, map, png or svg",
             format ? format : extension);
    return nullptr;
}
