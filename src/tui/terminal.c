#include "tui/terminal.h"

#include <curses.h>
#include <errno.h>
#include <langinfo.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <unistd.h>

constexpr int ANSWER = -1;
constexpr int ESCAPE_DELAY_MS = 25;

// A client can claim any size, and each character takes about 100 bytes.
constexpr int MOST_COLUMNS = 1000;
constexpr int MOST_ROWS = 300;

static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH};
static volatile sig_atomic_t stop_signal, suspend_wanted, was_resized;

// Signals arrive only while waiting, so none can slip in between a check and the wait.
static sigset_t mask_while_waiting;

static void on_signal(int number)
{
    if (number == SIGTSTP)
        suspend_wanted = 1;
    else if (number == SIGWINCH)
        was_resized = 1;
    else
        stop_signal = number;
}

static void catch_signals(void)
{
    sigset_t blocked;
    sigemptyset(&blocked);
    for (size_t i = 0; i < CDS_COUNT(signals); i++) {
        sigaction(signals[i], &(struct sigaction){.sa_handler = on_signal}, nullptr);
        sigaddset(&blocked, signals[i]);
    }
    sigprocmask(SIG_BLOCK, &blocked, &mask_while_waiting);
}

static void take_default_action(int number)
{
    sigset_t just_this;
    sigemptyset(&just_this);
    sigaddset(&just_this, number);
    signal(number, SIG_DFL);
    raise(number);
    sigprocmask(SIG_UNBLOCK, &just_this, nullptr);
    sigprocmask(SIG_BLOCK, &just_this, nullptr);
    sigaction(number, &(struct sigaction){.sa_handler = on_signal}, nullptr);
}

void terminal_obey_signal(void)
{
    if (stop_signal)
        take_default_action(stop_signal);
}

static void set_number(const char *name, int value)
{
    char digits[16];
    snprintf(digits, sizeof digits, "%d", value);
    setenv(name, digits, true);
}

// Returns the part of the window that is drawn on. Curses believes the environment, so it is told
// there.
static cds_point measure_window(struct terminal *terminal)
{
    struct winsize size = {};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    terminal->window_rows = size.ws_row;
    const cds_point drawn = {size.ws_col ? cds_min(size.ws_col, MOST_COLUMNS) : 80,
                             size.ws_row ? cds_min(size.ws_row, MOST_ROWS) : 24};
    set_number("COLUMNS", drawn.x);
    set_number("LINES", drawn.y);
    return drawn;
}

// Curses scrolls as if the window ended where the drawing does.
static void scroll_within(const struct terminal *terminal, int rows)
{
    if (terminal->window_rows > MOST_ROWS && tigetstr("csr")) {
        putp(tiparm(tigetstr("csr"), 0, rows - 1));
        fflush(stdout);
    }
}

static bool fit_window(struct terminal *terminal)
{
    const cds_point size = measure_window(terminal);
    was_resized = terminal->next_cell = 0;
    if (resize_term(size.y, size.x) == ERR)
        return false;
    scroll_within(terminal, size.y);
    idcok(stdscr, size.x < MOST_COLUMNS);
    clear();
    return canvas_resize(&terminal->shown, size.x, size.y) &&
           canvas_resize(&terminal->canvas, size.x, size.y);
}

static void configure(struct terminal *terminal, bool ascii)
{
    const char *const no_colour = getenv("NO_COLOR");
    struct canvas *const canvas = &terminal->canvas;
    canvas->unicode = !ascii && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    canvas->braille = canvas->unicode && strcmp(termname(), "linux") != 0; // its fonts have none
    canvas->colour = !(no_colour && *no_colour) && has_colors() && start_color() == OK &&
                     use_default_colors() == OK;
    canvas->many_colours = canvas->colour && COLORS >= 256;
    cbreak();
    noecho();
    // Ctrl-C must not throw away an answer: curses may have seen it waiting, and would block on it.
    noqiflush();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    typeahead(-1);
    curs_set(0);
    if (!getenv("ESCDELAY"))
        set_escdelay(ESCAPE_DELAY_MS);
}

// Terminals say so in COLORTERM, but curses knows of it only under another name. Or null.
static SCREEN *open_in_true_colour(FILE *keyboard)
{
    const char *const claim = getenv("COLORTERM"), *const type = getenv("TERM");
    const char *const suffix = type ? strstr(type, "-256color") : nullptr;
    if (!claim || !suffix || (strcmp(claim, "truecolor") != 0 && strcmp(claim, "24bit") != 0))
        return nullptr;
    char name[64];
    snprintf(name, sizeof name, "%.*s-direct", (int)(suffix - type), type);
    return newterm(name, stdout, keyboard);
}

bool terminal_open(struct terminal *terminal, bool ascii, struct problem *problem)
{
    *terminal = (struct terminal){};
    // Standard input may have carried the maze.
    terminal->keyboard = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "r");
    if (!terminal->keyboard)
        return fail(problem, "there is no terminal to read keys from");
    catch_signals();
    measure_window(terminal);
    errno = 0;
    terminal->curses = open_in_true_colour(terminal->keyboard);
    if (!terminal->curses)
        terminal->curses = newterm(nullptr, stdout, terminal->keyboard);
    // A terminal that is too new for the host to know, as is common over SSH, will follow xterm.
    if (!terminal->curses)
        terminal->curses = newterm("xterm-256color", stdout, terminal->keyboard);
    if (!terminal->curses || !tigetstr("cup")) {
        const char *const name = getenv("TERM");
        const bool had_memory = errno != ENOMEM;
        terminal_close(terminal);
        return allocated(had_memory, problem) &&
               fail(problem, "cannot draw on a terminal of type '%s'; try TERM=xterm",
                    name ? name : "");
    }
    configure(terminal, ascii);
    if (fit_window(terminal)) {
        terminal_flush(terminal, 0);
        return true;
    }
    terminal_close(terminal);
    return allocated(false, problem);
}

void terminal_use_mouse(bool wanted)
{
    const mmask_t buttons =
        BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON3_PRESSED | BUTTON4_PRESSED | BUTTON5_PRESSED;
    mouseinterval(0);
    mousemask(wanted ? buttons : 0, nullptr);
}

// Events that arrive together come as one key, so a quick press and release are both here.
static int read_mouse(struct terminal *terminal)
{
    int key = NO_KEY;
    for (MEVENT event; getmouse(&event) == OK;) {
        const cds_point cell = {event.x, event.y};
        if (event.bstate & (BUTTON1_PRESSED | BUTTON3_PRESSED))
            terminal->mouse_down = cell;
        if (event.bstate & BUTTON1_RELEASED)
            terminal->mouse_up = cell;
        if (event.bstate & (BUTTON1_RELEASED | BUTTON3_PRESSED))
            key = event.bstate & BUTTON1_RELEASED ? CLICK : RIGHT_CLICK;
        else if (event.bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED))
            key = event.bstate & BUTTON4_PRESSED ? WHEEL_UP : WHEEL_DOWN;
    }
    return key;
}

// The cursor report is such a sequence, and so are the arrows of a terminal in the wrong mode.
static int read_sequence(struct terminal *terminal, int code)
{
    static const int arrows[] = {UP, DOWN, RIGHT, LEFT};
    terminal->in_sequence = code >= ' ' && code < '@';
    if (code >= 'A' && code <= 'D')
        return arrows[code - 'A'];
    return code == 'R' ? ANSWER : NO_KEY;
}

static int translate(struct terminal *terminal, int code)
{
    static const int names[][2] = {
        {KEY_UP, UP},           {KEY_RIGHT, RIGHT}, {KEY_DOWN, DOWN},
        {KEY_LEFT, LEFT},       {KEY_HOME, HOME},   {KEY_END, END},
        {KEY_ENTER, ENTER},     {KEY_F(1), '?'},    {KEY_PPAGE, PAGE_UP},
        {KEY_NPAGE, PAGE_DOWN}, {'\r', ENTER},      {KEY_BACKSPACE, BACKSPACE},
        {KEY_DC, BACKSPACE},    {'\b', BACKSPACE},
    };
    for (size_t i = 0; i < CDS_COUNT(names); i++)
        if (names[i][0] == code)
            return names[i][1];
    if (code == KEY_MOUSE)
        return read_mouse(terminal);
    if (code == ESCAPE) {
        const int next = getch();
        terminal->in_sequence = next == '[';
        if (next != ERR && next != '[')
            ungetch(next);
        return terminal->in_sequence ? NO_KEY : ESCAPE;
    }
    if (terminal->in_sequence)
        return read_sequence(terminal, code);
    return code < KEY_MIN ? code : NO_KEY;
}

static int read_key(struct terminal *terminal)
{
    int key = NO_KEY;
    // Reading a key would refresh a window that looks changed, and bypass the link.
    untouchwin(stdscr);
    for (int code; key == NO_KEY && (code = getch()) != ERR;)
        key = translate(terminal, code);
    if (key == ANSWER)
        link_answered(&terminal->link, clock_ms());
    return key;
}

// Says whether the connection still stands.
static bool await_input(const struct terminal *terminal, int64_t deadline)
{
    const int descriptor = fileno(terminal->keyboard);
    const int64_t left = deadline - clock_ms(), ms = left > 0 ? left : 0;
    const struct timespec timeout = {(time_t)(ms / 1000), (long)(ms % 1000 * 1000000)};
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(descriptor, &readable);
    pselect(descriptor + 1, &readable, nullptr, nullptr, deadline == FOREVER ? nullptr : &timeout,
            &mask_while_waiting);
    return isatty(descriptor);
}

// Answers that came after the program had gone would be typed into the user's shell.
static void leave_curses(struct terminal *terminal)
{
    struct link *const link = &terminal->link;
    while (link->unanswered > 0 && clock_ms() < link_leaving_deadline(link))
        if (read_key(terminal) == NO_KEY && !await_input(terminal, link_leaving_deadline(link)))
            break;
    scroll_within(terminal, terminal->window_rows);
    endwin();
}

void terminal_close(struct terminal *terminal)
{
    if (terminal->curses) {
        leave_curses(terminal);
        delscreen(terminal->curses);
    }
    if (terminal->keyboard != stdin)
        fclose(terminal->keyboard);
    free(terminal->canvas.cells);
    free(terminal->shown.cells);
    *terminal = (struct terminal){};
}

static void suspend(struct terminal *terminal)
{
    leave_curses(terminal);
    suspend_wanted = 0;
    take_default_action(SIGTSTP);
    erase();
    refresh();
    terminal->gone |= !fit_window(terminal);
}

enum event terminal_wait(struct terminal *terminal, int64_t deadline, int *key)
{
    *key = read_key(terminal);
    // Signals get their turn even when there is never anything to wait for.
    terminal->gone |=
        !await_input(terminal, *key == NO_KEY && !was_resized ? deadline : 0) || stop_signal;
    if (was_resized && *key == NO_KEY) {
        terminal->gone |= !fit_window(terminal);
        return EVENT_RESIZE;
    }
    if (suspend_wanted && !terminal->gone) {
        suspend(terminal);
        return EVENT_RESUME;
    }
    return *key > NO_KEY ? EVENT_KEY : EVENT_NONE;
}
