// The commands of the simulator mms, as of its commit 4ed1df4.
#ifndef PROTOCOL_MMS_COMMANDS_H
#define PROTOCOL_MMS_COMMANDS_H

#include "io/text.h"
#include "protocol/annotations.h"

struct mms {
    struct annotations annotations; // zeroed if nobody is looking
    bool was_reset;                 // by the viewer, and the bot has yet to answer that

    int idle_cost; // of the commands since the latest move
    int invalid_commands;
    struct problem invalid_command; // the first
    char unanswered[64];            // the latest line, if it gets no reply
    bool was_invalid, is_polling;   // that line was not valid, or was a question
};

enum mms_command { MMS_INVALID, MMS_DRAWING, MMS_QUESTION, MMS_MOVE };

// Adds the answer to a question to `out`. A move is left in `action`, to be made and answered.
enum mms_command mms_obey(struct mms *mms, const cds_game *game, const char *line, struct text *out,
                          cds_action *action);

#endif
