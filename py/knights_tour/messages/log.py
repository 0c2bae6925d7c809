"""A log of pushes: how it was read, whether it is right, and how long its search still needs."""

SENTENCES = {
    "read": (
        "Read as a log of pushes ({count} in all) on the {board} board, counted from {first}.",
        "按 {board} 棋盘上的入栈日志读取（共 {count} 次入栈），行号和列号从 {first} 开始。",
    ),
    "read_inferred": (
        "Read as a log of pushes ({count} in all), counted from {first}. "
        "The board was taken to be {board}.",
        "按入栈日志读取（共 {count} 次入栈），行号和列号从 {first} 开始，推测棋盘为 {board}。",
    ),
    "unclear": (
        "These pushes have three numbers each, and nothing says which two are the square. "
        "Print only the row and the column, as in “push 3 4”, or put them in brackets.",
        "每次入栈都输出了三个数，无法判断哪两个是坐标。"
        "请只输出行号和列号，如“push 3 4”，或者给坐标加上括号。",
    ),
    # Headlines
    "head_right": ("Right so far", "到目前为止正确"),
    "head_tour": ("Right, and reaches a tour", "正确，已找到路线"),
    "head_exhausted": ("Right, and finds no tour", "正确，无解"),
    "head_wrong": ("Push {push} is wrong", "第 {push} 次入栈有误"),
    # Verdicts
    "right": (
        "The search is right as far as the log goes, to push {count}. It has no tour yet.",
        "到日志结束（第 {count} 次入栈）为止，搜索过程正确，但尚未找到路线。",
    ),
    "tour": (
        "The search is right, and it reaches a tour at push {push}.",
        "搜索过程正确，第 {push} 次入栈时找到了一条路线。",
    ),
    "exhausted": (
        "The search is right. By push {count} it has tried everything, and there is no tour.",
        "搜索过程正确。到第 {count} 次入栈已试遍所有走法，无解。",
    ),
    "off_board": (
        "Push {push} is {square}, which is off the {board} board.",
        "第 {push} 次入栈的 {square} 不在 {board} 棋盘内。",
    ),
    "on_hole": (
        "Push {push} is {square}, which is a hole in the {board} board.",
        "第 {push} 次入栈的 {square} 是 {board} 棋盘上的障碍格。",
    ),
    "after_end": (
        "Push {push} is {square}, but the search had already tried everything.",
        "第 {push} 次入栈的是 {square}，但此前已试遍所有走法。",
    ),
    "on_stack": (
        "Push {push} is {square}, which is on the stack already.",
        "第 {push} 次入栈的 {square} 已经在栈中。",
    ),
    "tried": (
        "Push {push} is {square}, but that move from {top} has been tried already.",
        "第 {push} 次入栈的是 {square}，但从 {top} 到这一格的走法已经试过了。",
    ),
    "no_jump": (
        "Push {push} is {square}, which is not a knight's move from {top}. "
        "That square should be on top of the stack, since it has yet to try {left}.",
        "第 {push} 次入栈的是 {square}，从 {top} 到这一格不符合马的走法。"
        "{top} 还没有试过 {left}，此时应当在栈顶。",
    ),
    # Doubts
    "doubt_setting": (
        "The log also fits the {board} board counted from {first}. "
        "State the board and the start to settle it.",
        "这份日志也符合行号和列号从 {first} 开始的 {board} 棋盘。指定棋盘和起点即可确定。",
    ),
    "doubt_size": (
        "If the board is meant to be 8x8, the first wrong push is push {push}. "
        "State the board to settle it.",
        "如果棋盘应为 8×8，则最早出错的是第 {push} 次入栈。指定棋盘即可确定。",
    ),
    "doubt_cut": (
        "The last line seems to be cut off inside a number, and was left out.",
        "最后一行似乎在数字中间被截断了，已略去。",
    ),
    "doubt_restart": (
        "Push {push} was taken to begin a new search.",
        "第 {push} 次入栈被视为新一轮搜索的起点。",
    ),
    "doubt_whole": (
        "This takes it that the log holds every push from the start on. "
        "A console keeps only its last lines, so send the output to a file.",
        "以上判断假定日志从起点开始，没有遗漏。控制台只保留最后若干行，请把输出重定向到文件。",
    ),
    "doubt_whole_board": (
        "This takes it that the board has no holes, and that the log holds every push from the "
        "start on. A console keeps only its last lines, so send the output to a file.",
        "以上判断假定棋盘没有障碍格，且日志从起点开始，没有遗漏。"
        "控制台只保留最后若干行，请把输出重定向到文件。",
    ),
    "doubt_beside": (
        "A log of pushes comes before this. {verdict}",
        "这之前还有一份入栈日志。{verdict}",
    ),
    # How long it still needs
    "unknown_search": (
        "The pushes show no known method and order, so the time that is left cannot be estimated.",
        "从入栈顺序看不出所用的方法和方向顺序，无法估计还需多久。",
    ),
    "outlook": (
        "Suppose that it goes on as it began ({search}). {work}",
        "假定程序继续这样搜索（{search}）。{work}",
    ),
    "left": (
        "Pushes left before its first tour: {count}. At {rate} a second, that takes {time}.",
        "再入栈 {count} 次就能找到第一条路线。按每秒入栈 {rate} 次计算，用时{time}。",
    ),
    "in_all": (
        "{whole} The log shows the first {done}.",
        "{whole}日志中是其中的前 {done} 次。",
    ),
    "left_to_end": (
        "It will find no tour. Pushes left before it has tried everything: {count}.",
        "再入栈 {count} 次就会试遍所有走法，结果是无解。",
    ),
    "left_over": (
        "It finds no tour in the next {count} pushes, and it was followed no further.",
        "接下来的 {count} 次入栈内不会找到路线，之后的情况没有计算。",
    ),
}
