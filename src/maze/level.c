#include "culdesac/maze.h"
#include "util/list.h"

#include <string.h>

cds_status cds_level_clone(cds_level *level, const cds_level *original)
{
    *level = (cds_level){};
    CDS_COPY(&level->pieces, &original->pieces);
    for (cds_mark mark = 0; mark < CDS_MARK_COUNT; mark++)
        for (size_t i = 0; i < original->marks[mark].count; i++)
            cds_level_mark(level, mark, original->marks[mark].items[i]);
    for (size_t i = 0; i < original->notes.count; i++)
        cds_level_add_note(level, original->notes.items[i].key, original->notes.items[i].value);
    const cds_status status = cds_grid_clone(&level->floor, &original->floor);
    return status ? status : cds_level_status(level);
}

void cds_level_free(cds_level *level)
{
    cds_grid_free(&level->floor);
    for (cds_mark mark = 0; mark < CDS_MARK_COUNT; mark++)
        free(level->marks[mark].items);
    for (size_t i = 0; i < level->notes.count; i++)
        free(level->notes.items[i].key);
    free(level->notes.items);
    free(level->pieces.items);
    *level = (cds_level){};
}

cds_status cds_level_status(const cds_level *level)
{
    bool failed = level->notes.failed || level->pieces.failed;
    for (cds_mark mark = 0; mark < CDS_MARK_COUNT; mark++)
        failed |= level->marks[mark].failed;
    return cds_memory_status(!failed);
}

static int compare_points(const void *first, const void *second)
{
    const cds_point *const a = first, *const b = second;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

bool cds_level_is_marked(const cds_level *level, cds_mark mark, cds_point point)
{
    const cds_points *const points = &level->marks[mark];
    return points->count &&
           bsearch(&point, points->items, points->count, sizeof point, compare_points);
}

void cds_level_mark(cds_level *level, cds_mark mark, cds_point point)
{
    cds_points *const points = &level->marks[mark];
    if (cds_level_is_marked(level, mark, point))
        return;
    CDS_PUSH(points, point);
    if (points->failed)
        return;
    size_t place = points->count - 1;
    for (; place > 0 && compare_points(&points->items[place - 1], &point) > 0; place--)
        points->items[place] = points->items[place - 1];
    points->items[place] = point;
}

void cds_level_list_ends(const cds_level *level, cds_points *list)
{
    for (cds_mark mark = CDS_START; mark <= CDS_GOAL; mark++)
        for (size_t i = 0; i < level->marks[mark].count; i++)
            CDS_PUSH(list, level->marks[mark].items[i]);
}

void cds_level_mark_centre(cds_level *level)
{
    const cds_grid *const floor = &level->floor;
    const int columns = floor->width / 2, rows = floor->height / 2;
    if (cds_is_lattice(floor)) {
        for (int row = (rows - 1) / 2; row <= rows / 2; row++)
            for (int column = (columns - 1) / 2; column <= columns / 2; column++)
                cds_level_mark(level, CDS_GOAL, cds_cell(column, row));
        return;
    }
    const cds_tile nearest = cds_grid_nearest(floor, (cds_point){columns, rows});
    if (nearest != CDS_NO_TILE)
        cds_level_mark(level, CDS_GOAL, cds_grid_point(floor, nearest));
}

void cds_level_add_note(cds_level *level, const char *key, const char *value)
{
    // One block holds both strings.
    const size_t key_size = strlen(key) + 1, value_size = strlen(value) + 1;
    if (!level->notes.failed)
        CDS_PUSH(&level->notes, (cds_note){});
    if (level->notes.failed)
        return;
    cds_note *const note = &level->notes.items[level->notes.count - 1];
    note->key = malloc(key_size + value_size);
    if (!note->key) {
        level->notes.count--;
        level->notes.failed = true;
        return;
    }
    memcpy(note->key, key, key_size);
    note->value = memcpy(note->key + key_size, value, value_size);
}

void cds_level_set_note(cds_level *level, const char *key, const char *value)
{
    size_t kept = 0;
    for (size_t i = 0; i < level->notes.count; i++)
        if (strcmp(level->notes.items[i].key, key) == 0)
            free(level->notes.items[i].key);
        else
            level->notes.items[kept++] = level->notes.items[i];
    level->notes.count = kept;
    if (value)
        cds_level_add_note(level, key, value);
}

const char *cds_level_note(const cds_level *level, const char *key)
{
    for (size_t i = 0; i < level->notes.count; i++)
        if (strcmp(level->notes.items[i].key, key) == 0)
            return level->notes.items[i].value;
    return nullptr;
}

bool cds_is_lattice(const cds_grid *floor)
{
    if (floor->width % 2 == 0 || floor->height % 2 == 0 || floor->width < 3 || floor->height < 3)
        return false;
    for (int y = 0; y < floor->height; y++) {
        const uint64_t *const row = cds_grid_row(floor, y);
        for (int i = 0; i < floor->stride; i++) {
            const uint64_t on_map =
                i < floor->stride - 1 ? UINT64_MAX : cds_tile_bit(floor->width) - 1;
            if (on_map & (y % 2 ? ~row[i] & CDS_ODD_COLUMNS : row[i] & ~CDS_ODD_COLUMNS))
                return false;
        }
    }
    return true;
}
