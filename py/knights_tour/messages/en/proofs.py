"""Why there is no tour, in English."""

SENTENCES = {
    # Why a whole rectangle has no tour.
    "proof.one_square": (
        "On a single square the knight cannot jump, so it cannot jump home: no tour is closed."
    ),
    "proof.one_wide": "The board is only 1 square wide, so the knight cannot jump at all.",
    "proof.two_rows": (
        "With only 2 rows, any jump goes two columns left or right, so the knight never reaches "
        "the column next to its start."
    ),
    "proof.two_columns": (
        "With only 2 columns, any jump goes two rows up or down, so the knight never reaches the "
        "row next to its start."
    ),
    "proof.centre": (
        "No jump leads to or from the centre of a 3x3 board, so no route covers all 9 squares."
    ),
    "proof.four_by_four": (
        "Take away the 4 centre squares, and a tour would fall into at most 5 pieces. But the "
        "other squares form 6 groups with no jump between them: each corner alone, and two rings "
        "of four. So 4x4 has no tour."
    ),
    "proof.lines_start": (
        "This board is 4 lines wide. From the two outer lines the knight can only jump to the two "
        "inner ones, which have just as many squares. So a tour from the inner square {square} "
        "must go inner, outer, inner, outer. It also changes colour at every jump, so all its "
        "outer squares would be of one colour. But the outer lines have both colours. So a tour "
        "can only start on an outer line."
    ),
    "proof.lines_closed": (
        "This board is 4 lines wide. From the two outer lines the knight can only jump to the two "
        "inner ones, which have just as many squares. So a closed tour must go inner, outer, "
        "inner, outer. It also changes colour at every jump, so all its outer squares would be of "
        "one colour. But the outer lines have both colours. So no tour is closed (a case of "
        "Schwenk's theorem)."
    ),
    "proof.searched_board": (
        "The {board} board has no tour from any square. This is known from trying every route."
    ),
    "proof.searched_closed": (
        "The {board} board has tours, but trying every route shows that none is closed (one of the "
        "exceptions in Schwenk's theorem)."
    ),
    "proof.searched_start": (
        "The {board} board has tours, but trying every route shows that none starts on {square}."
    ),
    # The colour argument.
    "colours.closed": (
        "Every move changes colour, so a closed tour needs as many light squares as dark ones. "
        "This board has {light} light and {dark} dark."
    ),
    "colours.count": (
        "Every move changes colour, so the numbers of light and dark squares may differ by one at "
        "most. This board has {light} light and {dark} dark."
    ),
    "colours.start": (
        "Every move changes colour. With {light} light squares but {dark} dark, a tour must start "
        "on the colour that has more squares, and {start} has the other colour."
    ),
    "colours.end_even": (
        "Every move changes colour, so a tour of {size} squares, an even number, starts and ends "
        "on different colours. But {start} and {end} have the same colour."
    ),
    "colours.end_odd": (
        "Every move changes colour, so a tour of {size} squares, an odd number, starts and ends on "
        "the same colour. But {start} and {end} have different colours."
    ),
    "colours.dead_end": (
        "Only one square is left that connects to {square}, so the tour must end there. But every "
        "move changes colour, so number {size} falls on the other colour."
    ),
    # Why a puzzle with holes, an end square or opening moves has no tour.
    "puzzle.too_few": "A closed tour needs at least four squares, and this board has fewer.",
    "puzzle.end_is_start": (
        "The end is the start, but a tour visits each square only once. To come back to the start, "
        "ask for a closed tour."
    ),
    "puzzle.end_is_home": (
        "In a closed tour the end is the last square before the jump home, so it cannot be the "
        "start. Leave the end empty, or choose a square one move from the start."
    ),
    "puzzle.end_used": (
        "The end square {end} is already number {number} of the opening, so it cannot come last."
    ),
    "puzzle.end_far": (
        "A closed tour ends one knight's move from its start, and {end} is not one move from "
        "{start}."
    ),
    "puzzle.end_no_start": (
        "A tour walked backwards is still a tour, so it can only end where one can start. No tour "
        "of this board starts on {end}; choose it as the start to see why."
    ),
    "puzzle.stuck": "The knight has no move from {square}, and the board is not yet full.",
    "puzzle.cut_off": (
        "The knight can never reach {square}: holes, visited squares or the board's edges block "
        "every way there. Squares cut off: {count}."
    ),
    "puzzle.no_way_home": (
        "Every square one move from the start {start} is already visited, so the knight cannot "
        "come home."
    ),
    "puzzle.one_way_start": (
        "A closed tour leaves its start by one square and comes home by another, but only one "
        "square connects to {start}."
    ),
    "puzzle.dead_ends": (
        "{count} squares are dead ends: each has a way in but no other way out. Each would have to "
        "come last, and only one square can."
    ),
    "puzzle.dead_end_not_end": (
        "Only one square is left that connects to {square}, so the tour must end there, and not on "
        "{end}."
    ),
    "puzzle.dead_end_not_home": (
        "Only one square is left that connects to {square}, so the tour must end there. But from "
        "there no move leads back to the start."
    ),
    "puzzle.forced": (
        "There is no tour. A square with only two connections left must use both, and following "
        "such forced moves leads to a contradiction."
    ),
    "puzzle.half": (
        "There is no tour. On a board 4 lines wide, the knight must first visit every outer square "
        "of its start's colour and every inner square of the other colour. A complete search shows "
        "that after these moves it cannot."
    ),
    "puzzle.exhausted": "There is no tour: a complete search ruled out every possibility.",
    "puzzle.gave_up": (
        "The search gave up at its limit on steps ({steps}). A tour may or may not exist; a higher "
        "limit may tell."
    ),
    "puzzle.gave_up_first": (
        "The search for the first tour in this order gave up at its limit on steps ({steps}). A "
        "higher limit may reach it; solving without a list is much quicker, if any tour will do."
    ),
    "puzzle.gave_up_listing": (
        "The search for the next tour gave up at its limit on steps ({steps}). Whether there is "
        "one is unknown; a higher limit may tell."
    ),
}
