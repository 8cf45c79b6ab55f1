#include "mouse/moves.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

constexpr int UNSOLVED_SCORE = 2000;

// From a quarter turn left to a quarter turn right, with going straight on in the middle.
static const char steering_letters[] = "LlFrR";

bool make_move(cds_mouse *mouse, struct mouse_move move)
{
    if (move.letter == 'F')
        return cds_mouse_advance(mouse, move.half_steps);
    if (move.letter == 'X')
        cds_mouse_reset(mouse);
    else
        cds_mouse_turn(mouse, (int)(strchr(steering_letters, move.letter) - steering_letters) - 2);
    return true;
}

void write_move(struct text *text, struct mouse_move move)
{
    text_add_bytes(text, &move.letter, 1);
    if (move.letter == 'F')
        text_add_number(text, move.half_steps);
}

const char *read_move(const char *text, struct mouse_move *move)
{
    *move = (struct mouse_move){.letter = *text};
    if (*text != 'F')
        return *text == 'X' || (*text && strchr(steering_letters, *text)) ? text + 1 : nullptr;
    char *rest;
    const long long half_steps = strtoll(text + 1, &rest, 10);
    move->half_steps = (int)half_steps;
    return isdigit((unsigned char)text[1]) && half_steps <= INT_MAX ? rest : nullptr;
}

static float cost_of(cds_mouse_tally tally)
{
    return (float)tally.effort / 2 + (float)tally.turns;
}

double mouse_score(const cds_mouse *mouse)
{
    if (!mouse->has_solved)
        return UNSOLVED_SCORE;
    char digits[32];
    snprintf(digits, sizeof digits, "%g",
             (float)(cost_of(mouse->best) + 0.1 * cost_of(mouse->total)));
    return strtod(digits, nullptr);
}
