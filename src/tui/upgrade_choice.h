// The choice between two floors of a descent.
#ifndef TUI_UPGRADE_CHOICE_H
#define TUI_UPGRADE_CHOICE_H

#include "session/plan.h"
#include "tui/screen.h"

// Returns which of the offers, or UNSET if the player goes back.
int run_upgrade_choice(struct app *app, const cds_view *won, const cds_upgrade *offers, int count);

#endif
