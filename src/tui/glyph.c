#include "tui/glyph.h"

#define ON(colour) {.fore = BLACK, .back = (colour)}
#define HEAVY(colour) {.fore = (colour), .bold = true}

// The shapes are all in the fonts of the Linux console and of PuTTY.
const struct look looks[GLYPH_COUNT] = {
    [GLYPH_FLOOR] = {L"  ", L"  ", {.fore = PLAIN}, false},
    [GLYPH_VOID] = {L"  ", L"  ", {.fore = PLAIN}, false},
    [GLYPH_UNSEEN] = {L"░░", L"' ", {.fore = FAINT}, false},
    [GLYPH_PRUNED] = {L"░░", L"--", {.fore = FAINT}, false},
    [GLYPH_WALL] = {L"██", L"##", {.fore = SLATE}, true},
    [GLYPH_DIM_WALL] = {L"▒▒", L"##", {.fore = SLATE}, true},
    [GLYPH_FILLED] = {L"▒▒", L"::", {.fore = EARTH}, true},
    [GLYPH_RUBBLE] = {L"▓▓", L"%%", {.fore = EARTH}, true},
    [GLYPH_CRACKED] = {L"░░", L"::", {.fore = AMBER}, true},
    [GLYPH_SEARCHED_PLAINLY] = {L"- ", L"' ", {.fore = FAINT}, false},
    [GLYPH_ABANDONED] = {L"░░", L"x ", {.fore = RED}, true},
    [GLYPH_SEARCHED] = {L"░░", L". ", {.fore = BLUE}, true},
    [GLYPH_RECENT] = {L"▒▒", L"++", {.fore = AMBER}, true},
    [GLYPH_FRONT] = {L"▓▓", L"**", {.fore = FLAME}, true},
    [GLYPH_CUT] = {L"╬╬", L"XX", HEAVY(FLAME), true},
    [GLYPH_CELL] = {L"██", L"##", {.fore = TEAL}, true},
    [GLYPH_CELL + 1] = {L"██", L"%%", {.fore = GREEN}, true},
    [GLYPH_CELL + 2] = {L"██", L"**", {.fore = FLAME}, true},
    [GLYPH_CELL + 3] = {L"██", L"++", {.fore = SLATE}, true},
    [GLYPH_CELL + 4] = {L"██", L"@@", {.fore = RED}, true},
    [GLYPH_CELL + 5] = {L"██", L"&&", {.fore = PINK}, true},
    [GLYPH_ROUTE] = {L"■ ", L"o ", {.fore = GREEN}, true},
    [GLYPH_PURSUER_ROUTE] = {L"• ", L"o ", {.fore = RED}, true},
    [GLYPH_AMBUSHER_ROUTE] = {L"+ ", L"+ ", {.fore = PINK}, true},
    [GLYPH_PATROLLER_ROUTE] = {L"~ ", L"~ ", {.fore = AMBER}, true},

    [GLYPH_START] = {L"S ", L"S ", ON(GREEN), true},
    [GLYPH_GOAL] = {L"G ", L"G ", ON(RED), true},
    [GLYPH_PIN] = {L"P ", L"P ", ON(TEAL), true},
    [GLYPH_LAIR] = {L"∩∩", L"nn", {.fore = FAINT}, true},
    [GLYPH_SHUT_EXIT] = {L"[]", L"[]", HEAVY(PLAIN), true},
    [GLYPH_EXIT] = {L">>", L">>", ON(GREEN), true},
    [GLYPH_GEM] = {L"♦ ", L"$ ", HEAVY(TEAL), true},
    [GLYPH_FINE_GEM] = {L"♦♦", L"$$", HEAVY(PINK), true},
    [GLYPH_GHOST] = {L"()", L"()", {.fore = FAINT}, true},
    [GLYPH_BURIED] = {L"xx", L"xx", ON(EARTH), true},
    [GLYPH_RESTING] = {L"><", L"><", HEAVY(RED), true},
    [GLYPH_RESTING + 1] = {L"/\\", L"/\\", HEAVY(PINK), true},
    [GLYPH_RESTING + 2] = {L"oo", L"oo", HEAVY(AMBER), true},
    [GLYPH_HUNTING] = {L"><", L"><", ON(RED), true},
    [GLYPH_HUNTING + 1] = {L"/\\", L"/\\", ON(PINK), true},
    [GLYPH_HUNTING + 2] = {L"oo", L"oo", ON(FLAME), true},
    [GLYPH_PLAYER] = {L"@@", L"@@", ON(TEAL), true},
    [GLYPH_BLAST] = {L"**", L"**", HEAVY(RED), true},
    [GLYPH_SPARK] = {L"* ", L"* ", HEAVY(FLAME), true},
};

int draw_glyph(struct canvas *canvas, int x, int y, enum glyph glyph, int columns)
{
    const struct look *const look = &looks[glyph];
    for (int i = 0; i < columns; i++)
        canvas_put(canvas, x + i, y, (canvas->unicode ? look->unicode : look->ascii)[i],
                   look->style);
    return x + columns;
}
