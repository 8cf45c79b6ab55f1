#include "tui/theme.h"

#include "io/values.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const theme_names[] = {"ember", "paper", "contrast", "colourblind", nullptr};

// clang-format off
static const char *const texts[THEME_COUNT] = {
    (const char[]){
#embed "../../themes/ember.txt" suffix(, 0)
    },
    (const char[]){
#embed "../../themes/paper.txt" suffix(, 0)
    },
    (const char[]){
#embed "../../themes/contrast.txt" suffix(, 0)
    },
    (const char[]){
#embed "../../themes/colourblind.txt" suffix(, 0)
    },
};
// clang-format on

#define COLOUR_NAME(constant, name) name,
static const char *const colour_names[] = {"plain", COLOURS(COLOUR_NAME) nullptr};

static int number_or_own(const char *text)
{
    int number;
    return parse_int(text, 0, 255, &number) ? number : OWN_COLOUR;
}

struct theme load_theme(int number)
{
    struct theme theme = {.colours[PLAIN] = {OWN_COLOUR, OWN_COLOUR, OWN_COLOUR}};
    for (const char *line = texts[number]; *line; line = strchr(line, '\n') + 1) {
        char name[16], rgb[8], of_256[4], of_16[4];
        int colour;
        if (sscanf(line, "%15s #%6s %3s %3s", name, rgb, of_256, of_16) == 4 &&
            parse_name(name, colour_names, &colour))
            theme.colours[colour] = (typeof(*theme.colours)){
                (int)strtol(rgb, nullptr, 16), number_or_own(of_256), number_or_own(of_16)};
    }
    return theme;
}
