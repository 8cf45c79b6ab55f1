// Patterns, and rules of every kind.
#include "targets.h"

#include "patterns/life_rule.h"
#include "patterns/pattern.h"
#include "session/plan.h"

#include <ctype.h>
#include <unistd.h>

constexpr int MOST_CELLS = 1 << 15;

// A few bytes of RLE can rightly fill a gibibyte.
static bool asks_for_many_cells(const char *text)
{
    double cells = 0, count = 0;
    for (const char *next = text; *next; next++) {
        if ((next == text || strchr("\r\n", next[-1])) && *next == '#') {
            next += strcspn(next, "\r\n") - 1;
        } else if (isdigit((unsigned char)*next)) {
            count = 10 * count + (*next - '0');
        } else if (!isspace((unsigned char)*next)) {
            cells += strchr("oxyzAO*", *next) ? count : 0;
            count = 0;
        }
    }
    return cells > MOST_CELLS;
}

static void require_same_rule(cds_life_rule a, cds_life_rule b)
{
    require(a.born == b.born && a.survives == b.survives && a.von_neumann == b.von_neumann,
            "the rule came back changed");
}

static void require_same_surface(cds_surface a, cds_surface b)
{
    require(a.width == b.width && a.height == b.height && (a.wraps == b.wraps || cds_is_plane(a)),
            "the surface came back changed");
}

// Or null.
static cds_world *read_world(struct problem *problem)
{
    struct pattern pattern;
    cds_world *world = nullptr;
    require_done(pattern_init(&pattern, problem), problem);
    if (explained(pattern_read(&pattern, SAMPLE_PATH, false, problem), problem)) {
        require_printable(pattern.name);
        world = pattern_world(&pattern, CDS_BASELINE, problem);
        explained(world, problem);
    }
    require(!world ||
                cds_world_extent(world).population == cds_world_extent(pattern.cells).population,
            "cells were lost in placing the pattern");
    cds_world_free(pattern.cells);
    return world;
}

// RLE keeps the place of a pattern on any surface but the plane.
static void require_round_trip(const cds_world *world)
{
    struct problem problem = {};
    unlink(SAMPLE_PATH);
    require_done(write_file(SAMPLE_PATH, rle_write, &(struct rle){world, nullptr}, &problem),
                 &problem);
    cds_world *const again = read_world(&problem);
    require_done(again, &problem);
    require_same_rule(cds_world_rule(world), cds_world_rule(again));
    require_same_surface(cds_world_surface(world), cds_world_surface(again));
    const cds_extent before = cds_world_extent(world), after = cds_world_extent(again);
    cds_world *const moved = cds_world_new_storage();
    cds_world_add_all(moved, again, before.left - after.left, before.top - after.top);
    require(cds_world_equal(world, cds_is_plane(cds_world_surface(world)) ? moved : again),
            "the cells came back changed");
    cds_world_free(moved);
    cds_world_free(again);
}

// A world may step a little past its reach, but nothing can be put back there.
static bool is_well_within_reach(cds_extent extent)
{
    return llabs(extent.left) + extent.width < CDS_WORLD_REACH &&
           llabs(extent.top) + extent.height < CDS_WORLD_REACH;
}

bool fuzz_pattern(struct sample sample)
{
    if (asks_for_many_cells(sample.bytes))
        return false;
    struct problem problem = {};
    write_sample(SAMPLE_PATH, sample);
    cds_world *const world = read_world(&problem);
    if (!world)
        return false;
    cds_world_step(world, 2);
    if (!cds_world_status(world) && is_well_within_reach(cds_world_extent(world)))
        require_round_trip(world);
    cds_world_free(world);
    return true;
}

static bool try_life_rule(const char *text)
{
    struct problem problem = {};
    cds_life_rule rule, again;
    cds_surface surface = {}, surface_again = {};
    if (!explained(parse_life_rule(text, &rule, &surface, &problem), &problem))
        return false;
    char written[RULE_TEXT_SIZE];
    format_life_rule(written, rule, surface);
    require_done(parse_life_rule(written, &again, &surface_again, &problem), &problem);
    require_same_rule(rule, again);
    require_same_surface(surface, surface_again);
    require(!(rule.born & 1) && surface.width <= CDS_MAX_SIDE && surface.height <= CDS_MAX_SIDE,
            "no world can run %s", written);
    return true;
}

static bool try_line_rule(const char *text)
{
    struct problem problem = {};
    cds_life_rule rule, again;
    if (!explained(parse_line_rule(text, &rule, &problem), &problem))
        return false;
    char written[RULE_TEXT_SIZE];
    format_line_rule(written, rule);
    require_done(parse_line_rule(written, &again, &problem), &problem);
    require_same_rule(rule, again);
    return true;
}

static bool try_game_rule(const char *text)
{
    struct problem problem = {};
    struct game_plan plan = {};
    if (!explained(plan_override(&plan, text, &problem), &problem))
        return false;
    const cds_game_rule *const setting = plan.overrides[0].rule;
    const int value = plan.overrides[0].value;
    require(strstr(text, text_of("%s=", setting->name)) == text && value >= setting->low &&
                value <= setting->high,
            "'%s' set %s to %d", text, setting->name, value);
    return true;
}

bool fuzz_rule(struct sample sample)
{
    const int kinds =
        try_life_rule(sample.bytes) + try_line_rule(sample.bytes) + try_game_rule(sample.bytes);
    return kinds > 0;
}
