// The fill, as blocks.cl needs it. The build defines RULE and its PHASES.

#define IS_FILL true

CDS_INLINE ulong next_word(int phase, struct row above, struct row here, struct row below)
{
    const cds_neighbours live = {above.west, above.cells, above.east,  here.west,
                                 here.east,  below.west,  below.cells, below.east};
    return here.cells & ~cds_rule_apply(RULE, phase, live);
}

kernel void mark_pins(global uint *pins, global const int *tiles)
{
    const int tile = tiles[get_global_id(0)];
    atomic_or(&pins[tile / 32], 1U << tile % 32);
}
