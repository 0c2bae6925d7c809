"""Mistakes in a question, in Chinese."""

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
}
