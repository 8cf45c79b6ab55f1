// SVG drawings, at one unit a tile.
#include "formats/drawing.h"

#include <inttypes.h>
#include <string.h>

constexpr int DEFAULT_SCALE = 12;

static void write_escaped(FILE *stream, const char *text)
{
    for (; *text; text++) {
        if (strchr("<>&\"'", *text))
            fprintf(stream, "&#%d;", *text);
        else
            fputc(*text, stream);
    }
}

// There are about as many numbers as tiles, and printf would take most of the time.
static char *append_number(char *text, char command, int number)
{
    *text++ = command;
    int digits = 1;
    for (int rest = number; rest >= 10; rest /= 10)
        digits++;
    for (int i = digits - 1; i >= 0; i--, number /= 10)
        text[i] = (char)('0' + number % 10);
    return text + digits;
}

// Each run of tiles in a row is one stroke.
static void write_runs(FILE *stream, const struct painter *painter, char *text)
{
    const int width = painter->drawing->level->floor.width;
    char *next = text;
    for (int x = 0, pen = 0; x < width; x++) {
        if (!painter->row[x])
            continue;
        next = append_number(next, 'm', x - pen);
        next = append_number(next, ' ', 0);
        for (pen = x; pen < width && painter->row[pen];)
            pen++;
        next = append_number(next, 'h', pen - x);
        x = pen;
    }
    if (next > text)
        fprintf(stream, "<path d=\"M0 %d.5%.*s\"/>\n", painter->y, (int)(next - text), text);
}

static bool write_layer(FILE *stream, const struct drawing *drawing, enum paint paint,
                        struct problem *problem)
{
    const struct drawing tiles = {.level = drawing->level, .live = drawing->live};
    char palette[PAINT_COUNT] = {};
    palette[paint] = 1;
    struct painter painter;
    char *const text = malloc(4 * (size_t)drawing->level->floor.width + 16);
    const bool ready = painter_init(&painter, &tiles, palette, problem) && allocated(text, problem);
    fprintf(stream, "<g stroke=\"#%06" PRIx32 "\" shape-rendering=\"crispEdges\">\n",
            paint_colours[paint]);
    while (ready && painter_next_row(&painter))
        write_runs(stream, &painter, text);
    fputs("</g>\n", stream);
    painter_free(&painter);
    free(text);
    return ready;
}

static void write_route(FILE *stream, const cds_points *turns)
{
    fprintf(stream,
            "<polyline fill=\"none\" stroke=\"#%06" PRIx32 "\" stroke-width=\"0.5\" "
            "stroke-linejoin=\"round\" points=\"",
            paint_colours[PAINT_ROUTE]);
    for (size_t i = 0; i < turns->count; i++)
        fprintf(stream, "%s%d.5,%d.5", i ? " " : "", turns->items[i].x, turns->items[i].y);
    fputs("\"/>\n", stream);
}

static void write_marks(FILE *stream, const cds_level *level)
{
    // A disc, a square, a diamond and a triangle, from the middle of the tile's top edge.
    static const char *const shapes[CDS_MARK_COUNT] = {
        "v.05a.45.45 0 1 0 .01 0z",
        "m-.4.1h.8v.8h-.8z",
        "m0 .1l.4.4-.4.4-.4-.4z",
        "m0 .1l.4.8h-.8z",
    };
    for (int mark = CDS_MARK_COUNT - 1; mark >= 0; mark--)
        for (size_t i = 0; i < level->marks[mark].count; i++)
            fprintf(stream, "<path class=\"%s\" fill=\"#%06" PRIx32 "\" d=\"M%d.5 %d%s\"/>\n",
                    mark_names[mark], paint_colours[PAINT_MARK + mark],
                    level->marks[mark].items[i].x, level->marks[mark].items[i].y, shapes[mark]);
}

bool svg_write(FILE *stream, const void *content, struct problem *problem)
{
    const struct drawing *const drawing = content;
    const int width = drawing->level->floor.width, height = drawing->level->floor.height;
    const int scale = drawing->scale ? drawing->scale : DEFAULT_SCALE;
    fprintf(stream,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
            "viewBox=\"0 0 %d %d\">\n",
            width * scale, height * scale, width, height);
    const char *const name = cds_level_note(drawing->level, "name");
    if (name) {
        fputs("<title>", stream);
        write_escaped(stream, name);
        fputs("</title>\n", stream);
    }
    fprintf(stream, "<rect width=\"%d\" height=\"%d\" fill=\"#%06" PRIx32 "\"/>\n", width, height,
            paint_colours[PAINT_FLOOR]);
    if ((drawing->live && !write_layer(stream, drawing, PAINT_FILLED, problem)) ||
        !write_layer(stream, drawing, PAINT_WALL, problem))
        return false;
    if (drawing->route && drawing->route->turns.count)
        write_route(stream, &drawing->route->turns);
    write_marks(stream, drawing->level);
    fputs("</svg>\n", stream);
    return true;
}
