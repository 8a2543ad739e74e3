"""Exercises for the Push-T lab."""

from collections.abc import Iterator
from random import Random
from typing import Any

import numpy as np

from bypencil._support.printing import num, row, term
from bypencil.exercises import _mistakes as known
from bypencil.exercises import _sketch
from bypencil.marking import Box, Case, Coding, Mistake, Pencil, Slip, Variant

SLOTS_FROM_ONE = ("slots-from-one", "You counted slots from 1. The first one is slot 0.")
NOT_SQUARED = ("not-squared", "You added up the sizes of the gaps. Add up their squares.")
GAPS_CANCEL = ("gaps-cancel", "Your gaps cancel each other. Square each one before you add.")
FARTHEST = ("farthest", "You picked the farthest question.")


def _be_the_copier(now: list[int], questions: list[list[int]]) -> Variant:
    gaps = [(x - now[0], y - now[1]) for x, y in questions]
    squares = [x**2 + y**2 for x, y in gaps]
    sizes = [abs(x) + abs(y) for x, y in gaps]
    slot = squares.index(min(squares))
    return Variant(
        f"In a toy diary a question is two numbers. Slots 0, 1 and 2 ask {row(questions[0])}, "
        f"{row(questions[1])} and {row(questions[2])}. The situation now is {row(now)}. Which "
        "slot does the copier replay, and what is its squared distance?",
        {"slot": slot, "squared": squares[slot]},
        [
            Mistake(*SLOTS_FROM_ONE, {"slot": slot + 1, "squared": squares[slot]}),
            Mistake(*NOT_SQUARED, {"squared": sizes[slot]}),
            Mistake(*NOT_SQUARED, {"slot": sizes.index(min(sizes)), "squared": min(sizes)}),
            Mistake(*FARTHEST, {"slot": squares.index(max(squares)), "squared": max(squares)}),
            Mistake(
                "took-the-root",
                "That is the distance itself. The question asks for its square, so take no root.",
                {"squared": squares[slot] ** 0.5},
                within=0.1,
            ),
        ],
        [
            *(
                f"Slot {each}: {term(x)}² + {term(y)}² = {squares[each]}."
                for each, (x, y) in enumerate(gaps)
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
    [Box("slot", "Slot"), Box("squared", "Squared distance", unit="square units, units")],
    ["Subtract the situation from each question.", "Square both gaps, add, and take the least."],
    _be_the_copier,
    {"now": [20, 10], "questions": [[20, 16], [23, 6], [13, 11]]},
    _deal_copier,
)


def _questions(rng: Random) -> Iterator[Case]:
    tiny = [(rows, columns, 0, 9, 1) for rows, columns in ((2, 1), (2, 2), (3, 2), (4, 3))]
    wide = [(1, 2, 0, 9, 1), (3, 2, -9, 9, 0.25), (4, 2, 0, 99, 10), (5, 3, 0, 9, 0.001)]
    table = [(8, 5, 0, 5120, 0.1), (30, 6, -512, 512, 1), (300, 6, -512, 512, 0.5)]
    for rows, columns, low, high, unit in 12 * tiny + 6 * wide + 4 * table:
        entries = [unit * rng.randint(low, high) for _ in range((rows + 1) * columns)]
        now, *questions = np.array(entries, dtype=float).reshape(-1, columns)
        yield {"questions": np.array(questions), "situation": now}
    for questions, now in [
        ([[0, 6], [4, 3]], [0, 0]),  # nearer by squares, but not by sizes
        ([[3, 3], [0, 4]], [0, 0]),  # nearer by squares, but not by the largest gap
        ([[9], [1], [3]], [2]),  # a tie
        ([[5, 5], [1, 2], [1, 3]], [1, 2]),  # no gap at all
        ([[0, 0, 0, 0, 0], [9, 0, 0, 0, 0]], [512, 512, 512, 512, 6]),  # the far corner
        ([[0], [1]], [99_000]),
    ]:
        yield {"questions": np.array(questions, float), "situation": np.array(now, float)}


def _nearest_fault(case: Case, slot: Any) -> str:
    squared = ((case["questions"] - case["situation"]) ** 2).sum(axis=1)
    if not (isinstance(slot, int) and 0 <= slot < len(squared)):
        return f"Return one slot, as a whole number from 0 to {len(squared) - 1}."
    if squared[slot] <= squared.min() * (1 + 1e-9):
        return ""
    return f"Slot {slot} has a squared distance of {squared[slot]:g}, and another slot is nearer."


_DISTANCE_AS_SLOT = ("distance-as-slot", "That is the distance. Return where it is.")
_GAPS = "(questions - situation) ** 2"

WRITE_NEAREST = Coding(
    "write-nearest",
    "Find the nearest question",
    "Return the slot whose question is nearest to `situation`. `questions` is an array with one "
    "row per slot. If several are equally near, any of them will do.",
    '''def nearest(questions, situation):
    """The slot with the smallest squared distance."""
    squared = ((questions - situation) ** 2).sum(axis=1)
    return squared.argmin()''',
    _questions,
    [
        Slip(*FARTHEST, "argmin", "argmax"),
        Slip(*_DISTANCE_AS_SLOT, "argmin", "min"),
        Slip(*_DISTANCE_AS_SLOT, "argmin()", "min() ** 0.5"),
        Slip(*NOT_SQUARED, _GAPS, "abs(questions - situation)"),
        Slip(*GAPS_CANCEL, " ** 2", ""),
        Slip(*GAPS_CANCEL, _GAPS, "situation - questions"),
        Slip(*GAPS_CANCEL, " ** 2).sum(axis=1)", ").sum(axis=1) ** 2"),
        Slip(
            "not-added",
            "You found the smallest single gap. Add along each row first.",
            ".sum(axis=1)",
            "",
        ),
        Slip("wrong-axis", "You added down the columns. Add along each row.", "axis=1", "axis=0"),
        Slip(*SLOTS_FROM_ONE, "argmin()", "argmin() + 1"),
        Slip(
            "question-as-slot",
            "That is the nearest question itself. Return its slot.",
            "squared.argmin()",
            "questions[squared.argmin()]",
        ),
    ],
    ["`questions - situation` gives every gap at once.", "Try `.sum(axis=1)`, then `.argmin()`."],
    fault=_nearest_fault,
    suits=lambda questions, situation: min(questions.shape) > 1,
)


# For each twist: where the bar and stem axes point, in words and as (x, y)
_AXES = {
    "a quarter turn": (("down", (0, 1)), ("left", (-1, 0))),
    "three quarters of a turn": (("up", (0, -1)), ("right", (1, 0))),
}


def _as_the_t_sees_it(block: list[int], hand: list[int], twist: str) -> Variant:
    gap = [hand[0] - block[0], hand[1] - block[1]]
    (bar, _), (stem, _) = _AXES[twist]
    along, down = (gap[0] * x + gap[1] * y for _, (x, y) in _AXES[twist])
    return Variant(
        f"The T is at {row(block)}, twisted by {twist}. On the table, its bar axis now points "
        f"{bar} and its stem axis points {stem}. The hand is at {row(hand)}. Where is the hand "
        "as the T sees it?",
        {"along": along, "down": down},
        [
            Mistake(
                "not-turned",
                "That is the gap along the table's x and y. Now measure it along the T's axes.",
                {"along": gap[0], "down": gap[1]},
            ),
            Mistake(
                "both-signs-flipped",
                "Both signs are the wrong way round. Go from the T to the hand, and count a gap "
                "as positive where it runs the way the axis points. Remember that y points down.",
                {"along": -along, "down": -down},
            ),
        ],
        [
            f"From the T to the hand, x changes by {hand[0]} − {block[0]} = {num(gap[0])}, and "
            f"y by {hand[1]} − {block[1]} = {num(gap[1])}.",
            f"The bar axis points {bar}, so along it the hand is at {num(along)}.",
            f"The stem axis points {stem}, so along it the hand is at {num(down)}.",
        ],
    )


def _deal_view(rng: Random) -> dict[str, Any]:
    block = [rng.randrange(150, 360, 10), rng.randrange(150, 360, 10)]
    gap = [rng.choice([-1, 1]) * rng.choice(sizes) for sizes in ([50, 60, 70], [35, 40, 45])]
    hand = [block[0] + gap[0], block[1] + gap[1]]
    return {"block": block, "hand": hand, "twist": rng.choice([*_AXES])}


AS_THE_T_SEES_IT = Pencil(
    "as-the-t-sees-it",
    "See as the T sees",
    [Box("along", "Along the bar", unit="units"), Box("down", "Down the stem", unit="units")],
    [
        "Sketch it. Is the hand left or right of the T? Above or below? y points down.",
        "A gap that runs against the arrow of an axis is negative.",
    ],
    _as_the_t_sees_it,
    {"block": [300, 200], "hand": [250, 180], "twist": "three quarters of a turn"},
    _deal_view,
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
                "no-front-padding",
                "You left out the padding in front. It makes the game longer too.",
                {"windows": length + after - window + 1},
            ),
            Mistake(
                "no-back-padding",
                "You left out the padding behind. It makes the game longer too.",
                {"windows": before + length - window + 1},
            ),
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
    for window in (1, 2, 3, 4, 8, 16, 32):
        for end in (1, 3, 6, 161, rng.randint(200, 25_650)):
            for back in {1, 2, window - 1, window, window + 1, end} - {0}:
                if back <= end:
                    yield {"line": end - back, "end": end, "window": window}


_END_AS_LAST = (
    "end-as-last-line",
    "You took the line at the end to be in the game. It opens the next one, so padding starts "
    "there, and not one line later.",
)
_PADDED = "np.minimum(wanted, end - 1), wanted >= end"

WRITE_PADDING = Coding(
    "write-padding",
    "Pad a window",
    "Return the lines that a padded window reads, and its mask. The game's last line is `end - 1`, "
    "because line `end` opens the next game. Repeat that last line in place of any later one. "
    "The mask is `True` where an entry is padding.",
    f'''def padded_window(line, end, window):
    """The window that starts on this line, as (lines, is_padding)."""
    wanted = np.arange(line, line + window)
    return {_PADDED}''',
    _ends,
    [
        Slip(*_END_AS_LAST, _PADDED, "np.minimum(wanted, end), wanted > end"),
        Slip(*_END_AS_LAST, _PADDED, "np.where(wanted > end, end - 1, wanted), wanted > end"),
        Slip(
            "padded-with-next-game",
            "You padded with the line at the end, which opens the next game.",
            "end - 1",
            "end",
        ),
        Slip(*known.IGNORED_SEAMS, "np.minimum(wanted, end - 1)", "wanted"),
        Slip(
            "no-padding",
            "Your window stops short at the seam. Fill it up with the game's last line.",
            "line + window)",
            "min(line + window, end))",
        ),
        Slip(
            "mask-early",
            "Your mask starts one early. The last line is real.",
            ">= end",
            ">= end - 1",
        ),
        Slip(
            "mask-empty",
            "Your mask marks nothing. Compare each line with the end before you pad it.",
            "wanted >= end",
            "wanted < 0",
        ),
        Slip("mask-flipped", "Your mask is upside down: True marks padding.", ">=", "<"),
        Slip("mask-late", "Your mask starts one late. The end is already outside.", ">=", ">"),
    ],
    [
        "List the lines that you would read if there were no seam.",
        "The last line of the game is `end - 1`. Anything beyond it is padding.",
    ],
    sketch=_sketch.PADDING,
)
