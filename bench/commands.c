// Each command and each option that does work, as a whole process, at two sizes.
#include "bench.h"
#include "growth.h"

#include <math.h>
#include <unistd.h>

// A case has its size in $N, and $SIZE is a square of that area with a side of $SIDE. Its
// preparation can also use these.
static const char helpers[] =
    "maze() { culdesac gen --size $SIZE --seed $SEED \"$@\"; }\n"
    // A tournament skips the games that its file has, so each size is played once.
    "games() { culdesac tournament --bot greedy --games $N --seed $SEED --out $N.jsonl; "
    "cp $N.jsonl in.jsonl; }\n"
    // So many random queries on in.map, which all claim a length of 1.
    "queries() { awk -v count=$1 'NR > 4 { rows[height++] = $0; width = length } "
    "function tile() { do { x = int(rand() * width); y = int(rand() * height) } "
    "while (substr(rows[y], x + 1, 1) != \".\"); return x \" \" y } "
    "END { srand(1); print \"version 1\"; "
    "while (count--) print 0, \"in.map\", width, height, tile(), tile(), 1 }' in.map >in.scen; }\n";

// Tables leave this out.
#define SEEDED " --seed $SEED"

#define NEW " --size $SIZE" SEEDED
#define SOUP " --soup 0.35" NEW
#define GAMES " --games $N" SEEDED
#define ONE_GAME " --games 1" NEW
#define ROUTE "route in.map --scen in.scen"
#define MANY_QUERIES "maze --size 100x100 -o in.map; queries $N"
#define CAVE "maze --algo cave -o in.map; queries 100"
#define FIELD "maze --algo field --density 0.2 -o in.map; queries 100"

static const struct command_case {
    const char *command; // after `culdesac`
    int size;            // the smaller, or 0 if it has none
    int status;          // 1 for a pattern that does not settle, or a scenario's false lengths
    const char *unit;
    const char *preparation;
} cases[] = {
    {"gen" NEW, 500000, .unit = "cells"},
    {"gen --format thin" NEW, 500000, .unit = "cells"},
    {"gen --format map" NEW, 500000, .unit = "cells"},
    {"gen --format png" NEW, 300000, .unit = "cells"},
    {"gen --format png --scale 4" NEW, 50000, .unit = "cells"},
    {"gen --format svg" NEW, 300000, .unit = "cells"},
    {"gen --loops 0.6" NEW, 500000, .unit = "cells"},
    {"gen --openings $N" NEW, 300000, .unit = "cells"},
    {"gen --corridor 3" NEW, 300000, .unit = "cells"},
    {"gen --algo queue --join 0.3" NEW, 300000, .unit = "cells"},
    {"gen --algo field --density 0.4" NEW, 300000, .unit = "cells"},
    {"gen --algo cave --density 0.55 --ends inside" NEW, 500000, .unit = "cells"},
    {"gen --algo contest" NEW, 100000, .unit = "cells"},
    {"gen --algo wilson --size ${N}x2" SEEDED, 1000, .unit = "columns"},
    {"gen --algo kruskal --size 100x$N" SEEDED, 1500, .unit = "rows"},
    {"gen in.txt --format thin", 1000000, .unit = "cells", .preparation = "maze -o in.txt"},
    {"gen in.thin --format map", 1000000, .unit = "cells", .preparation = "maze -o in.thin"},
    {"gen in.map", 1000000, .unit = "cells", .preparation = "maze -o in.map"},
    {"gen in.png", 500000, .unit = "cells", .preparation = "maze -o in.png"},

    {"solve --rule thin" NEW, 500000, .unit = "cells"},
    {"solve --rule fat --algo cave" NEW, 300000, .unit = "cells"},
    {"solve --rule skeleton --algo cave" NEW, 300000, .unit = "cells"},
    {"solve --steps all" NEW, 300000, .unit = "cells"},
    {"solve --steps 20 --json" NEW, 300000, .unit = "cells"},
    {"solve --moves 8 --algo cave" NEW, 200000, .unit = "cells"},
    {"solve --algo field --density 0.01" NEW, 500000, .unit = "cells"},
    {"solve --no-route --threads 2 --corridor 2" NEW, 300000, .unit = "cells"},
    {"solve --size ${N}x100 $(seq -f '--pin %g,99' 1 2 $N)" SEEDED, 1500, .unit = "columns"},
    {"solve in.txt", 100000, .unit = "cells, most of them goals",
     .preparation = "maze | sed '1!s/  / G/g' >in.txt"},
    {"solve -o -" NEW, 300000, .unit = "cells"},
    {"solve -o - --format thin" NEW, 300000, .unit = "cells"},
    {"solve -o - --format map" NEW, 300000, .unit = "cells"},
    {"solve -o - --format png" NEW, 200000, .unit = "cells"},
    {"solve -o - --format svg" NEW, 200000, .unit = "cells"},

    {ROUTE " --moves 4", 5000, .unit = "queries", .preparation = MANY_QUERIES},
    {ROUTE " --moves 4 --json", 5000, .unit = "queries", .preparation = MANY_QUERIES},
    {ROUTE " --moves 4 --plain", 200, .unit = "queries", .preparation = MANY_QUERIES},
    {ROUTE, 100000, .unit = "cells of cave", .preparation = CAVE, .status = 1},
    {ROUTE " --plain", 100000, .unit = "cells of cave", .preparation = CAVE, .status = 1},
    {ROUTE " --moves 4", 100000, .unit = "cells of field", .preparation = FIELD},
    {ROUTE " --moves 4 --plain", 100000, .unit = "cells of field", .preparation = FIELD},

    {"life --steps 300" SOUP, 1000000, .unit = "cells"},
    {"life --steps $N --soup 0.35 --size 512x512 --edge torus" SEEDED, 10000,
     .unit = "generations"},
    {"life --steps 300 --edge dead" SOUP, 3000000, .unit = "cells"},
    {"life --steps 100 --rule B3678/S34678" SOUP, 1000000, .unit = "cells"},
    {"life --steps 100 --rule B13/S12V --json" SOUP, 1000000, .unit = "cells"},
    {"life --steps 0 -o - --format rle" SOUP, 1000000, .unit = "cells"},
    {"life --steps 0 -o - --format png --scale 1" SOUP, 1000000, .unit = "cells"},
    {"life --steps 0 -o - --format svg" SOUP, 1000000, .unit = "cells"},
    {"life --steps 0 -o - --format level" SOUP, 1000000, .unit = "cells"},
    {"life --steps 0 in.rle", 1000000, .unit = "cells",
     .preparation = "culdesac life --steps 0 -o in.rle" SOUP},
    {"life --steps $N pulsar --stack -o - --format svg", 1000, .unit = "generations"},
    {"life --steps 20 --stack -o - --format png" SOUP, 3000, .unit = "cells"},
    {"life --until-stable --edge torus" SOUP, 30000, .unit = "cells"},
    {"life --until-stable" SOUP, 10000, .unit = "cells"},
    {"life --until-stable --steps $N --rule B2/S --edge torus --soup 0.3 --size 256x256" SEEDED,
     5000, .unit = "generations", .status = 1},
    {"life --table", .size = 0},
    {"grow --type 1 --steps 50 --defects $N" SEEDED, 300, .unit = "defects"},
    {"grow --type 2 --steps $SIDE", 50000, .unit = "generations squared"},
    {"grow --type 3 --steps $SIDE -o - --format png" SEEDED, 20000, .unit = "generations squared"},
    {"grow --type 4 --steps $SIDE --json", 50000, .unit = "generations squared"},
    {"grow --steps 20 --defects $N --stack -o - --format svg" SEEDED, 10, .unit = "defects"},
    {"line skull --width 4000 --steps $N", 20000, .unit = "generations"},
    {"line patterned --width $SIDE --steps $SIDE -o - --format png", 1000000, .unit = "cells"},

    {"tournament --bot random" GAMES, 100, .unit = "games"},
    {"tournament --bot wall" GAMES, 100, .unit = "games"},
    {"tournament --bot backtrack" GAMES, 100, .unit = "games"},
    {"tournament --bot flood" GAMES, 100, .unit = "games"},
    {"tournament --bot greedy --out out.jsonl" GAMES, 100, .unit = "games"},
    {"tournament --bot evader" GAMES, 3, .unit = "games"},
    {"tournament --bot evader --mode tide" GAMES, 5, .unit = "games"},
    {"tournament --bot flood --mode explore" GAMES, 100, .unit = "games"},
    {"tournament --bot flood --mode mouse" GAMES, 100, .unit = "games"},
    {"tournament --bot c=./bot" GAMES, 10, .unit = "games"},
    {"tournament $(seq -f '--bot c%g=./bot' $N) --games 5" SEEDED, 5, .unit = "bots"},
    {"tournament --bot greedy --maze in.txt" GAMES, 100, .unit = "games",
     .preparation = "maze --size 21x12 --loops 0.5 -o in.txt"},
    {"tournament --bot greedy --bot flood --sprt 0.001" GAMES, 100, .unit = "games"},
    {"tournament --bot greedy --jobs 2 --shard 2/3" GAMES, 500, .unit = "games"},
    {"tournament --bot greedy --out in.jsonl" GAMES, 1000, .unit = "games to skip",
     .preparation = "games"},
    {"tournament --bot random" ONE_GAME, 5000, .unit = "cells"},
    {"tournament --bot greedy" ONE_GAME, 5000, .unit = "cells"},
    {"tournament --bot greedy --maze in.txt --set hunters=0 --games 1" SEEDED, 5000,
     .unit = "cells, full of gems", .preparation = "maze --loops 0.5 | sed '/^#/s/ /$/g' >in.txt"},
    {"tournament --bot evader" ONE_GAME, 500, .unit = "cells"},
    {"tournament --bot greedy --mode tide" ONE_GAME, 30000, .unit = "cells"},
    {"tournament --bot evader --mode tide" ONE_GAME, 30000, .unit = "cells"},
    {"tournament --bot wall --mode explore" ONE_GAME, 5000, .unit = "cells"},
    {"tournament --bot backtrack --mode explore" ONE_GAME, 5000, .unit = "cells"},
    {"tournament --bot flood --mode explore" ONE_GAME, 2000, .unit = "cells"},
    {"tournament --bot c=./bot --mode explore" ONE_GAME, 1000, .unit = "cells"},
    {"tournament --bot flood --mode mouse" ONE_GAME, 5000, .unit = "cells"},
    {"report in.jsonl", 1000, .unit = "games", .preparation = "games"},
    {"report in.jsonl --json", 1000, .unit = "games", .preparation = "games"},
    {"report in.jsonl --csv", 1000, .unit = "games", .preparation = "games"},
    {"replay in.jsonl --verify", 100, .unit = "games", .preparation = "games"},
    {"replay in.jsonl --stderr", 1000, .unit = "games", .preparation = "games"},
    {"play --bot wall --mode explore --record out.json" NEW, 5000, .unit = "cells"},
    {"replay in.json --verify", 5000, .unit = "cells",
     .preparation = "culdesac play --bot wall --mode explore --record in.json" NEW},
    {"bot-check c=./bot", .size = 0},
};

static struct cost run_case(const void *data, int size)
{
    const struct command_case *const test = data;
    const int side = side_of(size);
    const char *const sizes =
        text_of("N=%d SIDE=%d SIZE=%dx%d SEED=%d", size, side, side, side, UNTUNED_SEED);
    if (test->preparation)
        require(shell("set -e; %s\n%s%s", sizes, helpers, test->preparation)->status == 0,
                "cannot prepare %s", test->command);
    struct cost least = {.seconds = INFINITY};
    for (int run = 0; run < GROWTH_RUNS; run++) {
        unlink("out.jsonl");
        const struct outcome *const outcome =
            shell("%s; exec culdesac %s >/dev/null", sizes, test->command);
        require(outcome->status == test->status, "%s: %s", test->command, outcome->err);
        least = (struct cost){fmin(least.seconds, outcome->seconds), outcome->peak_kib};
    }
    return least;
}

bool bench_commands(void)
{
    require(shell("cc -O2 -o bot '%s'", source_path("examples/bot.c"))->status == 0, "no bot");
    print_growth_heading("culdesac");
    for (const struct command_case *test = cases; test < cases + CDS_COUNT(cases); test++) {
        const char *const seed = strstr(test->command, SEEDED);
        const int shown = seed ? (int)(seed - test->command) : INT_MAX;
        print_growth(text_of("%.*s", shown, test->command), test->size, test->unit, run_case, test);
    }
    return true;
}
