// Pictures of mazes, drawn here in many styles, must give back the maze that was drawn.
#include "support/command.h"
#include "support/test.h"
#include "util/random.h"

#include <png.h>

struct style {
    int wall, corridor, margin; // pixels
    uint32_t ink, paper;
    bool is_smoothed;
};

// A maze with a door in its top and bottom walls.
static cds_level with_doors(unsigned seed)
{
    cds_level level = generated((cds_recipe){.algorithm = seed % CDS_CENTRAL,
                                             .columns = 8 + (int)seed % 13,
                                             .rows = 8 + (int)seed % 7,
                                             .seed = seed});
    cds_grid *const floor = &level.floor;
    cds_grid_set(floor, cds_grid_tile(floor, (cds_point){1 + 2 * ((int)seed % 8), 0}));
    cds_grid_set(floor, cds_grid_tile(floor, (cds_point){floor->width - 2, floor->height - 1}));
    return level;
}

static int tile_at(const struct style *style, int pixel)
{
    const int inside = pixel - style->margin, pitch = style->wall + style->corridor;
    return inside < 0 ? -1 : 2 * (inside / pitch) + (inside % pitch >= style->wall);
}

static bool is_ink(const cds_grid *floor, const struct style *style, int x, int y)
{
    const cds_point tile = {tile_at(style, x), tile_at(style, y)};
    return cds_grid_contains(floor, tile) && !cds_grid_at(floor, tile);
}

static void draw(const cds_grid *floor, const struct style *style)
{
    const int pitch = style->wall + style->corridor, extra = style->wall + 2 * style->margin;
    const int width = floor->width / 2 * pitch + extra, height = floor->height / 2 * pitch + extra;
    uint8_t *const pixels = malloc(3 * (size_t)width * (size_t)height), *next = pixels;
    assert_non_null(pixels);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            unsigned quarters = 0;
            for (int i = 0; i < 4; i++)
                quarters += is_ink(floor, style, x + style->is_smoothed * (i / 2),
                                   y + style->is_smoothed * (i % 2));
            for (int shift = 16; shift >= 0; shift -= 8)
                *next++ = (uint8_t)(((style->ink >> shift & 255) * quarters +
                                     (style->paper >> shift & 255) * (4 - quarters)) /
                                    4);
        }
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)width,
                       .height = (png_uint_32)height,
                       .format = PNG_FORMAT_RGB};
    assert_true(png_image_write_to_file(&image, "m.png", 0, pixels, 0, nullptr));
    free(pixels);
}

TEST(a_drawn_maze_is_reduced_to_its_own_cells)
{
    static const uint32_t colours[][2] = {{0, 0xffffff},
                                          {0xa0a0a0, 0xffffff},
                                          {0xf08020, 0xfff8e0},
                                          {0x203080, 0xc0e0ff},
                                          {0xffffff, 0x000000}};
    for (unsigned seed = 0; seed < 120; seed++) {
        cds_random random = {seed};
        cds_level level = with_doors(seed), read;
        const uint32_t *const pair = colours[seed % CDS_COUNT(colours)];
        const int wall = 1 + cds_random_below(&random, 5);
        const struct style style = {wall,
                                    wall + 3 + cds_random_below(&random, 12),
                                    cds_random_below(&random, 3) * 9,
                                    pair[0],
                                    pair[1],
                                    cds_random_below(&random, 2)};
        struct problem problem;
        draw(&level.floor, &style);
        require(read_maze(&read, "m.png", &(struct maze_request){.wants_cells = true}, &problem),
                "seed %u: %s", seed, problem.text);
        require(grids_equal(&level.floor, &read.floor), "seed %u gives other walls", seed);
        require(cds_level_start(&read).y == 0 &&
                    read.marks[CDS_GOAL].items->y == read.floor.height - 1,
                "seed %u does not run from door to door", seed);
        cds_level_free(&read);
        cds_level_free(&level);
    }
}

TEST(a_downloaded_maze_is_playable)
{
    static const char *const names[] = {"margin.png", "photo.jpg", "paint.bmp", "web.gif"};
    for (size_t i = 0; i < CDS_COUNT(names); i++) {
        const struct outcome *const run = shell("culdesac play '%s/%s' --mode explore --bot flood "
                                                "--record %zu.json && tr -d '\\n' <%zu.json",
                                                source_path("tests/data/ordinary"), names[i], i, i);
        assert_contains(run->out, "\"won\"");
        require(json_number(run->out, "ticks") < 200, "%s is played by the pixel", names[i]);
    }
}

TEST(a_cut_picture_is_refused)
{
    static const char *const names[] = {"margin.png", "photo.jpg", "paint.bmp", "web.gif"};
    for (size_t i = 0; i < CDS_COUNT(names); i++)
        assert_refused(text_of("head -c 400 '%s/%s' | culdesac solve -",
                               source_path("tests/data/ordinary"), names[i]),
                       "truncated");
}

RUN_TESTS(cmocka_unit_test(a_drawn_maze_is_reduced_to_its_own_cells),
          cmocka_unit_test(a_downloaded_maze_is_playable),
          cmocka_unit_test(a_cut_picture_is_refused))
