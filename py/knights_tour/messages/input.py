"""What to type instead."""

SENTENCES = {
    "board": (
        "“{text}” is not a board. Give rows and columns, such as 8x8, each from 1 to {limit}.",
        "“{text}”不是有效的棋盘。请给出行数和列数（如 8x8），两者都在 1 到 {limit} 之间。",
    ),
    "square": (
        "“{text}” is not a square. Type a row and a column, such as 5,2, or a name such as b4.",
        "“{text}”不是有效的格子。请输入行号和列号（如 5,2）或格子名（如 b4）。",
    ),
    "off_board": (
        "“{text}” is off the board. Rows go from {first} to {last_row}, "
        "columns from {first} to {last_col}.",
        "“{text}”不在棋盘上。行号为 {first} 到 {last_row}，列号为 {first} 到 {last_col}。",
    ),
    "from_zero": (
        "“{text}” is off the board. Rows go from {first} to {last_row}, "
        "columns from {first} to {last_col}. If you count from 0, add 1 to each.",
        "“{text}”不在棋盘上。行号为 {first} 到 {last_row}，列号为 {first} 到 {last_col}。"
        "如果你从 0 数起，请把行号和列号各加 1。",
    ),
    "sides": (
        "Board takes its rows and columns as whole numbers, as in Board(8, 8), not {text}.",
        "Board 的行数和列数应为整数，如 Board(8, 8)，而不是 {text}。",
    ),
    "name_off_board": (
        "“{text}” is off the board. Names go from a1 to {last}.",
        "“{text}”不在棋盘上。格子名为 a1 到 {last}。",
    ),
    "no_names": (
        "Boards wider than 26 have no chess names. Type “{text}” as row,column.",
        "超过 26 列的棋盘没有格子名。请把“{text}”写成“行,列”。",
    ),
    "holes": (
        "“{text}” is not a list of holes. List squares, such as a1 h8 or 1,1;8,8.",
        "“{text}”不是有效的障碍格列表。请列出格子，如 a1 h8 或 1,1;8,8。",
    ),
    "holes_argument": (
        "“{text}” is not a list of holes. Give a list of squares, such as [(1, 1), 'h1'].",
        "“{text}”不是有效的障碍格列表。请给出格子的列表，如 [(1, 1), 'h1']。",
    ),
    "hole": (
        "{square} is a hole. Choose a square that is still on the board.",
        "{square} 是障碍格。请选择棋盘上还在的格子。",
    ),
    "all_holes": (
        "Every square is a hole. Leave at least one on the board.",
        "所有格子都是障碍格。请至少保留一格。",
    ),
    "moves": (
        "“{text}” is not a list of moves. Use direction digits from 1 to 8, such as 3234.",
        "“{text}”不是有效的走法。请使用方向数字 1 到 8，如 3234。",
    ),
    "move_off_board": (
        "Move {place} (direction {direction} from {square}) leaves the board or lands in a hole. "
        "Change it, or end the moves before it.",
        "第 {place} 步（从 {square} 沿方向 {direction}）跳出了棋盘或落入障碍格。请修改或删去它。",
    ),
    "move_revisits": (
        "Move {place} returns to {square}, which is already visited. "
        "Change it, or end the moves before it.",
        "第 {place} 步回到了已经走过的 {square}。请修改或删去这一步。",
    ),
    "moves_fit_nowhere": (
        "The moves “{text}” leave the board or land in a hole, wherever they start. "
        "Change them, or choose a larger board.",
        "无论从哪一格出发，走法“{text}”都会跳出棋盘或落入障碍格。请修改走法，或换更大的棋盘。",
    ),
    "choice": (
        "“{text}” is not a value of {name}. Choose one of: {choices}.",
        "“{text}”不是 {name} 的有效值。可选：{choices}。",
    ),
    "number": (
        "{name} must be a whole number from {least} to {limit}, not “{text}”.",
        "{name} 应为 {least} 到 {limit} 之间的整数，而不是“{text}”。",
    ),
    "puzzle_too_large": (
        "Holes, an end square and opening moves work on boards of up to {limit} squares "
        "(100x100). This one has {size}: choose a smaller board, or drop them.",
        "障碍格、终点和指定的前几步适用于不超过 {limit} 格（100x100）的棋盘。"
        "当前棋盘有 {size} 格：请缩小棋盘，或去掉这些条件。",
    ),
    "search_too_large": (
        "This search works on boards of up to {limit} squares, and this one has {size}. "
        "Choose a smaller board, or ask for one tour with the method auto.",
        "这种搜索适用于不超过 {limit} 格的棋盘，当前棋盘有 {size} 格。"
        "请缩小棋盘，或用 auto 方法求一条路线。",
    ),
    "text_too_large": (
        "That text would take {megabytes} MB, and the limit is {limit} MB. "
        "Iterate over the tour, or let the command line stream it to a file.",
        "这段文本将占用 {megabytes} MB，超过了 {limit} MB 的上限。"
        "请逐格遍历路线，或用命令行把它写入文件。",
    ),
}
