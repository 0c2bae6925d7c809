"""A student's program, with the bugs that students make. It shares nothing with the package."""

from tests.verify import OFFSETS


class Program:
    """Backtracking on a stack, counted from 0. `log` and `board` are what it can print."""

    def __init__(self, rows, cols, start, bug="", offsets=OFFSETS, greedy=False, limit=300):
        self.rows, self.cols, self.bug = rows, cols, bug
        self.offsets, self.greedy = offsets, greedy
        self.board, self.log, self.depths, self.stack = {}, [], [], []
        self.push(start)
        while self.stack and len(self.stack) < rows * cols and len(self.log) < limit:
            options = self.stack[-1][1]
            while options and not self.is_free(options[0]):
                options.pop(0)
            if options:
                self.push(options[0] if bug == "not_advanced" else options.pop(0))
            elif bug == "no_backtracking":
                break
            else:
                self.pop()
        self.is_done = len(self.stack) == rows * cols

    def push(self, square):
        self.log.append(square)
        self.depths.append(len(self.stack) + 1)
        counts_pushes = self.bug in ("counter", "counter_not_cleared")
        self.board[square] = len(self.log) if counts_pushes else len(self.stack) + 1
        if self.bug == "last_not_marked" and len(self.stack) + 1 == self.rows * self.cols:
            del self.board[square]
        options = self.landings(square)
        if self.greedy:
            options.sort(key=lambda to: sum(map(self.is_free, self.landings(to))))
        self.stack.append((square, options))

    def pop(self):
        square, _ = self.stack.pop()
        if "not_cleared" not in self.bug:
            self.board.pop(square, None)

    def is_free(self, square):
        if self.bug == "start_not_marked" and square == self.log[0] and self.log.count(square) < 2:
            return True
        return self.bug == "not_marked" or square not in self.board

    def landings(self, square):
        found = []
        for down, right in self.offsets:
            row, col = square[0] + down, square[1] + right
            if self.bug == "no_column_bound":
                row, col = divmod(row * self.cols + col, self.cols)
            if self.bug == "negative_index" and row < self.rows and col < self.cols:
                row, col = row % self.rows, col % self.cols
            least = {"no_bounds": -1, "tight_bounds": 1}.get(self.bug, 0)
            if least <= row < self.rows and 0 <= col < self.cols:
                found.append((row, col))
        return found

    def printed_log(self, first=0, line="push {} {}\n"):
        return "".join(line.format(row + first, col + first) for row, col in self.log)

    def printed_board(self):
        return printed(self.board, self.rows, self.cols)


def printed(board, rows, cols):
    return "".join(
        " ".join(f"{board.get((row, col), 0):3}" for col in range(cols)) + "\n"
        for row in range(rows)
    )


def shuffled_offsets(random, bug=""):
    offsets = random.sample(OFFSETS, 8)
    if bug == "lost_offset":
        offsets[random.randrange(4)] = offsets[-1]
    if bug == "wrong_offset":
        place = random.randrange(8)
        down, right = offsets[place]
        # One digit mistyped: a 1 for a 2, or a 2 for a 1.
        offsets[place] = random.choice([(2 // down, right), (down, 2 // right)])
    return offsets


def random_program(random, bug, limit=300):
    side = random.choice([5, 6, 7, 8, 8, 8])
    start = random.randrange(side), random.randrange(side)
    offsets = shuffled_offsets(random, bug)
    return Program(side, side, start, bug, offsets, greedy=random.random() < 0.5, limit=limit)


def corrupted(random, board):
    """A right board with a slip that no bug made: two numbers swapped, or one changed."""
    board = dict(board)
    one, other = random.sample(sorted(board), 2)
    if random.random() < 0.5:
        board[one], board[other] = board[other], board[one]
    else:
        board[one] = random.choice([0, board[other], random.randrange(1, 100)])
    return board


HABITS = [
    "plain",
    "random ties",
    "pushes back",
    "pushes back after a pop",
    "pushes back at each direction",
    "tests after pushing",
    "all at once",
    "all at once, tests after pushing",
    "prunes dead ends",
    "prunes when a square is cut off",
    "prunes all but the best",
    "pushes back, prunes dead ends",
    "restarts",
    "restarts anywhere",
]


def logged(random, habit, limit):
    """A right program's board side, its first pushes, and their depths if a run can see them."""
    side, offsets = random.choice([5, 6, 7, 8, 8, 8]), shuffled_offsets(random)
    is_greedy = random.random() < 0.3 or "best" in habit
    squares = [(row, col) for row in range(side) for col in range(side)]
    route, pushes, depths = [], [], []

    def near(square):
        return [(square[0] + down, square[1] + right) for down, right in offsets]

    def is_free(square):
        return 0 <= min(square) <= max(square) < side and square not in route

    def exits(square):
        return sum(map(is_free, near(square)))

    def options():
        moves = [to for to in near(route[-1]) if is_free(to) or "tests" in habit or "each" in habit]
        if "random" in habit or "restarts" in habit:
            random.shuffle(moves)
        if is_greedy:
            moves.sort(key=exits)
        if "dead ends" in habit and len(route) < len(squares) - 1:
            return [to for to in moves if exits(to)]
        if "cut off" in habit and any(is_free(at) and not exits(at) for at in squares):
            return moves if len(route) == len(squares) - 1 else []
        return [to for to in moves if exits(to) == exits(moves[0])] if "best" in habit else moves

    def push(square, depth):
        pushes.append(square)
        depths.append(depth)

    waiting = [(random.choice(squares), 1)]
    push(*waiting[0])
    while waiting and len(route) < len(squares) and len(pushes) < limit:
        square, depth = waiting.pop()
        popped = route[depth - 1 :]
        del route[depth - 1 :]
        if route and "after a pop" in habit:
            for extra, below in reversed(list(enumerate([route[-1], *popped][:-1]))):
                push(below, depth - 1 + extra)
        elif route and "pushes back" in habit:
            push(route[-1], depth - 1)
        if route and "at once" not in habit and (is_free(square) or "tests" in habit):
            push(square, depth)
        if is_free(square):
            route.append(square)
            moves = [(to, depth + 1) for to in reversed(options())]
            for move in moves if "at once" in habit else ():
                push(*move)
            waiting += moves
            if "restarts" in habit and not moves and len(route) < len(squares):
                waiting = [(random.choice(squares) if "anywhere" in habit else route[0], 1)]
                push(*waiting[0])
    if "anywhere" in habit and depths[-1] == 1:
        del pushes[-1], depths[-1]
    return side, pushes, None if "at once" in habit or "tests" in habit else depths
