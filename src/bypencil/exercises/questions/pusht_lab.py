"""Exercises for the Push-T lab."""

from collections.abc import Iterator
from random import Random
from typing import Any

import numpy as np

from bypencil._support.printing import row, term
from bypencil.exercises.questions import mistakes as known
from bypencil.marking.coding import Case, Coding, Slip
from bypencil.marking.pencil import Box, Mistake, Pencil, Variant

SLOTS_FROM_ONE = ("slots-from-one", "You counted slots from 1. The first one is slot 0.")


def _be_the_copier(now: list[int], questions: list[list[int]]) -> Variant:
    gaps = [(x - now[0], y - now[1]) for x, y in questions]
    squares = [x**2 + y**2 for x, y in gaps]
    slot = squares.index(min(squares))
    return Variant(
        f"In a toy diary a question is two numbers. Slots 0, 1 and 2 ask {row(questions[0])}, "
        f"{row(questions[1])} and {row(questions[2])}. The situation now is {row(now)}. Which "
        "slot does the copier replay, and what is its squared distance?",
        {"slot": slot, "squared": squares[slot]},
        [
            Mistake(*SLOTS_FROM_ONE, {"slot": slot + 1, "squared": squares[slot]}),
            Mistake(
                "not-squared",
                "You added the gaps as they stand. Square each one first.",
                {"squared": min(abs(x) + abs(y) for x, y in gaps)},
            ),
        ],
        [
            *(
                f"Slot {at}: {term(x)}² + {term(y)}² = {squares[at]}."
                for at, (x, y) in enumerate(gaps)
            ),
            f"The smallest is {squares[slot]}, at slot {slot}.",
        ],
    )


def _deal_copier(rng: Random) -> dict[str, Any]:
    now = [rng.randint(10, 30), rng.randint(10, 30)]
    gaps = rng.sample([(0, 6), (3, 4), (7, 1), (2, 5), (4, 4), (8, 2)], 3)  # no two are tied
    questions = [[now[0] + x * rng.choice([-1, 1]), now[1] - y] for x, y in gaps]
    return {"now": now, "questions": questions}


BE_THE_COPIER = Pencil(
    "be-the-copier",
    "Be the copier",
    [Box("slot", "Slot"), Box("squared", "Squared distance")],
    ["Subtract the situation from each question.", "Square both gaps, add, and take the least."],
    _be_the_copier,
    {"now": [20, 10], "questions": [[20, 16], [23, 6], [13, 11]]},
    _deal_copier,
)


def _questions(rng: Random) -> Iterator[Case]:
    for count, columns in ((2, 2), (3, 2), (5, 3), (12, 6)):
        for _ in range(10):
            now, *rows = np.reshape(rng.choices(range(10), k=(count + 1) * columns), (-1, columns))
            squares = ((rows - now) ** 2).sum(axis=1)
            if (squares == squares.min()).sum() == 1:
                yield {"questions": np.array(rows), "situation": now}


WRITE_NEAREST = Coding(
    "write-nearest",
    "Find the nearest question",
    "Return the slot whose question is nearest to `situation`. `questions` is an array with one "
    "row per slot.",
    '''def nearest(questions, situation):
    """The slot with the smallest squared distance."""
    squared = ((questions - situation) ** 2).sum(axis=1)
    return squared.argmin()''',
    _questions,
    [
        Slip("farthest", "You picked the farthest question.", "argmin", "argmax"),
        Slip("distance-as-slot", "That is the distance. Return where it is.", "argmin", "min"),
        Slip("gaps-cancel", "Your gaps cancel each other. Square them first.", " ** 2", ""),
        Slip("wrong-axis", "You added down the columns. Add along each row.", "axis=1", "axis=0"),
        Slip(*SLOTS_FROM_ONE, "argmin()", "argmin() + 1"),
    ],
    ["`questions - situation` gives every gap at once.", "Try `.sum(axis=1)`, then `.argmin()`."],
)


def _padded_count(length: int, window: int, before: int, after: int) -> Variant:
    padded = before + length + after
    return Variant(
        f"A game of {length} moments is padded with copies of its own lines: {before} in front "
        f"and {after} behind. How many windows of {window} fit now?",
        {"windows": padded - window + 1},
        [
            Mistake(*known.NO_PLUS_ONE, {"windows": padded - window}),
            Mistake(
                "no-padding",
                "That is the count without padding. The copies make the game longer.",
                {"windows": length - window + 1},
            ),
        ],
        [
            f"The padded game has {before} + {length} + {after} = {padded} lines.",
            f"Windows = {padded} − {window} + 1 = {padded - window + 1}.",
        ],
    )


PADDED_COUNT = Pencil(
    "padded-count",
    "Count with padding",
    [Box("windows", "Windows")],
    ["How long is the game once it is padded?", "Then count its windows as for any game."],
    _padded_count,
    {"length": 118, "window": 16, "before": 1, "after": 7},
    lambda rng: {
        "length": rng.randint(49, 246),
        "window": rng.choice([10, 12, 16]),
        "before": rng.randint(1, 3),
        "after": rng.randint(3, 7),
    },
)


def _ends(rng: Random) -> Iterator[Case]:
    for window in (2, 3, 8):
        for end in (3, 5, rng.randint(20, 200)):
            for back in (1, 2, 3):
                yield {"line": end - back, "end": end, "window": window}


WRITE_PADDING = Coding(
    "write-padding",
    "Pad a window",
    "Return the lines that a padded window reads, and its mask. Past the game's `end`, repeat "
    "the game's last line. The mask is `True` where an entry is padding.",
    '''def padded_window(line, end, window):
    """The window that starts on this line, as (lines, is_padding)."""
    wanted = np.arange(line, line + window)
    return np.minimum(wanted, end - 1), wanted >= end''',
    _ends,
    [
        Slip(
            "padded-with-next-game",
            "You padded with the line `end`, which opens the next game.",
            "end - 1",
            "end",
        ),
        Slip(*known.IGNORED_SEAMS, "np.minimum(wanted, end - 1)", "wanted"),
        Slip("mask-flipped", "Your mask is upside down: `True` marks padding.", ">=", "<"),
        Slip("mask-late", "Your mask starts one late. Line `end` is already outside.", ">=", ">"),
    ],
    [
        "List the lines that you would read if there were no seam.",
        "The last line of the game is `end - 1`. Anything beyond it is padding.",
    ],
)
