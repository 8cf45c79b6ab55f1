#include "show/gallery.h"

#include "formats/source.h"
#include "life/library.h"
#include "patterns/life_rule.h"

static const struct exhibit {
    enum culture_kind kind;
    int growth_type;
    const char *name;
    const char *soup_rule;
} exhibits[] = {
    {CULTURE_LIFE, 0, "glider-gun", nullptr},
    {CULTURE_LIFE, 0, "soup", "B3/S23"},
    {CULTURE_GROWTH, 1, nullptr, nullptr},
    {CULTURE_LINE, 0, "sierpinski", nullptr},
    {CULTURE_LIFE, 0, "r-pentomino", nullptr},
    {CULTURE_GROWTH, 2, nullptr, nullptr},
    {CULTURE_LINE, 0, "skull", nullptr},
    {CULTURE_LIFE, 0, "soup that sets into a maze", "B3/S12345"},
    {CULTURE_GROWTH, 3, nullptr, nullptr},
    {CULTURE_LINE, 0, "patterned", nullptr},
    {CULTURE_LIFE, 0, "pulsar", nullptr},
    {CULTURE_GROWTH, 4, nullptr, nullptr},
    {CULTURE_LINE, 0, "stripes", nullptr},
};

static bool begin_life(struct culture *culture, const struct exhibit *exhibit, cds_point size,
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
    snprintf(culture->name, sizeof culture->name, "%s", exhibit->name);
    return culture_begin(culture, seed, problem);
}

bool gallery_begin(struct culture *culture, int exhibit, cds_point size, cds_simd simd,
                   struct problem *problem)
{
    const struct exhibit *const chosen = &exhibits[(size_t)exhibit % CDS_COUNT(exhibits)];
    culture_free(culture);
    *culture = (struct culture){};
    if (chosen->kind == CULTURE_LIFE)
        return begin_life(culture, chosen, size, simd, problem);
    if (chosen->kind == CULTURE_LINE)
        return culture_begin_line(culture, chosen->name, nullptr, size.x, problem);
    cds_points defects = {};
    scatter_defects(&defects, usual_defect_count(chosen->growth_type), pick_seed());
    const bool begun = culture_begin_growth(culture, chosen->growth_type, &defects, problem);
    free(defects.items);
    return begun;
}
