"""Checks on what kind of thing an argument is. Each error names the argument."""

from collections.abc import Collection
from typing import TypeVar

import numpy as np

Option = TypeVar("Option")


def require(name: str, value: object, kind: type, described: str = "") -> None:
    """Refuse a `value` that is not of this `kind`."""
    if not isinstance(value, kind) or isinstance(value, type):
        wanted = described or f"a {kind.__name__}"
        raise ValueError(f"{name} must be {wanted}, not {type(value).__name__}")


def one_of(name: str, value: object, options: Collection[Option]) -> Option:
    """The option that equals `value`."""
    for option in options:
        if np.isscalar(value) and value == option:
            return option
    raise ValueError(f"{name} must be one of {', '.join(map(str, options))}, not {value!r}")


def flag(name: str, value: object) -> bool:
    """True or False. 1 and 0 will do; "no", which Python counts as true, will not."""
    return one_of(name, value, (True, False))
