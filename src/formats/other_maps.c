// Maps of kinds that are not read, and that might otherwise be misread.
#include "formats/sheet.h"

#include <stdio.h>
#include <string.h>

bool sheet_refuse_other_maps(const struct sheet *sheet)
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
    const char *const text = sheet->input->bytes + sheet->input->next;
    const bool is_json = text[strspn(text, " \t\r\n")] == '{';
    char head[4096];
    snprintf(head, sizeof head, "%.4000s", text);
    for (size_t i = 0; i < CDS_COUNT(kinds); i++)
        if (strstr(is_json ? text : head, kinds[i].signs[0]) &&
            strstr(is_json ? text : head, kinds[i].signs[1]))
            return fail(sheet->problem,
                        "%s: %s, which is not read; export its walls as a picture "
                        "or as 0s and 1s",
                        sheet->input->name, kinds[i].name);
    return true;
}
