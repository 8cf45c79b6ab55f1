#include "progress/stars.h"

#include "io/values.h"
#include "progress/series.h"

int level_par(const cds_level *level)
{
    const char *const note = cds_level_note(level, "par");
    int par;
    return note && parse_int(note, 1, INT_MAX, &par) ? par : 0;
}

int stars_for(const struct recording *run)
{
    const double par = level_par(&run->setup.level);
    const double shortfall =
        cds_traits_of(run->setup.rules.mode)->is_lower_better ? run->score - par : par - run->score;
    return run->outcome == WON ? 1 + (shortfall <= par / 4) + (shortfall <= 0) : 0;
}

int level_stars(struct store *store, const struct shipped_level *level)
{
    int stars = 0;
    for (int turns = 0; turns <= 1 && !stars; turns++) {
        char key[STORE_KEY_SIZE];
        struct recording best;
        campaign_key(key, level, turns);
        if (store_load(store, key, &best))
            stars = cds_min(stars_for(&best), turns ? 1 : MOST_STARS);
        recording_free(&best);
    }
    return stars;
}
