"""Why a whole rectangle has no tour."""

_LINES = (
    "This board is 4 lines wide. From the two outer lines the knight can only jump to the two "
    "inner ones, which have just as many squares. "
)
_LINES_ZH = "棋盘宽 4 格。马从外侧两排只能跳到内侧两排，而内外侧的格数相同。"
_CLASH = (
    "It also changes colour at every jump, so all its outer squares would be of one colour. "
    "But the outer lines have both colours. "
)
_CLASH_ZH = "马每跳一步又必定换色，于是走到的外侧格子全是同一种颜色，可是外侧两种颜色都有，矛盾。"

SENTENCES = {
    "one_square": (
        "On a single square the knight cannot jump, so it cannot jump home: no tour is closed.",
        "棋盘只有一格，马一步也跳不了，更不能跳回起点，所以没有闭合路线。",
    ),
    "one_wide": (
        "The board is only 1 square wide, so the knight cannot jump at all.",
        "棋盘只有 1 格宽，马一步也跳不了。",
    ),
    "two_rows": (
        "With only 2 rows, any jump goes two columns left or right, "
        "so the knight never reaches the column next to its start.",
        "棋盘只有 2 行，马每跳一步只能向左或向右移动两列，永远到不了与起点相邻的那一列。",
    ),
    "two_columns": (
        "With only 2 columns, any jump goes two rows up or down, "
        "so the knight never reaches the row next to its start.",
        "棋盘只有 2 列，马每跳一步只能向上或向下移动两行，永远到不了与起点相邻的那一行。",
    ),
    "centre": (
        "No jump leads to or from the centre of a 3x3 board, so no route covers all 9 squares.",
        "3x3 棋盘的中心格既跳不进去，也跳不出来，所以不可能走遍 9 格。",
    ),
    "four_by_four": (
        "Take away the 4 centre squares, and a tour would fall into at most 5 pieces. But the "
        "other squares form 6 groups with no jump between them: each corner alone, and two "
        "rings of four. So 4x4 has no tour.",
        "去掉中间 4 格，一条路线最多断成 5 段。可是其余格子分成了互不相通的 6 组："
        "四个角各自一组，另有两个各含 4 格的环。所以 4x4 棋盘无解。",
    ),
    "lines_start": (
        _LINES
        + "So a tour from the inner square {square} must go inner, outer, inner, outer. "
        + _CLASH
        + "So a tour can only start on an outer line.",
        _LINES_ZH
        + "所以从内侧的 {square} 出发，只能内、外交替地走。"
        + _CLASH_ZH
        + "因此起点只能在外侧。",
    ),
    "lines_closed": (
        _LINES
        + "So a closed tour must go inner, outer, inner, outer. "
        + _CLASH
        + "So no tour is closed (a case of Schwenk's theorem).",
        _LINES_ZH
        + "所以闭合路线只能内、外交替地走。"
        + _CLASH_ZH
        + "因此没有闭合路线（Schwenk 定理的一种情形）。",
    ),
    "searched_board": (
        "The {board} board has no tour from any square. This is known from trying every route.",
        "{board} 棋盘从任何一格出发都无解。这是穷举所有路线得出的结论。",
    ),
    "searched_closed": (
        "The {board} board has tours, but trying every route shows that none is closed "
        "(one of the exceptions in Schwenk's theorem).",
        "{board} 棋盘有解，但穷举所有路线可知，没有一条是闭合的（Schwenk 定理中的一个特例）。",
    ),
    "searched_start": (
        "The {board} board has tours, but trying every route shows that none starts on {square}.",
        "{board} 棋盘有解，但穷举所有路线可知，没有一条能从 {square} 出发。",
    ),
}
