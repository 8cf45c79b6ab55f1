// Life, as blocks.cl needs it. The build defines FAMILY, BORN and SURVIVES.

#define IS_FILL false
#define PHASES 1

CDS_INLINE struct band band_of_row(struct row row)
{
    return band_of(row.west, row.cells, row.east);
}

CDS_INLINE ulong next_word(int phase, struct row above, struct row here, struct row below)
{
    cds_kernel_rule rule;
#pragma unroll
    for (int count = 0; count < 9; count++) {
        rule.if_dead[count] = -(ulong)(BORN >> count & 1);
        rule.if_alive[count] = -(ulong)(SURVIVES >> count & 1);
    }
    return next_cells(FAMILY, &rule, band_of_row(above), band_of_row(here), band_of_row(below));
}
