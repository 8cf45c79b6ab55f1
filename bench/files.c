// Reading and writing a 4000x4000-cell maze, and refusing what cannot be read.
#include "bench.h"

#include <sys/stat.h>
#include <unistd.h>

static void time_format(const cds_level *level, const char *path, bool readable)
{
    double writes[5], reads[5] = {};
    struct problem problem;
    struct stat file = {};
    for (size_t i = 0; i < CDS_COUNT(writes); i++) {
        unlink(path);
        double began = seconds_now();
        require(write_file(path, find_maze_writer(nullptr, path, &problem),
                           &(struct drawing){.level = level}, &problem),
                "%s", problem.text);
        writes[i] = seconds_now() - began;
        cds_level copy = {};
        began = seconds_now();
        require(!readable || read_maze(&copy, path, &(struct maze_request){}, &problem), "%s",
                problem.text);
        reads[i] = seconds_now() - began;
        cds_level_free(&copy);
    }
    stat(path, &file);
    sort_times(writes, CDS_COUNT(writes));
    sort_times(reads, CDS_COUNT(reads));
    const double megabytes = (double)file.st_size / 1e6;
    printf("%-10s %6.0f %8.3f %6.0f", path, megabytes, writes[2], megabytes / writes[2]);
    if (readable)
        printf(" %8.3f %6.0f", reads[2], megabytes / reads[2]);
    putchar('\n');
}

static void time_other_text(const char *path, const char *filter)
{
    double reads[5];
    struct stat file = {};
    require(shell("{ %s; } <maze.txt >%s", filter, path)->status == 0 && stat(path, &file) == 0,
            "%s", filter);
    for (size_t i = 0; i < CDS_COUNT(reads); i++) {
        cds_level copy;
        struct problem problem;
        const double began = seconds_now();
        require(read_maze(&copy, path, &(struct maze_request){}, &problem), "%s", problem.text);
        reads[i] = seconds_now() - began;
        cds_level_free(&copy);
    }
    sort_times(reads, CDS_COUNT(reads));
    const double megabytes = (double)file.st_size / 1e6;
    printf("%-10s %6.0f %15s %8.3f %6.0f\n", path, megabytes, "", reads[2], megabytes / reads[2]);
}

static void time_refusal(const char *path)
{
    long peak;
    const double seconds = median_seconds(text_of("exec culdesac solve %s", path), 2, &peak);
    printf("refusing %-12s %6.3f s %4ld MiB\n", path, seconds, peak / 1024);
}

bool bench_files(void)
{
    // These come first, while this process is small: a child's peak starts from its parent's size.
    write_text("liar.map", "type octile\nheight 2000000000\nwidth 8\nmap\n........\n");
    require(shell("culdesac gen --size 4000x4000 --seed 1 --format png | head -c 3000000 >cut.png; "
                  "head -c 200000000 /dev/urandom >binary")
                    ->status == 0,
            "cannot make the bad files");
    time_refusal("liar.map");
    time_refusal("cut.png");
    time_refusal("binary");

    cds_level level =
        generated((cds_recipe){.algorithm = CDS_ELLER, .columns = 4000, .rows = 4000});
    printf("\n%-10s %6s %8s %6s %8s %6s\n", "", "MB", "write s", "MB/s", "read s", "MB/s");
    time_format(&level, "maze.txt", true);
    time_format(&level, "maze.map", true);
    time_format(&level, "maze.thin", true);
    time_other_text("blocks.txt", "sed '1d; s/#/█/g'");
    time_other_text("pacman.lay", "sed 1d | tr '#SG' '%P.'");
    time_other_text("matrix.csv", "sed '1d; y/# /10/; s/./&,/g'");
    time_format(&level, "maze.png", true);
    time_format(&level, "maze.svg", false);
    cds_level_free(&level);
    return true;
}
