AM_CPPFLAGS = -I$(srcdir)/src -I$(srcdir)/tests \
    -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE \
    $(CURSES_CFLAGS) $(FRONT_CFLAGS) $(TEST_CFLAGS) $(TCOD_CFLAGS)
AM_CFLAGS = -std=c23 -pthread -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wvla \
    -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wundef
if WERROR
AM_CFLAGS += -Werror
endif
ARFLAGS = cr
AM_DISTCHECK_CONFIGURE_FLAGS = --enable-werror
culdesac_LDADD = libfront.a libculdesac.a $(CURSES_LIBS) $(FRONT_LIBS)
# For the tests, the benchmarks and the fuzzer.
LDADD = libtest.a $(culdesac_LDADD) $(TEST_LIBS)

bin_PROGRAMS = culdesac
lib_LIBRARIES = libculdesac.a
noinst_LIBRARIES = libfront.a
include_HEADERS = src/culdesac.h
noinst_HEADERS = src/culdesac/game.h
pkgconfig_DATA = culdesac.pc
dist_man6_MANS = man/culdesac.6
nobase_dist_doc_DATA = \
    README.md CHANGELOG.md LICENSE \
    docs/architecture.md docs/automata.md docs/bots.md docs/fill.md docs/library.md \
    docs/mazes.md docs/micromouse.md docs/performance.md docs/playing.md docs/routing.md \
    docs/tournaments.md docs/watching.md \
    docs/pictures/fill.png docs/pictures/game.png \
    examples/agents.c examples/bot.c examples/bot.py examples/mouse.py

bashdir = $(datadir)/bash-completion/completions
dist_bash_DATA = completions/culdesac
zshdir = $(datadir)/zsh/site-functions
dist_zsh_DATA = completions/_culdesac

# Each folder adds to these.
libculdesac_a_SOURCES =
libfront_a_SOURCES =
culdesac_SOURCES =
test_programs =
include src/grid/sources.am
include src/automata/sources.am
include src/search/sources.am
include src/life/sources.am
include src/maze/sources.am
include src/game/sources.am
include src/modes/sources.am
include src/bots/sources.am
include src/api/sources.am
include src/formats/sources.am
include src/patterns/sources.am
include src/process/sources.am
include src/match/sources.am
include src/tournament/sources.am
include src/store/sources.am
include src/show/sources.am
include src/tui/sources.am
include src/cli/sources.am

EXTRA_DIST = run build-aux/find-compiler levels docs/pictures/remake tests/data tests/wins \
    tests/installed tests/layers tests/leaks.supp tests/totals bench/engines \
    fuzz/run fuzz/seeds fuzz/words.dict
CLEANFILES = $(EXTRA_PROGRAMS)

if CAN_TEST
check_LIBRARIES = libtest.a
check_PROGRAMS = $(test_programs)

libtest_a_SOURCES = \
    tests/support/command.c tests/support/command.h tests/support/games.c tests/support/games.h \
    tests/support/plain.c tests/support/plain.h tests/support/pty.c tests/support/pty.h \
    tests/support/results.c tests/support/results.h tests/support/test.c tests/support/test.h

TESTS = $(check_PROGRAMS) tests/layers
AM_TESTS_ENVIRONMENT = export CULDESAC='$(abs_builddir)/culdesac' SOURCE_DIR='$(abs_srcdir)' \
    LSAN_OPTIONS='suppressions=$(abs_srcdir)/tests/leaks.supp:print_suppressions=0';

# cmocka's own totals reach only the logs.
check: check-am
	@$(SHELL) $(srcdir)/tests/totals $(TEST_LOGS)
else
check-local:
	@echo 'The tests need cmocka and libvterm. Install them and configure again.' >&2; exit 1
endif

installcheck-local:
	$(SHELL) $(srcdir)/tests/installed '$(prefix)'

EXTRA_PROGRAMS = bench/culdesac-bench
bench_culdesac_bench_SOURCES = \
    bench/bench.h bench/commands.c bench/files.c bench/fill.c bench/games.c bench/generators.c \
    bench/growth.c bench/growth.h bench/library.c bench/life.c bench/main.c \
    bench/peer_routers.c bench/peer_routers.h bench/routes.c bench/tournaments.c bench/watch.c
if CAN_TEST
bench_culdesac_bench_LDADD = $(LDADD) $(TCOD_LIBS)
endif

.PHONY: bench
bench: culdesac libtest.a bench/culdesac-bench
	$(AM_TESTS_ENVIRONMENT) bench/culdesac-bench $(PARTS)

fuzz_targets = \
    fuzz/automata.c fuzz/games.c fuzz/mazes.c fuzz/protocols.c fuzz/targets.c fuzz/targets.h

if CAN_TEST
check_PROGRAMS += fuzz/seeds-test
fuzz_seeds_test_SOURCES = fuzz/seeds-test.c $(fuzz_targets)

EXTRA_tests_memory_test_DEPENDENCIES = tests/starved-culdesac$(EXEEXT)
EXTRA_PROGRAMS += tests/starved-culdesac
tests_starved_culdesac_SOURCES = $(culdesac_SOURCES) tests/support/starve.c
tests_starved_culdesac_LDADD = $(culdesac_LDADD)

EXTRA_PROGRAMS += fuzz/fuzzer
fuzz_fuzzer_SOURCES = fuzz/fuzzer.c $(fuzz_targets)
fuzz_fuzzer_LDFLAGS = -fsanitize=fuzzer
endif

.PHONY: fuzz
fuzz:
	MAKE='$(MAKE)' $(SHELL) $(srcdir)/fuzz/run '$(SECONDS)' $(TARGETS)

distclean-local:
	rm -rf fuzzing
