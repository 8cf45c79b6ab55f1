#include "support/games.h"

#include "support/test.h"

void start_game(struct session *session, cds_level level, const struct game_plan *plan)
{
    struct problem problem;
    const char *warning;
    *session = (struct session){.recording.course.level = level};
    require(course_prepare(&session->recording.course, plan, &warning, &problem) &&
                session_start(session, "you", &problem),
            "%s", problem.text);
}

void start_bot(struct pilot *pilot, struct session *session, cds_bot_kind kind)
{
    struct problem problem;
    *pilot = (struct pilot){.player.entrant = built_in_entrant(kind)};
    require(pilot_start(pilot, session, &problem), "%s", problem.text);
}

void start_level(struct session *session, const char *text)
{
    start_game(session, level_from(text), &(struct game_plan){.mode = UNSET, .difficulty = UNSET});
}

void play_actions(struct session *session, const char *letters)
{
    static const char spelling[] = "NESW.CH";
    struct problem problem;
    for (; *letters; letters++)
        require(
            session_tick(session, (cds_action)(strchr(spelling, *letters) - spelling), &problem),
            "%s", problem.text);
}
