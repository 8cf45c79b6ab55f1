// Prunes a maze down to what three agents and their goal need, and routes each agent there.
//
//     cc agents.c $(pkg-config --cflags --libs culdesac) && ./a.out
#include <culdesac.h>
#include <stdio.h>
#include <stdlib.h>

enum { AGENTS = 3 };

static void check(cds_status status)
{
    if (status != CDS_OK) {
        fprintf(stderr, "agents: %s\n", cds_status_text(status));
        exit(EXIT_FAILURE);
    }
}

int main(void)
{
    // The goal is the last.
    const cds_point places[AGENTS + 1] = {{1, 1}, {119, 1}, {1, 59}, {61, 31}};
    cds_map *map;
    check(cds_map_generate(&map, "kruskal", 60, 30, 0.1, 7));
    check(cds_map_prune(map, CDS_FAT, places, AGENTS + 1, 1));
    printf("%d tiles filled, %d left\n", cds_map_count(map, CDS_FILLED),
           cds_map_count(map, CDS_LIVE));

    // For many routes, or between any two tiles, CDS_SEARCH_INDEX is faster and needs no pins.
    cds_navigator *navigator;
    check(cds_navigator_new(&navigator, map, CDS_FOUR_WAY, CDS_SEARCH_LIVE));
    for (int agent = 0; agent < AGENTS; agent++) {
        cds_path path;
        check(cds_navigate(navigator, places[agent], places[AGENTS], &path));
        printf("agent %d has %g moves:", agent, path.length);
        for (size_t i = 0; i < path.count; i++)
            printf(" %d,%d", path.turns[i].x, path.turns[i].y);
        putchar('\n');
    }
    cds_navigator_free(navigator);
    cds_map_free(map);
    return EXIT_SUCCESS;
}
