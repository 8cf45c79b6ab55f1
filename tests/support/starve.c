// Linked into a copy of the program, this refuses it memory, in its libraries too.
//
// STARVE=N refuses the Nth allocation, and STARVE=N+ all from there on. STARVE=0 refuses none, and
// leaves their number in the file `allocations`. With another C library than glibc it does nothing.
#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef __GLIBC__

// A sanitizer allocates before it is ready to check anything.
#define UNCHECKED __attribute__((no_sanitize("address", "thread")))

// The real allocator is a sanitizer's, if there is one.
#define DECLARE_REAL(name, parameters)                                                             \
    void *libc_##name parameters __asm__("__libc_" #name);                                         \
    void *sanitized_##name parameters __asm__("__interceptor_" #name) __attribute__((weak))
#define REAL(name) (sanitized_##name ? sanitized_##name : libc_##name)

DECLARE_REAL(malloc, (size_t));
DECLARE_REAL(calloc, (size_t, size_t));
DECLARE_REAL(realloc, (void *, size_t));
DECLARE_REAL(memalign, (size_t, size_t));

static pid_t starved; // and so not a bot's supervisor
static thread_local bool is_main_thread;
static long first_refused;
static bool stays_refused;
static atomic_long count;

static void leave_count(void)
{
    const long total = count;
    FILE *const file = fopen("allocations", "w");
    if (file) {
        fprintf(file, "%ld", total);
        fclose(file);
    }
}

[[gnu::constructor]] static void begin(void)
{
    const char *const wish = getenv("STARVE");
    if (!wish)
        return;
    char *rest;
    first_refused = strtol(wish, &rest, 10);
    stays_refused = *rest == '+';
    if (first_refused == 0)
        atexit(leave_count);
    is_main_thread = true;
    starved = getpid();
}

UNCHECKED static bool is_refused(void)
{
    // A sanitizer cannot start a thread without memory.
    if (!starved || getpid() != starved || (sanitized_malloc && !is_main_thread))
        return false;
    const long number = ++count;
    const bool refused = stays_refused ? number >= first_refused : number == first_refused;
    if (refused)
        errno = ENOMEM;
    return refused;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved
UNCHECKED void *malloc(size_t size)
{
    return is_refused() ? nullptr : REAL(malloc)(size);
}

UNCHECKED void *calloc(size_t items, size_t size)
{
    return is_refused() ? nullptr : REAL(calloc)(items, size);
}

UNCHECKED void *realloc(void *block, size_t size)
{
    return is_refused() ? nullptr : REAL(realloc)(block, size);
}

UNCHECKED void *aligned_alloc(size_t alignment, size_t size)
{
    return is_refused() ? nullptr : REAL(memalign)(alignment, size);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

#endif
