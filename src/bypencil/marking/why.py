"""A question that asks why: one set of choices, and no numbers to deal."""

from collections.abc import Sequence
from dataclasses import dataclass

from bypencil.marking.pencil import Box, Mistake, Pencil, Variant


@dataclass(frozen=True)
class Choice:
    """One answer to `why`, and the `reason` that it is right or wrong.

    A wrong choice names its `mistake`, for the class report. The right one names none.
    """

    words: str
    reason: str
    mistake: str = ""


def why(id: str, title: str, question: str, choices: Sequence[Choice], hints: list[str]) -> Pencil:
    """A `Pencil` with one box, `choice`. The right choice's reason is its worked solution.

    Raises:
        ValueError: Unless exactly one choice is right.
    """
    right = [each for each in choices if not each.mistake]
    if len(right) != 1:
        raise ValueError(f"{id}: every choice but the right one must name its mistake")
    mistakes = [
        Mistake(each.mistake, each.reason, {"choice": each.words})
        for each in choices
        if each.mistake
    ]
    words = right[0].words
    variant = Variant(question, {"choice": words}, mistakes, [words, right[0].reason])
    box = Box("choice", "Your choice", choices=[each.words for each in choices], shuffled=True)
    return Pencil(id, title, [box], hints, lambda: variant, {})
