// Generates a maze, and has a built-in bot play a chase on it.
//
//     cc chase.c $(pkg-config --cflags --libs culdesac) && ./a.out
#include <culdesac/game.h>
#include <stdio.h>

enum { SEED = 7 };

static void check(cds_status status)
{
    if (status != CDS_OK) {
        fprintf(stderr, "chase: %s\n", cds_status_text(status));
        exit(EXIT_FAILURE);
    }
}

int main(void)
{
    cds_recipe recipe = cds_traits_of(CDS_CHASE)->recipe;
    cds_level level;
    recipe.seed = SEED;
    check(cds_generate(&level, &recipe, NULL));

    const cds_game_rules rules = cds_usual_rules(CDS_CHASE, CDS_EASY, &level.floor);
    const char *remark;
    cds_game *game;
    check(cds_game_place_items(&level, &rules, SEED, &remark));
    check(cds_game_new(&game, &level, &rules, SEED));

    const cds_view *const view = cds_game_view(game);
    cds_bot *bot;
    check(cds_bot_new(&bot, CDS_BOT_EVADER, view, SEED));
    while (view->outcome == CDS_PLAYING) {
        cds_action action;
        check(cds_bot_act(bot, view, &action));
        check(cds_game_tick(game, &action, 1));
    }
    printf("%s after %d ticks and %d burials\n", view->outcome == CDS_WON ? "won" : "lost",
           view->tick, view->burials);
    cds_bot_free(bot);
    cds_game_free(game);
    cds_level_free(&level);
    return EXIT_SUCCESS;
}
