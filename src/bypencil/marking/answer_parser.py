"""Reading answers as people type them. The page's twin is answer-parser.mjs."""

import math
import re
import unicodedata
from collections.abc import Sequence
from numbers import Number
from typing import Any, Literal

import numpy as np

Kind = Literal["whole", "number", "row"]
Value = float | list[float]

LONGEST = 5000  # characters
NOT_A_NUMBER = "I cannot read this as one number. Write it like 12, -0.75 or 3/4."
NOT_A_ROW = "I cannot read this as a row of numbers. Write it like [0, 1, 0] or 0 1 0."
RUN_TOGETHER = "I cannot tell where each entry ends. Put a comma between each two."
MIXED_COMMAS = "Some of these commas could be decimal marks. Write it like [2, 1.5, 3]."
THOUSANDS = r"[1-9][0-9]{0,2}"

MINUS = "[\u02d7\u058a\u2010-\u2015\u2043\u2052\u207b\u208b\u2212\u2796\u2e3a\u2e3b\ufe58\ufe63]"
SPACE = "[\t-\r\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]"
UNSEEN = "[\x00-\x1f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff]"
FRACTION = "[¼-¾⅐-⅞]"
FANCY = f"[！-～]|[wW][₀-₉]+|{FRACTION}"
LABEL = r"^(([^=]*[^=<>!])?=|([a-z_][a-z0-9_'’\[\] ]*)?:|group|slot|line|spot|weight) ?"
ORDINAL = r"^([0-9]+)(?:st|nd|rd|th)(?![a-z])"
MIXED = r"([+-]?) ?([0-9]+) ([0-9]{1,2}) ?/ ?([0-9]+)"  # 1 250/4 has a thousands mark instead
WEIGHT = r"^w[_ ]?(?=\[?[0-9])"  # the book calls group 2's weight w2
ODDS = r"(one|[0-9]+) (?:times? )?(?:in|out of) ([0-9]+)"
WORDS = r"[0-9] ?([a-z][a-z ]*)$"  # after a number


class UnreadableError(ValueError):
    """An answer that is neither right nor wrong. The message says why."""


def is_blank(given: Any) -> bool:
    return given is None or given is ... or (isinstance(given, str) and not _tidied(given))


def read(given: Any, kind: Kind, is_small: bool = False, units: Sequence[str] = ()) -> Value:
    """The number or row that `given` means: typed text, or any Python or NumPy value.

    Where the answer `is_small`, nobody means thousands by 8.333. Words of the `units` may follow
    a number. Any other word could change its meaning, so the reader is asked.
    """
    if isinstance(given, str):
        if len(given) > LONGEST:
            raise UnreadableError(f"This is too long: the limit is {LONGEST} characters.")
        text = re.sub(r"(?<![.,])[.。]$", "", re.sub(LABEL, "", _tidied(given))).rstrip()
        if kind == "row":
            return _typed_row(text)
        if kind == "whole":
            text = re.sub(ORDINAL, r"\1", re.sub(WEIGHT, "", text))
        return _typed_number(_without_unit(text, units), kind, is_small)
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


def _tidied(typed: str) -> str:
    """Lower-case text, with one kind of minus, one kind of space, and nothing invisible."""
    text = re.sub(FRACTION, r" \g<0>", typed)  # or 2½ would become 21/2
    text = re.sub(FANCY, lambda sign: unicodedata.normalize("NFKC", sign[0]), text)
    text = re.sub(UNSEEN, "", re.sub(SPACE, " ", re.sub(MINUS, "-", text.replace("⁄", "/"))))
    return re.sub(" +", " ", text).strip(" ").lower()


def _unbracketed(text: str) -> str:
    return re.sub(r"^[(\[]([^()\[\]]*)[)\]]$", r"\1", text.strip()).strip()


def _python_number(value: Any, otherwise: str) -> float:
    try:
        if isinstance(value, Number | np.bool_) and math.isfinite(value):  # type: ignore[arg-type]
            return float(value)  # type: ignore[arg-type]
    except (TypeError, OverflowError):
        pass
    raise UnreadableError(otherwise)


def _without_unit(text: str, units: Sequence[str]) -> str:
    for unit in units:
        number = text.removesuffix(unit).rstrip()
        if number != text and re.search(r"[0-9.)\]]$", number):
            return number
    words = found[1] if (found := re.search(WORDS, text)) else ""
    if any(word not in units for word in words.split()):
        raise UnreadableError(f"Does “{words}” change the number? Give the number alone.")
    return text.removesuffix(words).rstrip()


def _typed_number(text: str, kind: Kind, is_small: bool) -> float:
    if mixed := re.fullmatch(MIXED, _unbracketed(text)):
        sign, whole, part, parts = mixed.groups()
        size = float(whole) + _typed_number(f"{part}/{parts}", kind, is_small)
        return _python_number(-size if sign == "-" else size, NOT_A_NUMBER)
    if odds := re.fullmatch(ODDS, text):
        # As a chance it is a fraction. A whole number can only be the 4 of "1 in 4".
        some, every = odds[1].replace("one", "1"), odds[2]
        text = f"{every}/{some}" if kind == "whole" else f"{some}/{every}"
    if is_small and not text.endswith(",000"):
        kind = "number"
    top, *bottom = _unbracketed(text).split("/", 1)
    value = _decimal(top, kind)
    if bottom:
        divisor = _decimal(bottom[0], kind)
        value = value / divisor if divisor else math.nan
    return _python_number(value, NOT_A_NUMBER)


def _decimal(text: str, kind: Kind) -> float:
    text = re.sub(r"^([+-]) +", r"\1", _unbracketed(text))
    sign, digits = (text[0], text[1:]) if text[:1] in {"+", "-"} else ("", text)
    # One mark before exactly three digits is a decimal mark, unless the box wants a whole number.
    unsure = re.fullmatch(rf"({THOUSANDS})([.,])([0-9]{{3}})", digits)
    if unsure and unsure[2] == "." and kind == "whole":
        meant = f"{sign}{unsure[1]}{unsure[3]}"
        raise UnreadableError(
            f"“.” could mark decimals or thousands here. If you mean {meant}, write that."
        )
    grouped = re.fullmatch(rf"({THOUSANDS}([,. _'’])[0-9]{{3}}(?:\2[0-9]{{3}})*)(.*)", digits)
    if grouped and not (unsure and kind != "whole"):
        front, mark, rest = grouped.groups()
        if re.fullmatch(r"([.,][0-9]*)?", rest) and not rest.startswith(mark):
            digits = front.replace(mark, "") + rest
    if not re.fullmatch(r"([0-9]+[.,]?[0-9]*|[.,][0-9]+)(e[+-]?[0-9]+)?", digits):
        raise UnreadableError(NOT_A_NUMBER)
    return float(sign + digits.replace(",", "."))


def _typed_row(text: str) -> list[float]:
    inside = re.sub(r"\((-[0-9.]+)\)", r"\1", text)
    inside = re.sub(r"^(np\.)?(array)?[\[({ ]*|[\])} ]*$", "", inside)
    inside = re.sub(r" ?[,;]$", "", inside)
    if (
        re.search("[0-9],[0-9]", inside)
        and re.search("[ ;]", inside)
        and re.search("[2-9]", inside)
    ):
        # Something else separates the entries, as in 2 1,5 3, so these commas may be decimal marks.
        if not re.search(" ,|, ", inside):
            inside = inside.replace(",", ".")
        elif not re.search(r"\.[0-9]", inside):  # whoever writes 1.5 uses commas only as separators
            raise UnreadableError(MIXED_COMMAS)
    entries = re.split(r" ?[,;] ?| ", inside)
    if not all(re.fullmatch(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)", entry) for entry in entries):
        raise UnreadableError(NOT_A_ROW)
    # No number is written 01000, so there the digits are the entries.
    is_run = any(re.match("0[0-9]", entry) for entry in entries)
    if re.fullmatch("[01]+", digits := "".join(entries)):
        if is_run or len(entries) == 1:
            return [float(digit) for digit in digits]
        # 1000 0 could be either
        is_run = "," not in inside and all(len(entry) > 1 for entry in entries[:-1])
    if is_run:
        raise UnreadableError(RUN_TOGETHER)
    return [_python_number(float(entry), NOT_A_ROW) for entry in entries]
