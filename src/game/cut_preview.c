// What a cut would do, found by trying it on a copy of the game.
#include "game/mode.h"

// The hunters stand still, so that the copy needs none of their searches.
static cds_status try_action(cds_game **copy, const cds_game *game, cds_action action)
{
    const cds_status status = *copy ? cds_game_copy(*copy, game) : cds_game_clone(copy, game);
    if (status)
        return status;
    (*copy)->view.rules.upgrades &= ~(1 << CDS_REFLEX);
    (*copy)->holds_hunters = true;
    return cds_game_tick(*copy, &action, 1);
}

cds_status cds_preview_cut(cds_cut_preview *preview, const cds_game *game)
{
    cds_status status = try_action(&preview->after, game, CDS_CUT);
    if (status == CDS_OK)
        status = try_action(&preview->otherwise, game, CDS_WAIT);
    if (status)
        cds_cut_preview_free(preview);
    return status;
}

bool cds_preview_has_cut(const cds_cut_preview *preview)
{
    return preview->after && preview->after->view.events & CDS_EVENT_CUT;
}

bool cds_preview_fills(const cds_cut_preview *preview, cds_tile tile)
{
    return cds_preview_has_cut(preview) && !cds_grid_get(preview->after->view.open, tile) &&
           cds_grid_get(preview->otherwise->view.open, tile);
}

bool cds_preview_buries(const cds_cut_preview *preview, int hunter)
{
    return cds_preview_has_cut(preview) && preview->after->view.hunters[hunter].buried &&
           !preview->otherwise->view.hunters[hunter].buried;
}

void cds_cut_preview_free(cds_cut_preview *preview)
{
    cds_game_free(preview->after);
    cds_game_free(preview->otherwise);
    *preview = (cds_cut_preview){};
}
