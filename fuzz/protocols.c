// What a bot writes, in the game's own protocol and in that of mms.
#include "targets.h"

#include "match/briefing.h"
#include "match/session.h"
#include "mouse/maze.h"
#include "mouse/mms.h"
#include "process/channel.h"

#include <ctype.h>
#include <unistd.h>

// This byte stands for a long run, so that a short sample can fill the channel.
#define FLOOD '\xff'

constexpr int FLOOD_SIZE = 4096;
constexpr int MOST_FLOODS = 40;

struct listener {
    struct channel channel;
    int output, errors;   // the bot's ends of the pipes
    struct text expected; // what it has written, as lines should come
    size_t heard;         // of that
    int tick;
    bool is_at_fault, is_endless;
};

static bool is_move(const char *line, int tick)
{
    cds_action action;
    if (!parse_move(line, tick, &action))
        return false;
    char *rest, letter, more;
    require(strtol(line, &rest, 10) == tick && sscanf(rest, " %c %c", &letter, &more) == 1 &&
                toupper((unsigned char)letter) == action_letters[action],
            "'%s' was taken for %d %c", line, tick, action_letters[action]);
    return true;
}

static void take_line(struct listener *listener, const char *line)
{
    const struct text *const expected = &listener->expected;
    const size_t length = strlen(line);
    require(listener->heard + length < expected->count &&
                memcmp(expected->items + listener->heard, line, length) == 0 &&
                expected->items[listener->heard + length] == '\n',
            "the bot did not write the line '%s'", line);
    listener->heard += length + 1;
    if (is_move(line, listener->tick))
        listener->tick++;
    else if (!reply_is(line, "ready " PROTOCOL_VERSION) && !reply_is(line, "bye"))
        listener->is_at_fault = true;
}

static void say(struct listener *listener, const char *bytes, size_t size)
{
    require(write(listener->output, bytes, size) == (ssize_t)size &&
                write(listener->errors, bytes, size) == (ssize_t)size,
            "cannot write to a pipe");
    for (size_t i = 0; i < size; i++)
        if (bytes[i] != '\r')
            CDS_PUSH(&listener->expected, (char)(bytes[i] ? bytes[i] : '?'));
    int64_t waited = 0;
    enum hearing hearing;
    for (char *line;
         (hearing = channel_listen(&listener->channel, 0, &waited, &line)) == HEARD_LINE;)
        take_line(listener, line);
    listener->is_endless = hearing == HEARD_ENDLESS_LINE;
}

// In pieces of all sizes, so that lines arrive both split and several at once.
static void say_in_pieces(struct listener *listener, struct sample sample)
{
    char flood[FLOOD_SIZE];
    memset(flood, ' ', sizeof flood);
    for (size_t at = 0, floods = 0; at < sample.size && !listener->is_endless;) {
        const size_t wanted = 1 + (unsigned char)sample.bytes[at] % 64;
        const size_t size = wanted < sample.size - at ? wanted : sample.size - at;
        const bool is_flood = sample.bytes[at] == FLOOD && floods++ < MOST_FLOODS;
        say(listener, is_flood ? flood : sample.bytes + at, is_flood ? sizeof flood : size);
        at += is_flood ? 1 : size;
    }
}

static void require_printable_lines(const char *lines)
{
    char *const copy = strdup(lines);
    require(copy, "out of memory");
    for (char *rest = copy, *line; (line = strsep(&rest, "\n"));)
        require_printable(line);
    free(copy);
}

bool fuzz_replies(struct sample sample)
{
    int output[2], errors[2];
    require(pipe(output) == 0 && pipe(errors) == 0, "cannot make pipes");
    struct listener listener = {.channel.keeper = {.output = output[0], .errors = errors[0]},
                                .output = output[1],
                                .errors = errors[1]};
    say_in_pieces(&listener, sample);
    const size_t unheard = listener.expected.count - listener.heard;
    require(!unheard || listener.is_endless ||
                !memchr(listener.expected.items + listener.heard, '\n', unheard),
            "a line was never heard");
    require_printable_lines(channel_errors(&listener.channel));
    for (int end = 0; end < 2; end++) {
        close(output[end]);
        close(errors[end]);
    }
    free(listener.expected.items);
    return !listener.is_at_fault && !listener.is_endless;
}

// Says whether mms knows the command.
static bool obey(struct mms *mms, const char *line)
{
    struct text out = {};
    const int moves = mms->move_count;
    const enum mms_command command = mms_obey(mms, line, &out);
    require(command == MMS_QUESTION || command == MMS_MOVE
                ? out.count > 1 && memchr(out.items, '\n', out.count) == &out.items[out.count - 1]
                : out.count == 0,
            "'%s' got the wrong number of replies", line);
    require(mms->move_count == moves + (command == MMS_MOVE), "'%s' was miscounted", line);
    require(cds_grid_at(&mms->mouse.level->floor, mms->mouse.at), "'%s' ran into a wall", line);
    free(out.items);
    return command != MMS_INVALID;
}

static void require_replayable(struct mms *mms)
{
    cds_mouse again = cds_mouse_new(mms->mouse.level);
    text_add_bytes(&mms->moves, "", 1);
    struct mouse_move move;
    int count = 0;
    for (const char *rest = mms->moves.items; (rest = read_move(rest, &move)); count++)
        make_move(&again, move);
    require(count == mms->move_count && cds_same_point(again.at, mms->mouse.at) &&
                mouse_score(&again) == mouse_score(&mms->mouse),
            "%s replays as another game", mms->moves.items);
}

bool fuzz_mms(struct sample sample)
{
    struct problem problem;
    cds_level level = level_from("#######\n#     #\n# # # #\n# #   #\n# ### #\n#S   G#\n#######\n");
    require_done(settle_mouse_maze(&level, &(struct ends){}, &problem), &problem);
    struct mms mms = {.mouse = cds_mouse_new(&level)};
    assert_ok(sketch_init(&mms.sketch, &level.floor));
    char *const lines = strdup(sample.bytes);
    require(lines, "out of memory");
    bool accepted = true;
    for (char *rest = lines, *line; (line = strsep(&rest, "\n"));)
        accepted &= obey(&mms, line) || !*line;
    for (int i = 0; i < mms.sketch.columns * mms.sketch.rows; i++)
        require_printable(mms.sketch.cells[i].text);
    require_replayable(&mms);
    free(lines);
    mms_free(&mms);
    cds_level_free(&level);
    return accepted;
}
