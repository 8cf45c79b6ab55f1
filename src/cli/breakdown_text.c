// The rows of a breakdown, for people.
#include "cli/bot_options.h"
#include "cli/breakdown.h"
#include "cli/standings.h"

#include <string.h>

static const char *text_at(const json_t *rows, size_t row, const char *key)
{
    const char *const text = json_string_value(json_object_get(json_array_get(rows, row), key));
    return text ? text : "";
}

static double number_at(const json_t *rows, size_t row, const char *key)
{
    return json_number_value(json_object_get(json_array_get(rows, row), key));
}

// Where the rows that have the same text as this one end.
static size_t end_of_run(const json_t *rows, size_t row, size_t limit, const char *key)
{
    size_t end = row + 1;
    while (end < limit && strcmp(text_at(rows, end, key), text_at(rows, row, key)) == 0)
        end++;
    return end;
}

static int width_of_column(const json_t *rows, const char *key)
{
    int width = (int)strlen(key);
    for (size_t row = 0; row < json_array_size(rows); row++)
        width = cds_max(width, printed_width(text_at(rows, row, key)));
    return width;
}

bool print_by_maze(json_t *rows, struct problem *problem)
{
    if (!allocated(rows, problem))
        return false;
    const int maze_width = width_of_column(rows, "maze"), bot_width = width_of_column(rows, "bot");
    printf("\n%-*s  %-*s %6s %6s %10s\n", maze_width, "maze", bot_width, "bot", "games", "wins",
           "mean score");
    for (size_t row = 0; row < json_array_size(rows); row++) {
        print_padded(text_at(rows, row, "maze"), maze_width + 2);
        print_padded(text_at(rows, row, "bot"), bot_width);
        printf(" %6.0f %6.0f %10.1f\n", number_at(rows, row, "games"), number_at(rows, row, "wins"),
               number_at(rows, row, "mean"));
    }
    json_decref(rows);
    return true;
}

static void print_causes(const json_t *rows, size_t first, size_t end)
{
    putchar('\n');
    print_padded(text_at(rows, first, "bot"), 0);
    printf(" lost %zu game%s", end - first, end - first > 1 ? "s" : "");
    for (size_t row = first, next; row < end; row = next) {
        next = end_of_run(rows, row, end, "why");
        printf("%s %zu %s", row == first ? ":" : ",", next - row, text_at(rows, row, "why"));
    }
    putchar('\n');
}

static void print_loss(const json_t *rows, size_t row)
{
    const char *const fault = text_at(rows, row, "fault");
    const char *const replay = text_at(rows, row, "replay");
    printf("  game %.0f, %s: %s at tick %.0f, with %.12g%s%s\n", number_at(rows, row, "game"),
           text_at(rows, row, "maze"), text_at(rows, row, "why"), number_at(rows, row, "ticks"),
           number_at(rows, row, "score"), *fault ? "; it " : "", fault);
    // The bar keeps a bot from passing its own words off as a command to paste.
    print_lines(stdout, "    | ", text_at(rows, row, "stderr"));
    if (*replay)
        printf("    %s\n", replay);
}

bool print_losses(json_t *rows, struct problem *problem)
{
    if (!allocated(rows, problem))
        return false;
    const size_t count = json_array_size(rows);
    for (size_t row = 0; row < count;) {
        const size_t end = end_of_run(rows, row, count, "bot");
        print_causes(rows, row, end);
        for (; row < end; row++)
            print_loss(rows, row);
    }
    if (count == 0)
        puts("\nNo game was lost.");
    json_decref(rows);
    return true;
}
