"""Mistakes in a question, in English."""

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
}
