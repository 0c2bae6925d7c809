"""Limits that only the page runs into."""

SENTENCES = {
    "too_few": (
        "There is no tour number {n}: the list ends at {count}. Choose a smaller n.",
        "没有第 {n} 条路线：一共只有 {count} 条。请选择更小的 n。",
    ),
    "export_size": (
        "That file would take about {size} MB, and the page makes files of up to {limit} MB. "
        "The command line writes any size.",
        "这个文件约有 {size} MB，而网页最多生成 {limit} MB 的文件。命令行工具没有大小限制。",
    ),
    "qr_size": (
        "This link has {size} characters, too many for a QR code. Copy it instead.",
        "链接有 {size} 个字符，二维码放不下。请直接复制链接。",
    ),
    "forgotten": ("Python no longer has this text.", "Python 中已没有这段文本。"),
    "dropped_holes": (
        "The holes do not fit the new board, so they were removed.",
        "障碍格与新棋盘不符，已去掉。",
    ),
    "dropped_start": (
        "The start is no longer on the board, so it was replaced.",
        "原来的起点已不在棋盘上，已更换。",
    ),
    "dropped_end": (
        "The end is no longer on the board, so it was removed.",
        "原来的终点已不在棋盘上，已去掉。",
    ),
    "dropped_moves": (
        "The moves no longer fit the board, so they were removed.",
        "原来的走法与新棋盘不符，已去掉。",
    ),
    "no_estimate": ("No estimate can be given for this start.", "无法估算这个起点所需的时间。"),
    "log": (
        "Saved the whole search up to its first tour. Pushes: {count}.",
        "已保存找到第一条路线为止的全部日志，共 {count} 次入栈。",
    ),
    "log_cut": (
        "Saved the first {count} pushes. The command line writes more.",
        "已保存前 {count} 次入栈。更长的日志请用命令行生成。",
    ),
    "search_too_large": (
        "Search shows boards of up to {limit} squares, and this one has {size}. "
        "Choose a smaller board, or use Solve.",
        "“搜索过程”适用于不超过 {limit} 格的棋盘，当前棋盘有 {size} 格。请缩小棋盘，或改用“求解”。",
    ),
    "play_too_large": (
        "Play takes boards of up to {limit} × {limit}. Choose a smaller one.",
        "“手动试走”最大支持 {limit} × {limit} 的棋盘。请选择小一些的棋盘。",
    ),
}
