"""Boards, squares, orders and puzzles, from what people type."""
