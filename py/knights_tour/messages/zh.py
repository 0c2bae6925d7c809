"""Every sentence, in Simplified Chinese. The codes and values are those of en.py."""

SENTENCES = {
    # What to type instead.
    "input.board": (
        "“{text}”不是有效的棋盘。请给出行数和列数（如 8x8），两者都在 1 到 {limit} 之间。"
    ),
    "input.square": "“{text}”不是有效的格子。请输入行号和列号（如 5,2）或格子名（如 b4）。",
    "input.off_board": (
        "“{text}”不在棋盘上。行号为 {first} 到 {last_row}，列号为 {first} 到 {last_col}。"
    ),
    "input.from_zero": (
        "“{text}”不在棋盘上。行号为 {first} 到 {last_row}，列号为 {first} 到 {last_col}。如果你从 "
        "0 数起，请把行号和列号各加 1。"
    ),
    "input.sides": "Board 的行数和列数应为整数，如 Board(8, 8)，而不是 {text}。",
    "input.name_off_board": "“{text}”不在棋盘上。格子名为 a1 到 {last}。",
    "input.no_names": "超过 26 列的棋盘没有格子名。请把“{text}”写成“行,列”。",
    "input.holes": "“{text}”不是有效的障碍格列表。请列出格子，如 a1 h8 或 1,1;8,8。",
    "input.holes_argument": "“{text}”不是有效的障碍格列表。请给出格子的列表，如 [(1, 1), 'h1']。",
    "input.hole": "{square} 是障碍格。请选择棋盘上还在的格子。",
    "input.all_holes": "所有格子都是障碍格。请至少保留一格。",
    "input.moves": "“{text}”不是有效的走法。请使用方向数字 1 到 8，如 3234。",
    "input.move_off_board": (
        "第 {place} 步（从 {square} 沿方向 {direction}）跳出了棋盘或落入障碍格。请修改或删去它。"
    ),
    "input.move_revisits": "第 {place} 步回到了已经走过的 {square}。请修改或删去这一步。",
    "input.moves_fit_nowhere": (
        "无论从哪一格出发，走法“{text}”都会跳出棋盘或落入障碍格。请修改走法，或换更大的棋盘。"
    ),
    "input.choice": "“{text}”不是 {name} 的有效值。可选：{choices}。",
    "input.number": "{name} 应为 {least} 到 {limit} 之间的整数，而不是“{text}”。",
    "input.puzzle_too_large": (
        "障碍格、终点和指定的前几步适用于不超过 {limit} 格（100×100）的棋盘。当前棋盘有 {size} 格："
        "请缩小棋盘，或去掉这些条件。"
    ),
    "input.search_too_large": (
        "这种搜索适用于不超过 {limit} 格的棋盘，当前棋盘有 {size} 格。"
        "请缩小棋盘，或用“自动”（auto）方法求一条路线。"
    ),
    "input.text_too_large": (
        "这段文本将占用 {megabytes} MB，超过了 {limit} MB 的上限。请逐格遍历路线，"
        "或用命令行把它写入文件。"
    ),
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
    # How a text was read, and what is right or wrong with the tours in it.
    # Verdicts
    "check.open": "这是 {board} 棋盘上一条正确的路线，不是闭合路线。",
    "check.closed": "这是 {board} 棋盘上一条正确的闭合路线：再走一步就回到起点。",
    "check.no_jump": "第 {before} 步 {origin} 到第 {number} 步 {square} 不符合马的走法。",
    "check.revisit": "第 {number} 步重复走到了 {square}：第 {other} 步已经走过这一格。",
    "check.off_board": "第 {number} 步（文本中写作 {square}）不在棋盘上。",
    "check.missing": "缺少数字 {number}。",
    "check.repeated": "数字 {number} 重复出现在 {square} 和 {other}。",
    "check.unfinished": (
        "走法都正确，但没有走完：应走到第 {final} 步，只走到第 {number} 步，停在 {square}。"
    ),
    "check.not_home": (
        "所有格子都走到了，但它不像文本所写的那样是闭合路线：从 {square} 不能一步跳回 {start}。"
    ),
    "check.on_hole": "第 {number} 步走到了障碍格 {square}。",
    # Not what was asked
    "check.other_board": "要求的棋盘是 {asked}，而这里的棋盘是 {board}。",
    "check.transposed": "要求的棋盘是 {asked}，而这里的棋盘是 {board}：行和列颠倒了。",
    "check.extra_hole": "这里的棋盘把 {square} 当作障碍格，而要求的棋盘上它不是障碍格。",
    "check.lacks_hole": "要求的棋盘上 {square} 是障碍格，而这里的棋盘上它不是障碍格。",
    "check.other_start": "要求从 {asked} 出发，而这条路线的起点是 {square}。",
    "check.not_closed": (
        "要求的是闭合路线，而这条路线不闭合：从 {square} 不能一步跳回起点 {start}。"
    ),
    # Headlines
    "check.head_open": "正确，不闭合",
    "check.head_closed": "正确，闭合路线",
    "check.head_wrong": "第 {number} 步有误",
    "check.head_missing": "缺少数字 {number}",
    "check.head_repeated": "数字 {number} 重复",
    "check.head_unfinished": "只走到第 {number} 步",
    "check.head_not_closed": "不是闭合路线",
    "check.head_other_board": "棋盘是 {board}",
    "check.head_transposed": "行列颠倒：{board}",
    "check.head_other_holes": "障碍格不符",
    "check.head_other_start": "起点是 {square}",
    "check.head_unread": "无法读取",
    # Readings
    "check.read_grid": "按 {board} 的方阵读取，从 {first} 开始编号。",
    "check.read_holes": "按 {board} 的方阵读取，其中有 {holes} 个障碍格，从 {first} 开始编号。",
    "check.read_flat": "按逐行连写的 {board} 方阵读取，从 {first} 开始编号。",
    "check.read_indexes": "按 {board} 棋盘上的格子序列读取，每个数是格子逐行排列的序号。",
    "check.read_pairs": "按 {board} 棋盘上的（行，列）坐标序列读取，行号和列号从 {first} 开始。",
    "check.read_names": "按 {board} 棋盘上的格子名序列读取，a1 在左下角。",
    "check.read_json": "按导出的 {board} 棋盘路线读取。",
    "check.read_damaged": "这部分文本无法读取。",
    # Doubts
    "check.doubt_from_1": "如果程序从 1 开始编号，那么 {square} 的 0 就是未走过的格子。",
    "check.doubt_from_0": "如果程序从 0 开始编号，那么起点是 {square}，而第一步就不符合马的走法。",
    "check.doubt_home": (
        "文本中没有 1，所以把 {top} 当作再次到达的起点。如果不是这个意思，那就是缺少数字 1。"
    ),
    "check.doubt_margin": "边上的空行和空列已略去。如果棋盘确实是 {board}，那么路线没有走完。",
    "check.doubt_cut_off": "编号最大到 {top}，但只有 {size} 格。文本中的棋盘可能不完整。",
    "check.doubt_size": "文本中提到 {stated}，但它下面的路线是按 {board} 读取的。",
    "check.doubt_board": (
        "序列没有说明棋盘大小，{board} 是推测的。如果不对，请在序列上方单独写一行大小，如 6x6。"
    ),
    "check.doubt_many": "序列中的格子比棋盘上的多。如果这是几条路线，请在每条上方加一行标题。",
    "check.doubt_skipped_first": (
        "开头的 {count} 个数被当作输入（如棋盘大小或起点）。如果它们属于路线，那么路线有误。"
    ),
    "check.doubt_from_other": (
        "最小的数 {first} 被当作起点。如果程序应从 1 开始编号，那就是缺少数字 1。"
    ),
    "check.doubt_word": (
        "{square} 处的字母或文字被当作未走过的格子。如果马到过这一格，请输出它的编号。"
    ),
    "check.doubt_stand_in": (
        "{square} 处的字母或文字被当作数字 {number}。如果它表示未走过的格子，那么路线有误。"
    ),
    "check.doubt_holes": (
        "如果没有编号的 {count} 个格子是障碍格，那么这是一条正确的路线（不闭合）。"
    ),
    "check.doubt_holes_closed": (
        "如果没有编号的 {count} 个格子是障碍格，那么这是一条正确的闭合路线。"
    ),
    "check.doubt_unvisited": (
        "没有编号的 {count} 个格子被当作障碍格。如果它们是未走过的格子，那么路线没有走完。"
    ),
    "check.doubt_misread": (
        "相邻数字之间大多不符合马的走法，文本可能没有被正确读取。如果显示的不是你的棋盘，"
        "请每行输出棋盘的一行，数之间留空格，未走过的格子输出 0。"
    ),
    "check.doubt_frames": "它上方那些没有走完的方阵被当作它的中间步骤，没有单独报告。",
    "check.doubt_two_forms": "紧接着同一条路线又以另一种形式输出了一遍，两者算作一条。",
    "check.doubt_passed_over": (
        "从第 {line} 行开始的数不像一条路线，已跳过（这样的地方共 {count} 处）。"
    ),
    # Texts that cannot be checked
    "check.no_tour": (
        "文本中没有方阵，也没有格子序列。请提供一行行的编号，或 (5, 2)、b4 这样的格子。"
    ),
    "check.source": (
        "这是程序的源代码，不是它的输出。请运行程序，再检查它的输出；"
        "也可以在“搜索过程”页使用“粘贴我的程序”。"
    ),
    "check.ragged": (
        "文本第 {line} 行处的方阵中，第 {row} 行有 {count} 个数，而其他行有 {usual} 个。"
        "请复制完整的方阵，数之间留空格，未走过的格子写 0。"
    ),
    "check.too_large": "文本超过了 {limit} MB 的上限。请分成几部分检查。",
    "check.too_many_tours": "文本中的方阵和序列超过了 {limit} 个的上限。请分成几部分检查。",
    "check.too_many_rows": "文本中连续的数字行超过了 {limit} 行的上限。请分成几部分检查。",
    "check.too_many_listed": (
        "文本逐个列出的格子超过了 {limit} 个的上限（一个障碍格算五个）。请分成几部分检查；"
        "很大的路线请以方阵形式提供。"
    ),
    "check.not_text": "只能检查文本或字节，不能检查 {text}。请提供程序的输出。",
    "check.empty": "内容为空。请提供程序的输出。",
    "check.binary": (
        "这是二进制文件（如图片、文档或程序），不是纯文本。请直接粘贴数字，或另存为 .txt 或 .csv "
        "文件。"
    ),
    "check.broken_json": "这条导出的路线不完整或已损坏。请重新导出。",
    "check.json_version": "这条路线的导出格式版本是 {text}，当前版本无法读取。请使用最新版本。",
    # The likely bug behind a wrong board or a wrong push. Each is a hint, and says so.
    "cause.wraps": "可能的原因：马跳出边界后绕到了棋盘另一侧。行号和列号的上界、下界都要检查。",
    "cause.no_bounds": "可能的原因：缺少越界判断，或者边界条件差了 1。",
    "cause.tight_bounds": (
        "可能的原因：越界判断过严，最边上的某一行或某一列从未走到。请检查边界条件，"
        "例如是否把 >= 0 写成了 > 0。"
    ),
    "cause.wrong_offset": (
        "可能的原因：8 个偏移量中有一个写错了。程序按 ({down}, {right}) 移动，这不符合马的走法。"
    ),
    "cause.lost_offset": (
        "可能的原因：从未尝试偏移量 ({down}, {right})。请检查偏移量是否写重了，或循环是否少了一次。"
    ),
    "cause.left_behind": "可能的原因：出栈后数字仍留在方阵中。出栈时要把该格清零。",
    "cause.counter": "可能的原因：步数在入栈时加了 1，出栈时却没有减 1。",
    "cause.no_backtracking": (
        "可能的原因：程序没有回溯。它停在了死胡同，此时应当出栈，改试别的方向。"
    ),
    "cause.one_short": (
        "可能的原因：结束搜索的条件差了 1，少走一格就停了；或者程序走进死胡同后没有回溯。"
    ),
    "cause.last_not_marked": "可能的原因：最后一格只差一步，却没有填上数字。请检查结束搜索的条件。",
    "cause.not_marked": "可能的原因：入栈时没有把格子标记为已走过，或者没有检查这个标记。",
    "cause.start_not_marked": (
        "可能的原因：起点没有标记为已走过。它的编号是否和未走过的格子一样是 0？"
    ),
    "cause.not_advanced": (
        "可能的原因：出栈后没有换下一个方向，于是反复走同一步。栈中每个格子都要记下试到了哪个方向。"
    ),
    "cause.not_reset": (
        "可能的原因：入栈时没有把方向重置，新格子沿用了栈中这个位置上已经试完的方向。"
    ),
    "cause.not_cleared": "可能的原因：出栈时没有清除格子的标记，别的路线就不能再走这一格。",
    "cause.skips": (
        "可能的原因：某个偏移量写错了，或者还没试完所有方向就出栈了。"
        "“搜索过程”页的“粘贴我的程序”可以检查偏移量。如果程序有意剪枝，这并不是错误。"
    ),
    "cause.start_not_logged": (
        "可能的原因：搜索没有错，只是日志漏了起点（可能是 {square}）。起点入栈时也要输出。"
    ),
    # A log of pushes: how it was read, whether it is right, and how long its search still needs.
    "log.read": "按 {board} 棋盘上的入栈日志读取（共 {count} 次入栈），行号和列号从 {first} 开始。",
    "log.read_inferred": (
        "按入栈日志读取（共 {count} 次入栈），行号和列号从 {first} 开始，推测棋盘为 {board}。"
    ),
    "log.no_beginning": (
        "这份日志似乎缺少开头，无法判断对错：它只在棋盘的一部分格子里回溯，像是搜索进行了很久以后的"
        "片段。控制台只保留最后若干行。请把输出重定向到文件，如“program > log.txt”，再检查该文件。"
        "如果日志是完整的，那么程序漏掉了一些走法。"
    ),
    "log.unclear": (
        "每次入栈都输出了三个数，无法判断哪两个是坐标。请只输出行号和列号，如“push 3 4”，"
        "或者给坐标加上括号。"
    ),
    # Headlines
    "log.head_right": "到目前为止正确",
    "log.head_tour": "正确，已找到路线",
    "log.head_exhausted": "正确，无解",
    "log.head_wrong": "第 {push} 次入栈有误",
    # Verdicts
    "log.right": "到日志结束（第 {count} 次入栈）为止，搜索过程正确，但尚未找到路线。",
    "log.tour": "搜索过程正确，第 {push} 次入栈时找到了一条路线。",
    "log.exhausted": "搜索过程正确。到第 {count} 次入栈已试遍所有走法，无解。",
    "log.off_board": "第 {push} 次入栈的 {square} 不在 {board} 棋盘内。",
    "log.on_hole": "第 {push} 次入栈的 {square} 是 {board} 棋盘上的障碍格。",
    "log.after_end": "第 {push} 次入栈的是 {square}，但此前已试遍所有走法。",
    "log.on_stack": "第 {push} 次入栈的 {square} 已经在栈中。",
    "log.tried": "第 {push} 次入栈的是 {square}，但从 {top} 到这一格的走法已经试过了。",
    "log.no_jump": (
        "第 {push} 次入栈的是 {square}，从 {top} 到这一格不符合马的走法。{top} 还没有试过 {left}，"
        "此时应当在栈顶。"
    ),
    # Doubts
    "log.doubt_setting": (
        "这份日志也符合行号和列号从 {first} 开始的 {board} 棋盘。指定棋盘和起点即可确定。"
    ),
    "log.doubt_size": "如果棋盘应为 8×8，则最早出错的是第 {push} 次入栈。指定棋盘即可确定。",
    "log.doubt_edge": (
        "{board} 只是推测。如果棋盘应为 8×8，那么程序有误：它从不走到最边上的某一行或某一列。"
        "请检查越界判断，例如是否把 >= 0 写成了 > 0。指定棋盘即可确定。"
    ),
    "log.doubt_cut": "最后一行似乎在数字中间被截断了，已略去。",
    "log.doubt_restart": "第 {push} 次入栈被视为新一轮搜索的起点。",
    "log.doubt_whole": "以上判断假定日志从起点开始，没有遗漏。从控制台复制的日志可能缺少开头。",
    "log.doubt_whole_board": (
        "以上判断假定棋盘没有障碍格，且日志从起点开始，没有遗漏。从控制台复制的日志可能缺少开头。"
    ),
    "log.doubt_beside": "这之前还有一份入栈日志。{verdict}",
    # How long it still needs
    "log.unknown_search": "从入栈顺序看不出所用的方法和方向顺序，无法估计还需多久。",
    "log.outlook": "程序的搜索方式是：{search}。照此搜索下去：{work}",
    "log.left": "再入栈 {count} 次就能找到第一条路线。按每秒入栈 {rate} 次计算，用时{time}。",
    "log.in_all": "{whole}日志中是其中的前 {done} 次。",
    "log.left_to_end": "再入栈 {count} 次就会试遍所有走法，结果是无解。",
    "log.left_over": "接下来的 {count} 次入栈内不会找到路线，之后的情况没有计算。",
    # The search that gives a route, in few enough words for a table.
    "recognition.backtrack": "普通回溯法，方向顺序 {order}",
    "recognition.warnsdorff": "贪心法，方向顺序 {order}",
    "recognition.static": "静态权值法，方向顺序 {order}",
    "recognition.ties_roth": "{search}，权值相同取离中心最远者",
    "recognition.ties_pohl": "{search}，权值相同则再看一步",
    "recognition.ties_quicksort": "{search}，权值相同按快速排序结果",
    "recognition.closed": "{search}，只输出闭合路线",
    "recognition.stopped": "{search}，停在第一个死胡同",
    # Many checked tours, taken together.
    "summary.valid": "共 {total} 条路线，{valid} 条正确，其中 {closed} 条是闭合路线。",
    "summary.valid_open": "共 {total} 条路线，{valid} 条正确，其中没有闭合路线。",
    "summary.none_valid": "共 {total} 条路线，均不正确。",
    "summary.one_invalid": "第 {place} 条有误。",
    "summary.invalid": "第 {places} 条有误。",
    "summary.different": "正确的路线各不相同。",
    "summary.repeats": "有 {count} 条与前面的路线重复，例如第 {place} 条与第 {first} 条相同。",
    "summary.one_repeat": "第 {place} 条与第 {first} 条相同。",
    "summary.warning": "有路线重复输出：{valid} 条正确的路线，去掉重复的只有 {different} 条。",
    "summary.first": "前 {count} 条与下述搜索从 {start} 出发得到的结果完全一致：{search}。",
    "summary.only_first": "第 1 条正是下述搜索从 {start} 出发最先得到的路线：{search}。",
    "summary.log": "入栈顺序与下述搜索一致：{search}。",
    "summary.departs": "第 {place} 条未能与该搜索接下来得到的路线对应。",
    "summary.rest_other": "第 {place} 条有误，或者起点、棋盘不同，所以比较到此为止。",
    "summary.rest_limit": "从第 {place} 条起没有比较：最多比较 {limit} 条。",
    "summary.too_large": "没有识别所用的搜索方法：只识别不超过 {limit} 格的棋盘。",
    # Marking many files.
    "marking.head_tours": "{count} 条路线",
    "marking.head_too_few": "只有 {different} 条，要求 {tours} 条",
    "marking.head_unread": "无法读取",
    "marking.in_tour": "第 {place} 条：{fault}",
    "marking.head_log": "只有入栈记录",
    "marking.log": "这是入栈记录，不是题目要求的路线。{verdict}",
    "marking.too_few": "正确的路线不够：要求 {tours} 条，只有 {different} 条。",
    "marking.too_few_different": (
        "不同的路线不够：要求 {tours} 条，只有 {different} 条，另有 {repeats} 条与前面的重复。"
    ),
    "marking.too_many_files": "一次最多批改 {limit} 个文件。请分批检查。",
    "marking.total": "共 {total} 个文件，{right} 个正确。",
    "marking.same": "路线相同的文件：{files}。",
    "marking.same_is_natural": (
        "这不能说明抄袭：方法、起点和方向顺序都相同的正确程序，输出的路线必然相同。"
    ),
    # Limits that only the page runs into.
    "page.too_few": "没有第 {n} 条路线：一共只有 {count} 条。请选择更小的 n。",
    "page.export_size": (
        "这个文件约有 {size} MB，而网页最多生成 {limit} MB 的文件。命令行工具没有大小限制。"
    ),
    "page.qr_size": "链接有 {size} 个字符，二维码放不下。请直接复制链接。",
    "page.forgotten": "Python 中已没有这段文本。",
    "page.dropped_holes": "障碍格与新棋盘不符，已去掉。",
    "page.dropped_start": "原来的起点已不在棋盘上，已更换。",
    "page.dropped_end": "原来的终点已不在棋盘上，已去掉。",
    "page.dropped_moves": "原来的走法与新棋盘不符，已去掉。",
    "page.no_estimate": "无法估算这个起点所需的时间。",
    "page.log": "已保存完整的日志（到第一条路线或搜索结束为止），共 {count} 次入栈。",
    "page.log_cut": "已保存前 {count} 次入栈。更长的日志请用命令行生成。",
    "page.search_too_large": (
        "“搜索过程”适用于不超过 {limit} 格的棋盘，当前棋盘有 {size} 格。请缩小棋盘，或改用“求解”。"
    ),
    "page.play_too_large": "“手动试走”最大支持 {limit} × {limit} 的棋盘。请选择小一些的棋盘。",
    # The command line's remarks and help.
    # Solving
    "cli.random_start": "随机选择的起点：{square}。",
    "cli.effort": "入栈 {pushes} 次，出栈 {pops} 次。",
    "cli.shape": "交叉 {crossings} 处，转弯 {turns} 次。",
    "cli.no_more": "已全部列出，共 {count} 条。",
    "cli.none": "无解：搜索已排除所有路线。",
    "cli.one_picture": "一个 SVG 文件只能画一条路线。请去掉 --tours，或换一种格式。",
    "cli.one_style": (
        "--tours 列出的是普通回溯法的路线，不能与 --style 同用。换一个 --seed 可得到另一条路线。"
    ),
    "cli.seed_unused": "没有 --style 时 --seed 不起作用。要随机路线，请加上 --style random。",
    "cli.log_cut": "记录在 {steps} 次操作后截止，此时还没有找到路线。可用 --max-steps 调整上限。",
    "cli.order_found": "即方向顺序 {order}。如果行和列正好相反，请改用 --order {swapped}。",
    # Estimating
    "cli.rate": "--rate 应为 c、python，或 1 到 {limit} 之间的每秒入栈次数，而不是“{text}”。",
    "cli.every_start_alone": "--every-start 会测试全部起点，不能再指定起点或 --moves。",
    "cli.column_start": "起点",
    "cli.column_pushes": "入栈次数",
    "cli.column_time": "用时",
    "cli.no_estimate": "无法估算",
    "cli.in_vain": "{time}（无解）",
    "cli.at_rate": "用时按每秒入栈 {rate} 次计算。标有“约”的入栈次数是抽样得到的估计值。",
    # Checking
    "cli.right": "正确",
    "cli.wrong": "有误",
    "cli.unread": "无法读取",
    "cli.valid_of": "{found} 条中 {valid} 条正确",
    "cli.looks_like": "像是：{search}。",
    "cli.doubts": "读法有 {count} 处疑问，单独检查此文件可查看。",
    "cli.holes_need_board": "使用 --holes 时请同时给出 --board。",
    # Files and failures
    "cli.no_file": "找不到文件“{name}”。",
    "cli.unreadable": "无法读取“{name}”：{cause}。",
    "cli.empty_folder": "“{name}”中没有文件。",
    "cli.no_input": "标准输入已关闭。",
    "cli.no_output": "标准输出已关闭。",
    "cli.no_memory": "内存不足，无法继续。",
    "cli.system_failed": "无法写出结果：{cause}。",
    "cli.bad_arguments": "参数有误：{cause}。请查看 {command} --help。",
    # Help: the frame and the commands
    "cli.help_usage": "用法：",
    "cli.help_commands": "命令",
    "cli.help_arguments": "参数",
    "cli.help_help": "显示本帮助",
    "cli.help_program": "求解、统计和检查马踏棋盘的路线。",
    "cli.help_status": (
        "退出状态：0 找到或正确，1 无解或有误，2 输入有误或系统故障，3 已达搜索上限。"
    ),
    "cli.help_solve": "求一条路线",
    "cli.help_estimate": "估计普通回溯法要运行多久",
    "cli.help_steps": "输出入栈记录，供对照",
    "cli.help_count": "精确统计路线总数",
    "cli.help_check": "检查程序输出，或批改全班作业",
    # Help: the question
    "cli.help_start": "起点，如 5,2 或 b4",
    "cli.help_random_start": "起点，如 5,2 或 b4（默认随机）",
    "cli.help_count_start": "只统计从该格出发的路线（默认统计全部，正反只算一条）",
    "cli.help_board": "行数x列数（默认 8x8）",
    "cli.help_holes": '障碍格，如 "1,1;8,8"',
    "cli.help_closed": "要求回到起点（闭合）",
    "cli.help_zero_based": "行号和列号从 0 数起",
    "cli.help_end": "终点",
    "cli.help_moves": "指定前几步，用方向 1 到 8 表示",
    "cli.help_order": "方向顺序：如 34567812，也可以是偏移量数组或程序文件",
    # Help: solving and estimating
    "cli.help_method": "方法（默认 auto，自动选择）",
    "cli.help_log_method": "方法（默认 backtrack，普通回溯法）",
    "cli.help_ties": "权值相同时的取法（默认 first）",
    "cli.help_max_steps": "搜索上限：N 次操作",
    "cli.help_log_steps": "入栈、出栈共 N 次后停止",
    "cli.help_first_tours": "普通回溯法的前 N 条路线",
    "cli.help_style": "路线的样式：随机、对称、交叉少、转弯少",
    "cli.help_seed": "随机种子，相同则路线相同（默认 0）",
    "cli.help_format": "输出格式（默认 grid，即方阵）",
    "cli.help_view": "SVG 图画数字、连线还是两者（默认 both）",
    "cli.help_nth_tour": "算到第 N 条路线为止（默认 1）",
    "cli.help_rate": "程序的速度：c、python 或每秒入栈次数（默认 c）",
    "cli.help_every_start": "列表给出全部起点的结果",
    "cli.help_table_format": "csv 可用 Excel 打开（默认 text）",
    # Help: checking
    "cli.help_files": "文件或文件夹；- 表示标准输入",
    "cli.help_asked_board": "要求的棋盘：行数x列数",
    "cli.help_asked_start": "要求的起点",
    "cli.help_asked_tours": "要求多少条不同的路线",
    "cli.help_marks_are_holes": "把标有符号或留空的格子当作障碍格，而不是未走过的格子",
}
