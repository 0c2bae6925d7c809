"""The search that gives a route, in few enough words for a table."""

SENTENCES = {
    "backtrack": ("Plain backtracking, order {order}", "普通回溯法，方向顺序 {order}"),
    "warnsdorff": ("Warnsdorff's rule, order {order}", "贪心法，方向顺序 {order}"),
    "static": ("Static weights, order {order}", "静态权值法，方向顺序 {order}"),
    "ties_roth": ("{search}, ties away from the centre", "{search}，权值相同取离中心最远者"),
    "ties_pohl": ("{search}, ties by looking a move ahead", "{search}，权值相同则再看一步"),
    "ties_quicksort": ("{search}, ties by quicksort", "{search}，权值相同按快速排序结果"),
    "closed": ("{search}, closed tours only", "{search}，只输出闭合路线"),
    "stopped": ("{search}, stopped at its first dead end", "{search}，停在第一个死胡同"),
}
