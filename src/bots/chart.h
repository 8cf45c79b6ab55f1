// The tiles nearest to a point, numbered compactly, with the way between any two of them.
// Look-ahead asks for thousands of routes a tick, and costs the same here on any size of maze.
#ifndef CDS_BOTS_CHART_H
#define CDS_BOTS_CHART_H

#include "search/wave.h"

constexpr int CDS_CHART_SIZE = 768;
constexpr int CDS_OFF_CHART = 0;

typedef uint16_t cds_spot; // from 1

typedef struct {
    uint16_t distance;
    cds_spot next;
} cds_leg;

typedef struct {
    int count; // one more than the last spot
    int reach; // how far from its centre it is complete; CDS_UNREACHABLE if it holds everything
    cds_tile tiles[CDS_CHART_SIZE];
    cds_spot neighbours[CDS_CHART_SIZE][4];
    bool has_legs_to[CDS_CHART_SIZE];
    cds_leg legs_to[CDS_CHART_SIZE][CDS_CHART_SIZE];
    cds_spot spots[]; // by tile
} cds_chart;

constexpr int CDS_CHART_CENTRE = 1;

cds_chart *cds_chart_new(const cds_grid *model);
void cds_chart_free(cds_chart *chart);
void cds_chart_draw(cds_chart *chart, const cds_grid *open, cds_tile centre);
void cds_chart_find_legs(cds_chart *chart, cds_spot target);

// For each spot, its distance from the target and its next step there.
static inline const cds_leg *cds_chart_legs(cds_chart *chart, cds_spot target)
{
    if (!chart->has_legs_to[target])
        cds_chart_find_legs(chart, target);
    return chart->legs_to[target];
}

#endif
