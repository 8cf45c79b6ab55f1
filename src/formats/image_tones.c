#include "formats/image_tones.h"

#include "util/base.h"

#include <math.h>
#include <string.h>

// Differences in colour, from 0 to 255, that the noise of a JPEG seldom reaches.
constexpr int LEAST_CONTRAST = 24;
constexpr int LEAST_TINT = 36;

struct histogram {
    int counts[COLOUR_COUNT];
    int kinds;
    bool chosen[COLOUR_COUNT];
    colour row[CDS_MAX_SIDE];
};

struct contrast {
    int split;       // the lightest dark shade
    colour tones[2]; // the commonest dark and light colours
    int means[2];
    int least_tint; // of a colour that is neither tone
};

static int channel(int of, int index)
{
    return (of >> (10 - 5 * index) & 31) * 255 / 31;
}

static int shade_of(int of)
{
    return (299 * channel(of, 0) + 587 * channel(of, 1) + 114 * channel(of, 2)) / 1000;
}

// A colour apart from its shade: how much redder and bluer it is than grey.
static cds_point tint_of(int of)
{
    return (cds_point){channel(of, 0) - shade_of(of), channel(of, 2) - shade_of(of)};
}

static bool are_alike(int a, int b)
{
    for (int i = 0; i < 3; i++)
        if (abs(channel(a, i) - channel(b, i)) >= LEAST_CONTRAST)
            return false;
    return true;
}

// Whether no mixture of the two tones has this tint.
static bool is_other_colour(int of, const struct contrast *contrast)
{
    const cds_point tint = tint_of(of), from = tint_of(contrast->tones[0]),
                    to = tint_of(contrast->tones[1]);
    const double x = tint.x - from.x, y = tint.y - from.y, dx = to.x - from.x, dy = to.y - from.y;
    // A thin line is mostly paler than its tone, so a strong tint may go further than it was seen.
    const double low = hypot(from.x, from.y) > LEAST_CONTRAST ? -2 : 0;
    const double high = hypot(to.x, to.y) > LEAST_CONTRAST ? 3 : 1;
    const double along = fmin(high, fmax(low, (x * dx + y * dy) / (dx * dx + dy * dy + 1)));
    return fmin(hypot(tint.x, tint.y), hypot(x - along * dx, y - along * dy)) >
           contrast->least_tint;
}

cds_status select_colours(cds_grid *grid, const struct pixels *pixels, struct box area,
                          const bool chosen[COLOUR_COUNT])
{
    colour *const row = malloc((size_t)pixels->width * sizeof *row);
    const int width = box_width(area);
    const cds_status status = row ? cds_grid_init(grid, width, box_height(area)) : CDS_NO_MEMORY;
    for (int y = 0; status == CDS_OK && y < grid->height; y++) {
        pixels_row(pixels, area.top + y, row);
        for (int first = 0; first < width; first += CDS_WORD_BITS) {
            uint64_t bits = 0;
            for (int x = cds_min(width, first + CDS_WORD_BITS) - 1; x >= first; x--)
                bits = 2 * bits + chosen[row[area.left + x]];
            cds_grid_row(grid, y)[cds_tile_word(first)] = bits;
        }
    }
    free(row);
    return status;
}

static void take_histogram(struct histogram *histogram, const struct pixels *pixels,
                           struct box area)
{
    memset(histogram->counts, 0, sizeof histogram->counts);
    for (int y = area.top; y < area.bottom; y++) {
        pixels_row(pixels, y, histogram->row);
        for (int x = area.left; x < area.right; x++)
            histogram->counts[histogram->row[x]]++;
    }
    histogram->kinds = 0;
    for (int i = 0; i < COLOUR_COUNT; i++)
        histogram->kinds += histogram->counts[i] > 0;
}

// As select_colours, but saves a pass over the picture if none of them occurs.
static cds_status select_chosen(cds_grid *grid, const struct pixels *pixels, struct box area,
                                const struct histogram *histogram)
{
    for (int i = 0; i < COLOUR_COUNT; i++)
        if (histogram->chosen[i] && histogram->counts[i])
            return select_colours(grid, pixels, area, histogram->chosen);
    return cds_grid_init(grid, box_width(area), box_height(area));
}

// A plot or a screenshot may stand on a colour that is neither its wall nor its floor.
static cds_status leave_out_backdrop(struct box *area, struct histogram *histogram,
                                     const struct pixels *pixels)
{
    pixels_row(pixels, 0, histogram->row);
    for (int i = 0; i < COLOUR_COUNT; i++)
        histogram->chosen[i] = histogram->counts[i] && !are_alike(i, histogram->row[0]);
    cds_grid figure = {};
    struct box box = {};
    cds_status status = select_chosen(&figure, pixels, *area, histogram);
    if (status == CDS_OK)
        status = find_main_figure(&figure, &box);
    const struct box untrimmed = box;
    bool is_solid = status == CDS_OK && box_area(box) > box_area(*area) / 8 &&
                    trim_to_frame(&figure, &box) &&
                    count_in_box(&figure, box) > box_area(box) / 20 * 19;
    // What has a thin rim of one colour is a floor, and the rim its wall.
    is_solid &= cds_min(box.left, box.top) > 1;
    // So is a thicker rim with a door through it.
    CDS_EACH_SIDE (side) {
        const struct box edge = box_side(*area, side, 0);
        is_solid &= boxes_meet(edge, box, 1) || !boxes_meet(edge, untrimmed, 0);
    }
    cds_grid_free(&figure);
    if (is_solid) {
        *area = box;
        take_histogram(histogram, pixels, box);
    }
    return status;
}

static cds_status measure_contrast(struct contrast *contrast, const struct histogram *histogram)
{
    float counts[SHADE_COUNT] = {};
    int darkest = SHADE_COUNT, lightest = 0;
    for (int i = 0; i < COLOUR_COUNT; i++)
        if (histogram->counts[i]) {
            counts[shade_of(i)] += (float)histogram->counts[i];
            darkest = cds_min(darkest, shade_of(i));
            lightest = cds_max(lightest, shade_of(i));
        }
    *contrast =
        (struct contrast){.split = lightest - darkest < LEAST_CONTRAST / 2 ? SHADE_COUNT / 2 - 1
                                                                           : split_shades(counts),
                          .least_tint = LEAST_TINT};
    double sums[2] = {}, totals[2] = {};
    int most[2] = {};
    for (int i = 0; i < COLOUR_COUNT; i++) {
        const int count = histogram->counts[i];
        const bool is_light = count && shade_of(i) > contrast->split;
        sums[is_light] += count ? (double)count * shade_of(i) : 0;
        totals[is_light] += count;
        if (count > most[is_light]) {
            most[is_light] = count;
            contrast->tones[is_light] = (colour)i;
        }
    }
    for (int i = 0; i < 2; i++)
        contrast->means[i] = (int)(sums[i] / fmax(1, totals[i]));
    return cds_memory_status(contrast->split >= 0);
}

// A JPEG smears the colour of a spot over the walls beside it, but not its shade. So what is nearer
// in shade to an tone than to the spot goes back to that tone.
static void add_spot(struct tones *tones, const struct blob *blob, const struct contrast *contrast,
                     const struct pixels *pixels, struct histogram *histogram)
{
    const cds_point origin = {tones->area.left, tones->area.top};
    take_histogram(histogram, pixels, box_moved(blob->box, origin));
    double shade = 0, redness = 0, total = 0;
    for (int i = 0; i < COLOUR_COUNT; i++) {
        histogram->chosen[i] = histogram->counts[i] && is_other_colour(i, contrast);
        const double count = histogram->chosen[i] * histogram->counts[i];
        shade += count * shade_of(i);
        redness += count * tint_of(i).x;
        total += count;
    }
    tones->spots[tones->spot_count++] =
        (struct spot){box_centre(blob->box), (int)(redness / total)};
    if (2 * blob->size < box_area(blob->box))
        return; // the strokes of a letter are darker than its average
    for (int y = blob->box.top; y < blob->box.bottom; y++) {
        pixels_row(pixels, origin.y + y, histogram->row);
        for (int x = blob->box.left; x < blob->box.right; x++) {
            const colour here = histogram->row[origin.x + x];
            const bool is_light = shade_of(here) > contrast->split;
            cds_grid *const grid = &tones->shades[is_light];
            if (abs(shade_of(here) - shade_of(contrast->tones[is_light])) <
                fabs(shade_of(here) - shade / total))
                cds_grid_set(grid, cds_grid_tile(grid, (cds_point){x, y}));
        }
    }
}

// The strokes of a letter or a cross, and the letters of a word, are one spot.
static void join_neighbours(blob_list *blobs)
{
    constexpr size_t MOST_JOINED = 256;
    for (size_t i = blobs->count; blobs->count <= MOST_JOINED && i-- > 1;)
        for (size_t j = 0; j < i; j++) {
            struct blob *const earlier = &blobs->items[j], *const later = &blobs->items[i];
            if (boxes_meet(earlier->box, later->box, box_height(later->box) / 3)) {
                earlier->box = box_union(earlier->box, later->box);
                earlier->size += later->size;
                later->size = 0;
                break;
            }
        }
}

// Takes the spots out of the coloured pixels, which leaves the lines. Only spots keep their size.
static cds_status take_spots(cds_grid *coloured, blob_list *blobs)
{
    const int longest = cds_max(coloured->width, coloured->height) / 4;
    cds_status status = CDS_OK;
    for (size_t i = 0; i < blobs->count && status == CDS_OK; i++) {
        struct blob *const blob = &blobs->items[i];
        const int width = box_width(blob->box), height = box_height(blob->box);
        int erased;
        if (cds_max(width, height) > cds_min(longest, 4 * cds_min(width, height)))
            *blob = (struct blob){};
        else
            status = cds_region_erase(coloured, blob->seed, &erased);
    }
    join_neighbours(blobs);
    return status;
}

// Dithering scatters specks of weak colour, so where there are many, only strong colours count.
static cds_status select_coloured(cds_grid *coloured, blob_list *blobs, struct contrast *contrast,
                                  const struct pixels *pixels, struct box area,
                                  struct histogram *histogram)
{
    constexpr size_t MANY = 32;
    for (;; contrast->least_tint *= 2) {
        for (int i = 0; i < COLOUR_COUNT; i++)
            histogram->chosen[i] = histogram->counts[i] && is_other_colour(i, contrast);
        cds_grid copy = {};
        cds_status status = select_chosen(coloured, pixels, area, histogram);
        if (status == CDS_OK)
            status = cds_grid_clone(&copy, coloured);
        if (status == CDS_OK)
            status = take_blobs(&copy, blobs);
        cds_grid_free(&copy);
        if (status || blobs->count < MANY || contrast->least_tint > LEAST_TINT)
            return status;
        cds_grid_free(coloured);
        blobs->count = 0;
    }
}

// Leaves the smoothed edges of what is plain out of what is faint, or walls would grow thicker.
static cds_status drop_fringes(cds_grid *faint, const cds_grid *plain)
{
    cds_grid near = {}, fringe = {}, lines = {};
    cds_status status = init_thickened(&near, plain);
    if (status == CDS_OK)
        status = init_thickened(&fringe, &near);
    if (status == CDS_OK) {
        cds_grid_copy(&near, faint);
        cds_grid_subtract(&near, &fringe);
        cds_grid_free(&fringe);
        status = init_thickened(&fringe, &near);
    }
    if (status == CDS_OK)
        status = init_thickened(&lines, &fringe);
    if (status == CDS_OK)
        intersect(faint, &lines);
    cds_grid_free(&near);
    cds_grid_free(&fringe);
    cds_grid_free(&lines);
    return status;
}

static cds_status select_faint(struct tones *tones, int shade, const struct contrast *contrast,
                               const struct pixels *pixels, struct histogram *histogram)
{
    const int paper = shade_of(contrast->tones[!shade]);
    const int least = cds_max(LEAST_CONTRAST, (contrast->means[1] - contrast->means[0]) / 6);
    for (int i = 0; i < COLOUR_COUNT; i++)
        histogram->chosen[i] = histogram->counts[i] && (shade_of(i) > contrast->split) != shade &&
                               (shade ? shade_of(i) - paper : paper - shade_of(i)) > least &&
                               !is_other_colour(i, contrast);
    const cds_status status =
        select_chosen(&tones->doubtful[shade], pixels, tones->area, histogram);
    return status || cds_grid_count(&tones->doubtful[shade]) == 0
               ? status
               : drop_fringes(&tones->doubtful[shade], &tones->shades[shade]);
}

static cds_status sort_pixels(struct tones *tones, struct contrast *contrast,
                              const struct pixels *pixels, struct histogram *histogram)
{
    cds_grid coloured = {};
    blob_list blobs = {};
    cds_status status =
        select_coloured(&coloured, &blobs, contrast, pixels, tones->area, histogram);
    if (status == CDS_OK)
        status = cds_grid_clone(&tones->shades[1], &tones->shades[0]);
    if (status == CDS_OK) {
        invert(&tones->shades[1]);
        cds_grid_subtract(&tones->shades[0], &coloured);
        cds_grid_subtract(&tones->shades[1], &coloured);
        status = take_spots(&coloured, &blobs);
    }
    for (int shade = 0; shade < 2 && status == CDS_OK; shade++) {
        status = select_faint(tones, shade, contrast, pixels, histogram);
        if (status == CDS_OK)
            unite(&tones->doubtful[shade], &coloured);
    }
    int largest = 0;
    for (size_t i = 0; i < blobs.count; i++)
        largest = cds_max(largest, blobs.items[i].size);
    for (size_t i = 0; i < blobs.count && status == CDS_OK; i++)
        if (8 * (int64_t)blobs.items[i].size > largest &&
            tones->spot_count < (int)CDS_COUNT(tones->spots))
            add_spot(tones, &blobs.items[i], contrast, pixels, histogram);
    cds_grid_free(&coloured);
    free(blobs.items);
    return status;
}

// The border between dark and light should follow edges. Where it crosses ground of nearly one
// shade, it follows a shadow.
static cds_status find_shadow(bool *is_found, const struct tones *tones, int split,
                              const struct pixels *pixels, struct histogram *histogram)
{
    constexpr int NEARLY = 12;
    constexpr int FEWEST_SHADES = 8;
    *is_found = false;
    if (histogram->kinds < FEWEST_SHADES)
        return CDS_OK;
    for (int i = 0; i < COLOUR_COUNT; i++)
        histogram->chosen[i] = abs(shade_of(i) - split) > NEARLY;
    cds_grid distinct = {}, near = {}, border = {};
    cds_status status = select_chosen(&distinct, pixels, tones->area, histogram);
    if (status == CDS_OK)
        status = init_thickened(&near, &distinct);
    if (status == CDS_OK)
        status = init_thickened(&border, &tones->shades[0]);
    if (status == CDS_OK) {
        cds_grid_subtract(&border, &tones->shades[0]);
        cds_grid_subtract(&border, &near);
        *is_found = cds_grid_count(&border) > cds_min(border.width, border.height) / 2;
    }
    cds_grid_free(&distinct);
    cds_grid_free(&near);
    cds_grid_free(&border);
    return status;
}

static cds_status select_dark(struct tones *tones, struct contrast *contrast, bool *has_shadow,
                              struct pixels *pixels, struct histogram *histogram)
{
    tones->area = (struct box){0, 0, pixels->width, pixels->height};
    take_histogram(histogram, pixels, tones->area);
    if (histogram->counts[COLOUR_COUNT - 1] == box_area(tones->area) &&
        (pixels->has_alpha || pixels->clear >= 0)) {
        pixels->opaque_is_ink = true;
        take_histogram(histogram, pixels, tones->area);
    }
    cds_status status =
        histogram->kinds > 2 ? leave_out_backdrop(&tones->area, histogram, pixels) : CDS_OK;
    if (status == CDS_OK)
        status = measure_contrast(contrast, histogram);
    if (status)
        return status;
    for (int i = 0; i < COLOUR_COUNT; i++)
        histogram->chosen[i] = histogram->counts[i] && shade_of(i) <= contrast->split;
    status = select_chosen(&tones->shades[0], pixels, tones->area, histogram);
    return status ? status : find_shadow(has_shadow, tones, contrast->split, pixels, histogram);
}

bool find_tones(struct tones *tones, struct pixels *pixels, struct problem *problem)
{
    *tones = (struct tones){};
    struct histogram *const histogram = malloc(sizeof *histogram);
    struct contrast contrast;
    bool has_shadow = false;
    bool found = allocated(histogram, problem) &&
                 succeeded(select_dark(tones, &contrast, &has_shadow, pixels, histogram), problem);
    if (found && has_shadow) {
        tones_free(tones);
        found =
            pixels_even_out(pixels, problem) &&
            succeeded(select_dark(tones, &contrast, &has_shadow, pixels, histogram), problem) &&
            (!has_shadow ||
             fail(problem,
                  "no shade parts wall from floor; it needs more contrast, or more even light"));
    }
    found = found && succeeded(sort_pixels(tones, &contrast, pixels, histogram), problem);
    free(histogram);
    return found;
}

void tones_free(struct tones *tones)
{
    for (int i = 0; i < 2; i++) {
        cds_grid_free(&tones->shades[i]);
        cds_grid_free(&tones->doubtful[i]);
    }
}
