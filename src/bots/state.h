// What is inside a built-in bot.
#ifndef CDS_BOTS_STATE_H
#define CDS_BOTS_STATE_H

#include "culdesac/game.h"
#include "search/bfs.h"
#include "search/distance_search.h"
#include "search/walkers.h"

struct cds_bot {
    cds_bot_kind kind;
    cds_status status;
    cds_random random;
    cds_backtracker backtracker;
    cds_action wanted_move; // that a micromouse is turning to make

    cds_grid ground; // where it believes that it can walk
    cds_bfs bfs;     // over the ground
    cds_tiles path;  // the goal first and the next tile last

    // In fog, where most of the ground is open and a breadth-first search would cover it all.
    cds_fill_order unfilled; // borrows the ground as its floor and its core
    cds_distance_search distances;

    struct cds_evader *evader;
};

// Whether the path still leads from the player, over open tiles, to a gem or an exit.
bool cds_bot_path_holds(const cds_bot *bot, const cds_view *view);

// Sets the path to a tile that the search has reached from the player.
void cds_bot_follow_bfs(cds_bot *bot, cds_tile goal);

cds_action cds_bot_greedy(cds_bot *bot, const cds_view *view);
cds_action cds_bot_flood(cds_bot *bot, const cds_view *view);
cds_action cds_bot_tour_gems(cds_bot *bot, const cds_view *view);
cds_action cds_bot_evade(cds_bot *bot, const cds_view *view);
void cds_evader_free(struct cds_evader *evader);

#endif
