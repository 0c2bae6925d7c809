"""What a count counts, and which boards are out of reach, in Chinese."""

SENTENCES = {
    "count.open": (
        "这个棋盘共有 {total} 条路线。起点不限，闭合与否均计入；同一条路线正走、反走只算一条，"
        "旋转或翻转后得到的不同路线分别计数。"
    ),
    "count.open_from": (
        "从 {start} 出发共有 {total} 条路线。终点不限，闭合与否均计入；经过各格的顺序不同，"
        "就算不同的路线。"
    ),
    "count.closed": (
        "这个棋盘共有 {total} 条闭合路线。每条不论起点和方向只算一条，"
        "旋转或翻转后得到的不同路线分别计数。"
    ),
    "count.closed_from": (
        "从 {start} 出发共有 {total} 条闭合路线。每条按正、反两个方向各算一条，从任何一格出发，"
        "结果都相同。"
    ),
    "count.open_none": "这个棋盘共有 0 条路线：从任何一格出发都无法走遍棋盘。",
    "count.open_from_none": "从 {start} 出发共有 0 条路线：无法不重复地走遍棋盘。",
    "count.closed_none": "这个棋盘共有 0 条闭合路线：无法恰好经过每格一次并回到起点。",
    "count.closed_from_none": "从 {start} 出发共有 0 条闭合路线：无法恰好经过每格一次并回到起点。",
    "count.published": (
        "完整的 8×8 棋盘太大，无法在这里计数。以下是已发表的结果，并非本程序算出：闭合路线共 "
        "{closed} 条，每条不论起点和方向只算一条（McKay，OEIS A001230）；从全部 64 "
        "个起点出发的路线共 {directed} 条，闭合与否均计入，正走、反走算两条（Chernov，OEIS "
        "A165134）。想实际算一算，可以试试 6x6。"
    ),
    "count.beyond_open": "{board} 棋盘太大，无法计数。可以计数的最大棋盘为 {sizes}（行列可互换）。",
    "count.beyond_closed": (
        "{board} 棋盘太大，无法计数。闭合路线可以计数的最大棋盘为 {sizes}（行列可互换）。"
    ),
    "count.beyond_each": (
        "{board} 棋盘太大，无法对每个起点分别计数。可以这样计数的最大棋盘为 {sizes}（行列可互换）。"
        "只算一个起点时，某些更大的棋盘也可以计数。"
    ),
    "count.beyond_holes": (
        "即使去掉障碍格，这个棋盘仍然太大，无法这样计数。剩下的部分最多 {limit} 格，"
        "且大小或宽度要与 {sizes} 之一相当。"
    ),
    "count.too_many_starts": (
        "这个棋盘有 {size} 格，无法逐格给出路线数，上限为 {limit} 格。请只选一个起点，"
        "或换小一些的棋盘。"
    ),
    "count.gave_up": "已放弃：计数所需的内存超过了上限，路线数未知。请换小一些或窄一些的棋盘。",
}
