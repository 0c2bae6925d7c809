#include <stdio.h>
#define W 5
#define H 5

int main(void)
{
    const int dx[] = {-1, -2, -2, -1, 1, 2, 2, 1};
    const int dy[] = {-2, -1, 1, 2, 2, 1, -1, -2};
    char seen[W * H] = {0};
    int path[W * H], tried[W * H];
    int top = 0, x, y, i;

    printf("Start as x,y (from 0): ");
    if (scanf("%d,%d", &x, &y) != 2 || x < 0 || x >= H || y < 0 || y >= W) {
        printf("Bad input\n");
        return 1;
    }
    path[0] = x * W + y;
    tried[0] = 0;
    seen[path[0]] = 1;
    while (top >= 0 && top < W * H - 1) {
        for (i = tried[top]; i < 8; i++) {
            x = path[top] / W + dx[i];
            y = path[top] % W + dy[i];
            if (x >= 0 && x < H && y >= 0 && y < W && !seen[x * W + y]) break;
        }
        if (i < 8) {
            tried[top] = i + 1;
            path[++top] = x * W + y;
            tried[top] = 0;
            seen[x * W + y] = 1;
        } else {
            seen[path[top]] = 0;
            top--;
        }
    }
    if (top < 0) printf("No way\n");
    for (i = 0; i <= top; i++)
        printf("(%d,%d)%s", path[i] / W, path[i] % W, i == top ? "\n" : "->");
    return 0;
}
