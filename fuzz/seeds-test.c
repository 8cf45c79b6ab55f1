// Runs the fuzz targets over their seeds. Those named bad-* must be refused, and the rest accepted.
#include "targets.h"

#include <glob.h>
#include <libgen.h>
#include <sys/stat.h>

static void try_seed(char *path)
{
    struct stat file;
    require(stat(path, &file) == 0, "cannot read %s", path);
    print_message("%s\n", path);
    char *const bytes = read_text_file(path);
    const bool is_bad = strstr(strrchr(path, '/'), "/bad-");
    fuzz_target *const target = find_target(basename(dirname(path)));
    require(target, "no target for %s", path);
    require(target((struct sample){bytes, (size_t)file.st_size}) != is_bad, "it was %s",
            is_bad ? "accepted" : "refused");
    free(bytes);
}

TEST(every_seed_keeps_its_targets_promises)
{
    glob_t seeds;
    assert_int_equal(glob(source_path("fuzz/seeds/*/*"), 0, nullptr, &seeds), 0);
    for (size_t i = 0; i < seeds.gl_pathc; i++)
        try_seed(seeds.gl_pathv[i]);
    globfree(&seeds);
}

RUN_TESTS(cmocka_unit_test(every_seed_keeps_its_targets_promises))
