"""What a count counts, and which boards are out of reach, in English."""

SENTENCES = {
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
}
