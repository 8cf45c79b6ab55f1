#include "search/route.h"

double cds_route_length(const cds_route *route)
{
    return route->straight + route->diagonal * ((double)CDS_DIAGONAL / (double)CDS_STRAIGHT);
}

void cds_route_tiles(const cds_route *route, const cds_grid *grid, cds_tiles *tiles)
{
    if (route->turns.count == 0)
        return;
    cds_point point = route->turns.items[0];
    CDS_PUSH(tiles, cds_grid_tile(grid, point));
    for (size_t i = 1; i < route->turns.count; i++) {
        const cds_point turn = route->turns.items[i], step = cds_heading(point, turn);
        while (!cds_same_point(point, turn)) {
            point = (cds_point){point.x + step.x, point.y + step.y};
            CDS_PUSH(tiles, cds_grid_tile(grid, point));
        }
    }
}
