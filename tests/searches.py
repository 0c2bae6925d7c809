"""What a program would print, by running the real stack search."""

from knights_tour.search.fast import FastSearch


def printed(asked, strategy, count=1, max_steps=20_000):
    """The search's first tours, as many of `count` as it finds in time, and the search."""
    search, tours = FastSearch(asked, strategy), []
    tours += [search.route] * search.found
    while len(tours) < count and search.steps < max_steps and not search.exhausted:
        search.run(max_steps - search.steps)
        tours += [search.route] * search.found
    return tours, search


def first_dead_end(asked, strategy):
    """The route of a program that never pops. It may be a whole tour."""
    search = FastSearch(asked, strategy)
    while search.options()[1]:
        search.run(1)
    return search.route
