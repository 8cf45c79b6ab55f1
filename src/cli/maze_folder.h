// Folders of mazes, as `tournament --maze` takes them.
#ifndef CLI_MAZE_FOLDER_H
#define CLI_MAZE_FOLDER_H

#include "io/problem.h"

// Owns its strings.
typedef CDS_LIST(char *) path_list;

// Adds the path itself or, if it is a folder, its mazes in name order.
[[nodiscard]] bool add_maze_paths(path_list *paths, const char *path, struct problem *problem);
void path_list_free(path_list *paths);

#endif
