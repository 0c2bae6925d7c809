import timeit
from collections import deque

N = 5
dx = [-2, -1, 1, 2, 2, 1, -1, -2]
dy = [1, 2, 2, 1, -1, -2, -2, -1]
# two rings of -1 round the board save testing the bounds
grid = [[-1] * (N + 4) for _ in range(N + 4)]
for i in range(2, N + 2):
    for j in range(2, N + 2):
        grid[i][j] = 0

a, b = map(int, input().split())
t0 = timeit.default_timer()
stack = deque([[a + 1, b + 1, 0]])
grid[a + 1][b + 1] = 1
while stack and len(stack) < N * N:
    x, y, d = stack[-1]
    while d < 8 and grid[x + dx[d]][y + dy[d]] != 0:
        d += 1
    if d == 8:
        grid[x][y] = 0
        stack.pop()
    else:
        stack[-1][2] = d + 1
        stack.append([x + dx[d], y + dy[d], 0])
        grid[x + dx[d]][y + dy[d]] = len(stack)

if stack:
    for line in grid[2:-2]:
        print(*line[2:-2], sep="\t")
else:
    print("no solution")
print("seconds: {:.3f}".format(timeit.default_timer() - t0))
