// Berkeley Pac-Man layouts.
#include "formats/maze_text.h"

static struct alphabet pacman_alphabet(const struct maze_text *maze)
{
    struct alphabet alphabet = empty_alphabet(maze->floor);
    alphabet_add(&alphabet, " ", FLOOR);
    alphabet_add(&alphabet, "%", WALL);
    alphabet_add(&alphabet, "P", START);
    alphabet_add(&alphabet, ".O", GEM);
    alphabet_add(&alphabet, "G1234", LAIR);
    return alphabet;
}

int pacman_evidence(const struct maze_text *maze)
{
    const struct alphabet alphabet = pacman_alphabet(maze);
    return maze_text_count_walls(maze, &alphabet);
}

bool pacman_read(struct maze_text *maze)
{
    const struct alphabet alphabet = pacman_alphabet(maze);
    if (!maze_text_read_blocks(maze, &alphabet))
        return false;
    cds_level *const level = maze->level;
    cds_points *const food = &level->marks[CDS_GEM];
    if (food->count == 1)
        cds_level_mark(level, CDS_GOAL, CDS_POP(food));
    else if (food->count > 1 && level->marks[CDS_START].count == 1)
        cds_level_mark(level, CDS_GOAL, cds_level_start(level));
    return maze_text_read_notes(maze);
}
