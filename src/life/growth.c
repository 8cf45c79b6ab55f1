#include "life/growth.h"

#include "life/objects.h"

constexpr int COMPETING = 3;
constexpr int WIDE = 4;

// For each row from two above to two below, how far across the neighbours reach; -1 for none.
struct neighbourhood {
    int reach[5];
};

static const struct neighbourhood edges = {{-1, 0, 1, 0, -1}}, square = {{-1, 1, 1, 1, -1}},
                                  diamond = {{0, 1, 2, 1, 0}};

struct tally {
    uint64_t some, several;
};

// It counts the cell itself too, which makes no difference to one that is dead.
static struct tally count_around(const cds_world *world, int column, int y,
                                 const struct neighbourhood *shape)
{
    struct tally tally = {};
    for (int dy = -2; dy <= 2; dy++) {
        const int reach = shape->reach[dy + 2];
        const uint64_t row = reach < 0 ? 0 : cds_world_word(world, column, y + dy);
        const uint64_t west = reach < 1 ? 0 : cds_world_word(world, column - 1, y + dy);
        const uint64_t east = reach < 1 ? 0 : cds_world_word(world, column + 1, y + dy);
        for (int dx = -reach; dx <= reach; dx++) {
            uint64_t cells = row;
            const int shift = abs(dx);
            if (shift > 0)
                cells = dx < 0 ? row << shift | west >> (64 - shift)
                               : row >> shift | east << (64 - shift);
            tally.several |= tally.some & cells;
            tally.some |= cells;
        }
    }
    return tally;
}

static void plan_word(cds_growth *growth, int column, int y)
{
    const struct neighbourhood *shape =
        growth->type > 1 && growth->generation % 2 ? &square : &edges;
    shape = growth->type == WIDE ? &diamond : shape;
    const struct tally tally = count_around(growth->all, column, y, shape);
    const uint64_t born = tally.some & ~tally.several & ~cds_world_word(growth->all, column, y);
    if (growth->type != COMPETING) {
        if (born)
            CDS_PUSH(&growth->next, (cds_growth_change){column, y, 0, born});
        return;
    }
    struct tally colours = {};
    for (int colour = 0; colour < CDS_GROWTH_COLOURS && growth->colours[colour]; colour++) {
        const uint64_t near = count_around(growth->colours[colour], column, y, &square).some;
        colours.several |= colours.some & near;
        colours.some |= near;
    }
    for (int colour = 0; colour < CDS_GROWTH_COLOURS && growth->colours[colour]; colour++) {
        const cds_world *const own = growth->colours[colour];
        const uint64_t changes = (born ? born & count_around(own, column, y, shape).some : 0) |
                                 (colours.several & cds_world_word(own, column, y));
        if (changes)
            CDS_PUSH(&growth->next, (cds_growth_change){column, y, colour, changes});
    }
}

static void flip_word(cds_world *world, cds_growth_change change)
{
    cds_world_put_word(world, change.column, change.y,
                       cds_world_word(world, change.column, change.y) ^ change.cells);
}

static void apply(cds_growth *growth, cds_growth_change change)
{
    flip_word(growth->all, change);
    if (growth->type == COMPETING)
        flip_word(growth->colours[change.colour], change);
}

// In `listed`, a cell stands for a whole word of the other worlds.
static void list_near(cds_growth *growth, const cds_growth_changes *changes)
{
    const int reach = growth->type == WIDE ? 2 : 1;
    for (size_t i = 0; i < changes->count; i++) {
        const cds_growth_change change = changes->items[i];
        const int first = change.column - (change.cells << (64 - reach) != 0);
        const int last = change.column + (change.cells >> (64 - reach) != 0);
        for (int y = change.y - reach; y <= change.y + reach; y++) {
            for (cds_point word = {first, y}; word.x <= last; word.x++) {
                if (!cds_world_get(growth->listed, word)) {
                    cds_world_put(growth->listed, word, true);
                    CDS_PUSH(&growth->candidates, word);
                }
            }
        }
    }
}

static cds_status status_of(const cds_growth *growth)
{
    cds_status status = cds_memory_status(!growth->latest.failed && !growth->earlier.failed &&
                                          !growth->next.failed && !growth->candidates.failed);
    for (int colour = 0; colour < CDS_GROWTH_COLOURS && growth->colours[colour]; colour++)
        status = cds_status_after(status, growth->colours[colour]);
    return cds_status_after(cds_status_after(status, growth->all), growth->listed);
}

cds_status cds_growth_step(cds_growth *growth)
{
    list_near(growth, &growth->latest);
    // Types 2 and 3 look at each change twice, once with each neighbourhood.
    if (growth->type == 2 || growth->type == COMPETING)
        list_near(growth, &growth->earlier);
    while (growth->candidates.count) {
        const cds_point word = CDS_POP(&growth->candidates);
        cds_world_put(growth->listed, word, false);
        plan_word(growth, word.x, word.y);
    }
    const cds_growth_changes spare = growth->earlier;
    growth->earlier = growth->latest;
    growth->latest = growth->next;
    growth->next = spare;
    growth->next.count = 0;
    for (size_t i = 0; i < growth->latest.count; i++)
        apply(growth, growth->latest.items[i]);
    growth->generation++;
    return status_of(growth);
}

cds_status cds_growth_init(cds_growth *growth, int type, const cds_points *defects)
{
    *growth = (cds_growth){
        .type = type, .all = cds_world_new_storage(), .listed = cds_world_new_storage()};
    if (!growth->all || !growth->listed)
        return CDS_NO_MEMORY;
    for (size_t i = 0; i < defects->count; i++) {
        const cds_point defect = defects->items[i];
        const int colour = (int)(growth->latest.count % CDS_GROWTH_COLOURS);
        if (cds_world_get(growth->all, defect))
            continue;
        if (type == COMPETING && !growth->colours[colour])
            growth->colours[colour] = cds_world_new_storage();
        if (type == COMPETING && !growth->colours[colour])
            return CDS_NO_MEMORY;
        const cds_growth_change change = {cds_tile_word(defect.x), defect.y, colour,
                                          cds_tile_bit(defect.x)};
        CDS_PUSH(&growth->latest, change);
        apply(growth, change);
    }
    return status_of(growth);
}

void cds_growth_free(cds_growth *growth)
{
    cds_world_free(growth->all);
    cds_world_free(growth->listed);
    for (int colour = 0; colour < CDS_GROWTH_COLOURS; colour++)
        cds_world_free(growth->colours[colour]);
    free(growth->latest.items);
    free(growth->earlier.items);
    free(growth->next.items);
    free(growth->candidates.items);
    *growth = (cds_growth){};
}
