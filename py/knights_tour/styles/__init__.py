"""Tours worth looking at.

choice     which questions each style serves, and with which search
chance     all that a seed decides
shuffled   random: the forced-edge search, on a board whose moves are shuffled
symmetric  which symmetry a board allows, or why it allows none
folding    the board folded onto itself, so that any route through it unfolds symmetrically
rotations  a quick route through a folded board
annealing  few crossings and few turns: many small changes, ever fewer of them for the worse
annealer   those changes, one by one
prices     what each move adds to the crossings or the turns
remarks    what is special about a finished tour
"""

STYLES = ("random", "symmetric", "few_crossings", "few_turns")
