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
    "forgotten": (
        "Python was restarted, and the checked text went with it. Press Check again.",
        "Python 已重新启动，检查结果没有保留。请再点一次“检查”。",
    ),
}
