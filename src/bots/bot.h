// The built-in bots. Each is given only what a player would see.
#ifndef CDS_BOTS_BOT_H
#define CDS_BOTS_BOT_H

#include "game/view.h"

typedef enum {
    CDS_BOT_RANDOM,
    CDS_BOT_WALL,
    CDS_BOT_BACKTRACK,
    CDS_BOT_FLOOD,
    CDS_BOT_GREEDY,
    CDS_BOT_EVADER,
    CDS_BOT_COUNT,
} cds_bot_kind;

extern const char *const cds_bot_names[CDS_BOT_COUNT + 1];

// A bot plays one game.
typedef struct cds_bot cds_bot;

// Returns null if there is no memory.
cds_bot *cds_bot_new(cds_bot_kind kind, const cds_view *view, uint64_t seed);
void cds_bot_free(cds_bot *bot);

[[nodiscard]] cds_status cds_bot_act(cds_bot *bot, const cds_view *view, cds_action *action);

#endif
