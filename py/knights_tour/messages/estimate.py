"""How long plain backtracking takes."""

SENTENCES = {
    "counted": (
        "{work} At {rate} pushes a second, that takes {time}.",
        "{work}按每秒入栈 {rate} 次计算，用时{time}。",
    ),
    "sampled": (
        "{work} This is an estimate, from a sample of the search. "
        "At {rate} pushes a second, that takes {time}.",
        "{work}这是抽样得到的估计值。按每秒入栈 {rate} 次计算，用时{time}。",
    ),
    "to_first": (
        "Plain backtracking reaches its first tour after {pushes} pushes.",
        "普通回溯法找到第一条路线所需的入栈次数：{pushes}。",
    ),
    "to_nth": (
        "Plain backtracking reaches tour number {n} after {pushes} pushes.",
        "普通回溯法找到第 {n} 条路线所需的入栈次数：{pushes}。",
    ),
    "to_none": (
        "{reason} Plain backtracking finds that out by trying every route, in {pushes} pushes.",
        "{reason}普通回溯法要试遍所有走法才能得出这一结论，所需的入栈次数：{pushes}。",
    ),
    "too_few": (
        "There is no tour number {n}: the last is number {count}.",
        "符合要求的路线共有 {count} 条，没有第 {n} 条。",
    ),
    "tour_unknown": (
        "No estimate can be given: the search for tour number {number} reached its limit "
        "without finding it or ruling it out.",
        "无法估算：寻找第 {number} 条路线时已达搜索上限，尚不能确定它是否存在。",
    ),
    "unsteady": (
        "No estimate can be given: samples of this search differ more than a hundredfold.",
        "无法估算：对这次搜索的几次抽样，结果相差一百倍以上。",
    ),
    "too_long": (
        "No estimate can be given: on a board this long and narrow, samples of the search fall "
        "far short of the true count.",
        "无法估算：棋盘过于狭长，抽样得到的次数会远小于实际次数。",
    ),
    "too_large": (
        "An estimate needs a board of at most {limit} squares, and this one has {size}.",
        "估算只适用于不超过 {limit} 格的棋盘，而这个棋盘有 {size} 格。",
    ),
    "too_many_starts": (
        "Estimating every start needs a board of at most {limit} squares, and this one has {size}.",
        "估算全部起点只适用于不超过 {limit} 格的棋盘，而这个棋盘有 {size} 格。",
    ),
    "rate": (
        "The rate must be from 1 to {limit} pushes a second, not “{text}”.",
        "每秒入栈次数应在 1 到 {limit} 之间，而不是“{text}”。",
    ),
    "exactly": ("{count}", "{count} 次"),
    "about": ("about {count}", "约 {count} 次"),
    "instant": ("under a second", "不到 1 秒"),
    "second": ("about {count} second", "约 {count} 秒"),
    "seconds": ("about {count} seconds", "约 {count} 秒"),
    "minute": ("about {count} minute", "约 {count} 分钟"),
    "minutes": ("about {count} minutes", "约 {count} 分钟"),
    "hour": ("about {count} hour", "约 {count} 小时"),
    "hours": ("about {count} hours", "约 {count} 小时"),
    "day": ("about {count} day", "约 {count} 天"),
    "days": ("about {count} days", "约 {count} 天"),
    "year": ("about {count} year", "约 {count} 年"),
    "years": ("about {count} years", "约 {count} 年"),
    # In years_e4, {count} is one digit and stands for that many times 10^4 years.
    "years_e3": ("about {count} thousand years", "约 {count}000 年"),
    "years_e4": ("about {count}0 thousand years", "约 {count} 万年"),
    "years_e5": ("about {count}00 thousand years", "约 {count}0 万年"),
    "years_e6": ("about {count} million years", "约 {count}00 万年"),
    "years_e7": ("about {count}0 million years", "约 {count}000 万年"),
    "years_e8": ("about {count}00 million years", "约 {count} 亿年"),
    "years_e9": ("about {count} billion years", "约 {count}0 亿年"),
    "years_power": ("about {count} years", "约 {count} 年"),
    "brief_instant": ("<1s", "<1秒"),
    "brief_seconds": ("{count} s", "{count}秒"),
    "brief_minutes": ("{count} min", "{count}分钟"),
    "brief_hours": ("{count} h", "{count}小时"),
    "brief_days": ("{count} d", "{count}天"),
    "brief_years": ("{count} y", "{count}年"),
    "brief_e3": ("{count}k y", "{count}千年"),
    "brief_e4": ("{count}0k y", "{count}万年"),
    "brief_e5": ("{count}00k y", "{count}0万年"),
    "brief_e6": ("{count}M y", "{count}百万年"),
    "brief_e7": ("{count}0M y", "{count}千万年"),
    "brief_e8": ("{count}00M y", "{count}亿年"),
    "brief_e9": ("{count}B y", "{count}0亿年"),
    "brief_power": ("{count}y", "{count}年"),
}
