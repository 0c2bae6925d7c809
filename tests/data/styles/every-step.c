#include <stdio.h>
#define M 6
int board[M][M];
int dir[8][2] = {{-2, -1}, {-2, 1}, {-1, 2}, {1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}};

void show(int step)
{
    printf("\n第%d步:\n", step);
    for (int i = 0; i < M; i++) {
        for (int j = 0; j < M; j++) printf("%3d", board[i][j]);
        printf("\n");
    }
}

int ok(int x, int y) { return x >= 0 && x <= M - 1 && y >= 0 && y <= M - 1 && !board[x][y]; }

int dfs(int x, int y, int step)
{
    int ways[8];
    board[x][y] = step;
    show(step);
    if (step == M * M) return 1;
    for (int i = 0; i < 8; i++) {
        int nx = x + dir[i][0], ny = y + dir[i][1];
        ways[i] = ok(nx, ny) ? 0 : -1;
        for (int j = 0; j < 8 && ways[i] >= 0; j++) ways[i] += ok(nx + dir[j][0], ny + dir[j][1]);
    }
    for (int few = 0; few < 8; few++)
        for (int i = 0; i < 8; i++)
            if (ways[i] == few && dfs(x + dir[i][0], y + dir[i][1], step + 1)) return 1;
    board[x][y] = 0;
    return 0;
}

int main()
{
    int x, y;
    printf("输入起点坐标，用空格隔开：");
    scanf("%d %d", &x, &y);
    printf(dfs(x - 1, y - 1, 1) ? "成功\n" : "失败\n");
    return 0;
}
