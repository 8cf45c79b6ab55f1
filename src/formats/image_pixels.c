#include "formats/image_pixels.h"

#include "formats/drawing.h"
#include "io/image_header.h"

#include <allheaders.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <string.h>
#include <unistd.h>

constexpr int MAX_DECODED_MIB = 512;

// Leptonica brings some fifteen libraries, which would add milliseconds to the start of every
// command. So it is loaded for the first picture.
// clang-format off
#define FUNCTIONS(X)                                                                               \
    X(pixReadMem) X(pixDestroy) X(pixGetDimensions) X(pixGetData) X(pixGetWpl) X(pixGetColormap)   \
    X(pixcmapGetCount) X(pixcmapGetColor32) X(numaCreateFromFArray) X(numaGetCount)                \
    X(numaSplitDistribution) X(numaDestroy) X(pixConvertTo32) X(pixBackgroundNormMorph) \
    X(setMsgSeverity)
// clang-format on
#define DECLARE(name) typeof(name) *(name);
#define LOAD(name) found &= (*(void **)&lept.name = dlsym(library, #name)) != nullptr;

static struct {
    FUNCTIONS(DECLARE)
} lept;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static bool load_leptonica(struct problem *problem)
{
    static bool is_loaded;
    if (is_loaded)
        return true;
    void *const library = dlopen(LEPTONICA_PATH, RTLD_LAZY);
    bool found = library;
    if (library) {
        FUNCTIONS(LOAD)
    }
    is_loaded = found;
    if (found) {
        lept.setMsgSeverity(L_SEVERITY_NONE);
        return true;
    }
    // The loader does not always say when it lacked memory.
    const char *const error = dlerror();
    const bool blames_memory = !error || errno == ENOMEM || strstr(error, "memory") ||
                               strstr(error, "cannot allocate") || strstr(error, "cannot create");
    return allocated(!blames_memory, problem) &&
           fail(problem, "pictures need Leptonica: %s", error);
}

// libpng and libjpeg print their own complaints, and Leptonica has no way to stop them.
static bool decode_quietly(struct pixels *pixels, const struct input *input,
                           struct problem *problem)
{
    const int saved = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    const int null = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (saved >= 0 && null >= 0)
        dup2(null, STDERR_FILENO);
    errno = 0;
    pixels->decoded = lept.pixReadMem((const uint8_t *)input->bytes, input->size);
    const bool had_memory = errno != ENOMEM;
    if (saved >= 0) {
        dup2(saved, STDERR_FILENO);
        close(saved);
    }
    if (null >= 0)
        close(null);
    return allocated(had_memory, problem) &&
           (pixels->decoded ||
            fail(problem, "the %s is damaged or truncated", input->image_format));
}

static void read_palette(struct pixels *pixels)
{
    PIXCMAP *const map = lept.pixGetColormap(pixels->decoded);
    const int count = map ? lept.pixcmapGetCount(map) : 1 << pixels->depth;
    pixels->is_ours = map && count == PAINT_COUNT;
    for (int i = 0; i < count; i++) {
        const int grey = pixels->depth == 1 ? 255 * !i : 255 * i / cds_max(1, count - 1);
        uint32_t rgba = 0x01010100U * (uint32_t)grey;
        if (map)
            lept.pixcmapGetColor32(map, i, &rgba);
        pixels->palette[i] = i == pixels->clear ? 0 : rgba | 0xff;
        pixels->is_ours = pixels->is_ours && rgba >> 8 == paint_colours[i];
    }
}

static bool check_size(long long width, long long height, int depth, struct problem *problem)
{
    if (width > CDS_MAX_SIDE || height > CDS_MAX_SIDE)
        return fail(problem, "%lldx%lld pixels, but %s", width, height,
                    cds_status_text(CDS_BAD_SIZE));
    return width * height * depth / 8 <= (long long)MAX_DECODED_MIB << 20 ||
           fail(problem, "%lldx%lld pixels of %d bits, but the limit for a picture is %d MiB",
                width, height, depth, MAX_DECODED_MIB);
}

static void take_layout(struct pixels *pixels)
{
    lept.pixGetDimensions(pixels->decoded, &pixels->width, &pixels->height, &pixels->depth);
    pixels->words = lept.pixGetData(pixels->decoded);
    pixels->stride = lept.pixGetWpl(pixels->decoded);
}

bool pixels_decode(struct pixels *pixels, struct input *input, struct problem *problem)
{
    struct image_header header;
    *pixels = (struct pixels){};
    if (!read_image_header(&header, input, problem) ||
        !check_size(header.width, header.height, header.depth, problem))
        return false;
    pthread_mutex_lock(&lock);
    const bool decoded = load_leptonica(problem) && decode_quietly(pixels, input, problem);
    pthread_mutex_unlock(&lock);
    if (!decoded)
        return false;
    take_layout(pixels);
    if (pixels->width != header.width || pixels->height != header.height || pixels->depth == 16)
        return fail(problem, "the %s is damaged", input->image_format);
    pixels->has_alpha = header.has_alpha;
    pixels->clear = header.clear;
    if (pixels->depth <= 8)
        read_palette(pixels);
    return true;
}

bool pixels_even_out(struct pixels *pixels, struct problem *problem)
{
    constexpr int THICKEST_WALL = 15; // in samples
    constexpr int SAMPLES_ACROSS = 128;
    constexpr int PAPER = 240;
    if (!check_size(pixels->width, pixels->height, 32, problem))
        return false;
    const int step = cds_clamp(cds_max(pixels->width, pixels->height) / SAMPLES_ACROSS, 2, 16);
    errno = 0;
    PIX *full = lept.pixConvertTo32(pixels->decoded);
    pixels_free(pixels);
    *pixels = (struct pixels){
        .decoded = lept.pixBackgroundNormMorph(full, nullptr, step, THICKEST_WALL, PAPER),
        .clear = -1};
    const bool had_memory = errno != ENOMEM;
    lept.pixDestroy(&full);
    if (!allocated(had_memory, problem))
        return false;
    if (!pixels->decoded)
        return fail(problem, "its light is too uneven to tell wall from floor");
    take_layout(pixels);
    return true;
}

void pixels_free(struct pixels *pixels)
{
    if (pixels->decoded)
        lept.pixDestroy(&pixels->decoded);
}

static colour on_paper(const struct pixels *pixels, uint32_t rgba)
{
    const uint32_t alpha = rgba & 0xff, ink = pixels->opaque_is_ink ? 0 : rgba >> 8;
    if (alpha == 0xff)
        return colour_of(ink);
    uint32_t rgb = 0;
    for (int shift = 0; shift < 24; shift += 8)
        rgb |= (255 - (255 - (ink >> shift & 0xff)) * alpha / 255) << shift;
    return colour_of(rgb);
}

void pixels_row(const struct pixels *pixels, int y, colour *row)
{
    const uint32_t *words = pixels->words + (ptrdiff_t)y * pixels->stride;
    const int width = pixels->width, depth = pixels->depth;
    if (depth == 32) {
        const uint32_t opaque = pixels->has_alpha ? 0 : 0xff;
        for (int x = 0; x < width; x++)
            row[x] = on_paper(pixels, words[x] >> 8 == pixels->clear ? 0 : words[x] | opaque);
        return;
    }
    colour palette[256];
    for (int i = 0; i < 1 << depth; i++)
        palette[i] = on_paper(pixels, pixels->palette[i]);
    for (int x = 0; x < width; words++) {
        uint32_t word = *words;
        for (const int end = cds_min(width, x + 32 / depth); x < end; x++, word <<= depth)
            row[x] = palette[word >> (32 - depth)];
    }
}

int split_shades(float counts[SHADE_COUNT])
{
    int split = -1;
    errno = 0;
    NUMA *histogram = lept.numaCreateFromFArray(counts, SHADE_COUNT, L_COPY);
    if (!histogram)
        return -1;
    if (lept.numaGetCount(histogram) == SHADE_COUNT)
        lept.numaSplitDistribution(histogram, 0, &split, nullptr, nullptr, nullptr, nullptr,
                                   nullptr);
    lept.numaDestroy(&histogram);
    return errno == ENOMEM || split < 1 ? -1 : split - 1;
}
