"""Running a program, in English."""

SENTENCES = {
    # Right
    "run.head_tour": "Your program is right",
    "run.head_tours": "Your program is right: {count} tours",
    "run.tours": "It printed {count} different tours, and all are valid.",
    "run.head_none": "Right: there is no tour from here",
    "run.reads_outside": (
        "Line {line} reads index {index} of an array whose last index is {last}. That did no harm "
        "here, but test the bounds first."
    ),
    "run.afterwards": "After printing, it was stopped. {what}",
    "run.head_at_least": "Your program is right",
    "run.at_least": (
        "It prints more than could be judged. Different tours: at least {count}, and all that"
        " were judged are valid."
    ),
    "run.head_counts": "It counts the tours",
    "run.counts": "It prints no tour, but their number, {count}, and its moves are right.",
    "run.head_finds": "It finds a tour",
    "run.finds": (
        "It fills the board with right moves and stops there, but does not print the tour."
    ),
    "run.head_walks": "It walks until it is stuck",
    "run.walks": "It visits {count} of the {size} squares, and every move is right.",
    "run.head_many_walks": "It walks until it is stuck",
    "run.many_walks": "It prints several such walks, and every move is right.",
    "run.note_sleeps": "Its pauses were skipped. At home they take {minutes} minutes or more.",
    "run.note_unset": (
        "Line {line} reads a value that was never set. That did no harm in the runs that were"
        " tried."
    ),
    "run.note_no_return": (
        "The function that ends on line {line} can end with no return, and its value is used."
        " That did no harm in the runs that were tried."
    ),
    "run.note_freed_twice": (
        "Line {line} frees memory that was freed before. At home that may crash."
    ),
    # Slow
    "run.head_slow": "Right so far, but slow",
    "run.slow": "Every move that was watched is right, but it would not end soon.",
    "run.head_slow_with_tours": "Right so far, but slow",
    "run.slow_with_tours": (
        "Every move that was watched is right. It has filled the board, and goes on to look "
        "for other tours."
    ),
    # Wrong
    "run.head_skips": "It leaves moves untried",
    "run.head_too_few": "Too few tours",
    "run.head_lets_through": "The knight leaves the board",
    "run.lets_through": (
        "The test on line {line} lets index {index} through, and the program then writes there. "
        "That array's indexes are 0 to {last}."
    ),
    "run.head_past_array": "It writes outside an array",
    "run.past_array": (
        "Line {line} writes at index {index} of an array whose indexes are 0 to {last}."
    ),
    "run.head_past_allocation": "It writes outside its memory",
    "run.past_allocation": (
        "Line {line} writes outside the memory that was allocated. Is the stack large enough for "
        "every square, and is each index on the board?"
    ),
    "run.head_null": "It crashes on a bad address",
    "run.null": "Line {line} uses a null pointer, or an address that holds nothing.",
    "run.head_crash": "It crashes",
    "run.crash": "It crashed at line {line}, or just after it.",
    "run.head_raises": "It stops with an error",
    "run.raises": "Line {line} raises {text}.",
    "run.head_circle": "It loops for ever",
    "run.circle": "The loop on line {line} comes round with nothing changed, so it can never end.",
    "run.head_deep": "Its recursion never ends",
    "run.deep": "The function on line {line} keeps calling itself until the stack overflows.",
    "run.head_shared_rows": "All rows are one list",
    "run.shared_rows": (
        "Marking one square marks its whole column. [[0] * n] * n repeats one list: write [[0] * n "
        "for _ in range(n)]."
    ),
    "run.head_goes_on": "It fills the board, and goes on",
    "run.goes_on": (
        "Push {push} fills the board, but no line of the program reacts to that, and the tour is "
        "never printed. Look at the test that ends the search."
    ),
    "run.head_never_printed": "It never prints its tour",
    "run.never_printed": "It fills the board, but ends without printing the tour.",
    "run.head_blank": "It prints an empty board",
    "run.blank": (
        "It fills the board, but prints it only after the squares have been cleared again. To keep "
        "a tour for later, keep a copy of the board."
    ),
    "run.head_gives_up": "It ends with no tour",
    "run.gives_up": "It ends without printing a tour, though one exists from this start.",
    "run.head_recursive": "Its search is right, but recursive",
    "run.recursive": (
        "The function on line {line} calls itself, and the assignment says without recursion."
    ),
    "run.head_unset": "It uses a value that was never set",
    "run.unset": (
        "Line {line} reads a variable, or a part of an array, before anything was put there. "
        "The result changes with whatever that memory happens to hold."
    ),
    "run.head_no_return": "A return is missing",
    "run.no_return": (
        "A function comes to its end on line {line} with no return, and its value is then "
        "used. The result changes with whatever that value happens to be."
    ),
    "run.head_no_address": "scanf is given no address",
    "run.no_address": (
        "Line {line} gives scanf a value where it needs an address: write &x, not x."
    ),
    "run.head_large_frame": "Its local arrays overflow the stack",
    "run.large_frame": (
        "The function on line {line} has more local data than the 1 or 2 MB of stack that "
        "Windows gives a program. Make its arrays smaller, or global."
    ),
    "run.head_later_start": "No tour from {start}",
    "run.later_start": (
        "It prints a tour from one start, but none from {start}, though one exists. Is "
        "everything reset between the two?"
    ),
    "run.head_stuck": "It moves, but never backtracks",
    "run.stuck": (
        "Its moves are legal, but it stops on {square}, after {count} of the {size} squares."
    ),
    "run.meant_to_stop": "It is meant to stop when stuck",
    # Unsure
    "run.head_question": "One question",
    "run.head_wants_input": "It is waiting for input",
    "run.wants_input": "It wants more than Input holds.",
    "run.head_arguments": "It may need arguments",
    "run.arguments": "It looks at its command line. Type the arguments into Input.",
    "run.head_bad_input": "The input may not suit it",
    "run.bad_input": (
        "It failed at line {line}, before the knight had moved. Is the input in the form that it "
        "asks for, and does it count from 0 or from 1?"
    ),
    "run.head_start_outside": "The start is off its board",
    "run.start_outside": (
        "The knight starts outside the squares that the program uses. Does it count from 0 or from "
        "1?"
    ),
    "run.type_start": "Type the assignment's start into Input.",
    "run.head_unread": "Its output could not be read",
    "run.unread": (
        "Print the board one row a line, with a space between the numbers, or print its squares as "
        "(row, col)."
    ),
    "run.head_nothing": "No move yet",
    "run.nothing": (
        "It ended, but no knight was seen to move, and it printed no tour. Step through it to see "
        "how far it gets, and whether the input suits it."
    ),
    "run.only_start": "The knight is put on {square}, but never moves from there.",
    "run.head_unseen": "It is still running",
    "run.unseen": (
        "It has printed no tour yet, and no board was found in it, so its moves cannot be judged. "
        "Try a smaller board, or a corner."
    ),
    "run.head_unclear": "Its moves are unclear",
    "run.unclear": (
        "It has not finished, and it uses its board in a way that could not be followed. Try a "
        "smaller board, or a corner: its output then decides."
    ),
    "run.head_may_go_on": "It fills the board, and goes on",
    "run.may_go_on": (
        "Push {push} fills the board, but it has printed no tour. If it looks for a closed tour, "
        "say so under Assignment. If it should stop there, look at the test that ends the search."
    ),
    "run.head_may_be_closed": "It ends with no tour",
    "run.may_be_closed": (
        "An open tour exists from this start, but no closed one. If it looks for a closed tour, "
        "say so under Assignment. If not, it is wrong."
    ),
    "run.head_idle": "The knight has stopped moving",
    "run.idle": (
        "The program is still running, near line {line}, but has made no move for a long time. Is "
        "that loop meant to take so long?"
    ),
    "run.head_memory": "It needs too much memory",
    "run.memory": (
        "It was stopped when it asked for more than the limit of {limit} MB. A stack needs only "
        "one entry for each square."
    ),
    "run.head_unsupported": "It cannot be run here",
    "run.unsupported": (
        "It uses something that this page lacks: {what}. That is our limit, not your bug. Run it "
        "at home, and paste its output here."
    ),
    "run.exceptions": "C++ exceptions",
    "run.threads": "threads",
    "run.deep_calls": "calls as deep as these",
    "run.head_language": "{language} is not run here",
    "run.language": (
        "Run it at home, and paste its output here. If it prints nothing, add this line where it "
        "pushes a square, the start included, and paste the first few thousand lines."
    ),
    "run.too_long": "A program may have up to {limit} characters, in all its files together.",
    "run.head_none_unproven": "There is no tour from here",
    "run.none_unproven": (
        "It finds none, but it did not try every move, so this shows nothing about its "
        "search. Try a start or a board that has a tour."
    ),
    "run.head_hung": "It was stopped",
    "run.hung": (
        "It took far longer here than its work explains, perhaps inside a library function. "
        "Run it at home, and paste its output here."
    ),
    "run.not_stepped": "That moment could not be reached: the program hangs before it.",
    # Not compiled
    "run.head_error": "Line {line} does not compile",
    "run.error": "The compiler says: {text}.",
    "run.head_no_link": "It does not compile",
    "run.no_link": "The linker says: {text}",
    "hint.full_width": (
        "This line has a full-width or other special character, such as ； or （. Type it again "
        "with the keyboard set to English."
    ),
    "hint.huge_array": (
        "This asks for gigabytes of memory. A stack needs one entry for each square: 64 are enough "
        "on 8x8."
    ),
    "hint.semicolon": "A semicolon is missing, here or on the line before.",
    "hint.bracket": "The brackets do not match, here or a little earlier.",
    "hint.undeclared": (
        "This name is not declared before it is used. Check its spelling and its capitals."
    ),
    "hint.no_file": "The program needs another of its files. Open all of them together.",
    "hint.no_main": "The program has no main function.",
    "hint.undefined": (
        "This function is called, but written nowhere. If it is in another file, open all of them "
        "together."
    ),
    "hint.indent": "The indentation is uneven here. Use spaces only.",
    "hint.python_2": "This is Python 2. Write print(...) with brackets.",
}
