#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#define N 8

typedef struct {
    short cell[N][N];
    int x, y, count;
} Game;

const int DX[8] = {1, 1, 2, 2, -1, -1, -2, -2};
const int DY[8] = {2, -2, 1, -1, 2, -2, 1, -1};

int empty(const Game *g, int x, int y) { return x >= 0 && x < N && y >= 0 && y < N && g->cell[x][y] == 0; }

int advance(Game *g)
{
    int ties[8], n = 0, least = 9;
    for (int d = 0; d < 8; d++) {
        int x = g->x + DX[d], y = g->y + DY[d], degree = 0;
        if (!empty(g, x, y)) continue;
        for (int e = 0; e < 8; e++) degree += empty(g, x + DX[e], y + DY[e]);
        if (degree < least) { least = degree; n = 0; }
        if (degree == least) ties[n++] = d;
    }
    if (n == 0) return 0;
    int d = ties[rand() % n];
    g->x += DX[d];
    g->y += DY[d];
    g->cell[g->x][g->y] = ++g->count;
    return 1;
}

int main(void)
{
    Game g;
    int x, y;
    srand((unsigned)time(NULL));
    printf("Where does the knight stand? ");
    scanf("%d %d", &x, &y);
    do { /* stuck: wipe the board and try again */
        memset(&g, 0, sizeof g);
        g.x = x;
        g.y = y;
        g.cell[x][y] = g.count = 1;
        while (advance(&g));
    } while (g.count < N * N);
    for (x = 0; x < N; x++) {
        printf("\n");
        for (y = 0; y < N; y++) printf("%02d ", g.cell[x][y]);
    }
    printf("\n");
    return 0;
}
