"""Reading answers as people type them. The page's twin is site/static/exercises/reading.mjs."""

import math
import re
import unicodedata
from numbers import Number
from typing import Any, Literal

import numpy as np

Kind = Literal["whole", "number", "row"]
Value = float | list[float]

LONGEST = 5000  # characters
NOT_A_NUMBER = "I cannot read this as one number. Write it like 12, -0.75 or 3/4."
NOT_A_ROW = "I cannot read this as a row of numbers. Write it like [0, 1, 0] or 0 1 0."
THOUSANDS = r"[1-9][0-9]{0,2}"


class UnreadableError(ValueError):
    """An answer that is neither right nor wrong. The message says why."""


def read(given: Any, kind: Kind) -> Value:
    """The number or row that `given` means: typed text, or any Python or NumPy value."""
    if isinstance(given, str):
        if len(given) > LONGEST:
            raise UnreadableError(f"This is too long: the limit is {LONGEST} characters.")
        text = re.sub("[！-～]", lambda wide: unicodedata.normalize("NFKC", wide[0]), given)
        text = re.sub(r"\s", " ", re.sub("[−–—‐‑]", "-", text)).strip()
        return _typed_row(text) if kind == "row" else _typed_number(text, kind)
    entries = np.array(given, dtype=object).ravel().tolist()
    if kind == "row":
        if not entries:
            raise UnreadableError(NOT_A_ROW)
        return [_python_number(entry, NOT_A_ROW) for entry in entries]
    if isinstance(given, tuple) and len(given) > 1:
        raise UnreadableError(
            "Python reads a comma as a break between two numbers. Write it like 1234 or 0.75."
        )
    return _python_number(entries[0] if len(entries) == 1 else None, NOT_A_NUMBER)


def _python_number(value: Any, otherwise: str) -> float:
    try:
        if isinstance(value, Number | np.bool_) and math.isfinite(value):  # type: ignore[arg-type]
            return float(value)  # type: ignore[arg-type]
    except (TypeError, OverflowError):
        pass
    raise UnreadableError(otherwise)


def _typed_number(text: str, kind: Kind) -> float:
    top, *bottom = text.split("/", 1)
    value = _decimal(top, kind)
    if bottom:
        divisor = _decimal(bottom[0], kind)
        value = value / divisor if divisor else math.nan
    return _python_number(value, NOT_A_NUMBER)


def _decimal(text: str, kind: Kind) -> float:
    text = re.sub(r"^([+-]) +", r"\1", text.strip())
    sign, digits = (text[0], text[1:]) if text[:1] in {"+", "-"} else ("", text)
    # One mark before exactly three digits may be a decimal mark or a thousands mark.
    unsure = re.fullmatch(rf"({THOUSANDS})([.,])([0-9]{{3}})", digits)
    if unsure and unsure[2] == ("." if kind == "whole" else ","):
        front, _, back = unsure.groups()
        plain = f"{sign}{front}{back}" if kind == "whole" else f"{sign}{front}.{back}"
        raise UnreadableError(
            f"“{unsure[2]}” could mark decimals or thousands here. If you mean {plain}, write that."
        )
    grouped = re.fullmatch(rf"({THOUSANDS}([,. _'’])[0-9]{{3}}(?:\2[0-9]{{3}})*)(.*)", digits)
    if grouped and not (unsure and kind != "whole"):
        front, mark, rest = grouped.groups()
        if re.fullmatch(r"([.,][0-9]*)?", rest) and not rest.startswith(mark):
            digits = front.replace(mark, "") + rest
    if not re.fullmatch(r"([0-9]+[.,]?[0-9]*|[.,][0-9]+)([eE][+-]?[0-9]+)?", digits):
        raise UnreadableError(NOT_A_NUMBER)
    return float(sign + digits.replace(",", "."))


def _typed_row(text: str) -> list[float]:
    inside = re.sub(r"^(np\.)?(array)?[\[({\s]*|[\])}\s]*$", "", text)
    if re.fullmatch("[01]+", inside):
        return [float(digit) for digit in inside]
    entries = re.split(r"\s*[,;]\s*|\s+", re.sub(r"\s*[,;]$", "", inside))
    if not all(re.fullmatch(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)", entry) for entry in entries):
        raise UnreadableError(NOT_A_ROW)
    return [_python_number(float(entry), NOT_A_ROW) for entry in entries]
