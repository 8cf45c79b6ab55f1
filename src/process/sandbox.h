// What a confined bot may read, and the environment that it is given.
#ifndef PROCESS_SANDBOX_H
#define PROCESS_SANDBOX_H

#include "process/own_files.h"

struct sandbox {
    struct own_files own;
    string_list readable; // files, and folders with all that is in them
    string_list listable; // folders in which, and below which, it may see names
    string_list modules;  // what it may read in its folder, if it may not list that
    string_list environment;
    struct full_path temporary_base;
    bool runs_python;
    const struct call_filter *filter;
};

// The folder in which each process gets a temporary one.
struct full_path temporary_base(void);

// Fills in the lists of sandboxes that have their own files. The paths have no links in them.
[[nodiscard]] bool plan_sandboxes(struct sandbox *sandboxes, size_t count,
                                  const string_list *allowed, const string_list *hidden,
                                  struct problem *problem);

void sandbox_free(struct sandbox *sandbox);

#endif
