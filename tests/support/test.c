#include "support/test.h"

#include "io/values.h"
#include "support/command.h"

#include <unistd.h>

static char scratch[PATH_MAX];

void give_up(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    _fail(file, line);
    abort();
}

int enter_scratch_directory(void **state)
{
    (void)state;
    const char *const parent = getenv("TMPDIR");
    snprintf(scratch, sizeof scratch, "%s/culdesac-test-XXXXXX", parent ? parent : "/tmp");
    return !mkdtemp(scratch) || chdir(scratch) ||
           setenv("XDG_STATE_HOME", text_of("%s/state", scratch), 1);
}

int leave_scratch_directory(void **state)
{
    (void)state;
    return chdir("/") || shell("rm -rf '%s'", scratch)->status;
}

const char *text_of(const char *format, ...)
{
    static char texts[16][2 * PATH_MAX];
    static size_t next;
    char *const text = texts[next++ % CDS_COUNT(texts)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof texts[0], format, arguments);
    va_end(arguments);
    return text;
}

const char *source_path(const char *name)
{
    const char *const directory = getenv("SOURCE_DIR");
    require(directory, "SOURCE_DIR is not set; run the tests through make check");
    return text_of("%s/%s", directory, name);
}

const char *outside_data(const char *folder)
{
    static char path[2 * PATH_MAX];
    const char *const chosen = getenv("CULDESAC_TEST_DATA");
    snprintf(path, sizeof path, "%s/%s", chosen ? chosen : source_path("../shared/data"), folder);
    if (access(path, R_OK) != 0) {
        print_message("There is no %s\n", path);
        skip();
    }
    return path;
}

void write_text(const char *path, const char *text)
{
    FILE *const file = fopen(path, "wb");
    require(file && fputs(text, file) >= 0 && fclose(file) == 0, "cannot write %s", path);
}

char *read_text_file(const char *path)
{
    FILE *const file = fopen(path, "rb");
    require(file, "cannot read %s", path);
    char *const text = read_all(file);
    fclose(file);
    return text;
}

struct table table_open(const char *folder)
{
    struct table table = {.file = fopen(text_of("%s/expected.tsv", folder), "r")};
    char heading[512];
    require(table.file && fgets(heading, sizeof heading, table.file), "no table in %s", folder);
    snprintf(table.folder, sizeof table.folder, "%s", folder);
    return table;
}

bool table_next(struct table *table)
{
    char line[512], *rest;
    if (!fgets(line, sizeof line, table->file)) {
        fclose(table->file);
        assert_true(table->rows > 0);
        return false;
    }
    snprintf(table->path, sizeof table->path, "%s/%s", table->folder, strtok_r(line, "\t", &rest));
    for (size_t i = 0; i < CDS_COUNT(table->numbers); i++) {
        const char *const field = strtok_r(nullptr, "\t\n", &rest);
        if (!field || !parse_int(field, 0, INT_MAX, &table->numbers[i]))
            table->numbers[i] = field && strcmp(field, "none") == 0 ? NONE : UNKNOWN;
    }
    table->rows++;
    return true;
}

cds_level level_from(const char *text)
{
    cds_level level;
    struct problem problem;
    require(read_maze_text(&level, "text", text, &problem), "%s", problem.text);
    return level;
}

cds_level generated(cds_recipe recipe)
{
    cds_level level;
    assert_ok(cds_generate(&level, &recipe, nullptr));
    return level;
}

bool grids_equal(const cds_grid *a, const cds_grid *b)
{
    return a->width == b->width && a->height == b->height &&
           memcmp(a->words, b->words, cds_grid_word_count(a) * sizeof *a->words) == 0;
}
