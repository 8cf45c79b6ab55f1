// A breadth-first search of a puzzle's positions, so the first win that it finds is a shortest.
#include "puzzle/turn.h"

// Filling or measuring this many tiles takes about as long as a state does.
constexpr size_t TILES_A_STATE = 48;

struct step {
    uint32_t from;
    char letter;
};

struct search {
    cds_record_set seen;
    CDS_LIST(struct step) steps; // by position
};

static char *letters_to(const struct search *search, struct step last)
{
    size_t length = 1;
    for (uint32_t at = last.from; at; at = search->steps.items[at].from)
        length++;
    char *const letters = calloc(length + 1, 1);
    for (; letters && length > 0; last = search->steps.items[last.from])
        letters[--length] = last.letter;
    return letters;
}

static void add_position(struct search *search, cds_position position, struct step step)
{
    // With no cut left, the way that the player came makes no difference.
    if (position.cuts == 0)
        position.heading = CDS_NOWHERE;
    if (cds_record_set_add(&search->seen, &position) == search->steps.count && !search->seen.failed)
        CDS_PUSH(&search->steps, step);
}

static size_t states_used(const cds_puzzle *puzzle, const struct search *search)
{
    const cds_grid *const grid = &puzzle->floors.fill.live;
    return search->seen.count +
           puzzle->floors.questions.count * (size_t)(grid->width * grid->height) / TILES_A_STATE;
}

cds_status cds_puzzle_solve(cds_puzzle *puzzle, cds_position start, size_t most_states,
                            cds_solution *solution, cds_position *bait)
{
    struct search search = {.seen.words = sizeof start / sizeof(uint64_t)};
    bool failed = false;
    *solution = (cds_solution){.verdict = CDS_UNSOLVABLE};
    add_position(&search, start, (struct step){});
    for (uint32_t at = 0; at < search.steps.count && solution->verdict == CDS_UNSOLVABLE && !failed;
         at++) {
        const cds_position from = *(cds_position *)cds_record_at(&search.seen, at);
        for (cds_action action = 0; action <= CDS_CUT && !solution->actions; action++) {
            cds_position to = from;
            const struct step step = {at, CDS_ACTION_LETTERS[action]};
            const cds_turn_result result = cds_puzzle_turn(puzzle, &to, action);
            if (result == CDS_TURN_WON)
                *solution = (cds_solution){CDS_SOLVED, letters_to(&search, step), 0};
            if (result != CDS_TURN_TAKEN)
                continue;
            add_position(&search, to, step);
            if (bait && action == CDS_CUT && cds_hunters_left(&to) < cds_hunters_left(&from)) {
                *bait = to;
                bait = nullptr;
            }
        }
        solution->states = states_used(puzzle, &search);
        if (solution->verdict == CDS_UNSOLVABLE && solution->states > most_states)
            solution->verdict = CDS_TOO_MANY_STATES;
        failed = search.seen.failed || search.steps.failed || cds_floors_status(&puzzle->floors);
    }
    failed |= search.steps.count == 0 || (solution->verdict == CDS_SOLVED && !solution->actions);
    cds_record_set_free(&search.seen);
    free(search.steps.items);
    return cds_memory_status(!failed);
}

cds_status cds_solve_puzzle(cds_solution *solution, const cds_game *game, size_t most_states)
{
    const cds_view *const view = cds_game_view(game);
    *solution = (cds_solution){.verdict = view->outcome == CDS_WON ? CDS_SOLVED : CDS_UNSOLVABLE};
    if (view->rules.mode != CDS_PUZZLE)
        return CDS_BAD_ARGUMENT;
    if (view->outcome != CDS_PLAYING)
        return cds_memory_status(view->outcome != CDS_WON || (solution->actions = calloc(1, 1)));
    cds_puzzle puzzle;
    cds_position position;
    cds_status status = cds_puzzle_from_view(&puzzle, &position, view);
    if (status == CDS_OK)
        status = cds_puzzle_solve(&puzzle, position, most_states, solution, nullptr);
    cds_floors_free(&puzzle.floors);
    return status;
}
