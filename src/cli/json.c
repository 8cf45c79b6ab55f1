#include "cli/json.h"

#include "io/json.h"

json_t *json_length(const cds_route *route)
{
    if (route->turns.count == 0)
        return json_null();
    return route->diagonal ? json_real(cds_route_length(route)) : json_integer(route->straight);
}

bool print_json(json_t *object, struct problem *problem)
{
    struct text text = {};
    text_add_json(&text, object, JSON_REAL_PRECISION(12));
    json_decref(object);
    // A failed write is reported when the program ends.
    if (!text.failed)
        fwrite(text.items, 1, text.count, stdout);
    free(text.items);
    return allocated(!text.failed, problem);
}
