"""What is special about a tour, in sentences."""

from ..model.board import Board
from ..model.features import MAX_FEATURE_SQUARES
from ..model.reasons import Reason
from ..model.tour import Tour

# The least over all closed tours of the chessboard, from a complete census: D. E. Knuth, The Art
# of Computer Programming, pre-fascicle 8A (draft of 4 December 2025), 7.2.2.4, answers 158, 160.
_FEWEST_ON_CHESSBOARD = {"crossings": 69, "turns": 45}


def published_minimum(measure: str, board: Board, closed: bool) -> int | None:
    """The fewest "crossings" or "turns" that any such tour has, where that has been published."""
    return _FEWEST_ON_CHESSBOARD[measure] if closed and board == Board(8) else None


def remarks(tour: Tour) -> list[Reason]:
    """None for an ordinary tour, for a single move, or for a tour too large to measure."""
    if not 2 < tour.length <= MAX_FEATURE_SQUARES:
        return []
    said = [Reason(f"style.{tour.symmetry}")] if tour.symmetry else []
    if tour.is_semi_magic:
        total = tour.length * (tour.length + 1) // 2
        said.append(Reason("style.semi_magic", sum=total // tour.board.rows))
    for measure in _FEWEST_ON_CHESSBOARD:
        fewest = published_minimum(measure, tour.board, tour.is_closed)
        if fewest and getattr(tour, measure) == fewest:
            said.append(Reason(f"style.fewest_{measure}", count=fewest, board=str(tour.board)))
    return said
