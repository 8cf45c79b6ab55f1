// Maps of kinds that are not read, and that might otherwise be misread.
#include "formats/maze_text.h"

#include <stdio.h>
#include <string.h>

bool maze_text_refuse_other_maps(const struct maze_text *maze)
{
    static const struct {
        const char *signs[2], *name;
    } kinds[] = {
        {{"tiledversion", "tilewidth"}, "a Tiled map"},
        {{"<map", "<tileset"}, "a Tiled map"},
        {{"\"tilewidth\"", "\"layers\""}, "a Tiled map"},
        {{"resolution:", "occupied_thresh"}, "a ROS map"},
    };
    // Tiled's JSON has its keys after the tiles.
    const char *const text = maze->input->bytes + maze->input->next;
    const bool is_json = text[strspn(text, " \t\r\n")] == '{';
    char head[4096];
    snprintf(head, sizeof head, "%.4000s", text);
    for (size_t i = 0; i < CDS_COUNT(kinds); i++)
        if (strstr(is_json ? text : head, kinds[i].signs[0]) &&
            strstr(is_json ? text : head, kinds[i].signs[1]))
            return fail(maze->problem,
                        "%s: %s, which is not read; export its walls as a picture "
                        "or as 0s and 1s",
                        maze->input->name, kinds[i].name);
    return true;
}
