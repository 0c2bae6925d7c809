"""The steps of a search, and the tour that it finds, in Chinese."""

SENTENCES = {
    # What the stack search does, and why.
    "search.exhausted": "所有路线都已试过（共入栈 {pushes} 次），没有一条符合要求。",
    "search.gave_up": (
        "搜索已达 {steps} 次操作的上限，但这并不说明无解。可以提高上限，"
        "或把方法改为“自动”（auto）。"
    ),
    "search.gave_up_plain": (
        "普通回溯法已达 {steps} 次操作的上限。从许多起点出发，正确的程序也要运行多年。"
        "用估算（estimate）可以得知所需的时间，以及它将找到的那条路线。"
    ),
    "search.found": "{size} 格已全部入栈，栈中就是一条完整的路线。",
    "search.empty": "栈已空：从起点出发的所有路线都已试过。",
    "search.only": "这是从 {square} 出发唯一还没试过的候选位置。",
    "search.in_order": "从 {square} 出发按顺序试探，下一个可走的是方向 {direction}。",
    "search.own_rule": "{square} 还有 {count} 个候选位置，自定义策略把 {landing} 排在最前。",
    "search.fewest": (
        "{square} 还有 {count} 个候选位置，其中 {landing} 的权值（{measure}）最小，为 {weight}。"
    ),
    "search.measure_warnsdorff": "出口数",
    "search.measure_static": "空棋盘上的出口数",
    "search.tie_first": (
        "有 {tied} 格的权值（{measure}）同为最小，都是 {weight}，取方向顺序最靠前的。"
    ),
    "search.tie_last": (
        "有 {tied} 格的权值（{measure}）同为最小，都是 {weight}，取方向顺序最靠后的。"
    ),
    "search.tie_roth": (
        "有 {tied} 格的权值（{measure}）同为最小，都是 {weight}，取离棋盘中心最远的。"
    ),
    "search.tie_pohl": (
        "有 {tied} 格的权值（{measure}）同为最小，都是 {weight}，取再走一步后权值之和最小的。"
    ),
    "search.tie_quicksort": (
        "有 {tied} 格的权值（{measure}）同为最小，都是 {weight}，快速排序后它排在最前。"
    ),
    "search.dead_end": "从 {square} 已跳不到未走过的格子，而棋盘上还有 {left} 格没走到，只能回溯。",
    "search.wrong_end": "所有格子都已走过，但路线不能以 {square} 结束，只能回溯。",
    "search.all_tried": "从 {square} 出发的跳法都已试过，继续回溯。",
    "search.opening": "从 {square} 走出的这一步是事先指定的，没有别的可试。",
    # What is wrong with the user's own rule.
    "rule.error": "自定义策略第 {line} 行出错：{error}",
    "rule.missing": "代码中必须定义函数 rank(move)。",
    "rule.result": "rank(move) 应始终返回一个数，或始终返回由数组成的元组，但它返回了 {value}。",
    # Styles of tour, and what is special about one.
    "style.quarter_turn": "路线旋转 90° 后与原来重合。",
    "style.half_turn": "路线旋转 180° 后与原来重合。",
    "style.mirror": "路线是轴对称的。",
    "style.semi_magic": "每行、每列的数字之和都是 {sum}。",
    "style.fewest_crossings": (
        "只有 {count} 处交叉，是 {board} 闭合路线的最小值（见 Knuth《计算机程序设计艺术》预印分册 "
        "8A）。"
    ),
    "style.fewest_turns": (
        "只有 {count} 次转弯，是 {board} 闭合路线的最小值（见 Knuth《计算机程序设计艺术》预印分册 "
        "8A）。"
    ),
    "style.features_too_large": (
        "交叉数、转弯数、对称性和行列之和只对不超过 {limit} 格的路线计算，这条路线有 {size} 格。"
    ),
    "style.needs_auto": "每种样式都有专用的搜索方法。请把方法改为自动（auto），或不选样式。",
    "style.too_many_squares": (
        "随机路线适用于不超过 {limit} 格（100×100）的棋盘，当前棋盘有 {size} 格。请缩小棋盘，"
        "或不选样式。"
    ),
    "style.side_too_long": (
        "这种样式适用于每边不超过 {limit} 格的棋盘，当前棋盘为 {board}。请缩小棋盘，或不选样式。"
    ),
    "style.needs_rectangle": (
        "对称路线只适用于完整的矩形棋盘，不能设置障碍格、终点或指定前几步。请去掉这些条件，"
        "或改选其他样式。"
    ),
    "style.even_sides": (
        "宽 4 格的棋盘没有闭合路线，所以对称路线只能不闭合，它正中间的一步必须与自身对称，"
        "即以棋盘中心为中点，这要求棋盘有一边是奇数。因此 {board} 棋盘没有对称路线。"
    ),
    "style.centre_start": (
        "{board} 棋盘上对称路线的终点与起点关于中心对称，中心格位于路线的正中间，所以不能从中心格 "
        "{square} 出发。"
    ),
    "style.searched_closed": "{board} 棋盘有闭合路线，但穷举可知，没有一条是对称的。",
    "style.searched_start": "{board} 棋盘有从 {square} 出发的路线，但穷举可知，没有一条是对称的。",
    "style.gave_up": (
        "搜索已达 {steps} 次操作的上限，但这并不说明没有对称路线。可以提高上限，或换一个随机种子。"
    ),
    # Writing a tour out.
    "export.title": "{board} 棋盘上马的路线",
    "export.picture": (
        "图片只适用于每边不超过 {limit} 格的棋盘，当前棋盘为 {board}。请改用文本格式，或缩小棋盘。"
    ),
}
