"""How long plain backtracking takes, in Chinese."""

SENTENCES = {
    "estimate.counted": "{work}按每秒入栈 {rate} 次计算，用时{time}。",
    "estimate.sampled": "{work}这是抽样得到的估计值。按每秒入栈 {rate} 次计算，用时{time}。",
    "estimate.to_first": "普通回溯法找到第一条路线所需的入栈次数：{pushes}。",
    "estimate.to_nth": "普通回溯法找到第 {n} 条路线所需的入栈次数：{pushes}。",
    "estimate.to_none": (
        "{reason}普通回溯法要试遍所有走法才能得出这一结论，所需的入栈次数：{pushes}。"
    ),
    "estimate.too_few": "符合要求的路线共有 {count} 条，没有第 {n} 条。",
    "estimate.tour_unknown": (
        "无法估算：寻找第 {number} 条路线时已达搜索上限，尚不能确定它是否存在。"
    ),
    "estimate.unsteady": "无法估算：对这次搜索的几次抽样，结果相差一百倍以上。",
    "estimate.too_long": "无法估算：棋盘过于狭长，抽样得到的次数会远小于实际次数。",
    "estimate.too_large": "估算只适用于不超过 {limit} 格的棋盘，而这个棋盘有 {size} 格。",
    "estimate.too_many_starts": (
        "估算全部起点只适用于不超过 {limit} 格的棋盘，而这个棋盘有 {size} 格。"
    ),
    "estimate.rate": "每秒入栈次数应在 1 到 {limit} 之间，而不是“{text}”。",
    "estimate.exactly": "{count} 次",
    "estimate.about": "约 {count} 次",
    "estimate.instant": "不到 1 秒",
    "estimate.second": "约 {count} 秒",
    "estimate.seconds": "约 {count} 秒",
    "estimate.minute": "约 {count} 分钟",
    "estimate.minutes": "约 {count} 分钟",
    "estimate.hour": "约 {count} 小时",
    "estimate.hours": "约 {count} 小时",
    "estimate.day": "约 {count} 天",
    "estimate.days": "约 {count} 天",
    "estimate.year": "约 {count} 年",
    "estimate.years": "约 {count} 年",
    # In years_e4, {count} is one digit and stands for that many times 10^4 years.
    "estimate.years_e3": "约 {count}000 年",
    "estimate.years_e4": "约 {count} 万年",
    "estimate.years_e5": "约 {count}0 万年",
    "estimate.years_e6": "约 {count}00 万年",
    "estimate.years_e7": "约 {count}000 万年",
    "estimate.years_e8": "约 {count} 亿年",
    "estimate.years_e9": "约 {count}0 亿年",
    "estimate.years_power": "约 {count} 年",
    "estimate.brief_instant": "<1秒",
    "estimate.brief_seconds": "{count}秒",
    "estimate.brief_minutes": "{count}分钟",
    "estimate.brief_hours": "{count}小时",
    "estimate.brief_days": "{count}天",
    "estimate.brief_years": "{count}年",
    "estimate.brief_e3": "{count}千年",
    "estimate.brief_e4": "{count}万年",
    "estimate.brief_e5": "{count}0万年",
    "estimate.brief_e6": "{count}百万年",
    "estimate.brief_e7": "{count}千万年",
    "estimate.brief_e8": "{count}亿年",
    "estimate.brief_e9": "{count}0亿年",
    "estimate.brief_power": "{count}年",
}
