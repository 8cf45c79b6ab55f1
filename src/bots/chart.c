#include "bots/chart.h"

#include <string.h>

cds_chart *cds_chart_new(const cds_grid *model)
{
    cds_chart *const chart = malloc(sizeof *chart + cds_grid_tile_limit(model) * sizeof(cds_spot));
    if (chart) {
        chart->count = 0;
        memset(chart->spots, 0, cds_grid_tile_limit(model) * sizeof(cds_spot));
    }
    return chart;
}

void cds_chart_free(cds_chart *chart)
{
    free(chart);
}

static void add_spot(cds_chart *chart, cds_tile tile)
{
    chart->has_legs_to[chart->count] = false;
    chart->tiles[chart->count] = tile;
    chart->spots[tile] = (cds_spot)chart->count++;
}

void cds_chart_draw(cds_chart *chart, const cds_grid *open, cds_tile centre)
{
    for (int spot = CDS_CHART_CENTRE; spot < chart->count; spot++)
        chart->spots[chart->tiles[spot]] = CDS_OFF_CHART;
    chart->count = CDS_CHART_CENTRE;
    add_spot(chart, centre);
    for (int spot = CDS_CHART_CENTRE; spot < chart->count; spot++) {
        CDS_EACH_SIDE (side) {
            const cds_tile tile = cds_grid_step(open, chart->tiles[spot], side);
            if (cds_grid_get(open, tile) && !chart->spots[tile] && chart->count < CDS_CHART_SIZE)
                add_spot(chart, tile);
            chart->neighbours[spot][side] = chart->spots[tile];
        }
    }
    chart->reach = chart->count < CDS_CHART_SIZE
                       ? CDS_UNREACHABLE
                       : cds_chart_legs(chart, CDS_CHART_CENTRE)[chart->count - 1].distance;
}

void cds_chart_find_legs(cds_chart *chart, cds_spot target)
{
    cds_leg *const legs = chart->legs_to[target];
    cds_spot queue[CDS_CHART_SIZE] = {target};
    memset(legs, 0, (size_t)chart->count * sizeof *legs);
    // A hunter that is off the chart stays there, far away.
    legs[CDS_OFF_CHART] = (cds_leg){UINT16_MAX, CDS_OFF_CHART};
    legs[target].next = target;
    for (int first = 0, end = 1; first < end; first++) {
        const cds_spot spot = queue[first];
        CDS_EACH_SIDE (side) {
            const cds_spot neighbour = chart->neighbours[spot][side];
            if (neighbour && !legs[neighbour].next) {
                legs[neighbour] = (cds_leg){(uint16_t)(legs[spot].distance + 1), spot};
                queue[end++] = neighbour;
            }
        }
    }
    chart->has_legs_to[target] = true;
}
