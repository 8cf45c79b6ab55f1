#include "tui/tempo.h"

#include "tui/terminal.h"

#include <math.h>

const struct binding tempo_bindings[] = {
    {{' '}, PAUSE, "space", "pause or play", "pause"},
    {{'+', '='}, FASTER, "+/-", "faster, slower", "speed"},
    {{'-', '_'}, SLOWER, nullptr, nullptr, nullptr},
    {{'.'}, STEP, ".", "step forwards", "step"},
    {},
};

const struct binding step_back_bindings[] = {
    {{','}, STEP_BACK, ",", "step back", "back"},
    {},
};

bool tempo_obey(struct tempo *tempo, int command)
{
    if (command == FASTER || command == SLOWER)
        tempo->gear = cds_clamp(tempo->gear + (command == FASTER ? 1 : -1), tempo->lowest_gear,
                                tempo->highest_gear);
    else if (command < TEMPO_COMMANDS)
        tempo->paused = command != PAUSE || !tempo->paused;
    return command < STEP;
}

double tempo_scale(const struct tempo *tempo, int elapsed)
{
    return tempo->paused ? 0 : ldexp(elapsed, tempo->gear);
}

int64_t tempo_take_steps(struct tempo *tempo, int elapsed, double step_ms)
{
    tempo->owed += tempo_scale(tempo, elapsed);
    const double steps = floor(tempo->owed / step_ms);
    tempo->owed -= steps * step_ms;
    return (int64_t)steps;
}

int tempo_wait(const struct tempo *tempo, double step_ms)
{
    return tempo->paused ? FOREVER : (int)ceil(ldexp(fmax(0, step_ms - tempo->owed), -tempo->gear));
}
