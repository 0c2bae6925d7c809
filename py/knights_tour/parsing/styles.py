"""A style of tour, and the seed that picks one tour of that style."""

from ..model.reasons import one_of, whole_number
from ..styles import STYLES

MAX_SEED = 2**53 - 1  # the page's JavaScript holds every whole number up to here


def read_style(style: str | None, seed: int) -> tuple[str, int]:
    """From what a user typed. None and "" are no style."""
    name = "" if style is None or style == "" else one_of("style", style, STYLES)
    return name, whole_number("seed", seed, MAX_SEED, least=0)
