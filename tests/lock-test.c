// Two tournaments never share a result file, even on a file system that has no flock.
#include "support/command.h"
#include "support/test.h"
#include "tournament/result_file.h"

#include <errno.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

#define TOURNAMENT "culdesac tournament --bot wall --games 2 --size 3x3 --seed 1 --out "
#define ELSEWHERE "echo '1 on another-node 1 alone' >.games.lock"

// This program's own result files find no flock. Those of the commands that it runs do.
int flock(int, int) // NOLINT(readability-inconsistent-declaration-parameter-name)
{
    errno = ENOSYS;
    return -1;
}

static struct problem problem;

static bool can_take(const char *path)
{
    struct result_file results;
    const bool opened = result_file_open_to_append(&results, path, &problem);
    result_file_close(&results);
    return opened;
}

static void assert_child_takes(bool wanted, bool is_killed)
{
    int status;
    const pid_t child = fork();
    if (child == 0) {
        struct result_file results;
        if (result_file_open_to_append(&results, "games", &problem) != wanted)
            _exit(1);
        if (is_killed)
            raise(SIGKILL);
        _exit(0);
    }
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(shell_status(status), is_killed ? 128 + SIGKILL : 0);
}

TEST(a_second_run_is_kept_out_until_the_first_ends)
{
    struct result_file results;
    assert_true(result_file_open_to_append(&results, "games", &problem));
    assert_child_takes(false, false);
    assert_refused("ln -s games link; " TOURNAMENT "link", "in use by another tournament");
    result_file_close(&results);
    assert_string_equal(shell(TOURNAMENT "games >/dev/null && ls -A | grep games")->out, "games\n");
}

TEST(a_run_that_was_killed_here_blocks_no_other)
{
    assert_child_takes(true, true);
    assert_int_equal(access(".games.lock", F_OK), 0);
    assert_true(can_take("games"));
}

TEST(a_run_on_another_machine_blocks_until_its_lock_lapses)
{
    shell(ELSEWHERE);
    assert_false(can_take("games"));
    assert_contains(problem.text, "if that has crashed, try again in ");
    shell("touch -t 200001010000 .games.lock");
    assert_true(can_take("games"));
}

TEST(a_run_renews_its_lock_and_writes_no_more_once_it_is_lost)
{
    struct result_file results;
    assert_true(result_file_open_to_append(&results, "games", &problem));
    shell("touch -t 200001010000 .games.lock; cp games before");
    results.lock.renewed -= 60;
    assert_true(result_file_keep_lock(&results, &problem));
    assert_child_takes(false, false);
    shell(ELSEWHERE);
    results.lock.renewed -= 60;
    assert_false(result_file_append(&results, json_object(), &problem));
    assert_contains(problem.text, "another tournament has taken over games");
    result_file_close(&results);
    assert_int_equal(shell("cmp games before && rm .games.lock")->status, 0);
}

RUN_TESTS(cmocka_unit_test(a_second_run_is_kept_out_until_the_first_ends),
          cmocka_unit_test(a_run_that_was_killed_here_blocks_no_other),
          cmocka_unit_test(a_run_on_another_machine_blocks_until_its_lock_lapses),
          cmocka_unit_test(a_run_renews_its_lock_and_writes_no_more_once_it_is_lost))
