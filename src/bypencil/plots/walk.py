"""Figures for the random walk lab."""

from collections.abc import Mapping
from itertools import cycle

import numpy as np
from matplotlib.axes import Axes

from bypencil._support.arguments import Floats, Ints, instance, shaped, whole
from bypencil._support.printing import fixed
from bypencil.plots import picture as p
from bypencil.plots.picture import Picture, canvas, styled
from bypencil.plots.series import legend, named
from bypencil.walk.learning import Run
from bypencil.walk.world import RandomWalk

MOST_GAMES = 1000
MOST_CORNERS = 100  # along a shaded edge: matplotlib simplifies lines, but saves a fill whole


def _thinned(*rows: Floats) -> Floats:
    length = len(rows[0])
    return np.array(rows)[:, np.linspace(0, length - 1, min(length, MOST_CORNERS)).astype(int)]


def _count_games(axes: Axes) -> None:
    axes.locator_params(axis="x", nbins=5, integer=True)
    axes.xaxis.set_major_formatter("{x:,.0f}")


@styled
def walks(walk: RandomWalk, games: int = 3, seed: int = 0) -> Picture:
    """A few games, each as a path from the start to one end."""
    batches = instance("walk", walk, RandomWalk).play(whole("games", games, 1, MOST_GAMES), seed)
    paths, payouts = zip(*(game for batch in batches for game in batch.games()), strict=True)
    figure, axes = canvas(3)
    for path, payout, dashes in zip(paths, payouts, cycle(["-", "--", ":"])):
        beyond = walk.spots * (0.5 + 0.55 * payout)
        axes.plot([*path, beyond], range(len(path) + 1), marker=".", color=p.INK, ls=dashes, lw=1.3)
        paid = f"{payout:+.0f}".replace("-", "−")
        axes.text(beyond, len(path) + 0.6, paid, ha="center", va="top", color=p.GREEN)
    axes.axvspan(1, walk.spots, color=p.WASH, zorder=0)
    axes.set(xlabel="spot", ylabel="moves made", ylim=(max(map(len, paths)) + 4, -1))
    axes.locator_params(axis="y", integer=True, nbins=5)
    lengths = ", ".join(str(len(path)) for path in paths)
    return Picture(
        figure, f"Games zigzag from spot {walk.start} and fall off an end, after {lengths} moves."
    )


@styled
def four_spots() -> Picture:
    """Two groups of two spots: their true worths, two staircases and ten moves."""
    figure, axes = canvas(3.6)
    spots, truth = [1, 2, 3, 4], [-1, -1 / 3, 1 / 3, 1]
    axes.axvspan(2.5, 4.5, color=p.WASH)
    axes.plot(spots, truth, "o", color=p.MUTED, ms=9)
    for name, height, colour, dashes in [("best", 0.6, p.INK, ":"), ("TD", 0.4, p.BLUE, "-")]:
        axes.plot([0.5, 2.5, 2.5, 4.5], [-height, -height, height, height], dashes, color=colour)
        axes.text(4.55, height, f"{name} {height}", color=colour, va="center")
    arrow = {"arrowstyle": "-|>", "color": p.ORANGE, "lw": 1.8, "shrinkA": 7, "shrinkB": 7}
    for words, place, left, landed in [
        ("3 cross", (2.65, -0.1), (3, 1 / 3), (2, -1 / 3)),
        ("3 stay", (2.85, 0.78), (3, 1 / 3), (4, 1)),
        ("4 fall off", (4.3, 1.1), (4, 1), (5.4, 1)),
    ]:
        axes.annotate("", landed, left, arrowprops=arrow)
        axes.text(*place, words, color=p.ORANGE)
    axes.set_xticks(spots, ["low\nouter", "low\ninner", "high\ninner", "high\nouter"])
    axes.set_yticks(truth, ["−1", "−1/3", "1/3", "1"])
    axes.set(xlim=(0.5, 5.4), ylim=(-1.15, 1.3), ylabel="worth")
    return Picture(
        figure,
        "Four spots are worth −1, −1/3, 1/3 and 1. The best stairs are at ±0.6, and TD's at ±0.4. "
        "From the high group's inner spot, 3 moves cross to the low group's inner spot, and 3 go "
        "to the outer spot. From there, 4 fall off.",
    )


@styled
def curves(games: Ints, errors: Mapping[str, Floats]) -> Picture:
    """Named learning curves: the mean over runs, and one standard deviation each way.

    Each of `errors` has shape (runs, len(games)).
    """
    played = shaped("games", games, "games")
    figure, axes = canvas(3.3)
    lines, ends = [], []
    for name, values, style in named("errors", errors):
        runs = shaped(f"errors[{name!r}]", values, "runs", len(played))
        mean, spread = runs.mean(axis=0), runs.std(axis=0)
        band = _thinned(played, mean - spread, mean + spread)
        axes.fill_between(*band, color=style["color"], alpha=0.15, lw=0)
        lines.append((name, axes.plot(played, mean, **style)[0]))
        ends.append(f"{name} ends at {mean[-1]:.2f}")
    axes.set(xlabel="games played", ylabel="error", ylim=(0, None))
    _count_games(axes)
    legend(axes, lines, loc="upper right")
    return Picture(figure, f"Error against games played, averaged over runs: {'; '.join(ends)}.")


@styled
def shares(walk: RandomWalk) -> Picture:
    """How the walk's visits are shared among the spots."""
    figure, axes = canvas(2.6)
    percent = 100 * instance("walk", walk, RandomWalk).visit_shares()
    busiest, top = int(percent.argmax()) + 1, 1.35 * np.sort(percent)[-2:][0]
    spots = np.arange(1.0, walk.spots + 1)
    hill = _thinned(spots, np.minimum(percent, top / 1.35))
    axes.fill_between(*hill, color=p.MUTED, alpha=0.2, lw=0)
    axes.plot(spots, percent, color=p.MUTED)
    axes.text(busiest, top, f"  ↑ the start: {percent.max():.2f}%", va="top")
    axes.set(xlabel="spot", ylabel="% of visits", ylim=(0, top))
    return Picture(
        figure,
        f"Visit shares form a hill that falls to {percent[0]:.3f}% at the ends, with a spike of "
        f"{percent.max():.2f}% at spot {busiest}.",
    )


@styled
def arrivals(runs: Mapping[str, Run], resting: Mapping[str, Floats]) -> Picture:
    """Each run's first weight as it learns, beside the level where it should come to rest."""
    figure, axes = canvas(3.3)
    levels = {name: values for name, values, _ in named("resting", resting)}
    lines, ends = [], []
    for name, run, style in named("runs", runs):
        instance(f"runs[{name!r}]", run, Run)
        if name not in levels:
            raise ValueError(f"resting must hold weights for every run, but has none for {name!r}")
        level = shaped(f"resting[{name!r}]", levels[name], "weights")[0]
        axes.axhline(level, color=style["color"], lw=0.8)
        lines.append((name, axes.plot(run.games, run.history[:, 0], **style)[0]))
        ends.append(f"{name} reaches {fixed(run.weights[0], 2)}, against {fixed(level, 2)}")
    axes.set(xlabel="games played", ylabel="first weight")
    _count_games(axes)
    legend(axes, lines, loc="upper right")
    return Picture(figure, f"The first weight falls from 0 to its solved level: {'; '.join(ends)}.")
