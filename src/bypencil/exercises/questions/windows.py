"""Pencil exercises on envelopes, windows and the safe-list."""

from random import Random
from typing import Any

from bypencil._support.printing import num
from bypencil.exercises.questions import mistakes as known
from bypencil.marking.pencil import Box, Mistake, Pencil, Variant


def _count_looks(moments: int, window: int) -> Variant:
    full, over = divmod(moments, window)
    part_look = ("part-look", "The last few ticks need a look too, and it costs a whole one.")
    return Variant(
        f"A Push-T player seals {window} envelopes at each look. How many numbers are in one "
        f"plan? How many looks does a game of {moments} ticks take?",
        {"numbers": 2 * window, "looks": full + 1},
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
            Mistake(*part_look, {"looks": full}),
            Mistake(*part_look, {"looks": moments / window}),
        ],
        [
            f"Each envelope holds an x and a y: {window} × 2 = {2 * window} numbers.",
            f"{full} looks cover {full} × {window} = {full * window} ticks, which leaves {over}.",
            f"Those need one more look: {full + 1} in all.",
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
                "no-overlap",
                "Windows overlap, so one decision is read by several of them.",
                {"readers": 1},
            ),
            Mistake(*known.NO_PLUS_ONE, {"readers": last - first}),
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
    return Variant(
        f"A game opens on line {first}, and the next game opens on line {end}. How many moments "
        f"does it have, and how many windows of {window} fit inside it?",
        {"moments": moments, "windows": moments - window + 1},
        [
            Mistake(
                "counted-the-end",
                "You counted the next game's opening line as part of this game.",
                {"moments": moments + 1},
            ),
            Mistake(*known.NO_PLUS_ONE, {"windows": moments - window}),
            Mistake(*known.IGNORED_SEAMS, {"windows": moments}),
            Mistake(*known.STRODE, {"windows": moments // window}),
            Mistake(*known.STRODE, {"windows": -(-moments // window)}),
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
            Mistake(*known.NO_PLUS_ONE, {"windows": sum(counts) - 2}),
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
            f"Two seams lie before it, and each leaves out {lost} lines.",
            f"Line = {slot} + 2 × {lost} = {slot + 2 * lost}.",
        ],
    )


SLOT_TO_LINE = Pencil(
    "slot-to-line",
    "From slot to line",
    [Box("line", "Line")],
    [
        "How many slots do games 1 and 2 fill between them?",
        "Each earlier game puts the line ahead of the slot by window − 1.",
    ],
    _slot_to_line,
    {"slot": 270, "window": 8},
    lambda rng: {"slot": rng.randint(275, 370), "window": rng.choice([4, 8, 10, 16])},
)
