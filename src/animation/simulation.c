#include "animation/simulation.h"

#include "life/line.h"
#include "patterns/life_rule.h"
#include "util/random.h"

#include <math.h>
#include <string.h>

// The lecture's examples.
static const struct line_preset {
    const char *name, *rule, *cells;
} line_presets[] = {
    {"sierpinski", "01100;00100", "11"}, {"patterned", "01100;00100", "1"},
    {"stripes", "01100;00110", "1"},     {"sierpinski-2", "01100;00110", "11"},
    {"skull", "01100;01011", "111"},     {nullptr, nullptr, nullptr},
};

static void free_state(struct simulation *simulation)
{
    cds_world_free(simulation->world);
    simulation->world = nullptr;
    cds_growth_free(&simulation->growth);
    cds_grid_free(&simulation->row);
    cds_grid_free(&simulation->next_row);
}

void simulation_free(struct simulation *simulation)
{
    free_state(simulation);
    cds_world_free(simulation->seed);
    simulation->seed = nullptr;
}

static cds_status restart_growth(struct simulation *simulation)
{
    cds_points defects = {};
    cds_world_cells(simulation->seed, &defects);
    const cds_status status =
        cds_growth_init(&simulation->growth, simulation->growth_type, &defects);
    free(defects.items);
    return defects.failed ? CDS_NO_MEMORY : status;
}

// The simulation has no state yet.
static cds_status sprout(struct simulation *simulation)
{
    simulation->generation = simulation->seed_generation;
    if (simulation->kind == SIMULATION_GROWTH)
        return restart_growth(simulation);
    simulation->world = cds_world_clone(simulation->seed);
    if (simulation->kind == SIMULATION_LINE) {
        if (cds_grid_init(&simulation->row, simulation->line_width, 1) ||
            cds_grid_init_like(&simulation->next_row, &simulation->row))
            return CDS_NO_MEMORY;
        for (int column = 0; column < simulation->row.stride; column++)
            cds_grid_row(&simulation->row, 0)[column] = cds_world_word(simulation->seed, column, 0);
    }
    return cds_world_status(simulation->world);
}

static struct simulation without_state(const struct simulation *simulation)
{
    struct simulation bare = *simulation;
    bare.world = nullptr;
    bare.growth = (cds_growth){};
    bare.row = bare.next_row = (cds_grid){};
    return bare;
}

static bool begin_at(struct simulation *simulation, cds_world *seed, int64_t generation,
                     struct problem *problem)
{
    struct simulation fresh = without_state(simulation);
    fresh.seed = seed;
    fresh.seed_generation = generation;
    const bool begun =
        succeeded(cds_world_status(seed), problem) && succeeded(sprout(&fresh), problem);
    simulation_free(begun ? simulation : &fresh);
    if (begun)
        *simulation = fresh;
    return begun;
}

bool simulation_begin(struct simulation *simulation, cds_world *seed, struct problem *problem)
{
    return begin_at(simulation, seed, simulation->seed_generation, problem);
}

static cds_status go_back(struct simulation *simulation)
{
    struct simulation earlier = without_state(simulation);
    const cds_status status = sprout(&earlier);
    free_state(status == CDS_OK ? simulation : &earlier);
    if (status == CDS_OK)
        *simulation = earlier;
    return status;
}

static cds_status step_line(struct simulation *simulation)
{
    const cds_grid previous = simulation->row;
    cds_line_step(&simulation->next_row, &previous, simulation->line_rule);
    simulation->row = simulation->next_row;
    simulation->next_row = previous;
    for (int column = 0; !simulation->forgets_rows && column < previous.stride; column++)
        cds_world_add(simulation->world, (int64_t)column * 64, simulation->generation + 1,
                      cds_grid_row(&simulation->row, 0)[column]);
    return cds_world_status(simulation->world);
}

bool simulation_seek(struct simulation *simulation, int64_t generation, struct problem *problem)
{
    if (simulation->kind == SIMULATION_GROWTH && generation > CDS_GROWTH_GENERATIONS)
        return succeeded(CDS_TOO_LARGE, problem);
    cds_status status = generation < simulation->generation ? go_back(simulation) : CDS_OK;
    for (; status == CDS_OK && simulation->generation < generation; simulation->generation++) {
        if (simulation->must_not_wrap && cds_line_wraps(&simulation->row, simulation->line_rule))
            return fail(problem,
                        "after generation %lld, the row passes the limit of %d cells; with "
                        "--width it is a ring, which wraps round",
                        (long long)simulation->generation, simulation->line_width);
        if (simulation->kind == SIMULATION_LIFE) {
            cds_world_step(simulation->world, 1);
            status = cds_world_status(simulation->world);
        } else {
            status = simulation->kind == SIMULATION_LINE ? step_line(simulation)
                                                         : cds_growth_step(&simulation->growth);
        }
    }
    return succeeded(status, problem) ||
           fail_in(problem, "at generation %lld", (long long)simulation->generation);
}

bool simulation_toggle(struct simulation *simulation, const cds_points *cells,
                       struct problem *problem)
{
    const bool is_life = simulation->kind == SIMULATION_LIFE,
               is_line = simulation->kind == SIMULATION_LINE;
    const cds_world *const before = is_life ? simulation->world : simulation->seed;
    cds_world *const seed = cds_world_clone(before);
    for (size_t i = 0; seed && i < cells->count; i++) {
        const cds_point cell = {cells->items[i].x, is_line ? 0 : cells->items[i].y};
        if (!is_line || cds_grid_contains(&simulation->row, cell))
            cds_world_put(seed, cell, !cds_world_get(before, cell));
    }
    return begin_at(simulation, seed, is_life ? simulation->generation : 0, problem);
}

const cds_world *simulation_cells(const struct simulation *simulation)
{
    return simulation->kind == SIMULATION_GROWTH ? simulation->growth.all : simulation->world;
}

cds_extent simulation_extent(const struct simulation *simulation)
{
    if (simulation->kind != SIMULATION_LINE)
        return cds_world_extent(simulation_cells(simulation));
    cds_extent extent = {};
    CDS_EACH_TILE (tile, &simulation->row) {
        const int x = cds_grid_point(&simulation->row, tile).x;
        extent.left = extent.population++ ? extent.left : x;
        extent = (cds_extent){extent.population, extent.left, simulation->generation,
                              x - extent.left + 1, 1};
    }
    return extent;
}

bool simulation_history(struct simulation *simulation, int64_t first, struct history *history,
                        struct problem *problem)
{
    const int64_t last = simulation->generation;
    bool stacked = true;
    for (int64_t generation = first > simulation->seed_generation ? first
                                                                  : simulation->seed_generation;
         stacked && generation <= last; generation++)
        stacked = simulation_seek(simulation, generation, problem) &&
                  history_add(history, simulation_cells(simulation), problem);
    return simulation_seek(simulation, last, problem) && stacked;
}

bool simulation_begin_line(struct simulation *simulation, const char *rule, const char *cells,
                           int width, struct problem *problem)
{
    for (const struct line_preset *preset = line_presets; preset->name; preset++) {
        if (strcmp(rule, preset->name) == 0) {
            cells = cells ? cells : preset->cells;
            rule = preset->rule;
        }
    }
    cells = cells ? cells : "1";
    const size_t length = strlen(cells);
    if (!parse_line_rule(rule, &simulation->line_rule, problem))
        return false;
    if (cells[strspn(cells, "01")])
        return fail(problem, "--cells takes 0s and 1s, not '%s'", cells);
    if (length > (size_t)width)
        return fail(problem, "%zu cells do not fit in a width of %d", length, width);
    cds_world *const seed = cds_world_new_storage();
    for (int i = 0; seed && cells[i]; i++)
        cds_world_put(seed, (cds_point){(width - (int)length) / 2 + i, 0}, cells[i] == '1');
    simulation->kind = SIMULATION_LINE;
    simulation->line_width = width;
    format_line_rule(simulation->name, simulation->line_rule);
    return simulation_begin(simulation, seed, problem);
}

bool simulation_begin_growth(struct simulation *simulation, int type, const cds_points *defects,
                             struct problem *problem)
{
    cds_world *const seed = cds_world_new_storage();
    for (size_t i = 0; seed && i < defects->count; i++)
        cds_world_put(seed, defects->items[i], true);
    simulation->kind = SIMULATION_GROWTH;
    simulation->growth_type = type;
    snprintf(simulation->name, sizeof simulation->name, "Growth of type %d", type);
    return simulation_begin(simulation, seed, problem) && allocated(!defects->failed, problem);
}

// Each goes somewhere in a square of its own, so no two coincide.
void scatter_defects(cds_points *defects, int count, uint64_t seed)
{
    constexpr int SPACING = 24;
    constexpr int JITTER = 12;
    cds_random random = {cds_scramble(seed)};
    const int across = (int)ceil(sqrt(count));
    for (int i = 0; i < count; i++) {
        cds_point defect = {i % across * SPACING, i / across * SPACING};
        defect.x += count > 1 ? cds_random_below(&random, JITTER) : 0;
        defect.y += count > 1 ? cds_random_below(&random, JITTER) : 0;
        CDS_PUSH(defects, defect);
    }
}
