#include "formats/source.h"

#include "util/random.h"

#include <inttypes.h>
#include <time.h>
#include <unistd.h>

bool load_maze(cds_level *level, struct maze_source *source, cds_tiles *journal,
               struct problem *problem)
{
    if (source->path)
        return read_maze(level, source->path, &source->request, problem);
    const cds_recipe *const recipe = &source->recipe;
    const cds_status status = cds_generate(level, recipe, journal);
    if (status == CDS_BAD_SIZE)
        return fail(problem, "%dx%d cells would be %" PRId64 "x%" PRId64 " tiles, but %s",
                    recipe->columns, recipe->rows, cds_recipe_tiles(recipe, recipe->columns),
                    cds_recipe_tiles(recipe, recipe->rows), cds_status_text(status));
    char name[80];
    snprintf(name, sizeof name, "%s %dx%d, seed %" PRIu64, cds_algorithm_names[recipe->algorithm],
             recipe->columns, recipe->rows, recipe->seed);
    cds_level_add_note(level, "name", source->name ? source->name : name);
    return succeeded(status, problem) &&
           settle_ends(level, &source->request.ends, false, &source->request.guessed_ends, problem);
}

uint64_t pick_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return cds_hash(cds_hash((uint64_t)getpid(), now.tv_sec), now.tv_nsec) % 1000000000;
}
