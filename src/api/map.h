// What is behind the installed header's map.
#ifndef CDS_API_MAP_H
#define CDS_API_MAP_H

#include "grid/grid.h"

struct cds_map {
    cds_grid floor, live;
};

#endif
