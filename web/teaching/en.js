// The sentences of "How it works", in English.

export const en = {
  contents: "Contents",

  move: "The move",
  "move.text":
    "A knight jumps two squares one way and one square sideways. A tour visits every square exactly once; a closed tour ends one move from its start.",
  "move.directions":
    "The eight directions are numbered clockwise. To a program each is a pair to add to the row and the column: with rows counted from the top, direction 1 is ({down}, {right}).",
  "move.figure": "The knight's eight moves, numbered clockwise from two up and one right",
  "move.example": "Make a tour yourself",

  stack: "The stack",
  "stack.text":
    "The search keeps its route on a stack. Each entry is (row, column, direction): a square, and the last direction tried from it, or 0 for none yet. To jump is to push. When no direction is left, pop: that takes the last jump back, and is called backtracking.",
  "stack.stuck": "A dead end: every jump from {stuck} lands on a visited square or off the board.",
  "stack.freed":
    "{pops} pops lead back to {fork}. Its entry says direction {old}, so the search goes on from there, finds direction {next} free, and pushes.",
  "stack.figure": "A route of {depth} squares, from {start} to {top}",
  "stack.table": "The top of the stack",
  "stack.number": "No.",
  "stack.row": "Row",
  "stack.col": "Col.",
  "stack.direction": "Dir.",
  "stack.example": "Step out of this dead end",

  flow: "The flowchart",
  "flow.text":
    "The whole search is one loop, which looks only at the top of the stack. It never tries a route twice and it skips none, so an empty stack proves that there is no tour.",
  "flow.pitfalls":
    "Two things are easy to forget: store the direction before you jump, and mark a square as free again when you pop it.",
  "flow.figure":
    "Flowchart. Push the start, then repeat. If the stack is empty, there is no tour. If the board is full, the stack is a tour. If the top has no direction left, pop it. Otherwise take its next direction, and push that square if it is free.",
  "flow.start": "Push the start",
  "flow.empty": "Stack empty?",
  "flow.none": "No tour",
  "flow.full": "Board full?",
  "flow.tour": "A tour",
  "flow.left": "Directions left?",
  "flow.next": "Take the next direction",
  "flow.free": "Square free?",
  "flow.yes": "yes",
  "flow.no": "no",
  push: "Push",
  pop: "Pop",
  "flow.example": "Follow the loop from its first push",

  recursion: "With recursion",
  "recursion.text":
    "Recursion is the same search with the stack hidden. A call is a push, a return that fails is a pop, and each call's for loop remembers its direction.",
  "recursion.recursion": "Recursion",
  "recursion.stack": "A stack of your own",
  "recursion.shared": "What both need first",
  "recursion.same":
    "In these Python programs, rows and columns count from 0. With either, tour(0, 0) fills the board with the same tour, after {pushes} pushes and {pops} pops.",
  "recursion.example": "See the tour that both find",
  "recursion.source": "Read the source of this site's search",

  weights: "Warnsdorff's weights",
  "weights.text":
    "A square's weight is its number of exits: the unvisited squares one jump from it. Warnsdorff's rule tries the lowest weight first, to visit a square while it can still be reached. Only the order of trying changes; the stack works as before.",
  "weights.limits":
    "It is a rule of thumb, with no guarantee. On a chessboard, with ties going to the first direction, it needs no pop from {straight} of the {starts} starts. From {exception} it has to backtrack.",
  "weights.figure": "The knight on {top} and the weights of the squares that it can jump to",
  "weights.caption": "{best} has the lowest weight, {weight}: its only exit is {exit}.",
  "weights.example": "Watch the weights choose",

  cost: "The cost",
  "cost.space":
    "Space is O(n²) on an n×n board. No square is on the stack twice, so the stack is never deeper than the board has squares.",
  "cost.time":
    "Time is exponential in the worst case. Each of the n² levels of the stack has up to 8 directions to try, which bounds the pushes by 8 to the power n². Real searches stay far below that, yet one early wrong move can take years to undo.",
  "cost.claims":
    "Lab reports often claim O(n²) or O(n⁴) time. But a square is pushed again for every route that reaches it. n² counts only a search that never pops, as Warnsdorff's rule often manages.",
  "cost.caption":
    "Pushes of plain backtracking from the top left corner to its first tour. Each grid line is {factor} times the last; ≈ marks an estimate.",
  "cost.pushes": "pushes",
  "cost.example": "See the time from every start",
  "cost.compare": "Compare the methods",

  page: "Using this page",
  "page.solve": "Solve",
  "page.solve.text":
    "Click or type a start. Solve numbers the board, Play walks the route, and Restart clears it. Style picks a kind of tour. More options has holes, an end square and the method.",
  "page.search": "Search",
  "page.search.text":
    "Step by step shows each push and pop. Every start shows the work from each square. Compare methods sets them side by side, and Your own rule runs one that you write. Paste my program reads the order of directions from your code.",
  "page.play": "Play",
  "page.play.text": "Make the tour yourself, with exact hints. The link holds your game.",
  "page.check": "Check",
  "page.check.text":
    "Learn whether a program is right: paste one output or a log of pushes, or choose a whole class's files.",
  "page.board": "The board",
  "page.board.text":
    "The knight's square is red, visited squares are green, and the start is a blue square. The switch in the header names squares as in chess, or by row and column from 1 or from 0.",
  "page.keys": "Keys",
  "page.keys.text":
    "Tab to the board; the arrows move and Enter chooses. Away from the board and the fields, ← and → step through a tour or a search, and Space plays or pauses. PageDown and PageUp step too, so a presenter's clicker works. Ctrl+Z undoes a move in Play.",
  "page.large": "Large boards",
  "page.large.text":
    "Drag to pan; zoom with the wheel, a pinch, or + and −. Type a number in the playback bar to go to that move. From afar, colour runs from blue (first) to yellow (last).",
  "page.licences": "Licences of the software that this site ships",
};
