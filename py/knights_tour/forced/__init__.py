"""The forced-edge search: a cycle through every vertex of a graph, or proof that there is none.

edges    which edges are used, dropped or open, and what each choice forces
cover    two edges at every vertex, perhaps in several cycles: a test, and a first guess
finder   the search that branches on edges until the cover is one cycle
budget   how its work is counted
routes   the same search, for a route with two ends
halves   a short cut on boards four squares wide

completion and listing put it to work on puzzles.
"""
