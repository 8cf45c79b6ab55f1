// A UCI engine that takes no thought, for timing a chess tournament runner. Each side pushes its
// pawns and paces a rook to and fro, until the game is drawn by repetition.
#include <stdio.h>
#include <string.h>

constexpr int FILES = 8;
constexpr int PAWN_MOVES = 2 * FILES;
constexpr int PACE = FILES - 1;

static int rank_for(int rank, int ply)
{
    return ply % 2 ? 9 - rank : rank;
}

static int rook_file(int steps)
{
    return 'a' + (steps / PACE % 2 ? PACE - steps % PACE : steps % PACE);
}

static void play(int ply)
{
    const int move = ply / 2, steps = move - PAWN_MOVES - 1;
    printf("info depth 1 score cp 0\nbestmove ");
    if (move < PAWN_MOVES)
        printf("%c%d%c%d\n", 'a' + move % FILES, rank_for(2 + move / FILES, ply),
               'a' + move % FILES, rank_for(3 + move / FILES, ply));
    else
        printf("%c%d%c%d\n", steps < 0 ? 'a' : rook_file(steps), rank_for(steps < 0 ? 1 : 2, ply),
               rook_file(steps + 1), rank_for(2, ply));
}

int main(void)
{
    char line[4096];
    int ply = 0;
    while (fgets(line, sizeof line, stdin) && strcmp(line, "quit\n") != 0) {
        const char *const moves = strstr(line, " moves");
        if (strcmp(line, "uci\n") == 0)
            puts("id name pacer\nuciok");
        else if (strcmp(line, "isready\n") == 0)
            puts("readyok");
        else if (strncmp(line, "position", strlen("position")) == 0)
            ply = moves ? (int)((strlen(moves) - strlen(" moves")) / strlen(" a2a3")) : 0;
        else if (strncmp(line, "go", strlen("go")) == 0)
            play(ply);
        fflush(stdout);
    }
    return 0;
}
