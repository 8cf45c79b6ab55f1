#include "cli/commands.h"
#include "io/utf8.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <string.h>

static const struct {
    const char *name, *summary;
    command *run;
} commands[] = {
    {"play", "play a maze, or watch a bot play it", play_command},
    {"edit", "draw a level", edit_command},
    {"watch", "watch a maze being built, filled and solved", watch_command},
    {"gen", "generate a maze, or convert one", gen_command},
    {"solve", "fill a maze's dead ends and find its route", solve_command},
    {"route", "answer many route queries on one map", route_command},
    {"life", "run Life, or any rule like it", life_command},
    {"grow", "grow a crystal from defects", grow_command},
    {"line", "run a one-dimensional automaton", line_command},
    {"tournament", "rank bots over headless games", tournament_command},
    {"report", "merge a tournament's result files into standings", report_command},
    {"bot-check", "find out what is wrong with a bot", bot_check_command},
    {"replay", "watch or verify a recorded game", replay_command},
};

static enum exit_status print_overview(void)
{
    puts("Usage: culdesac [--theme NAME] [--turns] [--ascii]     open the menu\n"
         "       culdesac COMMAND [OPTION]...\n\n"
         "A maze game in which a cellular automaton fills the dead ends.\n\nCommands:");
    for (size_t i = 0; i < CDS_COUNT(commands); i++)
        printf("  %-12s%s\n", commands[i].name, commands[i].summary);
    puts("\n'culdesac COMMAND --help' lists a command's options.\n\n"
         "Example:\n  culdesac play --difficulty easy");
    return EXIT_DONE;
}

static enum exit_status dispatch(int argc, char **argv)
{
    const char *const word = argc > 1 ? argv[1] : "-";
    if (!strcmp(word, "--help") || !strcmp(word, "-h") || !strcmp(word, "help"))
        return print_overview();
    if (!strcmp(word, "--version")) {
        puts(PACKAGE_STRING);
        return EXIT_DONE;
    }
    if (!strcmp(word, "--completions")) {
        for (size_t i = 0; i < CDS_COUNT(commands); i++)
            printf("%s\t\t\t%s\n", commands[i].name, commands[i].summary);
        return EXIT_DONE;
    }
    if (*word == '-')
        return menu_command(argc, argv);
    for (size_t i = 0; i < CDS_COUNT(commands); i++)
        if (!strcmp(word, commands[i].name))
            return commands[i].run(argc - 1, argv + 1);
    tell("unknown command '%s'; --help lists the commands", word);
    return EXIT_BAD_INPUT;
}

const char *program_path;

int main(int argc, char **argv)
{
    program_path = argv[0];
    // Only the character set: numbers are read and written the same everywhere.
    setlocale(LC_CTYPE, "");
    // A file size limit should fail the write, which is then cleaned up.
    signal(SIGXFSZ, SIG_IGN);
    struct problem problem;
    if (!allocated(utf8_prepare(), &problem))
        return (int)conclude(false, &problem);
    enum exit_status status = dispatch(argc, argv);
    terminal_obey_signal();
    if (status != EXIT_BAD_INPUT && (fflush(stdout) != 0 || ferror(stdout))) {
        tell("cannot write standard output: %s", strerror(errno));
        status = EXIT_BAD_INPUT;
    }
    return (int)status;
}
