// Words for what has happened in a game.
#ifndef TUI_NEWS_H
#define TUI_NEWS_H

#include "culdesac/game.h"
#include "io/problem.h"

extern const char *const hunter_names[];

// The hunter that caught the player in the latest tick, or null.
const cds_hunter *catcher_of(const cds_view *view);

// What the latest tick did that deserves a word. It is empty if nothing does.
struct problem game_news(const cds_view *view);

#endif
