#include "support/pty.h"

#include "support/command.h"
#include "support/test.h"

#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const double patience = 20;

static void send_up(const char *bytes, size_t size, void *data)
{
    struct pty *const pty = data;
    struct packet packet = {.due = seconds_now() + pty->options.round_trip / 2, .size = size};
    require(size <= sizeof packet.bytes, "too many keys at once");
    memcpy(packet.bytes, bytes, size);
    CDS_PUSH(&pty->up, packet);
}

static void discard(const char *, size_t, void *)
{
}

static int note_property(VTermProp property, VTermValue *value, void *data)
{
    struct pty *const pty = data;
    // Unlike a terminal, libvterm hides the cursor again if it was hidden when last saved.
    const bool is_restoring = pty->has_just_switched;
    pty->has_just_switched = property == VTERM_PROP_ALTSCREEN && !value->boolean;
    if (property == VTERM_PROP_ALTSCREEN)
        pty->on_alternate_screen = value->boolean;
    else if (property == VTERM_PROP_CURSORVISIBLE && !is_restoring)
        pty->cursor_hidden = !value->boolean;
    else if (property == VTERM_PROP_MOUSE)
        pty->reports_mouse = value->number != VTERM_PROP_MOUSE_NONE;
    return 1;
}

[[noreturn]] static void run_child(const struct pty *pty, const char *command)
{
    const struct pty_options *const options = &pty->options;
    setsid();
    const int slave = open(ptsname(pty->master), O_RDWR);
    if (slave < 0)
        _exit(EXIT_FAILURE);
    ioctl(slave, TIOCSCTTY, 0);
    for (int descriptor = 0; descriptor <= 2; descriptor++)
        dup2(slave, descriptor);
    close(pty->master);
    static const int ignored_in_background[] = {SIGINT, SIGQUIT, SIGHUP, SIGTSTP};
    for (size_t i = 0; i < CDS_COUNT(ignored_in_background); i++)
        signal(ignored_in_background[i], SIG_DFL);
    static const char *const overrides[] = {"NO_COLOR", "LINES", "COLUMNS", "ESCDELAY", "ENV"};
    for (size_t i = 0; i < CDS_COUNT(overrides); i++)
        unsetenv(overrides[i]);
    setenv("TERM", options->term ? options->term : "xterm-256color", 1);
    setenv("NCURSES_GPM_TERMS", "none", 1); // the console's mouse daemon is no part of a test
    setenv("LC_ALL", options->locale ? options->locale : "C.UTF-8", 1);
    become_shell(text_of("exec %s", command));
}

struct pty *pty_start(struct pty_options options, const char *command)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    struct pty *const pty = calloc(1, sizeof *pty);
    require(pty, "out of memory");
    *pty =
        (struct pty){.options = options, .master = posix_openpt(O_RDWR | O_NOCTTY), .status = -1};
    require(pty->master >= 0 && !grantpt(pty->master) && !unlockpt(pty->master), "no terminal");
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    tcgetattr(pty->master, &pty->modes_before);
    pty->vterm = vterm_new(1, 1);
    vterm_set_utf8(pty->vterm, 1);
    vterm_output_set_callback(pty->vterm, options.mute ? discard : send_up, pty);
    VTermScreen *const screen = vterm_obtain_screen(pty->vterm);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_set_callbacks(screen, &callbacks, pty);
    vterm_screen_reset(screen, 1);
    pty_resize(pty, options.columns ? options.columns : 80, options.rows ? options.rows : 24);
    fflush(nullptr);
    pty->child = fork();
    if (pty->child == 0)
        run_child(pty, command);
    return pty;
}

void pty_free(struct pty *pty)
{
    if (pty->status < 0) {
        kill(pty->child, SIGKILL);
        waitpid(pty->child, nullptr, 0);
    }
    pty_hang_up(pty);
    vterm_free(pty->vterm);
    free(pty->down.items);
    free(pty->up.items);
    free(pty);
}

void pty_type(struct pty *pty, const char *keys)
{
    send_up(keys, strlen(keys), pty);
}

void pty_click(struct pty *pty, int button, cds_point from, cds_point to)
{
    vterm_mouse_move(pty->vterm, from.y, from.x, VTERM_MOD_NONE);
    vterm_mouse_button(pty->vterm, button, true, VTERM_MOD_NONE);
    vterm_mouse_move(pty->vterm, to.y, to.x, VTERM_MOD_NONE);
    vterm_mouse_button(pty->vterm, button, false, VTERM_MOD_NONE);
}

void pty_resize(struct pty *pty, int columns, int rows)
{
    pty->options.columns = columns;
    pty->options.rows = rows;
    vterm_set_size(pty->vterm, rows, columns);
    ioctl(pty->master, TIOCSWINSZ,
          &(struct winsize){.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns});
}

void pty_hang_up(struct pty *pty)
{
    if (pty->master >= 0)
        close(pty->master);
    pty->master = -1;
}

static bool receive(struct pty *pty)
{
    static const char question[] = "\033[6n";
    struct packet packet = {};
    const ssize_t size = read(pty->master, packet.bytes, sizeof packet.bytes);
    if (size <= 0)
        return false;
    packet.size = (size_t)size;
    for (size_t i = 0; i < packet.size; i++) {
        const char byte = packet.bytes[i];
        pty->question_matched = byte == question[pty->question_matched] ? pty->question_matched + 1
                                                                        : byte == question[0];
        if (!question[pty->question_matched]) {
            packet.frames++;
            pty->question_matched = 0;
        }
    }
    const double rate = pty->options.bytes_a_second;
    pty->busy_until = fmax(pty->busy_until, seconds_now()) + (rate > 0 ? (double)size / rate : 0);
    packet.due = pty->busy_until + pty->options.round_trip / 2;
    pty->bytes += packet.size;
    pty->frames_behind += packet.frames;
    pty->most_frames_behind = cds_max(pty->most_frames_behind, pty->frames_behind);
    CDS_PUSH(&pty->down, packet);
    return true;
}

// Returns when the next packet is due.
static double deliver(struct pty *pty)
{
    for (; pty->next_down < pty->down.count; pty->next_down++) {
        const struct packet *const packet = &pty->down.items[pty->next_down];
        if (packet->due > seconds_now())
            break;
        pty->frames_behind -= packet->frames;
        vterm_input_write(pty->vterm, packet->bytes, packet->size);
    }
    for (; pty->next_up < pty->up.count; pty->next_up++) {
        const struct packet *const packet = &pty->up.items[pty->next_up];
        if (packet->due > seconds_now() || write(pty->master, packet->bytes, packet->size) < 0)
            break;
    }
    return fmin(pty->next_down < pty->down.count ? pty->down.items[pty->next_down].due : INFINITY,
                pty->next_up < pty->up.count ? pty->up.items[pty->next_up].due : INFINITY);
}

static void reap(struct pty *pty)
{
    int status;
    struct rusage usage;
    if (pty->status < 0 && wait4(pty->child, &status, WNOHANG, &usage) == pty->child) {
        pty->status = shell_status(status);
        pty->cpu_seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    }
}

void pty_pump(struct pty *pty, double seconds)
{
    const double wait = fmax(0, fmin(seconds, deliver(pty) - seconds_now()));
    struct pollfd master = {.fd = pty->master, .events = POLLIN};
    reap(pty);
    // With nobody on the other end there is nothing to wait on, so it must not spin.
    if (poll(&master, 1, (int)ceil(wait * 1000)) > 0 && !receive(pty))
        poll(nullptr, 0, 1);
    while (poll(&master, 1, 0) > 0 && receive(pty))
        continue;
    deliver(pty);
}

static char *append_text(const struct pty *pty, char *end, size_t room, cds_point from)
{
    const VTermRect rest = {from.y, from.y + 1, from.x, pty->options.columns};
    return end + vterm_screen_get_text(vterm_obtain_screen(pty->vterm), end, room, rest);
}

const char *pty_screen(const struct pty *pty)
{
    static char text[1 << 19];
    char *end = text;
    for (int y = 0; y < pty->options.rows; y++) {
        end = append_text(pty, end, 1024, (cds_point){0, y});
        *end++ = '\n';
    }
    *end = '\0';
    return text;
}

static void keep_waiting(struct pty *pty, double began, const char *what)
{
    require(seconds_now() < began + patience, "gave up on '%s' with status %d and this screen:\n%s",
            what, pty->status, pty_screen(pty));
    pty_pump(pty, 0.02);
}

void pty_expect(struct pty *pty, const char *text)
{
    for (const double began = seconds_now(); !strstr(pty_screen(pty), text);)
        keep_waiting(pty, began, text);
}

void pty_expect_gone(struct pty *pty, const char *text)
{
    for (const double began = seconds_now(); strstr(pty_screen(pty), text);)
        keep_waiting(pty, began, text);
}

void pty_expect_at(struct pty *pty, cds_point cell, const char *text)
{
    char row[1025];
    for (const double began = seconds_now();; keep_waiting(pty, began, text)) {
        *append_text(pty, row, sizeof row - 1, cell) = '\0';
        if (strncmp(row, text, strlen(text)) == 0)
            return;
    }
}

int pty_await_exit(struct pty *pty)
{
    for (const double began = seconds_now(); pty->status < 0 || pty->next_down < pty->down.count;)
        keep_waiting(pty, began, "the exit");
    return pty->status;
}

bool pty_has_colour(const struct pty *pty)
{
    bool found = false;
    for (int i = 0; i < pty->options.rows * pty->options.columns; i++) {
        VTermScreenCell cell;
        vterm_screen_get_cell(vterm_obtain_screen(pty->vterm),
                              (VTermPos){i / pty->options.columns, i % pty->options.columns},
                              &cell);
        found |= !VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) || !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg);
    }
    return found;
}

void pty_assert_restored(const struct pty *pty)
{
    struct termios modes;
    assert_int_equal(tcgetattr(pty->master, &modes), 0);
    assert_int_equal(modes.c_lflag, pty->modes_before.c_lflag);
    assert_int_equal(modes.c_iflag, pty->modes_before.c_iflag);
    assert_false(pty->on_alternate_screen);
    assert_false(pty->cursor_hidden);
    assert_false(pty->reports_mouse);
    // An answer that came too late would have been echoed.
    require(!strstr(pty_screen(pty), ";1R"), "a stray answer:\n%s", pty_screen(pty));
}

void pty_press(struct pty *pty, const char *keys, const char *expected)
{
    pty_type(pty, keys);
    pty_expect(pty, expected);
}

void pty_quit(struct pty *pty, const char *keys)
{
    pty_type(pty, keys);
    assert_int_equal(pty_await_exit(pty), 0);
    pty_assert_restored(pty);
    pty_free(pty);
}
