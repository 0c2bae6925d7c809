"""How the knight steps from one block into the next, and back.

    . . . . . a | . . . .      The corner a has only two neighbours in its block, so a route
    . . . . . . | . . . .      through the corner has the move a-b. That move is a gate: in its
    . . . . b . | c . . .      place the knight can jump from a to c, tour the next block from
    . . . . . . | d . . .      c to d, and jump back to b. Or it can go the other way round.

Blocks are described as in this picture, entered from the left. Every other gate is the same
picture turned or mirrored.
"""

from typing import NamedTuple

from ..model.board import Square

# a and b as the next block counts its squares.
CORNER, PARTNER = (1, 0), (3, -1)


def entrance(across: int) -> tuple[Square, Square]:
    """The squares c and d. A block of three rows has d above c."""
    return (3, 1), (2 if across == 3 else 4, 1)


class Gate(NamedTuple):
    """One of the eight ways to lay the picture on the board."""

    flip_rows: bool
    flip_cols: bool
    vertical: bool

    def place(self, square: Square, across: int, length: int) -> Square:
        """Where a square lands, of a block that is `across` x `length` in the picture."""
        row = across + 1 - square[0] if self.flip_rows else square[0]
        col = length + 1 - square[1] if self.flip_cols else square[1]
        return (col, row) if self.vertical else (row, col)

    def move(self, rows: int, cols: int) -> tuple[Square, Square]:
        """The squares a and b of a block that lies on the board as `rows` x `cols`."""
        across, length = (cols, rows) if self.vertical else (rows, cols)
        return self.place((1, length), across, length), self.place((3, length - 1), across, length)

    def mirrored(self) -> "Gate":
        """The gate in the other corner of the same side."""
        return Gate(not self.flip_rows, self.flip_cols, self.vertical)


# Each side has a corner of its own, as in a pinwheel.
RIGHT = Gate(flip_rows=False, flip_cols=False, vertical=False)
LEFT = Gate(flip_rows=True, flip_cols=True, vertical=False)
DOWN = Gate(flip_rows=True, flip_cols=False, vertical=True)
UP = Gate(flip_rows=False, flip_cols=True, vertical=True)
