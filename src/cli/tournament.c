#include "match/tournament.h"

#include "cli/commands.h"
#include "cli/maze_options.h"

#include <inttypes.h>
#include <limits.h>

struct entrants {
    struct standing standings[CDS_BOT_COUNT];
    size_t count;
};

typedef CDS_LIST(const char *) path_list;

static bool read_bot(const struct option_spec *spec, const char *text, struct problem *problem)
{
    struct entrants *const entrants = spec->target;
    int bot;
    struct option_spec one = *spec;
    one.target = &bot;
    if (!read_name(&one, text, problem))
        return false;
    for (size_t i = 0; i < entrants->count; i++)
        if ((int)entrants->standings[i].bot == bot)
            return fail(problem, "the bot '%s' is entered twice", text);
    entrants->standings[entrants->count++].bot = (cds_bot_kind)bot;
    return true;
}

static bool read_path(const struct option_spec *spec, const char *text, struct problem *problem)
{
    path_list *const paths = spec->target;
    CDS_PUSH(paths, text);
    return allocated(!paths->failed, problem);
}

static void print_standings(struct entrants *entrants)
{
    sort_standings(entrants->standings, entrants->count);
    printf("%-4s  %-10s %8s %8s %7s %11s %9s %11s\n", "rank", "bot", "games", "wins", "won",
           "mean score", "95% +/-", "mean ticks");
    for (size_t i = 0; i < entrants->count; i++) {
        const struct standing *const standing = &entrants->standings[i];
        const double games = (double)standing->games;
        char margin[32] = "-";
        if (standing->games > 1)
            snprintf(margin, sizeof margin, "%.1f", standing_margin(standing));
        printf("%4zu  %-10s %8" PRId64 " %8" PRId64 " %6.1f%% %11.1f %9s %11.0f\n", i + 1,
               cds_bot_names[standing->bot], standing->games, standing->wins,
               100 * (double)standing->wins / games, standing->mean, margin,
               (double)standing->ticks / games);
    }
}

static bool run(struct entrants *entrants, struct game_plan *plan, struct maze_options *maze,
                const path_list *paths, int games, struct problem *problem)
{
    if (entrants->count == 0)
        return fail(problem, "a tournament needs at least one --bot");
    const bool picked_seed = !maze->seed.given;
    if (picked_seed)
        maze->seed = (struct seed_option){true, pick_seed()};
    for (size_t i = 0; i == 0 || i < paths->count; i++) {
        const char *warning = NULL;
        maze->path = paths->count ? paths->items[i] : NULL;
        if (!choose_plan(plan, maze, problem) ||
            !play_tournament(entrants->standings, entrants->count, plan, games, &warning, problem))
            return false;
        if (warning)
            tell("%s: %s", maze->path ? maze->path : "generated mazes", warning);
    }
    if (picked_seed)
        tell("seed %" PRIu64, maze->seed.value);
    print_standings(entrants);
    return true;
}

enum exit_status tournament_command(int argc, char **argv)
{
    struct maze_options maze;
    struct game_options game;
    struct entrants entrants = {0};
    path_list paths = {0};
    int games = 100;
    maze_options_init(&maze);
    game_options_init(&game);
    const struct option_spec own[] = {
        {"bot", "BOT", "enter a bot; may be repeated", read_bot, .target = &entrants,
         .names = cds_bot_names},
        {"games", "N", "games for each bot, on each maze; 100 unless given", read_int, &games, 1,
         .high = INT_MAX},
        {"maze", "FILE", "play on this maze, not on generated ones; may be repeated", read_path,
         .target = &paths},
        {0},
    };
    parse_options(
        &(struct usage){
            "tournament --bot BOT... [OPTION]...",
            "Plays every bot on the same mazes, with no terminal, and prints the standings.",
            "tournament --bot evader --bot greedy --bot random --games 100",
            .tables = {own, game.table, maze.table}},
        argc, argv);

    struct problem problem;
    const bool done = run(&entrants, &game.plan, &maze, &paths, games, &problem);
    free(paths.items);
    return conclude(done, &problem);
}
