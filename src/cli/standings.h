// A tally on standard output, for people or for programs.
#ifndef CLI_STANDINGS_H
#define CLI_STANDINGS_H

#include "tournament/result_file.h"
#include "tournament/tally.h"

// The table, the intervals drawn, and each bot against the next.
void print_standings(const struct tally *tally);

json_t *pack_standings(const struct tally *tally);
[[nodiscard]] bool print_standings_csv(const struct tally *tally, struct problem *problem);

// A whole number where it can be, and null for NAN.
json_t *pack_figure(double value);

// Of any text, as a terminal may safely show it.
int printed_width(const char *text);
void print_padded(const char *text, int width);

double seconds_a_move(const struct standing *standing);

// How many games each bot should have: all, unless a sequential test has stopped sooner.
int games_due(const struct tally *tally);

// Once the file has been read to its end.
void tell_if_torn(const struct result_file *results);

#endif
