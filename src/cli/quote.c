#include "cli/quote.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./+-";

static void add_in_quotes(struct text *text, const char *word)
{
    text_add(text, "'");
    for (; *word; word++) {
        if (*word == '\'')
            text_add(text, "'\\''");
        else
            text_add_bytes(text, word, 1);
    }
    text_add(text, "'");
}

// Every shell has printf. Only newlines at the end, which it would drop, need the newer $'...'.
static void add_in_octal(struct text *text, const char *word)
{
    size_t end = strlen(word);
    while (end && word[end - 1] == '\n')
        end--;
    text_add(text, "\"$(printf '");
    for (size_t i = 0; i < end; i++) {
        char piece[sizeof "\\377"];
        const bool is_plain = word[i] != '-' && strchr(plain, word[i]);
        snprintf(piece, sizeof piece, is_plain ? "%c" : "\\%03o", (unsigned char)word[i]);
        text_add(text, piece);
    }
    text_add(text, "')\"");
    for (; word[end]; end++)
        text_add(text, "$'\\n'");
}

void text_add_quoted(struct text *text, const char *word)
{
    if (*word && !word[strspn(word, plain)]) {
        text_add(text, word);
        return;
    }
    char *const shown = strdup(word);
    if (!shown) {
        text->failed = true;
        return;
    }
    make_printable(shown);
    (strcmp(shown, word) == 0 ? add_in_quotes : add_in_octal)(text, word);
    free(shown);
}
