// The menu, and the pages that only it leads to.
#ifndef TUI_MENU_H
#define TUI_MENU_H

#include "formats/shipped_levels.h"
#include "progress/best_runs.h"
#include "tui/screen.h"
#include "util/base.h"

void run_menu(struct app *app, struct store *store, bool turns, cds_simd simd);
void run_chapters(struct app *app, struct store *store, bool turns,
                  const struct shipped_level *levels, const char *title);
void run_scores(struct app *app, struct store *store);
void run_guide(struct app *app);

#endif
