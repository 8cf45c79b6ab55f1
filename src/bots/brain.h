// What the bots share. Private to this folder.
#ifndef CDS_BOTS_BRAIN_H
#define CDS_BOTS_BRAIN_H

#include "bots/bot.h"
#include "bots/chart.h"
#include "search/walkers.h"

struct cds_bot {
    cds_bot_kind kind;
    cds_status status;
    cds_random random;
    cds_backtracker backtracker;

    cds_grid ground; // where it believes that it can walk
    cds_wave wave;   // over the ground
    cds_tiles path;  // the goal first and the next tile last

    // In fog, where most of the ground is open and a wave would cover it all.
    cds_index unfilled; // borrows the ground as its floor and its core
    cds_compass compass;

    // The evader's.
    cds_chart *chart;
    cds_wave lure; // distances to the nearest gem, or to the exit
    size_t lure_gems;
    int lure_cuts;
};

// Whether the path still leads from the player, over open tiles, to a gem or an exit.
bool cds_bot_path_holds(const cds_bot *bot, const cds_view *view);

cds_action cds_bot_greedy(cds_bot *bot, const cds_view *view);
cds_action cds_bot_flood(cds_bot *bot, const cds_view *view);
cds_action cds_bot_evade(cds_bot *bot, const cds_view *view);
cds_action cds_bot_salvage(cds_bot *bot, const cds_view *view);

#endif
