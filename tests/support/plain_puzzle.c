#include "support/plain_puzzle.h"

#include "support/test.h"

#include <search.h>

static int beside(const struct plain_puzzle *puzzle, int tile, int side)
{
    return tile + (int[]){-puzzle->pitch, 1, puzzle->pitch, -1}[side];
}

static bool is_floor(const struct plain_puzzle *puzzle, int tile)
{
    return puzzle->tiles[tile] != '#' && puzzle->tiles[tile] != 'D';
}

static bool has_hunter(const struct plain_puzzle *puzzle, int tile)
{
    for (size_t i = 0; i < CDS_COUNT(puzzle->hunters); i++)
        if (puzzle->hunters[i] == tile)
            return true;
    return false;
}

// From the player, who is at 1. It is 0 out of reach.
static void measure(const struct plain_puzzle *puzzle, int distances[256])
{
    int queue[256] = {puzzle->player};
    memset(distances, 0, 256 * sizeof *distances);
    distances[puzzle->player] = 1;
    for (int at = 0, count = 1; at < count; at++)
        for (int side = 0; side < 4; side++) {
            const int next = beside(puzzle, queue[at], side);
            if (is_floor(puzzle, next) && !distances[next]) {
                distances[next] = distances[queue[at]] + 1;
                queue[count++] = next;
            }
        }
}

static bool wall_up(struct plain_puzzle *puzzle, int tile)
{
    if (!tile || !is_floor(puzzle, tile) || tile == puzzle->player || has_hunter(puzzle, tile) ||
        puzzle->tiles[tile] == 'L')
        return false;
    struct plain_puzzle after = *puzzle;
    int distances[256];
    after.tiles[tile] = '#';
    measure(&after, distances);
    for (int side = 0; side < 4; side++)
        if (is_floor(&after, beside(puzzle, tile, side)) && !distances[beside(puzzle, tile, side)])
            return false;
    *puzzle = after;
    return true;
}

static enum plain_result settle(struct plain_puzzle *puzzle)
{
    bool has_lost_gem = false, has_hunters = false;
    for (int tile = 0; puzzle->tiles[tile]; tile++)
        if (puzzle->tiles[tile] == 't')
            wall_up(puzzle, tile);
    for (bool has_filled = true; has_filled;) {
        has_filled = false;
        for (int tile = 0; puzzle->tiles[tile]; tile++) {
            if (strchr("#DL\n", puzzle->tiles[tile]) || tile == puzzle->player)
                continue;
            int ways = 0;
            for (int side = 0; side < 4; side++)
                ways += is_floor(puzzle, beside(puzzle, tile, side));
            if (ways <= 1) {
                has_lost_gem |= puzzle->tiles[tile] == '$';
                puzzle->tiles[tile] = '#';
                has_filled = true;
            }
        }
    }
    for (size_t i = 0; i < CDS_COUNT(puzzle->hunters); i++) {
        if (!is_floor(puzzle, puzzle->hunters[i])) {
            puzzle->hunters[i] = 0;
            puzzle->kinds[i] = 0;
        }
        has_hunters |= puzzle->hunters[i] != 0;
    }
    if (has_lost_gem)
        return PLAIN_LOST;
    return has_hunters || strchr(puzzle->tiles, '$') ? PLAIN_GOES_ON : PLAIN_WON;
}

struct plain_puzzle plain_puzzle_from(const char *text)
{
    struct plain_puzzle puzzle = {
        .cuts = (int)strtol(strstr(text, "\ncuts:") + strlen("\ncuts:"), nullptr, 10)};
    assert_true(snprintf(puzzle.tiles, sizeof puzzle.tiles, "%s", strchr(text, '#')) < 256);
    puzzle.pitch = (int)strcspn(puzzle.tiles, "\n") + 1;
    for (int tile = 0, count = 0; puzzle.tiles[tile]; tile++) {
        const char letter = puzzle.tiles[tile];
        if (letter == 'S')
            puzzle.player = tile;
        if (strchr("HQZ", letter)) {
            puzzle.kinds[count] = letter;
            puzzle.hunters[count++] = tile;
        }
        if (strchr("SHQZ.", letter))
            puzzle.tiles[tile] = ' ';
    }
    puzzle.opening = settle(&puzzle);
    return puzzle;
}

static bool walk(struct plain_puzzle *puzzle, int side)
{
    const int next = beside(puzzle, puzzle->player, side);
    if (!is_floor(puzzle, next) || has_hunter(puzzle, next))
        return false;
    puzzle->behind = puzzle->player;
    puzzle->player = next;
    char *const here = &puzzle->tiles[next];
    for (char *door; *here == 'K' && (door = strchr(puzzle->tiles, 'D'));)
        *door = ' ';
    if (strchr("K$T", *here))
        *here = *here == 'T' ? 't' : ' ';
    return true;
}

static void step_hunter(struct plain_puzzle *puzzle, int *hunter, const int distances[256])
{
    for (int side = 0; side < 4; side++) {
        const int next = beside(puzzle, *hunter, side);
        if (distances[next] && distances[next] == distances[*hunter] - 1 &&
            !has_hunter(puzzle, next)) {
            *hunter = next;
            if (puzzle->tiles[next] == 'T')
                puzzle->tiles[next] = 't';
            return;
        }
    }
}

enum plain_result plain_puzzle_turn(struct plain_puzzle *puzzle, char action)
{
    if (action == 'C' ? !puzzle->cuts || !wall_up(puzzle, puzzle->behind)
                      : action != '.' && !walk(puzzle, (int)strcspn("NESW", (char[]){action, 0})))
        return PLAIN_REFUSED;
    puzzle->cuts -= action == 'C';
    const enum plain_result result = settle(puzzle);
    if (result != PLAIN_GOES_ON)
        return result;
    int distances[256];
    measure(puzzle, distances);
    for (size_t i = 0; i < CDS_COUNT(puzzle->hunters); i++) {
        const char kind = puzzle->kinds[i];
        if (kind == 'Z' && distances[puzzle->hunters[i]] <= 4)
            puzzle->kinds[i] = 'H';
        for (int steps = (kind == 'H') + 2 * (kind == 'Q'); steps > 0; steps--)
            step_hunter(puzzle, &puzzle->hunters[i], distances);
    }
    return has_hunter(puzzle, puzzle->player) ? PLAIN_LOST : settle(puzzle);
}

struct position {
    struct plain_puzzle puzzle;
    int turns;
    struct position *next;
};

static int compare(const void *first, const void *second)
{
    return memcmp(first, second, sizeof(struct plain_puzzle)); // NOLINT: it has no padding
}

int plain_puzzle_par(struct plain_puzzle start)
{
    if (start.opening != PLAIN_GOES_ON)
        return start.opening == PLAIN_WON ? 0 : -1;
    struct position first = {start, 0, nullptr}, *last = &first;
    void *seen = nullptr;
    int par = -1;
    for (const struct position *at = &first; at && par < 0; at = at->next)
        for (const char *action = "NESW.C"; *action; action++) {
            struct position to = {at->puzzle, at->turns + 1, nullptr};
            const enum plain_result result = plain_puzzle_turn(&to.puzzle, *action);
            par = result == PLAIN_WON ? to.turns : par;
            if (result != PLAIN_GOES_ON || tfind(&to, &seen, compare))
                continue;
            last = last->next = malloc(sizeof to);
            require(last, "no memory");
            *last = to;
            require(tsearch(last, &seen, compare), "no memory");
        }
    for (struct position *at = first.next; at; at = last) {
        last = at->next;
        tdelete(at, &seen, compare);
        free(at);
    }
    return par;
}
