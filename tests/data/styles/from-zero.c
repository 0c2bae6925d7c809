#include <stdio.h>
#include <string.h>
#define SIZE 6

int stepX[8] = {2, 1, -1, -2, -2, -1, 1, 2};
int stepY[8] = {1, 2, 2, 1, -1, -2, -2, -1};

int canGo(int x, int y, int cells[SIZE][SIZE])
{
    return x >= 0 && y >= 0 && x < SIZE && y < SIZE && cells[x][y] == -1;
}

int travel(int x, int y, int made, int cells[SIZE][SIZE])
{
    int k;
    if (made == SIZE * SIZE)
        return 1;
    for (k = 0; k < 8; k++) {
        int u = x + stepX[k], v = y + stepY[k];
        if (canGo(u, v, cells)) {
            cells[u][v] = made;
            if (travel(u, v, made + 1, cells))
                return 1;
            cells[u][v] = -1;
        }
    }
    return 0;
}

int main()
{
    int cells[SIZE][SIZE], x, y;
    memset(cells, -1, sizeof(cells));
    cells[0][0] = 0;
    if (!travel(0, 0, 1, cells)) {
        printf("There is no tour\n");
        return 1;
    }
    for (x = 0; x < SIZE; x++) {
        for (y = 0; y < SIZE; y++)
            printf(" %2d ", cells[x][y]);
        printf("\n");
    }
    return 0;
}
