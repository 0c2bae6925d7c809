"""Marking a class, in Chinese."""

SENTENCES = {
    # Marking many files.
    "marking.head_tours": "{count} 条路线",
    "marking.head_too_few": "只有 {different} 条，要求 {tours} 条",
    "marking.head_unread": "无法读取",
    "marking.in_tour": "第 {place} 条：{fault}",
    "marking.head_log": "只有入栈记录",
    "marking.log": "这是入栈记录，不是题目要求的路线。{verdict}",
    "marking.too_few": "正确的路线不够：要求 {tours} 条，只有 {different} 条。",
    "marking.too_few_different": (
        "不同的路线不够：要求 {tours} 条，只有 {different} 条，另有 {repeats} 条与前面的重复。"
    ),
    "marking.too_many_files": "一次最多批改 {limit} 个文件。请分批检查。",
    "marking.total": "共 {total} 个文件，{right} 个正确。",
    "marking.same": "路线相同的文件：{files}。",
    "marking.same_is_natural": (
        "这不能说明抄袭：方法、起点和方向顺序都相同的正确程序，输出的路线必然相同。"
    ),
}
