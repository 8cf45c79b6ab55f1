// How long puzzles take to solve and to generate, and how long a descent lasts.
#include "bench.h"
#include "progress/series.h"
#include "progress/stars.h"

constexpr int FIRST_SEED = 1000000;
constexpr int SEEDS = 21;

static void time_generator(cds_difficulty difficulty)
{
    double pars[SEEDS], times[SEEDS];
    for (int i = 0; i < SEEDS; i++) {
        const struct outcome *const made =
            shell("culdesac gen --mode puzzle --difficulty %s --seed %d",
                  cds_difficulty_names[difficulty], FIRST_SEED + i);
        cds_level level = level_from(made->out);
        pars[i] = level_par(&level);
        times[i] = made->seconds;
        cds_level_free(&level);
    }
    sort_times(pars, SEEDS);
    sort_times(times, SEEDS);
    printf("%-7s par %2.0f to %2.0f, median %2.0f; median %.2f s, longest %.2f s\n",
           cds_difficulty_names[difficulty], pars[0], pars[SEEDS - 1], pars[SEEDS / 2],
           times[SEEDS / 2], times[SEEDS - 1]);
}

bool bench_puzzles(void)
{
    double longest = 0;
    for (const struct shipped_level *level = shipped_puzzles; level->name; level++) {
        const double seconds =
            median_seconds(text_of("culdesac solve %s --mode puzzle", level->name), 0, nullptr);
        longest = seconds > longest ? seconds : longest;
    }
    printf("the slowest shipped puzzle is solved in %.1f ms\n", longest * 1e3);
    for (cds_difficulty difficulty = CDS_EASY; difficulty <= CDS_HARD; difficulty++)
        time_generator(difficulty);
    return true;
}

// Returns the minutes of play, or 0 if the run was lost.
static double descend(cds_difficulty difficulty, uint64_t seed)
{
    struct store store = {};
    struct driver driver = {.process.entrant = built_in_entrant(CDS_BOT_EVADER)};
    struct series series = {
        .plan = usual_plan(CDS_DESCENT, difficulty, seed), .driver = &driver, .store = &store};
    struct problem problem;
    cds_upgrade offers[CDS_OFFERS];
    double ticks = 0;
    require(series_begin(&series, &problem), "%s", problem.text);
    for (bool goes_on = true; goes_on;) {
        require(driver_finish(&driver, &problem), "%s", problem.text);
        ticks += series.session.view->tick;
        goes_on = series_offers(&series, offers) && series_descend(&series, offers[0], &problem);
    }
    const bool is_won = series.session.view->outcome == CDS_WON;
    driver_free(&driver);
    series_free(&series);
    return is_won ? ticks / (int)CDS_TICKS_PER_SECOND / 60 : 0;
}

bool bench_descents(void)
{
    for (cds_difficulty difficulty = CDS_EASY; difficulty <= CDS_HARD; difficulty++) {
        double total = 0;
        int won = 0;
        for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
            const double minutes = descend(difficulty, seed);
            total += minutes;
            won += minutes > 0;
        }
        printf("%-7s the evader wins %d of %d, in %.1f minutes each\n",
               cds_difficulty_names[difficulty], won, SEEDS, total / cds_max(1, won));
    }
    return true;
}
