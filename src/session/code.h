// A short code, such as CN1-7K3F9A2Q, that stands for a generated game.
#ifndef SESSION_CODE_H
#define SESSION_CODE_H

#include "session/plan.h"

// Crockford's base 32, which has no letter that looks like a digit.
#define CODE_DIGITS "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

struct code {
    char text[640];
};

// It is empty if the maze comes from a file.
struct code code_of(const struct game_plan *plan);

// In capitals, with no blanks, and with the digits that O, I and L are mistaken for.
struct code tidy_code(const char *text);

// By its first characters, so that a slip in the rest can be reported as one.
bool looks_like_code(const char *text);

[[nodiscard]] bool parse_code(struct game_plan *plan, const char *text, struct problem *problem);

#endif
