// Themes, scale and motion.
#include "support/command.h"
#include "support/pty.h"
#include "support/test.h"
#include "tui/theme.h"
#include "tui/viewport.h"
#include "util/random.h"

#include <math.h>

static double luminance(int rgb)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int i = 0; i < 3; i++)
        sum += weights[i] * pow((rgb >> 8 * i & 255) / 255.0, 2.2);
    return sum;
}

// As the Web Content Accessibility Guidelines measure it, so hue counts for nothing.
static double contrast(int first, int second)
{
    const double ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
    return fmax(ratio, 1 / ratio);
}

TEST(every_theme_is_whole_and_its_pieces_stand_out_by_brightness)
{
    for (int number = 0; number < THEME_COUNT; number++) {
        const struct theme theme = load_theme(number);
        auto const floor = theme.colours[COLOUR_FLOOR];
        for (enum colour colour = FAINT; colour < COLOUR_COUNT; colour++)
            require(theme.colours[colour].of_256 >= 16, "%s lacks colour %d", theme_names[number],
                    colour);
        for (enum colour colour = COLOUR_PLAYER; colour <= COLOUR_SLEEPER; colour++)
            require(contrast(theme.colours[colour].rgb, floor.rgb) >= 3 &&
                        theme.colours[colour].of_16 % 8 != floor.of_16 % 8,
                    "colour %d of %s is lost on the floor", colour, theme_names[number]);
    }
}

TEST(a_click_on_any_part_of_a_tile_finds_that_tile)
{
    cds_random random = {3};
    for (int i = 0; i < 500; i++) {
        const cds_point size = {3 + cds_random_below(&random, 60),
                                3 + cds_random_below(&random, 60)};
        const cds_point tile = {cds_random_below(&random, size.x),
                                cds_random_below(&random, size.y)};
        const struct viewport viewport = {{2, 1, 77, 21}, size, tile, ZOOM_CLOSE, 1 + i % 5, i % 2};
        const struct area cells = viewport_cells_of(&viewport, tile);
        assert_true(cells.width > 0);
        for (int n = 0; n < cells.width * cells.height; n++)
            assert_true(cds_same_point(
                viewport_tile_at(&viewport, (cds_point){cells.left + n % cells.width,
                                                        cells.top + n / cells.width}),
                tile));
    }
}

static VTermColor background_at(const struct pty *pty, int x, int y)
{
    VTermScreenCell cell;
    vterm_screen_get_cell(vterm_obtain_screen(pty->vterm), (VTermPos){y, x}, &cell);
    return cell.bg;
}

TEST(a_small_maze_fills_a_large_window)
{
    struct pty *const pty = pty_start((struct pty_options){.columns = 160, .rows = 48},
                                      "culdesac play --size 9x5 --seed 1");
    pty_expect(pty, "You are");
    int lit = 0;
    for (int i = 0; i < 160 * 48; i++) {
        const VTermColor colour = background_at(pty, i % 160, i / 160);
        lit += !VTERM_COLOR_IS_DEFAULT_BG(&colour);
    }
    assert_true(lit >= 160 * 48 * 2 / 5);
    pty_quit(pty, "q");
}

static int floor_colour(const char *options)
{
    struct pty *const pty = pty_start((struct pty_options){}, text_of("culdesac edit %s", options));
    pty_expect(pty, "Par");
    const int colour = background_at(pty, 4, 3).indexed.idx; // the floor in the palette
    pty_quit(pty, "q");
    return colour;
}

TEST(a_theme_is_remembered)
{
    assert_int_equal(floor_colour(""), load_theme(0).colours[COLOUR_FLOOR].of_256);
    assert_int_equal(floor_colour("--theme paper"), load_theme(1).colours[COLOUR_FLOOR].of_256);
    assert_int_equal(floor_colour(""), load_theme(1).colours[COLOUR_FLOOR].of_256);
    assert_refused("culdesac watch --theme pink", "ember, paper, contrast or colourblind");
}

TEST(effects_change_no_game_and_can_be_turned_off)
{
    static const char *const settings[] = {"off", "on"};
    for (size_t i = 0; i < CDS_COUNT(settings); i++) {
        struct pty *const pty = pty_start(
            (struct pty_options){},
            text_of("culdesac play p4 --motion %s --record %s.json", settings[i], settings[i]));
        pty_press(pty, "sw.ss", "Space would bury 2");
        pty_press(pty, " ", i ? "CHAIN x2" : "hunters 0");
        assert_true(i || !strstr(pty_screen(pty), "CHAIN"));
        pty_quit(pty, "q");
    }
    assert_int_equal(shell("cmp on.json off.json")->status, 0);
}

RUN_TESTS(cmocka_unit_test(every_theme_is_whole_and_its_pieces_stand_out_by_brightness),
          cmocka_unit_test(a_click_on_any_part_of_a_tile_finds_that_tile),
          cmocka_unit_test(a_small_maze_fills_a_large_window),
          cmocka_unit_test(a_theme_is_remembered),
          cmocka_unit_test(effects_change_no_game_and_can_be_turned_off))
