"""Checks on arguments. Each error names the argument and says what is allowed."""

import math
from numbers import Real

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]  # said outright, because NumPy in the browser defaults to int32

LARGEST = 2**62


def _allowed(low: float, high: float) -> str:
    if high < LARGEST:
        return f" from {low} to {high}"
    return f" of at least {low}" if low > -math.inf else ""


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def _plain(value: object) -> object:
    is_single = isinstance(value, np.generic | np.ndarray) and value.ndim == 0
    return np.asarray(value).item() if is_single else value


def number(name: str, value: float, low: float = -math.inf, high: float = math.inf) -> float:
    """Return `value` as a finite float from `low` to `high`."""
    if not (_is_number(_plain(value)) and math.isfinite(value) and low <= value <= high):
        allowed = _allowed(low, high)
        raise ValueError(f"{name} must be a finite number{allowed}, not {_plain(value)!r}")
    return float(value)


def whole(name: str, value: float, low: int, high: int = LARGEST) -> int:
    """Return `value` as an int from `low` to `high`. 3.0 will do; 3.5 and True will not."""
    if not (_is_number(_plain(value)) and low <= value <= high and value == int(value)):
        allowed = _allowed(low, high)
        raise ValueError(f"{name} must be a whole number{allowed}, not {_plain(value)!r}")
    return int(value)


def numbers(name: str, values: ArrayLike) -> Floats:
    """Return a fresh float array of `values`, all of them finite."""
    array = _numeric(name, values, "numbers").astype(np.float64)
    if not np.isfinite(array).all():
        where = np.argwhere(~np.isfinite(np.atleast_1d(array)))[0].tolist()
        raise ValueError(f"{name} must hold finite numbers, but has NaN or infinity at {where}")
    return array


def row_of(name: str, values: ArrayLike, length: int) -> Floats:
    """`values` as one row of `length` finite numbers."""
    array = numbers(name, values)
    if array.shape != (length,):
        raise ValueError(f"{name} must be a row of {length} numbers, not shape {array.shape}")
    return array


def wholes(name: str, values: ArrayLike, low: int, high: int = LARGEST) -> Ints:
    """Return a fresh int64 array of `values`, each a whole number from `low` to `high`."""
    array = _numeric(name, values, f"whole numbers{_allowed(low, high)}")
    fine = (array >= low) & (array <= high)
    if array.dtype.kind == "f":
        fine &= array == np.floor(array)
    if not fine.all():
        whole(name, array[~fine].item(0), low, high)
    return array.astype(np.int64)


def _numeric(name: str, values: ArrayLike, wanted: str) -> NDArray[np.float64 | np.int64]:
    try:
        array = np.asarray(values)
    except ValueError:
        raise ValueError(f"{name} must hold {wanted}, in rows of equal length") from None
    if array.dtype.kind not in "iuf":
        raise ValueError(f"{name} must hold {wanted}, not {array.dtype.name} values")
    return array
