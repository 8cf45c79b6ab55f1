#include "formats/image_maze.h"

#include "formats/image_outline.h"
#include "formats/image_tones.h"

#include <string.h>

enum shade { DARK, LIGHT };

// The picture, with one of its shades taken as wall.
struct reading {
    cds_grid walls;
    struct outline outline;
};

static void reading_free(struct reading *reading)
{
    cds_grid_free(&reading->walls);
    outline_free(&reading->outline);
}

static cds_status init_floor(cds_grid *floor, const struct reading *reading)
{
    const cds_status status = cds_grid_clone(floor, &reading->walls);
    if (status)
        return status;
    invert(floor);
    if (reading->outline.encloses)
        intersect(floor, &reading->outline.inside);
    return CDS_OK;
}

static cds_status are_joined(const cds_grid *lines, const cds_grid *walls, bool *are)
{
    cds_grid near;
    const cds_status status = init_thickened(&near, lines);
    if (status == CDS_OK) {
        intersect(&near, walls);
        *are = cds_grid_count(&near) > 0;
    }
    cds_grid_free(&near);
    return status;
}

// Faint or coloured lines are walls if they join the others and leave the floor in one piece. The
// ruling of graph paper, shaded floor and a drawn solution do not.
static cds_status leaves_a_maze(const struct reading *with, const struct reading *without,
                                bool *does)
{
    cds_grid floor = {}, passages = {};
    *does = false;
    if (!with->outline.encloses || (has_usual_doors(&without->outline) &&
                                    with->outline.door_count != without->outline.door_count))
        return CDS_OK;
    cds_status status = init_floor(&floor, with);
    if (status == CDS_OK)
        status = init_largest_blob(&passages, &floor);
    if (status == CDS_OK) {
        const int size = cds_grid_count(&passages);
        const struct box box = with->outline.box;
        *does = size > cds_grid_count(&floor) * (with->outline.is_rectangle ? 0.97 : 0.85) &&
                size > (box_area(box) - count_in_box(&without->walls, box)) / 3;
    }
    cds_grid_free(&floor);
    cds_grid_free(&passages);
    return status;
}

static cds_status read_shade(struct reading *reading, const struct tones *tones, enum shade shade)
{
    cds_status status = cds_grid_clone(&reading->walls, &tones->shades[shade]);
    if (status == CDS_OK)
        status = find_outline(&reading->outline, &reading->walls);
    bool could_be_walls = cds_grid_count(&tones->doubtful[shade]) > 0;
    if (status == CDS_OK && could_be_walls && reading->outline.encloses)
        status = are_joined(&tones->doubtful[shade], &reading->walls, &could_be_walls);
    if (status || !could_be_walls)
        return status;
    struct reading fuller = {};
    bool is_better = false;
    status = cds_grid_clone(&fuller.walls, &reading->walls);
    if (status == CDS_OK) {
        unite(&fuller.walls, &tones->doubtful[shade]);
        status = find_outline(&fuller.outline, &fuller.walls);
    }
    if (status == CDS_OK)
        status = leaves_a_maze(&fuller, reading, &is_better);
    reading_free(is_better ? reading : &fuller);
    if (is_better)
        *reading = fuller;
    return status;
}

static double wall_share(const struct reading *reading)
{
    const struct box box = reading->outline.box;
    return count_in_box(&reading->walls, box) / (double)cds_max(1, box_area(box));
}

static bool has_margin(const struct reading *reading)
{
    int walls = 0;
    CDS_EACH_SIDE (side)
        walls += count_in_box(&reading->walls, box_side(whole_box(&reading->walls), side, 0));
    return walls == 0;
}

// As the outer corridor of a small maze of square tiles is, which few walls cross.
static bool is_as_thick_as_its_surround(const struct reading *light, const struct reading *dark)
{
    const struct box box = light->outline.box;
    const int surround = box.left - dark->outline.box.left;
    int thickness = 0;
    while (cds_grid_at(&light->walls, (cds_point){box.left + thickness, box.top + thickness}))
        thickness++;
    return abs(box.top - dark->outline.box.top - surround) <= 1 && thickness >= surround - 1 &&
           cds_min(box_width(box), box_height(box)) < 20 * surround;
}

// Walls are dark unless only the light shade has an outer wall. Is false if it could be either.
static bool choose_shade(const struct reading readings[2], bool light_is_whole, enum shade *shade)
{
    constexpr double THIN = 0.4;
    constexpr double ROOMY = 0.65;
    const struct reading *const dark = &readings[DARK], *const light = &readings[LIGHT];
    *shade = DARK;
    if (!light->outline.encloses || light->outline.door_count > 2)
        return true;
    // The light shade runs all round the edge: a margin, or an outer wall with no door.
    if (light->outline.door_count == 0 && has_margin(dark))
        return (dark->outline.encloses && dark->outline.door_count == 0) || wall_share(dark) < THIN;
    if (wall_share(light) >= ROOMY)
        return true;
    // Two doors part light walls into two pieces, where light floor would be in one.
    if (wall_share(light) >= THIN && has_margin(light) && is_as_thick_as_its_surround(light, dark))
        return light_is_whole;
    *shade = LIGHT;
    return wall_share(light) < THIN || light->outline.door_count > 0;
}

static bool read_walls(struct reading readings[2], enum shade *shade, const struct tones *tones,
                       const char *wall, struct problem *problem)
{
    if (wall && strcmp(wall, "0") != 0 && strcmp(wall, "1") != 0)
        return fail(problem, "for a picture, --wall takes 0 for light walls or 1 for dark");
    *shade = wall && *wall == '0' ? LIGHT : DARK;
    if (!succeeded(read_shade(&readings[*shade], tones, *shade), problem))
        return false;
    if (wall || has_usual_doors(&readings[DARK].outline))
        return true;
    const cds_grid *const light = &readings[LIGHT].walls;
    cds_grid piece = {};
    cds_status status = read_shade(&readings[LIGHT], tones, LIGHT);
    if (status == CDS_OK && has_usual_doors(&readings[LIGHT].outline))
        status = init_largest_blob(&piece, light);
    const bool light_is_whole =
        !piece.words || cds_grid_count(&piece) > 0.97 * cds_grid_count(light);
    cds_grid_free(&piece);
    return succeeded(status, problem) &&
           (choose_shade(readings, light_is_whole, shade) ||
            fail(problem,
                 "either shade could be wall; give --wall 0 for light or --wall 1 for dark"));
}

struct tracing {
    cds_level *level;
    struct maze_request *request;
    struct tones tones;
    struct reading *reading;
    cds_grid floor; // of the tones' area
};

static cds_point in_drawing(const struct tracing *tracing, cds_point point)
{
    return (cds_point){tracing->tones.area.left + point.x, tracing->tones.area.top + point.y};
}

static cds_point in_area(const struct tracing *tracing, cds_point point)
{
    return (cds_point){point.x - tracing->tones.area.left, point.y - tracing->tones.area.top};
}

static void mark_near(struct tracing *tracing, cds_mark mark, const cds_grid *floor,
                      cds_point point)
{
    const cds_tile tile = cds_grid_nearest(floor, point);
    if (tile != CDS_NO_TILE)
        cds_level_mark(tracing->level, mark, in_drawing(tracing, cds_grid_point(floor, tile)));
}

static cds_point door_by_distance(const struct outline *outline, cds_point point, bool nearest)
{
    const cds_point *const doors = outline->doors;
    return doors[outline->door_count == 2 &&
                 (cds_manhattan(doors[1], point) < cds_manhattan(doors[0], point)) == nearest];
}

static void move_to_door(const struct tracing *tracing, cds_point *end)
{
    const struct outline *const outline = &tracing->reading->outline;
    const cds_point point = in_area(tracing, *end);
    if (has_usual_doors(outline) && cds_grid_contains(&tracing->level->floor, *end) &&
        !cds_grid_at(&outline->inside, point))
        *end = in_drawing(tracing, door_by_distance(outline, point, true));
}

// With no two doors or spots, the ends are a door or the first tile, and the centre or the last.
static void guess_ends(struct tracing *tracing, const cds_grid *passages)
{
    const struct outline *const outline = &tracing->reading->outline;
    const struct box box = bounds_in(passages, whole_box(passages));
    const cds_point first = {box.left, box.top}, last = {box.right - 1, box.bottom - 1};
    const cds_point start = outline->door_count == 1 ? outline->doors[0] : first;
    mark_near(tracing, CDS_START, &tracing->floor, start);
    const cds_point far = cds_manhattan(start, first) > cds_manhattan(start, last) ? first : last;
    mark_near(tracing, CDS_GOAL, passages, outline->is_rectangle ? far : box_centre(box));
    tracing->request->guessed_ends = true;
}

static int keep_inner_spots(struct tracing *tracing)
{
    const struct outline *const outline = &tracing->reading->outline;
    int count = 0;
    for (int i = 0; i < tracing->tones.spot_count; i++)
        if (!outline->encloses || cds_grid_at(&outline->inside, tracing->tones.spots[i].at))
            tracing->tones.spots[count++] = tracing->tones.spots[i];
    return count;
}

static bool mark_ends(struct tracing *tracing, const cds_grid *passages, struct problem *problem)
{
    const struct outline *const outline = &tracing->reading->outline;
    const struct spot *const spots = tracing->tones.spots;
    const struct ends *const given = &tracing->request->ends;
    const int spot_count = keep_inner_spots(tracing);
    cds_point ends[2];
    if (spot_count == 2) {
        const bool first_is_goal = spots[0].redness > spots[1].redness;
        ends[0] = spots[first_is_goal].at;
        ends[1] = spots[!first_is_goal].at;
    } else if (spot_count == 1 && has_usual_doors(outline)) {
        ends[spots->redness > 0] = spots->at;
        ends[spots->redness <= 0] = door_by_distance(outline, spots->at, false);
    } else if (outline->encloses && outline->door_count == 2) {
        memcpy(ends, outline->doors, sizeof ends);
    } else if (spot_count > 0) {
        return fail(problem, "its coloured marks are not one start and one goal; give --from and "
                             "--to");
    } else if (!outline->encloses) {
        return !has_margin(tracing->reading) || !cds_grid_count(&tracing->reading->walls) ||
               fail(problem, "no outer wall parts the maze from its margin; crop the picture, or "
                             "give --from and --to if it is open ground");
    } else if (outline->door_count == 1 && (given->has_start || given->has_goal)) {
        ends[0] = ends[1] = outline->doors[0];
    } else if (!passages->words) {
        return true; // as for a maze in text
    } else if (outline->door_count > 2) {
        return fail(problem, "its outer wall has %d doors; give --from and --to",
                    outline->door_count);
    } else {
        guess_ends(tracing, passages);
        return true;
    }
    // An end that is given takes the place of the nearer one.
    const cds_point point = in_area(tracing, given->has_start ? given->start : given->goal);
    const bool swap =
        given->has_start != given->has_goal &&
        (cds_manhattan(point, ends[1]) < cds_manhattan(point, ends[0])) == given->has_start;
    mark_near(tracing, CDS_START, &tracing->floor, ends[swap]);
    mark_near(tracing, CDS_GOAL, &tracing->floor, ends[!swap]);
    return true;
}

static bool find_ends(struct tracing *tracing, struct problem *problem)
{
    struct outline *const outline = &tracing->reading->outline;
    struct ends *const given = &tracing->request->ends;
    const bool fills_drawing =
        box_area(outline->box) == box_area(whole_box(&tracing->level->floor));
    cds_grid passages = {};
    cds_status status = CDS_OK;
    if (outline->encloses && outline->door_count != 2 && !given->unwanted)
        status = init_largest_blob(&passages, &tracing->floor);
    if (status == CDS_OK && passages.words && outline->door_count == 0 && outline->is_rectangle)
        status = find_closed_doors(outline, &passages);
    // A frame one pixel thick round the whole picture makes it a grid of tiles like any other.
    if (fills_drawing && outline->is_rectangle &&
        count_in_box(&tracing->floor, box_side(outline->box, CDS_NORTH, 1)) >
            box_width(outline->box) / 3)
        cds_grid_free(&passages);
    move_to_door(tracing, &given->start);
    move_to_door(tracing, &given->goal);
    const bool found =
        succeeded(status, problem) && (given->unwanted || (given->has_start && given->has_goal) ||
                                       mark_ends(tracing, &passages, problem));
    cds_grid_free(&passages);
    return found;
}

static cds_status lay_floor(struct tracing *tracing, const struct pixels *pixels)
{
    cds_grid *const floor = &tracing->level->floor;
    cds_status status = init_floor(&tracing->floor, tracing->reading);
    if (status)
        return status;
    if (box_area(tracing->tones.area) == pixels->width * pixels->height)
        return cds_grid_clone(floor, &tracing->floor);
    status = cds_grid_init(floor, pixels->width, pixels->height);
    if (status)
        return status;
    CDS_EACH_TILE (tile, &tracing->floor)
        cds_grid_set(floor, cds_grid_tile(
                                floor, in_drawing(tracing, cds_grid_point(&tracing->floor, tile))));
    return CDS_OK;
}

static bool trace(cds_level *level, struct pixels *pixels, struct maze_request *request,
                  struct problem *problem)
{
    struct tracing tracing = {.level = level, .request = request};
    struct reading readings[2] = {};
    enum shade shade = DARK;
    bool traced = find_tones(&tracing.tones, pixels, problem) &&
                  read_walls(readings, &shade, &tracing.tones, request->wall, problem);
    tracing.reading = &readings[shade];
    traced =
        traced && succeeded(lay_floor(&tracing, pixels), problem) && find_ends(&tracing, problem);
    reading_free(&readings[DARK]);
    reading_free(&readings[LIGHT]);
    tones_free(&tracing.tones);
    cds_grid_free(&tracing.floor);
    return traced;
}

// Nothing about a picture that we wrote needs guessing.
static cds_status read_ours(cds_level *level, const struct pixels *pixels)
{
    bool chosen[COLOUR_COUNT] = {};
    for (int paint = PAINT_FLOOR; paint < PAINT_COUNT; paint++)
        chosen[colour_of(paint_colours[paint])] = true;
    return select_colours(&level->floor, pixels, (struct box){0, 0, pixels->width, pixels->height},
                          chosen);
}

bool image_maze_read(cds_level *level, struct input *input, struct maze_request *request,
                     struct problem *problem)
{
    struct pixels pixels;
    const bool read =
        pixels_decode(&pixels, input, problem) &&
        (pixels.is_ours && !request->wall ? succeeded(read_ours(level, &pixels), problem)
                                          : trace(level, &pixels, request, problem));
    pixels_free(&pixels);
    return read || fail_in(problem, "%s", input->name);
}
