// Counts objects. Cells within two of each other are a group, and a group counts as its touching
// parts if each of those would carry on by itself.
#include "life/fate.h"
#include "life/objects.h"
#include "life/starts.h"

constexpr int LONGEST_PERIOD = 256;

struct counter {
    cds_census *census;
    cds_world *ash;
    cds_world *groups, *parts; // every cell that is ever alive, and not yet counted as such
    int period;
    cds_points group, part, alive;
    CDS_LIST(cds_behaviour) found;
};

static void count(cds_census *census, cds_behaviour behaviour)
{
    for (size_t i = 0; i < census->count; i++) {
        if (census->items[i].signature == behaviour.signature) {
            census->items[i].count++;
            return;
        }
    }
    CDS_PUSH(census, (cds_species){nullptr, behaviour.signature, behaviour.period,
                                   cds_is_ship(behaviour), behaviour.fewest_cells, 1});
}

// Observes the cells of an area that are alive now, and says whether they last where they are.
static cds_status observe_area(struct counter *counter, const cds_points *area, bool *lasts)
{
    counter->alive.count = 0;
    for (size_t i = 0; i < area->count; i++)
        if (cds_world_get(counter->ash, area->items[i]))
            CDS_PUSH(&counter->alive, area->items[i]);
    cds_behaviour behaviour;
    const cds_status status =
        cds_observe(&behaviour, counter->ash, &counter->alive, counter->period);
    CDS_PUSH(&counter->found, behaviour);
    *lasts = behaviour.period && !cds_is_ship(behaviour);
    return area->failed || counter->found.failed ? CDS_NO_MEMORY : status;
}

static cds_status count_group(struct counter *counter)
{
    cds_status status = CDS_OK;
    bool all_last = true, lasts;
    counter->found.count = 0;
    for (size_t i = 0; status == CDS_OK && i < counter->group.count; i++) {
        cds_take_cluster(counter->parts, counter->group.items[i], 1, &counter->part);
        if (counter->part.count) {
            status = observe_area(counter, &counter->part, &lasts);
            all_last &= lasts;
        }
    }
    if (status == CDS_OK && !all_last) {
        counter->found.count = 0;
        status = observe_area(counter, &counter->group, &lasts);
    }
    for (size_t i = 0; i < counter->found.count; i++)
        count(counter->census, counter->found.items[i]);
    return status;
}

static cds_status count_ash(struct counter *counter)
{
    cds_world *const phase = cds_world_clone(counter->ash);
    counter->groups = cds_world_clone(counter->ash);
    for (int i = 1; phase && counter->groups && i < counter->period; i++) {
        cds_world_step(phase, 1);
        cds_world_add_all(counter->groups, phase, 0, 0);
    }
    cds_status status = cds_status_after(cds_world_status(phase), counter->groups);
    counter->parts = status ? nullptr : cds_world_clone(counter->groups);
    cds_world_free(phase);
    cds_points cells = {};
    cds_world_cells(counter->ash, &cells);
    status = cells.failed ? CDS_NO_MEMORY : cds_status_after(status, counter->parts);
    for (size_t i = 0; status == CDS_OK && i < cells.count; i++) {
        cds_take_cluster(counter->groups, cells.items[i], 2, &counter->group);
        status = count_group(counter);
    }
    free(cells.items);
    if (counter->group.failed || counter->part.failed)
        return CDS_NO_MEMORY;
    return cds_status_after(cds_status_after(status, counter->groups), counter->parts);
}

static cds_status give_name(cds_census *census, const cds_world *model, const cds_pattern *pattern)
{
    constexpr int LIBRARY_PERIOD = 15;
    cds_world *const world = cds_world_new_plane(model);
    cds_points cells = {};
    cds_behaviour behaviour;
    if (world) {
        cds_world_add_pattern(world, pattern);
        cds_world_cells(world, &cells);
    }
    const cds_status status =
        cds_status_after(cds_observe(&behaviour, model, &cells, LIBRARY_PERIOD), world);
    for (size_t i = 0; behaviour.period && i < census->count; i++)
        if (census->items[i].signature == behaviour.signature)
            census->items[i].name = pattern->name;
    free(cells.items);
    cds_world_free(world);
    return status;
}

static int compare_species(const void *first, const void *second)
{
    const cds_species *const a = first, *const b = second;
    return a->count != b->count ? b->count - a->count : a->cells - b->cells;
}

cds_status cds_take_census(cds_census *census, const cds_world *world, int64_t period)
{
    struct counter counter = {
        .census = census,
        .ash = cds_world_clone(world),
        .period = period < LONGEST_PERIOD ? (int)period : LONGEST_PERIOD,
    };
    cds_fleet fleet = {};
    cds_status status = counter.ash ? cds_take_ships(counter.ash, &fleet) : CDS_NO_MEMORY;
    for (size_t i = 0; i < fleet.count; i++)
        count(census, fleet.items[i].behaviour);
    if (status == CDS_OK)
        status = count_ash(&counter);
    for (const cds_pattern *pattern = cds_patterns; status == CDS_OK && pattern->name; pattern++)
        status = give_name(census, world, pattern);
    if (census->count)
        qsort(census->items, census->count, sizeof *census->items, compare_species);
    cds_fleet_free(&fleet);
    cds_world_free(counter.ash);
    cds_world_free(counter.groups);
    cds_world_free(counter.parts);
    free(counter.group.items);
    free(counter.part.items);
    free(counter.alive.items);
    free(counter.found.items);
    return census->failed ? CDS_NO_MEMORY : status;
}
