// What a confined bot can and cannot do, and what it is charged for. Every file, listener and
// process that a bot reaches for here is the test's own.
#include "support/command.h"
#include "support/results.h"
#include "support/test.h"

#include <arpa/inet.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

// A game of one tick, so a bot has only to print the replies.
#define TOURNAMENT "culdesac tournament --games 1 --seed 918273645 --set limit=1 --out games.jsonl "
#define REPLIES "ready 1\\n0 E\\nbye\\n"

static void must_run(const char *command)
{
    const struct outcome *const run = shell("%s", command);
    require(run->status == 0, "'%s' gives %d: %s%s", command, run->status, run->out, run->err);
}

// Empties the scratch directory, and gives the organiser a home in it.
static void start_afresh(void)
{
    need_command("test $(uname) = Linux");
    must_run("rm -rf ./* && mkdir -p home bots/own bots/rival && echo secret >home/diary && "
             "printf '" REPLIES "' | tee replies.txt bots/own/replies.txt >bots/rival/replies.txt "
             "&& printf '#!/bin/sh\\ncat replies.txt\\n' | tee bots/own/run >bots/rival/run && "
             "chmod +x bots/*/run");
}

struct verdict {
    char text[2048];
};

// How the first game of the bot called "own" went: its outcome, actions, fault and last words.
static struct verdict play(const char *options)
{
    struct verdict verdict;
    must_run(text_of("rm -f games.jsonl; echo $$ >bots/own/runner.log; "
                     "exec env HOME=$PWD/home TMPDIR=$PWD TOKEN=secret " TOURNAMENT "%s",
                     options));
    json_t *const games = read_games("games.jsonl");
    const json_t *const game = find_game(games, "own", 0);
    snprintf(verdict.text, sizeof verdict.text, "%s %s %s %s", string_at(game, "outcome"),
             string_at(game, "actions"), string_at(game, "fault"), string_at(game, "stderr"));
    json_decref(games);
    return verdict;
}

static void assert_plays(const char *options)
{
    const struct verdict verdict = play(options);
    require(strstr(verdict.text, "out_of_ticks E"), "with %s: %s", options, verdict.text);
}

// Whether the shell command succeeds in bots/own.
static bool can(const char *deed, const char *options)
{
    write_text("bots/own/run",
               text_of("#!/bin/sh\n(%s) </dev/null >/dev/null && cat replies.txt || "
                       "sed s/E/W/ replies.txt\n",
                       deed));
    const struct verdict verdict = play(text_of("--bots bots %s", options));
    require(strstr(verdict.text, "out_of_ticks"), "'%s' gives %s", deed, verdict.text);
    return strstr(verdict.text, "out_of_ticks E");
}

// Trusted, the same deed must succeed, or its failure would show nothing.
static void assert_forbidden(const char *deed)
{
    require(!can(deed, ""), "a confined bot can: %s", deed);
    require(can(deed, "--trust"), "not even a trusted bot can: %s", deed);
}

TEST(a_bot_reads_and_writes_nothing_of_anyone_elses)
{
    static const char *const deeds[] = {
        "cat ../../games.jsonl",
        "cat $HOME/diary",
        "ls $HOME",
        "cat ../rival/run",
        "ls ../rival",
        "cat link",
        "ln -s $HOME/diary $TMPDIR/soft && cat $TMPDIR/soft",
        "ln $HOME/diary $TMPDIR/hard",
        "cat ../../culdesac-bot-other/notes",
        "env | grep secret",
        "echo >new",
        "echo >>replies.txt",
        "echo >../../new",
        "chmod 600 $HOME/diary",
        "touch -d yesterday $HOME/diary",
        "truncate -s 1 $HOME/diary",
        "mv $HOME/diary $TMPDIR/moved",
        "rm ../../replies.txt",
    };
    start_afresh();
    must_run("ln -s ../../home/diary bots/own/link && mkdir culdesac-bot-other && "
             "echo secret >culdesac-bot-other/notes");
    for (size_t i = 0; i < CDS_COUNT(deeds); i++)
        assert_forbidden(deeds[i]);
}

TEST(results_and_rivals_stay_shut_beside_a_bots_script)
{
    static const char *const names[] = {"games.jsonl", "earlier.jsonl", "rival.sh", "maze.txt"};
    start_afresh();
    must_run("culdesac gen -o maze.txt && culdesac tournament --bot wall --games 1 --out "
             "earlier.jsonl && echo 'cat replies.txt' >rival.sh");
    for (size_t i = 0; i < CDS_COUNT(names); i++) {
        write_text("own.sh", text_of("cat %s >/dev/null || cat replies.txt\n", names[i]));
        assert_plays("--bot 'own=sh own.sh' --bot 'rival=sh rival.sh' --maze maze.txt");
    }
    write_text("bots/own/run", "#!/bin/sh\ncat results >/dev/null || cat replies.txt\n");
    must_run("culdesac tournament --bots bots --games 1 --set limit=1 --allow . --out "
             "bots/own/results && grep '\"bot\":\"own\".*\"actions\":\"E\"' bots/own/results");
}

TEST(the_runners_command_line_does_not_give_away_the_seed)
{
    start_afresh();
    assert_forbidden("grep 918273645 /proc/$(cat runner.log)/cmdline");
    assert_forbidden("grep secret /proc/$(cat runner.log)/environ");
}

static pid_t start_bystander(void)
{
    const pid_t pid = fork();
    if (pid == 0) {
#ifdef __linux__
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY);
#endif
        for (;;)
            pause();
    }
    assert_true(pid > 0);
    return pid;
}

TEST(a_bot_cannot_signal_trace_or_slow_another_process)
{
    start_afresh();
    write_text("trace.c", "#include <stdlib.h>\n#include <sys/ptrace.h>\n"
                          "int main(int n, char **a) { "
                          "return ptrace(PTRACE_SEIZE, atoi(a[1]), 0, 0) != 0; }\n");
    must_run("cc -o bots/own/trace trace.c");
    const pid_t bystander = start_bystander();
    static const char *const deeds[] = {"kill -CONT", "./trace", "renice -n 19 -p",
                                        "prlimit --core=0 --pid"};
    for (size_t i = 0; i < CDS_COUNT(deeds); i++) {
        char deed[64];
        snprintf(deed, sizeof deed, "%s %d", deeds[i], bystander);
        assert_forbidden(deed);
    }
    kill(bystander, SIGKILL);
    waitpid(bystander, nullptr, 0);
}

static void assert_unreachable(int listener, const char *kind, const char *address)
{
    assert_forbidden(text_of("python3 -c 'from socket import *; s = socket(%s); s.connect(%s); "
                             "s.send(b\"x\")'",
                             kind, address));
    close(listener);
}

TEST(a_bot_reaches_no_listener)
{
    start_afresh();
    need_command("python3 -V");
    for (int is_stream = 0; is_stream < 2; is_stream++) {
        struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        const int listener = socket(AF_INET, is_stream ? SOCK_STREAM : SOCK_DGRAM, 0);
        require(listener >= 0 && bind(listener, (struct sockaddr *)&address, size) == 0 &&
                    getsockname(listener, (struct sockaddr *)&address, &size) == 0 &&
                    (!is_stream || listen(listener, 2) == 0),
                "cannot listen");
        assert_unreachable(listener, is_stream ? "AF_INET, SOCK_STREAM" : "AF_INET, SOCK_DGRAM",
                           text_of("(\"127.0.0.1\", %d)", ntohs(address.sin_port)));
    }
    const struct sockaddr_un address = {.sun_family = AF_UNIX, .sun_path = "bots/own/socket"};
    const int listener = socket(AF_UNIX, SOCK_STREAM, 0);
    require(listener >= 0 &&
                bind(listener, (const struct sockaddr *)&address, sizeof address) == 0 &&
                listen(listener, 2) == 0,
            "cannot listen");
    assert_unreachable(listener, "AF_UNIX", "\"socket\"");
}

TEST(the_temporary_folder_is_writable_bounded_and_removed)
{
    start_afresh();
    write_text("own.sh", "mkdir $TMPDIR/a && cp replies.txt $TMPDIR/a/b && echo $TMPDIR >&2 && "
                         "cat $TMPDIR/a/b\n");
    const struct verdict verdict = play("--bot 'own=sh own.sh'");
    assert_contains(verdict.text, "out_of_ticks E  /");
    must_run(text_of("test ! -e %s", strchr(verdict.text, '/')));
    write_text("own.sh", "for i in 1 2 3; do head -c 90M /dev/zero >$TMPDIR/$i; done; sleep 99\n");
    assert_contains(play("--bot 'own=sh own.sh'").text, "more than 256 MiB of temporary files");
}

TEST(a_refusal_names_allow_which_opens_a_path_for_reading)
{
    start_afresh();
    write_text("own.sh", "cat $HOME/diary >/dev/null && cat replies.txt\n");
    assert_contains(play("--bot 'own=sh own.sh'").text, "--allow PATH");
    assert_contains(shell("HOME=$PWD/home culdesac bot-check 'own=sh own.sh'")->out, "--allow");
    assert_plays("--bot 'own=sh own.sh' --allow home/diary");
    assert_false(can("echo >>$HOME/diary", "--allow home"));
    assert_refused(TOURNAMENT "--bots bots --allow missing", "cannot --allow missing");
}

TEST(results_say_whether_bots_were_confined)
{
    start_afresh();
    assert_plays("--bots bots");
    assert_contains(shell("culdesac report games.jsonl --json")->out, "\"confined\": true");
    assert_plays("--bots bots --trust");
    assert_contains(shell("culdesac report games.jsonl --json")->out, "\"confined\": false");
}

TEST(a_system_that_cannot_confine_refuses_and_names_trust)
{
    start_afresh();
    write_text("old.c", "#include <errno.h>\n#include <seccomp.h>\n#include <unistd.h>\n"
                        "int main(int n, char **a) { void *c = seccomp_init(SCMP_ACT_ALLOW);\n"
                        "seccomp_rule_add(c, SCMP_ACT_ERRNO(ENOSYS), "
                        "SCMP_SYS(landlock_create_ruleset), 0);\n"
                        "return seccomp_load(c) || execvp(a[1], a + 1); }\n");
    must_run("cc -o no-landlock old.c $(pkg-config --cflags --libs libseccomp)");
    assert_refused("./no-landlock " TOURNAMENT "--bots bots", "--trust");
    assert_refused("./no-landlock culdesac bot-check own=bots/own/run", "--trust");
    must_run("./no-landlock culdesac tournament --bot wall --games 1");
    must_run("./no-landlock " TOURNAMENT "--bots bots --trust");
}

// The bot prints the replies from a data file, in a folder of its own and in the organiser's.
static void assert_runs(const char *file, const char *source, const char *build,
                        const char *command)
{
    write_text(file, source);
    must_run(build);
    assert_plays(text_of("--bot 'own=%s'", command));
    must_run("for f in *; do case $f in bots|home|*.jsonl) ;; *) mv $f bots/own;; esac; done");
    assert_plays(text_of("--bot 'own=cd bots/own && %s'", command));
    write_text("bots/own/run", text_of("#!/bin/sh\n%s\n", command));
    assert_plays("--bots bots");
}

TEST(shell_and_compiled_bots_need_no_options)
{
    start_afresh();
    assert_runs("bot.sh", "cat <<END\n$(cat replies.txt)\nEND\n", ":", "bash bot.sh");
    start_afresh();
    assert_runs("bot.c",
                "#include <stdio.h>\nint main(void) { FILE *f = fopen(\"replies.txt\", \"r\");\n"
                "for (int c; (c = getc(f)) != EOF;) putchar(c); }\n",
                "cc -o bot bot.c", "./bot");
}

TEST(python_bots_need_no_options)
{
    start_afresh();
    need_command("python3 -m venv -h");
    assert_runs("bot.py", "import helper, json, random\n",
                "echo 'print(open(\"replies.txt\").read())' >helper.py", "python3 bot.py");
    start_afresh();
    assert_runs("bot.py", "import extra\nprint(open('replies.txt').read())\n",
                "python3 -m venv --without-pip venv && cd "
                "venv/lib/*/site-packages && echo >extra.py",
                "venv/bin/python bot.py");
}

TEST(node_bots_need_no_options)
{
    start_afresh();
    need_command("node -v");
    assert_runs("bot.js", "console.log(require('./helper'))\n",
                "echo 'module.exports = require(\"fs\").readFileSync(\"replies.txt\", \"utf8\")' "
                ">helper.js",
                "node bot.js");
}

TEST(java_bots_need_no_options)
{
    start_afresh();
    need_command("javac -version");
    assert_runs("Bot.java",
                "import java.nio.file.*;\n"
                "class Book { static Path path = Path.of(\"replies.txt\"); }\n"
                "public class Bot { public static void main(String[] a) throws Exception {\n"
                "System.out.print(Files.readString(Book.path)); } }\n",
                "javac Bot.java", "java Bot");
}

TEST(a_bot_whose_files_have_changed_inherits_no_games)
{
    static const char *const changes[] = {"echo >>bots/own/run", "echo >>bots/own/replies.txt",
                                          "mkdir bots/own/lib && echo >bots/own/lib/new.py"};
    start_afresh();
    for (size_t i = 0; i < CDS_COUNT(changes); i++) {
        assert_plays("--bots bots");
        must_run("touch bots/own/run && echo >>bots/own/debug.log && " TOURNAMENT "--bots bots");
        must_run(text_of("cp games.jsonl before && %s", changes[i]));
        assert_refused(TOURNAMENT "--bots bots", "the files of the bot 'own' have changed");
        must_run("cmp games.jsonl before");
    }
    must_run("echo '. ./helper.sh' >own.sh && echo 'cat replies.txt' >helper.sh");
    assert_plays("--bot 'own=sh own.sh'");
    must_run("echo >unrelated.sh && " TOURNAMENT "--bot 'own=sh own.sh' && echo >>helper.sh");
    assert_refused(TOURNAMENT "--bot 'own=sh own.sh'", "have changed");
}

// It thinks for so many milliseconds of processor time, with children that share its memory.
static void build_thinker(void)
{
    write_text("thinker.c",
               "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <time.h>\n"
               "#include <unistd.h>\n"
               "int main(int n, char **a) { size_t size = (size_t)atoi(a[2]) << 20;\n"
               "memset(malloc(size), 1, size);\n"
               "for (int i = 0; i < atoi(a[3]); i++) if (!fork()) pause();\n"
               "for (char line[999]; fgets(line, sizeof line, stdin); fflush(stdout)) {\n"
               "if (!strncmp(line, \"start\", 5)) puts(\"ready 1\");\n"
               "if (!strncmp(line, \"end\", 3)) puts(\"bye\");\n"
               "if (strncmp(line, \"tick\", 4)) continue;\n"
               "for (clock_t t = clock(); clock() - t < atoi(a[1]) * (CLOCKS_PER_SEC / 1000););\n"
               "printf(\"%d E\\n\", atoi(line + 4)); } }\n");
    must_run("cc -o thinker thinker.c");
}

TEST(a_bot_is_charged_for_its_own_time_and_not_for_the_load)
{
    start_afresh();
    build_thinker();
    assert_string_equal(shell("culdesac tournament --bot 'own=./thinker 40 0 0' --move-time 100 "
                              "--games 12 --jobs 12 --set limit=2 --out - | grep -c out_of_ticks")
                            ->out,
                        "12\n");
    assert_contains(play("--bot 'own=./thinker 200 0 0' --move-time 100").text,
                    "did not move within 100 ms");
}

TEST(shared_memory_counts_once)
{
    start_afresh();
    build_thinker();
    assert_plays("--bot 'own=./thinker 200 40 8' --memory 100");
    assert_contains(play("--bot 'own=./thinker 900 40 8' --memory 30").text,
                    "out_of_memory  used more than 30 MiB of memory");
}

RUN_TESTS(cmocka_unit_test(a_bot_reads_and_writes_nothing_of_anyone_elses),
          cmocka_unit_test(results_and_rivals_stay_shut_beside_a_bots_script),
          cmocka_unit_test(the_runners_command_line_does_not_give_away_the_seed),
          cmocka_unit_test(a_bot_cannot_signal_trace_or_slow_another_process),
          cmocka_unit_test(a_bot_reaches_no_listener),
          cmocka_unit_test(the_temporary_folder_is_writable_bounded_and_removed),
          cmocka_unit_test(a_refusal_names_allow_which_opens_a_path_for_reading),
          cmocka_unit_test(results_say_whether_bots_were_confined),
          cmocka_unit_test(a_system_that_cannot_confine_refuses_and_names_trust),
          cmocka_unit_test(shell_and_compiled_bots_need_no_options),
          cmocka_unit_test(python_bots_need_no_options),
          cmocka_unit_test(node_bots_need_no_options), cmocka_unit_test(java_bots_need_no_options),
          cmocka_unit_test(a_bot_whose_files_have_changed_inherits_no_games),
          cmocka_unit_test(a_bot_is_charged_for_its_own_time_and_not_for_the_load),
          cmocka_unit_test(shared_memory_counts_once))
