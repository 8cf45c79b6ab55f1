// Games: their modes and rules, playing them a tick at a time, and the built-in bots.
//
// The same level, rules, seed and actions give the same game on every machine.
#ifndef CULDESAC_GAME_H
#define CULDESAC_GAME_H

#include "maze.h"

CDS_BEGIN_EXPORTS

// ---- Rules

// Stored games depend on this order, so a new mode goes at the end.
#define CDS_MODES(ROW)                                                                             \
    ROW(CDS_CHASE, chase)                                                                          \
    ROW(CDS_TIDE, tide)                                                                            \
    ROW(CDS_EXPLORE, explore)                                                                      \
    ROW(CDS_MOUSE, mouse)                                                                          \
    ROW(CDS_PUZZLE, puzzle)                                                                        \
    ROW(CDS_DESCENT, descent)                                                                      \
    ROW(CDS_VERSUS, versus)

#define CDS_ENUMERATOR(constant, name) constant,
typedef enum { CDS_MODES(CDS_ENUMERATOR) CDS_MODE_COUNT } cds_mode;
typedef enum { CDS_EASY, CDS_NORMAL, CDS_HARD, CDS_DIFFICULTY_COUNT } cds_difficulty;

extern const char *const cds_mode_names[CDS_MODE_COUNT + 1];
extern const char *const cds_difficulty_names[CDS_DIFFICULTY_COUNT + 1];

enum {
    CDS_FIRST_RULES = 27, // are in every file and hash, whatever their values
    CDS_TICKS_PER_SECOND = 8,
    CDS_SPEED_UNIT = 12, // hunters' speeds are in twelfths of a tile a tick
    CDS_PACE_UNIT = 100, // the collapse's are in hundredths
};

// What a descent offers between floors. Stored games depend on this order.
typedef enum {
    CDS_ANY_SIDE,
    CDS_REFLEX,
    CDS_PROSPECTOR,
    CDS_SHOCKWAVE,
    CDS_REGROWTH,
    CDS_BREACH,
    CDS_DUST,
    CDS_QUARRY,
    CDS_MASS_GRAVE,
    CDS_SINKHOLE,
    CDS_SCREE,
    CDS_UPGRADE_COUNT,
} cds_upgrade;

typedef struct {
    const char *name, *effect;
} cds_upgrade_text;

extern const cds_upgrade_text cds_upgrade_texts[CDS_UPGRADE_COUNT];

// Every number that a game depends on. A recording keeps them, so they can be tuned freely.
typedef struct {
    cds_mode mode;
    int gems, hunters; // how many to place in a maze that has none
    int lives, cuts;
    int first_hunter; // the kind at the first lair; the others follow in turn
    int speed;
    int opening, hunt, rest, scare; // ticks
    int sight, memory;              // how far a patroller sees, and for how many ticks it follows
    int sense;                      // beyond this a hunter has only the player's scent
    int pace, rush_pace;
    int rush, crack; // ticks
    int fog;         // how far the player sees, or 0 for no fog
    int hint;        // generations
    int gem_score, depth_score, burial_score, life_score, route_score, hint_cost;
    int clock;       // a win scores a point for each tick under this
    int limit;       // ticks, or 0 for none
    int cave_in;     // how many tiles a cut brings down at once
    int refund;      // cuts given back for a burial
    int chain_score; // for each hunter that a cut buries after its first, times its place
    int revive;      // ticks until a buried hunter returns, or 0 for the next life
    int anger;       // ticks without a burial for each step up in speed, or 0 for none
    int quota;       // burials that the exit needs
    int upgrades;    // a bit for each cds_upgrade
    int descent_floor, descent_score; // from 0, and what the floors before have scored
} cds_game_rules;

// One of those numbers by name, for files and options. At `low` it has no effect, or the least.
typedef struct {
    const char *name;
    size_t offset;
    int low, high;
} cds_game_rule;

// It ends with a null name.
extern const cds_game_rule cds_game_rule_list[];

// Or null.
const cds_game_rule *cds_find_game_rule(const char *name);

static inline int cds_game_rule_get(const cds_game_rules *rules, const cds_game_rule *rule)
{
    return *(const int *)(const void *)((const char *)rules + rule->offset);
}

static inline void cds_game_rule_set(cds_game_rules *rules, const cds_game_rule *rule, int value)
{
    *(int *)(void *)((char *)rules + rule->offset) = value;
}

// Each rule at its lowest, which is what it means in a file that lacks it.
cds_game_rules cds_lowest_rules(cds_mode mode);

// With paces and clocks scaled to a floor of this size.
cds_game_rules cds_usual_rules(cds_mode mode, cds_difficulty difficulty, const cds_grid *floor);

// As far as the rules alone tell: what a gem's depth adds depends on the maze.
double cds_highest_score(const cds_game_rules *rules);

// Whether a rule is part of this game's identity, and so is written to files and told to bots.
bool cds_game_rule_counts(const cds_game_rules *rules, const cds_game_rule *rule);

// ---- Actions

// One of these, or CDS_FORWARD plus a number of tiles.
typedef int64_t cds_action;

enum {
    CDS_RESIGN = -2,    // for a hunter: the player wins at once, with every gem
    CDS_NO_ACTION = -1, // for a hunter, the rules choose; a bot gives up with it
    CDS_GO_NORTH,       // the four moves have the values of their directions
    CDS_GO_EAST,
    CDS_GO_SOUTH,
    CDS_GO_WEST,
    CDS_WAIT,
    CDS_CUT,
    CDS_HINT,
    CDS_TURN_LEFT,
    CDS_TURN_HALF_LEFT,
    CDS_TURN_HALF_RIGHT,
    CDS_TURN_RIGHT,
    CDS_RESET,
    CDS_FORWARD,
};

// A letter for each of those from CDS_GO_NORTH on.
#define CDS_ACTION_LETTERS "NESW.CHLlrRXF"

static inline cds_action cds_go(cds_direction side)
{
    return side <= CDS_WEST ? (cds_action)side : (cds_action)CDS_WAIT;
}

// ---- What a player can see. It is all that a bot is given.

typedef enum { CDS_PLAYING, CDS_WON, CDS_LOST, CDS_OUT_OF_TICKS } cds_outcome;
typedef enum { CDS_CUT_ALLOWED, CDS_CUT_NONE_LEFT, CDS_CUT_IN_USE, CDS_CUT_SPLITS } cds_cut_verdict;
typedef enum {
    CDS_PURSUER,
    CDS_AMBUSHER,
    CDS_PATROLLER,
    CDS_SPRINTER,
    CDS_SLEEPER
} cds_hunter_kind;

#define CDS_HUNTER_KINDS 3 // of a chase; the others are a puzzle's

enum {
    CDS_EVENT_GEM = 1 << 0,
    CDS_EVENT_GEM_LOST = 1 << 1,
    CDS_EVENT_CUT = 1 << 2,
    CDS_EVENT_BURIAL = 1 << 3,
    CDS_EVENT_CAUGHT = 1 << 4, // the next tick only puts everyone back
    CDS_EVENT_HINT = 1 << 5,
    CDS_EVENT_BUMP = 1 << 6, // a move met a wall
    CDS_EVENT_REVIVAL = 1 << 7,
    CDS_EVENT_DOOR = 1 << 8, // a wall has opened
};

typedef struct {
    cds_hunter_kind kind;
    cds_tile tile, lair;
    bool buried;
    int returns_at; // the tick, if it is buried and the rules revive it
} cds_hunter;

// Of a puzzle. One that has been taken, opened or buried has no tile.
typedef struct {
    cds_piece_kind kind;
    cds_tile tile;
    bool is_loose; // a trapdoor that has been stood on
} cds_piece;

typedef struct {
    cds_tile tile;
    int value;
} cds_gem;

typedef struct {
    int64_t distance, turns;
    int64_t effort; // twice the effective distance, in which a long straight counts for less
} cds_mouse_cost;

typedef struct {
    int facing; // eighths of a turn to the right of north
    cds_mouse_cost total, current, best;
    bool is_running, has_solved, owes_penalty;
} cds_mouse;

typedef struct {
    int64_t gems, burials, route, lives, time;
} cds_score_parts;

typedef struct {
    cds_game_rules rules;
    const cds_grid *open;      // what can be walked on, so far as it has been seen
    const cds_grid *uncracked; // null in fog
    const cds_grid *seen;      // null without fog
    const cds_grid *filled, *walled_up;
    const cds_grid *exits, *gem_tiles;
    const cds_grid *fixed_pins; // the start, exits and lairs
    const cds_gem *gems;        // in reading order, with those that are gone from `gem_tiles`
    const cds_hunter *hunters;
    const cds_piece *pieces;
    int gem_count, gems_left, hunter_count, piece_count;
    bool exit_needs_gems; // and until they are taken, they are pinned

    cds_tile start, player;
    cds_direction heading; // of the player's last move
    int tick, lives, cuts;
    int life_began, scared_until, rush_until, angry_since; // ticks
    int steps, hints, burials;
    int shortest; // moves from start to exit, where that is scored
    int64_t score;
    cds_score_parts parts;
    cds_mouse mouse;

    cds_outcome outcome;
    unsigned events;         // of the latest tick
    cds_cut_verdict refusal; // of a cut in the latest tick
    cds_tile burial, cut;    // the latest
    int chain;               // burials in the latest tick
} cds_view;

// The tile must be one of the gem tiles.
int cds_gem_value(const cds_view *view, cds_tile tile);

// Ticks into the cycle of hunting and resting; negative during a life's opening.
int cds_cycle_position(const cds_view *view);

// Whether the cycle has the hunters hunting, scared or not.
bool cds_is_hunt_phase(const cds_view *view);

static inline bool cds_hunters_hunt(const cds_view *view)
{
    return view->tick >= view->scared_until && cds_is_hunt_phase(view);
}

// In twelfths of a tile a tick.
int cds_hunter_speed(const cds_view *view);

// Ticks until anger has them as fast as the player, when they no longer rest; INT_MAX if never.
int cds_ticks_to_fury(const cds_view *view);

static inline bool cds_exit_is_open(const cds_view *view)
{
    return !view->exit_needs_gems || (view->gems_left == 0 && view->burials >= view->rules.quota);
}

// The tile that a cut would wall up. Before the first move it is the player's own.
static inline cds_tile cds_tile_behind(const cds_view *view)
{
    return view->heading == CDS_NOWHERE
               ? view->player
               : cds_grid_step(view->open, view->player, cds_opposite(view->heading));
}

// ---- Modes

typedef enum { CDS_TICK_PROTOCOL, CDS_MMS_PROTOCOL } cds_protocol;
typedef enum { CDS_TILE_BOARD, CDS_THIN_WALL_BOARD, CDS_PUZZLE_BOARD } cds_board_kind;

typedef struct {
    char heading[96];
    char summary[96]; // for the end
} cds_captions;

// What a front end needs in order to treat every mode alike.
typedef struct {
    const char *lesson;  // or null
    const char *defeat;  // why a game that is CDS_LOST was lost
    const char *actions; // their letters
    const char *rules;   // the names of those that it has, between spaces, or null for all
    cds_recipe recipe;   // the maze that the usual rules are tuned for
    cds_action tool;     // what the space bar does
    cds_protocol protocol;
    cds_board_kind board;
    bool has_fog;
    bool waits_for_player; // a person's clock runs only while that person moves
    bool is_for_bots;      // a person cannot play it
    bool is_for_people;    // a bot cannot
    bool is_turn_based;    // and so has undo
    bool has_floors;       // a win leads on to a harder game
    bool has_two_sides;    // it is a chase, in which two players take turns to hunt
    bool has_no_exit;
    bool has_one_difficulty;
    bool is_lower_better;
    int highest_score; // or 0 if it follows from the rules

    void (*caption)(const cds_view *view, cds_captions *captions);

    // Null unless the mode puts the start where it likes, and the goal in the centre unless told.
    // It returns why the level will not do, or null.
    const char *(*place_ends)(cds_level *level);

    // Null unless the mode makes its own levels, and not from a recipe.
    cds_status (*generate)(cds_level *level, cds_difficulty difficulty, uint64_t seed);
} cds_mode_traits;

const cds_mode_traits *cds_traits_of(cds_mode mode);
bool cds_mode_has_rule(cds_mode mode, const cds_game_rule *rule);

// ---- Playing

typedef struct cds_game cds_game;

// Places the gems and lairs that a level lacks, and drops those that are out of reach or that the
// mode has no use for. `remark` is null, or says why the game is unfair or, with CDS_BAD_ARGUMENT,
// why it cannot be played.
CDS_MUST_USE cds_status cds_game_place_items(cds_level *level, const cds_game_rules *rules,
                                             uint64_t seed, const char **remark);

// The game keeps nothing of the level. After a failure, here and below, `*game` is null.
CDS_MUST_USE cds_status cds_game_new(cds_game **game, const cds_level *level,
                                     const cds_game_rules *rules, uint64_t seed);
CDS_MUST_USE cds_status cds_game_clone(cds_game **game, const cds_game *original);

// Makes a game like another on a maze of the same size. It is quicker than a clone.
CDS_MUST_USE cds_status cds_game_copy(cds_game *game, const cds_game *original);

// Takes null.
void cds_game_free(cds_game *game);

// It lasts as long as the game, and follows it.
const cds_view *cds_game_view(const cds_game *game);

// Takes an action for the player, then one for each hunter, which is a move or a wait. The rules
// steer the hunters that have none, that rest, or that have lingered, and set the speed of all. A
// move into a wall or a refused cut is a wait. It does nothing once the game is over.
CDS_MUST_USE cds_status cds_game_tick(cds_game *game, const cds_action *actions, size_t count);

typedef struct {
    cds_outcome outcome;
    double score;
} cds_result;

// As the game stands. `is_forfeited` if the player has broken off by some fault.
cds_result cds_game_result(const cds_game *game, bool is_forfeited);

// A hash of the state, for finding where two runs part.
uint64_t cds_game_digest(const cds_game *game);

// Names every tile that is cracked, and any other that the latest tick may have changed, short of
// mending it. A tile stands for all those in its word of a grid. A larger maze takes no longer.
void cds_game_visit_changes(const cds_game *game, void (*visit)(void *context, cds_tile tile),
                            void *context);

// In fog, whether the player sees a wall now, rather than remembers it.
bool cds_game_lights(const cds_game *game, cds_tile wall);

// The searches of the hunters that are near enough to sense the player, for showing on screen.
typedef struct {
    cds_grid routes[CDS_HUNTER_KINDS];
    cds_grid unfilled;                   // what the fill leaves of the floor, with no pins
    cds_grid searched, searched_plainly; // with the help of the fill, and by A* without it
    int searched_count, searched_plainly_count;
} cds_hunter_overlay;

// The overlay must be freed either way.
CDS_MUST_USE cds_status cds_hunter_overlay_init(cds_hunter_overlay *overlay, const cds_game *game);
void cds_hunter_overlay_free(cds_hunter_overlay *overlay);

// What a cut would do now, beyond what waiting would.
typedef struct {
    cds_game *after, *otherwise;
} cds_cut_preview;

// The preview starts zeroed, and can be used again on a game of the same size.
CDS_MUST_USE cds_status cds_preview_cut(cds_cut_preview *preview, const cds_game *game);
bool cds_preview_has_cut(const cds_cut_preview *preview);
bool cds_preview_fills(const cds_cut_preview *preview, cds_tile tile);
bool cds_preview_buries(const cds_cut_preview *preview, int hunter);
void cds_cut_preview_free(cds_cut_preview *preview);

// ---- A puzzle

enum {
    CDS_PUZZLE_SIDE = 127, // the most tiles, hunters and other pieces
    CDS_PUZZLE_HUNTERS = 12,
    CDS_PUZZLE_PIECES = 16,
    CDS_PUZZLE_STATES = 2000000, // that the solver tries, or fewer on a large floor
    CDS_WAKING_DISTANCE = 3,
};

typedef struct {
    enum { CDS_SOLVED, CDS_UNSOLVABLE, CDS_TOO_MANY_STATES } verdict;
    char *actions; // the letters of a shortest win, to free, or null
    size_t states;
} cds_solution;

// From the position that the puzzle has reached, trying no more than so many states.
CDS_MUST_USE cds_status cds_solve_puzzle(cds_solution *solution, const cds_game *game,
                                         size_t most_states);

// ---- A descent

#define CDS_FLOORS 10

#define CDS_OFFERS 3

// The maze and the rules of a floor, from 0. The lives and upgrades are those of a new run.
cds_recipe cds_floor_recipe(int floor, uint64_t seed);
cds_game_rules cds_floor_rules(int floor, cds_difficulty difficulty, const cds_grid *maze);

// Upgrades that the player lacks, to choose from after winning a floor. Returns how many.
int cds_offer_upgrades(cds_upgrade offers[CDS_OFFERS], const cds_game_rules *rules, uint64_t seed);

// Adds to a floor's rules what is carried down from the floor that has been won.
void cds_carry_down(cds_game_rules *rules, const cds_view *won);

// ---- A micromouse

// Cell 0,0 is at the bottom left, and a gap belongs to the cell north or east of it.
cds_point cds_mouse_cell(const cds_grid *floor, cds_point tile);
cds_point cds_mouse_tile(const cds_grid *floor, cds_point cell);

// How many half steps are free, up to `most`, after turning so many eighths to the right.
int cds_mouse_room(const cds_game *game, int turn, int most);

// ---- The built-in bots

typedef enum {
    CDS_BOT_RANDOM,
    CDS_BOT_WALL,
    CDS_BOT_BACKTRACK,
    CDS_BOT_FLOOD,
    CDS_BOT_GREEDY,
    CDS_BOT_EVADER,
    CDS_BOT_COUNT,
} cds_bot_kind;

extern const char *const cds_bot_names[CDS_BOT_COUNT + 1];

// A bot plays one game.
typedef struct cds_bot cds_bot;

CDS_MUST_USE cds_status cds_bot_new(cds_bot **bot, cds_bot_kind kind, const cds_view *view,
                                    uint64_t seed);

// Takes null.
void cds_bot_free(cds_bot *bot);

CDS_MUST_USE cds_status cds_bot_act(cds_bot *bot, const cds_view *view, cds_action *action);

// The encircler steers the hunters of one game.
typedef struct cds_encircler cds_encircler;

CDS_MUST_USE cds_status cds_encircler_new(cds_encircler **encircler, const cds_view *view);

// Takes null.
void cds_encircler_free(cds_encircler *encircler);

// Gives an action for each hunter.
CDS_MUST_USE cds_status cds_encircler_act(cds_encircler *encircler, const cds_view *view,
                                          cds_action *actions);

CDS_END_EXPORTS

#endif
