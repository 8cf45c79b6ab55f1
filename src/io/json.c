#include "io/json.h"

#include <pthread.h>
#include <setjmp.h>
#include <stdlib.h>

static thread_local jmp_buf *escape; // while this thread parses

// The parser is not safe once it has been refused memory, so it is left at once. What it has built
// by then is lost.
static void *allocate(size_t size)
{
    void *const block = malloc(size);
    if (!block && escape)
        longjmp(*escape, 1);
    return block;
}

static void take_over_allocation(void)
{
    json_set_alloc_funcs(allocate, free);
}

bool parse_json(json_t **value, const char *bytes, size_t size, json_error_t *error,
                struct problem *problem)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, take_over_allocation);
    jmp_buf here;
    *value = nullptr;
    if (setjmp(here)) {
        escape = nullptr;
        return allocated(false, problem);
    }
    escape = &here;
    *value = json_loadb(bytes, size, 0, error);
    escape = nullptr;
    return true;
}

static int add_piece(const char *bytes, size_t size, void *text)
{
    text_add_bytes(text, bytes, size);
    return 0;
}

void text_add_json(struct text *text, const json_t *value, size_t flags)
{
    if (json_dump_callback(value, add_piece, text, flags) != 0)
        text->failed = true;
    text_add(text, "\n");
}
