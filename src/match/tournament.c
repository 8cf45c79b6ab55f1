#include "match/tournament.h"

#include <math.h>

// Welford's method, which stays accurate over any number of games.
static void add_game(struct standing *standing, const cds_game *game)
{
    const double score = (double)game->view.score, surprise = score - standing->mean;
    standing->games++;
    standing->wins += game->outcome == CDS_WON;
    standing->ticks += game->view.tick;
    standing->mean += surprise / (double)standing->games;
    standing->squared_deviations += surprise * (score - standing->mean);
}

static bool play_course(struct standing *standings, size_t count, struct session *session,
                        struct problem *problem)
{
    for (size_t i = 0; i < count; i++) {
        if (!session_start(session, (int)standings[i].bot, problem) ||
            !session_bot_finish(session, problem))
            return false;
        add_game(&standings[i], &session->game);
    }
    return true;
}

bool play_tournament(struct standing *standings, size_t count, const struct game_plan *plan,
                     int games, const char **warning, struct problem *problem)
{
    struct game_plan next = *plan;
    cds_level file = {0};
    bool going = !plan->source.path || load_maze(&file, &next.source, NULL, problem);
    for (int game = 0; going && game < games; game++, next.source.recipe.seed++) {
        struct session session = {0};
        struct course *const course = &session.recording.course;
        const char *unfair = NULL;
        going = (plan->source.path ? succeeded(cds_level_clone(&course->level, &file), problem)
                                   : load_maze(&course->level, &next.source, NULL, problem)) &&
                course_prepare(course, &next, &unfair, problem) &&
                play_course(standings, count, &session, problem);
        *warning = unfair ? unfair : *warning;
        session_free(&session);
    }
    cds_level_free(&file);
    return going;
}

// Student's t for 95%: a table where it falls fast, then the Cornish-Fisher expansion.
static double t_value(int64_t freedom)
{
    static const double first[] = {12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365};
    const double n = (double)freedom;
    return freedom <= (int64_t)CDS_COUNT(first)
               ? first[freedom - 1]
               : 1.95996 + 2.37227 / n + 2.8225 / (n * n) + 2.5558 / (n * n * n);
}

double standing_margin(const struct standing *standing)
{
    const double games = (double)standing->games;
    return t_value(standing->games - 1) * sqrt(standing->squared_deviations / (games - 1) / games);
}

static int compare_standings(const void *first, const void *second)
{
    const struct standing *const a = first, *const b = second;
    return a->mean != b->mean ? (a->mean < b->mean) - (a->mean > b->mean)
                              : (int)a->bot - (int)b->bot;
}

void sort_standings(struct standing *standings, size_t count)
{
    qsort(standings, count, sizeof *standings, compare_standings);
}
