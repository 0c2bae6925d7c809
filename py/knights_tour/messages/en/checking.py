"""Outputs and logs, in English."""

SENTENCES = {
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
    "log.on_hole": "Push {push} is {square}, which is a hole.",
    "log.after_end": "Push {push} is {square}, but the search had already tried everything.",
    "log.on_stack": "Push {push} is {square}, which is on the stack already.",
    "log.tried": "Push {push} is {square}, but that move from {top} has been tried already.",
    "log.loops": "Push {push} is {square} again, and the same pushes then repeat for ever.",
    "log.passes_over": (
        "By push {push}, {top} has left the stack, though its move to {to} was free and untried."
    ),
    "log.no_jump": (
        "Push {push} is {square}, which is not a knight's move from {top}, the top of the stack."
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
}
