"""Pictures of what a reader's function did. One that gave nothing drawable raises an error."""

from collections.abc import Iterable, Sequence
from operator import index
from typing import Any

import numpy as np

from bypencil._support.arguments import Floats
from bypencil._support.printing import count, num, row
from bypencil.marking import Function
from bypencil.marking.outcomes import plain
from bypencil.marking.sketches import MOST_ROWS, Bar, Panel, Sketch, image


def _short(value: float) -> str:
    return num(round(float(value), 4))


def _entries(values: Iterable[float], words: str) -> list[Bar]:
    """A box for each value. In `words`, {index} counts from 0 and {place} from 1."""
    texts = enumerate(map(_short, values))
    return [
        Bar(index, text, words.format(index=index, place=index + 1, it=text))
        for index, text in texts
    ]


def _groups(function: Function, spot: int, group_size: int) -> Panel:
    """The spot and its neighbours. Fractions are wide, so there are only five in all."""
    spots = range(max(spot - 4, 1), max(spot, 5) + 1)
    groups = [num(round(float(function(each, group_size)), 2)) for each in spots]
    bars = [Bar(index, it, f"spot {spots[index]} in group {it}") for index, it in enumerate(groups)]
    seams = [index for index, each in enumerate(spots) if index and (each - 1) % group_size == 0]
    about = f"Take spot {spot} and its neighbours, in groups of {group_size}."
    return Panel(about, {"spot": spots}, [("group", bars)], seams)


def _feature(function: Function, spot: int, spots: int, group_size: int) -> Panel:
    ends = [
        (first, min(first + group_size - 1, spots)) for first in range(1, spots + 1, group_size)
    ]
    held = [f"{first}–{last}" if last > first else first for first, last in ends]
    bars = _entries(function(spot, spots, group_size), "a {it} at position {index}")
    about = f"Take spot {spot} of {spots}, in groups of {group_size}."
    return Panel(about, {"group": range(len(held)), "its spots": held}, [("feature", bars)])


def _step(function: Function, weights: Floats, **move: Any) -> Panel:
    after = np.reshape(plain(function(weights.copy(), *move.values())), weights.shape)
    moved = [
        bar for bar in _entries(after - weights, "weight {index} moving by {it}") if bar.text != "0"
    ]
    roles: list[list[str]] = [[] for _ in weights]
    for role in filter(move.get, ("left", "landed")):
        roles[(move[role] - 1) // move["group_size"]].append(role)
    ending = f"lands on spot {move['landed']}" if move["landed"] else "ends the game"
    about = (
        f"In groups of {move['group_size']}, a move leaves spot {move['left']}, pays "
        f"{num(move['reward'])} and {ending}. Size is {move['size']} and dilute {move['dilute']}."
    )
    rulers: dict[str, Sequence[object]] = {
        "group": range(len(weights)),
        "move": ["both" if len(each) > 1 else "".join(each) for each in roles],
        "weight": [*map(_short, weights)],
    }
    return Panel(about, rulers, [("moved by", moved)])


def _windows(starts: Iterable[int], game_ends: list[int], window: int, about: str) -> Panel:
    rows = []
    for start in starts:
        if start < 0:
            raise ValueError("there is no line to draw it on")
        words = f"a window from line {start}"
        if start + window > game_ends[-1]:
            words += ", which runs off the end"
        elif any(start < end < start + window for end in game_ends):
            words += ", which crosses a seam"
        rows.append((f"start {start}", [Bar(start, "", words, window)]))
    return Panel(about, {"line": range(game_ends[-1])}, rows, game_ends)


def _count(function: Function, length: int, window: int) -> Panel:
    about = (
        f"Take a game of {count(length, 'moment')}, with windows of {window}. "
        "The counted windows are drawn one line apart, from line 0."
    )
    counted = function(length, window)
    if counted in range(MOST_ROWS):
        return _windows(range(int(counted)), [length], window, about)
    text = _short(counted)  # no number of windows can show this
    bar = Bar(0, text, f"a count of {text}", wide=2)
    return Panel(about, {"line": range(length)}, [("count", [bar])])


def _safe_list(function: Function, game_ends: list[int], window: int) -> Panel:
    about = f"Take games that end at {row(game_ends)}, with windows of {window}."
    return _windows(map(index, plain(function([*game_ends], window))), game_ends, window, about)


def _pair(
    function: Function,
    situations: Floats,
    decisions: Floats,
    safe: list[int],
    slot: int,
    window: int,
) -> Panel:
    # No two rows are alike, so each tells which line it was cut from.
    known = {
        tuple(entries): (line, kind)
        for kind, table in [("situation", situations), ("decision", decisions)]
        for line, entries in enumerate(table)
    }
    slots = [safe.index(line) if line in safe else "" for line in range(len(situations))]
    rulers: dict[str, Sequence[object]] = {"line": range(len(situations)), "slot": slots}
    pair = function(situations, decisions, safe, slot, window)
    rows = []
    for part, cut in zip(("question", "answer"), pair, strict=True):
        found = [known[tuple(entries)] for entries in np.atleast_2d(cut) if len(entries)]
        bars = [
            Bar(line, kind[0].upper(), f"line {line}'s {kind} in the {part}")
            for line, kind in found
        ]
        rows.append((part, bars))
    about = f"Take slot {slot}, with windows of {window}. S is a situation, and D a decision."
    return Panel(about, rulers, rows)


def _padding(function: Function, line: int, end: int, window: int) -> Panel:
    lines, mask = function(line, end, window)
    marks = [
        Bar(index, str(bool(it)), f"entry {index} marked as {'padding' if it else 'real'}")
        for index, it in enumerate(mask)
    ]
    rows = [("reads", _entries(lines, "entry {index} reading line {it}")), ("mask", marks)]
    about = f"A window of {window} starts on line {line}, and the next game opens on line {end}."
    seams = [end - line] * (end - line <= window)
    return Panel(about, {"entry": range(window)}, rows, seams)


def hides_no_step(reward: float, size: float, dilute: float, **_: Any) -> bool:
    """A small reward, or a factor of 0 or 1, could hide a step of the working."""
    return abs(reward) > 1 and 0 < size < 1 and 0 < dilute < 1


# Each suits inputs that are large enough to show a pattern, and small enough for a phone.
GROUPS = Sketch(_groups, lambda spot, group_size: 2 <= group_size <= 3 and spot <= 5)
FEATURE = Sketch(_feature, lambda spot, spots, group_size: 4 <= spots <= 7 and group_size > 1)
STEP = Sketch(_step, lambda weights, **move: 2 <= len(weights) <= 4 and hides_no_step(**move))
COUNT = Sketch(_count, lambda length, window: 3 <= window <= length <= 9)
SAFE_LIST = Sketch(
    _safe_list,
    lambda game_ends, window: 1 < window < 4 < game_ends[-1] <= 9 and len(game_ends) > 1,
)
PAIR = Sketch(_pair, lambda situations, **_: 5 <= len(situations) <= 9)
PADDING = Sketch(_padding, lambda line, end, window: window == 4 and end - line > 1)

EDGE = 1.15  # a larger worth is drawn at the edge of the staircase's picture


def staircase_sketch(truth: Floats, worths: Floats) -> str:
    """A data URL of `worths` against `truth`, from −1 to 1."""

    def line(values: Floats, style: str) -> str:
        xs, ys = np.linspace(34, 350, len(values)), 110 - 90 * values.clip(-EDGE, EDGE)
        points = " ".join(f"{x:.1f},{y:.1f}" for x, y in zip(xs, ys, strict=True))
        return f'<polyline points="{points}" style="fill:none;stroke-width:2;{style}"/>'

    labels = [(12, 25, "+1"), (20, 115, "0"), (12, 205, "−1"), (34, 230, "spot 1")]
    labels += [(292, 230, f"spot {len(truth)}"), (34, 252, "stairs: your worths")]
    labels += [(200, 252, "ramp: the true worths")]
    parts = [
        line(truth, "stroke:var(--muted);stroke-width:1.2"),
        line(worths, "stroke:var(--blue)"),
        *(
            f'<text x="{x}" y="{y}" style="fill:var(--ink)">{words}</text>'
            for x, y, words in labels
        ),
    ]
    return image(360, 262, parts)
