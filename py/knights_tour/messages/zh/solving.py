"""Proofs, searches, estimates, counts and styles, in Chinese."""

SENTENCES = {
    # Why a whole rectangle has no tour.
    "proof.one_square": "棋盘只有一格，马一步也跳不了，更不能跳回起点，所以没有闭合路线。",
    "proof.one_wide": "棋盘只有 1 格宽，马一步也跳不了。",
    "proof.two_rows": (
        "棋盘只有 2 行，马每跳一步只能向左或向右移动两列，永远到不了与起点相邻的那一列。"
    ),
    "proof.two_columns": (
        "棋盘只有 2 列，马每跳一步只能向上或向下移动两行，永远到不了与起点相邻的那一行。"
    ),
    "proof.centre": "3×3 棋盘的中心格既跳不进去，也跳不出来，所以不可能走遍 9 格。",
    "proof.four_by_four": (
        "去掉中间 4 格，一条路线最多断成 5 段。可是其余格子分成了互不相通的 6 组：四个角各自一组，"
        "另有两个各含 4 格的环。所以 4×4 棋盘无解。"
    ),
    "proof.lines_start": (
        "棋盘宽 4 格。马从外侧两排只能跳到内侧两排，而内外侧的格数相同。所以从内侧的 {square} "
        "出发，只能内、外交替地走。马每跳一步又必定换色，于是走到的外侧格子全是同一种颜色，"
        "可是外侧两种颜色都有，矛盾。因此起点只能在外侧。"
    ),
    "proof.lines_closed": (
        "棋盘宽 4 格。马从外侧两排只能跳到内侧两排，而内外侧的格数相同。所以闭合路线只能内、"
        "外交替地走。马每跳一步又必定换色，于是走到的外侧格子全是同一种颜色，可是外侧两种颜色都有，"
        "矛盾。因此没有闭合路线（Schwenk 定理的一种情形）。"
    ),
    "proof.searched_board": "{board} 棋盘从任何一格出发都无解。这是穷举所有路线得出的结论。",
    "proof.searched_closed": (
        "{board} 棋盘有解，但穷举所有路线可知，没有一条是闭合的（Schwenk 定理中的一个特例）。"
    ),
    "proof.searched_start": "{board} 棋盘有解，但穷举所有路线可知，没有一条能从 {square} 出发。",
    # The colour argument.
    "colours.closed": (
        "马每走一步，所在格的颜色就改变一次，所以闭合路线要求浅色格与深色格一样多。这个棋盘有 "
        "{light} 个浅色格、{dark} 个深色格。"
    ),
    "colours.count": (
        "马每走一步，所在格的颜色就改变一次，所以浅色格与深色格的个数最多相差 1。这个棋盘有 "
        "{light} 个浅色格、{dark} 个深色格。"
    ),
    "colours.start": (
        "马每走一步，所在格的颜色就改变一次。棋盘有 {light} 个浅色格、{dark} 个深色格，"
        "路线必须从格数较多的那种颜色出发，而 {start} 是另一种颜色。"
    ),
    "colours.end_even": (
        "马每走一步，所在格的颜色就改变一次。格数 {size} 是偶数，起点与终点的颜色必定不同，但 "
        "{start} 与 {end} 同色。"
    ),
    "colours.end_odd": (
        "马每走一步，所在格的颜色就改变一次。格数 {size} 是奇数，起点与终点的颜色必定相同，但 "
        "{start} 与 {end} 不同色。"
    ),
    "colours.dead_end": (
        "与 {square} 相通的格子只剩一个，所以路线只能在这里结束。但马每走一步，"
        "所在格的颜色就改变一次，第 {size} 格必定是另一种颜色。"
    ),
    # Why a puzzle with holes, an end square or opening moves has no tour.
    "puzzle.too_few": "闭合路线至少需要四个格子，这个棋盘的格子不够。",
    "puzzle.end_is_start": "终点与起点相同，但每个格子只能走一次。如果想回到起点，请选择闭合路线。",
    "puzzle.end_is_home": (
        "闭合路线的终点是跳回起点之前的最后一格，不能与起点相同。请不设终点，"
        "或选一个能一步跳回起点的格子。"
    ),
    "puzzle.end_used": "终点 {end} 已经是指定的前几步中的第 {number} 格，不可能再作为最后一格。",
    "puzzle.end_far": "闭合路线的终点必须能一步跳回起点，但从 {end} 不能一步跳到 {start}。",
    "puzzle.end_no_start": (
        "路线倒着走仍然是一条路线，所以只有能作起点的格子才能作终点。这个棋盘上没有从 {end} "
        "出发的路线，把它选作起点就能看到原因。"
    ),
    "puzzle.stuck": "马在 {square} 已无路可走，而棋盘还没有走完。",
    "puzzle.cut_off": (
        "马无法到达 {square}：通往那里的路都被障碍格、走过的格子或棋盘边界挡住了。"
        "无法到达的格子共有 {count} 个。"
    ),
    "puzzle.no_way_home": "能一步跳回起点 {start} 的格子都已经走过，马回不到起点了。",
    "puzzle.one_way_start": (
        "闭合路线离开起点和回到起点要经过两个不同的格子，但与 {start} 相通的格子只有一个。"
    ),
    "puzzle.dead_ends": (
        "有 {count} 个格子是死胡同：进得去，出不来。它们都只能作为最后一格，但最后一格只有一个。"
    ),
    "puzzle.dead_end_not_end": (
        "与 {square} 相通的格子只剩一个，所以路线只能在这里结束，而不能在 {end} 结束。"
    ),
    "puzzle.dead_end_not_home": (
        "与 {square} 相通的格子只剩一个，所以路线只能在这里结束。但从这里不能一步跳回起点。"
    ),
    "puzzle.forced": (
        "不存在这样的路线。只剩两条通路的格子必须把两条都用上，顺着这些必走的步推下去就会出现矛盾。"
    ),
    "puzzle.half": (
        "不存在这样的路线。在宽 4 格的棋盘上，马必须先走完外侧两排中与起点同色的格子，"
        "以及内侧两排中与起点异色的格子。完整的搜索表明，走了这几步之后已无法做到。"
    ),
    "puzzle.exhausted": "不存在这样的路线：完整的搜索排除了所有可能。",
    "puzzle.gave_up": ("已达搜索上限（{steps}），尚不能确定是否存在路线。提高上限也许能得出结论。"),
    "puzzle.gave_up_first": (
        "按此方向顺序寻找第一条路线时已达搜索上限（{steps}）。提高上限也许能找到；"
        "如果只要任意一条路线，直接求解会快得多。"
    ),
    "puzzle.gave_up_listing": (
        "寻找下一条路线时已达搜索上限（{steps}），尚不能确定它是否存在。提高上限也许能得出结论。"
    ),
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
    # How long plain backtracking takes.
    "estimate.counted": "{work}按每秒入栈 {rate} 次计算，用时{time}。",
    "estimate.sampled": "{work}这是抽样得到的估计值。按每秒入栈 {rate} 次计算，用时{time}。",
    "estimate.to_first": "普通回溯法找到第一条路线所需的入栈次数：{pushes}。",
    "estimate.to_nth": "普通回溯法找到第 {n} 条路线所需的入栈次数：{pushes}。",
    "estimate.to_none": (
        "{reason}普通回溯法要试遍所有走法才能得出这一结论，所需的入栈次数：{pushes}。"
    ),
    "estimate.too_few": "符合要求的路线共有 {count} 条，没有第 {n} 条。",
    "estimate.tour_unknown": (
        "无法估算：寻找第 {number} 条路线时已达搜索上限，尚不能确定它是否存在。"
    ),
    "estimate.unsteady": "无法估算：对这次搜索的几次抽样，结果相差一百倍以上。",
    "estimate.too_long": "无法估算：棋盘过于狭长，抽样得到的次数会远小于实际次数。",
    "estimate.too_large": "估算只适用于不超过 {limit} 格的棋盘，而这个棋盘有 {size} 格。",
    "estimate.too_many_starts": (
        "估算全部起点只适用于不超过 {limit} 格的棋盘，而这个棋盘有 {size} 格。"
    ),
    "estimate.rate": "每秒入栈次数应在 1 到 {limit} 之间，而不是“{text}”。",
    "estimate.exactly": "{count} 次",
    "estimate.about": "约 {count} 次",
    "estimate.instant": "不到 1 秒",
    "estimate.second": "约 {count} 秒",
    "estimate.seconds": "约 {count} 秒",
    "estimate.minute": "约 {count} 分钟",
    "estimate.minutes": "约 {count} 分钟",
    "estimate.hour": "约 {count} 小时",
    "estimate.hours": "约 {count} 小时",
    "estimate.day": "约 {count} 天",
    "estimate.days": "约 {count} 天",
    "estimate.year": "约 {count} 年",
    "estimate.years": "约 {count} 年",
    # In years_e4, {count} is one digit and stands for that many times 10^4 years.
    "estimate.years_e3": "约 {count}000 年",
    "estimate.years_e4": "约 {count} 万年",
    "estimate.years_e5": "约 {count}0 万年",
    "estimate.years_e6": "约 {count}00 万年",
    "estimate.years_e7": "约 {count}000 万年",
    "estimate.years_e8": "约 {count} 亿年",
    "estimate.years_e9": "约 {count}0 亿年",
    "estimate.years_power": "约 {count} 年",
    "estimate.brief_instant": "<1秒",
    "estimate.brief_seconds": "{count}秒",
    "estimate.brief_minutes": "{count}分钟",
    "estimate.brief_hours": "{count}小时",
    "estimate.brief_days": "{count}天",
    "estimate.brief_years": "{count}年",
    "estimate.brief_e3": "{count}千年",
    "estimate.brief_e4": "{count}万年",
    "estimate.brief_e5": "{count}0万年",
    "estimate.brief_e6": "{count}百万年",
    "estimate.brief_e7": "{count}千万年",
    "estimate.brief_e8": "{count}亿年",
    "estimate.brief_e9": "{count}0亿年",
    "estimate.brief_power": "{count}年",
    # What a count counts, and which boards are out of reach.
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
