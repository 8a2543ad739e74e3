"""Refusals of an option that is not on offer, and of a size that would not fit in memory."""

from collections.abc import Collection
from typing import TypeVar

import numpy as np

MOST_NUMBERS = 100_000_000  # in one array
MOST_KEPT = 25_000_000  # numbers in a run's history, or in the features that it remembers

Option = TypeVar("Option")


def one_of(name: str, value: object, options: Collection[Option]) -> Option:
    """The option that equals `value`."""
    for option in options:
        if np.isscalar(value) and value == option:
            return option
    raise ValueError(f"{name} must be one of {', '.join(map(str, options))}, not {value!r}")


def room_for(count: int, what: str, most: int = MOST_NUMBERS) -> int:
    """Return `count`, if an array of that many numbers is allowed."""
    if count > most:
        raise ValueError(f"{what} must be at most {most:,}, not {count:,}")
    return count
