// Open ground with no cells: the article's field of obstacles, and caves.
#include "fill/neighbours.h"
#include "maze/builder.h"
#include "util/base.h"

constexpr int FIELD_DENSITY = 150000;
constexpr int CAVE_DENSITY = 450000;
constexpr int CAVE_GENERATIONS = 4;

static void change_word(cds_builder *builder, int word, uint64_t floor)
{
    if (builder->journal)
        for (uint64_t flips = builder->floor->words[word] ^ floor; flips; flips &= flips - 1)
            CDS_PUSH(builder->journal, cds_first_tile(word, flips));
    builder->floor->words[word] = floor;
}

static int word_count(const cds_builder *builder)
{
    return (int)cds_grid_word_count(builder->floor);
}

static void scatter(cds_builder *builder, int usual_density)
{
    const int density = builder->recipe->density ? builder->recipe->density : usual_density;
    cds_grid_set_interior(builder->floor);
    for (int word = 0; word < word_count(builder); word++)
        if (builder->floor->words[word])
            change_word(builder, word,
                        builder->floor->words[word] & ~cds_random_mask(&builder->random, density));
}

// What is left is one region, so any start reaches any goal.
static cds_status keep_largest_region(cds_builder *builder)
{
    const cds_grid *const floor = builder->floor;
    cds_tile seed;
    cds_status status = cds_region_largest(floor, &seed);
    if (status == CDS_OK && seed == CDS_NO_TILE) {
        cds_build_flip(builder, cds_build_cell(builder, 0, 0));
    } else if (status == CDS_OK) {
        cds_grid region;
        status = cds_region_init(&region, floor, seed);
        for (int word = 0; status == CDS_OK && word < word_count(builder); word++)
            change_word(builder, word, region.words[word]);
        cds_grid_free(&region);
    }
    return status;
}

cds_status cds_build_field(cds_builder *builder)
{
    scatter(builder, FIELD_DENSITY);
    return keep_largest_region(builder);
}

// Five or more of the nine: the Life-like rule B5678/S45678, the same for floor as for wall.
static uint64_t vote(uint64_t centre, cds_neighbours a)
{
    const uint64_t ones[] = {a.nw ^ a.n ^ a.ne, a.w ^ centre ^ a.e, a.sw ^ a.s ^ a.se};
    const uint64_t twos[] = {CDS_MOST(a.nw, a.n, a.ne), CDS_MOST(a.w, centre, a.e),
                             CDS_MOST(a.sw, a.s, a.se)};
    const uint64_t one = ones[0] ^ ones[1] ^ ones[2], carry = CDS_MOST(ones[0], ones[1], ones[2]);
    const uint64_t two = twos[0] ^ twos[1] ^ twos[2], four = CDS_MOST(twos[0], twos[1], twos[2]);
    return (four & (one | two | carry)) | (one & two & carry);
}

cds_status cds_build_cave(cds_builder *builder)
{
    cds_grid before;
    const cds_status status = cds_grid_init_like(&before, builder->floor);
    if (status)
        return status;
    scatter(builder, CAVE_DENSITY);
    // A tile on the border has at most three floor neighbours, so it stays wall.
    const int margin = before.stride + 1;
    for (int generation = 0; generation < CAVE_GENERATIONS; generation++) {
        cds_grid_copy(&before, builder->floor);
        for (int word = margin; word < word_count(builder) - margin; word++) {
            const uint64_t *const old = &before.words[word];
            change_word(builder, word, vote(*old, cds_neighbours_of(old, before.stride)));
        }
    }
    cds_grid_free(&before);
    return keep_largest_region(builder);
}
