// Puzzle: bury every hunter, in turns and with few cuts. Its rules are in puzzle/turn.c.
#include "game/mode.h"
#include "puzzle/turn.h"

#include <stdio.h>

static cds_game_rules usual_rules(cds_difficulty, const cds_grid *)
{
    return (cds_game_rules){.cuts = 1};
}

static const char *find_fault(const cds_level *level)
{
    size_t hunters = level->marks[CDS_LAIR].count, pieces = level->marks[CDS_GEM].count;
    for (size_t i = 0; i < level->pieces.count; i++)
        ++*(cds_is_hunter_piece(level->pieces.items[i].kind) ? &hunters : &pieces);
    if (cds_max(level->floor.width, level->floor.height) > CDS_PUZZLE_SIDE)
        return "a puzzle is at most 127 tiles a side";
    if (hunters > CDS_PUZZLE_HUNTERS || pieces > CDS_PUZZLE_PIECES)
        return "a puzzle has at most 12 hunters and 16 other pieces";
    if (cds_level_is_marked(level, CDS_LAIR, cds_level_start(level)))
        return "a hunter is on the start";
    return hunters ? nullptr : "a puzzle needs a hunter, H";
}

static cds_status place_items(cds_level *level, const cds_game_rules *, uint64_t,
                              const char **remark)
{
    level->marks[CDS_GOAL].count = 0;
    *remark = find_fault(level);
    return *remark ? CDS_BAD_ARGUMENT : CDS_OK;
}

static void show_floor(cds_game *game, cds_grid floor)
{
    cds_game_storage *const storage = &game->storage;
    cds_grid *const open = &storage->collapse.open;
    for (size_t i = 0; i < cds_grid_word_count(open); i++) {
        const uint64_t changed = open->words[i] ^ floor.words[i];
        storage->filled.words[i] |= changed & open->words[i] & ~storage->walled_up.words[i];
        if (changed)
            CDS_PUSH(&storage->changed, cds_first_tile((int)i, changed));
    }
    cds_grid_copy(open, &floor);
    cds_grid_copy(&storage->collapse.ahead.live, &floor);
}

static void show_hunters(cds_game *game, const cds_puzzle *puzzle, const cds_position *position)
{
    for (size_t i = 0; i < game->storage.hunters.count; i++) {
        cds_hunter *const hunter = &game->storage.hunters.items[i];
        if (hunter->buried)
            continue;
        hunter->tile = position->hunters[i] ? position->hunters[i] : puzzle->graves[i];
        if (!position->hunters[i])
            cds_game_bury(game, hunter);
        else if (hunter->kind == CDS_SLEEPER && !(position->asleep >> i & 1))
            hunter->kind = CDS_PURSUER;
    }
}

static void show_pieces(cds_game *game, const cds_position *position)
{
    cds_view *const view = &game->view;
    view->gems_left = 0;
    for (size_t i = 0; i < game->storage.pieces.count; i++) {
        cds_piece *const piece = &game->storage.pieces.items[i];
        const bool is_lost = view->outcome == CDS_LOST && piece->kind == CDS_GEM_PIECE &&
                             piece->tile != view->player;
        if (piece->tile && position->gone >> i & 1 && !is_lost) {
            view->events |= piece->kind == CDS_DOOR ? CDS_EVENT_DOOR : 0;
            piece->tile = CDS_NO_TILE;
        }
        piece->is_loose = position->loose >> i & 1;
        view->gems_left += piece->tile && piece->kind == CDS_GEM_PIECE;
    }
}

static void show(cds_game *game, const cds_puzzle *puzzle, const cds_position *position,
                 cds_turn_result result)
{
    cds_view *const view = &game->view;
    view->player = position->player;
    view->heading = position->heading;
    view->cuts = position->cuts;
    if (result != CDS_TURN_TAKEN)
        view->outcome = result == CDS_TURN_WON ? CDS_WON : CDS_LOST;
    view->events |= (result == CDS_TURN_CAUGHT ? CDS_EVENT_CAUGHT : 0) |
                    (result == CDS_TURN_LOST_GEM ? CDS_EVENT_GEM_LOST : 0);
    show_floor(game, cds_floor_grid(&puzzle->floors, position->floor));
    show_hunters(game, puzzle, position);
    show_pieces(game, position);
    view->score = view->steps;
}

static void start(cds_game *game, const cds_level *level)
{
    cds_puzzle puzzle = {};
    cds_position position;
    if (cds_game_check(game, find_fault(level) ? CDS_BAD_ARGUMENT
                                               : cds_puzzle_from_level(&puzzle, &position, level,
                                                                       game->view.cuts))) {
        for (int i = 0; i < puzzle.hunter_count; i++) {
            const cds_hunter_kind awake = puzzle.sprinters >> i & 1 ? CDS_SPRINTER : CDS_PURSUER;
            CDS_PUSH(&game->storage.hunters,
                     (cds_hunter){.kind = position.asleep >> i & 1 ? CDS_SLEEPER : awake});
        }
        for (int i = 0; i < puzzle.piece_count; i++)
            CDS_PUSH(&game->storage.pieces, puzzle.pieces[i]);
        cds_grid_copy(&game->storage.collapse.open, &level->floor);
        show(game, &puzzle, &position, cds_puzzle_settle(&puzzle, &position));
        cds_game_check(game, cds_floors_status(&puzzle.floors));
    }
    cds_floors_free(&puzzle.floors);
}

static void take_turn(cds_game *game, cds_puzzle *puzzle, cds_position *position, cds_action action)
{
    cds_view *const view = &game->view;
    const cds_turn_result result = cds_puzzle_turn(puzzle, position, action);
    if (result == CDS_TURN_BLOCKED) {
        view->events |= CDS_EVENT_BUMP;
    } else if (cds_is_refusal(result)) {
        view->refusal = CDS_CUT_NONE_LEFT + (result - CDS_TURN_NO_CUT_LEFT);
    } else {
        if (action == CDS_CUT) {
            view->cut = cds_tile_behind(view);
            view->events |= CDS_EVENT_CUT;
            cds_grid_set(&game->storage.walled_up, view->cut);
        }
        view->steps++;
        show(game, puzzle, position, result);
    }
}

// A refused action takes a tick, but no turn.
static void tick(cds_game *game, cds_actions actions)
{
    cds_puzzle puzzle;
    cds_position position;
    if (cds_game_check(game, cds_puzzle_from_view(&puzzle, &position, &game->view)))
        take_turn(game, &puzzle, &position, actions.items[0]);
    cds_game_check(game, cds_floors_status(&puzzle.floors));
    cds_floors_free(&puzzle.floors);
}

static void caption(const cds_view *view, cds_captions *captions)
{
    snprintf(captions->heading, sizeof captions->heading, "hunters %d  cuts %d  turn %d",
             view->hunter_count - view->burials, view->cuts, view->steps);
    snprintf(captions->summary, sizeof captions->summary, "in %d turns", view->steps);
}

const cds_mode_definition cds_puzzle_mode = {
    {
        .lesson = "Bury every hunter. Space walls up the tile that you last left.",
        .defeat = "caught",
        .actions = "NESW.C",
        .rules = " cuts ",
        .tool = CDS_CUT,
        .board = CDS_PUZZLE_BOARD,
        .is_for_people = true,
        .is_turn_based = true,
        .has_no_exit = true,
        .is_lower_better = true,
        .caption = caption,
        .generate = cds_generate_puzzle,
    },
    .usual_rules = usual_rules,
    .place_items = place_items,
    .start = start,
    .tick = tick,
};
