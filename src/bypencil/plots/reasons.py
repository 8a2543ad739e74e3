"""Still pictures of the reasons for envelopes. Each stands in for an explorer."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.figure import Figure

from bypencil._support.arguments import Floats, Ints
from bypencil._support.printing import count
from bypencil.plots import picture as p
from bypencil.plots.picture import Picture, canvas, styled
from bypencil.pusht.measures import IN_PERCENT, standard_error


@styled
def race(moves: int, thinking: int, window: int) -> Picture:
    """When two players think and when they move, on the way through the same job."""
    figure, axes = canvas(1.9)
    ends = []
    for row, length in enumerate((1, window)):
        ticks = [move + thinking * (move // length + 1) for move in range(moves)]
        ends.append(ticks[-1] + 1)
        axes.barh(row, ends[-1], 0.5, color=p.FAINT)
        axes.broken_barh([(tick, 1) for tick in ticks], (row - 0.25, 0.5), color=p.ORANGE)
    axes.set_yticks([0, 1], [f"{length} per plan" for length in (1, window)])
    axes.set(xlabel="time: grey is thinking, orange is moving", ylim=(1.5, -0.5))
    return Picture(
        figure,
        f"With one move per plan, the job takes {ends[0]} ticks. With {window}, just {ends[1]}.",
    )


@styled
def fork(walks: Mapping[str, Ints], half_width: int) -> Picture:
    """Hands that walk toward a block. Each entry of `walks` has shape (hands, ticks + 1)."""
    figure = Figure((p.WIDTH, 2.2))
    words = []
    for axes, (name, places) in zip(figure.subplots(1, len(walks)), walks.items(), strict=True):
        ticks = places.shape[1] - 1
        axes.barh(ticks + 0.7, 2 * half_width, 1.4, -half_width, color=p.FAINT, ec=p.INK)
        axes.plot(np.unique(places, axis=0).T, range(ticks + 1), color=p.BLUE, lw=1, alpha=0.6)
        axes.set(title=name, xlim=(-ticks - 1, ticks + 1))
        axes.set_axis_off()
        words.append(f"{name}: {(abs(places[:, -1]) > half_width).sum()} of {len(places)} get by.")
    return Picture(figure, " ".join(words))


@styled
def measured(
    measure: str, rows: Sequence[tuple[str, Floats]], top: float, hide_last: bool = False
) -> Picture:
    """The mean of each row's values as a bar, with its standard error. The last is orange."""
    names, values = zip(*rows, strict=True)
    shown = values[:-1] if hide_last else values
    means = [each.mean() for each in shown]
    figure, axes = canvas(0.55 * len(rows) + 0.8)
    errors = [*map(standard_error, shown)]
    colours = [p.MUTED] * (len(rows) - 1) + [p.ORANGE]
    axes.barh(range(len(shown)), means, 0.6, xerr=errors, color=colours, ecolor=p.INK)
    if hide_last:
        axes.text(0.02 * top, len(shown), "?", va="center")
    axes.set_yticks(range(len(rows)), [name.replace(", ", ",\n") for name in names])
    unit = ", %" if measure in IN_PERCENT else ""
    axes.set(xlabel=measure + unit, xlim=(0, top), ylim=(len(rows) - 0.5, -0.5))
    said = "; ".join(f"{name}: {mean:.2f}" for name, mean in zip(names, means, strict=False))
    return Picture(figure, f"Mean {measure}. {said}.")


@styled
def horizons(lines: int, now: int, sees: int, plans: int, opens: int) -> Picture:
    """The three horizons of one look, above the game that it falls in."""
    first = now - sees + 1
    figure, axes = canvas(2.1)
    bars = {
        "observation": (first, sees, p.BLUE, p.BLUE),
        "prediction": (first, plans, p.PAPER, p.ORANGE),
        "action": (now, opens, p.ORANGE, p.ORANGE),
        "the game": (0, lines, p.FAINT, p.FAINT),
    }
    for name, (start, length, fill, edge) in bars.items():
        axes.barh(name, length, 0.6, start - 0.5, color=fill, ec=edge)
    axes.invert_yaxis()
    axes.set(xlabel="line")
    return Picture(
        figure,
        f"At line {now}, a player sees {count(sees, 'situation')} and plans {plans} decisions, "
        f"both from line {first}. It opens {opens} of them, from line {now}.",
    )
