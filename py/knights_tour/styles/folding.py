"""The board folded onto itself: a square and its images under a symmetry become one vertex.

A route through the folded board is one part of a symmetric tour, and its images are the rest.
They follow it in the same direction, or else the tour turns round at the centre of the board
and runs through the image backwards.
"""

from collections.abc import Callable
from typing import NamedTuple

from ..forced.budget import Budget
from ..model.board import STEPS, Board, Square, direction_between
from ..model.jobs import Job

Image = Callable[[Square], Square]


class Folded(NamedTuple):
    image: Image
    copies: list[list[Square]]  # for each vertex, a square and its images
    vertices: dict[Square, int]
    links: list[list[int]]

    def centres(self) -> list[int]:
        """Where a tour can turn round: squares that are their own image, or a move from it."""
        return [
            vertex
            for vertex, copies in enumerate(self.copies)
            if len(copies) == 1 or direction_between(copies[0], copies[1])
        ]

    def repeat(self, route: list[int]) -> list[Square] | None:
        """The route and then its images, if they join up into a closed tour."""
        squares = self._unfold(route, self.copies[route[0]][0])
        for part in squares, squares[::-1]:
            if direction_between(part[-1], self.image(part[0])):
                tour = []
                for _ in self.copies[0]:
                    tour += part
                    part = list(map(self.image, part))
                return tour
        return None

    def reflect(self, route: list[int], start: Square) -> list[Square]:
        """The route, which ends on one of the `centres`, and then its image backwards."""
        out = self._unfold(route, start)
        back = list(map(self.image, reversed(out)))
        return out + (back[1:] if back[0] == out[-1] else back)

    def _unfold(self, route: list[int], start: Square) -> list[Square]:
        squares = [start]
        for vertex in route[1:]:
            copies = self.copies[vertex]
            squares.append(next(copy for copy in copies if direction_between(squares[-1], copy)))
        return squares


def fold(board: Board, image: Image, budget: Budget) -> Job[Folded]:
    folded = Folded(image, [], {}, [])
    for square in board:
        copies = []
        while square not in folded.vertices:
            folded.vertices[square] = len(folded.copies)
            copies.append(square)
            square = image(square)
        if copies:
            folded.copies.append(copies)
        if budget.spend(1):
            yield budget.progress()
    for vertex, ((row, col), *_) in enumerate(folded.copies):
        landings = [(row + down, col + right) for down, right in _steps(board, (row, col))]
        around = {folded.vertices.get(landing, vertex) for landing in landings}
        folded.links.append(sorted(around - {vertex}))
        if budget.spend(3):
            yield budget.progress()
    return folded


def _steps(board: Board, square: Square) -> list[Square]:
    """The steps to try from a square.

    A tour of a board 4 wide with both ends on the outer lines moves just once from one inner
    line to the other. In a symmetric tour that is the middle move, which is in neither half.
    """
    row, col = square
    return [
        (down, right)
        for down, right in STEPS.values()
        if not (board.rows == 4 and {row, row + down} == {2, 3})
        and not (board.cols == 4 and {col, col + right} == {2, 3})
    ]
