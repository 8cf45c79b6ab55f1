// An unbounded surface, or any with few live cells, as a hash table of 64x64 patches.
//
// A patch holds two generations, so each step overwrites the one before last. If that changes
// nothing in it or at its neighbours' edges, it can sleep: still lifes and blinkers cost nothing.
#include "life/storage.h"
#include "util/random.h"

#include <string.h>

constexpr int SIDE = CDS_PATCH_SIDE;
constexpr int SWEEP_INTERVAL = 128;
constexpr int PATCHES_TO_REPAY_A_THREAD = 2048;

// What the allocator, the table and the lists take for each patch, in bytes.
constexpr int OVERHEAD = 192;

// The columns that changed in a patch's first row, in any row, and in its last.
struct changes {
    uint64_t top, any, bottom;
};

struct patch {
    alignas(64) uint64_t rows[2][SIDE];
    struct patch *around[9]; // in reading order, with itself in the middle
    int x, y;
    int64_t awake_until;    // the last generation that it must work out
    struct changes changes; // kept only while threads work
    bool is_listed;
    uint8_t width, height; // less than SIDE where a bounded side ends
    bool is_irregular;     // it is that small, or wraps round to one that is
};

typedef CDS_LIST(struct patch *) patch_list;

struct plane {
    struct patch nothing; // stands in for a neighbour that does not exist
    cds_world *world;
    int64_t generation;
    struct patch **table;
    size_t table_size;
    patch_list patches, awake, stepping;
};

static struct patch **slot_of(const struct plane *plane, int x, int y)
{
    size_t slot = cds_scramble((uint64_t)(uint32_t)x << 32 | (uint32_t)y);
    for (;; slot++) {
        struct patch **const entry = &plane->table[slot & (plane->table_size - 1)];
        if (!*entry || ((*entry)->x == x && (*entry)->y == y))
            return entry;
    }
}

static bool rehash(struct plane *plane)
{
    size_t size = 64;
    while (size < 4 * plane->patches.count)
        size *= 2;
    struct patch **const table = calloc(size, sizeof(struct patch *));
    if (!table)
        return false;
    free(plane->table);
    plane->table = table;
    plane->table_size = size;
    for (size_t i = 0; i < plane->patches.count; i++)
        *slot_of(plane, plane->patches.items[i]->x, plane->patches.items[i]->y) =
            plane->patches.items[i];
    return true;
}

static struct patch *give_up(struct plane *plane, cds_status status)
{
    plane->world->status = status;
    return nullptr;
}

// Along a side of so many cells, takes a patch's coordinate round the surface. Says if it is on it.
static bool wrap(int *place, int side, bool wraps)
{
    const int count = cds_patches_across(side);
    if (side && wraps)
        *place = (*place + count) % count;
    return !side || (*place >= 0 && *place < count);
}

// Where one of the nine patches around is, if it is on the surface.
static bool locate(cds_surface surface, const struct patch *patch, int which, cds_point *place)
{
    *place = (cds_point){patch->x + which % 3 - 1, patch->y + which / 3 - 1};
    return wrap(&place->x, surface.width, surface.wraps) &&
           wrap(&place->y, surface.height, surface.wraps);
}

// How many cells of a side a patch covers.
static uint8_t span_of(int place, int side, bool wraps)
{
    return (uint8_t)(side && wrap(&place, side, wraps) ? cds_min(SIDE, side - place * SIDE) : SIDE);
}

static struct patch *add_patch(struct plane *plane, int x, int y)
{
    if (plane->patches.count >= CDS_WORLD_BYTES / (sizeof(struct patch) + OVERHEAD) ||
        cds_max(abs(x), abs(y)) > CDS_WORLD_REACH / SIDE + 1)
        return give_up(plane, CDS_TOO_LARGE);
    if (2 * plane->patches.count >= plane->table_size && !rehash(plane))
        return give_up(plane, CDS_NO_MEMORY);
    CDS_PUSH(&plane->patches, nullptr);
    if (plane->patches.failed)
        return give_up(plane, CDS_NO_MEMORY);
    struct patch *const patch = aligned_alloc(alignof(struct patch), sizeof *patch);
    plane->patches.items[plane->patches.count - 1] = patch;
    if (!patch) {
        plane->patches.count--;
        return give_up(plane, CDS_NO_MEMORY);
    }
    const cds_surface surface = plane->world->surface;
    *patch = (struct patch){.x = x,
                            .y = y,
                            .width = span_of(x, surface.width, surface.wraps),
                            .height = span_of(y, surface.height, surface.wraps)};
    patch->is_irregular = patch->width < SIDE || patch->height < SIDE ||
                          span_of(x - 1, surface.width, surface.wraps) < SIDE ||
                          span_of(y - 1, surface.height, surface.wraps) < SIDE;
    *slot_of(plane, x, y) = patch;
    for (int i = 0; i < 9; i++) {
        cds_point place;
        struct patch *const neighbour =
            locate(surface, patch, i, &place) ? *slot_of(plane, place.x, place.y) : nullptr;
        patch->around[i] = neighbour ? neighbour : &plane->nothing;
        patch->around[i]->around[8 - i] = patch;
    }
    return patch;
}

static inline void wake(struct plane *plane, struct patch *patch, int64_t until)
{
    patch->awake_until = patch->awake_until > until ? patch->awake_until : until;
    if (!patch->is_listed) {
        patch->is_listed = true;
        CDS_PUSH(&plane->awake, patch);
    }
}

static struct patch *add_neighbour(struct plane *plane, const struct patch *patch, int which)
{
    cds_point place;
    return locate(plane->world->surface, patch, which, &place) ? add_patch(plane, place.x, place.y)
                                                               : nullptr;
}

// A bit for each of a row's three patches that changes in these columns can affect.
static inline unsigned reach_of(uint64_t columns, int width)
{
    return (unsigned)(columns & 1) | (unsigned)(columns != 0) << 1 |
           (unsigned)(columns >> (width - 1)) << 2;
}

[[gnu::always_inline]] static inline void wake_around(struct plane *plane, struct patch *patch,
                                                      struct changes changes)
{
    const int width = patch->width;
    for (unsigned affected = reach_of(changes.top, width) | reach_of(changes.any, width) << 3 |
                             reach_of(changes.bottom, width) << 6;
         affected; affected &= affected - 1) {
        const int i = __builtin_ctz(affected);
        struct patch *neighbour = patch->around[i];
        if (neighbour == &plane->nothing)
            neighbour = add_neighbour(plane, patch, i);
        if (neighbour)
            wake(plane, neighbour, plane->generation + 1);
    }
}

static bool is_empty(const struct patch *patch)
{
    for (int y = 0; y < SIDE; y++)
        if (patch->rows[0][y] | patch->rows[1][y])
            return false;
    return true;
}

static void drop_empty_patches(struct plane *plane)
{
    size_t kept = 0;
    for (size_t i = 0; i < plane->patches.count; i++) {
        struct patch *const patch = plane->patches.items[i];
        if (patch->is_listed || !is_empty(patch)) {
            plane->patches.items[kept++] = patch;
            continue;
        }
        for (int side = 0; side < 9; side++)
            if (patch->around[side] != patch)
                patch->around[side]->around[8 - side] = &plane->nothing;
        free(patch);
    }
    if (kept == plane->patches.count)
        return;
    plane->patches.count = kept;
    if (!rehash(plane)) {
        memset(plane->table, 0, plane->table_size * sizeof(struct patch *));
        plane->world->status = CDS_NO_MEMORY;
    }
}

typedef uint64_t padded_rows[CDS_BAND + SIDE + CDS_BAND];

// Copies rows of three patches side by side, so that the outer two lie right against the middle
// one.
static inline void copy_rows(padded_rows copy[restrict 3], int to, struct patch *const three[3],
                             int before, int from, int count, int width)
{
    const int gap = SIDE - three[0]->width, last = width - 1;
    for (int y = 0; y < count; y++) {
        const uint64_t east = three[2]->rows[before][from + y];
        copy[0][CDS_BAND + to + y] = three[0]->rows[before][from + y] << gap;
        copy[1][CDS_BAND + to + y] = three[1]->rows[before][from + y] | east << 1 << last;
        copy[2][CDS_BAND + to + y] = east;
    }
}

static struct changes step_irregular_patch(const struct plane *plane, struct patch *patch,
                                           int before)
{
    alignas(64) padded_rows copy[3] = {};
    alignas(64) uint64_t result[SIDE] = {};
    const int width = patch->width, height = patch->height;
    const int above =
        span_of(patch->y - 1, plane->world->surface.height, plane->world->surface.wraps);
    copy_rows(copy, 0, &patch->around[3], before, 0, SIDE, width);
    copy_rows(copy, -1, &patch->around[0], before, above - 1, 1, width);
    copy_rows(copy, height, &patch->around[6], before, 0, 1, width);
    cds_strip strip = {.next = result, .height = SIDE};
    for (int i = 0; i < 3; i++) {
        strip.above[i] = strip.rows[i] = copy[i] + CDS_BAND;
        strip.below[i] = strip.rows[i] + SIDE;
    }
    plane->world->kernel(&strip, &plane->world->rule, false);
    uint64_t *const next = patch->rows[!before];
    const uint64_t top = next[0], bottom = next[height - 1];
    uint64_t changed = 0;
    for (int y = 0; y < height; y++) {
        const uint64_t cells = result[y] & UINT64_MAX >> (SIDE - width);
        changed |= next[y] ^ cells;
        next[y] = cells;
    }
    return (struct changes){top ^ next[0], changed, bottom ^ next[height - 1]};
}

[[gnu::always_inline]] static inline struct changes step_patch(const struct plane *plane,
                                                               struct patch *patch)
{
    const int before = (int)(~plane->generation & 1);
    if (patch->is_irregular)
        return step_irregular_patch(plane, patch, before);
    uint64_t *const next = patch->rows[!before];
    const uint64_t top = next[0], bottom = next[SIDE - 1];
    struct patch *const *const around = patch->around;
    const cds_strip strip = {
        {around[0]->rows[before] + SIDE, around[1]->rows[before] + SIDE,
         around[2]->rows[before] + SIDE},
        {around[3]->rows[before], patch->rows[before], around[5]->rows[before]},
        {around[6]->rows[before], around[7]->rows[before], around[8]->rows[before]},
        next,
        SIDE,
    };
    const uint64_t changed = plane->world->kernel(&strip, &plane->world->rule, true);
    return (struct changes){top ^ next[0], changed, bottom ^ next[SIDE - 1]};
}

static void step_patches(void *part)
{
    const cds_share *const share = part;
    const struct plane *const plane = share->world->cells;
    for (size_t i = share->first; i < share->end; i++)
        plane->stepping.items[i]->changes = step_patch(plane, plane->stepping.items[i]);
}

static void step(cds_world *world)
{
    struct plane *const plane = world->cells;
    const patch_list due = plane->awake;
    plane->awake = plane->stepping;
    plane->stepping = due;
    plane->awake.count = 0;
    plane->generation++;
    // When most are awake, the order in which they were made is much kinder to the cache.
    const patch_list *const candidates =
        2 * due.count > plane->patches.count && !due.failed ? &plane->patches : &due;
    for (size_t i = 0, count = 0; count < due.count; i++) {
        struct patch *const patch = candidates->items[i];
        due.items[count] = patch;
        count += patch->is_listed;
        patch->is_listed = false;
    }
    const int threads = cds_min(world->threads, (int)due.count / PATCHES_TO_REPAY_A_THREAD);
    if (threads > 1)
        cds_world_share_out(world, step_patches, due.count, threads);
    for (size_t i = 0; i < due.count; i++) {
        struct patch *const patch = due.items[i];
        wake_around(plane, patch, threads > 1 ? patch->changes : step_patch(plane, patch));
        if (patch->awake_until > plane->generation)
            wake(plane, patch, patch->awake_until);
    }
    if (plane->awake.failed || due.failed)
        world->status = CDS_NO_MEMORY;
    else if (plane->generation % SWEEP_INTERVAL == 0)
        drop_empty_patches(plane);
}

static uint64_t word(const cds_world *world, int column, int y)
{
    const struct plane *const plane = world->cells;
    const struct patch *const patch = *slot_of(plane, column, y >> 6);
    return patch ? patch->rows[plane->generation & 1][y & 63] : 0;
}

static void put_word(cds_world *world, int column, int y, uint64_t cells)
{
    struct plane *const plane = world->cells;
    struct patch *patch = *slot_of(plane, column, y >> 6);
    if (!patch && cells)
        patch = add_patch(plane, column, y >> 6);
    if (!patch)
        return;
    uint64_t *const row = &patch->rows[plane->generation & 1][y & 63];
    const uint64_t changed = *row ^ cells;
    *row = cells;
    wake_around(plane, patch,
                (struct changes){(y & 63) == 0 ? changed : 0, changed,
                                 (y & 63) == patch->height - 1 ? changed : 0});
    // What was put here does not follow from the generation before, so it cannot come round again
    // merely because that one does.
    wake(plane, patch, plane->generation + 2);
}

static void visit(const cds_world *world, cds_word_visitor *visitor, void *context)
{
    const struct plane *const plane = world->cells;
    for (size_t i = 0; i < plane->patches.count; i++) {
        const struct patch *const patch = plane->patches.items[i];
        const uint64_t *const rows = patch->rows[plane->generation & 1];
        for (int y = 0; y < SIDE; y++)
            if (rows[y])
                visitor(context, patch->x, patch->y * SIDE + y, rows[y]);
    }
}

static size_t count_patches(const cds_world *world)
{
    const struct plane *const plane = world->cells;
    size_t found = 0;
    for (size_t i = 0; i < plane->patches.count; i++)
        found += !is_empty(plane->patches.items[i]);
    return found;
}

static void free_plane(cds_world *world)
{
    struct plane *const plane = world->cells;
    for (size_t i = 0; i < plane->patches.count; i++)
        free(plane->patches.items[i]);
    free(plane->patches.items);
    free(plane->awake.items);
    free(plane->stepping.items);
    free(plane->table);
    free(plane);
}

static void *make(cds_world *world)
{
    struct plane *const plane = aligned_alloc(_Alignof(struct plane), sizeof *plane);
    if (!plane)
        return nullptr;
    *plane = (struct plane){.nothing = {.width = SIDE, .height = SIDE}, .world = world};
    if (rehash(plane))
        return plane;
    free(plane);
    return nullptr;
}

const cds_storage cds_patch_storage = {make,     free_plane, step,         word,
                                       put_word, visit,      count_patches};
