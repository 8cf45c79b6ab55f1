// Goes on with a tournament that a result file has begun.
#ifndef CLI_RESUME_H
#define CLI_RESUME_H

#include "tournament/result_file.h"
#include "tournament/tally.h"

// Reads the result file from the header that it has just given to its end, and adds the games of
// the tally's bots. It fails if they were not played as `wanted`, a header, would have them played.
[[nodiscard]] bool read_earlier_games(struct result_file *results, const struct header *wanted,
                                      struct tally *tally, struct problem *problem);

#endif
