#include <stdio.h>
#include "stack.h"

static unsigned char grid[8][8];
static const int di[8] = {2, 1, -1, -2, -2, -1, 1, 2}, dj[8] = {1, 2, 2, 1, -1, -2, -2, -1};

static int vacant(int i, int j) { return i >= 0 && i < 8 && j >= 0 && j < 8 && grid[i][j] == 0; }

static void visit(Stack *s, int x, int y)
{
    Step e = {x, y, 0, {0}};
    grid[x][y] = length(s) + 1;
    for (int most = 7; most >= 0; most--) /* the best move goes last */
        for (int k = 7; k >= 0; k--) {
            int n = 0;
            for (int m = 0; m < 8; m++) n += vacant(x + di[k] + di[m], y + dj[k] + dj[m]);
            if (n == most && vacant(x + di[k], y + dj[k])) e.next[e.count++] = k;
        }
    push(s, e);
}

int main(void)
{
    Stack s;
    int x, y;
    init(&s);
    printf("row col (1-8): ");
    scanf("%d %d", &x, &y);
    visit(&s, x - 1, y - 1);
    while (length(&s) > 0 && length(&s) < 64) {
        Step *t = peek(&s);
        if (t->count > 0) {
            int k = t->next[--t->count];
            visit(&s, t->x + di[k], t->y + dj[k]);
        } else {
            grid[t->x][t->y] = 0;
            pop(&s);
        }
    }
    for (x = 0; x < 8; x++)
        for (y = 0; y < 8; y++) printf(y ? "\t%d" : "\n%d", grid[x][y]);
    printf("\n");
    return 0;
}
