#include "formats/alphabet.h"

#include <ctype.h>
#include <string.h>

struct alphabet empty_alphabet(const char *floor)
{
    struct alphabet alphabet = {.floor = floor};
    memset(alphabet.symbols, FOREIGN, sizeof alphabet.symbols);
    alphabet_add(&alphabet, "", FLOOR);
    return alphabet;
}

void alphabet_add(struct alphabet *alphabet, const char *characters, enum symbol symbol)
{
    for (const unsigned char *c = (const unsigned char *)characters; *c; c++)
        alphabet->symbols[*c] = alphabet->symbols[tolower(*c)] = symbol;
    for (const unsigned char *c = (const unsigned char *)alphabet->floor; *c; c++)
        if (isascii(*c))
            alphabet->symbols[*c] = FLOOR;
}

struct alphabet common_alphabet(const char *floor)
{
    struct alphabet alphabet = empty_alphabet(floor);
    alphabet_add(&alphabet, " .", FLOOR);
    alphabet_add(&alphabet, "SA", START);
    alphabet_add(&alphabet, "GEBFX", GOAL);
    alphabet_add(&alphabet, "$", GEM);
    alphabet_add(&alphabet, "H", LAIR);
    return alphabet;
}
