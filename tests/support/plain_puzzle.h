// The puzzle's rules on a grid of letters, sharing nothing with the library. Its fill is the thin
// rule, so corridors must be one tile wide.
#ifndef SUPPORT_PLAIN_PUZZLE_H
#define SUPPORT_PLAIN_PUZZLE_H

enum plain_result { PLAIN_GOES_ON, PLAIN_WON, PLAIN_LOST, PLAIN_REFUSED };

struct plain_puzzle {
    char tiles[256]; // rows with their newlines; t is a trapdoor that has been stood on
    int pitch, player, behind, cuts;
    int hunters[12]; // 0 for none
    char kinds[12];
    enum plain_result opening; // of the fill before the first turn
};

// Takes a level's text.
struct plain_puzzle plain_puzzle_from(const char *text);
enum plain_result plain_puzzle_turn(struct plain_puzzle *puzzle, char action);

// Or -1 if it cannot be won.
int plain_puzzle_par(struct plain_puzzle start);

#endif
