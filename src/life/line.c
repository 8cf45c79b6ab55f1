#include "life/line.h"

static bool cell_at(const cds_grid *row, int x)
{
    return cds_grid_at(row, (cds_point){(x + 2 * row->width) % row->width, 0});
}

// The cells `by` to the east of those in a word, going round the ring.
static uint64_t shifted(const cds_grid *row, int word, int by)
{
    const uint64_t *const words = cds_grid_row(row, 0) + word;
    uint64_t cells =
        by < 0 ? words[0] << -by | words[-1] >> (64 + by) : words[0] >> by | words[1] << (64 - by);
    for (int i = 0; i < abs(by); i++) {
        const int x = by < 0 ? i : row->width - 1 - i;
        if (x >= 0 && cds_tile_word(x) == word && cell_at(row, x + by))
            cells |= cds_tile_bit(x);
    }
    return cells;
}

bool cds_line_wraps(const cds_grid *row, cds_life_rule rule)
{
    return rule.born & 1 || cell_at(row, -2) || cell_at(row, -1) || cell_at(row, 0) ||
           cell_at(row, 1);
}

void cds_line_step(cds_grid *next, const cds_grid *row, cds_life_rule rule)
{
    static const int offsets[] = {-2, -1, 1, 2};
    uint64_t *const words = cds_grid_row(next, 0);
    for (int word = 0; word < row->stride; word++) {
        uint64_t exactly[5] = {UINT64_MAX};
        for (size_t i = 0; i < CDS_COUNT(offsets); i++) {
            const uint64_t neighbours = shifted(row, word, offsets[i]);
            for (int count = 4; count >= 0; count--)
                exactly[count] =
                    (exactly[count] & ~neighbours) | (count ? exactly[count - 1] & neighbours : 0);
        }
        const uint64_t alive = cds_grid_row(row, 0)[word];
        words[word] = 0;
        for (int count = 0; count <= 4; count++)
            words[word] |= exactly[count] & ((rule.born >> count & 1 ? ~alive : 0) |
                                             (rule.survives >> count & 1 ? alive : 0));
    }
    words[row->stride - 1] &= cds_tile_bit(row->width) - 1;
}
