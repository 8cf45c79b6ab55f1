// Mazes in every format, and scenarios.
#include "targets.h"

#include "formats/scenario.h"

#include <png.h>
#include <unistd.h>

constexpr int MOST_TILES_WRITTEN = 1 << 14;
constexpr int PNG_SIGNATURE_SIZE = 8;
constexpr int CHUNK_OVERHEAD = 12;

static uint32_t crc_of(const uint8_t *bytes, size_t size)
{
    uint32_t crc = UINT32_MAX;
    for (size_t bit = 0; bit < 8 * size; bit++)
        crc = crc >> 1 ^ ((crc ^ (unsigned)bytes[bit / 8] >> bit % 8) & 1 ? 0xedb88320 : 0);
    return ~crc;
}

// Or hardly any change to a PNG would get past its checksums.
static void mend_chunks(uint8_t *png, size_t size)
{
    for (size_t at = PNG_SIGNATURE_SIZE, length; at + CHUNK_OVERHEAD <= size;
         at += CHUNK_OVERHEAD + length) {
        length = png_get_uint_32(png + at);
        if (length <= size - at - CHUNK_OVERHEAD)
            png_save_uint_32(png + at + 8 + length, crc_of(png + at + 4, 4 + length));
    }
}

static void write_mended(struct sample sample)
{
    char *const copy = malloc(sample.size + 1);
    require(copy, "out of memory");
    memcpy(copy, sample.bytes, sample.size);
    if (png_sig_cmp((uint8_t *)copy, 0, sample.size) == 0)
        mend_chunks((uint8_t *)copy, sample.size);
    write_sample(SAMPLE_PATH, (struct sample){copy, sample.size});
    free(copy);
}

static void require_ready(const cds_level *level)
{
    require(level->marks[CDS_START].count == 1 && level->marks[CDS_GOAL].count > 0, "no ends");
    for (cds_mark mark = 0; mark < CDS_MARK_COUNT; mark++)
        for (size_t i = 0; i < level->marks[mark].count; i++)
            require(cds_grid_at(&level->floor, level->marks[mark].items[i]), "a %s in a wall",
                    mark_names[mark]);
    for (size_t i = 0; i < level->notes.count; i++)
        require_printable(level->notes.items[i].value);
}

static void require_same_text(const cds_level *level, const cds_level *again)
{
    struct problem problem;
    char *const before = level_text(level, &problem), *const after = level_text(again, &problem);
    require(before && after && strcmp(before, after) == 0, "%s\ncame back as\n%s", before, after);
    free(before);
    free(after);
}

// Every format keeps the walls, and the level format keeps everything.
static void require_round_trip(const cds_level *level, file_writer *writer)
{
    struct problem problem;
    cds_level again;
    unlink(SAMPLE_PATH);
    if (!write_file(SAMPLE_PATH, writer, &(struct drawing){.level = level}, &problem)) {
        require_done(writer == thin_write && strstr(problem.text, "use another format"), &problem);
        return;
    }
    require_done(read_maze(&again, SAMPLE_PATH, &(struct maze_request){}, &problem), &problem);
    require(grids_equal(&level->floor, &again.floor), "the walls came back changed");
    if (writer == level_write)
        require_same_text(level, &again);
    cds_level_free(&again);
}

bool fuzz_maze(struct sample sample)
{
    static const char *const walls[] = {nullptr, "0", "\xe2\x96\x93"};
    bool accepted = false;
    write_mended(sample);
    for (size_t i = 0; i < CDS_COUNT(walls) && !accepted; i++) {
        struct problem problem = {};
        struct maze_request request = {.wall = walls[i]};
        cds_level level;
        accepted = explained(read_maze(&level, SAMPLE_PATH, &request, &problem), &problem);
        if (accepted)
            require_ready(&level);
        if (accepted && level.floor.width * level.floor.height <= MOST_TILES_WRITTEN) {
            require_round_trip(&level, level_write);
            require_round_trip(&level, sample.size % 2 ? png_file_write : movingai_write);
            require_round_trip(&level, thin_write);
        }
        cds_level_free(&level);
    }
    return accepted;
}

bool fuzz_scenario(struct sample sample)
{
    struct problem problem = {};
    cds_level level = level_from("S..#\n.#..\n...G\n");
    query_list queries = {};
    write_sample(SAMPLE_PATH, sample);
    const bool accepted =
        explained(read_scenario(&queries, SAMPLE_PATH, &level.floor, &problem), &problem);
    for (size_t i = 0; i < queries.count; i++) {
        const struct query *const query = &queries.items[i];
        require(query_agrees(query, query->length) || query_agrees(query, -1),
                "no route could agree with line %d", query->line);
    }
    free(queries.items);
    cds_level_free(&level);
    return accepted;
}
