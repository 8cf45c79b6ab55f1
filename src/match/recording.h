// A game as a file: its maze, rules and actions. It needs no generator, tuning or bot to replay.
#ifndef MATCH_RECORDING_H
#define MATCH_RECORDING_H

#include "formats/problem.h"
#include "match/outcome.h"

// All that settles a game before its first action.
struct course {
    cds_level level; // furnished
    cds_game_rules rules;
    cds_difficulty difficulty; // only a label
    uint64_t seed;
};

struct checkpoint {
    int tick;
    uint64_t digest;
};

struct recording {
    struct course course;
    char player[64];
    CDS_LIST(uint8_t) actions;
    CDS_LIST(struct checkpoint) checkpoints;
    cds_outcome outcome;
    int64_t score;
};

extern const char action_letters[CDS_ACTION_COUNT + 1];

// Appends so many actions, which are a letter each.
[[nodiscard]] bool read_actions(struct recording *recording, const char *letters, int64_t ticks,
                                struct problem *problem);

// With READ_NOTHING the file could not be looked at, and may well be whole.
enum reading { READ_WHOLE, READ_NOTHING, READ_DAMAGED, READ_NEWER };

// The recording must be freed either way.
[[nodiscard]] enum reading recording_read(struct recording *recording, const char *path,
                                          struct problem *problem);
[[nodiscard]] bool recording_write(const struct recording *recording, const char *path,
                                   struct problem *problem);
void recording_free(struct recording *recording);

// The same for two courses exactly when their games can be compared.
uint64_t course_hash(const struct course *course);

static inline const char *course_name(const struct course *course)
{
    const char *const name = cds_level_note(&course->level, "name");
    return name ? name : "A maze";
}

#endif
