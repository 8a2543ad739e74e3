"""Code exercises on cutting a diary."""

from collections.abc import Iterator
from itertools import accumulate
from random import Random

import numpy as np

from bypencil.exercises.questions import mistakes as known
from bypencil.marking.coding import Case, Coding, Slip
from bypencil.windows import safe_list


def _games(rng: Random) -> Iterator[Case]:
    for window in (2, 3, 8):
        for length in {1, window - 1, window, window + 1, *rng.sample(range(1, 250), 5)}:
            yield {"length": length, "window": window}


WRITE_COUNT = Coding(
    "write-count",
    "Count windows in code",
    "Return how many windows fit in a game of `length` moments. It must work for any length.",
    '''def windows_in(length, window):
    """How many windows fit inside one game."""
    return max(length - window + 1, 0)''',
    _games,
    [
        Slip(*known.NO_PLUS_ONE, " + 1", ""),
        Slip(*known.NO_PLUS_ONE, "max(length - window + 1, 0)", "length - window"),
        Slip(*known.WENT_NEGATIVE, "max(length - window + 1, 0)", "length - window + 1"),
        Slip(*known.STRODE, "length - window + 1", "length // window"),
    ],
    ["What should 3 moments and a window of 8 give?", "`max(count, 0)` is never negative."],
)


def _diaries(rng: Random) -> Iterator[Case]:
    for games in (1, 2, 2, 3, 4):
        for window in (2, 3, 4):
            for _ in range(2):
                lengths = [rng.randint(1, 2 * window + 1) for _ in range(games)]
                yield {"game_ends": list(accumulate(lengths)), "window": window}
    yield {"game_ends": [161, 279, 420], "window": 8}


WRITE_SAFE_LIST = Coding(
    "write-safe-list",
    "Write `safe_list`",
    "Return every line on which a window may start, in order. `game_ends` is a list such as "
    "`[161, 279, 420]`.",
    '''def safe_list(game_ends, window):
    """Every start whose window stays inside its game."""
    starts = []
    first = 0
    for end in game_ends:
        starts += range(first, end - window + 1)
        first = end
    return starts''',
    _diaries,
    [
        Slip(*known.LOST_WHOLE_WINDOW, "window + 1", "window"),
        Slip(*known.IGNORED_SEAMS, "in game_ends", "in game_ends[-1:]"),
        Slip(*known.IGNORED_SEAMS, "end - window + 1", "end"),
        Slip(*known.STRODE, "window + 1)", "window + 1, window)"),
        Slip(*known.SLOT_AS_LINE, "return starts", "return range(len(starts))"),
        Slip(
            "lines-restart",
            "Your lines start again from 0 in each game. They count through the whole diary.",
            "range(first, end -",
            "range(end - first -",
        ),
        Slip(
            "first-never-moves",
            "Every game of yours opens on line 0. A game opens at the end of the one before.",
            "first = end",
            "pass",
        ),
    ],
    [
        "Loop over the ends, and keep track of the line on which the current game opens.",
        "A game's last safe start is `end - window`. `range` stops just before its second number.",
    ],
)


def _pairs(rng: Random) -> Iterator[Case]:
    for ends, window in (([3], 2), ([3, 6], 2), ([4, 7, 12], 3), ([12, 15, 30], 8)):
        safe, lines = safe_list(ends, window).tolist(), np.arange(ends[-1])
        for slot in {0, len(safe) - 1, *rng.choices(range(len(safe)), k=4)}:
            yield {
                "situations": 10 * lines[:, None] + [0, 1, 2],
                "decisions": 100 + 10 * lines[:, None] + [0, 1],
                "safe": safe,
                "slot": slot,
                "window": window,
            }


WRITE_PAIR = Coding(
    "write-pair",
    "Cut a pair",
    "Return the question and the answer for one `slot`. `situations` and `decisions` are arrays "
    "with a row per line, and `safe` is the safe-list.",
    '''def cut_pair(situations, decisions, safe, slot, window):
    """The pair at this slot, as (question, answer)."""
    line = safe[slot]
    return situations[line], decisions[line : line + window]''',
    _pairs,
    [
        Slip(*known.SLOT_AS_LINE, "safe[slot]", "slot"),
        Slip(*known.STRODE, "safe[slot]", "slot * window"),
        Slip(
            "short-answer",
            "Your answer is one decision short. A slice already leaves out its second number.",
            "+ window]",
            "+ window - 1]",
        ),
        Slip(
            "late-answer",
            "Your answer starts a line late. Its first decision is on the question's own line.",
            "line : line + window",
            "line + 1 : line + window + 1",
        ),
        Slip(
            "many-situations",
            "Your question holds a window of situations. The player gets only one look.",
            "situations[line]",
            "situations[line : line + window]",
        ),
    ],
    ["Turn the slot into a line first.", "The question is one row. The answer is a slice of rows."],
)
