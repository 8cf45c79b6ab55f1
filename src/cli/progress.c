#include "cli/progress.h"

#include "cli/options.h"
#include "process/clock.h"

#include <inttypes.h>
#include <sys/ioctl.h>
#include <unistd.h>

constexpr int BAR_WIDTH = 20;
constexpr int LINE_SIZE = 80;

int64_t games_played(const struct tally *tally)
{
    int64_t games = 0;
    for (size_t bot = 0; bot < tally->standings.count; bot++)
        games += tally->standings.items[bot].score.games.count;
    return games;
}

struct progress progress_begin(const struct tally *tally, int games_each)
{
    return (struct progress){.total = games_each * (int64_t)tally->standings.count *
                                      tally_opponents(tally),
                             .done_before = games_played(tally),
                             .began = clock_ms()};
}

// A line that wrapped could not be written over.
static void overwrite(const char *line)
{
    struct winsize window = {};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    const int width = cds_min(LINE_SIZE, window.ws_col ? window.ws_col : LINE_SIZE) - 1;
    fprintf(stderr, "\r%-*.*s\r", width, width, line);
}

void progress_hide(struct progress *progress)
{
    if (progress->is_shown)
        overwrite("");
    progress->is_shown = false;
}

static void draw(struct progress *progress, const struct tally *tally, int64_t faults)
{
    const int64_t done = games_played(tally), fresh = done - progress->done_before;
    const int filled =
        (int)(done < progress->total ? done * BAR_WIDTH / progress->total : BAR_WIDTH);
    struct problem line;
    describe(&line, "[%-*.*s] %" PRId64 " of %" PRId64 " games", BAR_WIDTH, filled,
             "####################", done, progress->total);
    if (fresh > 0 && done < progress->total) {
        const double seconds_a_game = (double)(clock_ms() - progress->began) / 1000 / (double)fresh;
        const int64_t left = (int64_t)(seconds_a_game * (double)(progress->total - done)) + 1;
        describe(&line, "%s, %s%" PRId64 ":%02d:%02d left", line.text,
                 is_sequential(tally) ? "at most " : "", left / 3600, (int)(left / 60 % 60),
                 (int)(left % 60));
    }
    if (faults)
        describe(&line, "%s, %" PRId64 " failed", line.text, faults);
    overwrite(line.text);
    progress->is_shown = true;
}

void progress_show(const struct tally *tally, void *context)
{
    struct progress *const progress = context;
    const bool had_told = progress->has_told_any;
    int64_t faults = 0;
    for (size_t bot = 0; bot < tally->standings.count; bot++) {
        const struct standing *const standing = &tally->standings.items[bot];
        faults += standing_faults(standing);
        if (*standing->first_fault.text && !progress->has_told[bot]) {
            progress_hide(progress);
            tell("%s failed: %s", standing->name, standing->first_fault.text);
            progress->has_told[bot] = progress->has_told_any = true;
        }
    }
    if (progress->has_told_any && !had_told)
        tell("'culdesac bot-check' can say more about a bot that fails");
    if (isatty(STDERR_FILENO))
        draw(progress, tally, faults);
}
