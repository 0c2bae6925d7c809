// The sentences of "How it works", in Simplified Chinese.

/** @type {typeof import("./en.js").en} */
export const zh = {
  contents: "目录",

  move: "马的走法",
  "move.text":
    "马走“日”字：横走两格再竖走一格，或竖走两格再横走一格（不受“蹩马腿”限制）。马踏棋盘要求每格恰好走一次；如果从终点再跳一步能回到起点，就称为闭合路线。",
  "move.directions":
    "八个方向按顺时针编号。在程序中，每个方向用一对行、列偏移量表示：行号自上而下递增时，方向 1 就是 ({down}, {right})。",
  "move.figure": "马的八个方向，从“上二右一”起按顺时针编号",
  "move.example": "亲手走一条路线",

  stack: "栈",
  "stack.text":
    "搜索时用栈保存已走的路线。栈中每个元素是一个三元组（行，列，方向），记录一个格子以及从该格最近试探过的方向，0 表示尚未试探。向前跳一步就入栈；所有方向都已试完就出栈，退回上一格，这称为回溯。",
  "stack.stuck": "死胡同：从 {stuck} 出发，各个方向不是出界，就是已经走过。",
  "stack.freed":
    "出栈 {pops} 次后退回 {fork}。栈中记着该格已试到方向 {old}，于是接着往下试，发现方向 {next} 可走，新位置入栈。",
  "stack.figure": "从 {start} 到 {top} 的路线，共 {depth} 格",
  "stack.table": "栈顶的几个元素",
  "stack.number": "序号",
  "stack.row": "行",
  "stack.col": "列",
  "stack.direction": "方向",
  "stack.example": "单步走出这个死胡同",

  flow: "流程图",
  "flow.text":
    "整个搜索只有一个循环，每次只考察栈顶元素。各条路线既不重复也不遗漏，因此栈空就说明问题无解。",
  "flow.pitfalls": "有两处容易遗漏：跳之前要先记下当前方向；出栈时要把该格恢复为“未走过”。",
  "flow.figure":
    "流程图。起点入栈，然后重复：若栈空，则无解；若已走遍棋盘，则输出路线；若栈顶的方向都已试完，则出栈；否则取下一个方向，新位置可走就入栈。",
  "flow.start": "起点入栈",
  "flow.empty": "栈空？",
  "flow.none": "无解",
  "flow.full": "已走遍棋盘？",
  "flow.tour": "输出路线",
  "flow.left": "还有未试方向？",
  "flow.next": "取栈顶的下一个方向",
  "flow.free": "新位置可走？",
  "flow.yes": "是",
  "flow.no": "否",
  push: "入栈",
  pop: "出栈",
  "flow.example": "从起点入栈开始单步执行",

  recursion: "递归写法",
  "recursion.text":
    "递归算法的搜索过程完全相同，只是栈由系统维护：调用相当于入栈，失败返回相当于出栈，试探到哪个方向则由每层调用的 for 循环记录。",
  "recursion.recursion": "递归算法",
  "recursion.stack": "非递归算法（用栈）",
  "recursion.shared": "两者共用的定义（写在最前面）",
  "recursion.same":
    "以上 Python 程序的行、列下标从 0 起。调用 tour(0, 0)，两种写法得到同一条路线，都是入栈 {pushes} 次、出栈 {pops} 次。",
  "recursion.example": "查看它们求出的路线",
  "recursion.source": "阅读本站搜索算法的源代码",

  weights: "贪心法的权值",
  "weights.text":
    "一个格子的权值就是它的出口数，即从该格跳一步能到达的、未走过的格子数。贪心法（Warnsdorff 策略）先试探权值最小的格子，以免它以后无法到达。改变的只是试探顺序，栈的用法不变。",
  "weights.limits":
    "这是一种启发式策略，不保证一次成功。在国际象棋棋盘上，若权值相同时取方向靠前者，{starts} 个起点中有 {straight} 个无需回溯，只有 {exception} 例外。",
  "weights.figure": "位于 {top} 的马，以及各候选位置的权值",
  "weights.caption": "{best} 的权值最小，为 {weight}：它唯一的出口是 {exit}。",
  "weights.example": "观察怎样按权值选择",

  cost: "复杂度",
  "cost.space":
    "对于 n×n 的棋盘，空间复杂度为 O(n²)。同一个格子不会在栈中出现两次，所以栈深不超过格子总数。",
  "cost.time":
    "最坏情况下的时间复杂度是指数级的。栈最多有 n² 层，每层最多试探 8 个方向，入栈次数的上界是 8 的 n² 次方。实际次数远小于此，但开头走偏一步，就可能要算上许多年才能退回来。",
  "cost.claims":
    "实验报告常把时间复杂度写成 O(n²) 或 O(n⁴)，这是不对的：同一个格子会随不同的路线反复入栈。只有全程不回溯时，入栈次数才是 n²，贪心法往往能做到这一点。",
  "cost.caption":
    "普通回溯法从左上角出发、找到第一条路线所需的入栈次数。相邻刻度线相差 {factor} 倍；≈ 表示估计值。",
  "cost.pushes": "入栈次数",
  "cost.example": "查看各起点所需的时间",
  "cost.compare": "比较各种方法",

  page: "使用说明",
  "page.solve": "求解",
  "page.solve.text":
    "点击或输入起点。“计算结果”在棋盘上填入序号，“动画演示”逐步走出路线，“重新开始”清空棋盘。“样式”用于选择路线的类型。障碍格、终点和方法在“更多选项”里。",
  "page.search": "搜索过程",
  "page.search.text":
    "“单步执行”显示每一次入栈和出栈，“全部起点”显示从各格出发的搜索量，“方法比较”并列比较各种方法，“自定义策略”运行你编写的策略。“粘贴我的程序”可从代码中读出方向顺序。",
  "page.play": "手动试走",
  "page.play.text": "亲手走遍棋盘，可随时获得准确的提示。棋局保存在链接里。",
  "page.check": "检查",
  "page.check.text": "检查程序是否正确：可以粘贴一份输出或入栈日志，也可以一次选择全班的文件。",
  "page.board": "棋盘",
  "page.board.text":
    "红色是马所在的格子，绿色是走过的格子，蓝色方块是起点。页面顶部可切换坐标记法：国际象棋记法，或从 1 起、从 0 起的行号和列号。",
  "page.keys": "键盘",
  "page.keys.text":
    "按 Tab 进入棋盘，方向键移动，回车键选择。焦点不在棋盘或输入框上时，← 和 → 可单步后退或前进，空格键播放或暂停。PageDown 和 PageUp 也可单步执行，因此可以使用翻页笔。“手动试走”时按 Ctrl+Z 悔棋。",
  "page.large": "大棋盘",
  "page.large.text":
    "拖动平移；用滚轮、双指或 + 和 − 缩放。在播放栏输入序号可跳到那一步。缩小后，颜色由蓝（最先）到黄（最后）表示先后顺序。",
  "page.licences": "本站所用软件的许可证",
};
