#include "cli/bot_options.h"

#include "formats/values.h"
#include "match/course.h"

#include <errno.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

constexpr int MOST_SECONDS = 1000000;
constexpr int USUAL_MOVE_MS = 1000;
constexpr int USUAL_MOUSE_MOVE_MS = 6000;

static bool read_seconds(const struct option_spec *spec, const char *text, struct problem *problem)
{
    double seconds;
    if (!parse_real(text, 0.001, MOST_SECONDS, &seconds))
        return reject_option(spec, "seconds, from 0.001 to 1000000", text, problem);
    *(int *)spec->target = (int)lround(seconds * 1000);
    return true;
}

static bool read_allowed(const struct option_spec *spec, const char *text, struct problem *problem)
{
    text_list *const allowed = spec->target;
    if (access(text, R_OK) != 0)
        return fail(problem, "cannot --allow %s: %s", text, strerror(errno));
    CDS_PUSH(allowed, text);
    return allocated(!allowed->failed, problem);
}

void limit_options_init(struct limit_options *options)
{
    struct limits *const limits = &options->limits;
    *options = (struct limit_options){
        .limits = {.move_ms = UNSET, .start_ms = 10000, .game_ms = 60000, .memory_mib = 1024},
        .table =
            {
                {"move-time", "MS", "a bot's time for a move; 1000, or 6000 for a mouse", read_int,
                 &limits->move_ms, 1, .high = MOST_SECONDS * 1000},
                {"start-time", "S", "its time to get ready for a game; 10 unless given",
                 read_seconds, .target = &limits->start_ms},
                {"game-time", "S", "its time for a whole game; 60 unless given", read_seconds,
                 .target = &limits->game_ms},
                {"memory", "MIB", "its memory, with its children's; 1024 unless given", read_int,
                 &limits->memory_mib, 1, .high = INT_MAX},
                {"allow", "PATH", "let bots read this file or folder too; may be repeated",
                 read_allowed, .target = &options->allowed},
                {"trust", nullptr, "run bots unconfined, with all your rights", read_flag,
                 .target = &limits->is_trusted},
            },
    };
}

void limit_options_free(struct limit_options *options)
{
    while (options->folders.count)
        free(CDS_POP(&options->folders));
    free(options->folders.items);
    free(options->allowed.items);
}

bool add_bot_folders(struct limit_options *, const char *folder, entrant_list *,
                     struct problem *problem)
{
    return fail(problem, "cannot enter the bots in %s yet", folder);
}

bool confine_entrants(struct limit_options *, struct entrant *, size_t, const text_list *,
                      struct problem *)
{
    return true;
}

struct limits choose_limits(const struct limit_options *options, int mode)
{
    struct limits limits = options->limits;
    // Bots that were written for a window often pause for effect.
    if (limits.move_ms == UNSET)
        limits.move_ms = mode == MOUSE_MODE ? USUAL_MOUSE_MOVE_MS : USUAL_MOVE_MS;
    return limits;
}

bool read_entrant(const struct option_spec *spec, const char *text, struct problem *problem)
{
    return parse_entrant(spec->target, text, problem);
}

void print_lines(FILE *stream, const char *indent, const char *text)
{
    while (*text) {
        struct problem piece;
        const int length = (int)strcspn(text, "\n");
        fputs(indent, stream);
        for (int done = 0, size = (int)sizeof piece.text - 1; done < length; done += size) {
            describe(&piece, "%.*s", cds_min(size, length - done), text + done);
            fputs(piece.text, stream);
        }
        fputc('\n', stream);
        text += length + (text[length] == '\n');
    }
}

void tell_about_bot(struct player *player)
{
    player_dismiss(player);
    if (player->channel.errors_size)
        tell("the end of the bot's standard error:");
    print_lines(stderr, "  ", channel_errors(&player->channel));
    if (is_fault(player->fault) && !player->left_cleanly)
        tell("%s %s", player->entrant.name, player->why.text);
}
