// Some rows of a grid, copied into the layout that suits stepping. Private to this folder.
//
// A strip is 62 columns of tiles and a word a row. Bits 0 and 63 repeat the nearest columns of the
// strips on either side, so a step reads one strip only. A band is the rows of one vector.
#ifndef CDS_FILL_STRIPS_H
#define CDS_FILL_STRIPS_H

#include "util/list.h"

constexpr int CDS_STRIP_WIDTH = CDS_WORD_BITS - 2;

constexpr uint64_t CDS_OWN_COLUMNS = UINT64_MAX >> 2 << 1;

typedef struct {
    int top, bottom; // the rows of the grid from top to just before bottom
} cds_rows;

typedef struct {
    cds_rows rows;
    int lanes;
    int count; // of strips, not counting an empty one at each end
    int bands; // in a strip, counting an empty one at each end
    uint64_t *live, *pins;

    int steps;  // since loading
    int *woken; // for each band, the last step that changed a tile in it or beside it
    int *awake; // the bands that were woken in the last generation
    int awake_count;

    // What a step is about to fill, and in which bands.
    uint64_t *filled;
    int *filled_bands;

    void *memory;
} cds_strips;

[[nodiscard]] cds_status cds_strips_init(cds_strips *strips, const cds_grid *grid, cds_rows rows,
                                         const cds_points *pins, int lanes);
void cds_strips_free(cds_strips *strips);

// Copies the rows from the grid, and wakes them all. What lies beyond them is taken for wall.
void cds_strips_load(cds_strips *strips, const cds_grid *grid);

// Clears the tiles of the grid that have filled, in some of the rows.
void cds_strips_store(const cds_strips *strips, cds_grid *grid, cds_rows rows);

// The last step that filled a tile in or near some of the rows, or 0. Near is within a band.
int cds_strips_last_change(const cds_strips *strips, cds_rows rows);

#endif
