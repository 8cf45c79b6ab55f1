// Writing RLE, as Golly does.
#include "patterns/life_rule.h"
#include "patterns/pattern.h"

#include <inttypes.h>

constexpr int LINE_WIDTH = 70;

struct word {
    int y, column;
    uint64_t cells;
};

typedef CDS_LIST(struct word) word_list;

struct encoder {
    FILE *stream;
    char line[LINE_WIDTH + 2];
    int length;
    int64_t x, y; // just past what has been written
};

static void list_word(void *context, int column, int y, uint64_t cells)
{
    CDS_PUSH((word_list *)context, (struct word){y, column, cells});
}

static int compare_words(const void *first, const void *second)
{
    const struct word *const a = first, *const b = second;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : a->column - b->column;
}

static void end_line(struct encoder *encoder)
{
    encoder->line[encoder->length++] = '\n';
    fwrite(encoder->line, 1, (size_t)encoder->length, encoder->stream);
    encoder->length = 0;
}

static void put_run(struct encoder *encoder, int64_t count, char tag)
{
    char backwards[24] = {tag};
    int length = count > 0;
    for (int64_t rest = count > 1 ? count : 0; rest; rest /= 10)
        backwards[length++] = (char)('0' + rest % 10);
    if (encoder->length + length > LINE_WIDTH)
        end_line(encoder);
    while (length)
        encoder->line[encoder->length++] = backwards[--length];
}

static void put_live_run(struct encoder *encoder, int64_t left, int64_t x, int64_t y,
                         int64_t length)
{
    put_run(encoder, y - encoder->y, '$');
    put_run(encoder, x - (y == encoder->y ? encoder->x : left), 'b');
    put_run(encoder, length, 'o');
    encoder->x = x + length;
    encoder->y = y;
}

static void put_words(FILE *stream, const word_list *words, cds_extent extent)
{
    struct encoder encoder = {.stream = stream, .x = extent.left, .y = extent.top};
    int64_t x = extent.left, y = extent.top, length = 0;
    for (size_t i = 0; i < words->count; i++) {
        const struct word word = words->items[i];
        for (uint64_t cells = word.cells; cells; cells &= cells - 1) {
            const int next = cds_first_tile(word.column, cells);
            if (word.y != y || next != x + length) {
                if (length)
                    put_live_run(&encoder, extent.left, x, y, length);
                x = next;
                y = word.y;
                length = 0;
            }
            length++;
        }
    }
    put_live_run(&encoder, extent.left, x, y, length);
    put_run(&encoder, 1, '!');
    end_line(&encoder);
}

bool rle_write(FILE *stream, const void *content, struct problem *problem)
{
    const struct rle *const rle = content;
    const cds_surface surface = cds_world_surface(rle->world);
    const cds_extent extent = cds_world_extent(rle->world);
    char rule[RULE_TEXT_SIZE];
    format_life_rule(rule, cds_world_rule(rle->world), surface);
    if (!cds_is_plane(surface))
        fprintf(stream, "#CXRLE Pos=%" PRId64 ",%" PRId64 "\n", extent.left - surface.width / 2,
                extent.top - surface.height / 2);
    if (rle->comment)
        fprintf(stream, "#C %s\n", rle->comment);
    fprintf(stream, "x = %" PRId64 ", y = %" PRId64 ", rule = %s\n", extent.width, extent.height,
            rule);
    word_list words = {};
    cds_world_visit(rle->world, list_word, &words);
    if (words.count)
        qsort(words.items, words.count, sizeof *words.items, compare_words);
    put_words(stream, &words, extent);
    free(words.items);
    return allocated(!words.failed, problem);
}
