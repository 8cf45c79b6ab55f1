// The panel at the end of a game.
#ifndef TUI_RESULT_H
#define TUI_RESULT_H

#include "progress/series.h"
#include "tui/board.h"

// `verdict` is a line to put first, or null.
void draw_result(const struct series *series, const struct board *board, const char *verdict,
                 struct canvas *canvas);

// Whether Enter moves on, rather than trying again.
bool result_leads_on(const struct series *series);

#endif
