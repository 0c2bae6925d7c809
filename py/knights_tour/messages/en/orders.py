"""Orders of directions, in English."""

SENTENCES = {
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
}
