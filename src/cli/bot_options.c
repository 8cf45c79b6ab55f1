#include "cli/bot_options.h"

#include "io/utf8.h"
#include "io/values.h"
#include "process/confinement.h"
#include "protocol/driver.h"
#include "session/plan.h"

#include <errno.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

constexpr int MOST_SECONDS = 1000000;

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
        return fail_system(problem, errno, "cannot --allow %s", text);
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
                {"move-time", "MS", "a bot's CPU time for a move; 1000, or 6000 for a mouse",
                 read_int, &limits->move_ms, 1, .high = MOST_SECONDS * 1000},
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
    for (size_t i = 0; i < options->sandbox_count; i++)
        sandbox_free(&options->sandboxes[i]);
    free(options->sandboxes);
    free(options->filter);
    free_strings(&options->folders);
    free(options->allowed.items);
}

static bool add_bot_folder(struct limit_options *options, const char *folder, entrant_list *found,
                           struct problem *problem)
{
    const char *const name = base_name(folder);
    const struct full_path run = join_path(folder, "run");
    if (!is_plain_file(run.text))
        return fail(problem, "the bot in %s has no file 'run' to start it", folder);
    if (!is_program(run.text))
        return fail(problem, "%s is not executable; chmod +x makes it so", run.text);
    if (strlen(name) >= NAME_SIZE || utf8_valid_size(name, strlen(name)) != strlen(name))
        return fail(problem, "a bot's name is at most %d bytes of UTF-8, unlike that of %s",
                    NAME_SIZE - 1, folder);
    add_string(&options->folders, folder);
    if (!allocated(!options->folders.failed, problem))
        return false;
    struct entrant entrant = {.command = "./run",
                              .folder = options->folders.items[options->folders.count - 1]};
    memcpy(entrant.name, name, strlen(name) + 1);
    CDS_PUSH(found, entrant);
    return allocated(!found->failed, problem);
}

bool add_bot_folders(struct limit_options *options, const char *folder, entrant_list *found,
                     struct problem *problem)
{
    if (access(folder, R_OK) != 0)
        return fail(problem, "cannot read %s: %s", folder, strerror(errno));
    const size_t before = found->count;
    string_list entries = list_folder(folder);
    bool going = allocated(!entries.failed, problem);
    for (size_t i = 0; going && i < entries.count; i++) {
        const char *const name = base_name(entries.items[i]);
        if (is_folder(entries.items[i]) && *name != '.' && !is_one_of(name, "__MACOSX __pycache__"))
            going = add_bot_folder(options, entries.items[i], found, problem);
    }
    free_strings(&entries);
    return going &&
           (found->count > before ||
            fail(problem, "%s holds no folders; --bots takes a folder with one for each bot",
                 folder));
}

// The file need not exist yet.
static void add_full_paths(string_list *paths, const text_list *given)
{
    for (size_t i = 0; given && i < given->count; i++) {
        const char *const path = given->items[i];
        if (!path || !*path || strcmp(path, "-") == 0)
            continue;
        const struct full_path real = resolve_path(".", path),
                               folder =
                                   resolve_path(".", parent_of(join_path(".", path).text).text);
        add_new_string(paths,
                       *real.text ? real.text : join_path(folder.text, base_name(path)).text);
    }
}

// Results and the seed may be sent to a file by the shell.
static void add_redirections(string_list *hidden)
{
    static const char *const streams[] = {"/dev/stdin", "/dev/stdout", "/dev/stderr"};
    for (size_t i = 0; i < CDS_COUNT(streams); i++)
        if (is_plain_file(streams[i]))
            add_new_string(hidden, resolve_path("/", streams[i]).text);
}

static bool find_sandboxes(struct limit_options *options, struct entrant *entrants, size_t count,
                           const string_list *hidden, struct problem *problem)
{
    for (struct entrant *entrant = entrants; entrant < entrants + count; entrant++) {
        if (!entrant->command)
            continue;
        if (!options->sandboxes)
            options->sandboxes = calloc(count, sizeof *options->sandboxes);
        if (!allocated(options->sandboxes, problem))
            return false;
        struct sandbox *const sandbox = &options->sandboxes[options->sandbox_count++];
        entrant->sandbox = sandbox;
        if (!find_own_files(&sandbox->own, entrant->command, entrant->folder, hidden, problem))
            return false;
    }
    return true;
}

bool confine_entrants(struct limit_options *options, struct entrant *entrants, size_t count,
                      const text_list *hidden, struct problem *problem)
{
    string_list closed = {}, allowed = {};
    add_full_paths(&closed, hidden);
    bool going = find_sandboxes(options, entrants, count, &closed, problem);
    if (going && options->sandbox_count && !options->limits.is_trusted) {
        add_redirections(&closed);
        add_full_paths(&allowed, &options->allowed);
        options->filter = prepare_confinement(problem);
        for (size_t i = 0; i < options->sandbox_count; i++)
            options->sandboxes[i].filter = options->filter;
        going = options->filter && plan_sandboxes(options->sandboxes, options->sandbox_count,
                                                  &allowed, &closed, problem);
    }
    going = going && allocated(!closed.failed && !allowed.failed, problem);
    free_strings(&closed);
    free_strings(&allowed);
    return going;
}

struct limits choose_limits(const struct limit_options *options, cds_mode mode)
{
    struct limits limits = options->limits;
    if (limits.move_ms == UNSET)
        limits.move_ms = protocol_of(mode)->usual_move_ms;
    return limits;
}

bool read_entrant(const struct option_spec *spec, const char *text, struct problem *problem)
{
    return parse_entrant(spec->target, text, problem);
}

bool read_hunters(const struct option_spec *spec, const char *text, struct problem *problem)
{
    return parse_hunters(spec->target, text, problem);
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

void tell_about_bot(struct bot_process *process)
{
    bot_process_dismiss(process);
    if (process->channel.errors_size)
        tell("the end of the bot's standard error:");
    print_lines(stderr, "  ", channel_errors(&process->channel));
    if (is_fault(process->fault) && !process->left_cleanly)
        tell("%s %s", process->entrant.name, process->why.text);
}
