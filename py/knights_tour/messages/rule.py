"""What is wrong with the user's own rule."""

SENTENCES = {
    "error": ("Your rule, line {line}: {error}", "自定义策略第 {line} 行出错：{error}"),
    "missing": ("Your code must define a function rank(move).", "代码中必须定义函数 rank(move)。"),
    "result": (
        "rank(move) must always return a number, or always a tuple of numbers. "
        "It returned {value}.",
        "rank(move) 应始终返回一个数，或始终返回由数组成的元组，但它返回了 {value}。",
    ),
}
