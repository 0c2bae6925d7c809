"""Builds and verifies a tour from every start of every board up to 60x60, up to symmetry.

Run `python -m tests.sweep [LONGEST_SIDE]` from the top of the repository.
"""

import sys
import time
from itertools import accumulate
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "py"))

from knights_tour.construction import construct
from knights_tour.model.board import Board
from knights_tour.model.jobs import finish
from knights_tour.proofs.rectangles import why_no_tour
from tests.verify import OFFSETS, all_squares


def sweep_board(rows, cols):
    """How many starts have a tour. Each is closed if it can be, which makes it an open one too."""
    board, count = Board(rows, cols), 0
    # A square is one integer. Two spare columns keep a jump off one side from landing on the other.
    width = cols + 2
    steps = {str(digit): down * width + right for digit, (down, right) in enumerate(OFFSETS, 1)}
    wanted = {row * width + col for row, col in all_squares(rows, cols)}
    for row, col in sorted(all_squares((rows + 1) // 2, (cols + 1) // 2)):
        start = row, col
        if (rows == cols and row > col) or why_no_tour(board, start, False):
            continue
        closed = why_no_tour(board, start, True) is None
        moves = finish(construct(board, start, closed)).moves()
        cells = list(accumulate(map(steps.__getitem__, moves), initial=row * width + col))
        assert len(cells) == len(wanted) and not wanted.difference(cells), (board, start)
        assert not closed or cells[0] - cells[-1] in steps.values(), (board, start)
        count += 1
    return count


def main(longest):
    began, count = time.process_time(), 0
    for cols in range(1, longest + 1):
        count += sum(sweep_board(rows, cols) for rows in range(1, cols + 1))
        spent = time.process_time() - began
        print(f"Up to {cols}x{cols}: {count:,} tours verified in {spent:.0f} s", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 60)
