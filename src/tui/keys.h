// Keys, and the table through which a screen names what they do.
#ifndef TUI_KEYS_H
#define TUI_KEYS_H

// Any other key is its character. The arrows are in the order of the directions.
enum key {
    NO_KEY = 0,
    TAB = '\t',
    ENTER = '\n',
    ESCAPE = 27,
    BACKSPACE = 127,
    UP = 256,
    RIGHT,
    DOWN,
    LEFT,
    HOME,
    END,
    PAGE_UP,
    PAGE_DOWN,
    CLICK, // or a drag
    RIGHT_CLICK,
    WHEEL_UP,
    WHEEL_DOWN,
};

// A table of these ends with one that has no keys.
struct binding {
    int keys[6];
    int command;
    const char *label; // the keys as the help shows them, or null to leave this one out
    const char *help;
    const char *hint; // a word for the bottom row, or null
};

#endif
