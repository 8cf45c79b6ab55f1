#include "formats/alphabet.h"

#include <ctype.h>
#include <string.h>

struct alphabet empty_alphabet(void)
{
    struct alphabet alphabet;
    memset(alphabet.symbols, FOREIGN, sizeof alphabet.symbols);
    return alphabet;
}

void alphabet_add(struct alphabet *alphabet, const char *characters, enum symbol symbol)
{
    for (const unsigned char *c = (const unsigned char *)characters; *c; c++)
        alphabet->symbols[*c] = alphabet->symbols[tolower(*c)] = symbol;
}

struct alphabet common_alphabet(void)
{
    struct alphabet alphabet = empty_alphabet();
    alphabet_add(&alphabet, " .", FLOOR);
    alphabet_add(&alphabet, "SA", START);
    alphabet_add(&alphabet, "GEBFX", GOAL);
    alphabet_add(&alphabet, "$", GEM);
    alphabet_add(&alphabet, "H", LAIR);
    return alphabet;
}
