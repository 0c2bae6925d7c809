"""What a count counts, and which boards are out of reach."""

SENTENCES = {
    "open": (
        "Tours of this board: {total}. They start anywhere and may be open or closed. "
        "A route and its reverse count as one; rotations and mirror images count separately.",
        "这个棋盘共有 {total} 条路线。起点不限，闭合与否均计入；"
        "同一条路线正走、反走只算一条，旋转或翻转后得到的不同路线分别计数。",
    ),
    "open_from": (
        "Tours that start from {start}: {total}. They end anywhere and may be open or closed. "
        "Each different order of visiting the squares counts once.",
        "从 {start} 出发共有 {total} 条路线。终点不限，闭合与否均计入；"
        "经过各格的顺序不同，就算不同的路线。",
    ),
    "closed": (
        "Closed tours of this board: {total}. Each loop counts once, whatever its start and "
        "direction; rotations and mirror images count separately.",
        "这个棋盘共有 {total} 条闭合路线。每条不论起点和方向只算一条，"
        "旋转或翻转后得到的不同路线分别计数。",
    ),
    "closed_from": (
        "Closed tours that start from {start}: {total}. Each loop counts twice, "
        "once in each direction, and the figure is the same from every square.",
        "从 {start} 出发共有 {total} 条闭合路线。每条按正、反两个方向各算一条，"
        "从任何一格出发，结果都相同。",
    ),
    "open_none": (
        "Tours of this board: 0. There is none from any start.",
        "这个棋盘共有 0 条路线：从任何一格出发都无法走遍棋盘。",
    ),
    "open_from_none": (
        "Tours that start from {start}: 0. No route from there visits every square once.",
        "从 {start} 出发共有 0 条路线：无法不重复地走遍棋盘。",
    ),
    "closed_none": (
        "Closed tours of this board: 0. No loop visits every square once.",
        "这个棋盘共有 0 条闭合路线：无法恰好经过每格一次并回到起点。",
    ),
    "closed_from_none": (
        "Closed tours that start from {start}: 0. No loop visits every square once.",
        "从 {start} 出发共有 0 条闭合路线：无法恰好经过每格一次并回到起点。",
    ),
    "published": (
        "The whole 8x8 board is too large to count here. These figures are published, not "
        "computed here: {closed} closed tours, each loop counted once whatever its start and "
        "direction (McKay, OEIS A001230); and {directed} tours, open or closed, from all 64 starts "
        "together, so that a route and its reverse count as two (Chernov, OEIS A165134). "
        "For a count made here, try 6x6.",
        "完整的 8x8 棋盘太大，无法在这里计数。以下是已发表的结果，并非本程序算出："
        "闭合路线共 {closed} 条，每条不论起点和方向只算一条（McKay，OEIS A001230）；"
        "从全部 64 个起点出发的路线共 {directed} 条，闭合与否均计入，正走、反走算两条"
        "（Chernov，OEIS A165134）。想实际算一算，可以试试 6x6。",
    ),
    "beyond_open": (
        "The {board} board is too large to count. "
        "Tours can be counted on boards up to {sizes}, either way round.",
        "{board} 棋盘太大，无法计数。可以计数的最大棋盘为 {sizes}（行列可互换）。",
    ),
    "beyond_closed": (
        "The {board} board is too large to count. "
        "Closed tours can be counted on boards up to {sizes}, either way round.",
        "{board} 棋盘太大，无法计数。闭合巡游可以计数的最大棋盘为 {sizes}（行列可互换）。",
    ),
    "beyond_each": (
        "The {board} board is too large to count from every start. That can be done on boards "
        "up to {sizes}, either way round. A single start can be counted on some larger ones.",
        "{board} 棋盘太大，无法对每个起点分别计数。可以这样计数的最大棋盘为 {sizes}（行列可互换）。"
        "只算一个起点时，某些更大的棋盘也可以计数。",
    ),
    "beyond_holes": (
        "Even with its holes, this board is too large for this count. What the holes leave must "
        "have at most {limit} squares, and be about as small or as thin as one of {sizes}.",
        "即使去掉空洞，这个棋盘仍然太大，无法这样计数。剩下的部分最多 {limit} 格，"
        "且大小或宽度要与 {sizes} 之一相当。",
    ),
    "too_many_starts": (
        "This board has {size} squares, too many to give a count for each. The limit is {limit}. "
        "Choose one start, or a smaller board.",
        "这个棋盘有 {size} 格，无法逐格给出路线数，上限为 {limit} 格。"
        "请只选一个起点，或换小一些的棋盘。",
    ),
    "gave_up": (
        "Gave up: this count needs more memory than it may use, so the number of tours is unknown. "
        "Try a smaller or thinner board.",
        "已放弃：计数所需的内存超过了上限，路线数未知。请换小一些或窄一些的棋盘。",
    ),
}
