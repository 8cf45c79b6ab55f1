#include "process/shell_words.h"

#include "io/text.h"

#include <string.h>

static const char SEPARATORS[] = " \t\r\n;&|()<>";

// Returns the length of the variable that the text begins with, or 0.
static size_t expand(struct text *word, const char *text)
{
    static const char *const variables[] = {"~", "$HOME", "${HOME}", "$PWD", "${PWD}"};
    for (size_t i = 0; i < CDS_COUNT(variables); i++) {
        if (strncmp(text, variables[i], strlen(variables[i])) == 0) {
            text_add(word, strstr(variables[i], "PWD") ? "." : home_folder().text);
            return strlen(variables[i]);
        }
    }
    return 0;
}

// Returns what follows the word.
static const char *take_word(struct text *word, const char *next)
{
    for (char quote = 0; *next && (quote || !strchr(SEPARATORS, *next));) {
        const size_t variable = word->count || quote == '\'' ? 0 : expand(word, next);
        if (variable) {
            next += variable;
        } else if (quote ? *next == quote : *next == '"' || *next == '\'') {
            quote = (char)(quote ? 0 : *next);
            next++;
        } else {
            next += *next == '\\' && quote != '\'' && next[1];
            text_add_bytes(word, next++, 1);
        }
    }
    text_add_bytes(word, "", 1);
    return next;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the quotes
void add_shell_words(string_list *words, const char *command)
{
    while (*(command += strspn(command, SEPARATORS))) {
        struct text word = {};
        command = take_word(&word, command);
        const size_t count = words->count;
        if (word.failed) {
            words->failed = true;
        } else if (count >= 2 && strcmp(words->items[count - 1], "-c") == 0 &&
                   is_one_of(base_name(words->items[count - 2]), "sh bash dash zsh")) {
            free(CDS_POP(words));
            add_shell_words(words, word.items);
        } else {
            add_string(words, word.items);
        }
        free(word.items);
    }
}
