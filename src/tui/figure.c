// How the pieces look, at each size.
#include "tui/glyph.h"

#include "util/base.h"

#include <string.h>

struct figure {
    enum colour colour;
    bool is_solid; // text is a face on a block of the colour, and not in it

    // Each is in Unicode, then ASCII.
    const wchar_t *small[2];  // one column, then two, then three
    const wchar_t *medium[2]; // two rows of four, or null

    const char *label;  // over a sprite's top row, or null
    const char *sprite; // or null
};

// clang-format off
static const struct figure figures[GLYPH_COUNT] = {
    [GLYPH_START] = {COLOUR_PLAYER, true, .small = {L"SS  S ", L"SS  S "}},
    [GLYPH_GOAL] = {COLOUR_EXIT, true, .small = {L"GG  G ", L"GG  G "}},
    [GLYPH_PIN] = {COLOUR_AMBUSHER, true, .small = {L"PP  P ", L"PP  P "}},
    [GLYPH_LAIR] = {COLOUR_STONE, false, .small = {L"∩∩  ∩ ", L"nn  n "}, .label = "lair",
        .sprite = "......"
                  "......"
                  "..oo.."
                  ".oooo."
                  ".oooo."
                  ".oooo."},
    [GLYPH_SHUT_EXIT] = {COLOUR_WOOD, false, .small = {L"≡[]out", L"E[]out"},
        .medium = {L"EXITshut", L"EXITshut"}, .label = "EXIT",
        .sprite = ".####."
                  "#o##o#"
                  "#o##o#"
                  "#o##o#"
                  "#o##o#"
                  "#o##o#"},
    [GLYPH_EXIT] = {COLOUR_EXIT, true, .small = {L"»»»OUT", L">>>OUT"},
        .medium = {L"EXITopen", L"EXITopen"}, .label = "EXIT",
        .sprite = ".####."
                  "######"
                  "#++++#"
                  "#++++#"
                  "#++++#"
                  "#++++#"},
    [GLYPH_GEM] = {COLOUR_GEM, false, .small = {L"♦♦  ♦ ", L"$$  $ "},
        .medium = {L" ♦♦  ♦♦ ", L" $$  $$ "},
        .sprite = "..#..."
                  ".#+#.."
                  "#+###."
                  ".###.."
                  "..#..."
                  "......"},
    [GLYPH_FINE_GEM] = {COLOUR_FINE_GEM, false, .small = {L"♦♦♦♦♦♦", L"$$$$$$"},
        .medium = {L"▄██▄▀██▀", L"/$$\\\\$$/"},
        .sprite = "..##.."
                  ".#+##."
                  "#+####"
                  "######"
                  ".####."
                  "..##.."},
    [GLYPH_LAMP] = {COLOUR_LAMP, false, .small = {L"☼☼  ☼ ", L"LL  L "},
        .medium = {L"\\▄▄//▀▀\\", L"\\../lamp"},
        .sprite = "#.##.#"
                  ".#++#."
                  ".#++#."
                  "#.##.#"
                  "..oo.."
                  ".oooo."},
    [GLYPH_TRAPDOOR] = {COLOUR_WOOD, true, .small = {L"###[#]", L"TTT[T]"},
        .medium = {L"trapdoor", L"trapdoor"},
        .sprite = "######"
                  "#oooo#"
                  "######"
                  "#oooo#"
                  "######"
                  "......"},
    [GLYPH_KEY] = {COLOUR_GEM, false, .small = {L"¬o¬o─¬", L"Ko-o-m"},
        .medium = {L"┌┐  └┴┬┬", L"key O--m"},
        .sprite = "......"
                  "###..."
                  "#.####"
                  "###.#."
                  "....#."
                  "......"},
    [GLYPH_DOOR] = {COLOUR_WOOD, true, .small = {L"DD  D ", L"DD  D "},
        .medium = {L"door  o ", L"door  o "}, .label = "door",
        .sprite = ".####."
                  "######"
                  "######"
                  "####o#"
                  "######"
                  "######"},
    [GLYPH_GHOST] = {COLOUR_STONE, false, .small = {L")()(.)", L"(()(.)"},
        .medium = {L"┌°°┐└~~┘", L"(..)(~~)"},
        .sprite = ".#.#.."
                  "#...#."
                  ".#.#.#"
                  "#....#"
                  ".....#"
                  "#.#.#."},
    [GLYPH_BURIED] = {COLOUR_STONE, false, .small = {L"xxxx_x", L"xxxx_x"},
        .medium = {L"x  x ── ", L"x  x -- "},
        .sprite = "......"
                  ".####."
                  ".#oo#."
                  ".####."
                  ".####."
                  "######"},
    [GLYPH_HUNTER] = {COLOUR_PURSUER, true, .small = {L"V><>▼<", L"V><>V<"},
        .medium = {L"\\oo/ ww ", L"\\oo/ ww "},
        .sprite = "#....#"
                  "######"
                  "#o##o#"
                  "######"
                  "#+oo+#"
                  ".####."},
    [GLYPH_HUNTER + 1] = {COLOUR_AMBUSHER, true, .small = {L"A/\\/▼\\", L"A/\\/V\\"},
        .medium = {L"/oo\\/ww\\", L"/oo\\/ww\\"},
        .sprite = "..##.."
                  ".####."
                  "#o##o#"
                  "######"
                  ".#..#."
                  "#....#"},
    [GLYPH_HUNTER + 2] = {COLOUR_PATROLLER, true, .small = {L"Oooo▼o", L"OoooVo"},
        .medium = {L"(OO) ww ", L"(OO) ww "},
        .sprite = ".####."
                  "#++++#"
                  "#+oo+#"
                  "#++++#"
                  "######"
                  "#.##.#"},
    [GLYPH_HUNTER + 3] = {COLOUR_SPRINTER, true, .small = {L"»»»»▼»", L"Q>>>>>"},
        .medium = {L"\\oo/»»»»", L"\\oo/>>>>"},
        .sprite = "#....#"
                  "##..##"
                  "######"
                  "#o##o#"
                  ".####."
                  "..##.."},
    [GLYPH_HUNTER + 4] = {COLOUR_SLEEPER, true, .small = {L"zzZzZz", L"zzZzZz"},
        .medium = {L"-  - zZ ", L"-  - zZ "}, .label = "z Z",
        .sprite = "......"
                  "......"
                  ".####."
                  "oo##oo"
                  "######"
                  "######"},
    [GLYPH_ARROW] = {COLOUR_PURSUER, false, .small = {L"▲▲  ▲ ", L"^^  ^ "},
        .medium = {L" ▲▲     ", L" /\\     "},
        .sprite = "......"
                  "..#..."
                  ".#.#.."
                  "#...#."
                  "......"
                  "......"},
    [GLYPH_ARROW + 1] = {COLOUR_PURSUER, false, .small = {L"►►  ► ", L">>  > "},
        .medium = {L" ►   ►  ", L" >   >  "},
        .sprite = "..#..."
                  "...#.."
                  "....#."
                  "...#.."
                  "..#..."
                  "......"},
    [GLYPH_ARROW + 2] = {COLOUR_PURSUER, false, .small = {L"▼▼  ▼ ", L"vv  v "},
        .medium = {L" ▼▼     ", L"     \\/ "},
        .sprite = "......"
                  "......"
                  "#...#."
                  ".#.#.."
                  "..#..."
                  "......"},
    [GLYPH_ARROW + 3] = {COLOUR_PURSUER, false, .small = {L"◄◄  ◄ ", L"<<  < "},
        .medium = {L"  ◄   ◄ ", L"  <   < "},
        .sprite = "...#.."
                  "..#..."
                  ".#...."
                  "..#..."
                  "...#.."
                  "......"},
    [GLYPH_PLAYER] = {COLOUR_PLAYER, true, .small = {L"@^^^_^", L"@^^^_^"},
        .medium = {L" ^^ \\__/", L" ^^ \\__/"},
        .sprite = "..##.."
                  "..##.."
                  "######"
                  "..##.."
                  ".####."
                  ".#..#."},
    [GLYPH_CAUGHT] = {COLOUR_PLAYER, true, .small = {L"XXXX_X", L"XXXX_X"},
        .medium = {L"X  X ┌┐ ", L"X  X /\\ "},
        .sprite = "#.##.#"
                  "#.##.#"
                  ".####."
                  "..##.."
                  ".####."
                  "#....#"},
    [GLYPH_CUT_MARK] = {COLOUR_LAMP, false, .small = {L"XX  X ", L"XX  X "},
        .medium = {L"\\  //  \\", L"\\  //  \\"},
        .sprite = "......"
                  ".#..#."
                  "..##.."
                  "..##.."
                  ".#..#."
                  "......"},
};
// clang-format on

enum colour figure_colour(enum glyph glyph)
{
    return figures[glyph].colour;
}

const char *figure_sprite(enum glyph glyph)
{
    return figures[glyph].sprite;
}

static void draw_text(struct canvas *canvas, struct area area, const wchar_t *text, cds_point size,
                      bool is_solid, enum colour colour)
{
    const int left = area.left + (area.width - size.x) / 2,
              top = area.top + (area.height - size.y) / 2;
    const struct style face = {
        .fore = INK, .back = colour, .bold = true, .reverse = !canvas->colour};
    for (int y = area.top; is_solid && y < area.top + area.height; y++)
        for (int x = area.left; x < area.left + area.width; x++)
            canvas_put(canvas, x, y, ' ', face);
    for (int i = 0; i < size.x * size.y; i++)
        if (is_solid)
            canvas_put(canvas, left + i % size.x, top + i / size.x, text[i], face);
        else if (text[i] != ' ' || !canvas->colour)
            canvas_overlay(canvas, left + i % size.x, top + i / size.x, text[i], BOLD(colour));
}

// Or PLAIN, where the ground shows.
static enum colour pixel_at(const char *sprite, int x, int y, enum colour colour)
{
    const char pixel = sprite[y * SPRITE_SIDE + x];
    const enum colour colours[] = {colour, INK, WHITE, PLAIN};
    return colours[strcspn("#o+", (const char[]){pixel, '\0'})];
}

static void draw_pixels(struct canvas *canvas, int x, int y, enum colour upper, enum colour lower)
{
    if (!canvas->colour)
        canvas_put(canvas, x, y, L" ▀▄█"[(upper && upper != INK) + 2 * (lower && lower != INK)],
                   TINT(PLAIN));
    else if (upper && lower)
        canvas_put(canvas, x, y, upper == lower ? ' ' : L'▄',
                   (struct style){.fore = upper == lower ? PLAIN : lower, .back = upper});
    else if (upper || lower)
        canvas_overlay(canvas, x, y, upper ? L'▀' : L'▄', TINT(upper ? upper : lower));
}

static void draw_sprite(struct canvas *canvas, struct area area, const struct figure *figure,
                        enum colour colour)
{
    // What lies on the floor stays smaller than what stands on it.
    const int room = cds_min(area.width, 2 * area.height) / SPRITE_SIDE;
    const int scale = figure->is_solid ? room : (room + 1) / 2, side = scale * SPRITE_SIDE;
    const int left = area.left + (area.width - side) / 2,
              top = area.top + (area.height - side / 2) / 2;
    for (int y = 0; y < side; y += 2)
        for (int x = 0; x < side; x++)
            draw_pixels(canvas, left + x, top + y / 2,
                        pixel_at(figure->sprite, x / scale, y / scale, colour),
                        pixel_at(figure->sprite, x / scale, (y + 1) / scale, colour));
    for (int i = 0, length = figure->label ? (int)strlen(figure->label) : 0; i < length; i++) {
        const int x = left + (side - length) / 2 + i;
        if (pixel_at(figure->sprite, SPRITE_SIDE / 2, 0, colour))
            canvas_put(canvas, x, top, figure->label[i],
                       (struct style){INK, colour, .bold = true, .reverse = !canvas->colour});
        else
            canvas_overlay(canvas, x, top, figure->label[i], BOLD(colour));
    }
}

void draw_figure(struct canvas *canvas, struct area area, enum glyph glyph, enum colour colour)
{
    const struct figure *const figure = &figures[glyph];
    const int columns = cds_min(area.width, 3);
    const wchar_t *const medium = figure->medium[!canvas->unicode];
    if (figure->sprite && canvas->unicode && area.width >= SPRITE_SIDE &&
        2 * area.height >= SPRITE_SIDE)
        draw_sprite(canvas, area, figure, colour);
    else if (medium && area.width >= 4 && area.height >= 2)
        draw_text(canvas, area, medium, (cds_point){4, 2}, figure->is_solid, colour);
    else
        draw_text(canvas, area, figure->small[!canvas->unicode] + columns * (columns - 1) / 2,
                  (cds_point){columns, 1}, figure->is_solid, colour);
}

int draw_sample(struct canvas *canvas, int x, int y, int columns, enum glyph glyph)
{
    const struct area area = {x, y, columns, 1};
    draw_ground(canvas, area, glyph < GLYPH_FIRST_FIGURE ? glyph : GLYPH_FLOOR);
    if (glyph >= GLYPH_FIRST_FIGURE)
        draw_figure(canvas, area, glyph, figure_colour(glyph));
    return x + area.width;
}
