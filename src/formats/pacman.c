// Berkeley Pac-Man layouts.
#include "formats/sheet.h"

static struct alphabet pacman_alphabet(const struct sheet *sheet)
{
    struct alphabet alphabet = empty_alphabet(sheet->floor);
    alphabet_add(&alphabet, " ", FLOOR);
    alphabet_add(&alphabet, "%", WALL);
    alphabet_add(&alphabet, "P", START);
    alphabet_add(&alphabet, ".O", GEM);
    alphabet_add(&alphabet, "G1234", LAIR);
    return alphabet;
}

int pacman_evidence(const struct sheet *sheet)
{
    const struct alphabet alphabet = pacman_alphabet(sheet);
    return sheet_count_walls(sheet, &alphabet);
}

bool pacman_read(struct sheet *sheet)
{
    const struct alphabet alphabet = pacman_alphabet(sheet);
    if (!sheet_read_picture(sheet, &alphabet))
        return false;
    cds_level *const level = sheet->level;
    cds_points *const food = &level->marks[CDS_GEM];
    if (food->count == 1)
        cds_level_mark(level, CDS_GOAL, CDS_POP(food));
    else if (food->count > 1 && level->marks[CDS_START].count == 1)
        cds_level_mark(level, CDS_GOAL, cds_level_start(level));
    return sheet_read_notes(sheet);
}
