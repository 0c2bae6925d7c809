"""What the stack search does, and why."""

_TIE = "{tied} squares tie for the fewest {measure} ({weight}). "
_TIE_ZH = "有 {tied} 格的权值（{measure}）同为最小，都是 {weight}，"

SENTENCES = {
    "exhausted": (
        "Every route was tried, in {pushes} pushes, and none is a tour.",
        "所有路线都已试过（共入栈 {pushes} 次），没有一条符合要求。",
    ),
    "gave_up": (
        "The search used up its budget of {steps} steps. A tour may still exist: "
        "allow more steps, or use the method auto.",
        "搜索已达 {steps} 次操作的上限，但这并不说明无解。"
        "可以提高上限，或把方法改为“自动”（auto）。",
    ),
    "gave_up_plain": (
        "Plain backtracking used up its budget of {steps} steps. From many starts even a correct "
        "program needs years. Use estimate to learn how long, and which tour it would reach.",
        "普通回溯法已达 {steps} 次操作的上限。从许多起点出发，正确的程序也要运行多年。"
        "用估算（estimate）可以得知所需的时间，以及它将找到的那条路线。",
    ),
    "found": (
        "All {size} squares are on the stack, so the stack is a tour.",
        "{size} 格已全部入栈，栈中就是一条完整的路线。",
    ),
    "empty": (
        "The stack is empty: every route from the start has been tried.",
        "栈已空：从起点出发的所有路线都已试过。",
    ),
    "only": (
        "It is the only free square left to try from {square}.",
        "这是从 {square} 出发唯一还没试过的候选位置。",
    ),
    "in_order": (
        "From {square}, direction {direction} is the next in order that lands on a free square.",
        "从 {square} 出发，按顺序试探，下一个能跳到未走过的格子的是方向 {direction}。",
    ),
    "own_rule": (
        "Of the {count} squares left to try from {square}, your rule ranks {landing} first.",
        "{square} 还有 {count} 个候选位置，自定义策略把 {landing} 排在最前。",
    ),
    "fewest": (
        "Of the {count} squares left to try from {square}, "
        "{landing} has the fewest {measure}: {weight}.",
        "{square} 还有 {count} 个候选位置，其中 {landing} 的权值（{measure}）最小，为 {weight}。",
    ),
    "measure_warnsdorff": ("exits", "出口数"),
    "measure_static": ("neighbours on the empty board", "空棋盘上的出口数"),
    "tie_first": (_TIE + "This one comes first in the order.", _TIE_ZH + "取方向顺序最靠前的。"),
    "tie_last": (_TIE + "This one comes last in the order.", _TIE_ZH + "取方向顺序最靠后的。"),
    "tie_roth": (_TIE + "None is farther from the centre.", _TIE_ZH + "取离棋盘中心最远的。"),
    "tie_pohl": (
        _TIE + "None leads on to a smaller sum of them.",
        _TIE_ZH + "取再走一步后权值之和最小的。",
    ),
    "tie_quicksort": (
        _TIE + "Quicksort leaves this one in front.",
        _TIE_ZH + "快速排序后它排在最前。",
    ),
    "dead_end": (
        "No free square is a jump away from {square}. Squares still unvisited: {left}.",
        "从 {square} 已跳不到未走过的格子，而棋盘上还有 {left} 格没走到，只能回溯。",
    ),
    "wrong_end": (
        "Every square is visited, but the tour may not end on {square}.",
        "所有格子都已走过，但路线不能以 {square} 结束，只能回溯。",
    ),
    "all_tried": (
        "Every jump from {square} has been tried, so the knight goes back further.",
        "从 {square} 出发的跳法都已试过，继续回溯。",
    ),
    "opening": (
        "The move from {square} is one of the fixed opening moves, so there is no other to try.",
        "从 {square} 走出的这一步是事先指定的，没有别的可试。",
    ),
}
