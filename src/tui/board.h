// Draws a game, whoever is playing it, in the way that its mode names.
#ifndef TUI_BOARD_H
#define TUI_BOARD_H

#include "protocol/driver.h"
#include "tui/effects.h"
#include "tui/screen.h"
#include "tui/tempo.h"

constexpr int TICK_MS = 1000 / CDS_TICKS_PER_SECOND;
constexpr struct tempo GAME_TEMPO = {.lowest_gear = -2, .highest_gear = 6};

// A screen numbers its other commands from BOARD_COMMANDS.
enum board_command { THOUGHTS = TEMPO_COMMANDS, MAP, WALLS, ASK_RESET, BOARD_COMMANDS };

struct board {
    const struct setup *setup;
    const cds_game *game;
    const cds_view *view;
    const cds_view *ghost; // or null
    struct driver *driver; // or null, unless a bot is playing now
    struct viewport viewport;
    struct effects effects;
    cds_cut_preview preview; // empty unless it is shown
    cds_action hint;         // or CDS_NO_ACTION
    bool shows_whole_map, shows_thoughts, shows_preview;
    bool hides_unknown; // walls that the bot has not drawn
};

struct board_kind {
    const struct binding *bindings;

    // Draws the maze. It may also take the message row, and says if it has.
    bool (*draw)(struct board *board, struct canvas *canvas);

    // For the message row, when the screen has nothing to say there.
    void (*draw_status)(const struct board *board, struct canvas *canvas);
    void (*explain)(const struct board *board, struct legend *legend);
    bool has_end_panel;
};

extern const struct board_kind tile_board, thin_wall_board, puzzle_board;
const struct board_kind *board_kind_of(const struct setup *setup);

// One of these must follow each change to the game: a tick, or anything else.
void board_note_tick(struct board *board);
void board_show(struct board *board, const cds_game *game);
void board_free(struct board *board);

// Says whether the command was the board's.
bool board_obey(struct board *board, int command);
bool board_offers(const struct board *board, int command);

// The heading, and then as the kind's `draw`.
bool draw_board(struct board *board, struct canvas *canvas);

// Whether its tiles are only two columns wide.
static inline bool board_is_narrow(const struct board *board)
{
    return !board->viewport.has_thin_walls && board->viewport.scale <= 1;
}

// For the kinds of board. How many hunters a cut would bury now.
int board_victims(const struct board *board);

// The ground of a tile that is known, with the preview of a cut.
enum glyph board_ground(const struct board *board, cds_point point);

// The ghost, the hunters and the player.
void draw_actors(const struct board *board, struct canvas *canvas);

static inline void board_mark(const struct board *board, struct canvas *canvas, cds_tile tile,
                              enum glyph glyph)
{
    viewport_mark(&board->viewport, canvas, cds_grid_point(board->view->open, tile), glyph);
}

#endif
