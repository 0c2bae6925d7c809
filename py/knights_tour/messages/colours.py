"""The colour argument."""

from .puzzle import _DEAD_END, _DEAD_END_ZH

_ALTERNATES = "Every move changes colour"
_ALTERNATES_ZH = "马每走一步，所在格的颜色就改变一次"

SENTENCES = {
    "closed": (
        _ALTERNATES + ", so a closed tour needs as many light squares as dark ones. "
        "This board has {light} light and {dark} dark.",
        _ALTERNATES_ZH + "，所以闭合路线要求浅色格与深色格一样多。"
        "这个棋盘有 {light} 个浅色格、{dark} 个深色格。",
    ),
    "count": (
        _ALTERNATES + ", so the numbers of light and dark squares may differ by one at most. "
        "This board has {light} light and {dark} dark.",
        _ALTERNATES_ZH + "，所以浅色格与深色格的个数最多相差 1。"
        "这个棋盘有 {light} 个浅色格、{dark} 个深色格。",
    ),
    "start": (
        _ALTERNATES + ". With {light} light squares but {dark} dark, a tour must start on the "
        "colour that has more squares, and {start} has the other colour.",
        _ALTERNATES_ZH + "。棋盘有 {light} 个浅色格、{dark} 个深色格，"
        "路线必须从格数较多的那种颜色出发，而 {start} 是另一种颜色。",
    ),
    "end_even": (
        _ALTERNATES + ", so a tour of {size} squares, an even number, starts and ends on "
        "different colours. But {start} and {end} have the same colour.",
        _ALTERNATES_ZH
        + "。格数 {size} 是偶数，起点与终点的颜色必定不同，但 {start} 与 {end} 同色。",
    ),
    "end_odd": (
        _ALTERNATES + ", so a tour of {size} squares, an odd number, starts and ends on "
        "the same colour. But {start} and {end} have different colours.",
        _ALTERNATES_ZH
        + "。格数 {size} 是奇数，起点与终点的颜色必定相同，但 {start} 与 {end} 不同色。",
    ),
    "dead_end": (
        _DEAD_END + ". But every move changes colour, so number {size} falls on the other colour.",
        _DEAD_END_ZH + "。但" + _ALTERNATES_ZH + "，第 {size} 格必定是另一种颜色。",
    ),
}
