// What lies behind the standings: each bot on each maze, and each game that a bot did not win.
#ifndef CLI_BREAKDOWN_H
#define CLI_BREAKDOWN_H

#include "tournament/result_file.h"
#include "tournament/tally.h"

struct listed_game {
    size_t bot;
    size_t place; // of the bot in the standings, once it is known
    int game, maze;
    enum game_outcome outcome;
    double score;
    json_t *loss; // its row, if losses are wanted and it is one
};

// Starts zeroed but for the first four.
struct breakdown {
    bool wants_mazes, wants_losses;
    bool is_for_csv;
    const char *bot; // the only one to list, or null

    const struct tally *tally;
    json_t *header; // of the first game, for the mazes' names
    CDS_LIST(struct listed_game) games;
};

// Call with the result file's latest game, just before the tally counts it. `path` is the file to
// replay it from, or null if that was a pipe.
[[nodiscard]] bool breakdown_add(struct breakdown *breakdown, const struct result_file *results,
                                 const char *path, struct problem *problem);
void breakdown_free(struct breakdown *breakdown);

// Arrays of rows, or null for want of memory.
json_t *pack_by_maze(struct breakdown *breakdown);
json_t *pack_losses(struct breakdown *breakdown);

extern const char *const by_maze_columns[], *const loss_columns[];

// These print such rows for people, and free them.
[[nodiscard]] bool print_by_maze(json_t *rows, struct problem *problem);
[[nodiscard]] bool print_losses(json_t *rows, struct problem *problem);

#endif
