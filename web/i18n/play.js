// Play's sentences.

export const play = {
  "play.undo": ["Undo", "悔棋"],
  "play.redo": ["Redo", "重做"],
  "play.hint": ["Hint", "提示"],
  "play.rewind": ["Back to the last good move", "退回到仍有解的位置"],
  "play.finish": ["Finish it", "帮我走完"],
  "play.exits": ["Show exits", "显示权值"],
  "play.warn": ["Warn me when the tour is lost", "走不完时立即提醒"],
  "play.progress": ["Visited: {count} of {size}", "已走 {count} / {size} 格"],
  "play.first": [
    "Jump to a marked square, or click any other to start there instead.",
    "跳到一个标出的格子，或点击其他格子更换起点。",
  ],
  "play.next": ["Jump to a marked square.", "跳到一个标出的格子。"],
  "play.won": ["You did it!", "恭喜，你成功了！"],
  "play.complete": ["The tour is complete", "路线已走完"],
  "play.finished": ["Finished for you", "已帮你走完"],
  "play.wonOpen": ["Every square is visited, all {size} of them.", "{size} 格全部走遍。"],
  "play.wonClosed": [
    "All {size} squares are visited, and one more move leads home: a closed tour.",
    "{size} 格全部走遍，而且再跳一步就回到起点：这是一条闭合路线。",
  ],
  "play.stuck": ["Stuck", "无路可走"],
  "play.stuckDetail": ["No move is left. Squares unvisited: {left}.", "还有 {left} 格没走到。"],
  "play.wrongEnd": [
    "Every square is visited, but the tour does not end where it must.",
    "所有格子都已走过，但终点不符合要求。",
  ],
  "play.lost": ["The tour is lost", "已经走不完了"],
  "play.lostDetail": ["No way on from here finishes it.", "从这里无论怎么走都无法完成。"],
  "play.lostStart": ["Restart, and choose another start.", "请重新开始，并更换起点。"],
  "play.undecided": [
    "Undecided: the search could not tell in time whether this can be finished.",
    "尚无结论：已达搜索上限，没能判断是否还能走完。",
  ],
  "play.stillGood": [
    "Nothing to take back: the tour can still be finished from here.",
    "不用退回：从这里仍然可以走完。",
  ],
  "play.wentBack": [
    "Move {length} was the last from which the tour could be finished. Moves taken back: {dropped}.",
    "前 {length} 步仍有解，再往后就无解了。已退回 {dropped} 步。",
  ],
  "play.wentBackUnsure": [
    "Move {length} is the last known to be good; later ones are undecided. Moves taken back: {dropped}.",
    "第 {length} 步确定还能走完，之后的尚无结论。已退回 {dropped} 步。",
  ],
  "play.restart": ["Restart", "重新开始"],
  "play.level": ["Level {level} of {count}", "第 {level} 关，共 {count} 关"],
  "play.levels": ["Levels", "关卡"],
  "play.levelName": ["Level {level}", "第 {level} 关"],
  "play.levelWon": ["Level {level}, won", "第 {level} 关，已通过"],
  "play.own": ["A puzzle of your own", "自选题目"],
  "play.task": ["Visit all {size} squares, once each", "走遍 {size} 格，每格只走一次"],
  "play.taskClosed": [
    "Visit all {size} squares, and end one move from the start",
    "走遍 {size} 格，最后要能一步跳回起点",
  ],
  "play.taskEnd": [
    "Visit all {size} squares, and end on {square}",
    "走遍 {size} 格，终点必须是 {square}",
  ],
  "play.nextLevel": ["Next ›", "下一关 ›"],
  "play.challenge": ["Challenge a friend", "向朋友发起挑战"],
  "play.challenged": [
    "It holds the puzzle, and none of your moves.",
    "链接只包含题目，不包含你的走法。",
  ],
  "play.hopeless": ["No tour starts here", "从这里出发无解"],
  "play.unsolvable": ["This puzzle has no tour", "这道题无解"],
  "play.otherPuzzle": [
    "No other start has one either. Choose a level, or change the puzzle.",
    "从其他格子出发同样无解。请选择一个关卡，或修改题目。",
  ],
  "play.given": [
    "To win the level, restart and make every move yourself.",
    "重新开始，每一步都亲手走完，才算过关。",
  ],
  "play.noGame": ["This game cannot be opened", "无法打开这一局"],
  "play.afresh": [
    "Click a square to start there, or choose a level.",
    "请点击一格重新出发，或选择一个关卡。",
  ],
  "play.otherStart": ["Click another square to start there.", "请点击其他格子更换起点。"],

  "hint.found": ["can still finish", "还能走完"],
  "hint.impossible": ["cannot finish", "走不完"],
  "hint.gave_up": ["undecided", "尚无结论"],
  "hint.decided": [
    "Moves that can still finish (✓): {good} of {count}.",
    "{count} 种走法中，有 {good} 种还能走完（✓）。",
  ],
  "hint.undecided": [
    "Moves that can still finish (✓): {good} of {count}. Undecided (?): {undecided}.",
    "{count} 种走法中，有 {good} 种还能走完（✓），{undecided} 种尚无结论（?）。",
  ],
};
