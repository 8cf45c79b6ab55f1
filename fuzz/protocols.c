// What a bot writes, in the game's own protocol and in that of mms.
#include "targets.h"

#include "support/games.h"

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
    if (!parse_move(line, &(cds_view){.tick = tick}, &action))
        return false;
    char *rest, letter, more;
    require(strtol(line, &rest, 10) == tick && sscanf(rest, " %c %c", &letter, &more) == 1 &&
                toupper((unsigned char)letter) == CDS_ACTION_LETTERS[action],
            "'%s' was taken for %d %c", line, tick, CDS_ACTION_LETTERS[action]);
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
    struct listener listener = {.channel.supervisor = {.output = output[0], .errors = errors[0]},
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

static void obey(struct driver *driver, const char *line)
{
    struct problem problem;
    struct text *const out = &driver->process.channel.outbox;
    const cds_view *const view = driver->session->view;
    const int moves = view->tick;
    out->count = 0;
    require_done(take_mms_line(driver, line, &problem), &problem);
    require(driver->mms.is_polling || view->tick > moves
                ? out->count > 1 &&
                      memchr(out->items, '\n', out->count) == &out->items[out->count - 1]
                : out->count == 0,
            "'%s' got the wrong number of replies", line);
    require(cds_grid_get(&driver->session->recording.setup.level.floor, view->player),
            "'%s' ran into a wall", line);
}

bool fuzz_mms(struct sample sample)
{
    struct problem problem;
    struct session session;
    start_mouse(&session, "#######\n#     #\n# # # #\n# #   #\n# ### #\n#S   G#\n#######\n");
    struct driver driver = {.session = &session, .protocol = &mms_protocol};
    struct annotations *const annotations = &driver.mms.annotations;
    assert_ok(annotations_init(annotations, session.view->open));
    char *const lines = strdup(sample.bytes);
    require(lines, "out of memory");
    bool accepted = true;
    for (char *rest = lines, *line; !session.view->outcome && (line = strsep(&rest, "\n"));) {
        obey(&driver, line);
        accepted &= !driver.mms.was_invalid || !*line;
    }
    for (int i = 0; i < annotations->columns * annotations->rows; i++)
        require_printable(annotations->cells[i].text);
    require_done(recording_verify(&session.recording, &problem), &problem);
    free(lines);
    driver_free(&driver);
    session_free(&session);
    return accepted;
}
