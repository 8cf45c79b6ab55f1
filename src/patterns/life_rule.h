// The rules of automata, as text.
#ifndef PATTERNS_LIFE_RULE_H
#define PATTERNS_LIFE_RULE_H

#include "io/problem.h"
#include "life/rule.h"

constexpr int RULE_TEXT_SIZE = 64;

// Takes B3/S23, 23/3 or Life, with V for four neighbours and :Tw,h or :Pw,h for a surface. The
// surface is left as it is if the text names none.
[[nodiscard]] bool parse_life_rule(const char *text, cds_life_rule *rule, cds_surface *surface,
                                   struct problem *problem);
void format_life_rule(char text[RULE_TEXT_SIZE], cds_life_rule rule, cds_surface surface);

// Takes the lecture's (d0,d1,d2,d3,d4;a0,a1,a2,a3,a4), with or without its punctuation.
[[nodiscard]] bool parse_line_rule(const char *text, cds_life_rule *rule, struct problem *problem);
void format_line_rule(char text[RULE_TEXT_SIZE], cds_life_rule rule);

#endif
