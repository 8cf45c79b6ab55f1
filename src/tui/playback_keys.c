#include "tui/playback_keys.h"

#include <stdio.h>

const struct binding playback_keys_bindings[] = {
    {{'r', HOME}, RESTART, "r", "restart", nullptr},
    {{'i', WHEEL_UP}, ZOOM_IN, "i/o wheel", "zoom in, out", "zoom"},
    {{'o', WHEEL_DOWN}, ZOOM_OUT, nullptr, nullptr, nullptr},
    {{'K', PAGE_UP}, PAN + (int)CDS_NORTH, "HJKL", "pan", nullptr},
    {{'L'}, PAN + (int)CDS_EAST, nullptr, nullptr, nullptr},
    {{'J', PAGE_DOWN}, PAN + (int)CDS_SOUTH, nullptr, nullptr, nullptr},
    {{'H'}, PAN + (int)CDS_WEST, nullptr, nullptr, nullptr},
    {{'f'}, FOLLOW, "f", "follow the action", nullptr},
    {{UP, 'k'}, CURSOR + (int)CDS_NORTH, "arrows", "move the cursor", nullptr},
    {{RIGHT, 'l'}, CURSOR + (int)CDS_EAST, nullptr, nullptr, nullptr},
    {{DOWN, 'j'}, CURSOR + (int)CDS_SOUTH, nullptr, nullptr, nullptr},
    {{LEFT, 'h'}, CURSOR + (int)CDS_WEST, nullptr, nullptr, nullptr},
    {{'q'}, LEAVE, "q", "quit", "quit"},
    {},
};

static void move_cursor(struct playback_keys *playback_keys, cds_direction direction)
{
    const cds_point size = playback_keys->viewport.size,
                    step = cds_step((cds_point){0, 0}, direction);
    const int stride = cds_max(1, playback_keys->viewport.zoom);
    cds_point *const cursor = &playback_keys->cursor;
    if (playback_keys->has_cursor)
        *cursor = (cds_point){cds_clamp(cursor->x + stride * step.x, 0, size.x - 1),
                              cds_clamp(cursor->y + stride * step.y, 0, size.y - 1)};
    playback_keys->has_cursor = true;
    viewport_follow(&playback_keys->viewport, *cursor, false);
}

bool playback_keys_obey(struct playback_keys *playback_keys, int command)
{
    playback_keys->notice = nullptr;
    if (command < TEMPO_COMMANDS)
        return tempo_obey(&playback_keys->tempo, command);
    playback_keys->following &= command >= ZOOM_IN;
    if (command < PAN) {
        move_cursor(playback_keys, (cds_direction)(command - CURSOR));
    } else if (command < ZOOM_IN) {
        viewport_pan(&playback_keys->viewport, (cds_direction)(command - PAN));
    } else if (command == ZOOM_IN || command == ZOOM_OUT) {
        playback_keys->zoom_chosen = true;
        viewport_zoom(&playback_keys->viewport, command == ZOOM_IN);
    } else if (command == FOLLOW) {
        playback_keys->following = !playback_keys->following;
        playback_keys->notice = playback_keys->following ? "Following." : "Not following.";
    }
    return command < RESTART;
}

void draw_playback_keys_heading(const struct playback_keys *playback_keys, struct canvas *canvas,
                                const char *name, const char *doing)
{
    char state[96], speed[16] = "";
    if (playback_keys->tempo.gear)
        snprintf(speed, sizeof speed, playback_keys->tempo.gear > 0 ? "x%d  " : "x1/%d  ",
                 1 << abs(playback_keys->tempo.gear));
    const int length = snprintf(state, sizeof state, "  %s%s%s ", speed, doing,
                                playback_keys->tempo.paused ? ", paused" : "");
    if (!playback_keys->notice)
        canvas_print(canvas, 1, 0, BOLD(PLAIN), "%s", name);
    canvas_print(canvas, canvas->width - length, 0, TINT(PLAIN), "%s", state);
    if (playback_keys->notice)
        canvas_print(canvas, 1, 0, BOLD(AMBER), "%s ", playback_keys->notice);
}

void draw_cursor(const struct playback_keys *playback_keys, const struct viewport *pane,
                 struct canvas *canvas)
{
    if (playback_keys->has_cursor)
        viewport_frame(pane, canvas, playback_keys->cursor);
}
