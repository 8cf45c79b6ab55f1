// Runs the commands that the pages, the manual and --help show, in order and on a terminal.
#include "protocol/facts.h"
#include "support/command.h"
#include "support/pty.h"
#include "support/test.h"

#include <glob.h>

static void lay_out_files(void)
{
    need_command(
        "python3 -c 'import sys; sys.exit(sys.version_info < (3, 10))' && parallel --version");
    setenv("SLURM_ARRAY_TASK_ID", "3", 1);
    const struct outcome *const made = shell(
        "rm -rf ./*; ln -s '%s' examples && cp examples/bot.py . && culdesac gen --seed 1 -o "
        "maze.txt && "
        "culdesac gen maze.txt -o maze.png && culdesac gen --size 1x3 -o arena.map && "
        "mkdir -p mazes pupils/ada && cp maze.txt mazes && cp bot.py pupils/ada && "
        "printf '#!/bin/sh\\nexec python3 bot.py\\n' >pupils/ada/run && chmod +x pupils/ada/run && "
        "printf 'version 1\\n0 arena 3 7 1 1 1 5 4\\n' >arena.map.scen",
        source_path("examples"));
    require(made->status == 0, "%s", made->err);
}

// A command that opens a screen is asked to quit once it has.
static void run_on_terminal(const char *command, const char *shown)
{
    write_text("command.sh", command);
    // The hosts in the pages stand for this one, and a large maze would only take longer.
    shell("sed -i 's/--sshlogin one,two/--sshlogin :/; s/4000x4000/400x400/' command.sh");
    struct pty *const pty = pty_start((struct pty_options){}, "env HOME=. sh command.sh");
    while (pty->status < 0 && !pty->on_alternate_screen)
        pty_pump(pty, 1);
    if (pty->status < 0)
        pty_type(pty, "q");
    require(pty_await_exit(pty) == 0, "%s\nends with:\n%s", command, pty_screen(pty));
    require(strstr(pty_screen(pty), shown), "%s\nshows:\n%s", command, pty_screen(pty));
    // A bot's failure is no error, and not every system lets bubblewrap run.
    require(
        !strstr(pty_screen(pty), " failed: ") ||
            (strstr(command, "bwrap") && shell("bwrap --unshare-all --ro-bind / / true")->status),
        "%s\nshows:\n%s", command, pty_screen(pty));
    pty_free(pty);
}

static char *end_of_command(char *line)
{
    char *end = strchr(line, '\n');
    while (end[-1] == '\\')
        end = strchr(end + 1, '\n');
    return end;
}

// Commands are indented. After one that begins with a dollar sign comes what it prints.
static int run_commands(char *text)
{
    int count = 0;
    for (char *line = text, *end; *line; line = end + 1) {
        end = *line == '\n' ? line : end_of_command(line);
        const char *command = line + strspn(line, " ");
        const bool is_indented = command > line, has_output = strncmp(command, "$ ", 2) == 0;
        command += has_output ? 2 : 0;
        *end = '\0';
        if (!is_indented ||
            (strncmp(command, "culdesac ", 9) != 0 && strncmp(command, "parallel ", 9) != 0) ||
            strcmp(command, "culdesac " PROTOCOL_VERSION) == 0)
            continue;
        const char *const next = end + 1 + strspn(end + 1, " ");
        run_on_terminal(command, has_output ? text_of("%.*s", (int)strcspn(next, "\n"), next) : "");
        count++;
    }
    free(text);
    return count;
}

TEST(the_commands_of_the_pages_run)
{
    glob_t pages;
    assert_int_equal(glob(source_path("README.md"), 0, nullptr, &pages), 0);
    assert_int_equal(glob(source_path("docs/*.md"), GLOB_APPEND, nullptr, &pages), 0);
    int count = 0;
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        lay_out_files();
        count += run_commands(read_text_file(pages.gl_pathv[i]));
    }
    globfree(&pages);
    assert_true(count >= 40);
}

TEST(the_examples_of_the_manual_and_of_the_help_run)
{
    lay_out_files();
    const char *const manual = "sed -n '/^.SH EXAMPLES/,/^.fi/ { s/\\\\-/-/g; s/^/ /p; }'";
    assert_true(
        run_commands(strdup(shell("%s '%s'", manual, source_path("man/culdesac.6"))->out)) >= 4);
    shell("culdesac tournament --bot greedy --shard 1/2 --out shard-1.jsonl");
    assert_true(
        run_commands(strdup(shell("for command in '' $(culdesac --completions | cut -f1); do "
                                  "culdesac $command --help | tail -n 1; done")
                                ->out)) >= 13);
}

TEST(the_game_in_the_bots_page_is_what_a_bot_hears)
{
    write_text("short.txt", "#####\n#S.G#\n#####\n");
    write_text(
        "east.sh",
        "while read -r line; do echo \"$line\" >>heard; case $line in\n"
        "start) reply='ready 1';; tick*) reply=\"${line#* } E\";; end*) reply=bye;; *) continue;;\n"
        "esac; echo \"< $reply\" >>heard; echo \"$reply\"; done\n");
    const struct outcome *const compared = shell(
        "culdesac tournament --trust --bot 'b=sh east.sh' --maze short.txt --mode explore --fog 0 "
        "--games 1 >/dev/null; "
        "sed -n '/^    culdesac 1/,/< bye/ s/^    //p' '%s' >shown; grep -v '^rule' heard | "
        "diff - shown",
        source_path("docs/bots.md"));
    require(compared->status == 0, "%s", compared->out);
}

TEST(the_links_of_the_pages_lead_somewhere)
{
    const struct outcome *const broken =
        shell("cd '%s' && grep -o '](\\([^):]*\\))' README.md docs/*.md | tr -d '()]' | while "
              "IFS=':#' read -r page file part; do "
              "target=$(dirname $page)/${file:-$(basename $page)}; "
              "grep -qi \"${part:+^#* $(echo $part | tr - .)$}\" $target && echo good || echo "
              "$page $file $part; done | sort -u",
              source_path("."));
    assert_string_equal(broken->out, "good\n");
}

RUN_TESTS(cmocka_unit_test(the_commands_of_the_pages_run),
          cmocka_unit_test(the_examples_of_the_manual_and_of_the_help_run),
          cmocka_unit_test(the_game_in_the_bots_page_is_what_a_bot_hears),
          cmocka_unit_test(the_links_of_the_pages_lead_somewhere))
