"""Orders of directions, in Chinese."""

SENTENCES = {
    # An order of directions: what was found in a program, or what to paste instead.
    "order.reading": "从第 {line} 行起找到八个偏移量。行偏移：{rows}；列偏移：{cols}。{why}",
    "order.first_list": "第一组数",
    "order.second_list": "第二组数",
    "order.first_number": "每对的第一个数",
    "order.second_number": "每对的第二个数",
    "order.by_sums": "依据是程序中坐标变量的名称。",
    "order.by_subscripts": "依据是棋盘数组的第一个下标为行号。",
    "order.by_names": "依据是它们的名称。",
    "order.by_comments": "依据是旁边的注释或声明。",
    "order.by_guess": "这只是推测：如果你的程序列在前，请交换行列。",
    "order.subtracted": "{reading}程序减去 {parts}，因此已将其取反。",
    "order.digits": (
        "“{text}”不是有效的方向顺序。1 到 8 每个方向要恰好出现一次（如 34567812），"
        "也可以粘贴你的程序。"
    ),
    "order.no_offsets": (
        "这段文本中没有找到马步的偏移量。请粘贴程序中列出八个方向的部分，如 dx = {{-2, -1, 1, 2, "
        "2, 1, -1, -2}} 和 dy = {{1, 2, 2, 1, -1, -2, -2, -1}}，或直接输入方向顺序（如 34567812）。"
    ),
    "order.too_long": "这段文本超过了 {limit} kB 的上限。请只粘贴含有八个偏移量的部分。",
    "order.count": (
        "从第 {line} 行起找到 {count} 个偏移量，但需要 16 个：两个各含 8 个数的数组，或 8 个数对。"
    ),
    "order.missing": "从第 {line} 行起的偏移量只有 {count} 个方向，缺少 {missing}。",
    "order.no_move": (
        "第 {place} 个偏移量 ({a}, {b}) 不符合马的走法：两个分量应一个是 ±1，另一个是 ±2。"
        "偏移量从第 {line} 行开始。"
    ),
    "order.twice": (
        "第 {place} 个偏移量 ({a}, {b}) 重复了：八个方向每个只能出现一次。偏移量从第 {line} "
        "行开始。"
    ),
    "order.two": (
        "从第 {line} 行起的偏移量给出方向顺序 {order}，从第 {other_line} 行起的给出 {other}。"
        "请只粘贴搜索时使用的那一组，或直接输入它的方向顺序。"
    ),
}
