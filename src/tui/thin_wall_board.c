// Draws a micromouse's maze with thin walls, and with what the bot has drawn on it.
#include "tui/board.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

constexpr int PANEL_WIDTH = 14;

static const struct binding bindings[] = {
    {{'x'}, ASK_RESET, "x", "ask a live bot to reset", "reset"},
    {{'w'}, WALLS, "w", "hide the walls it lacks", "walls"},
    {},
};

enum wall { NO_WALL, UNKNOWN_WALL, KNOWN_WALL, FALSE_WALL };

// A cell takes `width` columns with its west wall, and `height` rows with its south wall. In a
// single row the south wall is an underline.
struct layout {
    const struct board *board;
    const struct annotations *annotations; // or null, to draw what the mouse has seen instead
    const cds_grid *floor;
    int width, height;
    cds_point first, count; // of the cells in view, from the top left
    struct area area;
};

static const struct style wall_styles[] = {
    [UNKNOWN_WALL] = {.fore = FAINT},
    [KNOWN_WALL] = {.bold = true},
    [FALSE_WALL] = {.fore = RED, .bold = true},
};

static const struct style mouse_style = {.fore = INK, .back = FLAME, .bold = true};

static enum wall wall_at(const struct layout *layout, cds_point tile)
{
    const struct board *const board = layout->board;
    const bool stands = cds_grid_contains(layout->floor, tile) && !cds_grid_at(layout->floor, tile);
    if (layout->annotations ? cds_grid_at(&layout->annotations->walls, tile)
                            : stands && cds_grid_at(board->view->seen, tile))
        return stands ? KNOWN_WALL : FALSE_WALL;
    return stands && !board->hides_unknown ? UNKNOWN_WALL : NO_WALL;
}

// A terminal's colours must suit any background, so dark shades look as the light ones do.
static enum colour colour_for(char letter)
{
    static const char letters[] = "bacgorwyv";
    static const enum colour colours[] = {BLUE, FAINT, TEAL, GREEN, AMBER, RED, EARTH, FLAME, PINK};
    const char *const found = letter ? strchr(letters, tolower(letter)) : nullptr;
    return found ? colours[found - letters] : PLAIN;
}

static void draw_upright(struct canvas *canvas, int x, int y, enum wall wall)
{
    if (wall != NO_WALL)
        canvas_glyphs(canvas, x, y, wall_styles[wall], wall == UNKNOWN_WALL ? L"│" : L"┃",
                      wall == UNKNOWN_WALL ? L":" : L"|");
}

static void draw_span(const struct layout *layout, struct canvas *canvas, int x, int y,
                      enum wall wall)
{
    const bool is_faint = wall == UNKNOWN_WALL;
    for (int i = 1; wall != NO_WALL && i < layout->width; i++) {
        if (layout->height == 1)
            canvas_put(canvas, x + i, y, '_', wall_styles[wall]);
        else
            canvas_glyphs(canvas, x + i, y, wall_styles[wall], is_faint ? L"─" : L"━",
                          is_faint ? L"." : L"-");
    }
}

// A post takes the shape of its plainest walls.
static void draw_post(const struct layout *layout, struct canvas *canvas, int x, int y,
                      cds_point tile)
{
    unsigned all = 0, known = 0;
    CDS_EACH_SIDE (side) {
        const enum wall wall = wall_at(layout, cds_step(tile, side));
        all |= (unsigned)(wall != NO_WALL) << side;
        known |= (unsigned)(wall >= KNOWN_WALL) << side;
    }
    const wchar_t shape = known ? L"·╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"[known] : L"·╵╶└╷│┌├╴┘─┴┐┤┬┼"[all];
    canvas_put(canvas, x, y, canvas->unicode ? shape : '+',
               wall_styles[known ? KNOWN_WALL : UNKNOWN_WALL]);
}

static void draw_inside(const struct layout *layout, struct canvas *canvas, int x, int y,
                        cds_point tile)
{
    const cds_view *const view = layout->board->view;
    const struct annotations_cell visited = {.colour = cds_grid_at(view->open, tile) ? 'c' : 0};
    const struct annotations_cell *const cell =
        layout->annotations
            ? annotations_cell_at(layout->annotations, cds_mouse_cell(layout->floor, tile))
            : &visited;
    const bool is_goal = cds_grid_at(view->exits, tile);
    const char *const text = !*cell->text && is_goal ? "G" : cell->text;
    const enum colour colour = colour_for(cell->colour);
    const enum wall south =
        layout->height == 1 ? wall_at(layout, cds_step(tile, CDS_SOUTH)) : NO_WALL;
    const int room = layout->width - 1, length = cds_min((int)strlen(text), room);
    const struct style text_style = is_goal ? BOLD(GREEN) : TINT(PLAIN);
    for (int i = 0; i < room; i++) {
        const int place = i - (room - length + 1) / 2;
        const bool is_text = place >= 0 && place < length && text[place] != ' ';
        struct style style = is_text ? text_style : wall_styles[south];
        if (colour != PLAIN)
            style =
                (struct style){.fore = INK, .back = (uint8_t)colour, .reverse = !canvas->colour};
        style.underline = is_text && south != NO_WALL;
        canvas_put(canvas, x + 1 + i, y, is_text ? text[place] : " _"[south != NO_WALL], style);
    }
}

// Row -1 and the column after the last hold only walls.
static void draw_cell(const struct layout *layout, struct canvas *canvas, int column, int row)
{
    const cds_point tile = cds_cell(layout->first.x + column, layout->first.y + row);
    const int x = layout->area.left + column * layout->width;
    const int y = layout->area.top + 1 + row * layout->height, below = y + layout->height - 1;
    const bool is_beyond = column == layout->count.x;
    const cds_point post = cds_step(tile, CDS_SOUTH_WEST);
    if (layout->height == 1 && wall_at(layout, cds_step(post, CDS_WEST)) &&
        wall_at(layout, cds_step(post, CDS_EAST)))
        canvas_put(canvas, x, y, '_', wall_styles[wall_at(layout, cds_step(post, CDS_EAST))]);
    if (row >= 0)
        draw_upright(canvas, x, y, wall_at(layout, cds_step(tile, CDS_WEST)));
    if (!is_beyond)
        draw_span(layout, canvas, x, below, wall_at(layout, cds_step(tile, CDS_SOUTH)));
    if (layout->height > 1)
        draw_post(layout, canvas, x, below, post);
    if (row >= 0 && !is_beyond)
        draw_inside(layout, canvas, x, y, tile);
}

static void draw_mouse(const struct layout *layout, struct canvas *canvas)
{
    const cds_view *const view = layout->board->view;
    const cds_point tile = cds_grid_point(view->open, view->player);
    const cds_point at = {tile.x - 2 * layout->first.x, tile.y - 2 * layout->first.y};
    const int x = layout->area.left + at.x * layout->width / 2;
    const int y = layout->area.top + (layout->height > 1 ? at.y : (at.y + 1) / 2);
    struct style style = mouse_style;
    style.reverse = !canvas->colour;
    for (int i = -1; i <= 1 && at.x % 2 && layout->width > 3; i++)
        canvas_put(canvas, x + i, y, ' ', style);
    canvas_put(canvas, x, y, (canvas->unicode ? L"↑↗→↘↓↙←↖" : L"^/>\\v/<\\")[view->mouse.facing],
               style);
}

// It moves in jumps, as each move repaints the whole window.
static int follow(int *centre, int mouse, int count, int size)
{
    if (abs(mouse - *centre) > count / 4)
        *centre = mouse;
    return cds_clamp(*centre - count / 2, 0, size - count);
}

static int draw_cost(struct canvas *canvas, int x, int y, const char *title, cds_mouse_cost cost)
{
    canvas_print(canvas, x, y, BOLD(PLAIN), "%s", title);
    canvas_print(canvas, x, y + 1, TINT(PLAIN), "dist %7" PRId64, cost.distance);
    canvas_print(canvas, x, y + 2, TINT(PLAIN), "eff. %7g", (double)cost.effort / 2);
    canvas_print(canvas, x, y + 3, TINT(PLAIN), "turns %6" PRId64, cost.turns);
    return y + 5;
}

static void draw_panel(const cds_mouse *mouse, struct canvas *canvas, int x, int y)
{
    if (x + PANEL_WIDTH - 1 > canvas->width || y + 14 > canvas->height - 2)
        return;
    y = draw_cost(canvas, x, y, "This run", mouse->current);
    y = draw_cost(canvas, x, y, "In all", mouse->total);
    if (mouse->has_solved)
        draw_cost(canvas, x, y, "Best run", mouse->best);
}

static bool draw(struct board *board, struct canvas *canvas)
{
    const cds_grid *const floor = &board->setup->level.floor;
    const cds_point at = cds_grid_point(floor, board->view->player);
    const cds_point size = {floor->width / 2, floor->height / 2};
    const struct area stage = stage_of(canvas);
    struct layout layout = {
        board, board->driver && !board->driver->bot ? &board->driver->mms.annotations : nullptr,
        floor, .height = 2 * size.y < stage.height ? 2 : 1};
    layout.width =
        cds_clamp((stage.width - 1 - PANEL_WIDTH) / size.x, 4, layout.height > 1 ? 6 : 4);
    layout.count = (cds_point){cds_min(size.x, (stage.width - 1) / layout.width),
                               cds_min(size.y, (stage.height - 1) / layout.height)};
    layout.first =
        (cds_point){follow(&board->viewport.centre.x, at.x / 2, layout.count.x, size.x),
                    follow(&board->viewport.centre.y, (at.y - 1) / 2, layout.count.y, size.y)};
    const int width = layout.count.x * layout.width + 1,
              height = layout.count.y * layout.height + 1;
    const int room = width + PANEL_WIDTH <= stage.width ? stage.width - PANEL_WIDTH : stage.width;
    layout.area = (struct area){stage.left + (room - width) / 2,
                                stage.top + (stage.height - height) / 2, width, height};
    for (int row = -1; row < layout.count.y; row++)
        for (int column = 0; column <= layout.count.x; column++)
            draw_cell(&layout, canvas, column, row);
    draw_mouse(&layout, canvas);
    draw_panel(&board->view->mouse, canvas, layout.area.left + width + 1, layout.area.top);
    return false;
}

static void draw_status(const struct board *board, struct canvas *canvas)
{
    struct driver *const driver = board->driver;
    const cds_view *const view = board->view;
    const int y = canvas->height - 2;
    cds_captions captions;
    int x = 1;
    cds_traits_of(view->rules.mode)->caption(view, &captions);
    if (driver->is_done)
        x = canvas_print(canvas, x, y, BOLD(view->mouse.has_solved ? GREEN : AMBER),
                         "%s, and %s.  ", captions.summary, driver->process.why.text);
    else if (driver->mms.was_reset)
        x = canvas_print(canvas, x, y, BOLD(AMBER), "Waiting for the bot to reset.  ");
    else if (view->events & CDS_EVENT_BUMP)
        x = canvas_print(canvas, x, y, BOLD(RED), "Crash!  ");
    canvas_print(canvas, x, y, TINT(FAINT), "%s",
                 last_line(channel_errors(&driver->process.channel)).text);
}

static void explain(const struct board *, struct legend *legend)
{
    static const char *const lines[] = {
        "The arrow is the mouse.",          "Colours and text are the bot's.",
        "Distances are in half steps.",     "Faint wall: the bot lacks it.",
        "Bold wall: the bot has drawn it.", "Red wall: drawn, but not there."};
    for (size_t i = 0; i < CDS_COUNT(lines); i++)
        legend_add(legend, true, GLYPH_VOID, lines[i]);
}

const struct board_kind thin_wall_board = {bindings, draw, draw_status, explain,
                                           .has_end_panel = false};
