#include "life/objects.h"

#include "util/random.h"

constexpr int LARGEST_SHIP = 256;
constexpr int LONGEST_SHIP_PERIOD = 16;

void cds_take_cluster(cds_world *world, cds_point seed, int reach, cds_points *cluster)
{
    cluster->count = 0;
    if (!cds_world_get(world, seed))
        return;
    cds_world_put(world, seed, false);
    CDS_PUSH(cluster, seed);
    for (size_t next = 0; next < cluster->count && !cds_world_status(world); next++) {
        const cds_point centre = cluster->items[next];
        for (int y = centre.y - reach; y <= centre.y + reach; y++) {
            for (int x = centre.x - reach; x <= centre.x + reach; x++) {
                if (cds_world_get(world, (cds_point){x, y})) {
                    cds_world_put(world, (cds_point){x, y}, false);
                    CDS_PUSH(cluster, (cds_point){x, y});
                }
            }
        }
    }
}

// Bits 0 to 2 of `symmetry` mirror x, mirror y, and swap the two.
static cds_point transformed(cds_point cell, int symmetry)
{
    const cds_point mirrored = {symmetry & 1 ? -cell.x : cell.x, symmetry & 2 ? -cell.y : cell.y};
    return symmetry & 4 ? (cds_point){mirrored.y, mirrored.x} : mirrored;
}

static cds_point corner_of(const cds_points *cells, int symmetry)
{
    cds_point corner = {INT32_MAX, INT32_MAX};
    for (size_t i = 0; i < cells->count; i++) {
        const cds_point cell = transformed(cells->items[i], symmetry);
        corner = (cds_point){cds_min(corner.x, cell.x), cds_min(corner.y, cell.y)};
    }
    return corner;
}

// A hash that depends on neither the place nor the order of the cells.
static uint64_t shape_of(const cds_points *cells, int symmetry)
{
    const cds_point corner = corner_of(cells, symmetry);
    uint64_t shape = 0;
    for (size_t i = 0; i < cells->count; i++) {
        const cds_point cell = transformed(cells->items[i], symmetry);
        shape += cds_hash(cds_hash(0, cell.x - corner.x), cell.y - corner.y);
    }
    return shape;
}

static void follow(cds_behaviour *behaviour, cds_world *world, cds_points *phase, int generations)
{
    cds_world_cells(world, phase);
    const uint64_t first_shape = shape_of(phase, 0);
    const cds_point first_corner = corner_of(phase, 0);
    const size_t runaway = 8 * phase->count + 64;
    for (int period = 1; period <= generations && phase->count && phase->count < runaway;
         period++) {
        behaviour->fewest_cells = cds_min(behaviour->fewest_cells, (int)phase->count);
        for (int symmetry = 0; symmetry < 8; symmetry++) {
            const uint64_t shape = shape_of(phase, symmetry);
            behaviour->signature = shape < behaviour->signature ? shape : behaviour->signature;
        }
        cds_world_step(world, 1);
        phase->count = 0;
        cds_world_cells(world, phase);
        if (shape_of(phase, 0) == first_shape) {
            const cds_point corner = corner_of(phase, 0);
            behaviour->period = period;
            behaviour->drift = (cds_point){corner.x - first_corner.x, corner.y - first_corner.y};
            return;
        }
    }
}

cds_status cds_observe(cds_behaviour *behaviour, const cds_world *model, const cds_points *cells,
                       int generations)
{
    constexpr int MIDDLE = 32; // of a patch, so that a small object needs no other
    *behaviour = (cds_behaviour){.signature = UINT64_MAX, .fewest_cells = (int)cells->count};
    cds_world *const world = cds_world_new_plane(model);
    cds_points phase = {};
    for (size_t i = 0; world && i < cells->count; i++)
        cds_world_put(world,
                      (cds_point){cells->items[i].x - cells->items[0].x + MIDDLE,
                                  cells->items[i].y - cells->items[0].y + MIDDLE},
                      true);
    if (world)
        follow(behaviour, world, &phase, generations);
    const cds_status status =
        phase.failed || cells->failed ? CDS_NO_MEMORY : cds_world_status(world);
    free(phase.items);
    cds_world_free(world);
    return status;
}

static cds_status launch(cds_fleet *fleet, cds_world *world, const cds_points *cluster,
                         cds_behaviour behaviour)
{
    CDS_PUSH(fleet, (cds_ship){behaviour, nullptr});
    if (fleet->failed)
        return CDS_NO_MEMORY;
    cds_world *const alone = fleet->items[fleet->count - 1].world = cds_world_new_plane(world);
    for (size_t i = 0; alone && i < cluster->count; i++) {
        cds_world_put(alone, cluster->items[i], true);
        cds_world_put(world, cluster->items[i], false);
    }
    return cds_world_status(alone);
}

cds_status cds_take_ships(cds_world *world, cds_fleet *fleet)
{
    cds_world *const unvisited = cds_world_clone(world);
    cds_points cells = {}, cluster = {};
    cds_world_cells(world, &cells);
    cds_status status = cells.failed ? CDS_NO_MEMORY : cds_world_status(unvisited);
    for (size_t i = 0; status == CDS_OK && i < cells.count; i++) {
        cds_take_cluster(unvisited, cells.items[i], 2, &cluster);
        if (cluster.count == 0 || cluster.count > LARGEST_SHIP)
            continue;
        cds_behaviour behaviour;
        status = cds_observe(&behaviour, world, &cluster, LONGEST_SHIP_PERIOD);
        if (status == CDS_OK && cds_is_ship(behaviour))
            status = launch(fleet, world, &cluster, behaviour);
    }
    status = cluster.failed ? CDS_NO_MEMORY
                            : cds_status_after(cds_status_after(status, unvisited), world);
    free(cells.items);
    free(cluster.items);
    cds_world_free(unvisited);
    return status;
}

void cds_fleet_free(cds_fleet *fleet)
{
    for (size_t i = 0; i < fleet->count; i++)
        cds_world_free(fleet->items[i].world);
    free(fleet->items);
    *fleet = (cds_fleet){};
}
