// 'play --mode mouse', which has no player, saved progress or recording of the usual kind.
#ifndef CLI_PLAY_MOUSE_H
#define CLI_PLAY_MOUSE_H

#include "cli/commands.h"
#include "match/course.h"
#include "match/player.h"

// The game is kept, if there is a path, as a result file. With no screen it is played headless.
[[nodiscard]] bool play_mouse(struct app *app, const struct game_plan *plan, struct player *player,
                              const char *record_path, const struct screen_options *screen);

#endif
