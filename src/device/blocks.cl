// Steps a grid, a block to each work-group. The build defines ITEMS, the size of a group.
//
// A work-item keeps a few rows of one word in registers, and shows them to its neighbours through
// local memory. The block's edges join up there, which harms only its margin.

#define ROWS (BLOCK_WORDS * BLOCK_ROWS / ITEMS) // of an item

CDS_INLINE int place_of(struct layout grid, int column, int y)
{
    return grid.origin + column * grid.column_step + y * grid.row_step;
}

CDS_INLINE int wrapped(int place, int length)
{
    return place >= 0 && place < length ? place : (place % length + length) % length;
}

// The bits of a word that are on the grid.
CDS_INLINE ulong inside(struct layout grid, int column, int y)
{
    const int cells = grid.width - 64 * column;
    if (column < 0 || cells <= 0 || y < 0 || y >= grid.height)
        return 0;
    return ULONG_MAX >> (64 - min(cells, 64));
}

// On a torus, a word past the edge is pieced together from the far side.
CDS_INLINE ulong word_at(global const ulong *words, struct layout grid, int column, int y)
{
    if (!grid.wraps)
        return inside(grid, column, y) ? words[place_of(grid, column, y)] : 0;
    ulong cells = 0;
    for (int found = 0; found < 64;) {
        const int x = wrapped(64 * column + found, grid.width);
        cells |= words[place_of(grid, x / 64, wrapped(y, grid.height))] >> x % 64 << found;
        found += min(64 - x % 64, grid.width - x);
    }
    return cells;
}

CDS_INLINE struct row row_at(local const ulong *shown, int item, ulong cells)
{
    return (struct row){CDS_WEST(cells, shown[(item - 1) & (ITEMS - 1)]), cells,
                        CDS_EAST(cells, shown[(item + 1) & (ITEMS - 1)])};
}

// Returns the columns that changed.
CDS_INLINE ulong take_step(ulong cells[ROWS], const ulong fixed[ROWS], local ulong *shown,
                           int phase)
{
    const int item = get_local_id(0);
    const int north = (item - BLOCK_WORDS) & (ITEMS - 1),
              south = (item + BLOCK_WORDS) & (ITEMS - 1);
    local const ulong *const last = &shown[(ROWS - 1) * ITEMS];
#pragma unroll
    for (int y = 0; y < ROWS; y++)
        shown[y * ITEMS + item] = cells[y];
    barrier(CLK_LOCAL_MEM_FENCE);
    struct row above = row_at(last, north, last[north]), here = row_at(shown, item, cells[0]);
    ulong changes = 0;
#pragma unroll
    for (int y = 0; y < ROWS; y++) {
        const struct row below = y + 1 < ROWS ? row_at(&shown[(y + 1) * ITEMS], item, cells[y + 1])
                                              : row_at(shown, south, shown[south]);
        cells[y] = bitselect(next_word(phase, above, here, below), here.cells, fixed[y]);
        changes |= cells[y] ^ here.cells;
        above = here;
        here = below;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    return changes;
}

// Blocks share the grid evenly, so that none is narrower than a margin. This gives where this one
// begins and ends along one side.
CDS_INLINE int2 own_part(int length, int axis)
{
    const int block = get_group_id(axis), count = get_num_groups(axis);
    return (int2)(length * block / count, length * (block + 1) / count);
}

CDS_INLINE int block_at(int dx, int dy)
{
    const int across = get_num_groups(0), down = get_num_groups(1);
    return wrapped((int)get_group_id(1) + dy, down) * across +
           wrapped((int)get_group_id(0) + dx, across);
}

// A block sleeps if the last launch left it and its neighbours as they were: it would end as it
// began, and `to` holds that already. In Life this takes in any period that divides the steps.
// `woken` has the launch that each block is due for, with a half for even and for odd launches.
kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void
advance(global const ulong *from, global ulong *to, global const ulong *pins, global int *woken,
        global struct activity *activity, struct layout grid, struct launch launch)
{
    local ulong shown[ROWS * ITEMS];
    local int last_change, has_changed;
    const int item = get_local_id(0);
    if (!launch.wakes_all && woken[2 * block_at(0, 0) + launch.number % 2] != launch.number)
        return;
    if (item == 0)
        last_change = has_changed = 0;

    const int2 columns = own_part((grid.width + 63) / 64, 0), rows = own_part(grid.height, 1);
    const int column = columns.lo - 1 + item % BLOCK_WORDS;
    const int top = rows.lo - MOST_STEPS + item / BLOCK_WORDS * ROWS;
    ulong cells[ROWS], fixed[ROWS];
#pragma unroll
    for (int y = 0; y < ROWS; y++) {
        cells[y] = word_at(from, grid, column, top + y);
        if (IS_FILL)
            fixed[y] = word_at(pins, grid, column, top + y);
        else
            fixed[y] = grid.wraps ? 0 : ~inside(grid, column, top + y);
    }

    int last_step = 0;
    for (int step = 0; step < launch.steps; step += PHASES) {
#pragma unroll
        for (int phase = 0; phase < PHASES; phase++)
            if (take_step(cells, fixed, shown, phase) && IS_FILL)
                last_step = step + phase + 1;
    }

    // An item is either clear of the margin or within it, so these changes are all true ones.
    if (column >= columns.lo && column < columns.hi && top >= rows.lo && top < rows.hi) {
        ulong changes = 0;
#pragma unroll
        for (int y = 0; y < ROWS; y++) {
            if (top + y < rows.hi) {
                const int place = place_of(grid, column, top + y);
                const ulong word = cells[y] & inside(grid, column, top + y);
                changes |= word ^ from[place];
                to[place] = word;
            }
        }
        if (changes) {
            atomic_or(&has_changed, 1);
            atomic_max(&last_change, last_step);
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    const int next = launch.number + 1;
    if (has_changed && item < 9)
        atomic_xchg(&woken[2 * block_at(item % 3 - 1, item / 3 - 1) + next % 2], next);
    if (has_changed && item == 0) {
        atomic_max(&activity->last_launch, next);
        if (IS_FILL)
            atomic_max(&activity->last_change, launch.steps_before + last_change);
    }
}
