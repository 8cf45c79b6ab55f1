#include "tui/ink.h"

#define ON(colour) {.fore = BLACK, .back = (colour)}
#define HEAVY(colour) {.fore = (colour), .bold = true}

// The shapes are all in the fonts of the Linux console and of PuTTY.
const struct look looks[INK_COUNT] = {
    [INK_FLOOR] = {L"  ", L"  ", {.fore = PLAIN}, false},
    [INK_VOID] = {L"  ", L"  ", {.fore = PLAIN}, false},
    [INK_UNSEEN] = {L"░░", L"' ", {.fore = FAINT}, false},
    [INK_PRUNED] = {L"░░", L"--", {.fore = FAINT}, false},
    [INK_WALL] = {L"██", L"##", {.fore = SLATE}, true},
    [INK_DIM_WALL] = {L"▒▒", L"##", {.fore = SLATE}, true},
    [INK_FILLED] = {L"▒▒", L"::", {.fore = EARTH}, true},
    [INK_RUBBLE] = {L"▓▓", L"%%", {.fore = EARTH}, true},
    [INK_CRACKED] = {L"░░", L"::", {.fore = AMBER}, true},
    [INK_SEARCHED_PLAINLY] = {L"- ", L"' ", {.fore = FAINT}, false},
    [INK_ABANDONED] = {L"░░", L"x ", {.fore = RED}, true},
    [INK_SEARCHED] = {L"░░", L". ", {.fore = BLUE}, true},
    [INK_RECENT] = {L"▒▒", L"++", {.fore = AMBER}, true},
    [INK_FRONT] = {L"▓▓", L"**", {.fore = FLAME}, true},
    [INK_CUT] = {L"╬╬", L"XX", HEAVY(FLAME), true},
    [INK_CELL] = {L"██", L"##", {.fore = TEAL}, true},
    [INK_CELL + 1] = {L"██", L"%%", {.fore = GREEN}, true},
    [INK_CELL + 2] = {L"██", L"**", {.fore = FLAME}, true},
    [INK_CELL + 3] = {L"██", L"++", {.fore = SLATE}, true},
    [INK_CELL + 4] = {L"██", L"@@", {.fore = RED}, true},
    [INK_CELL + 5] = {L"██", L"&&", {.fore = PINK}, true},
    [INK_ROUTE] = {L"■ ", L"o ", {.fore = GREEN}, true},
    [INK_PURSUER_ROUTE] = {L"• ", L"o ", {.fore = RED}, true},
    [INK_AMBUSHER_ROUTE] = {L"+ ", L"+ ", {.fore = PINK}, true},
    [INK_PATROLLER_ROUTE] = {L"~ ", L"~ ", {.fore = AMBER}, true},

    [INK_START] = {L"S ", L"S ", ON(GREEN), true},
    [INK_GOAL] = {L"G ", L"G ", ON(RED), true},
    [INK_PIN] = {L"P ", L"P ", ON(TEAL), true},
    [INK_LAIR] = {L"∩∩", L"nn", {.fore = FAINT}, true},
    [INK_SHUT_EXIT] = {L"[]", L"[]", HEAVY(PLAIN), true},
    [INK_EXIT] = {L">>", L">>", ON(GREEN), true},
    [INK_GEM] = {L"♦ ", L"$ ", HEAVY(TEAL), true},
    [INK_FINE_GEM] = {L"♦♦", L"$$", HEAVY(PINK), true},
    [INK_GHOST] = {L"()", L"()", {.fore = FAINT}, true},
    [INK_BURIED] = {L"xx", L"xx", ON(EARTH), true},
    [INK_RESTING] = {L"><", L"><", HEAVY(RED), true},
    [INK_RESTING + 1] = {L"/\\", L"/\\", HEAVY(PINK), true},
    [INK_RESTING + 2] = {L"oo", L"oo", HEAVY(AMBER), true},
    [INK_HUNTING] = {L"><", L"><", ON(RED), true},
    [INK_HUNTING + 1] = {L"/\\", L"/\\", ON(PINK), true},
    [INK_HUNTING + 2] = {L"oo", L"oo", ON(FLAME), true},
    [INK_PLAYER] = {L"@@", L"@@", ON(TEAL), true},
    [INK_BLAST] = {L"**", L"**", HEAVY(RED), true},
    [INK_SPARK] = {L"* ", L"* ", HEAVY(FLAME), true},
};

int draw_ink(struct canvas *canvas, int x, int y, enum ink ink, int columns)
{
    const struct look *const look = &looks[ink];
    for (int i = 0; i < columns; i++)
        canvas_put(canvas, x + i, y, (canvas->unicode ? look->unicode : look->ascii)[i],
                   look->style);
    return x + columns;
}
