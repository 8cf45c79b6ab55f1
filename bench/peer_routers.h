// Other routers, timed on a map and a scenario in the working directory.
#ifndef BENCH_PEER_ROUTERS_H
#define BENCH_PEER_ROUTERS_H

#include "culdesac/maze.h"
#include "util/list.h"

#define TRIAL_MAP "trial.map"
#define TRIAL_SCENARIO "trial.scen"

enum peer { PEER_ASTAR4, PEER_ASTAR8, PEER_JPS4C, PEER_JPS2_PLUS, PEER_CHJPD };

cds_level trial_level(void);

// Mean microseconds a query, or 0 if the peer is not at hand.
double time_peer(enum peer peer);
double time_libtcod(void);

#endif
