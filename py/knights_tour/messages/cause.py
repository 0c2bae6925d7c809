"""The likely bug behind a wrong board or a wrong push. Each is a hint, and says so."""

SENTENCES = {
    "wraps": (
        "Likely cause: a jump wraps round the edge of the board. "
        "Test both the row and the column against both edges.",
        "可能的原因：马跳出边界后绕到了棋盘另一侧。行号和列号的上界、下界都要检查。",
    ),
    "no_bounds": (
        "Likely cause: a test for the edge of the board is missing, or is off by one.",
        "可能的原因：缺少越界判断，或者边界条件差了 1。",
    ),
    "wrong_offset": (
        "Likely cause: one of the eight offsets is wrong. "
        "The program moves by ({down}, {right}), which is not a knight's move.",
        "可能的原因：8 个位移中有一个写错了。程序按 ({down}, {right}) 移动，这不符合马的走法。",
    ),
    "lost_offset": (
        "Likely cause: the move ({down}, {right}) is never tried. "
        "Look for an offset that is written twice, or a loop that misses one of the eight.",
        "可能的原因：从未尝试位移 ({down}, {right})。请检查位移是否写重了，或循环是否少了一次。",
    ),
    "left_behind": (
        "Likely cause: numbers are left behind by pops. Clear a square when it leaves the stack.",
        "可能的原因：出栈后数字仍留在方阵中。出栈时要把该格清零。",
    ),
    "counter": (
        "Likely cause: the counter of moves goes up on a push, but not down on a pop.",
        "可能的原因：步数在入栈时加了 1，出栈时却没有减 1。",
    ),
    "no_backtracking": (
        "Likely cause: the program does not backtrack. "
        "It stops in a dead end, where it should pop and try another move.",
        "可能的原因：程序没有回溯。它停在了死胡同，此时应当出栈，改试别的方向。",
    ),
    "last_not_marked": (
        "Likely cause: the last square is never marked, though it is one move away. "
        "Look at the test that ends the search.",
        "可能的原因：最后一格只差一步，却没有填上数字。请检查结束搜索的条件。",
    ),
    "not_marked": (
        "Likely cause: a square is not marked as visited when it is pushed, "
        "or the mark is not tested.",
        "可能的原因：入栈时没有把格子标记为已走过，或者没有检查这个标记。",
    ),
    "start_not_marked": (
        "Likely cause: the start is not marked as visited. Is it numbered 0, like a free square?",
        "可能的原因：起点没有标记为已走过。它的编号是否和未走过的格子一样是 0？",
    ),
    "not_advanced": (
        "Likely cause: the direction does not advance after a pop, so one move is tried for ever. "
        "Keep the next direction to try with each square on the stack.",
        "可能的原因：出栈后没有换下一个方向，于是反复走同一步。栈中每个格子都要记下试到了哪个方向。",
    ),
    "not_cleared": (
        "Likely cause: a square stays marked after it is popped, so no other route can use it.",
        "可能的原因：出栈时没有清除格子的标记，别的路线就不能再走这一格。",
    ),
    "skips": (
        "Likely cause: the program pops before it has tried every move. "
        "That is no fault if it skips hopeless moves on purpose.",
        "可能的原因：还没试完所有方向就出栈了。如果程序有意剪枝，这并不是错误。",
    ),
    "start_not_logged": (
        "Likely cause: the search is right, but its start, perhaps {square}, is not in the log. "
        "Print that push too.",
        "可能的原因：搜索没有错，只是日志漏了起点（可能是 {square}）。起点入栈时也要输出。",
    ),
}
