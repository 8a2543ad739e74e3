"""Figures for the two toys on which Why envelopes? trains its weights."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.figure import Figure

from bypencil._support.arguments import Floats
from bypencil.plots import picture as p
from bypencil.plots.picture import Picture, canvas, styled


@styled
def weight_at_a_fork(in_turn: Floats, right_only: Floats) -> Picture:
    """A weight after each nudge, when left and right games take turns and when all go right."""
    figure, axes = canvas(2.8)
    axes.plot(right_only, color=p.MUTED, ls="--", label="right games only")
    axes.plot(in_turn, color=p.BLUE, lw=1.2, label="left and right in turn")
    axes.set(xlabel="pairs studied", ylabel="weight", ylim=(-1.1, 1.1))
    axes.set_yticks([-1, 0, 1], ["left, −1", "0", "right, +1"])
    axes.legend(loc="lower right")
    return Picture(
        figure,
        f"With left and right games in turn, the weight zigzags, and ends at {in_turn[-1]:.2f}. "
        f"With right games only, it climbs to {right_only[-1]:.2f}.",
    )


@styled
def hills(balls: Mapping[str, Sequence[float]]) -> Picture:
    """A hill for each entry of `balls`, with the ball drawn at its place on every tick."""
    figure = Figure((p.WIDTH, 2.3))
    reach = 1.2 * max(abs(place) for places in balls.values() for place in places)
    ground = np.linspace(-reach, reach)
    words = []
    for axes, (name, places) in zip(figure.subplots(1, len(balls)), balls.items(), strict=True):
        heights = 1.08 - (np.array(places) / reach) ** 2
        axes.fill_between(ground, 1 - (ground / reach) ** 2, color=p.FAINT)
        axes.plot(places, heights, "o", color=p.BLUE, mfc=p.PAPER, ms=9)
        axes.plot(places[-1], heights[-1], "o", color=p.BLUE, ms=9)
        axes.set(title=name, xlabel="place", yticks=[], ylim=(0, 1.2))
        axes.spines["left"].set_visible(False)
        words.append(f"{name}: the ball goes from {places[0]:g} to {places[-1]:.1f}.")
    return Picture(figure, " ".join(words))
