#include "show/culture.h"

#include "grid/random.h"
#include "life/line.h"
#include "patterns/life_rule.h"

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

static void free_state(struct culture *culture)
{
    cds_world_free(culture->world);
    culture->world = nullptr;
    cds_growth_free(&culture->growth);
    cds_grid_free(&culture->row);
    cds_grid_free(&culture->next_row);
}

void culture_free(struct culture *culture)
{
    free_state(culture);
    cds_world_free(culture->seed);
    culture->seed = nullptr;
}

static cds_status restart_growth(struct culture *culture)
{
    cds_points defects = {};
    cds_world_cells(culture->seed, &defects);
    const cds_status status = cds_growth_init(&culture->growth, culture->growth_type, &defects);
    free(defects.items);
    return defects.failed ? CDS_NO_MEMORY : status;
}

// The culture has no state yet.
static cds_status sprout(struct culture *culture)
{
    culture->generation = culture->seed_generation;
    if (culture->kind == CULTURE_GROWTH)
        return restart_growth(culture);
    culture->world = cds_world_clone(culture->seed);
    if (culture->kind == CULTURE_LINE) {
        if (cds_grid_init(&culture->row, culture->line_width, 1) ||
            cds_grid_init_like(&culture->next_row, &culture->row))
            return CDS_NO_MEMORY;
        for (int column = 0; column < culture->row.stride; column++)
            cds_grid_row(&culture->row, 0)[column] = cds_world_word(culture->seed, column, 0);
    }
    return cds_world_status(culture->world);
}

static struct culture without_state(const struct culture *culture)
{
    struct culture bare = *culture;
    bare.world = nullptr;
    bare.growth = (cds_growth){};
    bare.row = bare.next_row = (cds_grid){};
    return bare;
}

static bool begin_at(struct culture *culture, cds_world *seed, int64_t generation,
                     struct problem *problem)
{
    struct culture fresh = without_state(culture);
    fresh.seed = seed;
    fresh.seed_generation = generation;
    const bool begun =
        succeeded(cds_world_status(seed), problem) && succeeded(sprout(&fresh), problem);
    culture_free(begun ? culture : &fresh);
    if (begun)
        *culture = fresh;
    return begun;
}

bool culture_begin(struct culture *culture, cds_world *seed, struct problem *problem)
{
    return begin_at(culture, seed, culture->seed_generation, problem);
}

static cds_status go_back(struct culture *culture)
{
    struct culture earlier = without_state(culture);
    const cds_status status = sprout(&earlier);
    free_state(status == CDS_OK ? culture : &earlier);
    if (status == CDS_OK)
        *culture = earlier;
    return status;
}

static cds_status step_line(struct culture *culture)
{
    const cds_grid previous = culture->row;
    cds_line_step(&culture->next_row, &previous, culture->line_rule);
    culture->row = culture->next_row;
    culture->next_row = previous;
    for (int column = 0; !culture->forgets_rows && column < previous.stride; column++)
        cds_world_add(culture->world, (int64_t)column * 64, culture->generation + 1,
                      cds_grid_row(&culture->row, 0)[column]);
    return cds_world_status(culture->world);
}

bool culture_seek(struct culture *culture, int64_t generation, struct problem *problem)
{
    if (culture->kind == CULTURE_GROWTH && generation > CDS_GROWTH_GENERATIONS)
        return succeeded(CDS_TOO_LARGE, problem);
    cds_status status = generation < culture->generation ? go_back(culture) : CDS_OK;
    for (; status == CDS_OK && culture->generation < generation; culture->generation++) {
        if (culture->must_not_wrap && cds_line_wraps(&culture->row, culture->line_rule))
            return fail(problem,
                        "after generation %lld, the row passes the limit of %d cells; with "
                        "--width it is a ring, which wraps round",
                        (long long)culture->generation, culture->line_width);
        if (culture->kind == CULTURE_LIFE) {
            cds_world_step(culture->world, 1);
            status = cds_world_status(culture->world);
        } else {
            status = culture->kind == CULTURE_LINE ? step_line(culture)
                                                   : cds_growth_step(&culture->growth);
        }
    }
    return succeeded(status, problem) ||
           fail_in(problem, "at generation %lld", (long long)culture->generation);
}

bool culture_toggle(struct culture *culture, const cds_points *cells, struct problem *problem)
{
    const bool is_life = culture->kind == CULTURE_LIFE, is_line = culture->kind == CULTURE_LINE;
    const cds_world *const before = is_life ? culture->world : culture->seed;
    cds_world *const seed = cds_world_clone(before);
    for (size_t i = 0; seed && i < cells->count; i++) {
        const cds_point cell = {cells->items[i].x, is_line ? 0 : cells->items[i].y};
        if (!is_line || cds_grid_contains(&culture->row, cell))
            cds_world_put(seed, cell, !cds_world_get(before, cell));
    }
    return begin_at(culture, seed, is_life ? culture->generation : 0, problem);
}

const cds_world *culture_cells(const struct culture *culture)
{
    return culture->kind == CULTURE_GROWTH ? culture->growth.all : culture->world;
}

cds_extent culture_extent(const struct culture *culture)
{
    if (culture->kind != CULTURE_LINE)
        return cds_world_extent(culture_cells(culture));
    cds_extent extent = {};
    CDS_EACH_TILE (tile, &culture->row) {
        const int x = cds_grid_point(&culture->row, tile).x;
        extent.left = extent.population++ ? extent.left : x;
        extent = (cds_extent){extent.population, extent.left, culture->generation,
                              x - extent.left + 1, 1};
    }
    return extent;
}

bool culture_stack(struct culture *culture, int64_t first, struct stack *stack,
                   struct problem *problem)
{
    const int64_t last = culture->generation;
    bool stacked = true;
    for (int64_t generation = first > culture->seed_generation ? first : culture->seed_generation;
         stacked && generation <= last; generation++)
        stacked = culture_seek(culture, generation, problem) &&
                  stack_add(stack, culture_cells(culture), problem);
    return culture_seek(culture, last, problem) && stacked;
}

bool culture_begin_line(struct culture *culture, const char *rule, const char *cells, int width,
                        struct problem *problem)
{
    for (const struct line_preset *preset = line_presets; preset->name; preset++) {
        if (strcmp(rule, preset->name) == 0) {
            cells = cells ? cells : preset->cells;
            rule = preset->rule;
        }
    }
    cells = cells ? cells : "1";
    const size_t length = strlen(cells);
    if (!parse_line_rule(rule, &culture->line_rule, problem))
        return false;
    if (cells[strspn(cells, "01")])
        return fail(problem, "--cells takes 0s and 1s, not '%s'", cells);
    if (length > (size_t)width)
        return fail(problem, "%zu cells do not fit in a width of %d", length, width);
    cds_world *const seed = cds_world_new_storage();
    for (int i = 0; seed && cells[i]; i++)
        cds_world_put(seed, (cds_point){(width - (int)length) / 2 + i, 0}, cells[i] == '1');
    culture->kind = CULTURE_LINE;
    culture->line_width = width;
    format_line_rule(culture->name, culture->line_rule);
    return culture_begin(culture, seed, problem);
}

bool culture_begin_growth(struct culture *culture, int type, const cds_points *defects,
                          struct problem *problem)
{
    cds_world *const seed = cds_world_new_storage();
    for (size_t i = 0; seed && i < defects->count; i++)
        cds_world_put(seed, defects->items[i], true);
    culture->kind = CULTURE_GROWTH;
    culture->growth_type = type;
    snprintf(culture->name, sizeof culture->name, "Growth of type %d", type);
    return culture_begin(culture, seed, problem) && allocated(!defects->failed, problem);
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
