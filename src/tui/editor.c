#include "tui/editor.h"

#include "editor/changes.h"
#include "editor/verdict.h"
#include "process/paths.h"
#include "tui/level_view.h"
#include "tui/play.h"
#include "tui/prompt.h"

#include <string.h>

constexpr size_t STATES_WHILE_DRAWING = 200000;
constexpr int PALETTE_WIDTH = 16;
constexpr int PALETTE_TOP = 2;

enum command {
    TOGGLE,
    ERASE,
    POINT,
    POINT_AND_ERASE,
    MORE_CUTS,
    FEWER_CUTS,
    NEXT_MODE,
    RENAME,
    UNDO,
    REDO,
    TRY,
    SAVE,
    OPEN,
    QUIT,
    MOVE, // by direction, as are the next two
    DIG = MOVE + 4,
    RESIZE = DIG + 4,
    PLACE = RESIZE + 4 // by brush
};

#define QUIET(key, command) {{key}, (command), nullptr, nullptr, nullptr}

static const struct binding bindings[] = {
    {{UP, 'k'}, MOVE, "arrows", "move the cursor", nullptr},
    {{RIGHT, 'l'}, MOVE + 1, nullptr, nullptr, nullptr},
    {{DOWN, 'j'}, MOVE + 2, nullptr, nullptr, nullptr},
    {{LEFT, 'h'}, MOVE + 3, nullptr, nullptr, nullptr},
    {{'K'}, DIG, "HJKL", "dig as you move", nullptr},
    QUIET('L', DIG + 1),
    QUIET('J', DIG + 2),
    QUIET('H', DIG + 3),
    {{' '}, TOGGLE, "space", "wall or floor", "wall/floor"},
    {{'1'}, PLACE + (int)BRUSH_MARK, "0-9", "put a piece here", "piece"},
    QUIET('2', PLACE + (int)BRUSH_MARK + 1),
    QUIET('3', PLACE + (int)BRUSH_MARK + 2),
    QUIET('4', PLACE + (int)BRUSH_MARK + 3),
    QUIET('5', PLACE + (int)BRUSH_PIECE),
    QUIET('6', PLACE + (int)BRUSH_PIECE + 1),
    QUIET('7', PLACE + (int)BRUSH_PIECE + 2),
    QUIET('8', PLACE + (int)BRUSH_PIECE + 3),
    QUIET('9', PLACE + (int)BRUSH_PIECE + 4),
    QUIET('0', PLACE + (int)BRUSH_PIECE + 5),
    {{'x', BACKSPACE}, ERASE, "x r-click", "clear to floor", nullptr},
    QUIET(RIGHT_CLICK, POINT_AND_ERASE),
    {{CLICK}, POINT, "click drag", "paint, or move a piece", nullptr},
    {{'['}, RESIZE + (int)CDS_WEST, "[ ]", "narrower, wider", nullptr},
    QUIET(']', RESIZE + (int)CDS_EAST),
    {{'{'}, RESIZE + (int)CDS_NORTH, "{ }", "shorter, taller", nullptr},
    QUIET('}', RESIZE + (int)CDS_SOUTH),
    {{'+', '='}, MORE_CUTS, "+/-", "more or fewer cuts", nullptr},
    QUIET('-', FEWER_CUTS),
    {{'m'}, NEXT_MODE, "m", "next mode", nullptr},
    {{'n'}, RENAME, "n", "name the level", nullptr},
    {{'u', 'z'}, UNDO, "u", "undo", "undo"},
    {{'y', 'U'}, REDO, "y", "redo", nullptr},
    {{ENTER}, TRY, "Enter", "try the level", "try"},
    {{'s'}, SAVE, "s", "save", "save"},
    {{'o'}, OPEN, "o", "open, or start another", "open"},
    {{'q'}, QUIT, "q", "quit; a draft is kept", "quit"},
    {},
};

static const char *const brush_names[BRUSH_COUNT] = {"wall", "floor",  "you",      "exit",
                                                     "gem",  "hunter", "lamp",     "trapdoor",
                                                     "key",  "door",   "sprinter", "sleeper"};

struct editor {
    struct app *app;
    struct document *document;
    struct verdict verdict;
    struct viewport viewport;
    cds_point cursor;
    enum brush brush;
    struct problem notice; // shown until the next key
};

static const cds_level *level_of(const struct editor *editor)
{
    return document_level(editor->document);
}

static bool has_brush(const struct editor *editor, enum brush brush)
{
    const cds_mode mode = editor->verdict.mode;
    if (brush == BRUSH_MARK + (int)CDS_GOAL)
        return mode != CDS_PUZZLE;
    if (brush == BRUSH_MARK + (int)CDS_GEM)
        return mode != CDS_EXPLORE;
    return brush <= BRUSH_MARK || mode == CDS_PUZZLE || (brush < BRUSH_PIECE && mode == CDS_CHASE);
}

static void review(struct editor *editor, size_t most_states)
{
    const cds_grid *const floor = &level_of(editor)->floor;
    cds_grid_free(&editor->verdict.live);
    app_check(editor->app,
              judge_level(&editor->verdict, level_of(editor), most_states, &editor->app->problem));
    editor->cursor = (cds_point){cds_clamp(editor->cursor.x, 0, floor->width - 1),
                                 cds_clamp(editor->cursor.y, 0, floor->height - 1)};
    if (!has_brush(editor, editor->brush))
        editor->brush = BRUSH_WALL;
}

// A change is made to a copy. A lack of memory leaves that without a floor, and ends the program.
static cds_level begin_change(struct editor *editor)
{
    cds_level copy;
    if (!app_check(editor->app,
                   succeeded(cds_level_clone(&copy, level_of(editor)), &editor->app->problem)))
        cds_level_free(&copy);
    return copy;
}

static void set_number(cds_level *level, const char *key, int number)
{
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    cds_level_set_note(level, key, text);
}

// The par in the file is always the one that has been proved for it.
static void note_par(struct editor *editor)
{
    cds_level *const level = document_level(editor->document);
    if (editor->verdict.par)
        set_number(level, "par", editor->verdict.par);
    else if (editor->verdict.mode == CDS_PUZZLE)
        cds_level_set_note(level, "par", nullptr);
    app_check(editor->app, succeeded(cds_level_status(level), &editor->app->problem));
}

static void end_change(struct editor *editor, cds_level copy, const char *refusal)
{
    if (refusal || editor->app->failed) {
        describe(&editor->notice, "%s", refusal ? refusal : "");
        cds_level_free(&copy);
    } else if (app_check(editor->app,
                         document_add(editor->document, copy, &editor->app->problem))) {
        review(editor, STATES_WHILE_DRAWING);
        if (!editor->document->has_draft)
            editor->notice = editor->document->store->report;
    }
}

// Walls and floor fill the box between the points. A piece goes on the second, and is moved there
// if it is the one on the first.
static void paint_between(struct editor *editor, cds_point from, cds_point to, enum brush brush)
{
    cds_level copy = begin_change(editor);
    const char *refusal = "";
    bool has_changed = false;
    for (int y = cds_min(from.y, to.y); !editor->app->failed && y <= cds_max(from.y, to.y); y++)
        for (int x = cds_min(from.x, to.x); x <= cds_max(from.x, to.x); x++) {
            const cds_point point = {x, y};
            if ((brush >= BRUSH_MARK && !cds_same_point(point, to)) ||
                brush_at(&copy, point) == brush)
                continue;
            refusal = paint(&copy, point, brush);
            has_changed |= !refusal;
        }
    if (has_changed && brush >= BRUSH_MARK && !cds_same_point(from, to) &&
        brush_at(&copy, from) == brush)
        paint(&copy, from, BRUSH_FLOOR);
    end_change(editor, copy, has_changed ? nullptr : refusal);
}

static void paint_here(struct editor *editor, enum brush brush)
{
    paint_between(editor, editor->cursor, editor->cursor, brush);
}

// A drag moves a piece, and a second click takes away what the first put there.
static enum brush brush_for(enum brush chosen, enum brush under, bool is_drag)
{
    if (is_drag && under >= BRUSH_MARK)
        return under;
    if (under != chosen)
        return chosen;
    return under == BRUSH_FLOOR ? BRUSH_WALL : BRUSH_FLOOR;
}

static void click(struct editor *editor, bool erases)
{
    const struct terminal *const terminal = &editor->app->terminal;
    const cds_point down = terminal->mouse_down;
    const cds_point from = viewport_tile_at(&editor->viewport, down);
    const cds_point to = viewport_tile_at(&editor->viewport, erases ? down : terminal->mouse_up);
    const cds_grid *const floor = &level_of(editor)->floor;
    if (down.x < PALETTE_WIDTH) {
        const int row = down.y - PALETTE_TOP;
        if (row >= 0 && row < BRUSH_COUNT && has_brush(editor, (enum brush)row))
            editor->brush = (enum brush)row;
    } else if (cds_grid_contains(floor, from) && cds_grid_contains(floor, to)) {
        const enum brush under = brush_at(level_of(editor), from);
        editor->cursor = to;
        paint_between(editor, from, to,
                      erases ? BRUSH_FLOOR
                             : brush_for(editor->brush, under, !cds_same_point(from, to)));
    }
}

static void move(struct editor *editor, cds_direction way, bool digs)
{
    const cds_point next = cds_step(editor->cursor, way);
    if (cds_grid_contains(&level_of(editor)->floor, next))
        editor->cursor = next;
    if (digs && brush_at(level_of(editor), editor->cursor) == BRUSH_WALL)
        paint_here(editor, BRUSH_FLOOR);
}

static void resize(struct editor *editor, cds_direction way)
{
    cds_level copy = begin_change(editor);
    const cds_point size =
        cds_step(cds_step((cds_point){copy.floor.width, copy.floor.height}, way), way);
    const char *const refusal = editor->app->failed ? nullptr : resize_level(&copy, size);
    end_change(editor, copy, refusal);
}

static void change_notes(struct editor *editor, int command)
{
    static const cds_mode next_modes[CDS_MODE_COUNT] = {
        [CDS_CHASE] = CDS_TIDE, [CDS_TIDE] = CDS_EXPLORE, [CDS_EXPLORE] = CDS_PUZZLE};
    const char *const name = cds_level_note(level_of(editor), "name");
    struct prompt prompt = {"Name", "What the level is called when it is played.",
                            .accept = nullptr};
    snprintf(prompt.text, sizeof prompt.text, "%s", name ? name : "");
    if (command == RENAME && !run_prompt(editor->app, &prompt))
        return;
    make_printable(prompt.text);
    cds_level copy = begin_change(editor);
    if (command == RENAME) {
        cds_level_set_note(&copy, "name", prompt.text);
    } else if (command == NEXT_MODE) {
        cds_level_set_note(&copy, "mode", cds_mode_names[next_modes[editor->verdict.mode]]);
        cds_level_set_note(&copy, "par", nullptr);
    } else {
        set_number(&copy, "cuts",
                   cds_clamp(editor->verdict.cuts + (command == MORE_CUTS ? 1 : -1), 0,
                             cds_find_game_rule("cuts")->high));
    }
    end_change(editor, copy, nullptr);
}

static void try_level(struct editor *editor)
{
    struct app *const app = editor->app;
    if (!editor->verdict.is_playable)
        return;
    note_par(editor);
    char *const text = level_text(level_of(editor), &app->problem);
    const struct shipped_level level = {"Your level", text};
    struct series series = campaign_series(&level, editor->document->store);
    series.category = CATEGORY_TRIAL;
    if (app_check(app, text && series_begin(&series, &app->problem)))
        run_play(app, &series);
    series_free(&series);
    free(text);
}

static bool save_as(void *document, const char *path, struct problem *problem)
{
    return document_save(document, path, problem);
}

static void save(struct editor *editor)
{
    struct document *const document = editor->document;
    struct prompt prompt = {"Save as", "A new file, such as my-level.txt.", .accept = save_as,
                            .context = document};
    review(editor, CDS_PUZZLE_STATES);
    note_par(editor);
    if (!editor->app->failed && (*document->path ? document_save(document, nullptr, &editor->notice)
                                                 : run_prompt(editor->app, &prompt)))
        describe(&editor->notice, "Saved as %s", document->path);
}

static void begin(struct editor *editor)
{
    const struct document *const document = editor->document;
    editor->notice = document->store->report;
    editor->cursor = cds_step(cds_level_start(level_of(editor)), CDS_EAST);
    if (document->has_draft)
        describe(&editor->notice, "Your unsaved work is back. u returns to %s.",
                 *document->path ? "the file" : "a fresh start");
    review(editor, STATES_WHILE_DRAWING);
}

static bool open_other(void *context, const char *path, struct problem *problem)
{
    struct editor *const editor = context;
    struct document other, old = *editor->document;
    if (strcmp(path, "-") == 0)
        return fail(problem, "Give the name of a file.");
    const bool opened = document_open(&other, path, old.store, problem);
    if (opened)
        *editor->document = other;
    app_check(editor->app, document_close(opened ? &old : &other, &editor->app->problem));
    if (opened)
        begin(editor);
    return opened;
}

static void obey(void *state, int command)
{
    struct editor *const editor = state;
    *editor->notice.text = '\0';
    if (command >= PLACE && !has_brush(editor, (enum brush)(command - PLACE)))
        describe(&editor->notice, "This mode has no %s. m changes the mode.",
                 brush_names[command - PLACE]);
    else if (command >= PLACE)
        paint_here(editor, editor->brush = (enum brush)(command - PLACE));
    else if (command >= RESIZE)
        resize(editor, (cds_direction)(command - RESIZE));
    else if (command >= MOVE)
        move(editor, (cds_direction)((command - MOVE) % 4), command >= DIG);
    else if (command == TOGGLE || command == ERASE)
        paint_here(editor,
                   command == TOGGLE && brush_at(level_of(editor), editor->cursor) == BRUSH_FLOOR
                       ? BRUSH_WALL
                       : BRUSH_FLOOR);
    else if (command == POINT || command == POINT_AND_ERASE)
        click(editor, command == POINT_AND_ERASE);
    else if (command <= RENAME)
        change_notes(editor, command);
    else if (command <= REDO && document_step(editor->document, command == REDO))
        review(editor, STATES_WHILE_DRAWING);
    else if (command == TRY)
        try_level(editor);
    else if (command == SAVE)
        save(editor);
    else if (command == OPEN)
        run_prompt(editor->app,
                   &(struct prompt){"Open", "A file, a shipped level such as p7, or a new name.",
                                    .accept = open_other, .context = editor});
    editor->app->leaving = command == QUIT;
}

static void explain(const void *, struct legend *legend)
{
    legend_add(legend, true, GLYPH_FLOOR, "floor");
    legend_add(legend, true, GLYPH_COOLEST_EMBER, "floor that the fill will take");
}

static enum glyph glyph_of_brush(enum brush brush)
{
    if (brush >= BRUSH_PIECE)
        return glyph_of_piece((cds_piece_kind)(brush - BRUSH_PIECE));
    if (brush >= BRUSH_MARK)
        return glyph_of_mark((cds_mark)(brush - BRUSH_MARK));
    return brush == BRUSH_WALL ? GLYPH_UNSEEN : GLYPH_FLOOR;
}

static const char *title_of(const struct document *document)
{
    const char *const name = cds_level_note(document_level(document), "name");
    if (name)
        return name;
    return *document->path ? base_name(document->path) : "A new level";
}

static void draw_palette(const struct editor *editor, struct canvas *canvas)
{
    static const char *const settings[] = {"+ -  cuts", "[ ]  width", "{ }  height", "m    mode",
                                           "n    name"};
    for (enum brush brush = 0; brush < BRUSH_COUNT; brush++) {
        const int y = PALETTE_TOP + (int)brush;
        canvas_put(canvas, 1, y, "  1234567890"[brush],
                   has_brush(editor, brush) ? BOLD(PLAIN) : TINT(FAINT));
        if (!has_brush(editor, brush))
            canvas_print(canvas, 5 + SAMPLE_COLUMNS, y, TINT(FAINT), "%s", brush_names[brush]);
        else
            draw_choice(canvas, draw_sample(canvas, 3, y, SAMPLE_COLUMNS, glyph_of_brush(brush)), y,
                        brush == editor->brush, brush_names[brush], 8);
    }
    for (int i = 0, y = PALETTE_TOP + BRUSH_COUNT + 1;
         i < (int)CDS_COUNT(settings) && y < canvas->height - 2; i++)
        canvas_print(canvas, 1, y++, TINT(FAINT), "%s", settings[i]);
}

static void draw(void *state, struct canvas *canvas)
{
    struct editor *const editor = state;
    const struct document *const document = editor->document;
    const struct verdict *const verdict = &editor->verdict;
    const cds_grid *const floor = &level_of(editor)->floor;
    struct viewport *const viewport = &editor->viewport;
    viewport->area = (struct area){PALETTE_WIDTH + 1, 1, canvas->width - PALETTE_WIDTH - 1,
                                   stage_of(canvas).height};
    viewport->size = (cds_point){floor->width, floor->height};
    viewport_fit(viewport);
    viewport->zoom = ZOOM_CLOSE;
    viewport_follow(viewport, editor->cursor, canvas->motion);
    draw_level(level_of(editor), &verdict->live, viewport, canvas);
    viewport_frame(viewport, canvas, editor->cursor);
    draw_palette(editor, canvas);
    int x = canvas_print(canvas, 1, 0, BOLD(PLAIN), "%s", title_of(document));
    x = canvas_print(canvas, x, 0, TINT(PLAIN), "  %s, %dx%d, cuts %d",
                     cds_mode_names[verdict->mode], floor->width, floor->height, verdict->cuts);
    canvas_print(canvas, x, 0, TINT(FAINT), "%s", document_is_saved(document) ? "" : "  unsaved");
    canvas_print(canvas, 1, canvas->height - 2,
                 BOLD(verdict->is_sound && !*editor->notice.text ? GREEN : AMBER), "%s",
                 *editor->notice.text ? editor->notice.text : verdict->remark.text);
}

void run_editor(struct app *app, struct document *document)
{
    static const struct screen_kind kind = {.bindings = {bindings},
                                            .uses_mouse = true,
                                            .command = obey,
                                            .draw = draw,

                                            .explain = explain};
    struct editor editor = {.app = app, .document = document};
    begin(&editor);
    if (!app->failed)
        run_screen(app, &kind, &editor);
    cds_grid_free(&editor.verdict.live);
}
