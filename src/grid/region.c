
#include "util/list.h"

struct leak {
    int word;
    uint64_t bits;
};

typedef CDS_LIST(struct leak) leak_stack;

// The runs of `open` bits that hold a seed.
static uint64_t runs_holding(uint64_t seeds, uint64_t open)
{
    uint64_t up = open, down = open;
    for (int shift = 1; shift < CDS_WORD_BITS; shift *= 2) {
        seeds |= (seeds << shift & up) | (seeds >> shift & down);
        up &= up << shift;
        down &= down >> shift;
    }
    return seeds;
}

static inline void leak_into(leak_stack *leaks, const cds_grid *grid, int word, uint64_t bits)
{
    if (grid->words[word] & bits)
        CDS_PUSH(leaks, (struct leak){word, bits});
}

cds_status cds_region_flood(cds_grid *grid, cds_tile seed, cds_region_visitor *visit, void *context)
{
    leak_stack leaks = {};
    leak_into(&leaks, grid, cds_tile_word(seed), cds_tile_bit(seed));
    while (leaks.count) {
        const struct leak next = CDS_POP(&leaks);
        uint64_t *const word = &grid->words[next.word];
        const uint64_t flooded = runs_holding(next.bits & *word, *word);
        *word &= ~flooded;
        visit(context, next.word, flooded);
        leak_into(&leaks, grid, next.word - grid->stride, flooded);
        leak_into(&leaks, grid, next.word + grid->stride, flooded);
        leak_into(&leaks, grid, next.word - 1, flooded << 63);
        leak_into(&leaks, grid, next.word + 1, flooded >> 63);
    }
    free(leaks.items);
    return cds_memory_status(!leaks.failed);
}

static void count_tiles(void *size, int, uint64_t bits)
{
    *(int *)size += __builtin_popcountll(bits);
}

cds_status cds_region_erase(cds_grid *grid, cds_tile seed, int *size)
{
    *size = 0;
    return cds_region_flood(grid, seed, count_tiles, size);
}

cds_status cds_region_init(cds_grid *region, const cds_grid *grid, cds_tile seed)
{
    int size;
    cds_status status = cds_grid_clone(region, grid);
    if (status == CDS_OK)
        status = cds_region_erase(region, seed, &size);
    for (size_t i = 0; status == CDS_OK && i < cds_grid_word_count(grid); i++)
        region->words[i] ^= grid->words[i];
    return status;
}

cds_status cds_region_largest(const cds_grid *grid, cds_tile *seed)
{
    cds_grid unmeasured;
    cds_status status = cds_grid_clone(&unmeasured, grid);
    int largest = 0;
    *seed = CDS_NO_TILE;
    for (cds_tile tile = CDS_NO_TILE; status == CDS_OK;) {
        tile = cds_grid_next(&unmeasured, tile);
        if (tile == CDS_NO_TILE)
            break;
        int size;
        status = cds_region_erase(&unmeasured, tile, &size);
        if (size > largest) {
            largest = size;
            *seed = tile;
        }
    }
    cds_grid_free(&unmeasured);
    return status;
}

bool cds_has_room(const cds_grid *grid)
{
    for (int y = 0; y < grid->height - 1; y++) {
        const uint64_t *const row = cds_grid_row(grid, y), *const below = row + grid->stride;
        uint64_t rooms = 0, before = 0;
        for (int i = 0; i < grid->stride; i++) {
            const uint64_t pairs = row[i] & below[i];
            rooms |= pairs & (pairs << 1 | before >> 63);
            before = pairs;
        }
        if (rooms)
            return true;
    }
    return false;
}
