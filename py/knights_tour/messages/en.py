"""Every sentence, in English."""

SENTENCES = {
    # What to type instead.
    "input.board": (
        "“{text}” is not a board. Give rows and columns, such as 8x8, each from 1 to {limit}."
    ),
    "input.square": (
        "“{text}” is not a square. Type a row and a column, such as 5,2, or a name such as b4."
    ),
    "input.off_board": (
        "“{text}” is off the board. Rows go from {first} to {last_row}, columns from {first} to "
        "{last_col}."
    ),
    "input.from_zero": (
        "“{text}” is off the board. Rows go from {first} to {last_row}, columns from {first} to "
        "{last_col}. If you count from 0, add 1 to each."
    ),
    "input.sides": (
        "Board takes its rows and columns as whole numbers, as in Board(8, 8), not {text}."
    ),
    "input.name_off_board": "“{text}” is off the board. Names go from a1 to {last}.",
    "input.no_names": "Boards wider than 26 have no chess names. Type “{text}” as row,column.",
    "input.holes": "“{text}” is not a list of holes. List squares, such as a1 h8 or 1,1;8,8.",
    "input.holes_argument": (
        "“{text}” is not a list of holes. Give a list of squares, such as [(1, 1), 'h1']."
    ),
    "input.hole": "{square} is a hole. Choose a square that is still on the board.",
    "input.all_holes": "Every square is a hole. Leave at least one on the board.",
    "input.moves": (
        "“{text}” is not a list of moves. Use direction digits from 1 to 8, such as 3234."
    ),
    "input.move_off_board": (
        "Move {place} (direction {direction} from {square}) leaves the board or lands in a hole. "
        "Change it, or end the moves before it."
    ),
    "input.move_revisits": (
        "Move {place} returns to {square}, which is already visited. Change it, or end the moves "
        "before it."
    ),
    "input.moves_fit_nowhere": (
        "The moves “{text}” leave the board or land in a hole, wherever they start. Change them, "
        "or choose a larger board."
    ),
    "input.choice": "“{text}” is not a value of {name}. Choose one of: {choices}.",
    "input.number": "{name} must be a whole number from {least} to {limit}, not “{text}”.",
    "input.puzzle_too_large": (
        "Holes, an end square and opening moves work on boards of up to {limit} squares (100x100). "
        "This one has {size}: choose a smaller board, or drop them."
    ),
    "input.search_too_large": (
        "This search works on boards of up to {limit} squares, and this one has {size}. Choose a "
        "smaller board, or ask for one tour with the method auto."
    ),
    "input.text_too_large": (
        "That text would take {megabytes} MB, and the limit is {limit} MB. Iterate over the tour, "
        "or let the command line stream it to a file."
    ),
    # An order of directions: what was found in a program, or what to paste instead.
    "order.reading": "Found eight offsets from line {line}. Rows: {rows}. Columns: {cols}. {why}",
    "order.first_list": "the first list",
    "order.second_list": "the second list",
    "order.first_number": "the first number of each pair",
    "order.second_number": "the second number of each pair",
    "order.by_sums": "That goes by the names of the program's coordinates.",
    "order.by_subscripts": "That takes the board's first subscript as the row.",
    "order.by_names": "That goes by their names.",
    "order.by_comments": "That goes by the words beside them.",
    "order.by_guess": "That is a guess: swap them if your program has columns first.",
    "order.subtracted": "{reading} The program subtracts {parts}, so those signs are reversed.",
    "order.digits": (
        "“{text}” is not an order. Use each of the directions 1 to 8 once, such as 34567812, or "
        "paste your program."
    ),
    "order.no_offsets": (
        "Found no knight's offsets in that text. Paste the part of your program that lists the "
        "eight moves, such as dx = {{-2, -1, 1, 2, 2, 1, -1, -2}} and dy = {{1, 2, 2, 1, -1, -2, "
        "-2, -1}}, or type an order, such as 34567812."
    ),
    "order.too_long": (
        "That text is over the limit of {limit} kB. Paste only the part with the eight offsets."
    ),
    "order.count": (
        "Found {count} offsets from line {line}, where 16 are needed: two arrays of 8, or 8 pairs."
    ),
    "order.missing": (
        "The offsets from line {line} give only {count} of the eight moves. Missing: {missing}."
    ),
    "order.no_move": (
        "Offset {place} is ({a}, {b}), which is not a knight's move. One part must be ±1 and the "
        "other ±2. The offsets begin on line {line}."
    ),
    "order.twice": (
        "Offset {place} is ({a}, {b}) again. List each of the eight moves once. The offsets begin "
        "on line {line}."
    ),
    "order.two": (
        "The offsets from line {line} give the order {order}, and those from line {other_line} "
        "give {other}. Paste only the ones that your search tries, or type their order."
    ),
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
    # How a text was read, and what is right or wrong with the tours in it.
    # Verdicts
    "check.open": "A valid open tour of the {board} board.",
    "check.closed": (
        "A valid closed tour of the {board} board: one more move leads back to the start."
    ),
    "check.no_jump": (
        "Number {number} at {square} is not a knight's move from number {before} at {origin}."
    ),
    "check.revisit": (
        "Number {number} uses the square {square} a second time: it is already number {other}."
    ),
    "check.off_board": "Number {number}, written {square}, is not on the board.",
    "check.missing": "Number {number} is missing.",
    "check.repeated": "Number {number} is repeated, at {square} and at {other}.",
    "check.unfinished": (
        "The route is legal, but it stops early: at number {number} of {final}, on {square}."
    ),
    "check.not_home": (
        "Every square is visited, but the tour is not closed as the text says: no knight's move "
        "leads from {square} back to {start}."
    ),
    "check.on_hole": "Number {number} at {square} is on a hole.",
    # Not what was asked
    "check.other_board": "A tour of the {asked} board was asked for, but this board is {board}.",
    "check.transposed": (
        "A tour of the {asked} board was asked for, but this board is {board}: it is transposed, "
        "with rows and columns swapped."
    ),
    "check.extra_hole": (
        "This board has a hole at {square}, but the board that was asked for has none there."
    ),
    "check.lacks_hole": (
        "The board that was asked for has a hole at {square}, but this board has none there."
    ),
    "check.other_start": "A tour from {asked} was asked for, but this one starts on {square}.",
    "check.not_closed": (
        "A closed tour was asked for, but this one is open: no knight's move leads from {square} "
        "back to {start}."
    ),
    # Headlines
    "check.head_open": "Open tour",
    "check.head_closed": "Closed tour",
    "check.head_wrong": "Number {number} is wrong",
    "check.head_missing": "Number {number} is missing",
    "check.head_repeated": "Number {number} is repeated",
    "check.head_unfinished": "Stops at {number}",
    "check.head_not_closed": "Not closed",
    "check.head_other_board": "Board is {board}",
    "check.head_transposed": "Transposed: {board}",
    "check.head_other_holes": "Holes differ",
    "check.head_other_start": "Starts on {square}",
    "check.head_unread": "Could not be read",
    # Readings
    "check.read_grid": "Read as a numbered {board} board, counted from {first}.",
    "check.read_holes": (
        "Read as a numbered {board} board with holes ({holes} in all), counted from {first}."
    ),
    "check.read_flat": (
        "Read as the numbers of the {board} board in one run, row after row, counted from {first}."
    ),
    "check.read_indexes": (
        "Read as a list of squares of the {board} board, each given by its place, row after row."
    ),
    "check.read_pairs": (
        "Read as a list of (row, column) pairs on the {board} board, counted from {first}."
    ),
    "check.read_names": (
        "Read as a list of chess names on the {board} board, with a1 at the bottom left."
    ),
    "check.read_json": "Read as an exported tour of the {board} board.",
    "check.read_damaged": "This part of the text could not be read.",
    # Doubts
    "check.doubt_from_1": (
        "If the program counts from 1, then the 0 at {square} is a square that it never visited."
    ),
    "check.doubt_from_0": (
        "If the program counts from 0, then it starts at {square}, and its first move is not a "
        "knight's move."
    ),
    "check.doubt_home": (
        "There is no 1, so {top} was taken for the start, reached again. If that was not meant, "
        "number 1 is missing."
    ),
    "check.doubt_margin": (
        "The empty rows and columns at the edge were left out. If the board really is {board}, the "
        "route stops early."
    ),
    "check.doubt_cut_off": (
        "The numbers go up to {top}, but the count of squares is {size}. Part of the board may be "
        "missing from the text."
    ),
    "check.doubt_size": "The text mentions {stated}, but the tour below that was read as {board}.",
    "check.doubt_board": (
        "The list does not say what its board is, and {board} is a guess. For another board, write "
        "its size, such as 6x6, on a line above the list."
    ),
    "check.doubt_many": (
        "The list has more squares than the board. If it is many routes, give each a title."
    ),
    "check.doubt_skipped_first": (
        "What comes first (numbers: {count}) was taken for input, such as the size or the start. "
        "If it is part of the tour, the tour is wrong."
    ),
    "check.doubt_from_other": (
        "The lowest number, {first}, was taken for the start. If the program should count from 1, "
        "number 1 is missing."
    ),
    "check.doubt_word": (
        "The letter or word at {square} was taken for an unvisited square. If the knight was "
        "there, print its number."
    ),
    "check.doubt_stand_in": (
        "The letter or word at {square} was taken for number {number}. If it marks an unvisited "
        "square, the tour is wrong."
    ),
    "check.doubt_holes": (
        "If the squares with no number ({count} in all) are holes, this is a valid open tour."
    ),
    "check.doubt_holes_closed": (
        "If the squares with no number ({count} in all) are holes, this is a valid closed tour."
    ),
    "check.doubt_unvisited": (
        "The squares with no number ({count} in all) were taken for holes. If they are unvisited "
        "squares, the route stops early."
    ),
    "check.doubt_misread": (
        "Few of the numbers are a knight's move from the next, so the text may have been misread. "
        "If the board shown is not yours, print one row a line, with a space between the numbers "
        "and 0 on unvisited squares."
    ),
    "check.doubt_frames": "The unfinished boards above this one were taken for its earlier steps.",
    "check.doubt_two_forms": "The same route follows in another form. The two count as one.",
    "check.doubt_passed_over": (
        "The numbers from line {line} do not look like a tour, and were passed over (such places "
        "in all: {count})."
    ),
    # Texts that cannot be checked
    "check.no_tour": (
        "There is no numbered board or list of squares in the text. Give what the program printed: "
        "rows of numbers, or squares such as (5, 2) or b4."
    ),
    "check.source": (
        "This is a program's source code, not its output. Run the program and check what it "
        "prints, or give the source to “Paste my program” in Search."
    ),
    "check.ragged": (
        "Row {row} has {count} where the other rows have {usual} numbers, in the board at line "
        "{line}. Copy the whole board, with a gap between numbers and 0 on unvisited squares."
    ),
    "check.too_large": (
        "The text is larger than {limit} MB, the most that can be checked. Check it in parts."
    ),
    "check.too_many_tours": (
        "The text has more than {limit} boards and lists, the most that can be checked at once. "
        "Check it in parts."
    ),
    "check.too_many_rows": (
        "The text has more than {limit} rows of numbers, one under another. Check it in parts."
    ),
    "check.too_many_listed": (
        "The text lists more than {limit} squares, a hole counting as five. Check it in parts, or "
        "give a large tour as a numbered board."
    ),
    "check.not_text": "Check takes text or bytes, not {text}. Give it what the program printed.",
    "check.empty": "The text is empty. Give what the program printed.",
    "check.binary": (
        "This file is binary, such as a picture, a document or a program, and not plain text. "
        "Paste the numbers themselves, or save them as .txt or .csv."
    ),
    "check.broken_json": "This exported tour is cut short or damaged. Export it again.",
    "check.json_version": (
        "This tour was exported in format version {text}, which this release cannot read. Use the "
        "newest release."
    ),
    # The likely bug behind a wrong board or a wrong push. Each is a hint, and says so.
    "cause.wraps": (
        "Likely cause: a jump wraps round the edge of the board. Test both the row and the column "
        "against both edges."
    ),
    "cause.no_bounds": (
        "Likely cause: a test for the edge of the board is missing, or is off by one."
    ),
    "cause.tight_bounds": (
        "Likely cause: the bounds test is too strict, so a row or column at the edge is never "
        "entered. Look for a slip such as > 0 in place of >= 0."
    ),
    "cause.wrong_offset": (
        "Likely cause: one of the eight offsets is wrong. The program moves by ({down}, {right}), "
        "which is not a knight's move."
    ),
    "cause.lost_offset": (
        "Likely cause: the move ({down}, {right}) is never tried. Look for an offset that is "
        "written twice, or a loop that misses one of the eight."
    ),
    "cause.left_behind": (
        "Likely cause: numbers are left behind by pops. Clear a square when it leaves the stack."
    ),
    "cause.counter": "Likely cause: the counter of moves goes up on a push, but not down on a pop.",
    "cause.no_backtracking": (
        "Likely cause: the program does not backtrack. It stops in a dead end, where it should pop "
        "and try another move."
    ),
    "cause.one_short": (
        "Likely cause: the test that ends the search fires one square too early, or the program "
        "does not backtrack out of this dead end."
    ),
    "cause.last_not_marked": (
        "Likely cause: the last square is never marked, though it is one move away. Look at the "
        "test that ends the search."
    ),
    "cause.not_marked": (
        "Likely cause: a square is not marked as visited when it is pushed, or the mark is not "
        "tested."
    ),
    "cause.start_not_marked": (
        "Likely cause: the start is not marked as visited. Is it numbered 0, like a free square?"
    ),
    "cause.not_advanced": (
        "Likely cause: the direction does not advance after a pop, so one move is tried for ever. "
        "Keep the next direction to try with each square on the stack."
    ),
    "cause.not_reset": (
        "Likely cause: the direction is not reset on a push, so a new square takes over the "
        "used-up directions of the one before it in that place on the stack."
    ),
    "cause.not_cleared": (
        "Likely cause: a square stays marked after it is popped, so no other route can use it."
    ),
    "cause.skips": (
        "Likely cause: an offset is mistyped, or the program pops before it has tried every "
        "move. “Paste my program” in Search checks the offsets. Skipping hopeless moves on "
        "purpose is no fault."
    ),
    "cause.start_not_logged": (
        "Likely cause: the search is right, but its start, perhaps {square}, is not in the log. "
        "Print that push too."
    ),
    # A log of pushes: how it was read, whether it is right, and how long its search still needs.
    "log.read": (
        "Read as a log of pushes ({count} in all) on the {board} board, counted from {first}."
    ),
    "log.read_inferred": (
        "Read as a log of pushes ({count} in all), counted from {first}. The board was taken to be "
        "{board}."
    ),
    "log.no_beginning": (
        "This log seems to have lost its beginning, so it cannot be judged: it backtracks within "
        "one part of the board, as a search does long after its start. A console keeps only its "
        "last lines. Send the output to a file, as in “program > log.txt”, and check that file. "
        "If the log is whole, the program skips some moves."
    ),
    "log.unclear": (
        "These pushes have three numbers each, and nothing says which two are the square. Print "
        "only the row and the column, as in “push 3 4”, or put them in brackets."
    ),
    # Headlines
    "log.head_right": "Right so far",
    "log.head_tour": "Right, and reaches a tour",
    "log.head_exhausted": "Right, and finds no tour",
    "log.head_wrong": "Push {push} is wrong",
    # Verdicts
    "log.right": "The search is right as far as the log goes, to push {count}. It has no tour yet.",
    "log.tour": "The search is right, and it reaches a tour at push {push}.",
    "log.exhausted": (
        "The search is right. By push {count} it has tried everything, and there is no tour."
    ),
    "log.off_board": "Push {push} is {square}, which is off the {board} board.",
    "log.on_hole": "Push {push} is {square}, which is a hole in the {board} board.",
    "log.after_end": "Push {push} is {square}, but the search had already tried everything.",
    "log.on_stack": "Push {push} is {square}, which is on the stack already.",
    "log.tried": "Push {push} is {square}, but that move from {top} has been tried already.",
    "log.no_jump": (
        "Push {push} is {square}, which is not a knight's move from {top}. That square should be "
        "on top of the stack, since it has yet to try {left}."
    ),
    # Doubts
    "log.doubt_setting": (
        "The log also fits the {board} board counted from {first}. State the board and the start "
        "to settle it."
    ),
    "log.doubt_size": (
        "If the board is meant to be 8x8, the first wrong push is push {push}. State the board to "
        "settle it."
    ),
    "log.doubt_edge": (
        "{board} is only a guess. If the board is meant to be 8x8, the program is wrong: it "
        "never enters a row or column at the edge. Look in its bounds test for a slip such as > "
        "0 in place of >= 0. State the board to settle it."
    ),
    "log.doubt_cut": "The last line seems to be cut off inside a number, and was left out.",
    "log.doubt_restart": "Push {push} was taken to begin a new search.",
    "log.doubt_whole": (
        "This takes it that the log holds every push from the start on. One copied from a "
        "console may have lost its first lines."
    ),
    "log.doubt_whole_board": (
        "This takes it that the board has no holes, and that the log holds every push from the "
        "start on. One copied from a console may have lost its first lines."
    ),
    "log.doubt_beside": "A log of pushes comes before this. {verdict}",
    # How long it still needs
    "log.unknown_search": (
        "The pushes show no known method and order, so the time that is left cannot be estimated."
    ),
    "log.outlook": "Suppose that it goes on as it began ({search}). {work}",
    "log.left": (
        "Pushes left before its first tour: {count}. At {rate} a second, that takes {time}."
    ),
    "log.in_all": "{whole} The log shows the first {done}.",
    "log.left_to_end": "It will find no tour. Pushes left before it has tried everything: {count}.",
    "log.left_over": "It finds no tour in the next {count} pushes, and it was followed no further.",
    # The search that gives a route, in few enough words for a table.
    "recognition.backtrack": "Plain backtracking, order {order}",
    "recognition.warnsdorff": "Warnsdorff's rule, order {order}",
    "recognition.static": "Static weights, order {order}",
    "recognition.ties_roth": "{search}, ties away from the centre",
    "recognition.ties_pohl": "{search}, ties by looking a move ahead",
    "recognition.ties_quicksort": "{search}, ties by quicksort",
    "recognition.closed": "{search}, closed tours only",
    "recognition.stopped": "{search}, stopped at its first dead end",
    # Many checked tours, taken together.
    "summary.valid": "Valid tours: {valid} of {total}. Closed among them: {closed}.",
    "summary.valid_open": "Valid tours: {valid} of {total}. None is closed.",
    "summary.none_valid": "Valid tours: none of {total}.",
    "summary.one_invalid": "Tour {place} is not valid.",
    "summary.invalid": "Tours {places} are not valid.",
    "summary.different": "The valid tours are all different.",
    "summary.repeats": (
        "{count} tours repeat an earlier one. For example, tour {place} is the same as tour "
        "{first}."
    ),
    "summary.one_repeat": "Tour {place} is the same as tour {first}.",
    "summary.warning": (
        "Some tours are printed more than once. Different tours: only {different} of the {valid} "
        "valid ones."
    ),
    "summary.first": (
        "Tours 1 to {count} are exactly what this search lists from {start}: {search}."
    ),
    "summary.only_first": "Tour 1 is the first that this search finds from {start}: {search}.",
    "summary.log": "The pushes follow this search: {search}.",
    "summary.departs": (
        "Tour {place} could not be matched with the one that this search lists next."
    ),
    "summary.rest_other": (
        "Tour {place} is not valid, or has another start or board, so the comparison ends there."
    ),
    "summary.rest_limit": "From tour {place} on, nothing was compared: the limit is {limit} tours.",
    "summary.too_large": (
        "The tours were not compared with any search: the limit is {limit} squares."
    ),
    # Marking many files.
    "marking.head_tours": "{count} tours",
    "marking.head_too_few": "Only {different} of {tours} tours",
    "marking.head_unread": "Not read",
    "marking.in_tour": "Tour {place}: {fault}",
    "marking.head_log": "Only a log of pushes",
    "marking.log": "This is a log of pushes, not the tours that were asked for. {verdict}",
    "marking.too_few": "Too few valid tours: {different}, of the {tours} asked for.",
    "marking.too_few_different": (
        "Too few different tours: {different}, of the {tours} asked for. Tours that repeat an "
        "earlier one: {repeats}."
    ),
    "marking.too_many_files": "At most {limit} files can be marked at once. Mark them in parts.",
    "marking.total": "Files that are right: {right} of {total}.",
    "marking.same": "The same tours: {files}.",
    "marking.same_is_natural": (
        "That is no proof of copying: correct programs with the same method, start and order print "
        "the same tours."
    ),
    # Limits that only the page runs into.
    "page.too_few": "There is no tour number {n}: the list ends at {count}. Choose a smaller n.",
    "page.export_size": (
        "That file would take about {size} MB, and the page makes files of up to {limit} MB. The "
        "command line writes any size."
    ),
    "page.qr_size": "This link has {size} characters, too many for a QR code. Copy it instead.",
    "page.forgotten": "Python no longer has this text.",
    "page.dropped_holes": "The holes do not fit the new board, so they were removed.",
    "page.dropped_start": "The start is no longer on the board, so it was replaced.",
    "page.dropped_end": "The end is no longer on the board, so it was removed.",
    "page.dropped_moves": "The moves no longer fit the board, so they were removed.",
    "page.no_estimate": "No estimate can be given for this start.",
    "page.log": "Saved the search, up to its first tour or its end. Pushes: {count}.",
    "page.log_cut": "Saved the first {count} pushes. The command line writes more.",
    "page.search_too_large": (
        "Search shows boards of up to {limit} squares, and this one has {size}. Choose a smaller "
        "board, or use Solve."
    ),
    "page.play_too_large": "Play takes boards of up to {limit} × {limit}. Choose a smaller one.",
    # The command line's remarks and help.
    # Solving
    "cli.random_start": "Starting from {square}, picked at random.",
    "cli.effort": "Pushes: {pushes}. Pops: {pops}.",
    "cli.shape": "Crossings: {crossings}. Turns: {turns}.",
    "cli.no_more": "That is all of them: {count} in total.",
    "cli.none": "No tour exists: the search ruled out every route.",
    "cli.one_picture": "An SVG file holds one tour. Drop --tours, or choose another format.",
    "cli.one_style": (
        "--tours lists the tours of plain backtracking, which have no style. Drop one of the two; "
        "another --seed gives another tour in a style."
    ),
    "cli.seed_unused": (
        "--seed changes nothing without --style. For a random tour, add --style random."
    ),
    "cli.log_cut": (
        "The log stops after {steps} pushes and pops, before a tour. --max-steps sets that limit."
    ),
    "cli.order_found": (
        "That is the order {order}. With rows and columns swapped, use --order {swapped}."
    ),
    # Estimating
    "cli.rate": "--rate takes c, python, or pushes a second from 1 to {limit}, not “{text}”.",
    "cli.every_start_alone": (
        "--every-start tries every square, so it takes no START and no --moves."
    ),
    "cli.column_start": "start",
    "cli.column_pushes": "pushes",
    "cli.column_time": "time",
    "cli.no_estimate": "no estimate",
    "cli.in_vain": "{time}, to find no such tour",
    "cli.at_rate": (
        "Times are at {rate} pushes a second. Pushes marked “about” are estimates from a sample."
    ),
    # Checking
    "cli.right": "right",
    "cli.wrong": "wrong",
    "cli.unread": "unread",
    "cli.valid_of": "{valid} of {found} valid",
    "cli.looks_like": "Looks like: {search}.",
    "cli.doubts": "Doubts about the reading: {count}; check this file alone to see them.",
    "cli.holes_need_board": "With --holes, give --board too.",
    # Files and failures
    "cli.no_file": "There is no file “{name}”.",
    "cli.unreadable": "Cannot read “{name}”: {cause}.",
    "cli.empty_folder": "There are no files in “{name}”.",
    "cli.no_input": "Standard input is closed.",
    "cli.no_output": "Standard output is closed.",
    "cli.no_memory": "The computer ran out of memory.",
    "cli.system_failed": "The output could not be written: {cause}.",
    "cli.bad_arguments": "Error: {cause}. See {command} --help.",
    # Help: the frame and the commands
    "cli.help_usage": "usage: ",
    "cli.help_commands": "commands",
    "cli.help_arguments": "arguments",
    "cli.help_help": "show this help",
    "cli.help_program": "Find, count and check knight's tours.",
    "cli.help_status": (
        "Exit status: 0 found or right, 1 impossible or wrong, 2 bad input or a failure of the "
        "system, 3 gave up."
    ),
    "cli.help_solve": "find a tour",
    "cli.help_estimate": "say how long plain backtracking takes",
    "cli.help_steps": "print a search's pushes, to compare with yours",
    "cli.help_count": "count the tours exactly",
    "cli.help_check": "check a program's output, or mark a class",
    # Help: the question
    "cli.help_start": "such as b4 or 5,2",
    "cli.help_random_start": "such as b4 or 5,2 (default: a random square)",
    "cli.help_count_start": "count the tours that leave it (default: every route once)",
    "cli.help_board": "ROWSxCOLS (default: 8x8)",
    "cli.help_holes": 'squares to remove, such as "a1 h8"',
    "cli.help_closed": "end a move away from the start",
    "cli.help_zero_based": "read and write rows and columns from 0",
    "cli.help_end": "the square to end on",
    "cli.help_moves": "opening moves to keep, as directions 1 to 8",
    "cli.help_order": "eight directions such as 34567812, offsets, or the file of your program",
    # Help: solving and estimating
    "cli.help_method": "how to search (default: auto)",
    "cli.help_log_method": "how to search (default: backtrack)",
    "cli.help_ties": "among squares of equal weight (default: first)",
    "cli.help_max_steps": "give up after N steps",
    "cli.help_log_steps": "stop after N pushes and pops",
    "cli.help_first_tours": "the first N tours of plain backtracking",
    "cli.help_style": "a tour of this kind",
    "cli.help_seed": "which tour of the style (default: 0)",
    "cli.help_format": "how to write the tour (default: grid)",
    "cli.help_view": "what an SVG shows (default: both)",
    "cli.help_nth_tour": "up to the N-th tour (default: 1)",
    "cli.help_rate": "your program's speed: c, python, or pushes a second (default: c)",
    "cli.help_every_start": "a table of all the starts",
    "cli.help_table_format": "csv is for a spreadsheet (default: text)",
    # Help: checking
    "cli.help_files": "files or folders, or - for standard input",
    "cli.help_asked_board": "the board asked for, as ROWSxCOLS",
    "cli.help_asked_start": "the start asked for",
    "cli.help_asked_tours": "how many different tours were asked for",
    "cli.help_marks_are_holes": "marked and blank squares are holes, not unvisited squares",
}
