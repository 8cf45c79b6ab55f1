#include "patterns/stack.h"

#include "formats/image.h"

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

static void enclose(struct stack *stack, size_t cube)
{
    const cds_point place = stack->cubes.items[cube];
    if (cube == 0)
        stack->least = stack->most = place;
    stack->least = (cds_point){cds_min(stack->least.x, place.x), cds_min(stack->least.y, place.y)};
    stack->most = (cds_point){cds_max(stack->most.x, place.x), cds_max(stack->most.y, place.y)};
}

// On the picture, x is in half widths of a cube and y in quarters of its height.
bool stack_add(struct stack *stack, const cds_world *world, struct problem *problem)
{
    const cds_extent extent = cds_world_extent(world);
    const size_t first = stack->cubes.count;
    if ((int64_t)first + extent.population > STACK_CUBES || stack->ends.count >= FARTHEST ||
        llabs(extent.left) + extent.width + llabs(extent.top) + extent.height > FARTHEST)
        return fail(problem, "the stack would have over %d cubes, or be a million cells across",
                    STACK_CUBES);
    cds_world_cells(world, &stack->cubes);
    for (size_t i = first; i < stack->cubes.count; i++) {
        const cds_point cell = stack->cubes.items[i];
        stack->cubes.items[i] =
            (cds_point){cell.x - cell.y, cell.x + cell.y - 2 * (int)stack->ends.count};
        enclose(stack, i);
    }
    if (stack->cubes.count > first)
        qsort(stack->cubes.items + first, stack->cubes.count - first, sizeof(cds_point),
              compare_depths);
    CDS_PUSH(&stack->ends, stack->cubes.count);
    return allocated(!stack->cubes.failed && !stack->ends.failed, problem);
}

void stack_keep_latest(struct stack *stack, size_t generations)
{
    if (stack->ends.count <= generations)
        return;
    const size_t dropped = stack->ends.count - generations, first = stack->ends.items[dropped - 1];
    stack->ends.count = generations;
    for (size_t i = 0; i < generations; i++)
        stack->ends.items[i] = stack->ends.items[dropped + i] - first;
    stack->cubes.count -= first;
    stack->least = stack->most = (cds_point){0, 0};
    for (size_t i = 0; i < stack->cubes.count; i++) {
        const cds_point place = stack->cubes.items[first + i];
        stack->cubes.items[i] = (cds_point){place.x, place.y + 2 * (int)dropped};
        enclose(stack, i);
    }
}

void stack_free(struct stack *stack)
{
    free(stack->cubes.items);
    free(stack->ends.items);
    *stack = (struct stack){.scale = stack->scale};
}

static cds_point size_of(const struct stack *stack)
{
    return (cds_point){stack->most.x - stack->least.x + 2, stack->most.y - stack->least.y + 4};
}

static int era_of(const struct stack *stack, size_t generation)
{
    return (int)(generation * ERAS / stack->ends.count);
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

bool stack_draw(struct raster *raster, const struct stack *stack, int scale,
                struct problem *problem)
{
    const int64_t width = (int64_t)size_of(stack).x * scale,
                  height = (int64_t)size_of(stack).y * scale / 2 + 1;
    *raster = (struct raster){};
    if (width > CDS_MAX_SIDE || height > CDS_MAX_SIDE || width * height > MOST_PIXELS)
        return fail(problem,
                    "the picture would be %" PRId64 "x%" PRId64 " pixels, which is too many", width,
                    height);
    *raster = (struct raster){(int)width, (int)height, calloc((size_t)(width * height), 1)};
    if (!allocated(raster->pixels, problem))
        return false;
    for (size_t generation = 0, i = 0; generation < stack->ends.count; generation++)
        for (; i < stack->ends.items[generation]; i++)
            draw_cube(raster,
                      (cds_point){(stack->cubes.items[i].x - stack->least.x) * scale,
                                  (stack->cubes.items[i].y - stack->least.y) * scale / 2},
                      scale, era_of(stack, generation));
    return true;
}

bool stack_write_png(FILE *stream, const void *content, struct problem *problem)
{
    const struct stack *const stack = content;
    struct raster raster;
    if (!stack_draw(&raster, stack, stack->scale ? stack->scale : USUAL_SCALE, problem))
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

bool stack_write_svg(FILE *stream, const void *content, struct problem *problem)
{
    static const char *const faces[] = {"M1 0l1 1-1 1-1-1z", "M0 1l1 1v2l-1-1z",
                                        "M1 2l1-1v2l-1 1z"};
    const struct stack *const stack = content;
    const cds_point size = size_of(stack);
    const int64_t scale = stack->scale ? stack->scale : USUAL_SCALE;
    (void)problem;
    fprintf(stream,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%" PRId64 "\" height=\"%" PRId64
            "\" viewBox=\"%d %d %d %d\" preserveAspectRatio=\"none\">\n<defs>\n",
            size.x * scale, size.y * scale / 2, stack->least.x, stack->least.y, size.x, size.y);
    for (int era = 0; era < ERAS; era++) {
        fprintf(stream, "<g id=\"c%d\">", era);
        for (enum face face = FACE_TOP; face < FACE_COUNT; face++)
            fprintf(stream, "<path fill=\"#%06" PRIx32 "\" d=\"%s\"/>", colour_of(era, face),
                    faces[face]);
        fputs("</g>\n", stream);
    }
    fputs("</defs>\n", stream);
    for (size_t generation = 0, i = 0; generation < stack->ends.count; generation++)
        for (; i < stack->ends.items[generation]; i++)
            fprintf(stream, "<use href=\"#c%d\" x=\"%d\" y=\"%d\"/>\n", era_of(stack, generation),
                    stack->cubes.items[i].x, stack->cubes.items[i].y);
    fputs("</svg>\n", stream);
    return true;
}
