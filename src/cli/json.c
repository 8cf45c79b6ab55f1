#include "cli/json.h"

json_t *json_length(const cds_route *route)
{
    if (route->turns.count == 0)
        return json_null();
    return route->diagonal ? json_real(cds_route_length(route)) : json_integer(route->straight);
}

bool print_json(json_t *object, struct problem *problem)
{
    // A failed write is reported when the program ends.
    json_dumpf(object, stdout, JSON_REAL_PRECISION(12));
    putchar('\n');
    json_decref(object);
    return allocated(object, problem);
}
