// How the player likes the screens to look, which is remembered.
#ifndef TUI_PREFERENCES_H
#define TUI_PREFERENCES_H

#include "progress/store.h"

enum motion { MOTION_ON, MOTION_OFF };

extern const char *const motion_names[];

struct preferences {
    int theme, motion;
};

// What is missing or unknown is left at its default.
struct preferences load_preferences(const struct store *store);
void save_preferences(struct store *store, struct preferences preferences);

#endif
