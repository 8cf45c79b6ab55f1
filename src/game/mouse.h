// A micromouse, moved and scored as the simulator mms does it.
//
// A tile of a thin-wall maze is one of mms's half steps: the mouse stands in a cell or in the gap
// between two, and a diagonal runs from gap to gap.
#ifndef CDS_GAME_MOUSE_H
#define CDS_GAME_MOUSE_H

#include "maze/level.h"

constexpr int CDS_HEADINGS = 8;

typedef struct {
    int64_t distance, turns;
    int64_t effort; // twice the effective distance, in which a long straight counts for less
} cds_mouse_tally;

typedef struct {
    const cds_level *level;
    cds_point at;
    int heading; // eighths of a turn to the right of north
    cds_mouse_tally total, current, best;
    bool is_running, has_solved, owes_penalty;
} cds_mouse;

// The level must be a lattice with a closed border, and outlive the mouse.
cds_mouse cds_mouse_new(const cds_level *level);

// Cell 0,0 is at the bottom left, and a gap belongs to the cell north or east of it.
cds_point cds_mouse_cell(const cds_grid *floor, cds_point tile);
cds_point cds_mouse_tile(const cds_grid *floor, cds_point cell);

// How many half steps are free, up to `most`, after turning so many eighths to the right.
int cds_mouse_room(const cds_mouse *mouse, int turn, int most);

// Goes as far as it can, and says whether that was all the way.
bool cds_mouse_advance(cds_mouse *mouse, int half_steps);
void cds_mouse_turn(cds_mouse *mouse, int eighths);
void cds_mouse_reset(cds_mouse *mouse);

#endif
