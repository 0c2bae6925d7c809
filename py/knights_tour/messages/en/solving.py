"""The steps of a search, and the tour that it finds, in English."""

SENTENCES = {
    # What the stack search does, and why.
    "search.exhausted": "Every route was tried, in {pushes} pushes, and none is a tour.",
    "search.gave_up": (
        "The search used up its budget of {steps} steps. A tour may still exist: allow more steps, "
        "or use the method auto."
    ),
    "search.gave_up_plain": (
        "Plain backtracking used up its budget of {steps} steps. From many starts even a correct "
        "program needs years. Use estimate to learn how long, and which tour it would reach."
    ),
    "search.found": "All {size} squares are on the stack, so the stack is a tour.",
    "search.empty": "The stack is empty: every route from the start has been tried.",
    "search.only": "It is the only free square left to try from {square}.",
    "search.in_order": (
        "From {square}, direction {direction} is the next in order that lands on a free square."
    ),
    "search.own_rule": (
        "Of the {count} squares left to try from {square}, your rule ranks {landing} first."
    ),
    "search.fewest": (
        "Of the {count} squares left to try from {square}, {landing} has the fewest {measure}: "
        "{weight}."
    ),
    "search.measure_warnsdorff": "exits",
    "search.measure_static": "neighbours on the empty board",
    "search.tie_first": (
        "{tied} squares tie for the fewest {measure} ({weight}). This one comes first in the order."
    ),
    "search.tie_last": (
        "{tied} squares tie for the fewest {measure} ({weight}). This one comes last in the order."
    ),
    "search.tie_roth": (
        "{tied} squares tie for the fewest {measure} ({weight}). None is farther from the centre."
    ),
    "search.tie_pohl": (
        "{tied} squares tie for the fewest {measure} ({weight}). None leads on to a smaller sum of "
        "them."
    ),
    "search.tie_quicksort": (
        "{tied} squares tie for the fewest {measure} ({weight}). Quicksort leaves this one in "
        "front."
    ),
    "search.dead_end": (
        "No free square is a jump away from {square}. Squares still unvisited: {left}."
    ),
    "search.wrong_end": "Every square is visited, but the tour may not end on {square}.",
    "search.all_tried": "Every jump from {square} has been tried, so the knight goes back further.",
    "search.opening": (
        "The move from {square} is one of the fixed opening moves, so there is no other to try."
    ),
    # What is wrong with the user's own rule.
    "rule.error": "Your rule, line {line}: {error}",
    "rule.missing": "Your code must define a function rank(move).",
    "rule.result": (
        "rank(move) must always return a number, or always a tuple of numbers. It returned {value}."
    ),
    # Styles of tour, and what is special about one.
    "style.quarter_turn": "It looks the same after a quarter turn.",
    "style.half_turn": "It looks the same after a half turn.",
    "style.mirror": "It is its own mirror image.",
    "style.semi_magic": "Every row and every column adds up to {sum}.",
    "style.fewest_crossings": (
        "Its {count} crossings are the fewest possible in a closed {board} tour (Knuth, The Art of "
        "Computer Programming, pre-fascicle 8A)."
    ),
    "style.fewest_turns": (
        "Its {count} turns are the fewest possible in a closed {board} tour (Knuth, The Art of "
        "Computer Programming, pre-fascicle 8A)."
    ),
    "style.features_too_large": (
        "Crossings, turns, symmetry and sums are measured on tours of up to {limit} squares, and "
        "this one has {size}."
    ),
    "style.needs_auto": "A style has a search of its own. Choose the method auto, or no style.",
    "style.too_many_squares": (
        "Random tours are found on boards of up to {limit} squares (100x100), and this one has "
        "{size}. Choose a smaller board, or no style."
    ),
    "style.side_too_long": (
        "This style works on boards up to {limit} squares a side, and this one is {board}. Choose "
        "a smaller board, or no style."
    ),
    "style.needs_rectangle": (
        "Symmetric tours are found for a whole rectangle and a start, with no holes, end square or "
        "opening moves. Drop those, or choose another style."
    ),
    "style.even_sides": (
        "A board 4 wide has no closed tour, so a symmetric tour would be open, and its middle move "
        "would be its own image. Such a move has the centre of the board as its midpoint, which "
        "needs an odd side. So no tour of {board} is symmetric."
    ),
    "style.centre_start": (
        "A symmetric tour of {board} ends opposite its start, and has the centre as its middle "
        "square. So none starts on the centre, {square}."
    ),
    "style.searched_closed": (
        "The {board} board has closed tours, but trying every symmetric route shows that none of "
        "them is symmetric."
    ),
    "style.searched_start": (
        "The {board} board has tours from {square}, but trying every symmetric route shows that "
        "none of them is symmetric."
    ),
    "style.gave_up": (
        "The search used up its budget of {steps} steps. A symmetric tour may still exist: allow "
        "more steps, or try another seed."
    ),
    # Writing a tour out.
    "export.title": "A knight's route on the {board} board",
    "export.picture": (
        "Pictures are drawn for boards up to {limit} squares a side, and this one is {board}. "
        "Choose a text format, or a smaller board."
    ),
}
