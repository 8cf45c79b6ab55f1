// What the screens on which a game is played have in common.
#ifndef TUI_GAME_SCREEN_H
#define TUI_GAME_SCREEN_H

#include "progress/series.h"
#include "tui/board.h"

// A screen numbers its other commands from GAME_COMMANDS.
enum game_command { RESTART = BOARD_COMMANDS, ONWARD, GHOST, REPLAY, EXPORT, QUIT, GAME_COMMANDS };

extern const struct binding game_bindings[];

struct game_screen {
    struct app *app;
    struct series *series;
    struct board board;
    struct playback ghost;
    bool racing;
    int hold; // milliseconds for which a catch or an end is left in view
    struct problem news;
    int news_until; // tick
};

// The screen must stay where it is.
void game_screen_open(struct game_screen *screen, struct app *app, struct series *series);
void game_screen_close(struct game_screen *screen);

// One of these must follow each change to the game: a tick, or anything else.
void game_screen_note_tick(struct game_screen *screen);
void game_screen_begin(struct game_screen *screen);

PRINTF_LIKE(2) void announce(struct game_screen *screen, const char *format, ...);

// Says whether another game has begun.
bool game_screen_obey(struct game_screen *screen, int command);
bool game_screen_offers(const struct game_screen *screen, int command);

// As a screen's `advance`.
int game_screen_advance(struct game_screen *screen, int elapsed);

#endif
