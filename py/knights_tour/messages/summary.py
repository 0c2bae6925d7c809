"""Many checked tours, taken together."""

SENTENCES = {
    "valid": (
        "Valid tours: {valid} of {total}. Closed among them: {closed}.",
        "共 {total} 条路线，{valid} 条正确，其中 {closed} 条是闭合路线。",
    ),
    "none_valid": ("Valid tours: none of {total}.", "共 {total} 条路线，均不正确。"),
    "one_invalid": ("Tour {place} is not valid.", "第 {place} 条有误。"),
    "invalid": ("Tours {places} are not valid.", "第 {places} 条有误。"),
    "different": ("The valid tours are all different.", "正确的路线各不相同。"),
    "repeats": (
        "Tours that repeat an earlier one: {count} in all ({pairs}).",
        "有 {count} 条与前面的路线重复（{pairs}）。",
    ),
    "first": (
        "Tours 1 to {count} are exactly what this search lists from {start}: {search}.",
        "前 {count} 条与下述搜索从 {start} 出发得到的结果完全一致：{search}。",
    ),
    "only_first": (
        "Tour 1 is the first that this search finds from {start}: {search}.",
        "第 1 条正是下述搜索从 {start} 出发最先得到的路线：{search}。",
    ),
    "log": ("The pushes follow this search: {search}.", "入栈顺序与下述搜索一致：{search}。"),
    "departs": (
        "Tour {place} could not be matched with the one that this search lists next.",
        "第 {place} 条未能与该搜索接下来得到的路线对应。",
    ),
    "rest_other": (
        "Tour {place} is not valid, or has another start or board, so the comparison ends there.",
        "第 {place} 条有误，或者起点、棋盘不同，所以比较到此为止。",
    ),
    "rest_limit": (
        "From tour {place} on, nothing was compared: the limit is {limit} tours.",
        "从第 {place} 条起没有比较：最多比较 {limit} 条。",
    ),
    "too_large": (
        "The tours were not compared with any search: the limit is {limit} squares.",
        "没有识别所用的搜索方法：只识别不超过 {limit} 格的棋盘。",
    ),
}
