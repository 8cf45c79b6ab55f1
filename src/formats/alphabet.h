// What each character of a maze in text stands for. Private to this folder.
#ifndef FORMATS_ALPHABET_H
#define FORMATS_ALPHABET_H

#include "culdesac/maze.h"
#include "util/list.h"

#include <limits.h>

// A mark is also floor. The marks are in the order of cds_mark.
enum symbol : uint8_t {
    FLOOR,
    WALL,
    SEPARATOR,
    FOREIGN,
    MARK,
    START = MARK,
    GOAL,
    GEM,
    LAIR,
    PIECE
};

// In the order of cds_piece_kind. A symbol from PIECE on is one of these.
#define PIECE_LETTERS "LTKDQZ"

struct alphabet {
    enum symbol symbols[UCHAR_MAX + 1];
    const char *floor;
};

// The marks that mazes from elsewhere use, in both cases, and floor as a space or a dot.
struct alphabet common_alphabet(const char *floor);

// `floor` is the user's choice, which nothing that is added later overrides.
struct alphabet empty_alphabet(const char *floor);
void alphabet_add(struct alphabet *alphabet, const char *characters, enum symbol symbol);

static inline int symbol_of(const struct alphabet *alphabet, char c)
{
    return alphabet->symbols[(unsigned char)c];
}

#endif
