#include "support/command.h"
#include "support/test.h"

#include <png.h>

static const char *figures(int generation, int population, int width, int height)
{
    return text_of("{\"generation\": %d, \"population\": %d, \"width\": %d, \"height\": %d, "
                   "\"device\": \"cpu\"}\n",
                   generation, population, width, height);
}

// The table's later rows for bounded surfaces hold generations 1 and 2, not the ones that they
// name. These are what bgolly gives when it is stepped one generation at a time.
static const struct {
    const char *file;
    int row[4];
} corrections[] = {
    {"finiteplane.rle", {100, 288, 100, 100}}, {"finiteplane.rle", {1000, 218, 100, 99}},
    {"cylinder.rle", {100, 5, 3, 7}},          {"cylinder.rle", {1000, 5, 3, 3}},
    {"ice-nine.rle", {100, 116, 20, 20}},      {"ice-nine.rle", {1000, 112, 20, 20}},
};

TEST(published_patterns_run_as_they_do_in_golly)
{
    for (struct table table = table_open(outside_data("life")); table_next(&table);) {
        const int *row = table.numbers + 1;
        for (size_t i = 0; i < CDS_COUNT(corrections); i++)
            if (strstr(table.path, corrections[i].file) && corrections[i].row[0] == row[0])
                row = corrections[i].row;
        const struct outcome *const run =
            shell("culdesac life '%s' --steps %d --json", table.path, row[0]);
        require(strcmp(run->out, figures(row[0], row[1], row[2], row[3])) == 0, "%s gives %s%s",
                table.path, run->out, run->err);
    }
}

TEST(each_format_reads_however_it_is_saved)
{
    static const char *const gliders[] = {
        "#N Glider\n#C \xe9\nx = 3, y = 3, rule = B3/S23\nbob$2bo$3o!\nAnything at all",
        "x=99,y=1,rule=b3/s23\nbo$2\nbo$3o!",
        "x = 3, y = 3, rule = 23/3\nbx$2bx$3x!",
        "x = 3, y = 3, rule = Life\n5$bo$bbo$ooo!",
        "#P 4 5\n#r 23/3\nbo$2bo$3o!",
        "x = 3, y = 3\nbo$2bo$3o",
        "x = 3, y = 3, rule = B3/S23,\nbo$2bo$3o!",
        "x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
        ".#.\n..#\n###\n",
        "# A glider\n.#.\n..#\n###\n",
        ".@\n..@\n@@@\n",
        "#Life 1.05\n#P-1 -1\n.*\n\n..*\n#P-1 1\n***\n",
        "!Name: Glider\n!\n.O\n..O\nOOO\n",
        " O\n  O\nOOO\n",
        "#Life 1.05\n#D Glider\n#N\n#P -1 -1\n.*\n..*\n#P -1 1\n***\n",
        "#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n",
    };
    static const char *const savings[] = {"cat", "sed 's/$/\\r/'", "printf '\\357\\273\\277'; cat",
                                          "sed 's/^/  /; s/$/ /'",
                                          "echo 'My own pattern'; echo; cat"};
    for (size_t i = 0; i < CDS_COUNT(gliders) * CDS_COUNT(savings); i++) {
        write_text("p", gliders[i / CDS_COUNT(savings)]);
        const struct outcome *const run =
            shell("{ %s; } <p | culdesac life - --steps 8 -o - | tail -n 2",
                  savings[i % CDS_COUNT(savings)]);
        require(strcmp(run->out, "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n") == 0,
                "case %zu: %s%s", i, run->out, run->err);
    }
    write_text("p", "#Life 1.05\n#R B2\n#P\n*\n");
    assert_contains(shell("culdesac life p --steps 0 -o -")->out, "rule = B2/S\n");
    write_text("p", "O\n\nO\n");
    assert_string_equal(shell("culdesac life p --steps 0 --json")->out, figures(0, 2, 1, 3));
}

// The figures are bgolly's.
TEST(odd_files_run_as_they_do_in_golly)
{
    static const struct {
        const char *text;
        int steps, population;
    } cases[] = {
        {"x = 0, y = 0, rule = B3/S23:P20,20\n5$5b2o$4b2o$5bo!", 60, 3},
        {"x = 99, y = 3, rule = B3/S23:P20,20\n5$5b2o$4b2o$5bo!", 60, 3},
        {"x = 3, y = 3, rule = B3/S23:P20,20,\nb2o$2o$bo!", 30, 26},
        {"#Life 1.05\n#P -2 -2\n***\n\n***\n.*\n", 12, 12},
        {"#r23/36\nx = 5, y = 5\n2b3o$bo2bo$o3bo$o2bo$3o!", 37, 80},
        {"#Life 1.05\n#P-1 -1\n.**\n**\n.*\n#P4 2\n***\n", 20, 35},
        {".##\n##.\n.#.\n", 30, 27},
    };
    for (size_t i = 0; i < CDS_COUNT(cases); i++) {
        write_text("p", cases[i].text);
        const struct outcome *const run =
            shell("culdesac life p --steps %d --json", cases[i].steps);
        require(!run->status && json_number(run->out, "population") == cases[i].population,
                "case %zu: %s%s", i, run->out, run->err);
    }
}

TEST(the_ordinary_patterns_give_their_populations)
{
    const char *const folder = outside_data("ordinary");
    char *const table = read_text_file(text_of("%s/expected.tsv", folder)), *rest;
    int checked = 0;
    for (char *row = strtok_r(table, "\n", &rest); row; row = strtok_r(nullptr, "\n", &rest)) {
        char file[64], options[64], key[64], low[64];
        const int fields = sscanf(row, "%63s life %63[^\t] %63s %63s", file, options, key, low);
        if (fields < 4)
            continue;
        const struct outcome *const run =
            shell("culdesac life '%s/%s' %s --json", folder, file, options);
        require(strcmp(key, "refused") == 0
                    ? run->status == 2
                    : !run->status && json_number(run->out, key) == strtod(low, nullptr),
                "%s: %s%s", file, run->out, run->err);
        checked++;
    }
    assert_true(checked >= 8);
    free(table);
}

TEST(rle_that_is_cut_anywhere_is_refused)
{
    const char *const whole = "#N Pair\nx = 14, y = 3, rule = B3/S23\n2o10b2o$\n2o$12bo!";
    for (int length = 11; whole[length]; length++) {
        write_text("p", text_of("%.*s", length, whole));
        assert_refused("culdesac life p --steps 0", length > 36 ? "cut short" : "p:");
    }
}

TEST(rle_may_be_one_long_line)
{
    const char *const soup = "culdesac life --soup 0.5 --size 2000x2000 --seed 1 --steps 0";
    char *const direct = strdup(shell("%s", soup)->out);
    assert_string_equal(shell("%s -o - | awk '/^[#x]/ { print; next } { printf \"%%s\", $0 }' | "
                              "culdesac life - --steps 0",
                              soup)
                            ->out,
                        direct);
    assert_contains(direct, "2000x2000");
    free(direct);
}

TEST(what_is_not_supported_is_refused_by_name)
{
    static const char *const files[][2] = {
        {"x = 1, y = 1, rule = B0/S8\no!", "p:1:22: cannot use the rule 'B0/S8': B0"},
        {"x = 1, y = 1, rule = 12/34/5\no!", "several states"},
        {"x = 1, y = 1, rule = B2/S34H\no!", "hexagonal"},
        {"x = 1, y = 1, rule = B2-a/S12\no!", "non-totalistic"},
        {"x = 1, y = 1, rule = B3/S2ae3\no!", "non-totalistic"},
        {"x = 1, y = 1, rule = "
         "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA"
         "\no!",
         "non-totalistic"},
        {"[M2] (golly 4.2)\n#R B3/S23\n.*$..*$***$\n", "macrocell files are not supported"},
        {"#MCell 4.20\n#L .A$..A$3A\n", "MCell files are not supported"},
        {"x = 1, y = 1, rule = B3/S23:K5,5\no!", "topologies"},
        {"x = 1, y = 1, rule = B3/S23:T5+1,5\no!", "no shift or twist"},
        {"x = 9, y = 1, rule = B3/S23:T5,5\n9o!", "does not fit"},
        {"x = 1, y = 1\noB!", "p:2:2: patterns with several states"},
        {"x = 1, y = 1\n99999999999999999999999o!", "over the limit"},
        {"x = 1, y = 1\n1999999999o!", "1 GiB"},
        {"x = 1, y = 1\n1999999999b1999999999bo!", "2 billion cells"},
        {"#Life 1.06\n1 2\n3 99999999999\n", "p:3:1: expected X and Y"},
        {"..O\n.?O\n", "p:2:2: unexpected '?'"},
        {"##.\nOO.\n", "p:1:1: # could be a live cell"},
        {".O\n##\n", "p:2:1: # could be a live cell"},
        {"# Title\n###\n.#.\n", "p:2:1: # could be a live cell"},
        {"-O-\n--O\nOOO\n", "p:1:1: unexpected '-'"},
        {"Dear diary\n", "no pattern found"},
    };
    static const char *const commands[][2] = {
        {"life glider --steps 1 --rule B9/S23", "counts from 0 to 8"},
        {"life glider --steps 1 --rule B5/S2V", "four neighbours"},
        {"life glider --steps 1 --edge torus", "--edge needs --size"},
        {"life glider --square 3 --steps 1", "only one of"},
        {"life glider --steps 1 --stack -o a.rle", "PNG or SVG"},
        {"life glider", "not a terminal"},
        {"life --steps 1", "needs a pattern"},
        {"grow --steps 1000000", "1 GiB"},
        {"grow --type 5", "from 1 to 4"},
        {"line 011 --steps 1", "five 0s or 1s"},
        {"line '0110;000100' --steps 1", "five 0s or 1s"},
        {"line skull --cells 12 --steps 1", "0s and 1s"},
    };
    for (size_t i = 0; i < CDS_COUNT(files); i++) {
        write_text("p", files[i][0]);
        assert_refused("culdesac life p --steps 1", files[i][1]);
    }
    for (size_t i = 0; i < CDS_COUNT(commands); i++)
        assert_refused(text_of("culdesac %s", commands[i][0]), commands[i][1]);
    assert_refused("CULDESAC_SIMD=mmx culdesac life glider --steps 1", "CULDESAC_SIMD");
}

TEST(cells_a_billion_apart_are_no_trouble)
{
    write_text("p", "2o$2o999999999$1000000000b2o$1000000000b2o!");
    assert_string_equal(shell("culdesac life p --steps 1000 --json")->out,
                        figures(1000, 8, 1000000002, 1000000002));
    assert_contains(shell("culdesac life p --until-stable")->out, "2 block");
    assert_contains(shell("culdesac life p --steps 1 -o -")->out,
                    "2o$2o999999999$1000000000b2o$1000000000b2o!");
}

TEST(written_rle_carries_on_as_the_original_would)
{
    static const char *const surfaces[] = {"", "--edge torus", "--edge dead",
                                           "--rule B36/S23:T0,41", "--rule B13/S12V"};
    for (size_t i = 0; i < CDS_COUNT(surfaces); i++) {
        const char *const soup =
            text_of("culdesac life --soup 0.3 --seed 4 --size 71x41 %s", surfaces[i]);
        char *const direct = strdup(shell("%s --steps 90 -o - | grep -v '^#C '", soup)->out);
        assert_string_equal(
            shell("%s --steps 40 -o - | culdesac life - --steps 50 -o - | grep -v '^#C '", soup)
                ->out,
            direct);
        assert_true(strlen(direct) > 100);
        free(direct);
    }
}

TEST(any_state_can_be_saved_as_a_maze_and_solved)
{
    static const char *const states[] = {"life --soup 0.3 --seed 1 --rule B3/S12345",
                                         "grow --type 3", "line skull"};
    for (size_t i = 0; i < CDS_COUNT(states); i++)
        assert_true(
            json_number(
                shell("culdesac %s --steps 40 --format level | culdesac solve - --json", states[i])
                    ->out,
                "length") > 0);
    assert_string_equal(
        shell("culdesac life glider --steps 0 -o a.png >&2 && culdesac gen a.png --format map")
            ->out,
        "type octile\nheight 3\nwidth 3\nmap\n.@.\n..@\n@@@\n");
}

TEST(a_stack_has_a_cube_for_each_live_cell_of_each_generation)
{
    assert_string_equal(
        shell("culdesac life blinker --steps 9 --stack --format svg | grep -c '<use'")->out,
        "30\n");
    assert_int_equal(shell("culdesac life block --steps 4 --stack --scale 10 -o a.png")->status, 0);
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, "a.png"));
    // Two cubes wide; a top of two cubes' depth, and five cubes of height under it.
    assert_int_equal(image.width, 40);
    assert_in_range(image.height, 70, 71);
    png_image_free(&image);
}

RUN_TESTS(cmocka_unit_test(published_patterns_run_as_they_do_in_golly),
          cmocka_unit_test(each_format_reads_however_it_is_saved),
          cmocka_unit_test(odd_files_run_as_they_do_in_golly),
          cmocka_unit_test(the_ordinary_patterns_give_their_populations),
          cmocka_unit_test(rle_that_is_cut_anywhere_is_refused),
          cmocka_unit_test(rle_may_be_one_long_line),
          cmocka_unit_test(what_is_not_supported_is_refused_by_name),
          cmocka_unit_test(cells_a_billion_apart_are_no_trouble),
          cmocka_unit_test(written_rle_carries_on_as_the_original_would),
          cmocka_unit_test(any_state_can_be_saved_as_a_maze_and_solved),
          cmocka_unit_test(a_stack_has_a_cube_for_each_live_cell_of_each_generation))
