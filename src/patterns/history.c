#include "patterns/history.h"

#include "formats/png.h"

#include <inttypes.h>
#include <png.h>

constexpr int ERAS = 16;
constexpr int USUAL_SCALE = 6;
constexpr int MOST_PIXELS = 1 << 27;
constexpr int FARTHEST = 1 << 20;

static int compare_depths(const void *first, const void *second)
{
    const cds_point *const a = first, *const b = second;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

static void enclose(struct history *history, size_t cube)
{
    const cds_point place = history->cubes.items[cube];
    if (cube == 0)
        history->least = history->most = place;
    history->least =
        (cds_point){cds_min(history->least.x, place.x), cds_min(history->least.y, place.y)};
    history->most =
        (cds_point){cds_max(history->most.x, place.x), cds_max(history->most.y, place.y)};
}

// On the picture, x is in half widths of a cube and y in quarters of its height.
bool history_add(struct history *history, const cds_world *world, struct problem *problem)
{
    const cds_extent extent = cds_world_extent(world);
    const size_t first = history->cubes.count;
    if ((int64_t)first + extent.population > HISTORY_CUBES || history->ends.count >= FARTHEST ||
        llabs(extent.left) + extent.width + llabs(extent.top) + extent.height > FARTHEST)
        return fail(problem, "the stack would have over %d cubes, or be a million cells across",
                    HISTORY_CUBES);
    cds_world_cells(world, &history->cubes);
    for (size_t i = first; i < history->cubes.count; i++) {
        const cds_point cell = history->cubes.items[i];
        history->cubes.items[i] =
            (cds_point){cell.x - cell.y, cell.x + cell.y - 2 * (int)history->ends.count};
        enclose(history, i);
    }
    if (history->cubes.count > first)
        qsort(history->cubes.items + first, history->cubes.count - first, sizeof(cds_point),
              compare_depths);
    CDS_PUSH(&history->ends, history->cubes.count);
    return allocated(!history->cubes.failed && !history->ends.failed, problem);
}

void history_keep_latest(struct history *history, size_t generations)
{
    if (history->ends.count <= generations)
        return;
    const size_t dropped = history->ends.count - generations,
                 first = history->ends.items[dropped - 1];
    history->ends.count = generations;
    for (size_t i = 0; i < generations; i++)
        history->ends.items[i] = history->ends.items[dropped + i] - first;
    history->cubes.count -= first;
    history->least = history->most = (cds_point){0, 0};
    for (size_t i = 0; i < history->cubes.count; i++) {
        const cds_point place = history->cubes.items[first + i];
        history->cubes.items[i] = (cds_point){place.x, place.y + 2 * (int)dropped};
        enclose(history, i);
    }
}

void history_free(struct history *history)
{
    free(history->cubes.items);
    free(history->ends.items);
    *history = (struct history){.scale = history->scale};
}

static cds_point size_of(const struct history *history)
{
    return (cds_point){history->most.x - history->least.x + 2,
                       history->most.y - history->least.y + 4};
}

static int era_of(const struct history *history, size_t generation)
{
    return (int)(generation * ERAS / history->ends.count);
}

// From blue for the oldest to amber for the latest, and darker on the sides.
static uint32_t colour_of(int era, enum face face)
{
    static const int oldest[] = {90, 130, 255}, latest[] = {255, 190, 70}, light[] = {100, 72, 50};
    uint32_t rgb = 0;
    for (int i = 0; i < 3; i++)
        rgb = rgb << 8 | (uint32_t)((oldest[i] + (latest[i] - oldest[i]) * era / (ERAS - 1)) *
                                    light[face] / 100);
    return rgb;
}

static void draw_cube(struct raster *raster, cds_point corner, int scale, int era)
{
    for (int x = 0; x < 2 * scale; x++) {
        // How far this column is from the cube's middle edge sets how much of it there is.
        const int inset = (x < scale ? scale - 1 - x : x - scale) / 2;
        const enum face side = x < scale ? FACE_LEFT : FACE_RIGHT;
        for (int y = inset; y < 2 * scale - inset; y++)
            raster
                ->pixels[(size_t)(corner.y + y) * (size_t)raster->width + (size_t)(corner.x + x)] =
                (uint8_t)(1 + (y < scale - inset ? FACE_TOP : side) + FACE_COUNT * (unsigned)era);
    }
}

bool history_draw(struct raster *raster, const struct history *history, int scale,
                  struct problem *problem)
{
    const int64_t width = (int64_t)size_of(history).x * scale,
                  height = (int64_t)size_of(history).y * scale / 2 + 1;
    *raster = (struct raster){};
    if (width > CDS_MAX_SIDE || height > CDS_MAX_SIDE || width * height > MOST_PIXELS)
        return fail(problem,
                    "the picture would be %" PRId64 "x%" PRId64 " pixels, which is too many", width,
                    height);
    *raster = (struct raster){(int)width, (int)height, calloc((size_t)(width * height), 1)};
    if (!allocated(raster->pixels, problem))
        return false;
    for (size_t generation = 0, i = 0; generation < history->ends.count; generation++)
        for (; i < history->ends.items[generation]; i++)
            draw_cube(raster,
                      (cds_point){(history->cubes.items[i].x - history->least.x) * scale,
                                  (history->cubes.items[i].y - history->least.y) * scale / 2},
                      scale, era_of(history, generation));
    return true;
}

bool history_write_png(FILE *stream, const void *content, struct problem *problem)
{
    const struct history *const history = content;
    struct raster raster;
    if (!history_draw(&raster, history, history->scale ? history->scale : USUAL_SCALE, problem))
        return false;
    uint8_t colours[1 + ERAS * FACE_COUNT][3] = {{0xff, 0xff, 0xff}};
    for (int i = 0; i < ERAS * FACE_COUNT * 3; i++)
        colours[1 + i / 3][i % 3] =
            (uint8_t)(colour_of(i / 3 / FACE_COUNT, (enum face)(i / 3 % FACE_COUNT)) >>
                      (16 - 8 * (i % 3)));
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = (png_uint_32)raster.width,
        .height = (png_uint_32)raster.height,
        .format = PNG_FORMAT_RGB_COLORMAP,
        .flags = PNG_IMAGE_FLAG_FAST,
        .colormap_entries = CDS_COUNT(colours),
    };
    const bool written = png_image_write_to_stdio(&image, stream, 0, raster.pixels, 0, colours);
    free(raster.pixels);
    if (!written)
        describe_png_error(problem, image.message);
    return written;
}

bool history_write_svg(FILE *stream, const void *content, struct problem *problem)
{
    static const char *const faces[] = {"M1 0l1 1-1 1-1-1z", "M0 1l1 1v2l-1-1z",
                                        "M1 2l1-1v2l-1 1z"};
    const struct history *const history = content;
    const cds_point size = size_of(history);
    const int64_t scale = history->scale ? history->scale : USUAL_SCALE;
    (void)problem;
    fprintf(stream,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%" PRId64 "\" height=\"%" PRId64
            "\" viewBox=\"%d %d %d %d\" preserveAspectRatio=\"none\">\n<defs>\n",
            size.x * scale, size.y * scale / 2, history->least.x, history->least.y, size.x, size.y);
    for (int era = 0; era < ERAS; era++) {
        fprintf(stream, "<g id=\"c%d\">", era);
        for (enum face face = FACE_TOP; face < FACE_COUNT; face++)
            fprintf(stream, "<path fill=\"#%06" PRIx32 "\" d=\"%s\"/>", colour_of(era, face),
                    faces[face]);
        fputs("</g>\n", stream);
    }
    fputs("</defs>\n", stream);
    for (size_t generation = 0, i = 0; generation < history->ends.count; generation++)
        for (; i < history->ends.items[generation]; i++)
            fprintf(stream, "<use href=\"#c%d\" x=\"%d\" y=\"%d\"/>\n", era_of(history, generation),
                    history->cubes.items[i].x, history->cubes.items[i].y);
    fputs("</svg>\n", stream);
    return true;
}
