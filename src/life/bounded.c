// A surface with both sides bounded. Its cells move between patches, which cost nothing where
// nothing happens, and a board, which is quicker when it is well filled.
#include "life/storage.h"

constexpr int REVIEW_INTERVAL = 128; // generations

// A board is taken up when one patch in so many has live cells, and given up only well below that.
constexpr int DENSE = 16;
constexpr int SPARSE = 64;

struct bounded {
    cds_world world;
    cds_world *cells; // null until the first is put
    bool is_board;
    uint64_t generation, puts;
};

static struct bounded *bounded_of(const cds_world *world)
{
    return (struct bounded *)world;
}

// If the cells cannot be moved, they can go on where they are.
static bool move_cells(struct bounded *bounded, bool to_board)
{
    cds_world *const moved = to_board ? cds_board_new(bounded->world.surface) : cds_plane_new();
    if (moved) {
        const cds_storage *const storage = moved->storage;
        *moved = bounded->world;
        moved->storage = storage;
        if (bounded->cells)
            cds_world_add_all(moved, bounded->cells, 0, 0);
    }
    const bool fits = cds_world_status(moved) == CDS_OK;
    cds_world_free(fits ? bounded->cells : moved);
    if (fits) {
        bounded->cells = moved;
        bounded->is_board = to_board;
    }
    return fits;
}

static void review(struct bounded *bounded)
{
    const cds_surface surface = bounded->world.surface;
    const int area = cds_patches_across(surface.width) * cds_patches_across(surface.height);
    const int occupied = (int)bounded->cells->storage->count_patches(bounded->cells);
    const bool wants_board = occupied * (bounded->is_board ? SPARSE : DENSE) >= area;
    if (wants_board != bounded->is_board)
        move_cells(bounded, wants_board);
}

static void step(cds_world *world)
{
    struct bounded *const bounded = bounded_of(world);
    if (!bounded->cells)
        return;
    if (bounded->generation++ % REVIEW_INTERVAL == 0)
        review(bounded);
    cds_world_step(bounded->cells, 1);
    world->status = bounded->cells->status;
}

static uint64_t word(const cds_world *world, int column, int y)
{
    const cds_world *const cells = bounded_of(world)->cells;
    return cells ? cells->storage->word(cells, column, y) : 0;
}

static void put_word(cds_world *world, int column, int y, uint64_t cells)
{
    struct bounded *const bounded = bounded_of(world);
    if (!bounded->cells && !move_cells(bounded, false)) {
        world->status = CDS_NO_MEMORY;
        return;
    }
    bounded->cells->storage->put_word(bounded->cells, column, y, cells);
    world->status = bounded->cells->status;
    // Reviewing each time the words have doubled puts most of a dense pattern straight on a board.
    if (!bounded->is_board && !world->status && __builtin_popcountll(++bounded->puts) == 1)
        review(bounded);
}

static void visit(const cds_world *world, cds_word_visitor *visitor, void *context)
{
    if (bounded_of(world)->cells)
        cds_world_visit(bounded_of(world)->cells, visitor, context);
}

static void free_bounded(cds_world *world)
{
    cds_world_free(bounded_of(world)->cells);
    free(world);
}

cds_world *cds_bounded_new(void)
{
    static const cds_storage storage = {free_bounded, step, word, put_word, visit, nullptr};
    struct bounded *const bounded = calloc(1, sizeof *bounded);
    if (!bounded)
        return nullptr;
    bounded->world.storage = &storage;
    return &bounded->world;
}
