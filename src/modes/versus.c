// Versus: a chase in which two players take turns to run and to hunt.
#include "modes/chase.h"

static cds_game_rules usual_rules(cds_difficulty difficulty, const cds_grid *floor)
{
    return cds_usual_rules(CDS_CHASE, difficulty, floor);
}

const cds_mode_definition cds_versus_mode = {
    {
        .lesson =
            "Each runs once on a maze, while the other hunts. The better run takes the point.",
        .defeat = "caught",
        .actions = "NESW.CH",
        .recipe = CDS_CHASE_RECIPE,
        .tool = CDS_CUT,
        .has_two_sides = true,
        .caption = cds_chase_caption,
    },
    .usual_rules = usual_rules,
    .place_items = cds_chase_place_items,
    .start = cds_chase_start,
    .tick = cds_chase_tick,
};
