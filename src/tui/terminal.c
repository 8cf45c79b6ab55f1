#include "tui/terminal.h"

#include <curses.h>
#include <errno.h>
#include <langinfo.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

// The ncurses of macOS has no name for the wheel turning down.
#ifndef BUTTON5_PRESSED
#define BUTTON5_PRESSED 0
#endif

constexpr int ANSWER = -1;
constexpr int RESIZED = -2;
constexpr int ESCAPE_DELAY_MS = 25;

static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};
static volatile sig_atomic_t stop_signal, suspend_wanted;

// Signals arrive only while waiting, so none can slip in between a check and the wait.
static sigset_t mask_while_waiting;

static void on_signal(int number)
{
    if (number == SIGTSTP)
        suspend_wanted = 1;
    else
        stop_signal = number;
}

static void catch_signals(void)
{
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGWINCH);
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

static bool fit_window(struct terminal *terminal)
{
    terminal->next_cell = 0;
    clear();
    return canvas_resize(&terminal->shown, COLS, LINES) &&
           canvas_resize(&terminal->canvas, COLS, LINES);
}

static void configure(struct terminal *terminal, bool ascii)
{
    const char *const no_colour = getenv("NO_COLOR");
    struct canvas *const canvas = &terminal->canvas;
    canvas->unicode = !ascii && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    canvas->braille = canvas->unicode && strcmp(termname(), "linux") != 0; // its fonts have none
    canvas->colour = !(no_colour && *no_colour) && has_colors() && start_color() == OK &&
                     use_default_colors() == OK;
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

bool terminal_open(struct terminal *terminal, bool ascii, struct problem *problem)
{
    *terminal = (struct terminal){};
    // Standard input may have carried the maze.
    terminal->keyboard = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "r");
    if (!terminal->keyboard)
        return fail(problem, "there is no terminal to read keys from");
    catch_signals();
    errno = 0;
    terminal->curses = newterm(nullptr, stdout, terminal->keyboard);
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
        {KEY_UP, UP},         {KEY_RIGHT, RIGHT},     {KEY_DOWN, DOWN},   {KEY_LEFT, LEFT},
        {KEY_HOME, HOME},     {KEY_END, END},         {KEY_ENTER, ENTER}, {KEY_F(1), '?'},
        {KEY_PPAGE, PAGE_UP}, {KEY_NPAGE, PAGE_DOWN}, {'\r', ENTER},      {KEY_RESIZE, RESIZED},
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
    struct pollfd state = {.fd = descriptor, .events = POLLIN};
    return poll(&state, 1, 0) < 0 || !(state.revents & (POLLHUP | POLLERR | POLLNVAL));
}

// Answers that came after the program had gone would be typed into the user's shell.
static void leave_curses(struct terminal *terminal)
{
    struct link *const link = &terminal->link;
    while (link->unanswered > 0 && clock_ms() < link_patience(link))
        if (read_key(terminal) == NO_KEY && !await_input(terminal, link_patience(link)))
            break;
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
    refresh(); // which also finds the window's size again
    terminal->gone |= !fit_window(terminal);
}

enum event terminal_wait(struct terminal *terminal, int64_t deadline, int *key)
{
    *key = read_key(terminal);
    // Signals get their turn even when there is never anything to wait for.
    terminal->gone |= !await_input(terminal, *key == NO_KEY ? deadline : 0) || stop_signal;
    if (*key == RESIZED) {
        terminal->gone |= !fit_window(terminal);
        return EVENT_RESIZE;
    }
    if (suspend_wanted && !terminal->gone) {
        suspend(terminal);
        return EVENT_RESUME;
    }
    return *key > NO_KEY ? EVENT_KEY : EVENT_NONE;
}
