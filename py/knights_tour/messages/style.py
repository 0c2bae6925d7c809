"""Styles of tour, and what is special about one."""

SENTENCES = {
    "quarter_turn": ("It looks the same after a quarter turn.", "路线旋转 90° 后与原来重合。"),
    "half_turn": ("It looks the same after a half turn.", "路线旋转 180° 后与原来重合。"),
    "mirror": ("It is its own mirror image.", "路线是轴对称的。"),
    "semi_magic": (
        "Every row and every column adds up to {sum}.",
        "每行、每列的数字之和都是 {sum}。",
    ),
    "fewest_crossings": (
        "Its {count} crossings are the fewest possible in a closed {board} tour "
        "(Knuth, The Art of Computer Programming, pre-fascicle 8A).",
        "只有 {count} 处交叉，是 {board} 闭合路线的最小值"
        "（见 Knuth《计算机程序设计艺术》预印分册 8A）。",
    ),
    "fewest_turns": (
        "Its {count} turns are the fewest possible in a closed {board} tour "
        "(Knuth, The Art of Computer Programming, pre-fascicle 8A).",
        "只有 {count} 次转弯，是 {board} 闭合路线的最小值"
        "（见 Knuth《计算机程序设计艺术》预印分册 8A）。",
    ),
    "features_too_large": (
        "Crossings, turns, symmetry and sums are measured on tours of up to {limit} squares, "
        "and this one has {size}.",
        "交叉数、转弯数、对称性和行列之和只对不超过 {limit} 格的路线计算，这条路线有 {size} 格。",
    ),
    "needs_auto": (
        "A style has a search of its own. Choose the method auto, or no style.",
        "每种样式都有专用的搜索方法。请把方法改为自动（auto），或不选样式。",
    ),
    "too_many_squares": (
        "Random tours are found on boards of up to {limit} squares (100x100), and this one has "
        "{size}. Choose a smaller board, or no style.",
        "随机路线适用于不超过 {limit} 格（100×100）的棋盘，当前棋盘有 {size} 格。"
        "请缩小棋盘，或不选样式。",
    ),
    "side_too_long": (
        "This style works on boards up to {limit} squares a side, and this one is {board}. "
        "Choose a smaller board, or no style.",
        "这种样式适用于每边不超过 {limit} 格的棋盘，当前棋盘为 {board}。请缩小棋盘，或不选样式。",
    ),
    "needs_rectangle": (
        "Symmetric tours are found for a whole rectangle and a start, with no holes, end square "
        "or opening moves. Drop those, or choose another style.",
        "对称路线只适用于完整的矩形棋盘，不能设置障碍格、终点或指定前几步。"
        "请去掉这些条件，或改选其他样式。",
    ),
    "even_sides": (
        "A board 4 wide has no closed tour, so a symmetric tour would be open, and its middle "
        "move would be its own image. Such a move has the centre of the board as its midpoint, "
        "which needs an odd side. So no tour of {board} is symmetric.",
        "宽 4 格的棋盘没有闭合路线，所以对称路线只能不闭合，它正中间的一步必须与自身对称，"
        "即以棋盘中心为中点，这要求棋盘有一边是奇数。因此 {board} 棋盘没有对称路线。",
    ),
    "centre_start": (
        "A symmetric tour of {board} ends opposite its start, and has the centre as its middle "
        "square. So none starts on the centre, {square}.",
        "{board} 棋盘上对称路线的终点与起点关于中心对称，中心格位于路线的正中间，"
        "所以不能从中心格 {square} 出发。",
    ),
    "searched_closed": (
        "The {board} board has closed tours, but trying every symmetric route shows that none "
        "of them is symmetric.",
        "{board} 棋盘有闭合路线，但穷举可知，没有一条是对称的。",
    ),
    "searched_start": (
        "The {board} board has tours from {square}, but trying every symmetric route shows that "
        "none of them is symmetric.",
        "{board} 棋盘有从 {square} 出发的路线，但穷举可知，没有一条是对称的。",
    ),
    "gave_up": (
        "The search used up its budget of {steps} steps. A symmetric tour may still exist: "
        "allow more steps, or try another seed.",
        "搜索已达 {steps} 次操作的上限，但这并不说明没有对称路线。可以提高上限，或换一个随机种子。",
    ),
}
