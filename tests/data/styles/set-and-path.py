import random

N = 6
DIRS = ((1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1))


def neighbours(x, y, visited):
    result = []
    for dx, dy in DIRS:
        if 0 <= x + dx < N and 0 <= y + dy < N and (x + dx, y + dy) not in visited:
            result.append((x + dx, y + dy))
    return result


def tour(x, y, visited, path):
    visited.add((x, y))
    path.append((x, y))
    if len(path) == N * N:
        return True
    options = neighbours(x, y, visited)
    random.shuffle(options)
    options.sort(key=lambda p: len(neighbours(p[0], p[1], visited)))
    for nx, ny in options:
        if tour(nx, ny, visited, path):
            return True
    visited.remove((x, y))
    path.pop()
    return False


x, y = [int(t) for t in input("起点 x,y（从0开始）：").split(",")]
path = []
if tour(x, y, set(), path):
    print("路径：")
    print(path)
else:
    print("无解")
