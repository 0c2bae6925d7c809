"""Proofs, searches, estimates, counts and styles, in English."""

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
    # How long plain backtracking takes.
    "estimate.counted": "{work} At {rate} pushes a second, that takes {time}.",
    "estimate.sampled": (
        "{work} This is an estimate, from a sample of the search. At {rate} pushes a second, that "
        "takes {time}."
    ),
    "estimate.to_first": "Plain backtracking reaches its first tour after {pushes} pushes.",
    "estimate.to_nth": "Plain backtracking reaches tour number {n} after {pushes} pushes.",
    "estimate.to_none": (
        "{reason} Plain backtracking finds that out by trying every route, in {pushes} pushes."
    ),
    "estimate.too_few": "There is no tour number {n}: the last is number {count}.",
    "estimate.tour_unknown": (
        "No estimate can be given: the search for tour number {number} reached its limit without "
        "finding it or ruling it out."
    ),
    "estimate.unsteady": (
        "No estimate can be given: samples of this search differ more than a hundredfold."
    ),
    "estimate.too_long": (
        "No estimate can be given: on a board this long and narrow, samples of the search fall far "
        "short of the true count."
    ),
    "estimate.too_large": (
        "An estimate needs a board of at most {limit} squares, and this one has {size}."
    ),
    "estimate.too_many_starts": (
        "Estimating every start needs a board of at most {limit} squares, and this one has {size}."
    ),
    "estimate.rate": "The rate must be from 1 to {limit} pushes a second, not “{text}”.",
    "estimate.exactly": "{count}",
    "estimate.about": "about {count}",
    "estimate.instant": "under a second",
    "estimate.second": "about {count} second",
    "estimate.seconds": "about {count} seconds",
    "estimate.minute": "about {count} minute",
    "estimate.minutes": "about {count} minutes",
    "estimate.hour": "about {count} hour",
    "estimate.hours": "about {count} hours",
    "estimate.day": "about {count} day",
    "estimate.days": "about {count} days",
    "estimate.year": "about {count} year",
    "estimate.years": "about {count} years",
    # In years_e4, {count} is one digit and stands for that many times 10^4 years.
    "estimate.years_e3": "about {count} thousand years",
    "estimate.years_e4": "about {count}0 thousand years",
    "estimate.years_e5": "about {count}00 thousand years",
    "estimate.years_e6": "about {count} million years",
    "estimate.years_e7": "about {count}0 million years",
    "estimate.years_e8": "about {count}00 million years",
    "estimate.years_e9": "about {count} billion years",
    "estimate.years_power": "about {count} years",
    "estimate.brief_instant": "<1s",
    "estimate.brief_seconds": "{count} s",
    "estimate.brief_minutes": "{count} min",
    "estimate.brief_hours": "{count} h",
    "estimate.brief_days": "{count} d",
    "estimate.brief_years": "{count} y",
    "estimate.brief_e3": "{count}k y",
    "estimate.brief_e4": "{count}0k y",
    "estimate.brief_e5": "{count}00k y",
    "estimate.brief_e6": "{count}M y",
    "estimate.brief_e7": "{count}0M y",
    "estimate.brief_e8": "{count}00M y",
    "estimate.brief_e9": "{count}B y",
    "estimate.brief_power": "{count}y",
    # What a count counts, and which boards are out of reach.
    "count.open": (
        "Tours of this board: {total}. They start anywhere and may be open or closed. A route and "
        "its reverse count as one; rotations and mirror images count separately."
    ),
    "count.open_from": (
        "Tours that start from {start}: {total}. They end anywhere and may be open or closed. Each "
        "different order of visiting the squares counts once."
    ),
    "count.closed": (
        "Closed tours of this board: {total}. Each loop counts once, whatever its start and "
        "direction; rotations and mirror images count separately."
    ),
    "count.closed_from": (
        "Closed tours that start from {start}: {total}. Each loop counts twice, once in each "
        "direction, and the figure is the same from every square."
    ),
    "count.open_none": "Tours of this board: 0. There is none from any start.",
    "count.open_from_none": (
        "Tours that start from {start}: 0. No route from there visits every square once."
    ),
    "count.closed_none": "Closed tours of this board: 0. No loop visits every square once.",
    "count.closed_from_none": (
        "Closed tours that start from {start}: 0. No loop visits every square once."
    ),
    "count.published": (
        "The whole 8x8 board is too large to count here. These figures are published, not computed "
        "here: {closed} closed tours, each loop counted once whatever its start and direction "
        "(McKay, OEIS A001230); and {directed} tours, open or closed, from all 64 starts together, "
        "so that a route and its reverse count as two (Chernov, OEIS A165134). For a count made "
        "here, try 6x6."
    ),
    "count.beyond_open": (
        "The {board} board is too large to count. Tours can be counted on boards up to {sizes}, "
        "either way round."
    ),
    "count.beyond_closed": (
        "The {board} board is too large to count. Closed tours can be counted on boards up to "
        "{sizes}, either way round."
    ),
    "count.beyond_each": (
        "The {board} board is too large to count from every start. That can be done on boards up "
        "to {sizes}, either way round. A single start can be counted on some larger ones."
    ),
    "count.beyond_holes": (
        "Even with its holes, this board is too large for this count. What the holes leave must "
        "have at most {limit} squares, and be about as small or as thin as one of {sizes}."
    ),
    "count.too_many_starts": (
        "This board has {size} squares, too many to give a count for each. The limit is {limit}. "
        "Choose one start, or a smaller board."
    ),
    "count.gave_up": (
        "Gave up: this count needs more memory than it may use, so the number of tours is unknown. "
        "Try a smaller or thinner board."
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
