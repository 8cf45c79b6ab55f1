// Plays both sides of a chase on mazes of up to 256 tiles a side: the runner makes for the nearest
// gem, and each hunter for the runner.
//
//     cc -O2 -o versus versus.c && culdesac tournament --mode versus --bot mine=./versus --bot
//     greedy
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 256, TILES = SIDE * SIDE, MOST_HUNTERS = 1000 };

static struct {
    bool floor[TILES], gems[TILES], is_hunting;
    int hunters[MOST_HUNTERS], hunter_count, gem_count, runner, exit;
} game;

// Spreads from the goals, and gives each tile the letter of the step that leads towards them.
static void find_steps(char steps[TILES], int goal)
{
    static const int offsets[] = {SIDE, -1, -SIDE, 1};
    static int queue[TILES];
    int count = 0;
    memset(steps, 0, TILES);
    for (int tile = 0; tile < TILES; tile++)
        if (goal < 0 ? game.gems[tile] : tile == goal)
            steps[queue[count++] = tile] = '.';
    for (int next = 0; next < count; next++)
        for (int side = 0; side < 4; side++) {
            const int tile = (queue[next] + offsets[side] + TILES) % TILES;
            if (game.floor[tile] && !steps[tile])
                steps[queue[count++] = tile] = "NESW"[side];
        }
}

static void move(int tick)
{
    static char steps[TILES];
    const int *const pieces = game.is_hunting ? game.hunters : &game.runner;
    const int prize = game.gem_count ? -1 : game.exit;
    find_steps(steps, game.is_hunting ? game.runner : prize);
    printf("%d ", tick);
    for (int i = 0; i < (game.is_hunting ? game.hunter_count : 1); i++)
        putchar(steps[pieces[i]] ? steps[pieces[i]] : '.');
    putchar('\n');
}

// `numbers` are those that follow the word, and `rest` is what follows them.
static void learn(const char *word, const int numbers[3], const char *rest)
{
    const int tile = numbers[1] % SIDE * SIDE + numbers[0] % SIDE;
    if (!strcmp(word, "game"))
        memset(&game, 0, sizeof game);
    game.is_hunting |= !strcmp(word, "side");
    game.hunter_count += !strcmp(word, "lair");
    for (int x = 0; !strcmp(word, "row") && x < SIDE && rest[x] != '\n'; x++)
        game.floor[numbers[0] % SIDE * SIDE + x] = rest[x] != '#';
    if (!strcmp(word, "tile"))
        game.floor[tile] = *rest != '#';
    if (!strcmp(word, "gem") || !strcmp(word, "gone"))
        game.gem_count += (game.gems[tile] = !strcmp(word, "gem")) ? 1 : -1;
    if (!strcmp(word, "exit"))
        game.exit = tile;
    if (!strcmp(word, "you") || !strcmp(word, "runner"))
        game.runner = tile;
    if (!strcmp(word, "hunter"))
        game.hunters[numbers[0] % MOST_HUNTERS] = numbers[2] % SIDE * SIDE + numbers[1] % SIDE;
}

int main(void)
{
    static char line[40000];
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ); // sends each line at once
    while (fgets(line, sizeof line, stdin)) {
        char *rest = line + strcspn(line, " \n");
        int numbers[3];
        *rest++ = '\0';
        for (int i = 0; i < 3; i++)
            numbers[i] = (int)strtol(rest, &rest, 10);
        learn(line, numbers, rest + (*rest == ' '));
        if (!strcmp(line, "start"))
            puts(game.is_hunting ? "ready 1 hunters" : "ready 1");
        else if (!strcmp(line, "tick"))
            move(numbers[0]);
        else if (!strcmp(line, "end"))
            puts("bye");
    }
    return 0;
}
