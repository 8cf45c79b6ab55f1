#include "patterns/life_rule.h"

#include "io/values.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char *scan_counts(const char *text, uint16_t *counts)
{
    for (*counts = 0; *text >= '0' && *text <= '8'; text++)
        *counts |= (uint16_t)(1 << (*text - '0'));
    return text;
}

// Returns what follows, or null.
static const char *scan_halves(const char *text, cds_life_rule *rule)
{
    if (*text != 'b' && *text != 's') {
        text = scan_counts(text, &rule->survives);
        return *text == '/' ? scan_counts(text + 1, &rule->born) : nullptr;
    }
    const bool born_first = *text == 'b';
    text = scan_counts(text + 1, born_first ? &rule->born : &rule->survives);
    text += *text == '/';
    if (*text != (born_first ? 's' : 'b'))
        return text;
    return scan_counts(text + 1, born_first ? &rule->survives : &rule->born);
}

// In Hensel's notation, letters after a count pick out some arrangements of that many neighbours.
static bool is_non_totalistic(const char *text)
{
    for (const char *next = text; *next; next++)
        if (isdigit((unsigned char)*next) && next[1] && strchr("-aceijknqrtwyz", next[1]))
            return true;
    return strncmp(text, "map", strlen("map")) == 0;
}

static const char *read_counts(const char *text, cds_life_rule *rule)
{
    static const char *const names[] = {"life", "conway", "conway'slife", nullptr};
    int name;
    *rule = CDS_CONWAY;
    if (parse_name(text, names, &name))
        return nullptr;
    if (strstr(text, "history") || strstr(text, "super"))
        return "rules with several states are not supported";
    if (is_non_totalistic(text))
        return "non-totalistic rules are not supported, only those that count neighbours";
    *rule = (cds_life_rule){};
    const char *rest = scan_halves(text, rule);
    if (!rest || *rest == '9')
        return "it should look like B3/S23, with counts from 0 to 8";
    rule->von_neumann = *rest == 'v';
    rest += rule->von_neumann;
    if (*rest == '/')
        return "rules with several states are not supported";
    if (*rest)
        return strcmp(rest, "h") == 0 ? "hexagonal rules are not supported"
                                      : "only rules that count neighbours are supported";
    if (rule->born & 1)
        return "B0 rules are not supported";
    return rule->von_neumann && (rule->born | rule->survives) >> 5
               ? "a V rule has only four neighbours"
               : nullptr;
}

static const char *read_surface(const char *text, cds_surface *surface)
{
    cds_point size;
    if (*text != 't' && *text != 'p')
        return "the only topologies that are supported are T, a torus, and P, a dead border";
    if (parse_int(text + 1, 0, CDS_MAX_SIDE, &size.x))
        size.y = size.x;
    else if (!parse_pair(text + 1, ",", &size) || cds_max(size.x, size.y) > CDS_MAX_SIDE)
        return "the topology should look like :T100,50, with no shift or twist and at most 32768 a "
               "side";
    *surface = (cds_surface){size.x, size.y, *text == 't'};
    return nullptr;
}

bool parse_life_rule(const char *text, cds_life_rule *rule, cds_surface *surface,
                     struct problem *problem)
{
    char plain[RULE_TEXT_SIZE] = "";
    size_t length = 0;
    const char *next = text;
    for (; *next && length < sizeof plain - 1; next++)
        if (!isspace((unsigned char)*next))
            plain[length++] = (char)tolower((unsigned char)*next);
    char *const colon = strchr(plain, ':');
    if (colon)
        *colon = '\0';
    const char *objection = read_counts(plain, rule);
    if (!objection && *next)
        objection = "it is too long to be one like B3/S23";
    if (!objection && colon)
        objection = read_surface(colon + 1, surface);
    return !objection || fail(problem, "cannot use the rule '%.80s': %s", text, objection);
}

static char *append_counts(char *text, char letter, unsigned counts)
{
    *text++ = letter;
    for (; counts; counts &= counts - 1)
        *text++ = (char)('0' + __builtin_ctz(counts));
    return text;
}

void format_life_rule(char text[RULE_TEXT_SIZE], cds_life_rule rule, cds_surface surface)
{
    char *end = append_counts(text, 'B', rule.born);
    *end++ = '/';
    end = append_counts(end, 'S', rule.survives);
    if (rule.von_neumann)
        *end++ = 'V';
    *end = '\0';
    if (!cds_is_plane(surface))
        snprintf(end, (size_t)(text + RULE_TEXT_SIZE - end), ":%c%d,%d", surface.wraps ? 'T' : 'P',
                 surface.width, surface.height);
}

bool parse_line_rule(const char *text, cds_life_rule *rule, struct problem *problem)
{
    unsigned bits = 0;
    int count = 0;
    const char *next = text;
    for (; *next && count <= 10; next++) {
        if (*next == '0' || *next == '1')
            bits |= (unsigned)(*next - '0') << count++;
        else if (*next == ';' ? count != 5 : !strchr("(), []", *next))
            break;
    }
    *rule = (cds_life_rule){.born = bits & 31, .survives = bits >> 5 & 31};
    return (!*next && count == 10) ||
           fail(problem,
                "cannot use the rule '%.80s': it should be five 0s or 1s for a dead cell and "
                "five for a live one, as in (0,1,1,0,0;0,0,1,0,0), or a preset",
                text);
}

void format_line_rule(char text[RULE_TEXT_SIZE], cds_life_rule rule)
{
    snprintf(text, RULE_TEXT_SIZE, "(0,0,0,0,0;0,0,0,0,0)");
    for (int i = 0; i < 10; i++)
        text[1 + 2 * i] = (char)('0' + ((rule.born | rule.survives << 5) >> i & 1));
}
