from itertools import product

SIZE = 8
JUMPS = [(a, b) for a, b in product((-2, -1, 1, 2), repeat=2) if abs(a) != abs(b)]
order = {}


def onward(square):
    for a, b in JUMPS:
        r, c = square[0] + a, square[1] + b
        if 1 <= r <= SIZE and 1 <= c <= SIZE and (r, c) not in order:
            yield r, c


def choices(square):
    return iter(sorted(onward(square), key=lambda s: sum(1 for _ in onward(s))))


start = (int(input("Row (1-8): ")), int(input("Column (1-8): ")))
order[start] = 1
stack = [(start, choices(start))]
while stack and len(order) < SIZE * SIZE:
    here, rest = stack[-1]
    there = next(rest, None)
    if there is None:
        del order[here]
        stack.pop()
    else:
        order[there] = len(stack) + 1
        stack.append((there, choices(there)))

print()
for r in range(1, SIZE + 1):
    print(" | ".join(str(order.get((r, c), 0)).rjust(2) for c in range(1, SIZE + 1)))
