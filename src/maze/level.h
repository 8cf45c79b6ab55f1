// A level: a floor and what is marked on it.
#ifndef CDS_MAZE_LEVEL_H
#define CDS_MAZE_LEVEL_H

#include "grid/list.h"

typedef enum { CDS_START, CDS_GOAL, CDS_GEM, CDS_LAIR, CDS_MARK_COUNT } cds_mark;

// Words about a level, such as its name. The library only keeps them.
typedef struct {
    char *key, *value;
} cds_note;

// A level is ready to solve or play when it has one start and at least one goal, all on floor.
typedef struct {
    cds_grid floor;
    cds_points marks[CDS_MARK_COUNT]; // each in reading order, without repeats
    CDS_LIST(cds_note) notes;
} cds_level;

[[nodiscard]] cds_status cds_level_clone(cds_level *level, const cds_level *original);
void cds_level_free(cds_level *level);

// Whether every mark and note so far had the memory it needed.
[[nodiscard]] cds_status cds_level_status(const cds_level *level);

void cds_level_mark(cds_level *level, cds_mark mark, cds_point point);
bool cds_level_is_marked(const cds_level *level, cds_mark mark, cds_point point);

// Adds the start and the goals to a list.
void cds_level_list_ends(const cds_level *level, cds_points *list);

// Marks the middle as the goal: one, two or four cells of a maze of cells, else the nearest floor.
void cds_level_mark_centre(cds_level *level);

void cds_level_add_note(cds_level *level, const char *key, const char *value);

// The first note with this key, or null.
const char *cds_level_note(const cds_level *level, const char *key);

static inline cds_point cds_level_start(const cds_level *level)
{
    return level->marks[CDS_START].items[0];
}

// Whether tiles with two odd coordinates are all floor (cells) and those with two even ones are all
// wall (posts), as in a maze drawn with thin walls.
bool cds_is_lattice(const cds_grid *floor);

static inline cds_point cds_cell(int column, int row)
{
    return (cds_point){2 * column + 1, 2 * row + 1};
}

constexpr uint64_t CDS_ODD_COLUMNS = 0xaaaaaaaaaaaaaaaa;

#endif
