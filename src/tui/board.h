// Draws a game, whoever is playing it.
#ifndef TUI_BOARD_H
#define TUI_BOARD_H

#include "game/insight.h"
#include "match/recording.h"
#include "tui/screen.h"
#include "tui/viewport.h"

struct board {
    const struct course *course;
    const cds_game *game;
    const cds_game *ghost; // or null
    struct viewport viewport;
    bool shows_whole_map, shows_thoughts;
};

// Draws the heading and the maze. With thoughts, it also takes the message row and says so.
bool draw_board(struct board *board, struct canvas *canvas);

// A ring of sparks.
void draw_burst(const struct board *board, struct canvas *canvas, cds_tile tile, int radius,
                enum ink ink);

// What the latest tick did that deserves a word, or null.
const char *game_news(const cds_game *game);

// Points the way to what the player wants next, if it is out of view.
void draw_bearing(const struct board *board, struct canvas *canvas);

void draw_game_legend(struct canvas *canvas, struct area area);

#endif
