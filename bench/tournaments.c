// Whole tournaments with a result file, beside fastchess if $FASTCHESS is the path of its binary.
#include "bench.h"

constexpr int CHESS_GAMES = 2000;
constexpr int CHESS_PLIES = 64;

// Returns the ticks a second.
static double time_tournament(const char *name, const char *options, int games)
{
    long peak_kib;
    const double seconds = median_seconds(text_of("rm -f games.jsonl; exec culdesac tournament %s "
                                                  "--games %d --seed 5000000 --out games.jsonl",
                                                  options, games),
                                          0, &peak_kib);
    const double ticks =
        strtod(shell("culdesac report games.jsonl --csv | sed 1d | cut -d, -f10")->out, nullptr);
    printf("%-30s %7d %9.0f %11.0f %6.1f\n", name, games, games / seconds, ticks / seconds,
           (double)peak_kib / 1024);
    return ticks / seconds;
}

static void time_fastchess(const char *path, double own)
{
    const char *const match = text_of("taskset -c 0 '%s' -engine cmd=./chess name=a -engine "
                                      "cmd=./chess name=b -each tc=60 -rounds %d",
                                      path, CHESS_GAMES / 2);
    require(shell("cc -O2 -o chess '%s'", source_path("bench/engines/chess.c"))->status == 0,
            "no engine");
    shell("%s -pgnout file=games.pgn", match);
    require(strtol(shell("grep -c 'PlyCount \"%d\"' games.pgn", CHESS_PLIES)->out, nullptr, 10) ==
                CHESS_GAMES,
            "fastchess did not play the games out");
    const double seconds = median_seconds(match, 0, nullptr),
                 moves = CHESS_GAMES * CHESS_PLIES / seconds;
    printf("%-30s %7d %9.0f %11.0f\nthe C bot against fastchess: %.1f\n", "fastchess, on one core",
           CHESS_GAMES, CHESS_GAMES / seconds, moves, own / moves);
}

bool bench_tournaments(void)
{
    require(shell("cc -O2 -o bot '%s'", source_path("examples/bot.c"))->status == 0, "no bot");
    printf("%-30s %7s %9s %11s %6s\n", "normal chase", "games", "a second", "ticks a s", "MiB");
    const double process = time_tournament("C bot", "--bot c=./bot", 1000);
    const double processes = time_tournament("C bot, two jobs", "--bot c=./bot --jobs 2", 2000);
    time_tournament("C bot, unpinned", "--bot c=./bot --unpinned", 200);
    const double built_in = time_tournament("greedy", "--bot greedy", 10000);
    const double built_ins = time_tournament("greedy, two jobs", "--bot greedy --jobs 2", 20000);
    time_tournament("greedy, two jobs", "--bot greedy --jobs 2", 100000);
    printf("two jobs against one: %.2f with the C bot, %.2f with greedy\n", processes / process,
           built_ins / built_in);
    if (getenv("FASTCHESS"))
        time_fastchess(getenv("FASTCHESS"), process);
    return true;
}
