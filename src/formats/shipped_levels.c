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

const struct shipped_level shipped_puzzles[] = {
    {"p01-the-first-cut", (const char[]){
#embed "../../levels/puzzles/p01-the-first-cut.txt" suffix(, 0)
    }},
    {"p02-behind-you", (const char[]){
#embed "../../levels/puzzles/p02-behind-you.txt" suffix(, 0)
    }},
    {"p03-one-at-a-time", (const char[]){
#embed "../../levels/puzzles/p03-one-at-a-time.txt" suffix(, 0)
    }},
    {"p04-two-for-one", (const char[]){
#embed "../../levels/puzzles/p04-two-for-one.txt" suffix(, 0)
    }},
    {"p05-in-single-file", (const char[]){
#embed "../../levels/puzzles/p05-in-single-file.txt" suffix(, 0)
    }},
    {"p06-patience", (const char[]){
#embed "../../levels/puzzles/p06-patience.txt" suffix(, 0)
    }},
    {"p07-the-long-way", (const char[]){
#embed "../../levels/puzzles/p07-the-long-way.txt" suffix(, 0)
    }},
    {"p08-three-in-a-row", (const char[]){
#embed "../../levels/puzzles/p08-three-in-a-row.txt" suffix(, 0)
    }},
    {"p09-a-pair-and-a-straggler", (const char[]){
#embed "../../levels/puzzles/p09-a-pair-and-a-straggler.txt" suffix(, 0)
    }},
    {"p10-the-whole-herd", (const char[]){
#embed "../../levels/puzzles/p10-the-whole-herd.txt" suffix(, 0)
    }},
    {"p11-keep-a-loop", (const char[]){
#embed "../../levels/puzzles/p11-keep-a-loop.txt" suffix(, 0)
    }},
    {"p12-buried-treasure", (const char[]){
#embed "../../levels/puzzles/p12-buried-treasure.txt" suffix(, 0)
    }},
    {"p13-work-then-wages", (const char[]){
#embed "../../levels/puzzles/p13-work-then-wages.txt" suffix(, 0)
    }},
    {"p14-on-the-way", (const char[]){
#embed "../../levels/puzzles/p14-on-the-way.txt" suffix(, 0)
    }},
    {"p15-the-last-loop", (const char[]){
#embed "../../levels/puzzles/p15-the-last-loop.txt" suffix(, 0)
    }},
    {"p16-scattered", (const char[]){
#embed "../../levels/puzzles/p16-scattered.txt" suffix(, 0)
    }},
    {"p17-greed", (const char[]){
#embed "../../levels/puzzles/p17-greed.txt" suffix(, 0)
    }},
    {"p18-lamplight", (const char[]){
#embed "../../levels/puzzles/p18-lamplight.txt" suffix(, 0)
    }},
    {"p19-shelter", (const char[]){
#embed "../../levels/puzzles/p19-shelter.txt" suffix(, 0)
    }},
    {"p20-two-lamps", (const char[]){
#embed "../../levels/puzzles/p20-two-lamps.txt" suffix(, 0)
    }},
    {"p21-out-of-the-light", (const char[]){
#embed "../../levels/puzzles/p21-out-of-the-light.txt" suffix(, 0)
    }},
    {"p22-lamp-row", (const char[]){
#embed "../../levels/puzzles/p22-lamp-row.txt" suffix(, 0)
    }},
    {"p23-a-light-to-steer-by", (const char[]){
#embed "../../levels/puzzles/p23-a-light-to-steer-by.txt" suffix(, 0)
    }},
    {"p24-the-trapdoor", (const char[]){
#embed "../../levels/puzzles/p24-the-trapdoor.txt" suffix(, 0)
    }},
    {"p25-no-cuts-at-all", (const char[]){
#embed "../../levels/puzzles/p25-no-cuts-at-all.txt" suffix(, 0)
    }},
    {"p26-one-of-each", (const char[]){
#embed "../../levels/puzzles/p26-one-of-each.txt" suffix(, 0)
    }},
    {"p27-double-drop", (const char[]){
#embed "../../levels/puzzles/p27-double-drop.txt" suffix(, 0)
    }},
    {"p28-free-of-charge", (const char[]){
#embed "../../levels/puzzles/p28-free-of-charge.txt" suffix(, 0)
    }},
    {"p29-mind-the-gap", (const char[]){
#embed "../../levels/puzzles/p29-mind-the-gap.txt" suffix(, 0)
    }},
    {"p30-the-sleeper", (const char[]){
#embed "../../levels/puzzles/p30-the-sleeper.txt" suffix(, 0)
    }},
    {"p31-a-rude-awakening", (const char[]){
#embed "../../levels/puzzles/p31-a-rude-awakening.txt" suffix(, 0)
    }},
    {"p32-alarm-clocks", (const char[]){
#embed "../../levels/puzzles/p32-alarm-clocks.txt" suffix(, 0)
    }},
    {"p33-the-sprinter", (const char[]){
#embed "../../levels/puzzles/p33-the-sprinter.txt" suffix(, 0)
    }},
    {"p34-tortoise-and-hare", (const char[]){
#embed "../../levels/puzzles/p34-tortoise-and-hare.txt" suffix(, 0)
    }},
    {"p35-mixed-company", (const char[]){
#embed "../../levels/puzzles/p35-mixed-company.txt" suffix(, 0)
    }},
    {"p36-two-hares", (const char[]){
#embed "../../levels/puzzles/p36-two-hares.txt" suffix(, 0)
    }},
    {"p37-the-key", (const char[]){
#embed "../../levels/puzzles/p37-the-key.txt" suffix(, 0)
    }},
    {"p38-a-short-cut", (const char[]){
#embed "../../levels/puzzles/p38-a-short-cut.txt" suffix(, 0)
    }},
    {"p39-two-doors", (const char[]){
#embed "../../levels/puzzles/p39-two-doors.txt" suffix(, 0)
    }},
    {"p40-not-yet", (const char[]){
#embed "../../levels/puzzles/p40-not-yet.txt" suffix(, 0)
    }},
    {"p41-four-of-a-kind", (const char[]){
#embed "../../levels/puzzles/p41-four-of-a-kind.txt" suffix(, 0)
    }},
    {"p42-night-shift", (const char[]){
#embed "../../levels/puzzles/p42-night-shift.txt" suffix(, 0)
    }},
    {"p43-stampede", (const char[]){
#embed "../../levels/puzzles/p43-stampede.txt" suffix(, 0)
    }},
    {"p44-the-dormitory", (const char[]){
#embed "../../levels/puzzles/p44-the-dormitory.txt" suffix(, 0)
    }},
    {"p45-bury-them-all", (const char[]){
#embed "../../levels/puzzles/p45-bury-them-all.txt" suffix(, 0)
    }},
    {},
};
// clang-format on

static const struct shipped_level *find_in(const struct shipped_level *list, const char *prefix,
                                           const char *name)
{
    int number = 0;
    const bool is_number = !strncmp(name, prefix, strlen(prefix)) &&
                           parse_int(name + strlen(prefix), 1, INT_MAX, &number);
    for (const struct shipped_level *level = list; level->name; level++)
        if (is_number ? level - list == number - 1
                      : !strcmp(name, level->name) || !strcmp(name, strchr(level->name, '-') + 1))
            return level;
    return nullptr;
}

const struct shipped_level *find_shipped_level(const char *name)
{
    const struct shipped_level *const level = find_in(shipped_levels, "", name);
    return level ? level : find_in(shipped_puzzles, "p", name);
}
