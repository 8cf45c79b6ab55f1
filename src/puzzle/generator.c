// Makes a puzzle by changing a random one a little at a time, and keeping each change that leaves
// it no worse. Effort is counted in states and not in time, so a seed means the same everywhere.
#include "puzzle/turn.h"
#include "util/random.h"

#include <stdio.h>
#include <string.h>

constexpr size_t STATES_A_TRY = 60000;
constexpr size_t STATES_TO_SET_UP = 200;
constexpr int PATIENCE = 150; // tries without a gain, before it starts afresh

static const struct grade {
    int columns, rows, hunters, cuts;
    int par;       // that it aims for
    size_t states; // in all
} grades[] = {{4, 4, 2, 1, 9, 300000}, {5, 4, 3, 2, 17, 800000}, {6, 5, 4, 2, 27, 1500000}};

struct candidate {
    cds_level level;
    int par, merit; // 0 if it is no puzzle
};

struct generator {
    const struct grade *grade;
    cds_random random;
    size_t states;
    cds_status status;
};

// Stepping to and fro makes a solution longer, but no more of a discovery.
static int count_dithers(const char *actions)
{
    int count = 0;
    for (const char *next = actions + 1; *next; next++)
        count += *next == '.' || strstr("NSN EWE", (const char[]){next[-1], *next, '\0'});
    return count;
}

static int merit_of(const struct grade *grade, const char *actions, bool bait_loses)
{
    const int par = (int)strlen(actions), needless = cds_max(0, count_dithers(actions) - par / 7);
    return cds_max(1, 4 * (grade->par - abs(par - grade->par)) - 3 * needless + 10 * bait_loses);
}

static bool is_perfect(const struct generator *generator, const struct candidate *candidate)
{
    return candidate->merit >= 4 * (generator->grade->par - 1) + 10;
}

static void judge(struct generator *generator, struct candidate *candidate)
{
    cds_puzzle puzzle;
    cds_position start, bait = {};
    cds_solution best = {}, baited = {.verdict = CDS_SOLVED};
    cds_status status =
        cds_puzzle_from_level(&puzzle, &start, &candidate->level, generator->grade->cuts);
    // It is floor 0 still only if there is no dead end.
    if (!status && cds_puzzle_settle(&puzzle, &start) == CDS_TURN_TAKEN && start.floor == 0)
        status = cds_puzzle_solve(&puzzle, start, STATES_A_TRY, &best, &bait);
    if (!status && best.actions && bait.player)
        status = cds_puzzle_solve(&puzzle, bait, STATES_A_TRY, &baited, nullptr);
    candidate->par = best.actions ? (int)strlen(best.actions) : 0;
    candidate->merit =
        best.actions ? merit_of(generator->grade, best.actions, baited.verdict == CDS_UNSOLVABLE)
                     : 0;
    generator->states +=
        STATES_TO_SET_UP + (best.states > baited.states ? best.states : baited.states);
    if (status || cds_floors_status(&puzzle.floors))
        generator->status = CDS_NO_MEMORY;
    free(best.actions);
    free(baited.actions);
    cds_floors_free(&puzzle.floors);
}

static cds_point any_inner_tile(struct generator *generator, const cds_level *level)
{
    const int x = 1 + cds_random_below(&generator->random, level->floor.width - 2);
    return (cds_point){x, 1 + cds_random_below(&generator->random, level->floor.height - 2)};
}

static bool is_taken(const cds_level *level, cds_point point)
{
    return cds_level_is_marked(level, CDS_START, point) ||
           cds_level_is_marked(level, CDS_LAIR, point);
}

static void place(struct generator *generator, cds_level *level, cds_mark mark)
{
    cds_point point;
    do
        point = any_inner_tile(generator, level);
    while (!cds_grid_at(&level->floor, point) || is_taken(level, point));
    cds_level_mark(level, mark, point);
}

static void start_afresh(struct generator *generator, cds_level *level)
{
    const struct grade *const grade = generator->grade;
    const cds_recipe recipe = {.algorithm = CDS_KRUSKAL,
                               .columns = grade->columns,
                               .rows = grade->rows,
                               .seed = cds_random_bits(&generator->random),
                               .loops = CDS_WHOLE};
    generator->status = cds_generate(level, &recipe, nullptr);
    level->marks[CDS_START].count = level->marks[CDS_GOAL].count = 0;
    for (int i = 0; !generator->status && i <= grade->hunters; i++)
        place(generator, level, i ? CDS_LAIR : CDS_START);
}

static void flip_a_wall(struct generator *generator, cds_level *level)
{
    cds_point point;
    do
        point = any_inner_tile(generator, level);
    while ((point.x + point.y) % 2 == 0 || is_taken(level, point));
    cds_grid_flip(&level->floor, cds_grid_tile(&level->floor, point));
}

static void vary(struct generator *generator, cds_level *level)
{
    cds_points *const lairs = &level->marks[CDS_LAIR];
    const size_t choice = (size_t)cds_random_below(&generator->random, (int)lairs->count + 3);
    if (choice < lairs->count) {
        memmove(lairs->items + choice, lairs->items + choice + 1,
                (--lairs->count - choice) * sizeof *lairs->items);
        place(generator, level, CDS_LAIR);
    } else if (choice == lairs->count) {
        level->marks[CDS_START].count = 0;
        place(generator, level, CDS_START);
    } else {
        flip_a_wall(generator, level);
    }
}

// Takes the better, or on a tie the newer, and frees the other.
static void keep_better(struct candidate *kept, struct candidate *other)
{
    const bool is_better = other->merit >= kept->merit;
    cds_level_free(is_better ? &kept->level : &other->level);
    if (is_better)
        *kept = *other;
}

static bool has_effort_left(const struct generator *generator)
{
    return !generator->status && generator->states < generator->grade->states;
}

static struct candidate climb(struct generator *generator)
{
    struct candidate best = {};
    for (int idle = 0;
         !generator->status && (!best.merit || (idle < PATIENCE && has_effort_left(generator))) &&
         !is_perfect(generator, &best);
         idle++) {
        struct candidate next = {};
        if (!best.merit)
            start_afresh(generator, &next.level);
        else if (!(generator->status = cds_level_clone(&next.level, &best.level)))
            vary(generator, &next.level);
        if (!generator->status && !(generator->status = cds_level_status(&next.level)))
            judge(generator, &next);
        idle = next.merit > best.merit ? 0 : idle;
        keep_better(&best, &next);
    }
    return best;
}

static void add_number_note(cds_level *level, const char *key, int number)
{
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    cds_level_add_note(level, key, text);
}

cds_status cds_generate_puzzle(cds_level *level, cds_difficulty difficulty, uint64_t seed)
{
    struct generator generator = {&grades[difficulty], {cds_hash(seed, difficulty)}, 0, CDS_OK};
    struct candidate best = {};
    while (has_effort_left(&generator) && !is_perfect(&generator, &best)) {
        struct candidate next = climb(&generator);
        keep_better(&best, &next);
    }
    *level = best.level;
    cds_level_add_note(level, "mode", cds_mode_names[CDS_PUZZLE]);
    cds_level_add_note(level, "difficulty", cds_difficulty_names[difficulty]);
    add_number_note(level, "cuts", generator.grade->cuts);
    add_number_note(level, "par", best.par);
    return generator.status ? generator.status : cds_level_status(level);
}
