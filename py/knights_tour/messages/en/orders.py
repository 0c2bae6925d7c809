"""Orders of directions, in English."""

SENTENCES = {
    "order.digits": (
        "“{text}” is not an order. Use each of the directions 1 to 8 once, such as 34567812, or "
        "give the table of offsets."
    ),
    "order.program": (
        "That is a program, and its text cannot show the order that it takes. Run it in “My "
        "program”, check a log of its pushes, or give its table of offsets alone."
    ),
    "order.set": (
        "Those offsets are a set, which has no order. Write them as a list, in square brackets."
    ),
    "order.count": "Found {count} numbers, where 16 are needed: two lists of 8, or 8 pairs.",
    "order.no_move": (
        "Offset {place} is ({a}, {b}), which is not a knight's move. One part must be ±1 and the "
        "other ±2."
    ),
    "order.twice": "Offset {place} is ({a}, {b}) again. List each of the eight moves once.",
    "order.rows_first": "The first number of each offset was taken as the row.",
    "order.named": "{rows} was taken as the row, by its name.",
}
