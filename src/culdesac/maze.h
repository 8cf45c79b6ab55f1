// Levels, and the generators that make them.
#ifndef CULDESAC_MAZE_H
#define CULDESAC_MAZE_H

#include "grid.h"

CDS_BEGIN_EXPORTS

// ---- A level: a floor and what is marked on it

typedef enum { CDS_START, CDS_GOAL, CDS_GEM, CDS_LAIR, CDS_MARK_COUNT } cds_mark;

// What a puzzle can have besides marks.
typedef enum {
    CDS_LAMP,
    CDS_TRAPDOOR,
    CDS_KEY,
    CDS_DOOR,
    CDS_SPRINTER_PIECE,
    CDS_SLEEPER_PIECE,
    CDS_GEM_PIECE
} cds_piece_kind;

typedef struct {
    cds_piece_kind kind;
    cds_point point;
} cds_level_piece;

static inline bool cds_is_hunter_piece(cds_piece_kind kind)
{
    return kind == CDS_SPRINTER_PIECE || kind == CDS_SLEEPER_PIECE;
}

// Words about a level, such as its name. The library only keeps them.
typedef struct {
    char *key, *value;
} cds_note;

// A level is ready to solve or play when it has one start and at least one goal, all on floor.
typedef struct {
    cds_grid floor;
    cds_points marks[CDS_MARK_COUNT]; // each in reading order, without repeats
    CDS_LIST(cds_level_piece) pieces; // in reading order; a door is on wall, and a gem is a mark
    CDS_LIST(cds_note) notes;
} cds_level;

CDS_MUST_USE cds_status cds_level_clone(cds_level *level, const cds_level *original);
void cds_level_free(cds_level *level);

// Whether every mark and note so far had the memory it needed.
CDS_MUST_USE cds_status cds_level_status(const cds_level *level);

void cds_level_mark(cds_level *level, cds_mark mark, cds_point point);
bool cds_level_is_marked(const cds_level *level, cds_mark mark, cds_point point);

// Adds the start and the goals to a list.
void cds_level_list_ends(const cds_level *level, cds_points *list);

// Marks the middle as the goal: one, two or four cells of a maze of cells, else the nearest floor.
void cds_level_mark_centre(cds_level *level);

void cds_level_add_note(cds_level *level, const char *key, const char *value);

// Replaces any notes with this key. A null value only removes them.
void cds_level_set_note(cds_level *level, const char *key, const char *value);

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
    const cds_point tile = {2 * column + 1, 2 * row + 1};
    return tile;
}

#define CDS_ODD_COLUMNS UINT64_C(0xaaaaaaaaaaaaaaaa)

// ---- Generators. The same recipe gives the same maze on every machine.

typedef enum {
    CDS_BACKTRACKER,
    CDS_KRUSKAL,
    CDS_PRIM,
    CDS_WILSON,
    CDS_ELLER,
    CDS_DIVISION,
    CDS_STACK,
    CDS_QUEUE,
    CDS_CENTRAL,
    CDS_FIELD,
    CDS_CAVE,
    CDS_CONTEST,
    CDS_ALGORITHM_COUNT,
} cds_algorithm;

typedef enum { CDS_ENDS_CORNERS, CDS_ENDS_EDGE, CDS_ENDS_INSIDE } cds_ends;

extern const char *const cds_algorithm_names[CDS_ALGORITHM_COUNT + 1];
extern const char *const cds_ends_names[];

// Zero is the default for all but the size. Shares are out of CDS_WHOLE.
typedef struct {
    cds_algorithm algorithm;
    int columns, rows; // cells
    uint64_t seed;
    int corridor; // width in tiles
    int loops;    // share of dead ends opened
    int openings; // further walls opened at random
    int unjoined; // stack and queue: share of waiting cells that are not joined when taken
    int density;  // field and cave: share of tiles that start as wall
    cds_ends ends;
} cds_recipe;

// The journal, if not null, receives each tile as it turns from wall to floor or back. Flipping
// them in order steps through the build, and flipping them in reverse undoes it.
CDS_MUST_USE cds_status cds_generate(cds_level *level, const cds_recipe *recipe,
                                     cds_tiles *journal);

// Tiles along a side of so many cells, and the most cells that fit in so many tiles.
int64_t cds_recipe_tiles(const cds_recipe *recipe, int cells);
int cds_recipe_cells(const cds_recipe *recipe, int tiles);

CDS_END_EXPORTS

#endif
