// The cells of a Life-like automaton, on the plane or on a bounded surface.
#ifndef LIFE_WORLD_H
#define LIFE_WORLD_H

#include "life/rule.h"
#include "util/list.h"

constexpr int CDS_WORLD_BYTES = 1 << 30;    // the most that a world may take
constexpr int CDS_WORLD_REACH = 2000000000; // and how far from 0,0 it may spread

// A world that outgrows those limits, or memory, stops changing and says so in its status.
typedef struct cds_world cds_world;

// These return null if there is no memory.
cds_world *cds_world_new(cds_life_rule rule, cds_surface surface, cds_simd simd);
cds_world *cds_world_clone(const cds_world *original);
cds_world *cds_world_new_plane(const cds_world *model); // empty, with the same rule
cds_world *cds_world_new_storage(void);                 // a plane that is not meant to be stepped
void cds_world_free(cds_world *world);

[[nodiscard]] cds_status cds_world_status(const cds_world *world);
cds_life_rule cds_world_rule(const cds_world *world);
cds_surface cds_world_surface(const cds_world *world);

// A world steps in one thread unless it is allowed more. A clone is allowed as many.
void cds_world_allow_threads(cds_world *world, int threads);

void cds_world_step(cds_world *world, int64_t generations);

// A bounded surface as one array, in which the word for a column and a row is at
// origin + column * column_step + y.
typedef struct {
    uint64_t *words;
    size_t count, origin, column_step;
} cds_dense_cells;

// Lends the cells to be changed in place, until the world is next used. `words` is null if there is
// no memory. Both sides must be bounded.
cds_dense_cells cds_world_dense_cells(cds_world *world);

// The word in a column holds 64 cells, from x = 64 * column in its lowest bit. What lies off a
// bounded surface is dead, and cannot be set.
uint64_t cds_world_word(const cds_world *world, int column, int y);
void cds_world_put_word(cds_world *world, int column, int y, uint64_t cells);

// These go round a surface that wraps.
bool cds_world_get(const cds_world *world, cds_point cell);
void cds_world_put(cds_world *world, cds_point cell, bool alive);

// Brings to life up to 64 cells from any x on.
void cds_world_add(cds_world *world, int64_t x, int64_t y, uint64_t cells);
void cds_world_add_run(cds_world *world, int64_t x, int64_t y, int64_t length);
void cds_world_add_all(cds_world *world, const cds_world *other, int64_t dx, int64_t dy);

// Visits each word that has a live cell, in no particular order.
typedef void cds_word_visitor(void *context, int column, int y, uint64_t cells);
void cds_world_visit(const cds_world *world, cds_word_visitor *visitor, void *context);

// The bounding box of an empty world is 0 by 0.
typedef struct {
    int64_t population;
    int64_t left, top, width, height;
} cds_extent;

cds_extent cds_world_extent(const cds_world *world);
bool cds_world_equal(const cds_world *a, const cds_world *b);

// Appends the live cells, in no particular order.
void cds_world_cells(const cds_world *world, cds_points *cells);

#endif
