AM_CPPFLAGS = -I$(srcdir)/src -I$(srcdir)/tests \
    -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE \
    $(CURSES_CFLAGS) $(FRONT_CFLAGS) $(TEST_CFLAGS) $(TCOD_CFLAGS)
AM_CFLAGS = -std=c23 -pthread -fvisibility=hidden -fno-semantic-interposition \
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wvla \
    -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wundef
if WERROR
AM_CFLAGS += -Werror
endif
ACLOCAL_AMFLAGS = -I build-aux
ARFLAGS = cr
AR_FLAGS = cr
# Compiles each file of the library once, and not again for the archive.
AM_LIBTOOLFLAGS = --tag=disable-static
AM_DISTCHECK_CONFIGURE_FLAGS = --enable-werror
# The program has its own copy of the library, so that it runs from anywhere.
culdesac_LDADD = libfront.a libcore.la libutil.la $(CURSES_LIBS) $(FRONT_LIBS)
# For the tests, the benchmarks and the fuzzer.
LDADD = libtest.a $(culdesac_LDADD) $(TEST_LIBS)

bin_PROGRAMS = culdesac
lib_LTLIBRARIES = libculdesac.la
libculdesac_la_SOURCES =
libculdesac_la_LIBADD = libcore.la libutil.la
libculdesac_la_LIBTOOLFLAGS =
libculdesac_la_LDFLAGS = -version-info 0:0:0 -no-undefined -pthread
noinst_LTLIBRARIES = libcore.la libutil.la
noinst_LIBRARIES = libfront.a
include_HEADERS = src/culdesac.h
pkginclude_HEADERS = \
    src/culdesac/fill.h src/culdesac/game.h src/culdesac/grid.h src/culdesac/maze.h src/culdesac/route.h
pkgconfig_DATA = culdesac.pc
dist_man6_MANS = man/culdesac.6
nobase_dist_doc_DATA = \
    README.md CHANGELOG.md LICENSE \
    docs/architecture.md docs/automata.md docs/bots.md docs/fill.md docs/gpu.md docs/library.md \
    docs/mazes.md docs/micromouse.md docs/performance.md docs/playing.md docs/puzzles.md \
    docs/routing.md \
    docs/tournaments.md docs/versus.md docs/watching.md \
    docs/pictures/burial.gif docs/pictures/fill.png docs/pictures/menu.png docs/pictures/puzzle.png \
    examples/agents.c examples/bot.c examples/bot.py examples/chase.c examples/mouse.py \
    examples/versus.c examples/versus.py

bashdir = $(datadir)/bash-completion/completions
dist_bash_DATA = completions/culdesac
zshdir = $(datadir)/zsh/site-functions
dist_zsh_DATA = completions/_culdesac

# Each folder adds to these.
libutil_la_SOURCES =
libcore_la_SOURCES =
libfront_a_SOURCES =
culdesac_SOURCES =
include src/util/sources.am
include src/grid/sources.am
include src/fill/sources.am
include src/search/sources.am
include src/maze/sources.am
include src/puzzle/sources.am
include src/game/sources.am
include src/modes/sources.am
include src/bots/sources.am
include src/life/sources.am
include src/io/sources.am
include src/device/sources.am
include src/formats/sources.am
include src/patterns/sources.am
include src/process/sources.am
include src/session/sources.am
include src/protocol/sources.am
include src/tournament/sources.am
include src/progress/sources.am
include src/animation/sources.am
include src/editor/sources.am
include src/versus/sources.am
include src/tui/sources.am
include src/page/sources.am
include src/cli/sources.am

EXTRA_DIST = run build-aux/find-compiler levels themes src/page/page.css src/page/page.html src/page/page.js \
    docs/pictures/remake tests/data tests/wins \
    tests/page/.npmrc tests/page/eslint.config.js tests/page/package.json tests/page/package-lock.json \
    tests/page/page.test.js tests/page/tsconfig.json \
    tests/installed tests/layers tests/leaks.supp tests/totals bench/engines \
    fuzz/run fuzz/seeds fuzz/words.dict
EXTRA_PROGRAMS = bench/culdesac-bench
CLEANFILES = $(EXTRA_PROGRAMS)

if CAN_TEST
check_LIBRARIES = libtest.a
check_PROGRAMS = \
    tests/bots-test tests/burial-test tests/cli-test tests/code-test \
    tests/confinement-test tests/device-test tests/docs-test tests/editor-test tests/fill-test \
    tests/formats-test tests/game-screens-test tests/game-test tests/generate-test \
    tests/image-test tests/life-test tests/lock-test tests/look-test \
    tests/map-test tests/memory-test tests/mouse-test tests/notations-test \
    tests/overwrite-test tests/pattern-test tests/progress-test tests/puzzle-test \
    tests/ranking-test tests/released-test tests/result-file-test tests/scenario-test \
    tests/screens-test tests/search-test tests/sequential-test tests/terminal-test \
    tests/tournament-test tests/two-players-test tests/versus-test

libtest_a_SOURCES = \
    tests/support/command.c tests/support/command.h tests/support/games.c tests/support/games.h \
    tests/support/plain.c tests/support/plain.h tests/support/pty.c tests/support/pty.h \
    tests/support/plain_puzzle.c tests/support/plain_puzzle.h \
    tests/support/results.c tests/support/results.h tests/support/test.c tests/support/test.h

# This links only if the program uses nothing of the library that is not public.
EXTRA_PROGRAMS += tests/shared-culdesac
tests_shared_culdesac_SOURCES = $(culdesac_SOURCES)
tests_shared_culdesac_LDADD = libfront.a libculdesac.la libutil.la $(CURSES_LIBS) $(FRONT_LIBS)
check_DATA = tests/shared-culdesac$(EXEEXT)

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

bench_culdesac_bench_SOURCES = \
    bench/bench.h bench/commands.c bench/device.c bench/files.c bench/fill.c bench/frames.c bench/games.c \
    bench/generators.c bench/hunters.c bench/puzzles.c bench/growth.c bench/growth.h bench/library.c bench/life.c bench/main.c \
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
