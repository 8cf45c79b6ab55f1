#include "animation/gallery.h"

#include "formats/source.h"
#include "life/starts.h"
#include "patterns/life_rule.h"

static const struct exhibit {
    enum simulation_kind kind;
    int growth_type;
    const char *name;
    const char *soup_rule;
} exhibits[] = {
    {SIMULATION_LIFE, 0, "glider-gun", nullptr},
    {SIMULATION_LIFE, 0, "soup", "B3/S23"},
    {SIMULATION_GROWTH, 1, nullptr, nullptr},
    {SIMULATION_LINE, 0, "sierpinski", nullptr},
    {SIMULATION_LIFE, 0, "r-pentomino", nullptr},
    {SIMULATION_GROWTH, 2, nullptr, nullptr},
    {SIMULATION_LINE, 0, "skull", nullptr},
    {SIMULATION_LIFE, 0, "soup that sets into a maze", "B3/S12345"},
    {SIMULATION_GROWTH, 3, nullptr, nullptr},
    {SIMULATION_LINE, 0, "patterned", nullptr},
    {SIMULATION_LIFE, 0, "pulsar", nullptr},
    {SIMULATION_GROWTH, 4, nullptr, nullptr},
    {SIMULATION_LINE, 0, "stripes", nullptr},
};

static bool begin_life(struct simulation *simulation, const struct exhibit *exhibit, cds_point size,
                       cds_simd simd, struct problem *problem)
{
    cds_life_rule rule = CDS_CONWAY;
    cds_surface surface =
        exhibit->soup_rule ? (cds_surface){size.x, size.y, true} : (cds_surface){};
    if (exhibit->soup_rule && !parse_life_rule(exhibit->soup_rule, &rule, &surface, problem))
        return false;
    cds_world *const seed = cds_world_new(rule, surface, simd);
    if (seed && exhibit->soup_rule)
        cds_world_add_soup(seed, size, cds_is_conway(rule) ? 350000 : 60000, pick_seed());
    else if (seed)
        cds_world_add_pattern(seed, cds_find_pattern(exhibit->name));
    snprintf(simulation->name, sizeof simulation->name, "%s", exhibit->name);
    return simulation_begin(simulation, seed, problem);
}

bool gallery_begin(struct simulation *simulation, int exhibit, cds_point size, cds_simd simd,
                   struct problem *problem)
{
    const struct exhibit *const chosen = &exhibits[(size_t)exhibit % CDS_COUNT(exhibits)];
    simulation_free(simulation);
    *simulation = (struct simulation){};
    if (chosen->kind == SIMULATION_LIFE)
        return begin_life(simulation, chosen, size, simd, problem);
    if (chosen->kind == SIMULATION_LINE)
        return simulation_begin_line(simulation, chosen->name, nullptr, size.x, problem);
    cds_points defects = {};
    scatter_defects(&defects, usual_defect_count(chosen->growth_type), pick_seed());
    const bool begun = simulation_begin_growth(simulation, chosen->growth_type, &defects, problem);
    free(defects.items);
    return begun;
}
