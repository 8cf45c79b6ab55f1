// Words of a command that people are to paste into a shell.
#ifndef CLI_QUOTE_H
#define CLI_QUOTE_H

#include "io/text.h"

// Adds the word so that a shell reads it back exactly, and a terminal acts on none of it.
void text_add_quoted(struct text *text, const char *word);

#endif
