"""How long plain backtracking takes, in English."""

SENTENCES = {
    "estimate.counted": "{work} At {rate} pushes a second, that takes {time}.",
    "estimate.sampled": (
        "{work} This is an estimate, from a sample of the search. At {rate} pushes a second, that "
        "takes {time}."
    ),
    "estimate.to_first": "Plain backtracking reaches its first tour after {pushes} pushes.",
    "estimate.to_nth": "Plain backtracking reaches tour number {n} after {pushes} pushes.",
    "estimate.to_none": (
        "{reason} Plain backtracking finds that out by trying every route, in {pushes} pushes."
    ),
    "estimate.too_few": "There is no tour number {n}: the last is number {count}.",
    "estimate.tour_unknown": (
        "No estimate can be given: the search for tour number {number} reached its limit without "
        "finding it or ruling it out."
    ),
    "estimate.unsteady": (
        "No estimate can be given: samples of this search differ more than a hundredfold."
    ),
    "estimate.too_long": (
        "No estimate can be given: on a board this long and narrow, samples of the search fall far "
        "short of the true count."
    ),
    "estimate.too_large": (
        "An estimate needs a board of at most {limit} squares, and this one has {size}."
    ),
    "estimate.too_many_starts": (
        "Estimating every start needs a board of at most {limit} squares, and this one has {size}."
    ),
    "estimate.rate": "The rate must be from 1 to {limit} pushes a second, not “{text}”.",
    "estimate.exactly": "{count}",
    "estimate.about": "about {count}",
    "estimate.instant": "under a second",
    "estimate.second": "about {count} second",
    "estimate.seconds": "about {count} seconds",
    "estimate.minute": "about {count} minute",
    "estimate.minutes": "about {count} minutes",
    "estimate.hour": "about {count} hour",
    "estimate.hours": "about {count} hours",
    "estimate.day": "about {count} day",
    "estimate.days": "about {count} days",
    "estimate.year": "about {count} year",
    "estimate.years": "about {count} years",
    # In years_e4, {count} is one digit and stands for that many times 10^4 years.
    "estimate.years_e3": "about {count} thousand years",
    "estimate.years_e4": "about {count}0 thousand years",
    "estimate.years_e5": "about {count}00 thousand years",
    "estimate.years_e6": "about {count} million years",
    "estimate.years_e7": "about {count}0 million years",
    "estimate.years_e8": "about {count}00 million years",
    "estimate.years_e9": "about {count} billion years",
    "estimate.years_power": "about {count} years",
    "estimate.brief_instant": "<1s",
    "estimate.brief_seconds": "{count} s",
    "estimate.brief_minutes": "{count} min",
    "estimate.brief_hours": "{count} h",
    "estimate.brief_days": "{count} d",
    "estimate.brief_years": "{count} y",
    "estimate.brief_e3": "{count}k y",
    "estimate.brief_e4": "{count}0k y",
    "estimate.brief_e5": "{count}00k y",
    "estimate.brief_e6": "{count}M y",
    "estimate.brief_e7": "{count}0M y",
    "estimate.brief_e8": "{count}00M y",
    "estimate.brief_e9": "{count}B y",
    "estimate.brief_power": "{count}y",
}
