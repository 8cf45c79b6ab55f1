#include "support/games.h"

#include "support/test.h"

void start_game(struct session *session, cds_level level, const struct game_plan *plan)
{
    struct problem problem;
    const char *warning;
    *session = (struct session){.recording.setup.level = level};
    require(setup_prepare(&session->recording.setup, plan, &warning, &problem) &&
                session_start(session, "you", &problem),
            "%s", problem.text);
}

void start_bot(struct driver *driver, struct session *session, cds_bot_kind kind)
{
    struct problem problem;
    *driver = (struct driver){.process.entrant = built_in_entrant(kind)};
    require(driver_start(driver, session, &problem), "%s", problem.text);
}

void start_level(struct session *session, const char *text)
{
    start_game(session, level_from(text), &(struct game_plan){.mode = UNSET, .difficulty = UNSET});
}

void play_actions(struct session *session, const char *letters)
{
    struct problem problem;
    for (cds_action action; (letters = parse_action(letters, &action));)
        require(session_tick(session, action, &problem), "%s", problem.text);
}

void start_mouse(struct session *session, const char *maze)
{
    cds_level level = level_from(maze);
    level.marks[CDS_GOAL].count = 0;
    cds_level_mark_centre(&level);
    start_game(session, level, &(struct game_plan){.mode = CDS_MOUSE, .difficulty = UNSET});
}
