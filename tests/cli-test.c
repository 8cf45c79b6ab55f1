#include "support/command.h"
#include "support/pty.h"
#include "support/test.h"

static const char *const commands[] = {"play",       "watch",  "gen",       "solve",  "route",
                                       "tournament", "report", "bot-check", "replay", "life",
                                       "grow",       "line",   "edit"};

TEST(mistakes_get_one_line_and_status_2)
{
    static const char *const mistakes[][2] = {
        {"dance", "unknown command 'dance'"},
        {"solve missing.txt", "missing.txt: No such file"},
        {"play missing.txt", "missing.txt: No such file"},
        {"solve .", "Is a directory"},
        {"solve \"$(printf 'a\\033[2Jb')\"", "a?[2Jb"},
        {"solve m --from 0,0", "the start 0,0 is in a wall"},
        {"solve m --to 9,9", "the goal 9,9 is off the map"},
        {"solve m --pin 0,0", "the pin 0,0 is in a wall"},
        {"solve m m", "unexpected 'm'"},
        {"solve m --size 3x3", "not both"},
        {"solve --rule", "--rule needs a value"},
        {"solve --rule plump", "--rule takes thin, fat or skeleton, not 'plump'"},
        {"solve --moves 6", "--moves takes 4 or 8"},
        {"solve --steps -1", "--steps takes"},
        {"gen -z", "unknown option '-z'"},
        {"gen --size 0x4", "--size takes WxH"},
        {"gen --size 20000x4", "32768 tiles a side"},
        {"gen --size 2000000000x4 --corridor 30000", "32768 tiles a side"},
        {"gen --seed 18446744073709551616", "--seed takes"},
        {"gen --loops nan", "--loops takes a share"},
        {"gen --join 0.5", "--join needs"},
        {"gen -o a.gif", "cannot write the format '.gif'"},
        {"gen -o nowhere/a.txt", "cannot write nowhere/a.txt"},
        {"route m", "--scen"},
        {"route m --scen m", "not a scenario file"},
        {"route m --scen other.scen", "is for a 9x9 map"},
        {"tournament", "at least one --bot"},
        {"tournament --bot b=perl bot.pl", "put a bot in quotes"},
        {"tournament --bot genius", "a bot is random, "},
        {"tournament --bot greedy --set lives=0", "'lives' takes a whole number from 1 to 9"},
        {"tournament --bot greedy --maze sealed", "no route leads"},
        {"replay m", "not a whole recording"},
        {"watch", "not a terminal; without one, use 'culdesac solve'"},
        {"play", "not a terminal"},
        {"play 99", "no campaign level"},
        {"play --fog 3", "only with --mode explore"},
        {"play m --bot greedy --record ./m", "own input"},
        {"play --record nowhere/a.json", "cannot write nowhere/a.json"},
    };
    write_text("m", "####\n#SG#\n####\n");
    write_text("sealed", "S#G\n");
    write_text("other.scen", "version 1\n0 m 9 9 1 1 1 1 0\n");
    for (size_t i = 0; i < CDS_COUNT(mistakes); i++)
        assert_refused(text_of("culdesac %s", mistakes[i][0]), mistakes[i][1]);
    for (size_t i = 0; i < CDS_COUNT(commands); i++)
        assert_refused(text_of("culdesac %s --bogus", commands[i]), "unknown option '--bogus'");
}

TEST(help_has_an_example_and_the_manual_has_every_option)
{
    char *const manual =
        strdup(shell("sed 's/\\\\-/-/g' '%s'", source_path("man/culdesac.6"))->out);
    for (size_t i = 0; i < CDS_COUNT(commands); i++) {
        const char *help = shell("culdesac %s --help", commands[i])->out;
        assert_contains(help, text_of("Example:\n  culdesac %s ", commands[i]));
        while ((help = strstr(help + 1, " --")))
            assert_contains(manual, text_of("%.*s", (int)strcspn(help + 1, " ,;'\n"), help + 1));
    }
    free(manual);
}

TEST(bash_completes_commands_options_and_values)
{
    static const char *const cases[][2] = {
        {"tour", "tournament\n"},
        {"solve --ru", "--rule\n"},
        {"solve m --rule ''", "thin fat skeleton\n"},
        {"play --mode = m", "mouse\n"},
        {"tournament --bot g", "greedy\n"},
        {"solve --json ''", "\n"},
    };
    need_command("bash --version");
    write_text("complete",
               ". \"$0\"; COMP_WORDS=(culdesac \"$@\"); COMP_CWORD=$#; _culdesac culdesac; "
               "echo \"${COMPREPLY[*]}\"");
    for (size_t i = 0; i < CDS_COUNT(cases); i++)
        assert_string_equal(shell("bash -c \"$(cat complete)\" '%s' %s",
                                  source_path("completions/culdesac"), cases[i][0])
                                ->out,
                            cases[i][1]);
}

TEST(zsh_completes_them_too)
{
    need_command("zsh --version");
    write_text(".zshrc",
               text_of("fpath=('%s' $fpath); autoload compinit; compinit -uD; PS1='ready> '\n",
                       source_path("completions")));
    struct pty *const pty = pty_start((struct pty_options){}, "env ZDOTDIR=. zsh -d");
    pty_expect(pty, "ready>");
    pty_type(pty, "culdesac tourn\t--diff\th\t--bot ev\t--out .zshr\t");
    pty_expect(pty, "culdesac tournament --difficulty=hard --bot evader --out .zshrc");
    pty_free(pty);
}

TEST(a_signal_during_a_write_leaves_the_old_file_and_no_other)
{
    static const char *const signals[] = {"TERM", "HUP", "USR1"};
    for (size_t i = 0; i < CDS_COUNT(signals); i++)
        assert_string_equal(
            shell("rm -rf out; mkdir out; echo old >out/big.svg; "
                  "culdesac gen --algo eller --size 3000x3000 -o out/big.svg 2>/dev/null & "
                  "until ls out/.culdesac-* >/dev/null 2>&1; do :; done; "
                  "kill -%s $!; wait $!; kill -l $?; ls -A out; head -c 9 out/big.svg",
                  signals[i])
                ->out,
            text_of("%s\nbig.svg\nold\n", signals[i]));
}

RUN_TESTS(cmocka_unit_test(a_signal_during_a_write_leaves_the_old_file_and_no_other),
          cmocka_unit_test(mistakes_get_one_line_and_status_2),
          cmocka_unit_test(help_has_an_example_and_the_manual_has_every_option),
          cmocka_unit_test(bash_completes_commands_options_and_values),
          cmocka_unit_test(zsh_completes_them_too))
