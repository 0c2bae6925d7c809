"""Pushes, and the time that they take, in words. A rate is rough, so a time has one digit."""

from typing import NamedTuple

from ..model.reasons import InputError, Reason, quote
from .digits import power_of, rounded
from .estimate import Estimate

RATES = {"c": 20_000_000, "python": 3_000_000}  # pushes a second; C as an unoptimised build
MAX_RATE = 10**15

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_PLAIN_PUSHES = 10**9  # from here on, zeros are hard to count


class _Unit(NamedTuple):
    seconds: int
    one: str  # the codes of its sentences
    several: str
    brief: str


def _years(power: int, words: str, brief: str) -> _Unit:
    """English names every third power of ten and Chinese every fourth, so each is a unit."""
    return _Unit(31_557_600 * 10**power, words, words, brief)


_YEAR = _Unit(31_557_600, "estimate.year", "estimate.years", "estimate.brief_years")
_UNITS = (
    _Unit(1, "estimate.second", "estimate.seconds", "estimate.brief_seconds"),
    _Unit(60, "estimate.minute", "estimate.minutes", "estimate.brief_minutes"),
    _Unit(3600, "estimate.hour", "estimate.hours", "estimate.brief_hours"),
    _Unit(86_400, "estimate.day", "estimate.days", "estimate.brief_days"),
    _YEAR,
    _years(3, "estimate.years_e3", "estimate.brief_e3"),
    _years(4, "estimate.years_e4", "estimate.brief_e4"),
    _years(5, "estimate.years_e5", "estimate.brief_e5"),
    _years(6, "estimate.years_e6", "estimate.brief_e6"),
    _years(7, "estimate.years_e7", "estimate.brief_e7"),
    _years(8, "estimate.years_e8", "estimate.brief_e8"),
    _years(9, "estimate.years_e9", "estimate.brief_e9"),
)
_BEYOND = _years(10, "estimate.years_power", "estimate.brief_power")


def describe(estimate: Estimate, rate: float, n: int = 1) -> Reason:
    """How much work and time it takes to reach the n-th tour, or to find that there is none."""
    pushes = pushes_in_words(estimate)
    if estimate.reason:
        work = Reason("estimate.to_none", reason=estimate.reason, pushes=pushes)
    elif n == 1:
        work = Reason("estimate.to_first", pushes=pushes)
    else:
        work = Reason("estimate.to_nth", pushes=pushes, n=n)
    time = time_in_words(estimate.pushes, rate)
    code = "estimate.counted" if estimate.exact else "estimate.sampled"
    return Reason(code, work=work, rate=round(rate), time=time)


def pushes_in_words(estimate: Estimate) -> Reason:
    pushes = estimate.pushes
    if estimate.exact:
        return Reason("estimate.exactly", count=pushes)
    if pushes < _PLAIN_PUSHES:
        return Reason("estimate.about", count=pushes)
    digits = str(pushes).rstrip("0")
    factor = f"{digits[0]}.{digits[1:]}".removesuffix(".")
    times = "" if factor == "1" else f"{factor} × "
    return Reason("estimate.about", count=times + _ten_to(power_of(pushes)))


def time_in_words(pushes: int, rate: float) -> Reason:
    if not (measured := _measure(pushes, rate)):
        return Reason("estimate.instant")
    count, unit = measured
    return Reason(unit.one if count == 1 else unit.several, count=count)


def time_in_brief(pushes: int, rate: float) -> Reason:
    """In at most six characters, to fit on a square of the board."""
    if not (measured := _measure(pushes, rate)):
        return Reason("estimate.brief_instant")
    count, unit = measured
    return Reason(unit.brief, count=count)


def _measure(pushes: int, rate: float) -> tuple[int | str, _Unit] | None:
    """How many of which unit. None for less than a second."""
    if not 1 <= rate <= MAX_RATE:
        raise InputError(Reason("estimate.rate", text=quote(rate), limit=MAX_RATE))
    per_second = round(rate)
    if pushes < per_second:
        return None

    def tenths_of(unit: _Unit) -> int:
        return 10 * pushes // (per_second * unit.seconds)

    # Nine tenths will do, so that it says a minute and never 60 seconds.
    unit = max(unit for unit in (*_UNITS, _BEYOND) if tenths_of(unit) >= 9)
    if unit is _BEYOND:
        return _ten_to(power_of(rounded(tenths_of(_YEAR) // 10, 0))), unit
    return rounded(max(tenths_of(unit), 10), 1) // 10, unit


def _ten_to(power: int) -> str:
    return "10" + str(power).translate(_SUPERSCRIPTS)
