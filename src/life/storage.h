// The ways in which a world is stored. Private to this folder.
#ifndef CDS_LIFE_STORAGE_H
#define CDS_LIFE_STORAGE_H

#include "life/kernel.h"
#include "life/world.h"

constexpr int CDS_PATCH_SIDE = 64;

typedef struct {
    void (*free)(cds_world *world);
    void (*step)(cds_world *world);
    uint64_t (*word)(const cds_world *world, int column, int y);
    void (*put_word)(cds_world *world, int column, int y, uint64_t cells);
    void (*visit)(const cds_world *world, cds_word_visitor *visitor, void *context);
    size_t (*count_patches)(const cds_world *world); // with live cells; not of a bounded world
} cds_storage;

// Each kind of storage begins with this.
struct cds_world {
    const cds_storage *storage;
    cds_status status;
    cds_surface surface;
    cds_simd simd;
    cds_life_kernel *kernel;
    cds_kernel_rule rule;
};

// Each returns an empty world with only its storage set, or null.
cds_world *cds_plane_new(void), *cds_board_new(cds_surface surface), *cds_bounded_new(void);

static inline int cds_patches_across(int cells)
{
    return (cells + CDS_PATCH_SIDE - 1) / CDS_PATCH_SIDE;
}

#endif
