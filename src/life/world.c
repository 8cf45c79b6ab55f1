#include "life/storage.h"
#include "util/threads.h"

constexpr int REVIEW_INTERVAL = 128; // generations

// A board is taken up when one patch in so many has live cells, and given up only well below that.
constexpr int DENSE = 16;
constexpr int SPARSE = 64;

cds_world *cds_world_new(cds_life_rule rule, cds_surface surface, cds_simd simd)
{
    cds_world *const world = calloc(1, sizeof *world);
    if (!world || !(world->cells = cds_patch_storage.make(world))) {
        free(world);
        return nullptr;
    }
    world->storage = &cds_patch_storage;
    world->surface = surface;
    world->simd = simd;
    world->threads = 1;
    world->kernel =
        CDS_BY_SIMD(simd, &cds_life_baseline, &cds_life_baseline, &cds_life_avx2, &cds_life_avx512);
    world->rule.rule = rule;
    for (size_t count = 0; count < CDS_COUNT(world->rule.if_dead); count++) {
        world->rule.if_dead[count] = -(uint64_t)(rule.born >> count & 1);
        world->rule.if_alive[count] = -(uint64_t)(rule.survives >> count & 1);
    }
    return world;
}

cds_world *cds_world_clone(const cds_world *original)
{
    cds_world *const world = cds_world_new(original->rule.rule, original->surface, original->simd);
    if (world) {
        world->threads = original->threads;
        cds_world_add_all(world, original, 0, 0);
    }
    return world;
}

cds_world *cds_world_new_plane(const cds_world *model)
{
    return cds_world_new(model->rule.rule, (cds_surface){}, model->simd);
}

cds_world *cds_world_new_storage(void)
{
    return cds_world_new((cds_life_rule){.survives = 0x1ff}, (cds_surface){}, CDS_BASELINE);
}

void cds_world_free(cds_world *world)
{
    if (world)
        world->storage->free(world);
    free(world);
}

cds_status cds_world_status(const cds_world *world)
{
    return world ? world->status : CDS_NO_MEMORY;
}

cds_life_rule cds_world_rule(const cds_world *world)
{
    return world->rule.rule;
}

cds_surface cds_world_surface(const cds_world *world)
{
    return world->surface;
}

static void store_word(void *context, int column, int y, uint64_t cells)
{
    cds_world *const world = context;
    world->storage->put_word(world, column, y, cells);
}

// If there is no memory, the cells go on where they are.
static void move_to(cds_world *world, const cds_storage *storage)
{
    cds_world old = *world;
    void *const cells = storage == old.storage ? nullptr : storage->make(world);
    if (!cells)
        return;
    world->storage = storage;
    world->cells = cells;
    cds_world_visit(&old, store_word, world);
    if (world->status) {
        storage->free(world);
        *world = old;
    } else {
        old.storage->free(&old);
    }
}

static bool is_dense(const cds_world *world)
{
    return world->storage == &cds_board_storage;
}

static void choose_storage(cds_world *world)
{
    const int area =
        cds_patches_across(world->surface.width) * cds_patches_across(world->surface.height);
    if (area == 0 || world->status)
        return;
    const int share = is_dense(world) ? SPARSE : DENSE;
    const bool wants_board = (int)world->storage->count_patches(world) * share >= area;
    move_to(world, wants_board ? &cds_board_storage : &cds_patch_storage);
}

cds_dense_cells cds_world_dense_cells(cds_world *world)
{
    move_to(world, &cds_board_storage);
    return is_dense(world) ? cds_board_cells(world) : (cds_dense_cells){};
}

void cds_world_allow_threads(cds_world *world, int threads)
{
    world->threads = cds_clamp(threads, 1, CDS_MAX_THREADS);
}

void cds_world_share_out(cds_world *world, void (*work)(void *share), size_t items, int threads)
{
    cds_share shares[CDS_MAX_THREADS];
    const size_t count = (size_t)threads;
    for (size_t i = 0; i < count; i++)
        shares[i] = (cds_share){world, items * i / count, items * (i + 1) / count};
    cds_work_on_each(work, shares, sizeof *shares, threads);
}

void cds_world_step(cds_world *world, int64_t generations)
{
    for (; generations > 0 && world->status == CDS_OK; generations--) {
        if (world->steps++ % REVIEW_INTERVAL == 0)
            choose_storage(world);
        world->storage->step(world);
    }
}

uint64_t cds_world_word(const cds_world *world, int column, int y)
{
    return world->storage->word(world, column, y);
}

void cds_world_put_word(cds_world *world, int column, int y, uint64_t cells)
{
    const int width = world->surface.width, height = world->surface.height;
    if (world->status || (width && (column < 0 || column > (width - 1) / 64)) ||
        (height && (y < 0 || y >= height)))
        return;
    if (width && column == width / 64)
        cells &= cds_tile_bit(width) - 1;
    store_word(world, column, y, cells);
    // Choosing each time the words have doubled puts most of a dense pattern straight on a board.
    world->puts++;
    if ((world->puts & (world->puts - 1)) == 0)
        choose_storage(world);
}

static int wrapped(int place, int length, bool wraps)
{
    return wraps && length ? (place % length + length) % length : place;
}

static cds_point on_surface(cds_surface surface, cds_point cell)
{
    return (cds_point){wrapped(cell.x, surface.width, surface.wraps),
                       wrapped(cell.y, surface.height, surface.wraps)};
}

bool cds_world_get(const cds_world *world, cds_point cell)
{
    cell = on_surface(world->surface, cell);
    return cds_world_word(world, cds_tile_word(cell.x), cell.y) & cds_tile_bit(cell.x);
}

void cds_world_put(cds_world *world, cds_point cell, bool alive)
{
    cell = on_surface(world->surface, cell);
    const uint64_t others =
        cds_world_word(world, cds_tile_word(cell.x), cell.y) & ~cds_tile_bit(cell.x);
    cds_world_put_word(world, cds_tile_word(cell.x), cell.y,
                       others | (alive ? cds_tile_bit(cell.x) : 0));
}

static void add_word(cds_world *world, int column, int y, uint64_t cells)
{
    if (cells)
        cds_world_put_word(world, column, y, cds_world_word(world, column, y) | cells);
}

void cds_world_add(cds_world *world, int64_t x, int64_t y, uint64_t cells)
{
    if (llabs(x) > CDS_WORLD_REACH + 64 || llabs(y) > CDS_WORLD_REACH) {
        world->status = CDS_TOO_LARGE;
        return;
    }
    const int column = (int)(x >> 6), shift = (int)(x & 63);
    add_word(world, column, (int)y, cells << shift);
    add_word(world, column + 1, (int)y, cells >> 1 >> (63 - shift));
}

void cds_world_add_run(cds_world *world, int64_t x, int64_t y, int64_t length)
{
    // Each word of a row takes a patch of its own.
    if (length / 64 > CDS_WORLD_BYTES / 1024)
        world->status = CDS_TOO_LARGE;
    for (; length > 0 && world->status == CDS_OK; length -= 64, x += 64)
        cds_world_add(world, x, y, length >= 64 ? UINT64_MAX : cds_tile_bit((int)length) - 1);
}

void cds_world_visit(const cds_world *world, cds_word_visitor *visitor, void *context)
{
    world->storage->visit(world, visitor, context);
}

struct transfer {
    cds_world *to;
    int64_t dx, dy;
};

static void transfer_word(void *context, int column, int y, uint64_t cells)
{
    const struct transfer *const transfer = context;
    cds_world_add(transfer->to, (int64_t)column * 64 + transfer->dx, y + transfer->dy, cells);
}

void cds_world_add_all(cds_world *world, const cds_world *other, int64_t dx, int64_t dy)
{
    cds_world_visit(other, transfer_word, &(struct transfer){world, dx, dy});
    if (other->status)
        world->status = other->status;
}

struct survey {
    int64_t population;
    int left, top, right, bottom;
};

static void survey_word(void *context, int column, int y, uint64_t cells)
{
    struct survey *const survey = context;
    survey->population += __builtin_popcountll(cells);
    survey->left = cds_min(survey->left, column * 64 + __builtin_ctzll(cells));
    survey->right = cds_max(survey->right, column * 64 + 63 - __builtin_clzll(cells));
    survey->top = cds_min(survey->top, y);
    survey->bottom = cds_max(survey->bottom, y);
}

cds_extent cds_world_extent(const cds_world *world)
{
    struct survey survey = {0, INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    cds_world_visit(world, survey_word, &survey);
    if (survey.population == 0)
        return (cds_extent){};
    return (cds_extent){survey.population, survey.left, survey.top,
                        (int64_t)survey.right - survey.left + 1,
                        (int64_t)survey.bottom - survey.top + 1};
}

struct comparison {
    const cds_world *other;
    bool differs;
};

static void compare_word(void *context, int column, int y, uint64_t cells)
{
    struct comparison *const comparison = context;
    comparison->differs =
        comparison->differs || cds_world_word(comparison->other, column, y) != cells;
}

bool cds_world_equal(const cds_world *a, const cds_world *b)
{
    struct comparison comparison = {b, false};
    cds_world_visit(a, compare_word, &comparison);
    return !comparison.differs && cds_world_extent(a).population == cds_world_extent(b).population;
}

static void list_word(void *context, int column, int y, uint64_t cells)
{
    cds_points *const list = context;
    for (; cells; cells &= cells - 1)
        CDS_PUSH(list, (cds_point){cds_first_tile(column, cells), y});
}

void cds_world_cells(const cds_world *world, cds_points *cells)
{
    cds_world_visit(world, list_word, cells);
}
