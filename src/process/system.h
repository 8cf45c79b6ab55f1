// What only Linux can do for bots' processes. Elsewhere each of these does less, or nothing.
// None allocates, so all are safe in the child of a program that has threads.
#ifndef PROCESS_SYSTEM_H
#define PROCESS_SYSTEM_H

#include <stdint.h>

// From now on this process inherits its descendants' orphans.
void adopt_orphans(void);

// This process dies with its parent, and is the first to go if memory runs out.
void become_expendable(void);

// Kills and reaps every child, and the orphans that they leave.
void kill_descendants(void);

void close_from(int first);

// Keeps this thread, and the processes that it starts, on a core that no other tournament has
// claimed. Returns a descriptor that holds the claim, or -1 if there is no such core.
int claim_core(void);

// Only Linux has those below.

// Calls the visitor with the open folder and each name in it.
typedef void entry_visitor(int folder, const char *name, void *context);
void visit_folder(int parent, const char *name, entry_visitor *visit, void *context);

// To a file in /proc.
void write_setting(const char *path, const char *text);

#endif
