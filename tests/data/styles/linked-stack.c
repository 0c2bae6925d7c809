#include <stdio.h>
#include <stdlib.h>

typedef struct node {
    int row, col, next_try;
    struct node *below;
} Node;

static const int moves[8][2] = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

Node *push(Node *top, int row, int col)
{
    Node *p = malloc(sizeof *p);
    p->row = row;
    p->col = col;
    p->next_try = 0;
    p->below = top;
    return p;
}

int main(void)
{
    int n, row, col, depth = 1;
    printf("n = ");
    scanf("%d", &n);
    printf("start (1..%d): ", n);
    scanf("%d%d", &row, &col);
    int **map = malloc(n * sizeof(int *));
    for (int i = 0; i < n; i++)
        map[i] = calloc(n, sizeof(int));
    Node *top = push(NULL, row - 1, col - 1);
    map[row - 1][col - 1] = 1;
    while (top != NULL && depth < n * n) {
        if (top->next_try == 8) {
            Node *dead = top;
            map[top->row][top->col] = 0;
            top = top->below;
            free(dead);
            depth--;
            continue;
        }
        row = top->row + moves[top->next_try][0];
        col = top->col + moves[top->next_try][1];
        top->next_try++;
        if (row < 0 || row >= n || col < 0 || col >= n || map[row][col] != 0)
            continue;
        top = push(top, row, col);
        map[row][col] = ++depth;
    }
    if (top == NULL) {
        puts("No solution.");
        return 0;
    }
    putchar('\n');
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            printf("%2d%c", map[i][j], j == n - 1 ? '\n' : ' ');
    return 0;
}
