#include "cli/simulation_options.h"

static bool check_defects(const cds_points *defects, struct problem *problem)
{
    for (size_t i = 0; i < defects->count; i++)
        if (cds_max(defects->items[i].x, defects->items[i].y) > CDS_WORLD_REACH)
            return succeeded(CDS_TOO_LARGE, problem);
    return true;
}

enum exit_status grow_command(int argc, char **argv)
{
    struct simulation_options options;
    struct seed_option seed = {};
    cds_points defects = {};
    int type = 1, count = UNSET;
    simulation_options_init(&options);
    const struct option_spec own[] = {
        {"type", "1..4", "the rule; 1 unless given", read_int, &type, 1, .high = CDS_GROWTH_TYPES},
        {"defects", "N", "scatter this many; 3 for type 3 and otherwise 1, unless given", read_int,
         &count, 1, .high = 100000},
        {"defect", "X,Y", "put one here; may be repeated", read_point_list, .target = &defects},
        {"seed", "N", "scatter them differently", read_seed, .target = &seed},
        {0},
    };
    parse_options(
        &(struct usage){
            "grow [OPTION]...",
            "Grows a crystal from defects. A cell is born when it has one live neighbour.",
            "grow --type 2 --steps 60 -o crystal.png --scale 4",
            .tables = {own, options.table, options.output.table, options.screen.table}},
        argc, argv);

    if (count == UNSET && defects.count == 0)
        count = usual_defect_count(type);
    if (count != UNSET)
        scatter_defects(&defects, count, seed.value);
    struct app app = {};
    struct simulation simulation = {};
    const bool done = check_simulation_options(&options, options.steps != UNSET, &app.problem) &&
                      check_defects(&defects, &app.problem) &&
                      simulation_begin_growth(&simulation, type, &defects, &app.problem) &&
                      run_simulation(&simulation, &options, &app);
    simulation_free(&simulation);
    free(defects.items);
    return conclude(done, &app.problem);
}
