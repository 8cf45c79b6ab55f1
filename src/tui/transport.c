#include "tui/transport.h"

#include <stdio.h>

const struct binding transport_bindings[] = {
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

static void move_cursor(struct transport *transport, cds_direction direction)
{
    const cds_point size = transport->viewport.size, step = cds_step((cds_point){0, 0}, direction);
    const int stride = cds_max(1, transport->viewport.zoom);
    cds_point *const cursor = &transport->cursor;
    if (transport->has_cursor)
        *cursor = (cds_point){cds_clamp(cursor->x + stride * step.x, 0, size.x - 1),
                              cds_clamp(cursor->y + stride * step.y, 0, size.y - 1)};
    transport->has_cursor = true;
    viewport_follow(&transport->viewport, *cursor);
}

bool transport_obey(struct transport *transport, int command)
{
    transport->notice = nullptr;
    if (command < TEMPO_COMMANDS)
        return tempo_obey(&transport->tempo, command);
    transport->following &= command >= ZOOM_IN;
    if (command < PAN) {
        move_cursor(transport, (cds_direction)(command - CURSOR));
    } else if (command < ZOOM_IN) {
        viewport_pan(&transport->viewport, (cds_direction)(command - PAN));
    } else if (command == ZOOM_IN || command == ZOOM_OUT) {
        transport->zoom_chosen = true;
        viewport_zoom(&transport->viewport, command == ZOOM_IN);
    } else if (command == FOLLOW) {
        transport->following = !transport->following;
        transport->notice = transport->following ? "Following." : "Not following.";
    }
    return command < RESTART;
}

void draw_transport_heading(const struct transport *transport, struct canvas *canvas,
                            const char *name, const char *doing)
{
    char state[96], speed[16] = "";
    if (transport->tempo.gear)
        snprintf(speed, sizeof speed, transport->tempo.gear > 0 ? "x%d  " : "x1/%d  ",
                 1 << abs(transport->tempo.gear));
    const int length = snprintf(state, sizeof state, "  %s%s%s ", speed, doing,
                                transport->tempo.paused ? ", paused" : "");
    if (!transport->notice)
        canvas_print(canvas, 1, 0, BOLD(PLAIN), "%s", name);
    canvas_print(canvas, canvas->width - length, 0, TINT(PLAIN), "%s", state);
    if (transport->notice)
        canvas_print(canvas, 1, 0, BOLD(AMBER), "%s ", transport->notice);
}

void draw_cursor(const struct transport *transport, const struct viewport *pane,
                 struct canvas *canvas)
{
    const struct area cells = viewport_cells_of(pane, transport->cursor);
    const struct style style = {.bold = true, .reverse = true};
    if (transport->has_cursor && cells.width)
        canvas_print(canvas, cells.left, cells.top, style, "%s", cells.width == 2 ? "[]" : "+");
}
