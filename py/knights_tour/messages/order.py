"""An order of directions: what was found in a program, or what to paste instead."""

SENTENCES = {
    "reading": (
        "Found eight offsets from line {line}. Rows: {rows}. Columns: {cols}. {why}",
        "从第 {line} 行起找到八个偏移量。行偏移：{rows}；列偏移：{cols}。{why}",
    ),
    "first_list": ("the first list", "第一组数"),
    "second_list": ("the second list", "第二组数"),
    "first_number": ("the first number of each pair", "每对的第一个数"),
    "second_number": ("the second number of each pair", "每对的第二个数"),
    "by_sums": (
        "That goes by the names of the program's coordinates.",
        "依据是程序中坐标变量的名称。",
    ),
    "by_subscripts": (
        "That takes the board's first subscript as the row.",
        "依据是棋盘数组的第一个下标为行号。",
    ),
    "by_names": ("That goes by their names.", "依据是它们的名称。"),
    "by_comments": ("That goes by the words beside them.", "依据是旁边的注释或声明。"),
    "by_guess": (
        "That is a guess: swap them if your program has columns first.",
        "这只是推测：如果你的程序列在前，请交换行列。",
    ),
    "subtracted": (
        "{reading} The program subtracts {parts}, so those signs are reversed.",
        "{reading}程序减去 {parts}，因此已将其取反。",
    ),
    "digits": (
        "“{text}” is not an order. Use each of the directions 1 to 8 once, such as 34567812, "
        "or paste your program.",
        "“{text}”不是有效的方向顺序。1 到 8 每个方向要恰好出现一次（如 34567812），"
        "也可以粘贴你的程序。",
    ),
    "no_offsets": (
        "Found no knight's offsets in that text. Paste the part of your program that lists the "
        "eight moves, such as dx = {{-2, -1, 1, 2, 2, 1, -1, -2}} and "
        "dy = {{1, 2, 2, 1, -1, -2, -2, -1}}, or type an order, such as 34567812.",
        "这段文本中没有找到马步的偏移量。请粘贴程序中列出八个方向的部分，"
        "如 dx = {{-2, -1, 1, 2, 2, 1, -1, -2}} 和 dy = {{1, 2, 2, 1, -1, -2, -2, -1}}，"
        "或直接输入方向顺序（如 34567812）。",
    ),
    "too_long": (
        "That text is over the limit of {limit} kB. Paste only the part with the eight offsets.",
        "这段文本超过了 {limit} kB 的上限。请只粘贴含有八个偏移量的部分。",
    ),
    "count": (
        "Found {count} offsets from line {line}, where 16 are needed: two arrays of 8, or 8 pairs.",
        "从第 {line} 行起找到 {count} 个偏移量，但需要 16 个：两个各含 8 个数的数组，或 8 个数对。",
    ),
    "missing": (
        "The offsets from line {line} give only {count} of the eight moves. Missing: {missing}.",
        "从第 {line} 行起的偏移量只有 {count} 个方向，缺少 {missing}。",
    ),
    "no_move": (
        "Offset {place} is ({a}, {b}), which is not a knight's move. "
        "One part must be ±1 and the other ±2. The offsets begin on line {line}.",
        "第 {place} 个偏移量 ({a}, {b}) 不符合马的走法：两个分量应一个是 ±1，另一个是 ±2。"
        "偏移量从第 {line} 行开始。",
    ),
    "twice": (
        "Offset {place} is ({a}, {b}) again. List each of the eight moves once. "
        "The offsets begin on line {line}.",
        "第 {place} 个偏移量 ({a}, {b}) 重复了：八个方向每个只能出现一次。"
        "偏移量从第 {line} 行开始。",
    ),
    "two": (
        "The offsets from line {line} give the order {order}, and those from line {other_line} "
        "give {other}. Paste only the ones that your search tries, or type their order.",
        "从第 {line} 行起的偏移量给出方向顺序 {order}，从第 {other_line} 行起的给出 {other}。"
        "请只粘贴搜索时使用的那一组，或直接输入它的方向顺序。",
    ),
}
