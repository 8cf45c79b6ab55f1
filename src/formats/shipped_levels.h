// The files of levels/, built into the program so that it needs no installing.
#ifndef FORMATS_SHIPPED_LEVELS_H
#define FORMATS_SHIPPED_LEVELS_H

struct shipped_level {
    const char *name, *text;
};

// Each list ends with a null name.
extern const struct shipped_level shipped_levels[], shipped_puzzles[];

// "03-the-cut" is also found as "the-cut", "03" and "3", and a puzzle by a number such as "p3".
const struct shipped_level *find_shipped_level(const char *name);

#endif
