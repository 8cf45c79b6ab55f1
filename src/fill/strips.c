#include "fill/strips.h"

// So many rows are copied at a time, to use whole cache lines of both layouts.
constexpr int LINE_BYTES = 64;
constexpr int LINE_WORDS = 8;

static int band_of(const cds_strips *strips, int strip, int y)
{
    return (strip + 1) * strips->bands + 1 + (y - strips->rows.top) / strips->lanes;
}

static int word_of(const cds_strips *strips, int strip, int y)
{
    return ((strip + 1) * strips->bands + 1) * strips->lanes + y - strips->rows.top;
}

static void pin(cds_strips *strips, cds_point point)
{
    if (point.y >= strips->rows.top && point.y < strips->rows.bottom)
        strips->pins[word_of(strips, point.x / CDS_STRIP_WIDTH, point.y)] |=
            cds_tile_bit(point.x % CDS_STRIP_WIDTH + 1);
}

cds_status cds_strips_init(cds_strips *strips, const cds_grid *grid, cds_rows rows,
                           const cds_points *pins, int lanes)
{
    *strips = (cds_strips){
        .rows = rows,
        .lanes = lanes,
        .count = (grid->width - 1) / CDS_STRIP_WIDTH + 1,
        .bands = (rows.bottom - rows.top - 1) / lanes + 3,
    };
    const size_t bands = (size_t)(strips->count + 2) * (size_t)strips->bands;
    // An empty band can be woken, and then reads one more beyond it.
    const size_t words = (bands + 1) * (size_t)lanes;
    // Unlike aligned_alloc and memset, this leaves alone the many pages that hold no pin.
    strips->memory = calloc(3 * words + LINE_WORDS + LINE_WORDS, sizeof(uint64_t));
    strips->woken = calloc(bands, sizeof *strips->woken);
    strips->awake = malloc((bands + 1) * sizeof *strips->awake);
    strips->filled_bands = malloc(bands * sizeof *strips->filled_bands);
    if (!strips->memory || !strips->woken || !strips->awake || !strips->filled_bands)
        return CDS_NO_MEMORY;
    const size_t words_to_line = -(uintptr_t)strips->memory % LINE_BYTES / sizeof(uint64_t);
    strips->live = (uint64_t *)strips->memory + LINE_WORDS + words_to_line;
    strips->pins = strips->live + words;
    strips->filled = strips->pins + words;
    for (size_t i = 0; i < pins->count; i++)
        pin(strips, pins->items[i]);
    return CDS_OK;
}

void cds_strips_free(cds_strips *strips)
{
    free(strips->memory);
    free(strips->woken);
    free(strips->awake);
    free(strips->filled_bands);
    *strips = (cds_strips){};
}

// The bits of a strip's words that are not east of the grid.
static uint64_t on_grid(const cds_grid *grid, int strip)
{
    return UINT64_MAX >> cds_max(0, CDS_WORD_BITS - 1 - grid->width + strip * CDS_STRIP_WIDTH);
}

static void load_rows(cds_strips *strips, const cds_grid *grid, int strip, cds_rows rows)
{
    const cds_tile first = cds_grid_tile(grid, (cds_point){strip * CDS_STRIP_WIDTH - 1, rows.top});
    const int shift = first % CDS_WORD_BITS, stride = grid->stride;
    const uint64_t wanted = on_grid(grid, strip), *from = &grid->words[cds_tile_word(first)];
    uint64_t *to = &strips->live[word_of(strips, strip, rows.top)];
    for (int y = rows.top; y < rows.bottom; y++, from += stride)
        *to++ = (from[0] >> shift | from[1] << 1 << (63 - shift)) & wanted;
}

void cds_strips_load(cds_strips *strips, const cds_grid *grid)
{
    const cds_rows rows = strips->rows;
    for (int y = rows.top; y < rows.bottom; y += LINE_WORDS)
        for (int strip = 0; strip < strips->count; strip++)
            load_rows(strips, grid, strip, (cds_rows){y, cds_min(y + LINE_WORDS, rows.bottom)});
    strips->steps = strips->awake_count = 0;
    // The empty bands too, since a band woken at step 0 is taken to be on the list.
    for (int band = 0; band < (strips->count + 2) * strips->bands; band++) {
        strips->woken[band] = 0;
        strips->awake[strips->awake_count++] = band;
    }
}

static void store_rows(const cds_strips *strips, cds_grid *grid, int strip, cds_rows rows)
{
    const cds_tile first = cds_grid_tile(grid, (cds_point){strip * CDS_STRIP_WIDTH, rows.top});
    const int shift = first % CDS_WORD_BITS, stride = grid->stride;
    const uint64_t own = on_grid(grid, strip) & CDS_OWN_COLUMNS;
    // If not, the next word may be another thread's.
    const bool spills = own >> (63 - shift) >> 2;
    const uint64_t *from = &strips->live[word_of(strips, strip, rows.top)];
    uint64_t *to = &grid->words[cds_tile_word(first)];
    for (int y = rows.top; y < rows.bottom; y++, to += stride) {
        const uint64_t blocked = (~*from++ & own) >> 1;
        to[0] &= ~(blocked << shift);
        if (spills)
            to[1] &= ~(blocked >> 1 >> (63 - shift));
    }
}

void cds_strips_store(const cds_strips *strips, cds_grid *grid, cds_rows rows)
{
    for (int y = rows.top; y < rows.bottom; y += LINE_WORDS)
        for (int strip = 0; strip < strips->count; strip++)
            store_rows(strips, grid, strip, (cds_rows){y, cds_min(y + LINE_WORDS, rows.bottom)});
}

int cds_strips_last_change(const cds_strips *strips, cds_rows rows)
{
    int last = 0;
    for (int strip = 0; strip < strips->count; strip++) {
        const int end = band_of(strips, strip, rows.bottom - 1);
        for (int band = band_of(strips, strip, rows.top); band <= end; band++)
            last = cds_max(last, strips->woken[band]);
    }
    return last;
}
