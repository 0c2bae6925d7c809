"""Rounding whole numbers of any size, even those too large for a float."""


def power_of(number: int) -> int:
    """2 for any number from 100 to 999."""
    return len(str(number)) - 1


def rounded(number: int, digits: int) -> int:
    """To so many significant digits. With none, to the nearest power of ten by ratio."""
    if digits == 0:
        return int(10 ** ((power_of(number * number) + 1) // 2))
    unit: int = 10 ** max(power_of(number) + 1 - digits, 0)
    return (number + unit // 2) // unit * unit
