#include "support/command.h"
#include "support/plain.h"
#include "support/test.h"

#include <png.h>

// Shell filters that save a file as people do.
static const char *const savings[] = {
    "cat",
    "sed 's/$/\\r/'",
    "tr -d '\\r' | tr '\\n' '\\r'",
    "printf '\\357\\273\\277'; cat",
    "echo 'My maze, no. 7'; cat",
    "printf '# Labyrinth \\342\\200\\224 1\\n-------\\n\\n'; cat; printf '\\n\\n\\nby me\\n'",
    "sed 's/^/    /'",
    "sed 's/^/\\t/'",
    "sed 's/\\r//; s/$/   /'",
    "sed 's/ *$//'",
    "tr ABEFGPS abefgps",
    "printf %s \"$(cat)\"",
    "gzip",
};

static void check_file(const char *path, const char *options, int length)
{
    const size_t count = strstr(path, ".png") ? 1 : CDS_COUNT(savings);
    char first[256] = "";
    for (size_t i = 0; i < count; i++) {
        const struct outcome *const solved =
            shell("{ %s; } <'%s' | culdesac solve - --json %s", savings[i], path, options);
        require(solved->status == (length == NONE), "%s through %s: %s", path, savings[i],
                solved->err);
        if (i == 0)
            snprintf(first, sizeof first, "%s", solved->out);
        require(strcmp(first, solved->out) == 0 &&
                    (length == UNKNOWN || json_number(solved->out, "length") == length),
                "%s through %s: %s", path, savings[i], solved->out);
    }
}

TEST(published_mazes_read_however_they_are_saved)
{
    for (struct table table = table_open(outside_data("mazes")); table_next(&table);)
        check_file(table.path, "", table.numbers[0]);
}

TEST(settings_mazes_read_however_they_are_saved)
{
    for (struct table table = table_open(outside_data("micromouse")); table_next(&table);) {
        const int to_goal = table.numbers[2], to_centre = table.numbers[3];
        const int by_default = to_goal == UNKNOWN ? to_centre : to_goal;
        check_file(table.path, "", by_default < 0 ? NONE : 2 * by_default);
        const char *const solved = shell("culdesac solve '%s' --to centre --json", table.path)->out;
        assert_true(json_number(solved, "length") == (to_centre < 0 ? NONE : 2 * to_centre));
        assert_int_equal(json_number(solved, "width"), 2 * table.numbers[0] + 1);
    }
}

TEST(each_kind_of_text_reads_however_it_is_saved)
{
    static const struct {
        const char *text, *options;
        int length;
    } samples[] = {
        {"format: 1\nname: Mine\n#####\n#S#G#\n# $H#\n#####\n", "", 4},
        {"goal: 1,1\n###\n#S#\n###\n", "", 0},
        {"█████\n█A█B█\n█   █\n█████\n", "", 4},
        {"*****\n*S*E*\n*   *\n*****\n", "", 4},
        {"XXXXX\nXSXFX\nX   X\nXXXXX\n", "", 4},
        {"S..\n...\n..X\n", "", 4},
        {"#####\n#S#X#\n#\n#####\n", "", 4},
        {"@@@@@\n@S@G@\n@   @\n@@@@@\n", "--wall @", 4},
        {"▓▓▓▓▓\n▓S▓G▓\n▓   ▓\n▓▓▓▓▓\n", "--wall ▓", 4},
        {"# # # # #\n# S # G #\n# . .   #\n# # # # #\n", "", 4},
        {"Base\n# ###\n#   #\n### #\nfee\n", "", 4},
        {" S\n+ +-+\n|   |\n+-+ +\n   E\n", "", 4},
        {"10 1\n1 0 1\n1 0 1\n1 0 1\n1 0 1\n1 0 1\n1 0 1\n1 0 1\n1 0 1\n1 0 1\n1 0 1\n", "", 9},
        {"# ###\n#   #\n### #\n", "", 4},
        {"#####\n    #\n### #\n#    \n#####\n", "", 6},
        {"# ###\n#   #\n###S#\n", "", 4},
        {"#####\n# # #\n#   #\n#####\n", "", 3},
        {"#####\n#S#G#\n#S#G#\n#   #\n#####\n", "--from 1,1", 5},
        {"+--+--+\n|S |G |\n+  +  +\n|     |\n+--+--+\n", "", 6},
        {"+ +-+\n|   |\n+-+ +\n", "", 4},
        {"+-----+--+\n|S    | G|\n+--+  +  +\n|        |\n+--------+\n", "", 8},
        {"o---o---o---o\n|           |\no   o---o   o\n|   |       |\no   o---o---o\n|           "
         "|\no---o---o---o\n",
         "", 12},
        {"%%%%%\n%P%.%\n% G %\n%%%%%\n", "", 4},
        {"%%%%%\n%P%.%\n%.o.%\n%%%%%\n", "", 0},
        {"1,1,1,1,1\n1,S,1,G,1\n1,0,0,0,1\n1,1,1,1,1\n", "", 4},
        {"1;0;1\n1;0;0\n1;1;0\n;;\n", "", 3},
        {"1.0e+00 0.0e+00 1.\n1.0 0.00 0E+00\n", "", 1},
        {"[[1, 0, 1],\n [1, 0, 1]]\n", "", 1},
        {"0 0 0 0 0\n0 1 0 1 0\n0 1 1 1 0\n0 0 0 0 0\n", "--wall 0", 3},
        {"type octile\nheight 2\nwidth 3\nmap\nGT.\n.S.\n", "--to 2,0", 4},
    };
    for (size_t i = 0; i < CDS_COUNT(samples); i++) {
        const char *const path = text_of("sample-%zu", i);
        write_text(path, samples[i].text);
        check_file(path, samples[i].options, samples[i].length);
    }
}

TEST(bad_and_ambiguous_files_say_where_and_why)
{
    static const char *const samples[][2] = {
        {"", "m: the file is empty"},
        {"\n  \n", "m: no maze found"},
        {"Dear diary\n", "m: no maze found"},
        {"###\n###\n", "m: the maze has no floor"},
        {"#####\n#S?G#\n#####\n", "m:2:3: unexpected '?'"},
        {"##?##\n#S G#\n#####\n", "m:1:3: unexpected '?'"},
        {"█████\n█SéG█\n█████\n", "m:2:3: unexpected 'é'"},
        {"#####\n#S\tG#\n#####\n", "m:2:3: a tab"},
        {"#####\n#S\xe9G#\n#####\n", "m:2:3: not UTF-8"},
        {"#####\n#S G#\n\n#####\n", "m:3:1: blank line"},
        {"     \n#S G#\n#####\n", "m:1:1: this row of spaces"},
        {"#####\n#SSG#\n#####\n", "--from"},
        {"format: 3\n#SG#\n", "m:1:1: level format 3"},
        {"start: 0,0\n#.G#\n", "m:1:8: the start 0,0 is in a wall"},
        {"0,0,0\n0,1,0\n0,0,0\n", "--wall 0"},
        {"1,1,1\n1,0\n1,1,1\n", "m:2:1: 2 values"},
        {"1,1,1\n1,0.1,1\n1,1,1\n", "m:2:4: unexpected '.'"},
        {"#N/A,1,1,1,1,1,1,1,1,1,1,1,1\n1,0,0,0,0,0,0,0,0,0,0,0,1\n", "m:1:1: unexpected '#'"},
        {"1,1,1\n1,7,1\n1,1,1\n", "m:2:3: unexpected '7'"},
        {"+--+--+\n|   | |\n+--+--+\n", "m:2:5: this '|' does not line up"},
        {"+--+--+\n|  |  |\n+--+--+\n|     |\n", "ends without a whole row of posts"},
        {"type octile\nheight 2000000000\nwidth 3\nmap\n...\n", "m:2:8: the height is 2000000000"},
        {"type octile\nheight 30000\nwidth 30000\nmap\n...\n",
         "has 1 rows, but its header says 30000"},
        {"type octile\nheight 1\nwidth 3\nmap\n...\n...\n", "has 2 rows"},
        {"type octile\nheight 2\nwidth 3\nmap\n...\n..\n", "m:6:3: 2 tiles in this row"},
    };
    for (size_t i = 0; i < CDS_COUNT(samples); i++) {
        write_text("m", samples[i][0]);
        assert_refused("culdesac solve m", samples[i][1]);
    }
    assert_refused("culdesac solve /dev/zero", "a binary file");
    assert_refused("yes '#' 2>&- | culdesac solve -", "32768 tiles a side");
    assert_refused("yes '#' 2>&- | tr -d '\\n' 2>&- | culdesac solve -", "32768 tiles a side");
    assert_refused("yes '' 2>&- | tr '\\n' '\\r' 2>&- | culdesac solve -", "32768 tiles a side");
    assert_refused("printf 'name: \\364\\220\\200\\200\\nS.G' | culdesac solve -",
                   ":1:7: not UTF-8");
    assert_refused("printf '#S#\\n# #\\n#G#' | culdesac gen - --format thin", "its dashes");
    assert_refused("printf '\\377\\376#\\0' | culdesac solve -", "not UTF-8");
    assert_refused("yes '#' 2>&- | gzip 2>&- | culdesac solve -", "32768 tiles a side");
    assert_refused("culdesac gen --seed 1 | gzip | head -c 99 | culdesac solve -",
                   "the gzip file is truncated");
    assert_refused("culdesac gen --seed 1 --format png | head -c 150 | culdesac solve -",
                   "truncated");
}

static cds_level read_back(const cds_level *level, const char *path)
{
    struct problem problem;
    cds_level copy;
    require(write_file(path, find_maze_writer(nullptr, path, &problem),
                       &(struct drawing){.level = level}, &problem) &&
                read_maze(&copy, path, &(struct maze_request){}, &problem),
            "%s", problem.text);
    require(grids_equal(&level->floor, &copy.floor), "%s has other walls", path);
    return copy;
}

TEST(the_level_format_reads_back_everything)
{
    for (unsigned seed = 0; seed < 400; seed++) {
        cds_random random = {seed};
        cds_level level = {.floor = random_grid(&random, 1 + (int)seed % 67, 1 + (int)seed % 5,
                                                (int)seed % 4 * CDS_WHOLE / 4)};
        for (int i = 0; i < 10; i++)
            cds_level_mark(&level, i ? 1 + (cds_mark)i % 3 : CDS_START,
                           random_floor(&random, &level.floor));
        cds_level_add_note(&level, "name", "### S: é <1> ###");
        cds_level_add_note(&level, "banner", "###################### 1 ######################");
        cds_level copy = read_back(&level, "a.txt");
        for (cds_mark mark = 0; mark < CDS_MARK_COUNT; mark++) {
            assert_int_equal(copy.marks[mark].count, level.marks[mark].count);
            assert_memory_equal(copy.marks[mark].items, level.marks[mark].items,
                                level.marks[mark].count * sizeof(cds_point));
        }
        assert_int_equal(copy.notes.count, 2);
        assert_string_equal(cds_level_note(&copy, "name"), "### S: é <1> ###");
        cds_level_free(&copy);
        cds_level_free(&level);
    }
}

TEST(a_block_in_a_name_stays_a_block)
{
    assert_contains(shell("printf 'The █ maze\\n█SG█' | culdesac gen -")->out,
                    "name: The █ maze\n");
}

TEST(other_formats_read_back_the_walls)
{
    const char *const paths[] = {"a.map", "a.png", "a.thin"};
    for (unsigned seed = 0; seed < 66; seed++) {
        cds_level level = generated((cds_recipe){.algorithm = seed % CDS_ALGORITHM_COUNT,
                                                 .columns = 1 + (int)seed % 37,
                                                 .rows = 1 + (int)seed % 7,
                                                 .seed = seed});
        for (int i = 0; i < 2 + (seed % CDS_ALGORITHM_COUNT < CDS_CENTRAL); i++) {
            cds_level copy = read_back(&level, paths[i]);
            cds_level_free(&copy);
        }
        cds_level_free(&level);
    }
    assert_refused("culdesac gen --seed 1 --corridor 2 --format thin", "thin-wall text holds only");
}

TEST(solve_draws_the_fill_and_the_route)
{
    write_text("m", "<b> & \033[2Jco\n#####\n#S  #\n# ###\n#  G#\n#####\n");
    assert_string_equal(shell("culdesac solve m -o -")->out,
                        "format: 1\nname: <b> & ?[2Jco\n#####\n#S~~#\n#+###\n#++G#\n#####\n");
    const char *const svg = shell("culdesac solve m --format svg")->out;
    assert_contains(svg, "<title>&#60;b&#62; &#38; ?[2Jco</title>");
    assert_contains(svg, "<path d=\"M0 1.5m2 0h2\"/>");
    assert_contains(svg, "points=\"1.5,1.5 1.5,3.5 3.5,3.5\"");

    assert_int_equal(shell("culdesac solve m -o m.png --scale 2")->status, 0);
    png_image image = {.version = PNG_IMAGE_VERSION};
    uint8_t pixels[10][10][3];
    assert_true(png_image_begin_read_from_file(&image, "m.png") && image.width == 10);
    image.format = PNG_FORMAT_RGB;
    assert_true(png_image_finish_read(&image, nullptr, pixels, 0, nullptr));
    assert_int_equal(pixels[3][5][0], paint_colours[PAINT_FILLED] >> 16);
    assert_int_equal(pixels[5][3][0], paint_colours[PAINT_ROUTE] >> 16);
}

// Interlaced, with 16 bits of grey and of alpha. The floor is black but transparent.
static void write_awkward_png(const char *path, const cds_grid *floor)
{
    FILE *const file = fopen(path, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, (png_uint_32)floor->width, (png_uint_32)floor->height, 16,
                 PNG_COLOR_TYPE_GRAY_ALPHA, PNG_INTERLACE_ADAM7, 0, 0);
    png_write_info(png, info);
    for (int row = 0, rows = png_set_interlace_handling(png) * floor->height; row < rows; row++) {
        png_byte pixels[16][4] = {{0}};
        for (int x = 0; x < floor->width; x++)
            pixels[x][2] = cds_grid_at(floor, (cds_point){x, row % floor->height}) ? 0 : 0xff;
        png_write_row(png, pixels[0]);
    }
    png_write_end(png, nullptr);
    png_destroy_write_struct(&png, &info);
    assert_true(file && fclose(file) == 0);
}

TEST(transparent_is_floor_in_any_png)
{
    for (unsigned seed = 0; seed < 30; seed++) {
        cds_random random = {seed};
        cds_grid floor =
            random_grid(&random, 1 + (int)seed % 13, 1 + (int)seed % 11, CDS_WHOLE / 2);
        random_floor(&random, &floor);
        write_awkward_png("a.png", &floor);
        cds_level level;
        struct problem problem;
        require(read_maze(&level, "a.png",
                          &(struct maze_request){.wall = "1", .ends.unwanted = true}, &problem),
                "%s", problem.text);
        assert_true(grids_equal(&floor, &level.floor));
        cds_level_free(&level);
        cds_grid_free(&floor);
    }
}

TEST(a_failed_write_leaves_the_old_file_whole)
{
    assert_int_equal(shell("mkdir out && echo old >out/a.txt")->status, 0);
    assert_refused("ulimit -f 4; culdesac gen --seed 1 --size 99x99 -o out/a.txt",
                   "cannot write out/a.txt");
    assert_refused("culdesac gen --seed 1 --algo cave --format thin -o out/a.txt", "thin-wall");
    assert_string_equal(shell("ls -A out; cat out/a.txt")->out, "a.txt\nold\n");
    assert_refused("culdesac gen --seed 1 >/dev/full", "cannot write standard output");
}

TEST(a_replaced_file_keeps_its_links_and_mode)
{
    assert_string_equal(shell("touch real && chmod 640 real && ln -s real link.txt && "
                              "culdesac gen --seed 1 -o link.txt && test -L link.txt && "
                              "head -n 1 real && ls -l real | cut -c 1-10")
                            ->out,
                        "format: 1\n-rw-r-----\n");
}

RUN_TESTS(cmocka_unit_test(published_mazes_read_however_they_are_saved),
          cmocka_unit_test(settings_mazes_read_however_they_are_saved),
          cmocka_unit_test(each_kind_of_text_reads_however_it_is_saved),
          cmocka_unit_test(bad_and_ambiguous_files_say_where_and_why),
          cmocka_unit_test(the_level_format_reads_back_everything),
          cmocka_unit_test(a_block_in_a_name_stays_a_block),
          cmocka_unit_test(other_formats_read_back_the_walls),
          cmocka_unit_test(solve_draws_the_fill_and_the_route),
          cmocka_unit_test(transparent_is_floor_in_any_png),
          cmocka_unit_test(a_failed_write_leaves_the_old_file_whole),
          cmocka_unit_test(a_replaced_file_keeps_its_links_and_mode))
