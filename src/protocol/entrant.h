// A bot as the user names it, and the limits that it plays under.
#ifndef PROTOCOL_ENTRANT_H
#define PROTOCOL_ENTRANT_H

#include "culdesac/game.h"
#include "io/problem.h"

constexpr int NAME_SIZE = 64;
constexpr int MOST_ENTRANTS = 256;

enum hunters_kind { PACK, ENCIRCLER };

extern const char *const hunters_names[];

struct entrant {
    char name[NAME_SIZE];
    const char *command; // or null for a built-in bot
    cds_bot_kind kind;
    enum hunters_kind hunters_kind;
    const char *folder;            // where the command runs, or null for the current one
    const struct sandbox *sandbox; // which a command needs; a trusted one is not held to it
    uint64_t fingerprint;          // of its files
};

typedef CDS_LIST(struct entrant) entrant_list;

// Only processes are held to these.
struct limits {
    int move_ms, start_ms, game_ms;
    int memory_mib;
    bool is_trusted; // so runs unconfined
};

struct entrant built_in_entrant(cds_bot_kind kind);

// Takes a built-in bot's name, such as evader or evader+encircler, or NAME=COMMAND. The text must
// outlive the entrant.
[[nodiscard]] bool parse_entrant(struct entrant *entrant, const char *text,
                                 struct problem *problem);

// The same for the hunters. Where a built-in one must also run, the evader does.
[[nodiscard]] bool parse_hunters(struct entrant *entrant, const char *text,
                                 struct problem *problem);

// Gives each command a fingerprint, which changes when its own files do. It needs its sandbox.
[[nodiscard]] bool fingerprint_entrants(struct entrant *entrants, size_t count,
                                        struct problem *problem);

#endif
