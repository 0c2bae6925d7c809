"""Many checked tours, taken together."""

SENTENCES = {
    "valid": (
        "Valid tours: {valid} of {total}. Closed among them: {closed}.",
        "共 {total} 条路线，{valid} 条正确，其中 {closed} 条是闭合路线。",
    ),
    "invalid": ("Tours that are not valid: {places}.", "不正确的是第 {places} 条。"),
    "different": ("The valid tours are all different.", "正确的路线各不相同。"),
    "repeats": (
        "Tours that repeat an earlier one: {count} ({pairs}).",
        "有 {count} 条与前面的路线重复（{pairs}）。",
    ),
    "first": (
        "Up to tour {count}, this is exactly what plain backtracking lists from {start} "
        "in the direction order {order}.",
        "前 {count} 条与普通回溯法从 {start} 出发、按方向顺序 {order} 得到的结果完全一致。",
    ),
    "first_closed": (
        "Up to tour {count}, these are exactly the closed tours that plain backtracking lists "
        "from {start} in the direction order {order}.",
        "前 {count} 条与普通回溯法从 {start} 出发、按方向顺序 {order} 得到的闭合路线完全一致。",
    ),
    "departs": (
        "No direction order makes plain backtracking list these tours first. With the order "
        "{order} they depart at tour {place}: from number {number} at {square} it takes "
        "direction {taken}, where backtracking takes {expected}. "
        "That is no fault if the program uses another method, such as Warnsdorff's rule.",
        "无论按哪种方向顺序，普通回溯法最先得到的都不是这些路线。按顺序 {order} 比较，"
        "从第 {place} 条起不同：它在 {number} 号 {square} 走方向 {taken}，而回溯法走方向 "
        "{expected}。如果程序用的是贪心法等其他方法，这并不是错误。",
    ),
    "no_more": (
        "Plain backtracking in the direction order {order} agrees up to tour {count} and ends "
        "there, so from tour {place} on there can be nothing new from this start.",
        "按方向顺序 {order}，普通回溯法与前 {count} 条一致并到此结束，"
        "所以从第 {place} 条起，这个起点不会再有新的路线。",
    ),
    "rest_other": (
        "Tour {place} is not valid, or has another start or board, so the comparison ends there.",
        "第 {place} 条不正确，或者起点、棋盘不同，所以比较到此为止。",
    ),
    "rest_limit": (
        "From tour {place} on, nothing was compared with backtracking: the limit is {limit} tours.",
        "从第 {place} 条起没有与回溯法比较：最多比较 {limit} 条。",
    ),
    "first_invalid": (
        "The first tour is not valid, so the list was not compared with plain backtracking.",
        "第 1 条路线不正确，所以没有与普通回溯法比较。",
    ),
    "too_large": (
        "The tours were not compared with plain backtracking: the limit is {limit} squares.",
        "没有与普通回溯法比较：只比较不超过 {limit} 格的棋盘。",
    ),
    "gave_up": (
        "The comparison with plain backtracking took too long, and is undecided.",
        "与普通回溯法的比较耗时太长，没有得出结论。",
    ),
}
