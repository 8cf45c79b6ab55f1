#include "tui/news.h"

const char *const hunter_names[] = {"pursuer", "ambusher", "patroller", "sprinter", "sleeper"};

const cds_hunter *catcher_of(const cds_view *view)
{
    const cds_hunter *nearest = nullptr;
    int least = INT_MAX;
    for (int i = 0; view->events & CDS_EVENT_CAUGHT && i < view->hunter_count; i++) {
        const int distance = cds_manhattan(cds_grid_point(view->open, view->player),
                                           cds_grid_point(view->open, view->hunters[i].tile));
        if (!view->hunters[i].buried && distance < least) {
            least = distance;
            nearest = &view->hunters[i];
        }
    }
    return nearest;
}

static const char *plain_news(const cds_view *view)
{
    static const char *const refusals[] = {
        [CDS_CUT_ALLOWED] = "",
        [CDS_CUT_NONE_LEFT] = "No cuts left.",
        [CDS_CUT_IN_USE] = "No cut: the tile that you last left is not bare floor.",
        [CDS_CUT_SPLITS] = "No cut: it would split the maze. Cut on a loop.",
    };
    const bool has_gained = view->events & (CDS_EVENT_GEM | CDS_EVENT_GEM_LOST | CDS_EVENT_BURIAL);
    if (view->refusal == CDS_CUT_IN_USE && view->heading == CDS_NOWHERE)
        return "No cut yet: it goes on the tile that you last left, so take a step.";
    for (int i = 0; view->refusal == CDS_CUT_IN_USE && i < view->hunter_count; i++)
        if (!view->hunters[i].buried && view->hunters[i].tile == cds_tile_behind(view))
            return "No cut: a hunter is standing there.";
    if (cds_traits_of(view->rules.mode)->has_no_exit)
        return view->events & CDS_EVENT_GEM_LOST ? "The fill took a gem." : refusals[view->refusal];
    if (has_gained && view->gems_left == 0)
        return cds_exit_is_open(view) ? "No gems are left. Get to the exit!"
                                      : "The exit opens only when you have buried more hunters.";
    if (view->events & CDS_EVENT_BURIAL)
        return view->rules.refund ? "Buried! You get the cut back, and the rest calm down."
                                  : "Buried!";
    if (view->events & CDS_EVENT_REVIVAL)
        return "A hunter has dug itself out, at its lair.";
    if (view->hunter_count && cds_ticks_to_fury(view) == 1)
        return "They are as fast as you now. Bury one to calm them!";
    return refusals[view->refusal];
}

struct problem game_news(const cds_view *view)
{
    struct problem news;
    if (catcher_of(view))
        describe(&news, "Caught by the %s!", hunter_names[catcher_of(view)->kind]);
    else
        describe(&news, "%s", plain_news(view));
    return news;
}
