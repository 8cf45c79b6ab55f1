// What every test file includes.
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include "formats/source.h"

#include <limits.h>
#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

// The front end has a fail() of its own.
#pragma push_macro("fail")
#undef fail
#include <cmocka.h>
#pragma pop_macro("fail")

#define TEST(name) static void name(void **)
#define RUN_TESTS(...)                                                                             \
    int main(void)                                                                                 \
    {                                                                                              \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, enter_scratch_directory, leave_scratch_directory);    \
    }

[[noreturn]] PRINTF_LIKE(3) void give_up(const char *file, int line, const char *format, ...);

// As assert_true, with a message that says which case it was.
#define require(condition, ...) ((condition) ? (void)0 : give_up(__FILE__, __LINE__, __VA_ARGS__))
#define assert_ok(status) require((status) == CDS_OK, "%s failed", #status)
#define assert_contains(text, part) require(strstr(text, part), "'%s' is not in:\n%s", part, text)

// Tests run in an empty directory, which also holds the player's state.
int enter_scratch_directory(void **state);
int leave_scratch_directory(void **state);

// The result lasts until this has been called sixteen more times.
PRINTF_LIKE(1) const char *text_of(const char *format, ...);

const char *source_path(const char *name);

// A folder of the third-party data that $CULDESAC_TEST_DATA names. Without it, skips the test.
const char *outside_data(const char *folder);

void write_text(const char *path, const char *text);
char *read_text_file(const char *path); // to free

// The rows of a folder's expected.tsv: a file, then its right answers.
struct table {
    FILE *file;
    char folder[PATH_MAX], path[2 * PATH_MAX];
    int numbers[8]; // NONE for "none", and UNKNOWN for other words
    int rows;
};

constexpr int NONE = -1;
constexpr int UNKNOWN = -2;

struct table table_open(const char *folder);
bool table_next(struct table *table);

cds_level level_from(const char *text);
cds_level generated(cds_recipe recipe);
bool grids_equal(const cds_grid *a, const cds_grid *b);

#endif
