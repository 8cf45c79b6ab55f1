#include "show/gallery.h"

#include "formats/life_rule.h"
#include "formats/source.h"
#include "life/library.h"

static const struct exhibit {
    enum culture_kind kind;
    const char *name;
    int number; // of a growth's type
    const char *soup_rule;
} exhibits[] = {
    {CULTURE_LIFE, "glider-gun", 0, NULL},
    {CULTURE_LIFE, "soup", 0, "B3/S23"},
    {CULTURE_GROWTH, NULL, 1, NULL},
    {CULTURE_LINE, "sierpinski", 0, NULL},
    {CULTURE_LIFE, "r-pentomino", 0, NULL},
    {CULTURE_GROWTH, NULL, 2, NULL},
    {CULTURE_LINE, "skull", 0, NULL},
    {CULTURE_LIFE, "soup that sets into a maze", 0, "B3/S12345"},
    {CULTURE_GROWTH, NULL, 3, NULL},
    {CULTURE_LINE, "patterned", 0, NULL},
    {CULTURE_LIFE, "pulsar", 0, NULL},
    {CULTURE_GROWTH, NULL, 4, NULL},
    {CULTURE_LINE, "stripes", 0, NULL},
};

static bool begin_life(struct culture *culture, const struct exhibit *exhibit, cds_point size,
                       cds_simd simd, struct problem *problem)
{
    cds_life_rule rule = CDS_CONWAY;
    cds_surface surface =
        exhibit->soup_rule ? (cds_surface){size.x, size.y, true} : (cds_surface){0};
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
    *culture = (struct culture){0};
    if (chosen->kind == CULTURE_LIFE)
        return begin_life(culture, chosen, size, simd, problem);
    if (chosen->kind == CULTURE_LINE)
        return culture_begin_line(culture, chosen->name, NULL, size.x, problem);
    cds_points defects = {0};
    scatter_defects(&defects, chosen->number == 3 ? 3 : 1, pick_seed());
    const bool begun = culture_begin_growth(culture, chosen->number, &defects, problem);
    free(defects.items);
    return begun;
}
