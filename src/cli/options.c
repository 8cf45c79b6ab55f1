#include "cli/options.h"

#include "io/values.h"
#include "util/random.h"

#include <getopt.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

constexpr int MOST_OPTIONS = 64;
constexpr int FIRST_CODE = 256;
constexpr int HELP_COLUMN = 24;
constexpr int LINE_WIDTH = 80;

void tell(const char *format, ...)
{
    struct problem message;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message.text, sizeof message.text, format, arguments);
    va_end(arguments);
    make_printable(message.text);
    fprintf(stderr, "culdesac: %s\n", message.text);
}

enum exit_status conclude(bool done, const struct problem *problem)
{
    if (!done)
        tell("%s", problem->text);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

bool reject_option(const struct option_spec *spec, const char *wanted, const char *text,
                   struct problem *problem)
{
    return fail(problem, "--%s takes %s, not '%s'", spec->name, wanted, text);
}

bool read_flag(const struct option_spec *spec, const char *text, struct problem *problem)
{
    (void)text;
    (void)problem;
    *(bool *)spec->target = true;
    return true;
}

bool read_text(const struct option_spec *spec, const char *text, struct problem *problem)
{
    *(const char **)spec->target = text;
    return *text || reject_option(spec, spec->argument, text, problem);
}

bool read_int(const struct option_spec *spec, const char *text, struct problem *problem)
{
    char wanted[64];
    snprintf(wanted, sizeof wanted, "a whole number from %d to %d", spec->low, spec->high);
    return parse_int(text, spec->low, spec->high, spec->target) ||
           reject_option(spec, wanted, text, problem);
}

bool read_name(const struct option_spec *spec, const char *text, struct problem *problem)
{
    return parse_name(text, spec->names, spec->target) ||
           reject_option(spec, list_names(spec->names).text, text, problem);
}

bool read_share(const struct option_spec *spec, const char *text, struct problem *problem)
{
    double share;
    if (!parse_real(text, 0, 1, &share))
        return reject_option(spec, "a share from 0 to 1", text, problem);
    *(int *)spec->target = (int)lround(share * CDS_WHOLE);
    return true;
}

bool read_point_list(const struct option_spec *spec, const char *text, struct problem *problem)
{
    cds_points *const points = spec->target;
    cds_point point;
    if (!parse_pair(text, ",", &point))
        return reject_option(spec, "X,Y", text, problem);
    CDS_PUSH(points, point);
    return allocated(!points->failed, problem);
}

bool read_size(const struct option_spec *spec, const char *text, struct problem *problem)
{
    cds_point *const size = spec->target;
    return (parse_pair(text, "xX", size) && size->x > 0 && size->y > 0) ||
           reject_option(spec, "WxH in cells, from 1x1", text, problem);
}

bool read_seed(const struct option_spec *spec, const char *text, struct problem *problem)
{
    struct seed_option *const seed = spec->target;
    seed->given = true;
    return parse_seed(text, &seed->value) ||
           reject_option(spec, "a whole number from 0 to 2^64 - 1", text, problem);
}

static void print_wrapped(const char *text, int column)
{
    if (column >= HELP_COLUMN - 1)
        column = LINE_WIDTH;
    for (int length; *text; text += length + (text[length] == ' ')) {
        length = (int)strcspn(text, " ");
        if (column + length >= LINE_WIDTH) {
            putchar('\n');
            column = 0;
        }
        column += printf("%*s%.*s", cds_max(1, HELP_COLUMN - column), "", length, text);
    }
    putchar('\n');
}

static void print_help(const struct usage *usage, const struct option_spec *const *specs)
{
    printf("Usage: culdesac %s\n\n%s\n\nOptions:\n", usage->synopsis, usage->summary);
    for (; *specs; specs++) {
        const struct option_spec *const spec = *specs;
        int column = spec->letter ? printf("  -%c, ", spec->letter) : printf("  ");
        column += printf("--%s %s", spec->name, spec->argument ? spec->argument : "");
        struct problem help;
        if (spec->names)
            describe(&help, "%s: %s", spec->help, list_names(spec->names).text);
        print_wrapped(spec->names ? help.text : spec->help, column);
    }
    printf("\nExample:\n  culdesac %s\n", usage->example);
}

// For the shells' completion: a line for each option, with its argument, values and help.
static void print_completions(const struct option_spec *const *specs)
{
    for (; *specs; specs++) {
        const struct option_spec *const spec = *specs;
        printf("--%s\t%s\t", spec->name, spec->argument ? spec->argument : "");
        for (int i = 0; spec->names && spec->names[i]; i++)
            printf("%s%s", i ? " " : "", spec->names[i]);
        printf("\t%s\n", spec->help);
    }
    puts("--help\t\t\tlist the options");
}

struct parser {
    const struct option_spec *specs[MOST_OPTIONS + 1];
    struct option options[MOST_OPTIONS + 2];
    char letters[2 * MOST_OPTIONS + 4];
};

static int arity_of(const struct option_spec *spec)
{
    if (!spec->argument)
        return no_argument;
    return *spec->argument == '[' ? optional_argument : required_argument;
}

static void prepare(struct parser *parser, const struct usage *usage)
{
    // Operands come back in order, and a missing argument as a colon.
    *parser = (struct parser){.letters = "-:h"};
    size_t letters = strlen(parser->letters);
    int count = 0;
    for (int table = 0; table < MOST_TABLES && usage->tables[table]; table++) {
        for (const struct option_spec *spec = usage->tables[table]; spec->name; spec++, count++) {
            parser->specs[count] = spec;
            parser->options[count] =
                (struct option){spec->name, arity_of(spec), nullptr, FIRST_CODE + count};
            if (spec->letter) {
                parser->letters[letters++] = spec->letter;
                parser->letters[letters++] = ':';
            }
        }
    }
    parser->options[count] = (struct option){"help", no_argument, nullptr, 'h'};
}

static bool take_operand(const struct usage *usage, text_list *operands, const char *text,
                         struct problem *problem)
{
    if (operands) {
        CDS_PUSH(operands, text);
        return allocated(!operands->failed, problem);
    }
    if (!usage->operand || *usage->operand)
        return fail(problem, "unexpected '%s'; the usage is: culdesac %s", text, usage->synopsis);
    *usage->operand = text;
    return true;
}

static bool take_option(const struct parser *parser, int code, char **argv, struct problem *problem)
{
    const struct option_spec *const *spec = parser->specs;
    while (*spec && (*spec)->letter != code && spec - parser->specs != code - FIRST_CODE)
        spec++;
    if (code == ':')
        return fail(problem, "%s needs a value", argv[optind - 1]);
    if (!*spec && optopt > 0 && optopt < FIRST_CODE)
        return fail(problem, "unknown option '-%c'; --help lists the options", optopt);
    if (!*spec)
        return fail(problem, "unknown option '%s'; --help lists the options", argv[optind - 1]);
    // The next word is an optional argument if the option can make sense of it.
    if (!optarg && (*spec)->argument && argv[optind] &&
        (*spec)->read(*spec, argv[optind], problem)) {
        optind++;
        return true;
    }
    return (*spec)->read(*spec, optarg, problem);
}

void parse_options_and_list(const struct usage *usage, text_list *operands, int argc, char **argv)
{
    struct parser parser;
    struct problem problem;
    prepare(&parser, usage);
    if (argc == 2 && strcmp(argv[1], "--completions") == 0) {
        print_completions(parser.specs);
        exit(EXIT_DONE);
    }
    bool valid = true;
    for (int code; valid && (code = getopt_long(argc, argv, parser.letters, parser.options,
                                                nullptr)) != -1;) {
        if (code == 'h') {
            print_help(usage, parser.specs);
            exit(EXIT_DONE);
        }
        valid = code == 1 ? take_operand(usage, operands, optarg, &problem)
                          : take_option(&parser, code, argv, &problem);
    }
    while (valid && optind < argc)
        valid = take_operand(usage, operands, argv[optind++], &problem);
    if (!valid)
        exit((int)conclude(false, &problem));
}

void parse_options(const struct usage *usage, int argc, char **argv)
{
    parse_options_and_list(usage, nullptr, argc, argv);
}
