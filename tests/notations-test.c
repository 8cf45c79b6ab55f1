// Mazes as people and their programs write them down.
#include "support/command.h"
#include "support/test.h"

TEST(every_ordinary_file_gives_its_answer)
{
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s", source_path("tests/data/ordinary"));
    char *const table = read_text_file(text_of("%s/expected.tsv", folder));
    char *rest = strchr(table, '\n') + 1;
    int cases = 0;
    for (char *line; (line = strsep(&rest, "\n")) && *line; cases++) {
        const char *fields[7];
        for (int i = 0; i < 7; i++)
            fields[i] = strsep(&line, "\t");
        const struct outcome *const run = shell("culdesac %s '%s/%s' $(echo '%s') --json",
                                                fields[1], folder, fields[0], fields[2]);
        if (run->status == 2 && strcmp(fields[6], "yes") == 0)
            continue;
        const double value = run->status ? -1 : json_number(run->out, fields[3]);
        require(*fields[4] && value >= strtod(fields[4], nullptr) &&
                    value <= strtod(fields[5], nullptr),
                "%s: %s%s", fields[0], run->out, run->err);
    }
    free(table);
    assert_int_equal(cases, 36);
}

// A maze's tiles with something before, between and after them.
struct notation {
    const char *head, *row_head, *wall, *floor, *between, *row_tail, *between_rows, *tail;
};

static FILE *create_maze_file(void)
{
    FILE *const file = fopen("m", "w");
    require(file, "cannot write the maze");
    return file;
}

static void write_tiles(FILE *file, const cds_grid *floor, const struct notation *notation)
{
    fputs(notation->head, file);
    for (int y = 0; y < floor->height; y++) {
        fputs(notation->row_head, file);
        for (int x = 0; x < floor->width; x++)
            fprintf(file, "%s%s", x ? notation->between : "",
                    cds_grid_at(floor, (cds_point){x, y}) ? notation->floor : notation->wall);
        fprintf(file, "%s%s", notation->row_tail,
                y + 1 < floor->height ? notation->between_rows : notation->tail);
    }
}

static void assert_reads_as(const cds_grid *floor, FILE *file)
{
    struct problem problem;
    cds_level level;
    assert_int_equal(fclose(file), 0);
    require(read_maze(&level, "m", &(struct maze_request){}, &problem), "%s in:\n%s", problem.text,
            read_text_file("m"));
    require(grids_equal(floor, &level.floor), "other walls in:\n%s", read_text_file("m"));
    cds_level_free(&level);
}

static cds_level sample(unsigned seed)
{
    return generated((cds_recipe){.algorithm = seed % CDS_CENTRAL,
                                  .columns = 4 + (int)seed % 9,
                                  .rows = 4 + (int)seed % 5,
                                  .seed = seed,
                                  .loops = (int)seed % 2 * 200000});
}

TEST(arrays_and_spreadsheets_keep_every_tile)
{
    static const struct notation notations[] = {
        {"maze = [", "[", "1", "0", ", ", "]", ",\n  ", "]\nprint(maze[0][0], 'is a wall')\n"},
        {"import numpy as np  # it's (a) test\ngrid = np.array([", "[", "1.", "0.", " ", "]", "\n",
         "], dtype=np.uint8)"},
        {"array([", "[", " True", "False", ",\n", "]", ",\n\n", "])"},
        {"#include <stdio.h>\n/* {1, 1} */\nstatic const int maze[H][W] = {", "{", "1", "0", ",",
         "}", ", // row\n", "};\n"},
        {"let maze = vec![", "vec![", "1", "0", ",", "]", ",\n", "];\n"},
        {"```json\n[", "[", "1", "0", ",", "]", ",", "]\n```\n"},
        {"int maze[] = {", "", "1", "0", ",", "", ",\n", "};\n"},
        {"M = [", "", "1", "0", " ", "", "; ", "];"},
        {"{\"name\": \"Bob's maze\", \"size\": [3, 4], \"tiles\": [", "[\n", "1", "0", ",\n", "\n]",
         ",", "], \"by\": \"me\"}"},
        {"[\n", "[", "\"#\"", "\" \"", ",", "]", ",\n", "\n]\n"},
        {"", "[", "'X'", "'.'", ", ", "]", "\n", "\n"},
        {"const char *maze[] = {", "\"", "#", " ", "", "\"", ",\n", "};"},
        {"maze = (", "'", "1", "0", "", "'", ", ", ")"},
        {"MAZE = \"\"\"", "", "#", " ", "", "", "\n", "\"\"\"\n"},
        {"{\"maze\": \"", "", "#", ".", "", "", "\\n", "\"}"},
        {"let maze = `\n", "", "█", " ", "", "", "\n", "\n`;"},
        {"", "", "X", "", ",", "", "\r\n", "\r\n"},
        {";;;;\n", ";", "1", "", ";", ";;", "\n", "\n;;;;\n"},
        {"My maze\n", "", "\"#\"", "\"\"", "\t", "", "\n", ""},
        {"", "", "#", ".", ",", "", "\n", ""},
        {"Maze\n----\n", "", "#", "-", "", "", "\n", "\n---\n"},
        {"", "", "#", "_", " ", "", "\n", ""},
    };
    for (unsigned seed = 0; seed < 10 * CDS_COUNT(notations); seed++) {
        cds_level level = sample(seed / CDS_COUNT(notations));
        FILE *const file = create_maze_file();
        write_tiles(file, &level.floor, &notations[seed % CDS_COUNT(notations)]);
        assert_reads_as(&level.floor, file);
        cds_level_free(&level);
    }
}

static bool is_wall(const cds_grid *floor, int x, int y)
{
    return cds_grid_contains(floor, (cds_point){x, y}) && !cds_grid_at(floor, (cds_point){x, y});
}

static void write_boxes(FILE *file, const cds_grid *floor, int gap, bool has_cell_rows)
{
    static const char *const shapes[] = {" ", "╵", "╶", "└", "╷", "│", "┌", "├",
                                         "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
    for (int y = 0; y < floor->height; y += 2 - has_cell_rows, fputc('\n', file))
        for (int x = 0; x < floor->width; x++) {
            const int arms = is_wall(floor, x, y - 1) | is_wall(floor, x + 1, y) << 1 |
                             is_wall(floor, x, y + 1) << 2 | is_wall(floor, x - 1, y) << 3;
            for (int i = 0; i < (x % 2 ? gap : 1); i++)
                fputs(shapes[is_wall(floor, x, y) ? arms : 0], file);
        }
}

static void write_underscores(FILE *file, const cds_grid *floor, int gap)
{
    for (int y = 0; y < floor->height; y += 2, fputc('\n', file))
        for (int x = 0; x < floor->width; x++)
            for (int i = 0; i < (x % 2 ? gap : 1); i++)
                fputc(x % 2 ? " _"[is_wall(floor, x, y)] : " |"[is_wall(floor, x, y - 1)], file);
}

static void write_num(FILE *file, const cds_grid *floor)
{
    for (int x = 1; x < floor->width; x += 2)
        for (int y = floor->height - 2; y > 0; y -= 2)
            fprintf(file, "%d %d %d %d %d %d\r\n", x / 2, (floor->height - 2 - y) / 2,
                    is_wall(floor, x, y - 1), is_wall(floor, x + 1, y), is_wall(floor, x, y + 1),
                    is_wall(floor, x - 1, y));
}

TEST(drawings_of_cells_keep_every_wall)
{
    constexpr unsigned KINDS = 9;
    for (unsigned seed = 0; seed < 12 * KINDS; seed++) {
        cds_level level = sample(seed / KINDS);
        FILE *const file = create_maze_file();
        const int kind = (int)(seed % KINDS);
        fputs(seed % 2 ? "A title\n" : "", file);
        if (kind < 6)
            write_boxes(file, &level.floor, (int[]){0, 1, 3, 1, 2, 3}[kind], kind > 2);
        else if (kind < 8)
            write_underscores(file, &level.floor, kind - 5);
        else
            write_num(file, &level.floor);
        assert_reads_as(&level.floor, file);
        cds_level_free(&level);
    }
}

TEST(marks_and_gaps_give_the_ends)
{
    static const struct {
        const char *text, *options;
        int length;
    } samples[] = {
        {"###.#\n#...#\n#S###\n#####\n", "", 4},
        {"###.#\n#...#\n#G###\n#####\n", "", 4},
        {"#####\n#S·>#\n###G#\n#####\n", "--floor '>·'", 3},
        {"1,1,1,1\n1,S,2,1\n1,1,G,1\n1,1,1,1\n", "--floor 2", 2},
        {"┌───┬───┐\n│ S │ G │\n│   ╵   │\n│       │\n└───────┘\n", "", 6},
        {"╔═══╗\n║S║G║\n║   ║\n╚═══╝\n", "", 4},
        {" _ _ _\n|S| |G|\n|_ _ _|\n", "", 8},
        {",0,1,2\n0,1,0,1\n1,1,0,0\n2,1,1,0\n", "", 3},
        {"\"V1\",\"V2\",\"V3\"\n1,0,1\n1,0,0\n1,1,0\n", "", 3},
        {"{\"start\": [0, 3], \"grid\": [[1,1,1,0],[1,0,0,0],[1,0,1,1]], \"end\": [1, 1]}", "", 3},
        {"{\"path\": [[0,1],[1,1],[2,1],[3,1],[4,1],[5,1]], \"maze\": [[1,0,1],[1,0,1]]}", "", 1},
    };
    for (size_t i = 0; i < CDS_COUNT(samples); i++) {
        write_text("m", samples[i].text);
        const struct outcome *const run = shell("culdesac solve m --json %s", samples[i].options);
        require(!run->status && json_number(run->out, "length") == samples[i].length,
                "%s gives %s%s", samples[i].text, run->out, run->err);
    }
}

TEST(what_could_be_misread_is_refused_by_cause)
{
    static const char *const samples[][2] = {
        {"..#.S  start\n.##..\n.....\nG.###\n", "m:1:9: this looks like a row"},
        {"..#.S\n.##..\n.....\nout: G.### here\n", "m:4:1: this looks like a row"},
        {"2 0 3\n1 0 1\n1 0 1\n", "m:1:1: unexpected '2'"},
        {"[[1, 1, 1],\n [1, 25, 1],\n [1, 0, 1]]", "m:2: unexpected '25' in the maze; weighted"},
        {"[[null, 1, 1, 1], [1, 0, 0, 1], [1, 1, 0, 1]]", "unexpected 'null'"},
        {"X,n/a,X,X\nX,,,X\nX,,X,X\n", "m:1:3: unexpected 'n/a'"},
        {"[[1, 1, 1, 1], [1, 0, 0, 1], [\"n/a\", 1, 0, 1]]", "unexpected 'n/a'"},
        {"[[1 1 ... 1 1]\n [1 0 ... 0 1]]", "left out in printing"},
        {"a = [[1,0,1],[1,0,1]]\nb = [[1,1,0],[1,1,0]]", "two arrays"},
        {"{\"start\": [0, 1], \"maze\": [[1,0,0],[0,0,1]]}", "give --from"},
        {"0 0 0 0 1 1\n0 1 0 0 0 1\n0 2 1 0 0 1\n1 0 0 1 1 1\n1 1 0 1 0 0\n1 2 1 1 0 0\n",
         "cell 0,0 and its neighbour"},
        {"0 0 0 0 1 1\n0 1 0 0 0 1\n0 2 1 0 0 1\n1 0 0 1 1 0\n1 1 0 1 0 0\n2 2 1 1 0 0\n",
         "6 lines for 3x3"},
        {"image: map.pgm\nresolution: 0.05\noccupied_thresh: 0.65\n", "a ROS map"},
        {"P5\n2 2\n255\nabcd", "ROS map"},
        {"<map tiledversion=\"1.10\" tilewidth=\"16\">\n1,0,1,\n1,0,1\n</map>\n", "a Tiled map"},
        {"{\"layers\": [{\"data\": [1,0,1,0]}], \"tilewidth\": 16}", "a Tiled map"},
    };
    for (size_t i = 0; i < CDS_COUNT(samples); i++) {
        write_text("m", samples[i][0]);
        assert_refused("culdesac solve m", samples[i][1]);
    }
}

RUN_TESTS(cmocka_unit_test(every_ordinary_file_gives_its_answer),
          cmocka_unit_test(arrays_and_spreadsheets_keep_every_tile),
          cmocka_unit_test(drawings_of_cells_keep_every_wall),
          cmocka_unit_test(marks_and_gaps_give_the_ends),
          cmocka_unit_test(what_could_be_misread_is_refused_by_cause))
