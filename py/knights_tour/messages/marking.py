"""Marking many files."""

SENTENCES = {
    "head_tours": ("{count} tours", "{count} 条路线"),
    "head_too_few": ("Only {different} of {tours} tours", "只有 {different} 条，要求 {tours} 条"),
    "head_unread": ("Not read", "无法读取"),
    "in_tour": ("Tour {place}: {fault}", "第 {place} 条：{fault}"),
    "head_log": ("Only a log of pushes", "只有入栈记录"),
    "log": (
        "This is a log of pushes, not the tours that were asked for. {verdict}",
        "这是入栈记录，不是题目要求的路线。{verdict}",
    ),
    "too_few": (
        "Too few valid tours: {different}, of the {tours} asked for.",
        "正确的路线不够：要求 {tours} 条，只有 {different} 条。",
    ),
    "too_few_different": (
        "Too few different tours: {different}, of the {tours} asked for. "
        "Tours that repeat an earlier one: {repeats}.",
        "不同的路线不够：要求 {tours} 条，只有 {different} 条，另有 {repeats} 条与前面的重复。",
    ),
    "too_many_files": (
        "At most {limit} files can be marked at once. Mark them in parts.",
        "一次最多批改 {limit} 个文件。请分批检查。",
    ),
    "total": ("Files that are right: {right} of {total}.", "共 {total} 个文件，{right} 个正确。"),
    "same": ("The same tours: {files}.", "路线相同的文件：{files}。"),
    "same_is_natural": (
        "That is no proof of copying: correct programs with the same method, start and order "
        "print the same tours.",
        "这不能说明抄袭：方法、起点和方向顺序都相同的正确程序，输出的路线必然相同。",
    ),
}
