"""Every form that Check reads, as a way to print any board or route, and the true verdicts."""

import json
from itertools import pairwise
from string import ascii_lowercase

from tests.verify import OFFSETS, all_squares, is_jump


def greedy_route(rows, cols, holes, chance):
    """Fewest exits first, with ties by chance. Mostly a tour, and otherwise one that got stuck."""
    free = set(all_squares(rows, cols, holes))

    def exits(square):
        return [s for dr, dc in OFFSETS if (s := (square[0] + dr, square[1] + dc)) in free]

    route = [chance.choice([s for s in sorted(free) if sum(s) % 2 == 0])]
    free.remove(route[0])
    while choices := exits(route[-1]):
        route.append(min(choices, key=lambda square: (len(exits(square)), chance.random())))
        free.remove(route[-1])
    return route


def numbered(route, rows, cols, first=1, blank=0):
    numbers = {square: number for number, square in enumerate(route, first)}
    return [[numbers.get((r, c), blank) for c in range(1, cols + 1)] for r in range(1, rows + 1)]


def first_wrong(route, squares):
    """The first wrong or missing number of a route that should visit `squares`, or None."""
    left = set(squares)
    for place, square in enumerate(route):
        if square not in left or (place and not is_jump(route[place - 1], square)):
            return place + 1
        left.remove(square)
    return len(route) + 1 if left else None


def show(grid, cell=None, gap="", end="\n"):
    cell = cell or f"{{:>{widest(grid) + 1}}}"
    return "".join(gap.join(map(cell.format, row)) + end for row in grid)


def widest(grid):
    return max(len(str(cell)) for row in grid for cell in row)


def flat(grid):
    return [cell for row in grid for cell in row]


def wrapped(items, count, gap=" "):
    return "".join(gap.join(items[at : at + count]) + "\n" for at in range(0, len(items), count))


def in_bands(grid, width, heading="  Columns {} through {}\n\n"):
    return "".join(
        heading.format(left + 1, left + width) + show([row[left : left + width] for row in grid])
        for left in range(0, len(grid[0]), width)
    )


def labelled(grid, first=0):
    axis = ["", *range(first, first + len(grid[0]))]
    return show([axis, *([label, *row] for label, row in enumerate(grid, first))])


def with_ranks(grid):
    files = "    " + show([ascii_lowercase[: len(grid[0])]], "{:>4}")
    ranks = zip(range(len(grid), 0, -1), show(grid, "{:>4}").splitlines(), strict=True)
    return files + "".join(f"{rank:2} |{row} | {rank}\n" for rank, row in ranks) + files


def each_row(form):
    return lambda grid: "".join(form.format(n, show([row])) for n, row in enumerate(grid, 1))


BOARDS = {
    "plain": show,
    "tabs": lambda grid: show(grid, "{}\t"),
    "csv": lambda grid: show(grid, "{}", ","),
    "trailing commas": lambda grid: show(grid, "{},"),
    "quoted": lambda grid: show(grid, '"{}"', ";"),
    "brackets": lambda grid: show(grid, "[{:>3}]"),
    "fused": lambda grid: show(grid, f"{{:>{max(2, widest(grid))}}}"),
    "fused on the left": lambda grid: show(grid, f"{{:<{max(2, widest(grid))}}}"),
    "double-spaced": lambda grid: show(grid, end="\n\n"),
    "stray blank line": lambda grid: show(grid[:2]) + "\n" + show(grid[2:]),
    "borders": lambda grid: show(grid, "| {:>3} ", end="|\n" + "+-----" * len(grid[0]) + "+\n"),
    "box drawing": lambda grid: show(grid, "│{:>3}", end="│\n" + "┼───" * len(grid[0]) + "┤\n"),
    "rules of dashes": lambda grid: show(grid, end="\n" + "- " * 30 + "\n"),
    "stars between": lambda grid: show(grid, "{}", " * "),
    "latex": lambda grid: show(grid, "{}", " & ", " \\\\ \\hline\n"),
    "colours": lambda grid: show(grid, "\x1b[1;32m{:>4}\x1b[0m"),
    "html": lambda grid: "<table><tr>" + show(grid, "<td>{}</td>", end="</tr><tr>") + "</table>",
    "echoed input": lambda grid: f"{len(grid)}\n1 1\n{show(grid)}30400\n",
    "prompt on the first row": lambda grid: "Enter x, y (1-8): " + show(grid),
    "title and timing": lambda grid: f"Tour 1 of 100\n{show(grid)}Time: 12 ms, 64 steps\n",
    "title of dashes": lambda grid: "- - - - Tour 1 - - - -\n" + show(grid),
    "row words": each_row("Row {}: {}"),
    "axes from 0": labelled,
    "axes from 1": lambda grid: labelled(grid, 1),
    "files and ranks": with_ranks,
    "bands": lambda grid: "A =\n\n" + in_bands(grid, len(grid[0]) // 2 + 1),
    "nested": lambda grid: f"Solution 1: {grid}\n",
    "c braces": lambda grid: str(grid).replace("[", "{").replace("]", "}") + "\n",
    "matlab": lambda grid: "A = [" + show(grid, "{}", " ", "; ") + "]\n",
    "numpy": lambda grid: "array(" + str(grid).replace("], ", "],\n   ") + ", dtype=int32)\n",
    "indented json": lambda grid: json.dumps(grid, indent=2).replace('"-"', "null") + "\n",
    "flat": lambda grid: f"{flat(grid)}\n",
    "flat and wrapped": lambda grid: wrapped(list(map(str, flat(grid))), 29),
    "one number a line": lambda grid: wrapped(["." if n == "-" else str(n) for n in flat(grid)], 1),
}


def steps(form, gap="\n"):
    def printed(pairs):
        return gap.join(form.format(n=n, r=r, c=c) for n, (r, c) in enumerate(pairs, 1)) + "\n"

    return printed


def uneven(items):
    return wrapped(items[:5], 5) + wrapped(items[5:32], 27) + wrapped(items[32:], 4)


PAIRS = {
    "tuples": lambda pairs: f"{pairs}\n",
    "bare": steps("{r} {c}"),
    "commas": steps("{r},{c}"),
    "commas in a line": steps("{r},{c}", " "),
    "arrows": steps("{r} {c}", " -> "),
    "dotted": steps("({r} . {c})", " "),
    "slashes on uneven lines": lambda pairs: uneven([f"{r}/{c}" for r, c in pairs]),
    "brackets on uneven lines": lambda pairs: uneven(list(map(str, pairs))),
    "step first": lambda pairs: "step row col\n" + steps("{n} {r} {c}")(pairs),
    "step last": steps("({r}, {c}, {n})", " "),
    "worded": steps("Move {n} goes to {r} {c}"),
    "x and y": steps("step {n}: x={r},y={c}"),
    "i and j": steps("i={r} j={c}"),
    "x3 y4": steps("x{r} y{c}"),
    "r1c1": lambda pairs: wrapped([f"R{r}C{c}" for r, c in pairs], 8),
    "chinese": steps("第{n}步：第{r}行第{c}列"),
    "subscripts": steps("board[{r}][{c}] = {n}"),
    "stack": lambda pairs: "".join(steps("{n}: ({r},{c})")(pairs).splitlines(True)[::-1]),
    "start echoed": lambda pairs: f"Start: {pairs[0]}\nPath: " + steps("({r},{c})", "->")(pairs),
    "two arrays": lambda pairs: f"x: {[r for r, _ in pairs]}\ny: {[c for _, c in pairs]}\n",
    "from and to": lambda pairs: "".join(f"{a} -> {b}\n" for a, b in pairwise(pairs)),
}

NAMES = {
    "names": lambda names: " ".join(names) + "\n",
    "names run on": lambda names: "".join(names).upper() + "\n",
    "names with arrows": lambda names: " -> ".join(names) + "\n",
    "quoted names": lambda names: f"{names}\n",
    "one name a line": lambda names: wrapped(names, 1),
    "two names a line": lambda names: wrapped(names, 2),
    "names after a label": lambda names: "Path: " + wrapped(names, 10, ", "),
    "names on uneven lines": uneven,
    "numbered moves": lambda names: wrapped([f"{n}. N{s}" for n, s in enumerate(names, 1)], 6),
    "long algebraic": lambda names: (
        "Jumps: " + wrapped([f"N{a}-{b}" for a, b in pairwise(names)], 7)
    ),
}
