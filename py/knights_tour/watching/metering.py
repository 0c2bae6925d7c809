"""Adds meters to a Python program, which count its work.

A first run has one at every statement, and learns what a call or a round of a loop costs. A later
run counts only those calls and rounds, so that it is nearly as fast as the program alone.
"""

import ast
from collections.abc import Sequence
from typing import NamedTuple

_LOOPS = ast.For, ast.While, ast.comprehension
_SECONDS = 0.8e-9  # at home, for one unit of cost: see docs/running.md
_COSTS = {ast.Name: 2, ast.BinOp: 7, ast.Compare: 7, ast.Subscript: 7, ast.Attribute: 5}
_COSTS |= {ast.Call: 25, ast.In: 40, ast.NotIn: 40, ast.List: 25, ast.Tuple: 7, ast.JoinedStr: 80}
_COST_OF_A_ROUND = 12


class Meter(NamedTuple):
    payer: int  # the function or loop in which it lies
    seconds: float  # each time
    is_round: bool  # it counts that function's calls, or that loop's rounds


class Metering:
    def __init__(self, learned: Sequence[float]) -> None:
        self.meters: list[Meter] = []
        self._learned, self._payers = learned, 0

    def add_to(self, tree: ast.Module) -> None:
        waiting: list[tuple[ast.AST, int]] = [(tree, 0)]
        for node, payer in waiting:
            inner = (each for each in ast.walk(node) if each is not node)
            is_outer = isinstance(node, _LOOPS) and (
                not payer or any(isinstance(it, _LOOPS) for it in inner)
            )
            if pays := is_outer or isinstance(node, ast.While | ast.FunctionDef):
                payer = self._payers = self._payers + 1
            waiting += [(child, payer) for child in ast.iter_child_nodes(node)]
            if not self._learned:
                self._meter_parts(node, payer)
            if pays or (isinstance(node, _LOOPS) and not self._learned):
                self._meter_rounds(node, payer, pays)

    def _meter_parts(self, node: ast.AST, payer: int) -> None:
        if isinstance(node, ast.BoolOp):
            node.values[1:] = [
                self._before(value, payer, _cost(value)) for value in node.values[1:]
            ]
        blocks = [getattr(node, field, None) for field in ("body", "orelse")]
        for block in [each for each in blocks if isinstance(each, list)]:
            for at, statement in reversed(list(enumerate(block))):
                if cost := _cost(statement):
                    tick = ast.Expr(call(statement, "__next__", self._fuel(payer, cost)))
                    block.insert(at, ast.copy_location(tick, statement))

    def _meter_rounds(self, node: ast.AST, payer: int, pays: bool) -> None:
        parts = [getattr(node, "test", ast.Pass()), *getattr(node, "ifs", [])]
        cost = _COST_OF_A_ROUND * (3 if isinstance(node, ast.comprehension) else 1) + sum(
            map(_cost, parts)
        )
        if isinstance(node, ast.While):
            node.test = self._before(node.test, payer, cost, pays)
        elif isinstance(node, ast.FunctionDef):
            tick = ast.Expr(call(node, "__next__", self._fuel(payer, cost, pays)))
            node.body.insert(ast.get_docstring(node) is not None, ast.copy_location(tick, node))
        elif isinstance(node, ast.For | ast.comprehension) and not getattr(node, "is_async", 0):
            node.iter = call(node.iter, "__compress__", node.iter, self._fuel(payer, cost, pays))

    def _before(self, value: ast.expr, payer: int, cost: int, is_round: bool = False) -> ast.expr:
        tick = call(value, "__next__", self._fuel(payer, cost, is_round))
        return ast.copy_location(ast.BoolOp(ast.And(), [tick, value]), value)

    def _fuel(self, payer: int, cost: int, is_round: bool = False) -> ast.expr:
        learned = self._learned[payer] if payer < len(self._learned) else 0
        self.meters.append(Meter(payer, learned or cost * _SECONDS, is_round))
        return ast.Name(f"__fuel{len(self.meters) - 1}__", ast.Load())


def _cost(node: ast.AST) -> int:
    """Of what mostly runs with it: not the statements inside, nor what follows `and` or `else`."""
    parts = [] if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.While) else [node]
    for part in parts:
        children = part.values[:1] if isinstance(part, ast.BoolOp) else ast.iter_child_nodes(part)
        children = [part.test, part.body] if isinstance(part, ast.IfExp) else children
        parts += [child for child in children if not isinstance(child, ast.stmt)]
    return sum(_COSTS.get(type(part), 0) for part in parts)


def call(at: ast.AST, hook: str, *arguments: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(hook, ast.Load()), list(arguments), []), at)
