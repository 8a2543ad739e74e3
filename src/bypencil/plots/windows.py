"""Figures for envelopes, windows and the safe-list."""

from collections.abc import Sequence

import numpy as np
from matplotlib.patches import Rectangle
from numpy.typing import ArrayLike

from bypencil._support.arguments import flag, shaped, whole
from bypencil._support.printing import count, num
from bypencil.plots import picture as p
from bypencil.plots.picture import Picture, canvas, cell, require_drawable, styled
from bypencil.windows import game_lengths, safe_list, times_read


def _checked_ends(game_ends: Sequence[int]) -> list[int]:
    ends: list[int] = np.cumsum(game_lengths(game_ends)).tolist()
    if not ends:
        raise ValueError("game_ends must hold at least one game")
    return ends


@styled
def envelopes(decisions: ArrayLike) -> Picture:
    """One envelope for each decision, with its x and y."""
    points = shaped("decisions", decisions, "window", 2)
    require_drawable("decisions", 4 * len(points))
    figure, axes = canvas(1.6, bare=True)
    for tick, (x, y) in enumerate(points):
        outline = np.array([[0, 1], [0, 0], [1, 0], [1, 1], [0, 1], [0.5, 0.72], [1, 1]])
        axes.plot(tick + 0.06 + 0.88 * outline[:, 0], outline[:, 1], color=p.ORANGE, lw=1.3)
        for height, text in ((0.5, num(x)), (0.2, num(y)), (-0.22, str(tick))):
            axes.text(tick + 0.5, height, text, ha="center", va="center")
    for height, name in ((0.5, "x"), (0.2, "y"), (-0.22, "tick")):
        axes.text(-0.1, height, name, ha="right", va="center", color=p.MUTED)
    axes.set(xlim=(-0.8, len(points)), ylim=(-0.4, 1.05))
    targets = ", ".join(f"({num(x)}, {num(y)})" for x, y in points)
    return Picture(figure, f"{len(points)} envelopes, one per tick, holding {targets}.")


@styled
def diary_strip(game_ends: Sequence[int]) -> Picture:
    """Games laid end to end, with the line on which each opens."""
    game_ends = _checked_ends(game_ends)
    require_drawable("game_ends", 2 * len(game_ends))
    figure, axes = canvas(0.9, bare=True)
    lengths = game_lengths(game_ends)
    for game, (end, length) in enumerate(zip(game_ends, lengths, strict=True), 1):
        cell(axes, end - length, 0, f"game {game}", p.FAINT, length)
    for line in (0, *game_ends):
        axes.plot([line, line], [-0.5, 0.4], color=p.INK, lw=1.3)
        axes.text(line, -0.55, str(line), ha="center", va="top")
    axes.set(xlim=(-0.04 * game_ends[-1], 1.04 * game_ends[-1]), ylim=(-0.85, 0.45))
    return Picture(
        figure, f"Games laid end to end. Their ends are {', '.join(map(str, game_ends))}."
    )


@styled
def overlap(game_length: int = 12, window: int = 8, stride: int = 1) -> Picture:
    """Every window that fits in one game, and the first that does not."""
    game_length, window = whole("game_length", game_length, 1), whole("window", window, 1)
    stride = whole("stride", stride, 1)
    windows = max(game_length - window, 0) // stride + 2
    require_drawable("game_length and window", max(windows * window, game_length))
    starts = safe_list([game_length], window)[::stride].tolist()
    misfit = len(starts) * stride
    reads, rows = times_read([game_length], window, stride), len(starts) + 1
    figure, axes = canvas(min(0.36 * rows + 1.1, 6), bare=True)
    for row, start in enumerate([*starts, misfit]):
        axes.text(-0.3, -row, f"start {start}", ha="right", va="center")
        for line in range(start, start + window):
            fill = p.ORANGE if start != misfit else p.FAINT if line < game_length else p.RED
            cell(axes, line, -row, "×" if line >= game_length else "", fill)
    for y, name, values in ((1, "line", np.arange(game_length)), (-rows, "read by", reads)):
        axes.text(-0.3, y, name, ha="right", va="center", color=p.MUTED)
        for line in range(0, game_length, -(-game_length // 14)):
            axes.text(line + 0.5, y, str(values[line]), ha="center", va="center")
    axes.plot([game_length] * 2, [0.5 - rows, 1.3], color=p.INK, lw=1.3)
    right = max(misfit + window, game_length)
    axes.set(xlim=(-0.22 * right, right + 0.1), ylim=(-rows - 0.4, 1.4))
    return Picture(
        figure,
        f"{count(len(starts), 'window')} of {window} in a game of {game_length} moments, drawn as "
        f"staggered bars. The window from line {misfit} sticks out past the end.",
    )


@styled
def seam(
    game_ends: Sequence[int], start: int, window: int = 8, with_slots: bool = False
) -> Picture:
    """A close-up of one window and its lines, and their slots if asked."""
    game_ends, with_slots = _checked_ends(game_ends), flag("with_slots", with_slots)
    start, window = whole("start", start, 0, game_ends[-1] - 1), whole("window", window, 1)
    require_drawable("window", window)
    end = next(end for end in game_ends if start < end)
    lines = range(max(start - 2, 0), start + window + 1)
    safe = safe_list(game_ends, window)
    slots = {
        int(safe[slot]): slot for slot in range(*np.searchsorted(safe, [lines[0], lines.stop]))
    }
    rows = [(1, "window"), (0, "line"), (-0.8, "slot")][: 2 + with_slots]
    figure, axes = canvas(1.5 + 0.5 * with_slots, bare=True)
    bottom = rows[-1][0] - 0.3
    for line in lines:
        if start <= line < min(start + window, end):
            cell(axes, line, 1, fill=p.ORANGE)
        elif start <= line < start + window:  # hollow, since red is too like orange to fill with
            axes.add_patch(Rectangle((line + 0.05, 0.64), 0.9, 0.72, fill=False, ec=p.RED))
            axes.text(line + 0.5, 1, "×", ha="center", va="center", color=p.RED, weight="bold")
        if (line - lines[0]) % -(-len(lines) // 12) == 0:
            for (y, _), text in zip(rows[1:], (line, slots.get(line, "–")), strict=False):
                axes.text(line + 0.5, y, str(text), ha="center", va="center", size=10.5)
    for y, name in rows:
        axes.text(lines[0] - 0.1, y, name, ha="right", va="center", color=p.MUTED)
    if end in lines:
        axes.plot([end, end], [bottom, 1.6], color=p.INK, lw=1.3)
        axes.text(end, 1.7, "seam", ha="center")
    axes.set(xlim=(lines[0] - 0.17 * len(lines), lines[-1] + 1), ylim=(bottom - 0.1, 2.1))
    crossed = count(max(start + window - end, 0), "decision")
    return Picture(figure, f"The window from line {start} takes {crossed} from the next game.")


@styled
def clocks(window: int = 8, ticks: int = 24) -> Picture:
    """Which situations are read at study, and which in live play."""
    window, ticks = whole("window", window, 1), whole("ticks", ticks, 1)
    require_drawable("ticks", 2 * ticks)
    figure, axes = canvas(2.1, bare=True)
    studied, seen = safe_list([ticks], window).tolist(), range(0, ticks, window)
    for y, name, read in ((2, "Study: situations read", studied), (0, "Live play", list(seen))):
        axes.text(0, y + 0.6, name)
        for tick in range(ticks):
            cell(axes, tick, y, "●" * (tick in read), p.BLUE if tick in read else p.WASH)
    axes.set(xlim=(0, ticks), ylim=(-0.5, 3.1))
    return Picture(
        figure,
        f"In a game of {ticks} moments, study reads {len(studied)} situations in a row. Live "
        f"play reads {len(seen)}, one every {window} ticks.",
    )


@styled
def padding(game_length: int = 6, window: int = 4) -> Picture:
    """The lines that each start reads when windows are padded rather than dropped."""
    game_length, window = whole("game_length", game_length, 1), whole("window", window, 1)
    require_drawable("game_length and window", game_length * window)
    figure, axes = canvas(min(0.38 * game_length + 0.4, 50), bare=True)
    for start in range(game_length):
        axes.text(-0.2, -start, f"start {start}", ha="right", va="center")
        for line in range(start, start + window):
            real = line < game_length
            label = str(line) if real else f"({game_length - 1})"
            cell(axes, line, -start, label, p.ORANGE if real else p.FAINT)
    axes.plot([game_length] * 2, [0.5 - game_length, 0.5], color=p.INK, lw=1.3)
    axes.text(game_length + 0.2, 0, "padding", va="center")
    axes.set(xlim=(-1.8, game_length + window - 1), ylim=(0.4 - game_length, 0.6))
    return Picture(
        figure,
        f"A game of {game_length} moments gives {game_length} padded windows of {window}. Past "
        "the end, each repeats the last line.",
    )
