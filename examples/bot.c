// Keeps its right hand on the wall. It needs no map: a step that fails shows where a wall is.
//
//     cc -O2 -o bot bot.c && culdesac tournament --bot mine=./bot --mode explore
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static bool begins(const char *line, const char *word)
{
    return strncmp(line, word, strlen(word)) == 0;
}

int main(void)
{
    static char line[40000]; // enough for a row of the widest maze
    int heading = 0;
    bool has_moved = false;
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ); // sends each line at once
    while (fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\n")] = '\0';
        if (begins(line, "you ")) {
            has_moved = true;
        } else if (begins(line, "tick ")) {
            heading = (heading + (has_moved ? 1 : 3)) % 4;
            has_moved = false;
            printf("%s %c\n", line + strlen("tick "), "NESW"[heading]);
        } else if (strcmp(line, "start") == 0) {
            heading = 0;
            puts("ready 1");
        } else if (begins(line, "end ")) {
            puts("bye");
        }
    }
    return 0;
}
