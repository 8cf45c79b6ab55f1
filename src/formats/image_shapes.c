#include "formats/image_shapes.h"

#include "util/base.h"

struct box box_union(struct box a, struct box b)
{
    if (box_area(a) == 0 || box_area(b) == 0)
        return box_area(a) ? a : b;
    return (struct box){cds_min(a.left, b.left), cds_min(a.top, b.top), cds_max(a.right, b.right),
                        cds_max(a.bottom, b.bottom)};
}

bool boxes_meet(struct box a, struct box b, int reach)
{
    return a.left < b.right + reach && b.left < a.right + reach && a.top < b.bottom + reach &&
           b.top < a.bottom + reach;
}

struct box box_trimmed(struct box box, cds_direction side, int depth)
{
    return (struct box){
        box.left + depth * (side == CDS_WEST), box.top + depth * (side == CDS_NORTH),
        box.right - depth * (side == CDS_EAST), box.bottom - depth * (side == CDS_SOUTH)};
}

struct box box_side(struct box box, cds_direction side, int depth)
{
    const int across = side == CDS_EAST || side == CDS_WEST ? box_width(box) : box_height(box);
    return box_trimmed(box_trimmed(box, side, depth), cds_opposite(side), across - depth - 1);
}

// The bits of a row's word that lie in the box.
static uint64_t bits_in_box(struct box box, int word)
{
    const int first = word * CDS_WORD_BITS;
    return UINT64_MAX << cds_max(0, box.left - first) &
           UINT64_MAX >> cds_max(0, first + CDS_WORD_BITS - box.right);
}

int count_in_box(const cds_grid *grid, struct box box)
{
    int count = 0;
    for (int y = box.top; y < box.bottom; y++)
        for (int word = cds_tile_word(box.left); word * CDS_WORD_BITS < box.right; word++)
            count += __builtin_popcountll(cds_grid_row(grid, y)[word] & bits_in_box(box, word));
    return count;
}

void set_box(cds_grid *grid, struct box box)
{
    for (int y = box.top; y < box.bottom; y++)
        for (int word = cds_tile_word(box.left); word * CDS_WORD_BITS < box.right; word++)
            cds_grid_row(grid, y)[word] |= bits_in_box(box, word);
}

static struct box box_of_bits(cds_point first, uint64_t bits)
{
    return (struct box){first.x + __builtin_ctzll(bits), first.y,
                        first.x + CDS_WORD_BITS - __builtin_clzll(bits), first.y + 1};
}

struct box bounds_in(const cds_grid *grid, struct box box)
{
    struct box bounds = {};
    for (int y = box.top; y < box.bottom; y++)
        for (int word = cds_tile_word(box.left); word * CDS_WORD_BITS < box.right; word++) {
            const uint64_t bits = cds_grid_row(grid, y)[word] & bits_in_box(box, word);
            if (bits)
                bounds = box_union(bounds, box_of_bits((cds_point){word * CDS_WORD_BITS, y}, bits));
        }
    return bounds;
}

void invert(cds_grid *grid)
{
    for (int y = 0; y < grid->height; y++)
        for (int word = 0; word * CDS_WORD_BITS < grid->width; word++)
            cds_grid_row(grid, y)[word] ^= bits_in_box(whole_box(grid), word);
}

void intersect(cds_grid *grid, const cds_grid *other)
{
    for (size_t i = 0; i < cds_grid_word_count(grid); i++)
        grid->words[i] &= other->words[i];
}

void unite(cds_grid *grid, const cds_grid *other)
{
    for (size_t i = 0; i < cds_grid_word_count(grid); i++)
        grid->words[i] |= other->words[i];
}

cds_status init_thickened(cds_grid *thick, const cds_grid *grid)
{
    const cds_status status = cds_grid_init_like(thick, grid);
    for (int y = 0; status == CDS_OK && y < grid->height; y++)
        for (int word = 0; word * CDS_WORD_BITS < grid->width; word++) {
            const uint64_t *const at = cds_grid_row(grid, y) + word;
            cds_grid_row(thick, y)[word] = (*at | *at << 1 | *at >> 1 | at[-1] >> 63 | at[1] << 63 |
                                            at[-grid->stride] | at[grid->stride]) &
                                           bits_in_box(whole_box(grid), word);
        }
    return status;
}

struct measuring {
    const cds_grid *grid;
    struct blob blob;
};

static void measure(void *context, int word, uint64_t bits)
{
    struct measuring *const measuring = context;
    if (!bits)
        return;
    const cds_point first = cds_grid_point(measuring->grid, word * CDS_WORD_BITS);
    measuring->blob.box = box_union(measuring->blob.box, box_of_bits(first, bits));
    measuring->blob.size += __builtin_popcountll(bits);
}

cds_status take_blobs(cds_grid *grid, blob_list *blobs)
{
    CDS_EACH_TILE (tile, grid) {
        struct measuring measuring = {grid, {.seed = tile}};
        const cds_status status = cds_region_flood(grid, tile, measure, &measuring);
        if (status)
            return status;
        CDS_PUSH(blobs, measuring.blob);
    }
    return cds_memory_status(!blobs->failed);
}

cds_status init_largest_blob(cds_grid *blob, const cds_grid *grid)
{
    cds_tile seed;
    const cds_status status = cds_region_largest(grid, &seed);
    if (status)
        return status;
    return seed == CDS_NO_TILE ? cds_grid_init_like(blob, grid) : cds_region_init(blob, grid, seed);
}

cds_status find_main_figure(const cds_grid *ink, struct box *box)
{
    constexpr int PASSES = 4;
    cds_grid thick; // in which a slanting hairline holds together
    blob_list blobs = {};
    cds_status status = init_thickened(&thick, ink);
    if (status == CDS_OK)
        status = take_blobs(&thick, &blobs);
    struct box figure = {};
    for (size_t i = 0; i < blobs.count; i++)
        if (box_area(blobs.items[i].box) > box_area(figure))
            figure = blobs.items[i].box;
    for (int pass = 0; pass < PASSES; pass++)
        for (size_t i = 0; i < blobs.count; i++)
            if (boxes_meet(figure, blobs.items[i].box, -2))
                figure = box_union(figure, blobs.items[i].box);
    *box = bounds_in(ink, figure);
    cds_grid_free(&thick);
    free(blobs.items);
    return status;
}

bool trim_to_frame(const cds_grid *ink, struct box *box)
{
    const int reach = cds_min(box_width(*box), box_height(*box)) / 20;
    struct box frame = *box;
    CDS_EACH_SIDE (side) {
        int depth = 0;
        while (2 * count_in_box(ink, box_side(*box, side, depth)) <
               box_area(box_side(*box, side, 0)))
            if (++depth > reach)
                return false;
        // A wall that slants comes in by degrees.
        if (depth >= 3 && 4 * count_in_box(ink, box_side(*box, side, depth - 3)) >
                              count_in_box(ink, box_side(*box, side, depth)))
            return false;
        // The outermost line of a smoothed wall may be ragged.
        if (depth < reach && count_in_box(ink, box_side(*box, side, depth + 1)) >
                                 count_in_box(ink, box_side(*box, side, depth)))
            depth++;
        frame = box_trimmed(frame, side, depth);
    }
    *box = frame;
    return true;
}
