#include "protocol/mms_commands.h"

#include "io/values.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

constexpr int MOST_WORDS = 4;
constexpr int WORD_SIZE = 32;

struct request {
    struct mms *mms;
    const cds_game *game;
    struct text *out;
    cds_action *action;
    int detail; // from the table of commands
    char words[MOST_WORDS][WORD_SIZE];
    int count;        // of words, up to one more than the most
    const char *text; // what follows the third word
};

static enum mms_command reply(const struct request *request, const char *text)
{
    text_add(request->out, text);
    text_add(request->out, "\n");
    return MMS_QUESTION;
}

static enum mms_command reply_truth(const struct request *request, bool truth)
{
    return reply(request, truth ? "true" : "false");
}

static enum mms_command reply_number(const struct request *request, double number)
{
    char digits[32];
    snprintf(digits, sizeof digits, "%g", (float)number);
    return reply(request, digits);
}

// 1 if there is none, and 0 if it is no number from 1 to `most`.
static int amount_of(const struct request *request, int most)
{
    int amount = 1;
    return request->count == 1 || parse_int(request->words[1], 1, most, &amount) ? amount : 0;
}

static enum mms_command tell_size(const struct request *request)
{
    const cds_grid *const floor = cds_game_view(request->game)->open;
    const int cells = (request->detail == 'w' ? floor->width : floor->height) / 2;
    return reply_number(request, cells);
}

static enum mms_command tell_wall(const struct request *request)
{
    const int reach = cds_max(1, amount_of(request, INT_MAX));
    return reply_truth(request, cds_mouse_room(request->game, request->detail, reach) < reach);
}

static enum mms_command tell_reset(const struct request *request)
{
    return reply_truth(request, request->mms->was_reset);
}

static enum mms_command tell_cost(const struct request *request, const char *name,
                                  const cds_mouse_cost *cost, bool is_known)
{
    static const char *const names[] = {"distance", "turns", "effective-distance"};
    const double values[] = {(double)cost->distance, (double)cost->turns, (double)cost->effort / 2};
    for (size_t i = 0; i < CDS_COUNT(names); i++)
        if (strcmp(name, names[i]) == 0)
            return reply_number(request, is_known ? values[i] : -1);
    return MMS_INVALID;
}

static enum mms_command tell_stat(const struct request *request)
{
    static const char *const prefixes[] = {"total-", "current-run-", "best-run-"};
    const cds_mouse *const mouse = &cds_game_view(request->game)->mouse;
    const cds_mouse_cost *const costs[] = {&mouse->total, &mouse->current, &mouse->best};
    const char *const name = request->words[1];
    for (size_t i = 0; i < CDS_COUNT(prefixes); i++)
        if (strncmp(name, prefixes[i], strlen(prefixes[i])) == 0)
            return tell_cost(request, name + strlen(prefixes[i]), costs[i],
                             costs[i] != &mouse->best || mouse->has_solved);
    return strcmp(name, "score") == 0
               ? reply_number(request, cds_game_result(request->game, false).score)
               : MMS_INVALID;
}

static enum mms_command go_forward(const struct request *request)
{
    const int unit = request->detail;
    *request->action = CDS_FORWARD + (cds_action)unit * amount_of(request, INT_MAX / unit);
    return MMS_MOVE;
}

static enum mms_command turn_or_reset(const struct request *request)
{
    *request->action = request->detail;
    request->mms->was_reset &= request->detail != CDS_RESET;
    return MMS_MOVE;
}

static bool read_cell(const struct request *request, cds_point *cell)
{
    return parse_int(request->words[1], INT_MIN, INT_MAX, &cell->x) &&
           parse_int(request->words[2], INT_MIN, INT_MAX, &cell->y);
}

// The fourth word's place among the letters, or null.
static const char *find_letter(const struct request *request, const char *letters)
{
    const char *const word = request->words[3];
    return word[0] && !word[1] ? strchr(letters, word[0]) : nullptr;
}

static enum mms_command draw_wall(const struct request *request)
{
    static const char sides[] = "nesw";
    const char *const side = find_letter(request, sides);
    cds_point cell;
    if (!side || !read_cell(request, &cell))
        return MMS_INVALID;
    annotations_wall(&request->mms->annotations, cell, (cds_direction)(side - sides),
                     request->detail);
    return MMS_DRAWING;
}

static enum mms_command draw_colour(const struct request *request)
{
    const char *const colour = request->detail ? find_letter(request, "kbacgorwyBCAGORVY") : "";
    cds_point cell;
    if (!colour || !read_cell(request, &cell))
        return MMS_INVALID;
    annotations_colour(&request->mms->annotations, cell, *colour);
    return MMS_DRAWING;
}

static enum mms_command draw_text(const struct request *request)
{
    cds_point cell;
    if (!read_cell(request, &cell))
        return MMS_INVALID;
    annotations_text(&request->mms->annotations, cell, request->detail ? request->text : "");
    return MMS_DRAWING;
}

static enum mms_command clear_all(const struct request *request)
{
    (request->detail == 'c' ? annotations_clear_colours
                            : annotations_clear_texts)(&request->mms->annotations);
    return MMS_DRAWING;
}

// The commonest come first.
static const struct {
    const char *name;
    int fewest_words, most_words;
    enum mms_command (*obey)(const struct request *request);
    int detail;
} commands[] = {
    {"setText", 3, MOST_WORDS + 1, draw_text, true},
    {"setColor", 4, 4, draw_colour, true},
    {"setWall", 4, 4, draw_wall, true},
    {"wallFront", 1, 2, tell_wall, 0},
    {"wallRight", 1, 2, tell_wall, 2},
    {"wallLeft", 1, 2, tell_wall, -2},
    {"moveForward", 1, 2, go_forward, 2},
    {"turnLeft", 1, 1, turn_or_reset, CDS_TURN_LEFT},
    {"turnRight", 1, 1, turn_or_reset, CDS_TURN_RIGHT},
    {"wasReset", 1, 1, tell_reset, 0},
    {"clearText", 3, 3, draw_text, false},
    {"clearColor", 3, 3, draw_colour, false},
    {"clearWall", 4, 4, draw_wall, false},
    {"clearAllText", 1, 1, clear_all, 't'},
    {"clearAllColor", 1, 1, clear_all, 'c'},
    {"wallFrontRight", 1, 2, tell_wall, 1},
    {"wallFrontLeft", 1, 2, tell_wall, -1},
    {"wallBackRight", 1, 2, tell_wall, 3},
    {"wallBackLeft", 1, 2, tell_wall, -3},
    {"wallBack", 1, 2, tell_wall, 4},
    {"moveForwardHalf", 1, 2, go_forward, 1},
    {"turnLeft90", 1, 1, turn_or_reset, CDS_TURN_LEFT},
    {"turnRight90", 1, 1, turn_or_reset, CDS_TURN_RIGHT},
    {"turnLeft45", 1, 1, turn_or_reset, CDS_TURN_HALF_LEFT},
    {"turnRight45", 1, 1, turn_or_reset, CDS_TURN_HALF_RIGHT},
    {"ackReset", 1, 1, turn_or_reset, CDS_RESET},
    {"getStat", 2, 2, tell_stat, 0},
    {"mazeWidth", 1, 1, tell_size, 'w'},
    {"mazeHeight", 1, 1, tell_size, 'h'},
};

// A word that is too long to be valid is left empty.
static void split(struct request *request, const char *line)
{
    for (; *(line += strspn(line, " ")) && request->count <= MOST_WORDS; request->count++) {
        const size_t length = strcspn(line, " ");
        if (request->count < MOST_WORDS && length < WORD_SIZE)
            memcpy(request->words[request->count], line, length);
        line += length;
        if (request->count == 2)
            request->text = line + (*line == ' ');
    }
}

enum mms_command mms_obey(struct mms *mms, const cds_game *game, const char *line, struct text *out,
                          cds_action *action)
{
    struct request request = {.mms = mms, .game = game, .out = out, .action = action};
    split(&request, line);
    for (size_t i = 0; i < CDS_COUNT(commands); i++) {
        if (strcmp(request.words[0], commands[i].name) != 0)
            continue;
        request.detail = commands[i].detail;
        const bool fits =
            request.count >= commands[i].fewest_words && request.count <= commands[i].most_words;
        return fits ? commands[i].obey(&request) : MMS_INVALID;
    }
    return MMS_INVALID;
}
