"""How a text was read, and what is right or wrong with the tours in it."""

SENTENCES = {
    # Verdicts
    "open": (
        "A valid open tour of the {board} board.",
        "这是 {board} 棋盘上一条正确的路线，不是闭合路线。",
    ),
    "closed": (
        "A valid closed tour of the {board} board: one more move leads back to the start.",
        "这是 {board} 棋盘上一条正确的闭合路线：再走一步就回到起点。",
    ),
    "no_jump": (
        "Number {number} at {square} is not a knight's move from number {before} at {origin}.",
        "第 {before} 步 {origin} 到第 {number} 步 {square} 不符合马的走法。",
    ),
    "revisit": (
        "Number {number} uses the square {square} a second time: it is already number {other}.",
        "第 {number} 步重复走到了 {square}：第 {other} 步已经走过这一格。",
    ),
    "off_board": (
        "Number {number}, written {square}, is not on the board.",
        "第 {number} 步（文本中写作 {square}）不在棋盘上。",
    ),
    "missing": ("Number {number} is missing.", "缺少数字 {number}。"),
    "repeated": (
        "Number {number} is repeated, at {square} and at {other}.",
        "数字 {number} 重复出现在 {square} 和 {other}。",
    ),
    "unfinished": (
        "The route is legal, but it stops early: at number {number} of {final}, on {square}.",
        "走法都正确，但没有走完：应走到第 {final} 步，只走到第 {number} 步，停在 {square}。",
    ),
    "not_home": (
        "Every square is visited, but the tour is not closed as the text says: "
        "no knight's move leads from {square} back to {start}.",
        "所有格子都走到了，但它不像文本所写的那样是闭合路线：从 {square} 不能一步跳回 {start}。",
    ),
    "on_hole": (
        "Number {number} at {square} is on a hole.",
        "第 {number} 步走到了障碍格 {square}。",
    ),
    # Not what was asked
    "other_board": (
        "A tour of the {asked} board was asked for, but this board is {board}.",
        "要求的棋盘是 {asked}，而这里的棋盘是 {board}。",
    ),
    "transposed": (
        "A tour of the {asked} board was asked for, but this board is {board}: "
        "it is transposed, with rows and columns swapped.",
        "要求的棋盘是 {asked}，而这里的棋盘是 {board}：行和列颠倒了。",
    ),
    "extra_hole": (
        "This board has a hole at {square}, but the board that was asked for has none there.",
        "这里的棋盘把 {square} 当作障碍格，而要求的棋盘上它不是障碍格。",
    ),
    "lacks_hole": (
        "The board that was asked for has a hole at {square}, but this board has none there.",
        "要求的棋盘上 {square} 是障碍格，而这里的棋盘上它不是障碍格。",
    ),
    "other_start": (
        "A tour from {asked} was asked for, but this one starts on {square}.",
        "要求从 {asked} 出发，而这条路线的起点是 {square}。",
    ),
    "not_closed": (
        "A closed tour was asked for, but this one is open: "
        "no knight's move leads from {square} back to {start}.",
        "要求的是闭合路线，而这条路线不闭合：从 {square} 不能一步跳回起点 {start}。",
    ),
    # Headlines
    "head_open": ("Open tour", "正确，不闭合"),
    "head_closed": ("Closed tour", "正确，闭合路线"),
    "head_wrong": ("Number {number} is wrong", "第 {number} 步有误"),
    "head_missing": ("Number {number} is missing", "缺少数字 {number}"),
    "head_repeated": ("Number {number} is repeated", "数字 {number} 重复"),
    "head_unfinished": ("Stops at {number}", "只走到第 {number} 步"),
    "head_not_closed": ("Not closed", "不是闭合路线"),
    "head_other_board": ("Board is {board}", "棋盘是 {board}"),
    "head_transposed": ("Transposed: {board}", "行列颠倒：{board}"),
    "head_other_holes": ("Holes differ", "障碍格不符"),
    "head_other_start": ("Starts on {square}", "起点是 {square}"),
    "head_unread": ("Could not be read", "无法读取"),
    # Readings
    "read_grid": (
        "Read as a numbered {board} board, counted from {first}.",
        "按 {board} 的方阵读取，从 {first} 开始编号。",
    ),
    "read_holes": (
        "Read as a numbered {board} board with holes ({holes} in all), counted from {first}.",
        "按 {board} 的方阵读取，其中有 {holes} 个障碍格，从 {first} 开始编号。",
    ),
    "read_flat": (
        "Read as the numbers of the {board} board in one run, row after row, counted from {first}.",
        "按逐行连写的 {board} 方阵读取，从 {first} 开始编号。",
    ),
    "read_indexes": (
        "Read as a list of squares of the {board} board, each given by its place, row after row.",
        "按 {board} 棋盘上的格子序列读取，每个数是格子逐行排列的序号。",
    ),
    "read_pairs": (
        "Read as a list of (row, column) pairs on the {board} board, counted from {first}.",
        "按 {board} 棋盘上的（行，列）坐标序列读取，行号和列号从 {first} 开始。",
    ),
    "read_names": (
        "Read as a list of chess names on the {board} board, with a1 at the bottom left.",
        "按 {board} 棋盘上的格子名序列读取，a1 在左下角。",
    ),
    "read_json": (
        "Read as an exported tour of the {board} board.",
        "按导出的 {board} 棋盘路线读取。",
    ),
    "read_damaged": ("This part of the text could not be read.", "这部分文本无法读取。"),
    # Doubts
    "doubt_from_1": (
        "If the program counts from 1, then the 0 at {square} is a square that it never visited.",
        "如果程序从 1 开始编号，那么 {square} 的 0 就是未走过的格子。",
    ),
    "doubt_from_0": (
        "If the program counts from 0, then it starts at {square}, "
        "and its first move is not a knight's move.",
        "如果程序从 0 开始编号，那么起点是 {square}，而第一步就不符合马的走法。",
    ),
    "doubt_home": (
        "There is no 1, so {top} was taken for the start, reached again. "
        "If that was not meant, number 1 is missing.",
        "文本中没有 1，所以把 {top} 当作再次到达的起点。如果不是这个意思，那就是缺少数字 1。",
    ),
    "doubt_margin": (
        "The empty rows and columns at the edge were left out. "
        "If the board really is {board}, the route stops early.",
        "边上的空行和空列已略去。如果棋盘确实是 {board}，那么路线没有走完。",
    ),
    "doubt_cut_off": (
        "The numbers go up to {top}, but the count of squares is {size}. "
        "Part of the board may be missing from the text.",
        "编号最大到 {top}，但只有 {size} 格。文本中的棋盘可能不完整。",
    ),
    "doubt_size": (
        "The text mentions {stated}, but the tour below that was read as {board}.",
        "文本中提到 {stated}，但它下面的路线是按 {board} 读取的。",
    ),
    "doubt_board": (
        "The list does not say what its board is, and {board} is a guess. "
        "For another board, write its size, such as 6x6, on a line above the list.",
        "序列没有说明棋盘大小，{board} 是推测的。如果不对，请在序列上方单独写一行大小，如 6x6。",
    ),
    "doubt_many": (
        "The list has more squares than the board. If it is many routes, give each a title.",
        "序列中的格子比棋盘上的多。如果这是几条路线，请在每条上方加一行标题。",
    ),
    "doubt_skipped_first": (
        "What comes first (numbers: {count}) was taken for input, such as the size or the start. "
        "If it is part of the tour, the tour is wrong.",
        "开头的 {count} 个数被当作输入（如棋盘大小或起点）。如果它们属于路线，那么路线有误。",
    ),
    "doubt_from_other": (
        "The lowest number, {first}, was taken for the start. "
        "If the program should count from 1, number 1 is missing.",
        "最小的数 {first} 被当作起点。如果程序应从 1 开始编号，那就是缺少数字 1。",
    ),
    "doubt_word": (
        "The letter or word at {square} was taken for an unvisited square. "
        "If the knight was there, print its number.",
        "{square} 处的字母或文字被当作未走过的格子。如果马到过这一格，请输出它的编号。",
    ),
    "doubt_stand_in": (
        "The letter or word at {square} was taken for number {number}. "
        "If it marks an unvisited square, the tour is wrong.",
        "{square} 处的字母或文字被当作数字 {number}。如果它表示未走过的格子，那么路线有误。",
    ),
    "doubt_holes": (
        "If the squares with no number ({count} in all) are holes, this is a valid open tour.",
        "如果没有编号的 {count} 个格子是障碍格，那么这是一条正确的路线（不闭合）。",
    ),
    "doubt_holes_closed": (
        "If the squares with no number ({count} in all) are holes, this is a valid closed tour.",
        "如果没有编号的 {count} 个格子是障碍格，那么这是一条正确的闭合路线。",
    ),
    "doubt_unvisited": (
        "The squares with no number ({count} in all) were taken for holes. "
        "If they are unvisited squares, the route stops early.",
        "没有编号的 {count} 个格子被当作障碍格。如果它们是未走过的格子，那么路线没有走完。",
    ),
    "doubt_misread": (
        "Few of the numbers are a knight's move from the next, so the text may have been misread. "
        "If the board shown is not yours, print one row a line, with a space between the numbers "
        "and 0 on unvisited squares.",
        "相邻编号之间大多不符合马的走法，文本可能没有被正确读取。"
        "如果显示的不是你的棋盘，请每行输出棋盘的一行，数之间留空格，未走过的格子输出 0。",
    ),
    "doubt_frames": (
        "The unfinished boards above this one were taken for its earlier steps.",
        "它上方那些没有走完的方阵被当作它的中间步骤，没有单独报告。",
    ),
    "doubt_two_forms": (
        "The same route follows in another form. The two count as one.",
        "紧接着同一条路线又以另一种形式输出了一遍，两者算作一条。",
    ),
    "doubt_passed_over": (
        "The numbers from line {line} do not look like a tour, and were passed over "
        "(such places in all: {count}).",
        "从第 {line} 行开始的数不像一条路线，已跳过（这样的地方共 {count} 处）。",
    ),
    # Texts that cannot be checked
    "no_tour": (
        "There is no numbered board or list of squares in the text. "
        "Give what the program printed: rows of numbers, or squares such as (5, 2) or b4.",
        "文本中没有方阵，也没有格子序列。请提供一行行的编号，或 (5, 2)、b4 这样的格子。",
    ),
    "ragged": (
        "Row {row} has {count} where the other rows have {usual} numbers, in the board at line "
        "{line}. Copy the whole board, with a gap between numbers and 0 on unvisited squares.",
        "文本第 {line} 行处的方阵中，第 {row} 行有 {count} 个数，而其他行有 {usual} 个。"
        "请复制完整的方阵，数之间留空格，未走过的格子写 0。",
    ),
    "too_large": (
        "The text is larger than {limit} MB, the most that can be checked. Check it in parts.",
        "文本超过了 {limit} MB 的上限。请分成几部分检查。",
    ),
    "too_many_tours": (
        "The text has more than {limit} boards and lists, the most that can be checked at once. "
        "Check it in parts.",
        "文本中的方阵和序列超过了 {limit} 个的上限。请分成几部分检查。",
    ),
    "too_many_rows": (
        "The text has more than {limit} rows of numbers, one under another. Check it in parts.",
        "文本中连续的数字行超过了 {limit} 行的上限。请分成几部分检查。",
    ),
    "too_many_listed": (
        "The text lists more than {limit} squares, a hole counting as five. "
        "Check it in parts, or give a large tour as a numbered board.",
        "文本逐个列出的格子超过了 {limit} 个的上限（一个障碍格算五个）。"
        "请分成几部分检查；很大的路线请以方阵形式提供。",
    ),
    "not_text": (
        "Check takes text or bytes, not {text}. Give it what the program printed.",
        "只能检查文本或字节，不能检查 {text}。请提供程序的输出。",
    ),
    "empty": (
        "The text is empty. Give what the program printed.",
        "内容为空。请提供程序的输出。",
    ),
    "binary": (
        "This file is binary, such as a picture, a document or a program, and not plain text. "
        "Paste the numbers themselves, or save them as .txt or .csv.",
        "这是二进制文件（如图片、文档或程序），不是纯文本。"
        "请直接粘贴数字，或另存为 .txt 或 .csv 文件。",
    ),
    "broken_json": (
        "This exported tour is cut short or damaged. Export it again.",
        "这条导出的路线不完整或已损坏。请重新导出。",
    ),
    "json_version": (
        "This tour was exported in format version {text}, which this release cannot read. "
        "Use the newest release.",
        "这条路线的导出格式版本是 {text}，当前版本无法读取。请使用最新版本。",
    ),
}
