"""Running a program, in Chinese."""

SENTENCES = {
    # Right
    "run.head_tour": "你的程序是正确的",
    "run.head_tours": "你的程序是正确的：{count} 条路线",
    "run.tours": "它输出了 {count} 条不同的路线，全部正确。",
    "run.head_none": "正确：从这里出发无解",
    "run.reads_outside": (
        "第 {line} 行读取了下标 {index}，而该数组的最大下标是 {last}。这次没有造成影响，但应当先判"
        "断越界再访问数组。"
    ),
    "run.afterwards": "输出之后程序被停止了。{what}",
    "run.head_at_least": "你的程序是正确的",
    "run.at_least": ("它的输出太多，没有全部判定。至少有 {count} 条不同的路线，判定过的全部正确。"),
    "run.head_counts": "程序统计了路线的条数",
    "run.counts": "它没有输出路线，只输出了路线的条数 {count}，走法也是正确的。",
    "run.head_finds": "程序找到了一条路线",
    "run.finds": "它按正确的走法走满了棋盘后停止，但没有输出这条路线。",
    "run.head_walks": "程序一直走到无路可走",
    "run.walks": "它走过了 {size} 格中的 {count} 格，每一步都是正确的。",
    "run.head_many_walks": "程序一直走到无路可走",
    "run.many_walks": "程序输出了多条这样的路线，每一步都正确。",
    "run.note_sleeps": "这里跳过了程序中的暂停。在你的电脑上，这些暂停至少要 {minutes} 分钟。",
    "run.note_unset": ("第 {line} 行读取了没有赋过值的变量。在试过的几次运行中，这没有造成影响。"),
    "run.note_no_return": (
        "在第 {line} 行结束的函数可能没有执行 return，而它的返回值被使用了。在试过的"
        "几次运行中，这没有造成影响。"
    ),
    "run.note_freed_twice": (
        "第 {line} 行释放了已经释放过的内存。在你的电脑上，这可能导致程序崩溃。"
    ),
    # Slow
    "run.head_slow": "目前都正确，只是太慢",
    "run.slow": "观察到的每一步都是正确的，但程序不会很快结束。",
    "run.head_slow_with_tours": "目前都正确，只是太慢",
    "run.slow_with_tours": "观察到的每一步都是正确的。它已经走满过棋盘，还在继续寻找其他路线。",
    # Wrong
    "run.head_skips": "有些走法从未尝试",
    "run.head_too_few": "路线不够",
    "run.head_lets_through": "马跳出了棋盘",
    "run.lets_through": (
        "第 {line} 行的判断放过了下标 {index}，随后程序向那里写入。该数组的下标范围是 0 到 {last}。"
    ),
    "run.head_past_array": "数组越界写入",
    "run.past_array": "第 {line} 行向下标 {index} 写入，而该数组的下标范围是 0 到 {last}。",
    "run.head_past_allocation": "写入超出了分配的内存",
    "run.past_allocation": (
        "第 {line} 行写到了已分配的内存之外。栈的容量够放下所有格子吗？下标都在棋盘内吗？"
    ),
    "run.head_null": "访问了无效地址，程序崩溃",
    "run.null": "第 {line} 行使用了空指针或无效的地址。",
    "run.head_crash": "程序崩溃",
    "run.crash": "程序在第 {line} 行或紧随其后的位置崩溃。",
    "run.head_raises": "程序出错停止",
    "run.raises": "第 {line} 行抛出了 {text}。",
    "run.head_circle": "程序陷入了死循环",
    "run.circle": "第 {line} 行的循环转了一圈，所有变量都没有变化，因此永远不会结束。",
    "run.head_deep": "递归没有终止",
    "run.deep": "第 {line} 行的函数不断调用自己，直到栈溢出。",
    "run.head_shared_rows": "所有行是同一个列表",
    "run.shared_rows": (
        "标记一个格子时整列都被标记了。[[0] * n] * n 重复的是同一个列表，应写成 [[0] * n for _ in "
        "range(n)]。"
    ),
    "run.head_goes_on": "走满棋盘后没有停下",
    "run.goes_on": (
        "第 {push} 次入栈时棋盘已经走满，但程序没有任何反应，也没有输出路线。请检查结束搜索的条件。"
    ),
    "run.head_never_printed": "找到了路线却没有输出",
    "run.never_printed": "程序走满了棋盘，但没有输出路线就结束了。",
    "run.head_blank": "输出的是空棋盘",
    "run.blank": "程序走满过棋盘，但输出时各格已经被清空了。要留到以后输出，应当保存棋盘的副本。",
    "run.head_gives_up": "没有找到路线就结束了",
    "run.gives_up": "从这个起点出发是有解的，但程序没有输出路线就结束了。",
    "run.head_recursive": "搜索是正确的，但用了递归",
    "run.recursive": "第 {line} 行的函数调用了自己，而题目要求非递归。",
    "run.head_unset": "程序使用了没有赋值的变量",
    "run.unset": (
        "第 {line} 行读取的变量或数组元素还没有赋过值。内存中碰巧是什么，程序的结果就跟着变。"
    ),
    "run.head_no_return": "缺少 return",
    "run.no_return": (
        "函数执行到第 {line} 行结束时没有 return，而它的返回值随后被使用了。返回值碰"
        "巧是什么，程序的结果就跟着变。"
    ),
    "run.head_no_address": "传给 scanf 的不是地址",
    "run.no_address": ("第 {line} 行传给 scanf 的是值，而它需要地址：要写 &x，不能写 x。"),
    "run.head_large_frame": "局部数组太大，栈溢出",
    "run.large_frame": (
        "第 {line} 行的函数的局部变量超过了 Windows 给程序的 1 到 2 MB 栈"
        "空间。请把数组改小，或改为全局变量。"
    ),
    "run.head_later_start": "从 {start} 出发没有得到路线",
    "run.later_start": (
        "它从一个起点输出了路线，但从 {start} 出发却没有，而这个起点是有解的。两次搜索之间，"
        "所有变量都复位了吗？"
    ),
    "run.head_stuck": "会走，但还不会回溯",
    "run.stuck": ("每一步都合法，但它停在了 {square}，{size} 格中只走了 {count} 格。"),
    "run.meant_to_stop": "题目只要求走到无路可走",
    # Unsure
    "run.head_question": "需要确认一个问题",
    "run.head_wants_input": "程序在等待输入",
    "run.wants_input": "“输入”中的内容不够。",
    "run.head_arguments": "程序可能需要命令行参数",
    "run.arguments": "程序会读取命令行。请在“输入”中填写参数。",
    "run.head_bad_input": "输入可能不符合程序的要求",
    "run.bad_input": (
        "马还没有走，程序就在第 {line} 行出错了。输入的格式对吗？行号和列号是从 0 还是从 1 开始？"
    ),
    "run.head_start_outside": "起点不在棋盘内",
    "run.start_outside": "马的起点在程序使用的格子之外。行号和列号是从 0 还是从 1 开始？",
    "run.type_start": "请在“输入”中填写题目要求的起点。",
    "run.head_unread": "无法读取程序的输出",
    "run.unread": "请每行输出棋盘的一行，数之间留空格；或者按 (行, 列) 依次输出各个格子。",
    "run.head_nothing": "马还没有走动",
    "run.nothing": (
        "程序结束了，但没有看到马走动，也没有输出路线。可以单步执行，看它运行到了哪里、输入是否合适。"
    ),
    "run.only_start": "马放到了 {square}，但没有再走一步。",
    "run.head_unseen": "程序还没有结束",
    "run.unseen": (
        "它还没有输出路线，程序中也没有找到棋盘数组，无法判断每一步的对错。请换小一些的棋盘，或从角"
        "上出发。"
    ),
    "run.head_unclear": "看不清程序的走法",
    "run.unclear": (
        "程序还没有结束，而且无法跟踪它使用棋盘的方式。请换小一些的棋盘或从角上出发，让输出来判定。"
    ),
    "run.head_may_go_on": "走满棋盘后还在继续",
    "run.may_go_on": (
        "第 {push} 次入栈时棋盘已经走满，但程序没有输出路线。如果它在找闭合路线，请在“作业要求”中勾"
        "选；如果它本该停下，请检查结束搜索的条件。"
    ),
    "run.head_may_be_closed": "没有找到路线就结束了",
    "run.may_be_closed": (
        "从这个起点出发有路线，但没有闭合路线。如果程序在找闭合路线，请在“作业要求”中勾选；否则程序"
        "有误。"
    ),
    "run.head_idle": "马不再走动",
    "run.idle": "程序仍在第 {line} 行附近运行，但很久没有走下一步了。这个循环本来就需要这么久吗？",
    "run.head_memory": "内存用量太大",
    "run.memory": (
        "程序申请的内存超过了 {limit} MB 的上限，已被停止。栈只需要为每个格子留一个位置。"
    ),
    "run.head_unsupported": "这里无法运行它",
    "run.unsupported": (
        "它用到了本页面不支持的功能：{what}。这是本页面的限制，不是你的程序有错。请在自己的电脑上运"
        "行，再把输出粘贴到这里。"
    ),
    "run.exceptions": "C++ 异常",
    "run.threads": "多线程",
    "run.deep_calls": "这么深的函数调用",
    "run.head_language": "这里不能运行 {language} 程序",
    "run.language": (
        "请在自己的电脑上运行，再把输出粘贴到这里。如果它没有输出，请在每次入栈（包括起点）的位置加"
        "上这一行，再粘贴最前面的几千行。"
    ),
    "run.too_long": "一个程序的所有文件加起来不能超过 {limit} 个字符。",
    "run.head_none_unproven": "从这里出发无解",
    "run.none_unproven": (
        "它没有找到路线，但也没有试遍所有走法，因此看不出它的搜索是否正确。请换一个有解的"
        "起点或棋盘。"
    ),
    "run.head_hung": "程序被停止了",
    "run.hung": (
        "它在这里的用时远远超过了计算量，可能停在了某个库函数里。请在自己的电脑上运行，再"
        "把输出粘贴到这里。"
    ),
    # Not compiled
    "run.not_stepped": "无法运行到那一步：程序在此之前就卡住了。",
    "run.head_error": "第 {line} 行无法通过编译",
    "run.error": "编译器的提示：{text}。",
    "run.head_no_link": "程序无法通过编译",
    "run.no_link": "链接器的提示：{text}",
    "hint.full_width": "这一行有全角或其他特殊字符，如“；”“（”。请切换到英文输入法重新输入。",
    "hint.huge_array": (
        "这里申请了数 GB 的内存。栈只需要为每个格子留一个位置：8×8 棋盘用 64 个就够了。"
    ),
    "hint.semicolon": "这一行或上一行缺少分号。",
    "hint.bracket": "这一行或前面不远处的括号不配对。",
    "hint.undeclared": "这个名字在使用之前没有声明。请检查拼写和大小写。",
    "hint.no_file": "程序还需要另一个文件。请把所有文件一起打开。",
    "hint.no_main": "程序没有 main 函数。",
    "hint.undefined": (
        "调用了这个函数，却没有找到它的定义。如果它在另一个文件中，请把所有文件一起打开。"
    ),
    "hint.indent": "这里的缩进不一致。请只用空格缩进。",
    "hint.python_2": "这是 Python 2 的写法。请写成带括号的 print(...)。",
}
