"""The command line's remarks."""

SENTENCES = {
    "random_start": ("Starting from {square}, picked at random.", "随机选择的起点：{square}。"),
    "effort": ("Pushes: {pushes}. Pops: {pops}.", "入栈 {pushes} 次，出栈 {pops} 次。"),
    "no_more": ("That is all of them: {count} in total.", "已全部列出，共 {count} 条。"),
    "none": (
        "No tour exists: the search ruled out every route.",
        "无解：搜索已排除所有路线。",
    ),
    "one_picture": (
        "An SVG file holds one tour. Drop --tours, or choose another format.",
        "一个 SVG 文件只能画一条路线。请去掉 --tours，或换一种格式。",
    ),
    "unreadable": ("Cannot read “{name}”: {cause}.", "无法读取“{name}”：{cause}。"),
}
