// Runs on in doubling leaps until the world is plainly finished: ash that repeats, and ships that
// can never meet anything. Those can be run backwards, and a binary search finds the first
// generation that agrees with them.
#include "life/fate.h"

#include "life/objects.h"

constexpr int FIRST_LEAP = 64;
constexpr int CLEARANCE = 8;

struct ending {
    int64_t generation;
    cds_world *ash;
    int64_t period; // of the ash
    cds_fleet fleet;
};

static void free_ending(struct ending *ending)
{
    cds_world_free(ending->ash);
    cds_fleet_free(&ending->fleet);
    *ending = (struct ending){};
}

static cds_world *after(const cds_world *world, int64_t generations)
{
    cds_world *const later = cds_world_clone(world);
    if (later)
        cds_world_step(later, generations);
    return later;
}

struct body {
    cds_extent extent;
    cds_behaviour behaviour;
};

// Whether `a` is clear of `b` along an axis, and is not losing that lead.
static bool leads(struct body a, struct body b, bool across)
{
    const int64_t lead = across ? a.extent.left - b.extent.left - b.extent.width
                                : a.extent.top - b.extent.top - b.extent.height;
    const int drift_a = across ? a.behaviour.drift.x : a.behaviour.drift.y;
    const int drift_b = across ? b.behaviour.drift.x : b.behaviour.drift.y;
    return lead >= CLEARANCE && drift_a * b.behaviour.period >= drift_b * a.behaviour.period;
}

static bool never_meet(struct body a, struct body b)
{
    const cds_behaviour p = a.behaviour, q = b.behaviour;
    const bool in_convoy = p.drift.x * q.period == q.drift.x * p.period &&
                           p.drift.y * q.period == q.drift.y * p.period;
    return in_convoy || leads(a, b, true) || leads(b, a, true) || leads(a, b, false) ||
           leads(b, a, false);
}

// `ash` covers every phase.
static cds_status check_escape(const cds_fleet *fleet, cds_extent ash, bool *escaping)
{
    struct body *const bodies = malloc((fleet->count + 1) * sizeof *bodies);
    if (!bodies)
        return CDS_NO_MEMORY;
    const struct body still = {ash, {.period = 1}};
    for (size_t i = 0; *escaping && i < fleet->count; i++) {
        bodies[i] =
            (struct body){cds_world_extent(fleet->items[i].world), fleet->items[i].behaviour};
        *escaping = ash.population == 0 || never_meet(bodies[i], still);
        for (size_t j = 0; *escaping && j < i; j++)
            *escaping = never_meet(bodies[i], bodies[j]);
    }
    free(bodies);
    return CDS_OK;
}

// Sets the period, or leaves it 0.
static cds_status find_period(struct ending *ending, int64_t longest)
{
    bool escaping = true;
    cds_status status = check_escape(&ending->fleet, cds_world_extent(ending->ash), &escaping);
    cds_world *const later = cds_world_clone(ending->ash);
    cds_world *const trail = cds_world_clone(ending->ash);
    if (!later || !trail)
        status = CDS_NO_MEMORY;
    for (int64_t period = 1; status == CDS_OK && escaping && period <= longest; period++) {
        cds_world_step(later, 1);
        status = cds_world_status(later);
        if (status == CDS_OK && cds_world_equal(later, ending->ash)) {
            status = check_escape(&ending->fleet, cds_world_extent(trail), &escaping);
            ending->period = escaping ? period : 0;
            break;
        }
        if (ending->fleet.count)
            cds_world_add_all(trail, later, 0, 0);
    }
    status = cds_status_after(status, trail);
    cds_world_free(later);
    cds_world_free(trail);
    return status;
}

static cds_status add_phase(cds_world *world, const cds_world *part, int64_t period,
                            cds_point drift, int64_t generations)
{
    const int64_t phase = (generations % period + period) % period;
    const int64_t periods = (generations - phase) / period;
    cds_world *const turned = after(part, phase);
    if (turned)
        cds_world_add_all(world, turned, periods * drift.x, periods * drift.y);
    const cds_status status = cds_world_status(turned ? world : nullptr);
    cds_world_free(turned);
    return status;
}

// Whether a world is what the ending, run forwards or back, would have at its generation.
static cds_status agrees(const struct ending *ending, const cds_world *world, int64_t generation,
                         bool *agreed)
{
    const int64_t offset = generation - ending->generation;
    cds_world *const expected = cds_world_new_plane(world);
    cds_status status = cds_status_after(cds_world_status(world), expected);
    if (status == CDS_OK)
        status = add_phase(expected, ending->ash, ending->period, (cds_point){0, 0}, offset);
    for (size_t i = 0; status == CDS_OK && i < ending->fleet.count; i++) {
        const cds_ship ship = ending->fleet.items[i];
        status =
            add_phase(expected, ship.world, ship.behaviour.period, ship.behaviour.drift, offset);
    }
    *agreed = status == CDS_OK && cds_world_equal(expected, world);
    cds_world_free(expected);
    return status;
}

// Ships in convoy might yet touch in another phase, so the ending is tried out too.
static cds_status examine(struct ending *ending, const cds_world *world, int64_t generation)
{
    const bool is_plane = cds_is_plane(cds_world_surface(world));
    *ending = (struct ending){.generation = generation, .ash = cds_world_clone(world)};
    cds_status status = cds_world_status(ending->ash);
    // Nothing escapes from a bounded surface, and a glider takes long to go round it.
    if (status == CDS_OK && is_plane)
        status = cds_take_ships(ending->ash, &ending->fleet);
    if (status == CDS_OK)
        status = find_period(ending, is_plane ? FIRST_LEAP + generation / 64 : generation);
    if (status || !ending->period)
        return status;
    bool agreed = false;
    cds_world *const later = after(world, FIRST_LEAP);
    status = later ? agrees(ending, later, generation + FIRST_LEAP, &agreed) : CDS_NO_MEMORY;
    ending->period = agreed ? ending->period : 0;
    cds_world_free(later);
    return status;
}

static cds_status find_ending(cds_fate *fate, struct ending *ending, int64_t limit)
{
    for (int64_t leap = FIRST_LEAP;; leap = fate->stable_at) {
        leap = leap < limit - fate->stable_at ? leap : limit - fate->stable_at;
        cds_world_step(fate->world, leap);
        fate->stable_at += leap;
        if (cds_world_status(fate->world) ||
            cds_world_extent(fate->world).population > CDS_CENSUS_CELLS)
            return cds_world_status(fate->world);
        const cds_status status = examine(ending, fate->world, fate->stable_at);
        if (status || ending->period || fate->stable_at == limit)
            return status;
        free_ending(ending);
    }
}

// The fate's world moves back to the first generation that agrees with the ending.
static cds_status find_beginning(cds_fate *fate, const struct ending *ending,
                                 const cds_world *start)
{
    cds_world *early = nullptr; // the latest that is known not to agree
    cds_status status = CDS_OK;
    for (int64_t early_at = -1; status == CDS_OK && early_at + 1 < fate->stable_at;) {
        const int64_t middle = (early_at + fate->stable_at) / 2;
        cds_world *const world = early ? after(early, middle - early_at) : after(start, middle);
        bool agreed = false;
        status = world ? agrees(ending, world, middle, &agreed) : CDS_NO_MEMORY;
        cds_world **const replaced = agreed ? &fate->world : &early;
        cds_world_free(*replaced);
        *replaced = world;
        *(agreed ? &fate->stable_at : &early_at) = middle;
    }
    cds_world_free(early);
    return status;
}

cds_status cds_fate_init(cds_fate *fate, const cds_world *start, int64_t generations)
{
    struct ending ending = {};
    *fate = (cds_fate){.world = cds_world_clone(start)};
    cds_status status = fate->world ? find_ending(fate, &ending, generations) : CDS_NO_MEMORY;
    if (status == CDS_OK && ending.period) {
        const bool is_all_ships =
            ending.fleet.count && cds_world_extent(ending.ash).population == 0;
        fate->period = is_all_ships ? ending.fleet.items[0].behaviour.period : ending.period;
        status = cds_take_census(&fate->census, fate->world, ending.period);
        if (status == CDS_OK)
            status = find_beginning(fate, &ending, start);
    }
    free_ending(&ending);
    return status;
}

void cds_fate_free(cds_fate *fate)
{
    cds_world_free(fate->world);
    free(fate->census.items);
    *fate = (cds_fate){};
}
