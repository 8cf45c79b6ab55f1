AM_CPPFLAGS = -I$(srcdir)/src -I$(srcdir)/tests \
    -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE \
    $(CURSES_CFLAGS) $(JANSSON_CFLAGS) $(PNG_CFLAGS) $(TEST_CFLAGS) $(TCOD_CFLAGS)
AM_CFLAGS = -std=c23 -pthread -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wvla \
    -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wundef
if WERROR
AM_CFLAGS += -Werror
endif
ARFLAGS = cr
AM_DISTCHECK_CONFIGURE_FLAGS = --enable-werror
LDADD = libfront.a libculdesac.a $(CURSES_LIBS) $(JANSSON_LIBS) $(PNG_LIBS)

bin_PROGRAMS = culdesac
lib_LIBRARIES = libculdesac.a
noinst_LIBRARIES = libfront.a
include_HEADERS = src/culdesac.h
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

libculdesac_a_SOURCES = \
    src/grid/base.c src/grid/base.h src/grid/grid.c src/grid/grid.h src/grid/lanes.h \
    src/grid/list.c src/grid/list.h src/grid/point.h src/grid/random.h src/grid/region.c \
    src/grid/region.h src/grid/sides.h src/grid/simd.c src/grid/simd.h src/grid/threads.c \
    src/grid/threads.h \
    src/automata/any_order.c src/automata/fill.c src/automata/fill.h src/automata/in_step.c \
    src/automata/kernel-avx2.c src/automata/kernel-avx512.c src/automata/kernel-baseline.c \
    src/automata/kernel-body.h src/automata/kernel-words.c src/automata/kernel.h \
    src/automata/neighbours.h src/automata/prune.c src/automata/prune.h src/automata/rules.h \
    src/automata/strips.c src/automata/strips.h \
    src/search/astar.c src/search/astar.h src/search/atlas.c src/search/atlas.h \
    src/search/compass.c src/search/compass.h src/search/contract.c src/search/corners.c \
    src/search/corners.h src/search/direct.c src/search/direct.h src/search/graph.c \
    src/search/graph.h src/search/heap.c src/search/heap.h src/search/index.c \
    src/search/index.h src/search/landmarks.c src/search/landmarks.h src/search/queue.c \
    src/search/queue.h src/search/route.c src/search/route.h src/search/router.c \
    src/search/router.h src/search/settle.h src/search/trail.c src/search/trail.h \
    src/search/walkers.c src/search/walkers.h src/search/wave.c src/search/wave.h \
    src/life/board.c src/life/census.c src/life/fate.c src/life/fate.h src/life/growth.c \
    src/life/growth.h src/life/kernel-avx2.c src/life/kernel-avx512.c \
    src/life/kernel-baseline.c src/life/kernel-body.h src/life/kernel.h src/life/library.c \
    src/life/library.h src/life/line.c src/life/line.h src/life/objects.c src/life/objects.h \
    src/life/plane.c src/life/rule.h src/life/storage.h src/life/world.c src/life/world.h \
    src/maze/builder.h src/maze/central.c src/maze/contest.c src/maze/division.c \
    src/maze/eller.c src/maze/generate.c src/maze/generate.h src/maze/growing.c \
    src/maze/kruskal.c src/maze/level.c src/maze/level.h src/maze/openings.c src/maze/terrain.c \
    src/maze/widen.c src/maze/wilson.c \
    src/game/collapse.c src/game/collapse.h src/game/fog.c src/game/fog.h src/game/furnish.c \
    src/game/furnish.h src/game/game.h src/game/insight.c src/game/insight.h src/game/mouse.c \
    src/game/mouse.h src/game/pack.c src/game/pack.h src/game/rules.c src/game/rules.h \
    src/game/setup.c src/game/tick.c src/game/view.h \
    src/bots/bot.c src/bots/bot.h src/bots/brain.h src/bots/chart.c src/bots/chart.h \
    src/bots/evader.c src/bots/salvager.c src/bots/seeker.c \
    src/api/map.c src/api/map.h src/api/navigator.c

libfront_a_SOURCES = \
    src/formats/alphabet.c src/formats/alphabet.h src/formats/ends.c src/formats/ends.h \
    src/formats/image.c src/formats/image.h src/formats/input.c src/formats/input.h \
    src/formats/level.c src/formats/life_rule.c src/formats/life_rule.h src/formats/matrix.c \
    src/formats/maze_file.c src/formats/maze_file.h src/formats/movingai.c src/formats/notes.c \
    src/formats/output.c src/formats/output.h src/formats/pacman.c src/formats/pattern.c \
    src/formats/pattern.h src/formats/picture.c src/formats/picture.h src/formats/problem.c \
    src/formats/problem.h src/formats/rle.c src/formats/scenario.c src/formats/scenario.h \
    src/formats/shipped_levels.c src/formats/shipped_levels.h \
    src/formats/sheet.c src/formats/sheet.h src/formats/source.c src/formats/source.h \
    src/formats/stack.c src/formats/stack.h src/formats/svg.c src/formats/text.c \
    src/formats/text.h src/formats/thin.c src/formats/tiles.c src/formats/titles.c \
    src/formats/utf8.c src/formats/utf8.h src/formats/values.c src/formats/values.h \
    src/formats/world_file.c src/formats/world_file.h \
    src/process/channel.c src/process/channel.h src/process/clock.h src/process/keeper.c \
    src/process/keeper.h src/process/system.c src/process/system.h \
    src/match/briefing.c src/match/briefing.h src/match/course.c src/match/course.h \
    src/match/entrant.c src/match/entrant.h src/match/json_text.c src/match/json_text.h \
    src/match/outcome.c src/match/outcome.h src/match/packing.c src/match/packing.h \
    src/match/pilot.c src/match/pilot.h src/match/player.c src/match/player.h \
    src/match/recording.c src/match/recording.h src/match/session.c src/match/session.h \
    src/mouse/maze.c src/mouse/maze.h src/mouse/mms.c src/mouse/mms.h src/mouse/moves.c \
    src/mouse/moves.h src/mouse/run.c src/mouse/run.h src/mouse/sketch.c src/mouse/sketch.h \
    src/mouse/stand_in.c src/mouse/stand_in.h \
    src/tournament/bout.c src/tournament/bout.h src/tournament/contest.c \
    src/tournament/contest.h src/tournament/generator.c src/tournament/generator.h \
    src/tournament/header.c src/tournament/header.h src/tournament/ledger.c \
    src/tournament/ledger.h src/tournament/result.c src/tournament/result.h \
    src/tournament/review.c src/tournament/review.h src/tournament/runner.c \
    src/tournament/runner.h src/tournament/statistics.c src/tournament/statistics.h \
    src/tournament/tally.c src/tournament/tally.h \
    src/store/sitting.c src/store/sitting.h src/store/store.c src/store/store.h \
    src/show/culture.c src/show/culture.h src/show/editor.c src/show/editor.h \
    src/show/gallery.c src/show/gallery.h src/show/pacing.c src/show/reel.c src/show/reel.h \
    src/show/show.c src/show/show.h src/show/trace.c src/show/trace.h \
    src/tui/automaton.c src/tui/automaton.h src/tui/board.c src/tui/board.h src/tui/canvas.c \
    src/tui/canvas.h src/tui/dish.c src/tui/dish.h src/tui/frame.c src/tui/guide.c \
    src/tui/ink.c src/tui/ink.h src/tui/keys.h src/tui/link.c src/tui/link.h src/tui/menu.c \
    src/tui/menu.h src/tui/mouse.c src/tui/mouse.h src/tui/mouse_board.c src/tui/mouse_board.h \
    src/tui/play.c src/tui/play.h src/tui/replay.c src/tui/result.c src/tui/result.h \
    src/tui/scores.c src/tui/screen.c src/tui/screen.h src/tui/show_view.c src/tui/show_view.h \
    src/tui/steering.c src/tui/steering.h src/tui/terminal.c src/tui/terminal.h \
    src/tui/transport.c src/tui/transport.h src/tui/viewport.c src/tui/viewport.h \
    src/tui/watch.c src/tui/watch.h

culdesac_SOURCES = \
    src/cli/bot_check.c src/cli/bot_options.c src/cli/bot_options.h src/cli/commands.h \
    src/cli/culture_options.c src/cli/culture_options.h src/cli/fate_report.c \
    src/cli/fate_report.h src/cli/gen.c src/cli/grow.c src/cli/json.c src/cli/json.h \
    src/cli/life.c src/cli/line.c src/cli/main.c src/cli/maze_options.c src/cli/maze_options.h \
    src/cli/menu.c src/cli/options.c src/cli/options.h src/cli/play.c src/cli/play_mouse.c \
    src/cli/play_mouse.h src/cli/progress.c src/cli/progress.h src/cli/replay.c \
    src/cli/report.c src/cli/route.c src/cli/solve.c src/cli/standings.c src/cli/standings.h \
    src/cli/standings_data.c src/cli/surroundings.c src/cli/tournament.c src/cli/watch.c

EXTRA_DIST = run build-aux/find-compiler levels docs/pictures/remake tests/data tests/wins \
    tests/installed tests/layers tests/totals bench/engines \
    fuzz/run fuzz/seeds fuzz/words.dict
CLEANFILES = $(EXTRA_PROGRAMS)

if CAN_TEST
check_LIBRARIES = libtest.a
check_PROGRAMS = \
    tests/api-test tests/bots-test tests/cli-test tests/docs-test tests/fill-test \
    tests/formats-test tests/game-test tests/generate-test tests/ledger-test \
    tests/life-test tests/memory-test tests/mouse-test tests/pattern-test \
    tests/screens-test tests/search-test tests/store-test tests/terminal-test \
    tests/tournament-test
LDADD_TEST = libtest.a $(LDADD) $(TEST_LIBS)
tests_api_test_LDADD = $(LDADD_TEST)
tests_bots_test_LDADD = $(LDADD_TEST)
tests_cli_test_LDADD = $(LDADD_TEST)
tests_docs_test_LDADD = $(LDADD_TEST)
tests_fill_test_LDADD = $(LDADD_TEST)
tests_formats_test_LDADD = $(LDADD_TEST)
tests_game_test_LDADD = $(LDADD_TEST)
tests_generate_test_LDADD = $(LDADD_TEST)
tests_ledger_test_LDADD = $(LDADD_TEST)
tests_life_test_LDADD = $(LDADD_TEST)
tests_memory_test_LDADD = $(LDADD_TEST)
tests_mouse_test_LDADD = $(LDADD_TEST)
tests_pattern_test_LDADD = $(LDADD_TEST)
tests_screens_test_LDADD = $(LDADD_TEST)
tests_search_test_LDADD = $(LDADD_TEST)
tests_store_test_LDADD = $(LDADD_TEST)
tests_terminal_test_LDADD = $(LDADD_TEST)
tests_tournament_test_LDADD = $(LDADD_TEST)

libtest_a_SOURCES = \
    tests/support/command.c tests/support/command.h tests/support/games.c tests/support/games.h \
    tests/support/plain.c tests/support/plain.h tests/support/pty.c tests/support/pty.h \
    tests/support/results.c tests/support/results.h tests/support/test.c tests/support/test.h

TESTS = $(check_PROGRAMS) tests/layers
AM_TESTS_ENVIRONMENT = export CULDESAC='$(abs_builddir)/culdesac' SOURCE_DIR='$(abs_srcdir)';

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
bench_culdesac_bench_LDADD = $(LDADD_TEST) $(TCOD_LIBS)
endif

.PHONY: bench
bench: culdesac libtest.a bench/culdesac-bench
	$(AM_TESTS_ENVIRONMENT) bench/culdesac-bench $(PARTS)

fuzz_targets = \
    fuzz/automata.c fuzz/games.c fuzz/mazes.c fuzz/protocols.c fuzz/targets.c fuzz/targets.h

if CAN_TEST
check_PROGRAMS += fuzz/seeds-test
fuzz_seeds_test_SOURCES = fuzz/seeds-test.c $(fuzz_targets)
fuzz_seeds_test_LDADD = $(LDADD_TEST)

EXTRA_tests_memory_test_DEPENDENCIES = tests/starved-culdesac$(EXEEXT)
EXTRA_PROGRAMS += tests/starved-culdesac
tests_starved_culdesac_SOURCES = $(culdesac_SOURCES) tests/support/starve.c

EXTRA_PROGRAMS += fuzz/fuzzer
fuzz_fuzzer_SOURCES = fuzz/fuzzer.c $(fuzz_targets)
fuzz_fuzzer_LDFLAGS = -fsanitize=fuzzer
fuzz_fuzzer_LDADD = $(LDADD_TEST)
endif

.PHONY: fuzz
fuzz:
	MAKE='$(MAKE)' $(SHELL) $(srcdir)/fuzz/run '$(SECONDS)' $(TARGETS)

distclean-local:
	rm -rf fuzzing
