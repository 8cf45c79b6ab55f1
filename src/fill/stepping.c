#include "fill/stepping.h"

#include <string.h>

const char *const cds_rule_names[] = {"thin", "fat", "skeleton", nullptr};

// Words with no live tile stay asleep, which also keeps the fill out of the padding.
static inline void wake(cds_fill *fill, int word)
{
    const bool has_live = fill->live.words[word] != 0;
    fill->awake[fill->awake_count] = word;
    fill->awake_count += has_live & (fill->phases_to_sleep[word] == 0);
    if (has_live)
        fill->phases_to_sleep[word] = (uint8_t)cds_rule_phases(fill->rule);
}

static inline void wake_column(cds_fill *fill, int word)
{
    wake(fill, word - fill->live.stride);
    wake(fill, word);
    wake(fill, word + fill->live.stride);
}

static inline void wake_around(cds_fill *fill, int word, uint64_t changed)
{
    wake_column(fill, word);
    if (changed & 1)
        wake_column(fill, word - 1);
    if (changed >> 63)
        wake_column(fill, word + 1);
}

cds_status cds_fill_init(cds_fill *fill, const cds_grid *floor, cds_rule rule)
{
    const size_t words = cds_grid_word_count(floor);
    *fill = (cds_fill){
        .rule = rule,
        .changed_words = malloc(words * sizeof *fill->changed_words),
        .changed_bits = malloc(words * sizeof *fill->changed_bits),
        .awake = malloc(words * sizeof *fill->awake),
        .phases_to_sleep = calloc(words, sizeof *fill->phases_to_sleep),
    };
    if (!fill->changed_words || !fill->changed_bits || !fill->awake || !fill->phases_to_sleep ||
        cds_grid_clone(&fill->live, floor) || cds_grid_init_like(&fill->pins, floor))
        return CDS_NO_MEMORY;
    cds_fill_restart(fill);
    return CDS_OK;
}

void cds_fill_restart(cds_fill *fill)
{
    fill->steps = fill->generations = 0;
    for (int word = 0, words = (int)cds_grid_word_count(&fill->live); word < words; word++)
        wake(fill, word);
}

void cds_fill_free(cds_fill *fill)
{
    cds_grid_free(&fill->live);
    cds_grid_free(&fill->pins);
    free(fill->changed_words);
    free(fill->changed_bits);
    free(fill->awake);
    free(fill->phases_to_sleep);
    *fill = (cds_fill){};
}

void cds_fill_copy(cds_fill *fill, const cds_fill *original)
{
    cds_grid_copy(&fill->live, &original->live);
    cds_grid_copy(&fill->pins, &original->pins);
    memcpy(fill->awake, original->awake, (size_t)original->awake_count * sizeof *fill->awake);
    memcpy(fill->phases_to_sleep, original->phases_to_sleep, cds_grid_word_count(&fill->live));
    fill->rule = original->rule;
    fill->steps = original->steps;
    fill->generations = original->generations;
    fill->awake_count = original->awake_count;
    fill->changed_count = 0;
}

void cds_fill_pin(cds_fill *fill, cds_tile tile, bool pinned)
{
    cds_grid_put(&fill->pins, tile, pinned);
    wake(fill, cds_tile_word(tile));
}

void cds_fill_pin_all(cds_fill *fill, const cds_points *points)
{
    for (size_t i = 0; i < points->count; i++)
        cds_fill_pin(fill, cds_grid_tile(&fill->live, points->items[i]), true);
}

static inline uint64_t fillable(const cds_fill *fill, int word, int phase)
{
    const uint64_t *const live = &fill->live.words[word];
    return *live & ~fill->pins.words[word] &
           cds_rule_apply(fill->rule, phase, cds_neighbours_of(live, fill->live.stride));
}

void cds_fill_plan(cds_fill *fill)
{
    fill->steps++;
    const int phase = cds_fill_phase(fill);
    int changed = 0, still_awake = 0;
    for (int i = 0; i < fill->awake_count; i++) {
        const int word = fill->awake[i];
        const uint64_t bits = fillable(fill, word, phase);
        fill->changed_words[changed] = word;
        fill->changed_bits[changed] = bits;
        changed += bits != 0;
        fill->awake[still_awake] = word;
        still_awake += --fill->phases_to_sleep[word] != 0;
    }
    fill->changed_count = changed;
    fill->awake_count = still_awake;
}

bool cds_fill_step(cds_fill *fill)
{
    if (fill->awake_count == 0)
        return false;
    cds_fill_plan(fill);
    for (int i = 0; i < fill->changed_count; i++) {
        fill->live.words[fill->changed_words[i]] &= ~fill->changed_bits[i];
        wake_around(fill, fill->changed_words[i], fill->changed_bits[i]);
    }
    if (fill->changed_count)
        fill->generations = (fill->steps - 1) / cds_rule_phases(fill->rule) + 1;
    return true;
}

void cds_fill_run(cds_fill *fill, int generations)
{
    int64_t steps = (int64_t)generations * cds_rule_phases(fill->rule);
    while (steps > 0 && cds_fill_step(fill))
        steps--;
}

bool cds_fill_may_take(const cds_fill *fill, cds_tile tile, int phase)
{
    return fillable(fill, cds_tile_word(tile), phase) & cds_tile_bit(tile);
}

void cds_fill_set_live(cds_fill *fill, cds_tile tile, bool live)
{
    cds_grid_put(&fill->live, tile, live);
    wake_around(fill, cds_tile_word(tile), cds_tile_bit(tile));
}
