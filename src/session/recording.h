// A game as a file: its maze, rules and actions. It needs no generator, tuning or bot to replay.
#ifndef SESSION_RECORDING_H
#define SESSION_RECORDING_H

#include "io/output.h"
#include "io/text.h"
#include "session/outcome.h"

// All that settles a game before its first action.
struct setup {
    cds_level level; // with its gems and lairs
    cds_game_rules rules;
    cds_difficulty difficulty; // only a label
    uint64_t seed;
};

struct checkpoint {
    int tick;
    uint64_t digest;
};

struct recording {
    struct setup setup;
    char player[64];
    struct text actions; // a letter each, with the distance after an F
    char hunters[64];    // who steered them, or empty if the rules did
    struct text orders;  // then, a letter for each hunter in each tick
    int ticks;
    CDS_LIST(struct checkpoint) checkpoints;
    enum game_outcome outcome;
    double score;
};

void recording_add_action(struct recording *recording, cds_action action);

// Takes the actions of a game of so many ticks, in the set-up's mode.
[[nodiscard]] bool recording_read_actions(struct recording *recording, const char *text, int ticks,
                                          struct problem *problem);

// For a hunter's actions from CDS_RESIGN on.
#define ORDER_LETTERS "X*NESW."

static inline char letter_of_order(cds_action order)
{
    return ORDER_LETTERS[order - CDS_RESIGN];
}

[[nodiscard]] bool parse_order(char letter, cds_action *order);

// Call it after the actions have been read.
[[nodiscard]] bool recording_read_orders(struct recording *recording, const char *hunters,
                                         const char *text, struct problem *problem);

// Returns what follows the first action, or null if the text does not begin with one.
const char *parse_action(const char *text, cds_action *action);

// The recording must be freed either way.
[[nodiscard]] bool recording_read(struct recording *recording, const char *path,
                                  struct problem *problem);
[[nodiscard]] bool recording_write(const struct recording *recording, const char *path,
                                   struct problem *problem);
file_writer recording_writer;
void recording_free(struct recording *recording);

// The same for two set-ups exactly when their games can be compared.
uint64_t setup_hash(const struct setup *setup);

static inline size_t setup_hunter_count(const struct setup *setup)
{
    return setup->level.marks[CDS_LAIR].count;
}

static inline const char *setup_name(const struct setup *setup)
{
    const char *const name = cds_level_note(&setup->level, "name");
    return name ? name : "A maze";
}

#endif
