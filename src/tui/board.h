// Draws a game, whoever is playing it, in the way that its mode names.
#ifndef TUI_BOARD_H
#define TUI_BOARD_H

#include "protocol/driver.h"
#include "tui/screen.h"
#include "tui/tempo.h"
#include "tui/viewport.h"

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
    bool shows_whole_map, shows_thoughts;
    bool hides_unknown; // walls that the bot has not drawn
};

struct board_kind {
    const struct binding *bindings;

    // Draws the maze. It may also take the message row, and says if it has.
    bool (*draw)(struct board *board, struct canvas *canvas);

    // For the message row, when the screen has nothing to say there.
    void (*draw_status)(const struct board *board, struct canvas *canvas);
    void (*draw_legend)(struct canvas *canvas, struct area area);
    bool has_end_panel;
};

extern const struct board_kind tile_board, thin_wall_board;
const struct board_kind *board_kind_of(const struct setup *setup);

// Says whether the command was the board's.
bool board_obey(struct board *board, int command);

// The heading, and then as the kind's `draw`.
bool draw_board(struct board *board, struct canvas *canvas);

// A ring of sparks, on a board of tiles.
void draw_burst(const struct board *board, struct canvas *canvas, cds_tile tile, int radius,
                enum glyph glyph);

// What the latest tick did that deserves a word, or null.
const char *game_news(const cds_view *view);

#endif
