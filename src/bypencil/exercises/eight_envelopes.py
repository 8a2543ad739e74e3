"""Exercises for the chapter on envelopes and windows."""

from collections.abc import Iterator
from itertools import accumulate
from random import Random
from typing import Any

import numpy as np

from bypencil._support.printing import num
from bypencil.exercises import _mistakes as known
from bypencil.exercises import _sketch
from bypencil.marking import Box, Case, Choice, Coding, Mistake, Pencil, Slip, Variant, why
from bypencil.windows import safe_list


def _count_looks(moments: int, window: int) -> Variant:
    full, over = divmod(moments, window)
    part_look = ("part-look", "The last few ticks need a look too, and it costs a whole one.")
    spare_look = ("spare-look", "You counted a look too many. The last plan ends with the game.")
    if over:
        miscounts = [
            Mistake(*part_look, {"looks": full}),
            Mistake(*part_look, {"looks": moments / window}, within=0.1),
        ]
        ending = f"Those need one more look: {full + 1} in all."
    else:
        miscounts = [Mistake(*spare_look, {"looks": full + 1})]
        ending = f"No tick is left to need another look: {full} in all."
    return Variant(
        f"A Push-T player seals {window} envelopes at each look. How many numbers are in one "
        f"plan? How many looks does a game of {moments} ticks take?",
        {"numbers": 2 * window, "looks": full + bool(over)},
        [
            Mistake(
                "counted-envelopes",
                "You counted the envelopes. Each one holds a point, and a point is not one number.",
                {"numbers": window},
            ),
            Mistake(
                "sealed-situations",
                "You filled the envelopes with situations. They hold decisions.",
                {"numbers": 5 * window},
            ),
            *miscounts,
        ],
        [
            f"Each envelope holds an x and a y: {window} × 2 = {2 * window} numbers.",
            f"{full} looks cover {full} × {window} = {full * window} ticks, which leaves {over}.",
            ending,
        ],
    )


COUNT_LOOKS = Pencil(
    "count-looks",
    "Numbers and looks",
    [Box("numbers", "Numbers in one plan"), Box("looks", "Looks")],
    ["One envelope holds one target point.", "Divide ticks by envelopes, then round up."],
    _count_looks,
    {"moments": 100, "window": 6},
    lambda rng: {"moments": rng.randint(49, 246), "window": rng.choice([4, 6, 8, 10, 16])},
)


def _count_readers(moments: int, window: int, line: int) -> Variant:
    first, last = line - window + 1, moments - window
    return Variant(
        f"A game has {moments} moments, lines 0 to {moments - 1}. With windows of {window}, how "
        f"many windows read the decision on line {line}?",
        {"readers": last - first + 1},
        [
            Mistake(
                "windows-past-the-end",
                "Some of the windows that you counted would run past the end of the game.",
                {"readers": window},
            ),
            Mistake(
                "counted-every-window",
                "You counted all the game's windows. The early ones stop short of this line.",
                {"readers": last + 1},
            ),
            Mistake(
                "no-overlap",
                "Windows overlap, so one decision is read by several of them.",
                {"readers": 1},
            ),
            Mistake(
                "one-reader-short",
                "You are one short. The earliest start and the last start both count.",
                {"readers": last - first},
            ),
        ],
        [
            f"The earliest window to reach line {line} starts at {line} − {window - 1} = {first}.",
            f"The last window that fits starts at {moments} − {window} = {last}.",
            f"Starts {first} to {last} make {last - first + 1} windows.",
        ],
    )


def _deal_readers(rng: Random) -> dict[str, Any]:
    moments, window = rng.randint(16, 24), rng.randint(5, 8)
    return {"moments": moments, "window": window, "line": moments - rng.randint(3, window - 1)}


COUNT_READERS = Pencil(
    "count-readers",
    "Who reads this line?",
    [Box("readers", "Windows that read it")],
    ["Which is the earliest start that reaches the line?", "Which is the last start that fits?"],
    _count_readers,
    {"moments": 15, "window": 8, "line": 11},
    _deal_readers,
)


def _game_windows(first: int, end: int, window: int) -> Variant:
    moments = end - first
    too_long = ("counted-the-end", "You counted the next game's opening line as part of this game.")
    too_short = (
        "one-moment-short",
        "Your game is one moment short. Its opening line counts, and so does the line just before "
        "the next game.",
    )
    return Variant(
        f"A game opens on line {first}, and the next game opens on line {end}. How many moments "
        f"does it have, and how many windows of {window} fit inside it?",
        {"moments": moments, "windows": moments - window + 1},
        [
            Mistake(*too_long, {"moments": moments + 1}),
            Mistake(*too_long, {"moments": moments + 1, "windows": moments - window + 2}),
            Mistake(*too_short, {"moments": moments - 1}),
            Mistake(*too_short, {"moments": moments - 1, "windows": moments - window}),
            Mistake(*known.NO_PLUS_ONE, {"windows": moments - window}),
            Mistake(*known.IGNORED_SEAMS, {"windows": moments}),
            Mistake(*known.STRODE, {"windows": moments // window}),
            Mistake(*known.STRODE, {"windows": -(-moments // window)}),
            Mistake(*known.STRODE, {"windows": moments / window}, within=0.1),
        ],
        [
            f"Moments = {end} − {first} = {moments}.",
            f"Windows = {moments} − {window} + 1 = {moments - window + 1}.",
        ],
    )


def _deal_game(rng: Random) -> dict[str, Any]:
    first = rng.randint(100, 700)
    return {"first": first, "end": first + rng.randint(49, 246), "window": rng.choice([4, 8, 16])}


GAME_TWO_WINDOWS = Pencil(
    "game-two-windows",
    "The windows of one game",
    [Box("moments", "Moments"), Box("windows", "Windows")],
    [
        "The next game's opening line is not in this game.",
        "Try it small: how many windows of 8 fit in 8 moments? In 9?",
    ],
    _game_windows,
    {"first": 161, "end": 279, "window": 8},
    _deal_game,
)


def _all_pairs(lines: int, games: int, window: int) -> Variant:
    lost = games * (window - 1)
    return Variant(
        f"A diary has {num(lines)} lines in {games} games, each of them longer than the window. "
        f"With windows of {window} that never cross a seam, how many pairs does it give?",
        {"pairs": lines - lost},
        [
            Mistake(*known.LOST_WHOLE_WINDOW, {"pairs": lines - games * window}),
            Mistake(*known.IGNORED_SEAMS, {"pairs": lines - window + 1}),
            Mistake(*known.IGNORED_SEAMS, {"pairs": lines}),
            Mistake(*known.STRODE, {"pairs": lines // window}),
            Mistake(*known.STRODE, {"pairs": -(-lines // window)}),
            Mistake(*known.STRODE, {"pairs": lines / window}, within=0.1),
            Mistake(
                "lost-starts-alone",
                "Those are the starts that are lost. Take them away from the lines.",
                {"pairs": lost},
            ),
            Mistake(*known.STRODE, {"pairs": (lines - lost) // window}),
            Mistake(
                "spared-last-game",
                "You counted the seams between games. The last game loses its final starts too.",
                {"pairs": lines - lost + window - 1},
            ),
        ],
        [
            f"Each game loses its last {window} − 1 = {window - 1} starts.",
            f"That is {games} × {window - 1} = {num(lost)} starts in all.",
            f"Pairs = {num(lines)} − {num(lost)} = {num(lines - lost)}.",
        ],
    )


def _deal_diary(rng: Random) -> dict[str, Any]:
    games, window = rng.randrange(50, 300, 10), rng.choice([4, 8, 10, 16])
    return {"lines": games * rng.randint(80, 150), "games": games, "window": window}


ALL_PAIRS = Pencil(
    "all-pairs",
    "The whole diary",
    [Box("pairs", "Pairs")],
    [
        "You do not need each game's length. How many starts does any one game lose?",
        "Begin with one start per line, and take away what the games lose.",
    ],
    _all_pairs,
    {"lines": 25650, "games": 206, "window": 8},
    _deal_diary,
)


def _short_game(lengths: list[int], window: int) -> Variant:
    counts = [max(length - window + 1, 0) for length in lengths]
    return Variant(
        f"Three games last {lengths[0]}, {lengths[1]} and {lengths[2]} moments. How many windows "
        f"of {window} do they give in all?",
        {"windows": sum(counts)},
        [
            Mistake(*known.WENT_NEGATIVE, {"windows": sum(lengths) - 3 * (window - 1)}),
            Mistake(*known.WENT_NEGATIVE, {"windows": sum(lengths) - 3 * window}),
            Mistake(*known.STRODE, {"windows": sum(length // window for length in lengths)}),
            Mistake(*known.STRODE, {"windows": sum(lengths) / window}, within=0.01),
            Mistake(*known.NO_PLUS_ONE, {"windows": sum(counts) - 2}),
            Mistake(*known.SHORT_GAME_COUNTED, {"windows": sum(counts) + 1}),
            Mistake(*known.IGNORED_SEAMS, {"windows": sum(lengths) - window + 1}),
        ],
        [
            *(
                f"{length} moments give {length} − {window} + 1 = {count}."
                if count
                else f"{length} moments are too few for one window: 0."
                for length, count in zip(lengths, counts, strict=True)
            ),
            f"In all, {' + '.join(map(str, counts))} = {sum(counts)}.",
        ],
    )


SHORT_GAME = Pencil(
    "short-game",
    "One game is short",
    [Box("windows", "Windows")],
    ["Count each game on its own.", "Can a game give fewer than no windows?"],
    _short_game,
    {"lengths": [13, 4, 10], "window": 8},
    lambda rng: {
        "lengths": [rng.randint(10, 30), rng.randint(2, 6), rng.randint(10, 30)],
        "window": rng.choice([8, 10]),
    },
)


WHY_NO_CROSSING = why(
    "why-no-crossing",
    "What is wrong with that pair?",
    "A friend says: “Every decision in the diary was made by a good player. So even a window that "
    "crosses a seam holds eight good decisions, and we may as well keep it.” Why is that wrong?",
    [
        Choice(
            "Such a window has fewer than eight decisions in it, because its game has run out.",
            "The diary carries straight on into the next game, so the window is full. That is "
            "why the fault is so easy to miss.",
            "expects-a-short-window",
        ),
        Choice(
            "Its last decisions are in other windows too, so they would be studied twice.",
            "Safe windows overlap as well, and that does no harm. Each of them pairs the "
            "decisions with a question that they really followed.",
            "blamed-the-overlap",
        ),
        Choice(
            "Its last decisions were good for a different situation from its question.",
            "A decision is only good for the table on which it was made. This pair would teach "
            "the machine to rush off toward a T that is not there.",
        ),
        Choice(
            "A player's first decisions in a game are too poor to be worth studying.",
            "We do study them, in the pair that starts on that game's first line. What is "
            "different about the question there?",
            "blamed-the-opening",
        ),
    ],
    ["Where was the T when the question was written down? Where was it for the last decision?"],
)


def _slot_to_line(slot: int, window: int) -> Variant:
    lost = window - 1
    one, two = 161 - lost, 118 - lost
    return Variant(
        f"The first three games have ends 161, 279 and 420. With windows of {window}, which line "
        f"does slot {slot} of the safe-list hold?",
        {"line": slot + 2 * lost},
        [
            Mistake(*known.SLOT_AS_LINE, {"line": slot}),
            Mistake(
                "one-hop",
                "You hopped only one seam. Which game is this slot in?",
                {"line": slot + lost},
            ),
            Mistake(*known.LOST_WHOLE_WINDOW, {"line": slot + 2 * window}),
            Mistake(
                "hopped-backwards",
                "You hopped backwards. The list leaves lines out, so lines run ahead of slots.",
                {"line": slot - 2 * lost},
            ),
        ],
        [
            f"Games 1 and 2 fill {one} + {two} = {one + two} slots, so slot {slot} is in game 3.",
            f"It is {slot} − {one + two} = {slot - one - two} slots into that game.",
            f"Game 3 opens on line 279, so the line is 279 + {slot - one - two} = "
            f"{slot + 2 * lost}.",
        ],
    )


SLOT_TO_LINE = Pencil(
    "slot-to-line",
    "From slot to line",
    [Box("line", "Line")],
    [
        "How many slots do games 1 and 2 fill between them?",
        "How far into game 3's slots is this one? Go that far on from the line that opens game 3.",
    ],
    _slot_to_line,
    {"slot": 270, "window": 8},
    lambda rng: {"slot": rng.randint(275, 370), "window": rng.choice([4, 8, 10, 16])},
)


def _games(rng: Random) -> Iterator[Case]:
    for window in (1, 2, 3, 4, 8, 16, 32, 51):
        edges = {1, window - 1, window, window + 1, 2 * window, 49, 246}
        for length in edges | {rng.randint(1, 300), rng.randint(300, 25_650)}:
            yield {"length": length, "window": window}


_END_TO_END = (
    known.STRODE[0],
    "That counts windows laid end to end, as in live play. At study they overlap, because one "
    "starts on every line where it fits.",
)
_COUNT = "max(length - window + 1, 0)"

WRITE_COUNT = Coding(
    "write-count",
    "Count windows in code",
    "Return how many windows fit in a game of `length` moments. It must work for any length.",
    f'''def windows_in(length, window):
    """How many windows fit inside one game."""
    return {_COUNT}''',
    _games,
    [
        Slip(*known.NO_PLUS_ONE, " + 1", ""),
        Slip(*known.NO_PLUS_ONE, _COUNT, "length - window"),
        Slip(*known.WENT_NEGATIVE, _COUNT, "length - window + 1"),
        Slip(*known.SHORT_GAME_COUNTED, _COUNT, "max(length - window, 0) + 1"),
        Slip(*_END_TO_END, "length - window + 1", "length // window"),
        Slip(*_END_TO_END, "length - window + 1", "length / window"),
        Slip(*_END_TO_END, "length - window + 1", "-(-length // window)"),
        Slip(
            "exact-fit-missed",
            "You gave no window to a game exactly as long as the window. It holds one.",
            _COUNT,
            "length - window + 1 if length > window else 0",
        ),
    ],
    ["What should 3 moments and a window of 8 give?", "`max(count, 0)` is never negative."],
    sketch=_sketch.COUNT,
)


def _diaries(rng: Random) -> Iterator[Case]:
    for games in (1, 1, 2, 2, 3, 3, 5):
        for window in (1, 2, 3, 4, 8):
            lengths = [max(window + rng.randint(-3, 3), 1) for _ in range(games)]
            yield {"game_ends": list(accumulate(lengths)), "window": window}
    yield {"game_ends": [161, 279, 420], "window": 8}
    for games, longest, window in ((4, 246, 16), (8, 60, 32), (6, 99, 51), (206, 9, 5)):
        lengths = [rng.randint(1, longest) for _ in range(games)]
        yield {"game_ends": list(accumulate(lengths)), "window": window}


_STARTS = "range(first, end - window + 1)"

WRITE_SAFE_LIST = Coding(
    "write-safe-list",
    "Write `safe_list`",
    "Return every line on which a window may start, in order. `game_ends` is a list such as "
    "`[161, 279, 420]`.",
    f'''def safe_list(game_ends, window):
    """Every start whose window stays inside its game."""
    starts = []
    first = 0
    for end in game_ends:
        starts += {_STARTS}
        first = end
    return starts''',
    _diaries,
    [
        Slip(*known.LOST_WHOLE_WINDOW, "window + 1", "window"),
        Slip(*known.IGNORED_SEAMS, "in game_ends", "in game_ends[-1:]"),
        Slip(*known.IGNORED_SEAMS, "end - window + 1", "end"),
        Slip(*known.STRODE, "window + 1)", "window + 1, window)"),
        Slip(*known.SLOT_AS_LINE, "return starts", "return range(len(starts))"),
        Slip(*known.RETURN_IN_LOOP, "    return starts", "        return starts"),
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
        Slip(
            "skipped-opening-line",
            "You skipped each later game's opening line. An end is already the first line of "
            "the next game.",
            "first = end",
            "first = end + 1",
        ),
        Slip(
            "one-start-too-many",
            "Each game's last window takes the line at its end, which belongs to the next game.",
            "window + 1",
            "window + 2",
        ),
        Slip(
            "nothing-for-window-one",
            "A window of 1 loses no starts, but you kept none. Mind that a slice [:-0] is empty.",
            _STARTS,
            "range(first, end)[: -(window - 1)]",
        ),
        Slip(
            "list-per-game",
            "You made a list for each game. Join them into one, with += or extend.",
            _STARTS,
            f"[{_STARTS}]",
        ),
    ],
    [
        "Loop over the ends, and keep track of the line on which the current game opens.",
        "A game's last safe start is `end - window`. `range` stops just before its second number.",
    ],
    sketch=_sketch.SAFE_LIST,
)


def _pairs(rng: Random) -> Iterator[Case]:
    small = [([2], 1, 1, 1), ([3], 2, 1, 1), ([2, 5], 2, 2, 1), ([4, 5, 9], 3, 3, 2)]
    large = [([12, 15, 30], 8, 5, 2), ([49, 70, 110], 16, 5, 2), ([161, 279], 32, 14, 7)]
    for ends, window, *columns in small + large:
        safe = safe_list(ends, window).tolist()
        for slot in {0, len(safe) - 1, *rng.choices(range(len(safe)), k=4)}:
            # Every entry differs, so a wrong line shows.
            situations, decisions = (
                first + np.arange(ends[-1] * wide).reshape(-1, wide)
                for first, wide in zip((rng.choice([10, -2.5]), 50.5), columns, strict=True)
            )
            yield {
                "situations": situations,
                "decisions": decisions,
                "safe": safe,
                "slot": slot,
                "window": window,
            }


_QUESTION, _ANSWER = "situations[line]", "decisions[line : line + window]"

WRITE_PAIR = Coding(
    "write-pair",
    "Cut a pair",
    "Return the question and the answer for one `slot`. `situations` and `decisions` are arrays "
    "with a row per line, and `safe` is the safe-list.",
    f'''def cut_pair(situations, decisions, safe, slot, window):
    """The pair at this slot, as (question, answer)."""
    line = safe[slot]
    return {_QUESTION}, {_ANSWER}''',
    _pairs,
    [
        Slip(*known.SLOT_AS_LINE, "safe[slot]", "slot"),
        Slip(*known.SLOT_AS_LINE, _QUESTION, "situations[slot]"),
        Slip(*known.SLOT_AS_LINE, "line : line +", "slot : slot +"),
        Slip(*known.STRODE, "safe[slot]", "slot * window"),
        Slip(
            "short-answer",
            "Your answer is one decision short. A slice already leaves out its second number.",
            "+ window]",
            "+ window - 1]",
        ),
        Slip(
            "long-answer",
            "Your answer has a decision too many. The one on the question's line counts as first.",
            "+ window]",
            "+ window + 1]",
        ),
        Slip(
            "late-answer",
            "Your answer starts a line late. Its first decision is on the question's own line.",
            "line : line + window",
            "line + 1 : line + window + 1",
        ),
        Slip(
            "length-as-stop",
            "Your answer stops too soon. A slice's second number is a place, not a length.",
            "line + window]",
            "window]",
        ),
        Slip(
            "many-situations",
            "Your question holds a window of situations. The player gets only one look.",
            _QUESTION,
            "situations[line : line + window]",
        ),
        Slip(
            "answer-first",
            "Both parts are right, but the question comes first.",
            f"{_QUESTION}, {_ANSWER}",
            f"{_ANSWER}, {_QUESTION}",
        ),
    ],
    ["Turn the slot into a line first.", "The question is one row. The answer is a slice of rows."],
    sketch=_sketch.PAIR,
)
