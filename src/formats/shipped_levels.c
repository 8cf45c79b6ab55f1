#include "formats/shipped_levels.h"

#include "io/values.h"

#include <limits.h>
#include <string.h>

// clang-format off
const struct shipped_level shipped_levels[] = {
    {"01-first-steps", (const char[]){
#embed "../../levels/01-first-steps.txt" suffix(, 0)
    }},
    {"02-the-pursuer", (const char[]){
#embed "../../levels/02-the-pursuer.txt" suffix(, 0)
    }},
    {"03-the-cut", (const char[]){
#embed "../../levels/03-the-cut.txt" suffix(, 0)
    }},
    {"04-the-ambusher", (const char[]){
#embed "../../levels/04-the-ambusher.txt" suffix(, 0)
    }},
    {"05-the-patroller", (const char[]){
#embed "../../levels/05-the-patroller.txt" suffix(, 0)
    }},
    {"06-low-tide", (const char[]){
#embed "../../levels/06-low-tide.txt" suffix(, 0)
    }},
    {"07-a-hint", (const char[]){
#embed "../../levels/07-a-hint.txt" suffix(, 0)
    }},
    {"08-lights-out", (const char[]){
#embed "../../levels/08-lights-out.txt" suffix(, 0)
    }},
    {"09-the-pack", (const char[]){
#embed "../../levels/09-the-pack.txt" suffix(, 0)
    }},
    {"10-wide-streets", (const char[]){
#embed "../../levels/10-wide-streets.txt" suffix(, 0)
    }},
    {"11-the-grotto", (const char[]){
#embed "../../levels/11-the-grotto.txt" suffix(, 0)
    }},
    {"12-round-and-round", (const char[]){
#embed "../../levels/12-round-and-round.txt" suffix(, 0)
    }},
    {"13-spring-tide", (const char[]){
#embed "../../levels/13-spring-tide.txt" suffix(, 0)
    }},
    {"14-boulder-field", (const char[]){
#embed "../../levels/14-boulder-field.txt" suffix(, 0)
    }},
    {"15-the-city", (const char[]){
#embed "../../levels/15-the-city.txt" suffix(, 0)
    }},
    {"16-the-deep", (const char[]){
#embed "../../levels/16-the-deep.txt" suffix(, 0)
    }},
    {"17-culdesac", (const char[]){
#embed "../../levels/17-culdesac.txt" suffix(, 0)
    }},
    {},
};
// clang-format on

const struct shipped_level *find_shipped_level(const char *name)
{
    int number = 0;
    const bool is_number = parse_int(name, 1, INT_MAX, &number);
    for (const struct shipped_level *level = shipped_levels; level->name; level++)
        if (is_number ? level - shipped_levels == number - 1
                      : !strcmp(name, level->name) || !strcmp(name, strchr(level->name, '-') + 1))
            return level;
    return nullptr;
}
