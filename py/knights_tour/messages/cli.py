"""The command line's remarks and help."""

SENTENCES = {
    # Solving
    "random_start": ("Starting from {square}, picked at random.", "随机选择的起点：{square}。"),
    "effort": ("Pushes: {pushes}. Pops: {pops}.", "入栈 {pushes} 次，出栈 {pops} 次。"),
    "shape": ("Crossings: {crossings}. Turns: {turns}.", "交叉 {crossings} 处，转弯 {turns} 次。"),
    "no_more": ("That is all of them: {count} in total.", "已全部列出，共 {count} 条。"),
    "none": (
        "No tour exists: the search ruled out every route.",
        "无解：搜索已排除所有路线。",
    ),
    "one_picture": (
        "An SVG file holds one tour. Drop --tours, or choose another format.",
        "一个 SVG 文件只能画一条路线。请去掉 --tours，或换一种格式。",
    ),
    "one_style": (
        "--tours lists the tours of plain backtracking, which have no style. "
        "Drop one of the two; another --seed gives another tour in a style.",
        "--tours 列出的是普通回溯法的路线，不能与 --style 同用。换一个 --seed 可得到另一条路线。",
    ),
    "seed_unused": (
        "--seed changes nothing without --style. For a random tour, add --style random.",
        "没有 --style 时 --seed 不起作用。要随机路线，请加上 --style random。",
    ),
    "log_cut": (
        "The log stops after {steps} pushes and pops, before a tour. --max-steps sets that limit.",
        "记录在 {steps} 次操作后截止，此时还没有找到路线。可用 --max-steps 调整上限。",
    ),
    "order_found": (
        "That is the order {order}. With rows and columns swapped, use --order {swapped}.",
        "即方向顺序 {order}。如果行和列正好相反，请改用 --order {swapped}。",
    ),
    # Estimating
    "rate": (
        "--rate takes c, python, or pushes a second from 1 to {limit}, not “{text}”.",
        "--rate 应为 c、python，或 1 到 {limit} 之间的每秒入栈次数，而不是“{text}”。",
    ),
    "every_start_alone": (
        "--every-start tries every square, so it takes no START and no --moves.",
        "--every-start 会测试全部起点，不能再指定起点或 --moves。",
    ),
    "column_start": ("start", "起点"),
    "column_pushes": ("pushes", "入栈次数"),
    "column_time": ("time", "用时"),
    "no_estimate": ("no estimate", "无法估算"),
    "in_vain": ("{time}, to find no such tour", "{time}（无解）"),
    "at_rate": (
        "Times are at {rate} pushes a second. Pushes marked “about” are estimates from a sample.",
        "用时按每秒入栈 {rate} 次计算。标有“约”的入栈次数是抽样得到的估计值。",
    ),
    # Checking
    "right": ("right", "正确"),
    "wrong": ("wrong", "有误"),
    "unread": ("unread", "无法读取"),
    "valid_of": ("{valid} of {found} valid", "{found} 条中 {valid} 条正确"),
    "looks_like": ("Looks like: {search}.", "像是：{search}。"),
    "doubts": (
        "Doubts about the reading: {count}; check this file alone to see them.",
        "读法有 {count} 处疑问，单独检查此文件可查看。",
    ),
    "holes_need_board": ("With --holes, give --board too.", "使用 --holes 时请同时给出 --board。"),
    # Files and failures
    "no_file": ("There is no file “{name}”.", "找不到文件“{name}”。"),
    "unreadable": ("Cannot read “{name}”: {cause}.", "无法读取“{name}”：{cause}。"),
    "empty_folder": ("There are no files in “{name}”.", "“{name}”中没有文件。"),
    "no_input": ("Standard input is closed.", "标准输入已关闭。"),
    "no_output": ("Standard output is closed.", "标准输出已关闭。"),
    "no_memory": ("The computer ran out of memory.", "内存不足，无法继续。"),
    "system_failed": ("The output could not be written: {cause}.", "无法写出结果：{cause}。"),
    "bad_arguments": (
        "Error: {cause}. See {command} --help.",
        "参数有误：{cause}。请查看 {command} --help。",
    ),
    # Help: the frame and the commands
    "help_usage": ("usage: ", "用法："),
    "help_commands": ("commands", "命令"),
    "help_arguments": ("arguments", "参数"),
    "help_help": ("show this help", "显示本帮助"),
    "help_program": (
        "Find, count and check knight's tours.",
        "求解、统计和检查马踏棋盘的路线。",
    ),
    "help_status": (
        "Exit status: 0 found or right, 1 impossible or wrong, "
        "2 bad input or a failure of the system, 3 gave up.",
        "退出状态：0 找到或正确，1 无解或有误，2 输入有误或系统故障，3 已达搜索上限。",
    ),
    "help_solve": ("find a tour", "求一条路线"),
    "help_estimate": ("say how long plain backtracking takes", "估计普通回溯法要运行多久"),
    "help_steps": ("print a search's pushes, to compare with yours", "输出入栈记录，供对照"),
    "help_count": ("count the tours exactly", "精确统计路线总数"),
    "help_check": ("check a program's output, or mark a class", "检查程序输出，或批改全班作业"),
    # Help: the question
    "help_start": ("such as b4 or 5,2", "起点，如 5,2 或 b4"),
    "help_random_start": (
        "such as b4 or 5,2 (default: a random square)",
        "起点，如 5,2 或 b4（默认随机）",
    ),
    "help_count_start": (
        "count the tours that leave it (default: every route once)",
        "只统计从该格出发的路线（默认统计全部，正反只算一条）",
    ),
    "help_board": ("ROWSxCOLS (default: 8x8)", "行数x列数（默认 8x8）"),
    "help_holes": ('squares to remove, such as "a1 h8"', '障碍格，如 "1,1;8,8"'),
    "help_closed": ("end a move away from the start", "要求回到起点（闭合）"),
    "help_zero_based": ("read and write rows and columns from 0", "行号和列号从 0 数起"),
    "help_end": ("the square to end on", "终点"),
    "help_moves": ("opening moves to keep, as directions 1 to 8", "指定前几步，用方向 1 到 8 表示"),
    "help_order": (
        "eight directions such as 34567812, offsets, or the file of your program",
        "方向顺序：如 34567812，也可以是偏移量数组或程序文件",
    ),
    # Help: solving and estimating
    "help_method": ("how to search (default: auto)", "方法（默认 auto，自动选择）"),
    "help_log_method": ("how to search (default: backtrack)", "方法（默认 backtrack，普通回溯法）"),
    "help_ties": (
        "among squares of equal weight (default: first)",
        "权值相同时的取法（默认 first）",
    ),
    "help_max_steps": ("give up after N steps", "搜索上限：N 次操作"),
    "help_log_steps": ("stop after N pushes and pops", "入栈、出栈共 N 次后停止"),
    "help_first_tours": ("the first N tours of plain backtracking", "普通回溯法的前 N 条路线"),
    "help_style": ("a tour of this kind", "路线的样式：随机、对称、交叉少、转弯少"),
    "help_seed": ("which tour of the style (default: 0)", "随机种子，相同则路线相同（默认 0）"),
    "help_format": ("how to write the tour (default: grid)", "输出格式（默认 grid，即方阵）"),
    "help_view": ("what an SVG shows (default: both)", "SVG 图画数字、连线还是两者（默认 both）"),
    "help_nth_tour": ("up to the N-th tour (default: 1)", "算到第 N 条路线为止（默认 1）"),
    "help_rate": (
        "your program's speed: c, python, or pushes a second (default: c)",
        "程序的速度：c、python 或每秒入栈次数（默认 c）",
    ),
    "help_every_start": ("a table of all the starts", "列表给出全部起点的结果"),
    "help_table_format": (
        "csv is for a spreadsheet (default: text)",
        "csv 可用 Excel 打开（默认 text）",
    ),
    # Help: checking
    "help_files": (
        "files or folders, or - for standard input",
        "文件或文件夹；- 表示标准输入",
    ),
    "help_asked_board": ("the board asked for, as ROWSxCOLS", "要求的棋盘：行数x列数"),
    "help_asked_start": ("the start asked for", "要求的起点"),
    "help_asked_tours": ("how many different tours were asked for", "要求多少条不同的路线"),
    "help_marks_are_holes": (
        "marked and blank squares are holes, not unvisited squares",
        "把标有符号或留空的格子当作障碍格，而不是未走过的格子",
    ),
}
