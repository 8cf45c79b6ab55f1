// Command-line options, described once for both parsing and --help.
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "io/problem.h"

enum exit_status { EXIT_DONE, EXIT_NEGATIVE, EXIT_BAD_INPUT };

struct option_spec;

// Takes an option's argument, which is null for a flag.
typedef bool option_reader(const struct option_spec *spec, const char *text,
                           struct problem *problem);

// A table of these ends with one that has no name.
struct option_spec {
    const char *name;
    const char *argument; // for the help; null for a flag, and in brackets if it may be left out
    const char *help;
    option_reader *read;
    void *target;
    int low, high;            // for read_int
    const char *const *names; // for read_name, and listed in the help
    char letter;
};

struct seed_option {
    bool given;
    uint64_t value;
};

typedef CDS_LIST(const char *) text_list;

// By target: bool, const char *, int, int, int (millionths), cds_points, cds_point,
// seed_option.
option_reader read_flag, read_text, read_int, read_name, read_share, read_point_list, read_size,
    read_seed;

// Says what the option takes, and is false.
bool reject_option(const struct option_spec *spec, const char *wanted, const char *text,
                   struct problem *problem);

constexpr int MOST_TABLES = 5;

struct usage {
    const char *synopsis, *summary, *example;
    const struct option_spec *tables[MOST_TABLES];
    const char **operand; // null if the command takes none
};

// Exits after --help, or with a message after a mistake.
void parse_options(const struct usage *usage, int argc, char **argv);

// For a command that takes any number of operands.
void parse_options_and_list(const struct usage *usage, text_list *operands, int argc, char **argv);

// A line on standard error.
PRINTF_LIKE(1) void tell(const char *format, ...);

// Tells the problem unless all went well, and gives the exit status.
enum exit_status conclude(bool done, const struct problem *problem);

#endif
