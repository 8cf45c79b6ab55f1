// The fill's kernels, written once. A file that includes this defines CDS_LANES, and KERNELS_NAME
// as the table to define.
#include "fill/kernel.h"

// With fewer dead ends than this in a block, walking is faster than sweeping.
constexpr int FEW_DEAD_ENDS = 20 + 4 * CDS_LANES;

#define FILLED(live, fillable, pins) ((live) & (fillable) & ~(pins))
#define KEPT(live, fillable, pins) ((live) ^ FILLED(live, fillable, pins))

// A row of a block, copied so as to be aligned. The vectors to either side do not change.
struct row {
    cds_lanes west, live, east, pins;
};

// Goes down or up. Each row sees what the last has just lost, so one pass takes a whole corridor
// that runs its way. Returns the columns that changed.
CDS_INLINE cds_lanes pass(struct row *row, int way, int count)
{
    cds_lanes behind = row[-way].live, changes = {};
#pragma GCC unroll 2
    for (; count > 0; count--, row += way) {
        const cds_lanes here = row->live;
        const cds_lanes west = CDS_WEST(here, CDS_ROWS_UP(row->west, here));
        const cds_lanes east = CDS_EAST(here, CDS_ROWS_DOWN(here, row->east));
        // The row behind is the last to be ready, so it goes last.
        const cds_lanes dead_ends = cds_at_most_one(row[way].live, west, east, behind);
        row->live = behind = CDS_LOGIC(KEPT, here, dead_ends, row->pins);
        changes |= here ^ behind;
    }
    return changes;
}

CDS_INLINE int count_bits(cds_lanes bits)
{
    uint64_t words[CDS_LANES];
    int count = 0;
    cds_store_lanes(words, bits);
    for (int lane = 0; lane < CDS_LANES; lane++)
        count += __builtin_popcountll(words[lane]);
    return count;
}

static CDS_TARGET void sweep(uint64_t *live, const uint64_t *pins, ptrdiff_t stride, int count)
{
    struct row copy[1 + CDS_BLOCK_ROWS + 1], *const rows = &copy[1];
    rows[-1].live = cds_load_lanes(live - stride);
    rows[count].live = cds_load_lanes(live + count * stride);
    for (int y = 0; y < count; y++) {
        const uint64_t *const words = live + y * stride;
        rows[y] =
            (struct row){cds_load_lanes(words - CDS_LANES), cds_load_lanes(words),
                         cds_load_lanes(words + CDS_LANES), cds_load_lanes(pins + y * stride)};
    }
    do
        pass(rows, 1, count);
    while (count_bits(pass(&rows[count - 1], -1, count)) >= FEW_DEAD_ENDS);
    for (int y = 0; y < count; y++)
        cds_store_lanes(live + y * stride, rows[y].live);
}

CDS_INLINE cds_lanes fillable(const cds_strips *strips, int band, cds_rule rule, int phase)
{
    const cds_lanes *const live = (const cds_lanes *)strips->live + band, here = *live;
    const cds_lanes n = CDS_ROWS_UP(live[-1], here), s = CDS_ROWS_DOWN(here, live[1]);
    const cds_neighbours around = {n + n, n, n >> 1, here + here, here >> 1, s + s, s, s >> 1};
    return CDS_LOGIC(FILLED, here & CDS_OWN_COLUMNS, cds_rule_apply(rule, phase, around),
                     ((const cds_lanes *)strips->pins)[band]);
}

// Lists what the next step fills, and lets sleep the bands that have had a quiet generation.
CDS_INLINE int plan(cds_strips *strips, cds_rule rule, int phase)
{
    const int drowsy = ++strips->steps - cds_rule_phases(rule);
    int filled_count = 0, still_awake = 0;
    for (int i = 0; i < strips->awake_count; i++) {
        const int band = strips->awake[i];
        const cds_lanes filled = fillable(strips, band, rule, phase);
        ((cds_lanes *)strips->filled)[filled_count] = filled;
        strips->filled_bands[filled_count] = band;
        filled_count += CDS_NONZERO(filled) != 0;
        strips->awake[still_awake] = band;
        still_awake += rule != CDS_THIN && strips->woken[band] > drowsy;
    }
    strips->awake_count = still_awake;
    return filled_count;
}

// Whether to wake a band is a toss-up, so this has no branch.
CDS_INLINE void wake(cds_strips *strips, int band, cds_rule rule, unsigned wanted)
{
    const int woken = strips->woken[band];
    strips->awake[strips->awake_count] = band;
    strips->awake_count += (int)wanted & (woken <= strips->steps - cds_rule_phases(rule));
    strips->woken[band] = cds_max(woken, strips->steps & -(int)wanted);
}

CDS_INLINE void clear(cds_strips *strips, int band, cds_rule rule, cds_lanes tiles)
{
    const unsigned rows = CDS_NONZERO(tiles);
    ((cds_lanes *)strips->live)[band] &= ~tiles;
    wake(strips, band - 1, rule, rows & 1);
    wake(strips, band, rule, rows != 0);
    wake(strips, band + 1, rule, rows >> (CDS_LANES - 1));
}

CDS_INLINE void step_once(cds_strips *strips, cds_rule rule, int phase)
{
    const uint64_t outermost = UINT64_C(2) | UINT64_C(1) << CDS_STRIP_WIDTH;
    const int count = plan(strips, rule, phase);
    for (int i = 0; i < count; i++) {
        const int band = strips->filled_bands[i];
        const cds_lanes filled = ((const cds_lanes *)strips->filled)[i], rim = filled & outermost;
        clear(strips, band, rule, filled);
        if (CDS_NONZERO(rim)) {
            clear(strips, band - strips->bands, rule, rim << CDS_STRIP_WIDTH);
            clear(strips, band + strips->bands, rule, rim >> CDS_STRIP_WIDTH);
        }
    }
}

CDS_INLINE void step_by(cds_strips *shared_strips, cds_rule rule, int last_step)
{
    cds_strips strips = *shared_strips; // which the stores cannot then be feared to change
    while (strips.awake_count && strips.steps < last_step) {
#pragma GCC unroll 4
        for (int phase = 0; phase < 1 << rule; phase++)
            step_once(&strips, rule, phase);
    }
    *shared_strips = strips;
}

static CDS_TARGET void step(cds_strips *strips, cds_rule rule, int last_step)
{
    if (rule == CDS_THIN)
        step_by(strips, CDS_THIN, last_step);
    else if (rule == CDS_FAT)
        step_by(strips, CDS_FAT, last_step);
    else
        step_by(strips, CDS_SKELETON, last_step);
}

const cds_fill_kernels KERNELS_NAME = {CDS_LANES, sweep, step};
