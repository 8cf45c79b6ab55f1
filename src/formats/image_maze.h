// A maze in a picture, at one pixel a tile. Private to this folder.
#ifndef FORMATS_IMAGE_MAZE_H
#define FORMATS_IMAGE_MAZE_H

#include "formats/maze_file.h"
#include "io/input.h"

// Marks the ends that the picture shows, and moves the user's ends from a margin to a door.
[[nodiscard]] bool image_maze_read(cds_level *level, struct input *input,
                                   struct maze_request *request, struct problem *problem);

// Shrinks a picture of a grid maze to a tile for each cell and wall. Any other stays as it is.
[[nodiscard]] cds_status reduce_to_cells(cds_level *level);

#endif
