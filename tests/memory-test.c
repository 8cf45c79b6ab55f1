// Refuses commands their allocations, one at a time. CULDESAC_TEST_SWEEP=all tries every one, and
// not just a sample.
#include "support/command.h"
#include "support/results.h"
#include "support/test.h"

#include <errno.h>
#include <glob.h>
#include <unistd.h>

#define OLD "what the user had\n"

// A sed script that takes out times, and the spaces that line them up.
#define NO_TIMES "s/[0-9.]+ ?([num]?s|(micro)?seconds)\\b//g; s/seconds\": [0-9.e-]+//g; s/ +/ /g"

constexpr int SAMPLES = 12;

struct job {
    const char *arguments;
    const char *file; // that it replaces, or null
    bool prints_times;
    bool keeps_games; // in games.jsonl
};

struct effect {
    int status;
    char *out, *err;
};

static struct effect run(const struct job *job, const char *starving)
{
    if (job->file)
        write_text(job->file, OLD);
    // A program that is about to give up need not tidy its memory.
    const struct outcome *const outcome =
        shell("STARVE=%s LC_ALL=C ASAN_OPTIONS=detect_leaks=0 "
              "\"${CULDESAC%%/*}/tests/starved-culdesac\" %s >out",
              starving, job->arguments);
    struct effect effect = {.status = outcome->status, .err = strdup(outcome->err)};
    effect.out =
        job->prints_times ? strdup(shell("sed -E '%s' out", NO_TIMES)->out) : read_text_file("out");
    return effect;
}

static void free_effect(struct effect *effect)
{
    free(effect->out);
    free(effect->err);
}

// Before it the command may have said only what it says anyway.
static bool ends_by_blaming_memory(const char *err, const char *usual)
{
    const struct problem last = last_line(err);
    const char *const start = strstr(err, last.text);
    const bool is_blamed =
        strstr(last.text, cds_status_text(CDS_NO_MEMORY)) || strstr(last.text, strerror(ENOMEM));
    return is_blamed && start && strncmp(err, usual, (size_t)(start - err)) == 0;
}

static bool has_left_a_draft(void)
{
    glob_t drafts;
    const bool found = glob(".culdesac-*", 0, nullptr, &drafts) == 0;
    globfree(&drafts);
    return found;
}

static bool is_file_whole(const struct job *job, bool may_be_old)
{
    char *const text = read_text_file(job->file);
    const bool is_old = strcmp(text, OLD) == 0;
    free(text);
    return is_old ? may_be_old : shell("cmp %s right", job->file)->status == 0;
}

// Whatever games were kept, the tournament can go on from them.
static void assert_resumable(const struct job *job)
{
    const struct outcome *const resumed = shell("culdesac %s", job->arguments);
    require(resumed->status == 0, "it cannot be resumed: %s", resumed->err);
    assert_same_games("games.jsonl", "right");
    unlink("games.jsonl");
}

static void try_once(const struct job *job, const struct effect *usual, long number, bool stays)
{
    char starving[32];
    snprintf(starving, sizeof starving, "%ld%s", number, stays ? "+" : "");
    struct effect effect = run(job, starving);
    const bool is_right = effect.status == 0 && strcmp(effect.out, usual->out) == 0 &&
                          strcmp(effect.err, usual->err) == 0;
    const bool is_refused = effect.status == 2 && ends_by_blaming_memory(effect.err, usual->err);
    const bool spares_files = !has_left_a_draft() && (!job->file || is_file_whole(job, !is_right));
    require((is_right || is_refused) && spares_files, "STARVE=%s %s: %sstatus %d and:\n%s%s",
            starving, job->arguments, spares_files ? "" : "a damaged file, ", effect.status,
            effect.out, effect.err);
    if (job->keeps_games)
        assert_resumable(job);
    free_effect(&effect);
}

// Once it has run with none refused.
static long allocations_of(const struct job *job)
{
    char *const counted = read_text_file("allocations");
    const long count = strtol(counted, nullptr, 10);
    free(counted);
    print_message("%5ld allocations: %s\n", count, job->arguments);
    return count;
}

static long stride_for(long count)
{
    return getenv("CULDESAC_TEST_SWEEP") ? 1 : count / SAMPLES + 1;
}

static void sweep(struct job job)
{
    struct effect usual = run(&job, "0");
    require(usual.status == 0, "%s: %s", job.arguments, usual.err);
    if (job.file || job.keeps_games)
        assert_int_equal(rename(job.file ? job.file : "games.jsonl", "right"), 0);
    const long count = allocations_of(&job);
    for (long number = count, tries = 0; number > 0; number -= stride_for(count)) {
        const bool stays = tries++ % 2;
        try_once(&job, &usual, number, stays);
        if (stride_for(count) == 1)
            try_once(&job, &usual, number, !stays);
    }
    free_effect(&usual);
}

// Also brings the fuzzers' seeds here, as small files of every kind.
static void prepare(void)
{
    struct effect effect = run(&(struct job){.arguments = "--version"}, "0");
    free_effect(&effect);
    if (access("allocations", F_OK) != 0)
        skip();
    assert_int_equal(shell("ln -sfn '%s' seeds", source_path("fuzz/seeds"))->status, 0);
}

static void sweep_each(const struct job *jobs)
{
    prepare();
    for (; jobs->arguments; jobs++)
        sweep(*jobs);
}

#define SWEEP(...) sweep_each((const struct job[]){__VA_ARGS__, {0}})

TEST(generating_needs_no_luck)
{
    prepare();
    for (const char *const *name = cds_algorithm_names; *name; name++) {
        char arguments[128];
        snprintf(arguments, sizeof arguments, "gen --algo %s --size 8x8 --seed 1 --loops 0.3",
                 *name);
        sweep((struct job){.arguments = arguments});
    }
    SWEEP({"gen --size 9x7 --seed 1 --corridor 2 --openings 3 --ends inside -o m.png",
           .file = "m.png"});
}

TEST(mazes_are_read_and_written_whole)
{
    SWEEP({"gen seeds/maze/level.txt -o m.txt", .file = "m.txt"},
          {"gen seeds/maze/small.thin -o m.thin", .file = "m.thin"},
          {"gen seeds/maze/small.thin -o m.map", .file = "m.map"},
          {"gen seeds/maze/pacman.lay -o m.svg", .file = "m.svg"},
          {.arguments = "gen seeds/maze/blocks.txt --to centre"},
          {.arguments = "gen seeds/maze/matrix.txt"}, {.arguments = "gen seeds/maze/small.map"});
}

TEST(routes_are_right_or_not_given)
{
    write_text("small.txt", "S..#\n.#..\n...G\n");
    write_text("small.scen", "version 1\n0 m 4 3 0 0 3 2 4.41421356\n0 m 4 3 0 2 2 0 4\n");
    assert_int_equal(shell("culdesac gen --size 60x60 --seed 1 --loops 1 -o loops.map")->status, 0);
    write_text("loops.scen", "version 1\n0 m 121 121 1 1 119 119 0\n0 m 121 121 1 119 61 1 0\n");
    SWEEP({"solve --size 20x20 --seed 1 --loops 0.2 -o m.svg", "m.svg", .prints_times = true},
          {"solve 11 --rule skeleton --moves 8 --steps all --json", .prints_times = true},
          {"solve --size 1500x1500 --algo eller --seed 1 --threads 2 --no-route",
           .prints_times = true},
          {"route small.txt --scen small.scen", .prints_times = true},
          {"route loops.map --scen loops.scen --moves 4 --json", .prints_times = true},
          {"route small.txt --scen small.scen --plain", .prints_times = true});
}

TEST(automata_lose_no_cells)
{
    SWEEP({"life seeds/pattern/glider.rle --steps 300 -o w.rle", .file = "w.rle"},
          {"life seeds/pattern/torus.rle --steps 9 -o w.txt", .file = "w.txt"},
          {.arguments = "life --square 7 --until-stable --json"},
          {.arguments = "life glider --until-stable"},
          {.arguments = "life --soup 0.4 --size 12x12 --edge torus --seed 1 --until-stable"},
          {"life acorn --steps 9 --stack -o w.png", .file = "w.png"},
          {"grow --type 3 --seed 1 --steps 9 --stack -o w.svg", .file = "w.svg"},
          {.arguments = "grow --type 4 --steps 20 --json"},
          {"line skull --steps 20 -o w.png", .file = "w.png"},
          {.arguments = "line sierpinski --steps 8"});
}

// Play reads the best run before it finds that it has no terminal.
TEST(a_best_run_is_not_set_aside)
{
    static const char best[] = "state/culdesac/campaign-01-first-steps.json";
    const struct job job = {.arguments = "play 1"};
    prepare();
    shell("mkdir -p state/culdesac && cp '%s' %s", source_path("tests/wins/01-first-steps.json"),
          best);
    struct effect effect = run(&job, "0");
    for (long count = allocations_of(&job), number = count; number > 0;
         number -= stride_for(count)) {
        free_effect(&effect);
        char starving[32];
        snprintf(starving, sizeof starving, "%ld", number);
        effect = run(&job, starving);
        require(effect.status == 2 && access(best, F_OK) == 0, "STARVE=%s: %s", starving,
                effect.err);
    }
    free_effect(&effect);
}

TEST(recordings_are_whole_and_never_doubted)
{
    SWEEP({"play --bot evader --size 5x4 --seed 1 --record game.json", .file = "game.json"},
          {"play --bot greedy --mode tide --size 5x4 --seed 1 --record game.json",
           .file = "game.json"},
          {"play --bot flood --mode explore --size 5x4 --seed 1 --record game.json",
           .file = "game.json"},
          {.arguments = "replay seeds/recording/hunted.json --verify"},
          {.arguments = "replay seeds/results/mazes.jsonl --verify"},
          {.arguments = "replay seeds/results/mouse.jsonl --verify"});
}

TEST(puzzles_are_solved_or_not_judged)
{
    SWEEP({.arguments = "solve p39 --mode puzzle --json"},
          {.arguments = "gen --mode puzzle --difficulty easy --seed 1"});
}

TEST(tournaments_lose_no_games_and_blame_no_bot)
{
    write_shell_bot("idle", "", "");
    SWEEP({"tournament --bot wall --bot evader --games 2 --size 4x3 --seed 1 --jobs 2",
           .prints_times = true},
          {"tournament --trust --bot 'idle=sh idle.sh' --set limit=5 --games 2 --size 3x3 --seed 1 "
           "--out "
           "games.jsonl",
           .prints_times = true, .keeps_games = true},
          {"tournament --bot flood --mode mouse --maze seeds/maze/small.thin --games 1 --seed 1 "
           "--out games.jsonl",
           .prints_times = true, .keeps_games = true},
          {"tournament --bot 'gone=echo oh >&2' --games 1 --size 3x3 --seed 1 --out games.jsonl",
           .keeps_games = true},
          {.arguments = "tournament --mode versus --bot wall+encircler --bot greedy --games 2 "
                        "--size 4x3 --seed 1"},
          {"report seeds/results/mazes.jsonl --html page.html", .file = "page.html",
           .prints_times = true},
          {.arguments = "report seeds/results/paired.jsonl"},
          {.arguments = "report seeds/results/paired.jsonl --json"},
          {.arguments = "report seeds/results/grown.jsonl --by-maze --losses"},
          {.arguments = "report seeds/results/grown.jsonl --losses --csv"},
          {"bot-check --trust 'idle=sh idle.sh' --mode tide", .prints_times = true});
}

RUN_TESTS(cmocka_unit_test(generating_needs_no_luck),
          cmocka_unit_test(mazes_are_read_and_written_whole),
          cmocka_unit_test(routes_are_right_or_not_given), cmocka_unit_test(automata_lose_no_cells),
          cmocka_unit_test(a_best_run_is_not_set_aside),
          cmocka_unit_test(recordings_are_whole_and_never_doubted),
          cmocka_unit_test(puzzles_are_solved_or_not_judged),
          cmocka_unit_test(tournaments_lose_no_games_and_blame_no_bot))
