// Result files, and bots in the shell, for tests.
#ifndef SUPPORT_RESULTS_H
#define SUPPORT_RESULTS_H

#include <jansson.h>

// A bot for `sh NAME.sh` that waits on every tick. In its first process it also runs `on_launch`,
// and `on_tick` before it answers tick 3. It and its children hold a lock on the file `alive`.
void write_shell_bot(const char *name, const char *on_launch, const char *on_tick);

// Whether any of those processes is left.
bool is_any_bot_alive(void);

// The games of a result file, as an array.
json_t *read_games(const char *path);

// Fails unless the bot has this game exactly once.
const json_t *find_game(const json_t *games, const char *bot, int game);

const char *string_at(const json_t *object, const char *key); // or ""
double number_at(const json_t *object, const char *key);

// Both files must hold the same games, in any order, and differ only in their times.
void assert_same_games(const char *first, const char *second);

#endif
