"""Why a puzzle with holes, an end square or opening moves has no tour."""

_DEAD_END = "Only one square is left that connects to {square}, so the tour must end there"
_DEAD_END_ZH = "与 {square} 相通的格子只剩一个，所以路线只能在这里结束"

SENTENCES = {
    "too_few": (
        "A closed tour needs at least four squares, and this board has fewer.",
        "闭合路线至少需要四个格子，这个棋盘的格子不够。",
    ),
    "end_is_start": (
        "The end is the start, but a tour visits each square only once. "
        "To come back to the start, ask for a closed tour.",
        "终点与起点相同，但每个格子只能走一次。如果想回到起点，请选择闭合路线。",
    ),
    "end_is_home": (
        "In a closed tour the end is the last square before the jump home, so it cannot be the "
        "start. Leave the end empty, or choose a square one move from the start.",
        "闭合路线的终点是跳回起点之前的最后一格，不能与起点相同。请不设终点，或选一个能一步跳回起点的格子。",
    ),
    "end_used": (
        "The end square {end} is already number {number} of the opening, so it cannot come last.",
        "终点 {end} 已经是开局中的第 {number} 格，不可能再作为最后一格。",
    ),
    "end_far": (
        "A closed tour ends one knight's move from its start, and {end} is not one move "
        "from {start}.",
        "闭合路线的终点必须能一步跳回起点，但从 {end} 不能一步跳到 {start}。",
    ),
    "end_no_start": (
        "A tour walked backwards is still a tour, so it can only end where one can start. "
        "No tour of this board starts on {end}; choose it as the start to see why.",
        "路线倒着走仍然是一条路线，所以只有能作起点的格子才能作终点。"
        "这个棋盘上没有从 {end} 出发的路线，把它选作起点就能看到原因。",
    ),
    "stuck": (
        "The knight has no move from {square}, and the board is not yet full.",
        "马在 {square} 已无路可走，而棋盘还没有走完。",
    ),
    "cut_off": (
        "The knight can never reach {square}: holes, visited squares or the board's edges block "
        "every way there. Squares cut off: {count}.",
        "马无法到达 {square}：通往那里的路都被空洞、走过的格子或棋盘边界挡住了。"
        "无法到达的格子共有 {count} 个。",
    ),
    "no_way_home": (
        "Every square one move from the start {start} is already visited, "
        "so the knight cannot come home.",
        "能一步跳回起点 {start} 的格子都已经走过，马回不到起点了。",
    ),
    "one_way_start": (
        "A closed tour leaves its start by one square and comes home by another, "
        "but only one square connects to {start}.",
        "闭合路线离开起点和回到起点要经过两个不同的格子，但与 {start} 相通的格子只有一个。",
    ),
    "dead_ends": (
        "{count} squares are dead ends: each has a way in but no other way out. "
        "Each would have to come last, and only one square can.",
        "有 {count} 个格子是死胡同：进得去，出不来。它们都只能作为最后一格，但最后一格只有一个。",
    ),
    "dead_end_not_end": (
        _DEAD_END + ", and not on {end}.",
        _DEAD_END_ZH + "，而不能在 {end} 结束。",
    ),
    "dead_end_not_home": (
        _DEAD_END + ". But from there no move leads back to the start.",
        _DEAD_END_ZH + "。但从这里不能一步跳回起点。",
    ),
    "forced": (
        "There is no tour. A square with only two connections left must use both, and "
        "following such forced moves leads to a contradiction.",
        "不存在这样的路线。只剩两条通路的格子必须把两条都用上，顺着这些必走的步推下去就会出现矛盾。",
    ),
    "half": (
        "There is no tour. On a board 4 lines wide, the knight must first visit every outer square "
        "of its start's colour and every inner square of the other colour. A complete search "
        "shows that after these moves it cannot.",
        "不存在这样的路线。在宽 4 格的棋盘上，马必须先走完外侧两排中与起点同色的格子，"
        "以及内侧两排中与起点异色的格子。完整的搜索表明，走了这几步之后已无法做到。",
    ),
    "exhausted": (
        "There is no tour: a complete search ruled out every possibility.",
        "不存在这样的路线：完整的搜索排除了所有可能。",
    ),
    "gave_up": (
        "The search gave up at its limit on steps ({steps}). A tour may or may not exist; "
        "a higher limit may tell.",
        "搜索达到步数上限（{steps}）后放弃，尚不能确定是否存在路线。提高上限也许能得出结论。",
    ),
    "gave_up_first": (
        "The search for the first tour in this order gave up at its limit on steps ({steps}). "
        "A higher limit may reach it; solving without a list is much quicker, if any tour will do.",
        "按此方向顺序寻找第一条路线时已达搜索上限（{steps}）。提高上限也许能找到；"
        "如果只要任意一条路线，直接求解会快得多。",
    ),
    "gave_up_listing": (
        "The search for the next tour gave up at its limit on steps ({steps}). "
        "Whether there is one is unknown; a higher limit may tell.",
        "寻找下一条路线时已达搜索上限（{steps}），尚不能确定它是否存在。提高上限也许能得出结论。",
    ),
}
