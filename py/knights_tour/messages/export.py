"""Writing a tour out."""

SENTENCES = {
    "title": ("A knight's route on the {board} board", "{board} 棋盘上马的路线"),
    "picture": (
        "Pictures are drawn for boards up to {limit} squares a side, and this one is {board}. "
        "Choose a text format, or a smaller board.",
        "图片只适用于每边不超过 {limit} 格的棋盘，当前棋盘为 {board}。请改用文本格式，或缩小棋盘。",
    ),
}
