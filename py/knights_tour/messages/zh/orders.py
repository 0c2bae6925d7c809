"""Orders of directions, in Chinese."""

SENTENCES = {
    "order.digits": (
        "“{text}”不是有效的方向顺序。1 到 8 每个方向要恰好出现一次（如 34567812），也可以给出偏移量"
        "表。"
    ),
    "order.program": (
        "这是一段程序，只看代码无法确定它实际的方向顺序。请在“我的程序”页运行它，或检查它的入栈日"
        "志，或只给出偏移量表。"
    ),
    "order.set": "这些偏移量写成了集合，集合没有顺序。请用方括号写成列表。",
    "order.count": "找到 {count} 个数，但需要 16 个：两个各含 8 个数的数组，或 8 个数对。",
    "order.no_move": (
        "第 {place} 个偏移量 ({a}, {b}) 不符合马的走法：两个分量应一个是 ±1，另一个是 ±2。"
    ),
    "order.twice": "第 {place} 个偏移量 ({a}, {b}) 重复了：八个方向每个只能出现一次。",
    "order.rows_first": "每个偏移量的第一个数按行偏移处理。",
    "order.named": "根据名称，{rows} 按行偏移处理。",
}
