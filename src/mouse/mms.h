// The commands of the simulator mms, as of its commit 4ed1df4.
#ifndef MOUSE_MMS_H
#define MOUSE_MMS_H

#include "mouse/moves.h"
#include "mouse/sketch.h"

struct mms {
    cds_mouse mouse;
    struct sketch sketch; // zeroed if nobody is looking
    struct text moves;
    int move_count;
    bool crashed;   // in the latest move
    bool was_reset; // by the viewer, and the bot has yet to answer that
};

enum mms_command { MMS_INVALID, MMS_DRAWING, MMS_QUESTION, MMS_MOVE };

// Adds the reply, if the command has one, to `out`.
enum mms_command mms_obey(struct mms *mms, const char *line, struct text *out);

// Makes a move and keeps it.
void mms_move(struct mms *mms, struct mouse_move move);

void mms_free(struct mms *mms);

#endif
