#include "tournament/recipe_json.h"

#include "io/values.h"
#include "util/random.h"

static json_t *pack_point(bool is_given, cds_point point)
{
    return is_given ? json_sprintf("%d,%d", point.x, point.y) : json_null();
}

json_t *pack_generator(const struct maze_source *source)
{
    const cds_recipe *const recipe = &source->recipe;
    const struct ends *const ends = &source->request.ends;
    return json_pack(
        "{ss si si si si si si si ss so so sb sb}", "algo", cds_algorithm_names[recipe->algorithm],
        "columns", recipe->columns, "rows", recipe->rows, "corridor", recipe->corridor, "loops",
        recipe->loops, "openings", recipe->openings, "unjoined", recipe->unjoined, "density",
        recipe->density, "ends", cds_ends_names[recipe->ends], "from",
        pack_point(ends->has_start, ends->start), "to", pack_point(ends->has_goal, ends->goal),
        "to_centre", ends->goal_is_centre, "to_marks", ends->goal_is_marked);
}

static bool unpack_point(const json_t *object, const char *key, bool *is_given, cds_point *point,
                         struct problem *problem)
{
    const char *const text = json_string_value(json_object_get(object, key));
    *is_given = text;
    return is_valid(!text || parse_pair(text, ",", point), key, problem);
}

bool unpack_generator(struct maze_source *source, const json_t *object, struct problem *problem)
{
    cds_recipe *const recipe = &source->recipe;
    struct ends *const ends = &source->request.ends;
    int algorithm, placing;
    if (!unpack_name(object, "algo", cds_algorithm_names, &algorithm, problem) ||
        !unpack_name(object, "ends", cds_ends_names, &placing, problem))
        return false;
    recipe->algorithm = (cds_algorithm)algorithm;
    recipe->ends = (cds_ends)placing;
    ends->goal_is_centre = json_is_true(json_object_get(object, "to_centre"));
    ends->goal_is_marked = json_is_true(json_object_get(object, "to_marks"));
    return unpack_int(object, "columns", 1, CDS_MAX_SIDE, &recipe->columns, problem) &&
           unpack_int(object, "rows", 1, CDS_MAX_SIDE, &recipe->rows, problem) &&
           unpack_int(object, "corridor", 0, CDS_MAX_SIDE, &recipe->corridor, problem) &&
           unpack_int(object, "loops", 0, CDS_WHOLE, &recipe->loops, problem) &&
           unpack_int(object, "openings", 0, INT_MAX, &recipe->openings, problem) &&
           unpack_int(object, "unjoined", 0, CDS_WHOLE, &recipe->unjoined, problem) &&
           unpack_int(object, "density", 0, CDS_WHOLE, &recipe->density, problem) &&
           unpack_point(object, "from", &ends->has_start, &ends->start, problem) &&
           unpack_point(object, "to", &ends->has_goal, &ends->goal, problem);
}
