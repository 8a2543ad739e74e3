"""Figures for the random walk lab."""

from collections.abc import Mapping

import numpy as np

from bypencil._support.arguments import Floats, Ints
from bypencil._support.printing import fixed
from bypencil.plots import picture as p
from bypencil.plots.picture import Picture, canvas, styled
from bypencil.walk.learning import Run
from bypencil.walk.world import RandomWalk


@styled
def walks(walk: RandomWalk, games: int = 3, seed: int = 0) -> Picture:
    """A few games, each as a path from the start to one end."""
    figure, axes = canvas(3)
    moves = next(walk.play(games, seed))
    paths = np.split(moves.spots, moves.ends[:-1])
    for path, payout, (colour, dashes) in zip(paths, moves.payouts, p.SERIES, strict=False):
        beyond = walk.spots * (0.5 + 0.55 * payout)
        axes.plot([*path, beyond], range(len(path) + 1), color=colour, ls=dashes, marker=".")
        axes.text(
            beyond, len(path) + 0.6, f"{payout:+.0f}".replace("-", "−"), ha="center", va="top"
        )
    axes.axvspan(1, walk.spots, color=p.WASH, zorder=0)
    axes.set(xlabel="spot", ylabel="moves made", ylim=(max(map(len, paths)) + 4, -1))
    lengths = ", ".join(str(len(path)) for path in paths)
    return Picture(
        figure, f"Games zigzag from spot {walk.start} and fall off an end, after {lengths} moves."
    )


@styled
def curves(games: Ints, errors: Mapping[str, Floats]) -> Picture:
    """Up to three learning curves: the mean over runs, and one standard deviation each way."""
    figure, axes = canvas(3.3)
    for (name, runs), (colour, dashes) in zip(errors.items(), p.SERIES, strict=False):
        mean, spread = runs.mean(axis=0), runs.std(axis=0)
        axes.fill_between(games, mean - spread, mean + spread, color=colour, alpha=0.2, lw=0)
        axes.plot(games, mean, color=colour, ls=dashes, label=name)
    axes.set(xlabel="games played", ylabel="error", ylim=(0, None))
    axes.locator_params(axis="x", nbins=5)
    axes.legend(loc="upper right")
    ends = "; ".join(f"{name} ends at {runs[:, -1].mean():.2f}" for name, runs in errors.items())
    return Picture(figure, f"Error against games played, averaged over runs: {ends}.")


@styled
def shares(walk: RandomWalk) -> Picture:
    """How the walk's visits are shared among the spots."""
    figure, axes = canvas(2.6)
    percent = 100 * walk.visit_shares()
    busiest, top = int(percent.argmax()) + 1, 1.35 * np.sort(percent)[-2]
    axes.stairs(percent, np.arange(walk.spots + 1) + 0.5, fill=True, color=p.BLUE, alpha=0.35)
    axes.stairs(percent, np.arange(walk.spots + 1) + 0.5, color=p.BLUE)
    axes.text(busiest, top, f" ↑ the start: {percent.max():.2f}%", va="top")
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
    for (name, run), (colour, dashes) in zip(runs.items(), p.SERIES, strict=False):
        axes.axhline(resting[name][0], color=colour, lw=0.8)
        axes.plot(run.games / 1000, run.history[:, 0], color=colour, ls=dashes, label=name)
    axes.set(xlabel="thousands of games", ylabel="first weight")
    axes.legend(loc="upper right")
    ends = "; ".join(
        f"{name} reaches {fixed(run.weights[0], 2)}, against {fixed(resting[name][0], 2)}"
        for name, run in runs.items()
    )
    return Picture(figure, f"The first weight falls from 0 to its solved level: {ends}.")
