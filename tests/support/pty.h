// Runs a command on a pseudo-terminal and keeps its screen, over a link that may be slow.
#ifndef SUPPORT_PTY_H
#define SUPPORT_PTY_H

#include "util/list.h"

#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

// Zero is an 80x24 xterm-256color in UTF-8, close at hand.
struct pty_options {
    const char *term, *locale;
    int columns, rows;
    bool mute; // never answers a question
    double bytes_a_second, round_trip;
};

struct packet {
    double due;
    int frames; // that end in it
    size_t size;
    char bytes[128];
};

struct pty {
    struct pty_options options;
    int master;
    pid_t child;
    int status; // as the shell gives it, or -1 while the child lives
    double cpu_seconds;
    struct termios modes_before;
    VTerm *vterm;
    bool on_alternate_screen, has_just_switched, cursor_hidden, reports_mouse;

    // The link buffers without limit.
    CDS_LIST(struct packet) down, up;
    size_t next_down, next_up;
    double busy_until;
    size_t bytes, question_matched;
    int frames_behind, most_frames_behind;
};

struct pty *pty_start(struct pty_options options, const char *command);
void pty_free(struct pty *pty);

void pty_type(struct pty *pty, const char *keys);
void pty_click(struct pty *pty, int button, cds_point from, cds_point to);
void pty_resize(struct pty *pty, int columns, int rows);
void pty_hang_up(struct pty *pty);

// Lets whatever comes next happen, waiting no longer than this for it.
void pty_pump(struct pty *pty, double seconds);

// These wait, and fail the test with a picture of the screen if it never comes.
void pty_expect(struct pty *pty, const char *text);
void pty_expect_at(struct pty *pty, cds_point cell, const char *text);
void pty_expect_gone(struct pty *pty, const char *text);
int pty_await_exit(struct pty *pty);

// Types, and then waits for the text.
void pty_press(struct pty *pty, const char *keys, const char *expected);

// Types what should end the command, checks that it ends well, and frees the terminal.
void pty_quit(struct pty *pty, const char *keys);

// The text lasts until the next call.
const char *pty_screen(const struct pty *pty);
bool pty_has_colour(const struct pty *pty);
void pty_assert_restored(const struct pty *pty);

#endif
