// The games that a page lists, and which of them it should be able to replay.
#ifndef PAGE_CATALOGUE_H
#define PAGE_CATALOGUE_H

#include "tournament/result_file.h"
#include "tournament/tally.h"

constexpr size_t MOST_LISTED = 100000;

// The lower, the more a game deserves its replay.
enum interest { BEST, WORST, FAULT, CLOSEST, UPSET, ORDINARY };

extern const char *const interest_names[];

struct listing {
    int game;
    size_t bot, hunters; // in the tally; the second counts only in a versus
    enum game_outcome outcome, hunters_outcome;
    double score;
    int ticks;
    enum interest interest;
    off_t offset; // of its line in the spool
    size_t size;
};

// Starts zeroed but for the first.
struct catalogue {
    const struct tally *tally;
    CDS_LIST(struct listing) entries;
    int64_t unlisted;
    FILE *spool; // a temporary file, as the results may have come through a pipe
};

// Call with the file's latest game, just before the tally counts it.
[[nodiscard]] bool catalogue_add(struct catalogue *catalogue, const struct result_file *results,
                                 struct problem *problem);

// Once the tally is concluded, sorts the entries by game and sets their interest.
void catalogue_judge(struct catalogue *catalogue);

// Or null.
json_t *catalogue_line(const struct catalogue *catalogue, const struct listing *entry,
                       struct problem *problem);
void catalogue_free(struct catalogue *catalogue);

#endif
