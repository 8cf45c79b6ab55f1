// The two ways in which a world is stored: as patches, which cost nothing where nothing happens, or
// as a board, which is quicker when a bounded surface is well filled. Private to this folder.
#ifndef LIFE_STORAGE_H
#define LIFE_STORAGE_H

#include "life/kernel.h"
#include "life/world.h"

constexpr int CDS_PATCH_SIDE = 64;

typedef struct {
    void *(*make)(cds_world *world); // empty cells for it, or null
    void (*free)(cds_world *world);
    void (*step)(cds_world *world);
    uint64_t (*word)(const cds_world *world, int column, int y);
    void (*put_word)(cds_world *world, int column, int y, uint64_t cells);
    void (*visit)(const cds_world *world, cds_word_visitor *visitor, void *context);
    size_t (*count_patches)(const cds_world *world); // that have live cells
} cds_storage;

struct cds_world {
    const cds_storage *storage;
    void *cells;
    uint64_t steps, puts; // so far, to tell when to choose the storage again
    cds_status status;
    cds_surface surface;
    cds_simd simd;
    int threads; // at most
    cds_life_kernel *kernel;
    cds_kernel_rule rule;
};

extern const cds_storage cds_patch_storage, cds_board_storage;

// The world must be on a board.
cds_dense_cells cds_board_cells(const cds_world *world);

// One thread's share of a generation: some of the strips of a board, or of the patches that are
// due.
typedef struct {
    cds_world *world;
    size_t first, end;
} cds_share;

// Shares the items among threads, which start afresh each time, and has `work` do each share.
void cds_world_share_out(cds_world *world, void (*work)(void *share), size_t items, int threads);

static inline int cds_patches_across(int cells)
{
    return (cells + CDS_PATCH_SIDE - 1) / CDS_PATCH_SIDE;
}

#endif
