// How long a frame of 200x60 takes to prepare.
#include "bench.h"
#include "support/games.h"
#include "tui/animation_view.h"
#include "tui/board.h"

constexpr int FRAMES = 300;

static void report(const char *name, double times[FRAMES], size_t count)
{
    sort_times(times, count);
    printf("%-28s median %.2f ms, 99th percentile %.2f ms\n", name, times[count / 2] * 1e3,
           times[count * 99 / 100] * 1e3);
}

// With the preview and the effects, as a person would see it.
static void time_chase(const char *name, cds_point cells, struct canvas *canvas)
{
    struct game_plan plan = usual_plan(CDS_CHASE, CDS_NORMAL, 11);
    struct session session;
    struct driver driver;
    struct problem problem;
    double times[FRAMES];
    size_t count = 0;
    plan.source.recipe.columns = cells.x;
    plan.source.recipe.rows = cells.y;
    start_game(&session, generated(plan.source.recipe), &plan);
    start_bot(&driver, &session, CDS_BOT_EVADER);
    struct board board = {.setup = &session.recording.setup, .shows_preview = true};
    board_show(&board, session.game);
    while (count < FRAMES && session.view->outcome == CDS_PLAYING) {
        require(driver_step(&driver, 0, &problem), "%s", problem.text);
        const double began = seconds_now();
        board_note_tick(&board);
        effects_advance(&board.effects, TICK_MS, true);
        canvas_clear(canvas, canvas_whole(canvas));
        draw_board(&board, canvas);
        times[count++] = seconds_now() - began;
    }
    report(name, times, count);
    board_free(&board);
    driver_free(&driver);
    session_free(&session);
}

static void time_watch(const char *name, cds_point cells, struct canvas *canvas)
{
    struct animation animation = {.rule = CDS_FAT, .trace_count = 1};
    struct problem problem;
    double times[FRAMES];
    require(animation_load(&animation,
                           &(struct maze_source){.recipe = {.columns = cells.x, .rows = cells.y}},
                           nullptr, &problem),
            "%s", problem.text);
    struct viewport viewport = {.area = stage_of(canvas),
                                .size = {animation.level.floor.width, animation.level.floor.height},
                                .has_thin_walls = true};
    viewport_fit(&viewport);
    for (size_t i = 0; i < FRAMES; i++) {
        const double began = seconds_now();
        animation_play(&animation, 13.0 / FRAMES);
        canvas_clear(canvas, canvas_whole(canvas));
        draw_animation(&animation, animation.traces, &viewport, canvas);
        times[i] = seconds_now() - began;
    }
    report(name, times, FRAMES);
    animation_free(&animation);
}

bool bench_frames(void)
{
    struct canvas canvas = {
        .unicode = true, .braille = true, .colour = true, .many_colours = true, .motion = true};
    require(canvas_resize(&canvas, 200, 60), "no memory");
    time_chase("a chase of 19x10", (cds_point){19, 10}, &canvas);
    time_chase("a chase of 200x200", (cds_point){200, 200}, &canvas);
    time_watch("watch, filling the window", (cds_point){49, 28}, &canvas);
    time_watch("watch, 190x110 in braille", (cds_point){190, 110}, &canvas);
    free(canvas.cells);
    return true;
}
