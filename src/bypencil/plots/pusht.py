"""The Push-T table, drawn to scale."""

from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Circle, Polygon
from numpy.typing import ArrayLike

from bypencil._support.arguments import Floats, numbers, shaped
from bypencil.plots import picture as p
from bypencil.plots.picture import Picture, canvas, styled
from bypencil.pusht import table as measures


def _draw_board(axes: Axes, now: Floats) -> None:
    goal, block = (measures.to_table(measures.OUTLINE, pose) for pose in (measures.GOAL, now[2:]))
    axes.add_patch(Circle((now[0], now[1]), measures.HAND_RADIUS, color=p.BLUE))
    axes.add_patch(Polygon(goal, fill=False, ec=p.GREEN, ls="--", lw=1.6, label="goal"))
    axes.add_patch(Polygon(block, fc=p.FAINT, ec=p.INK, alpha=0.9, label="T"))


@styled
def table(situation: ArrayLike, targets: ArrayLike = ()) -> Picture:
    """The hand, the T and the goal, with any target points ahead of the hand."""
    now = measures.checked_situation(situation)
    points = np.atleast_2d(numbers("targets", targets))
    points = shaped("targets", points, "targets", 2) if points.size else np.empty((0, 2))
    figure, axes = canvas(4.6)
    # The legend would show the hand's circle as a rectangle, so a dot carries its label.
    axes.plot(*now[:2], "o", color=p.BLUE, label="hand")
    _draw_board(axes, now)
    axes.plot(*now[2:4], "+", color=p.INK, ms=9)
    if len(points):
        name = "decisions" if len(points) > 1 else "decision"
        axes.plot(*points.T, ".-", color=p.ORANGE, lw=1, label=name)
    figure.legend(loc="outside upper center", ncols=4, columnspacing=1)
    ticks = np.linspace(0, measures.SIDE, 5)
    axes.set(xlim=(0, measures.SIDE), ylim=(measures.SIDE, 0), xticks=ticks, yticks=ticks)
    axes.set(aspect="equal", xlabel="x", ylabel="y (runs down)")
    axes.spines[:].set_visible(True)
    return Picture(
        figure,
        f"A square table with a T-shaped goal in the middle. The hand is at ({now[0]:.0f}, "
        f"{now[1]:.0f}). The T is at ({now[2]:.0f}, {now[3]:.0f}), with a twist of {now[4]:.1f}.",
    )


@styled
def tables(games: Mapping[str, Floats]) -> Picture:
    """Games side by side. Each is given as its situations so far, and shows the hand's path."""
    figure = Figure((p.WIDTH, 2.8))
    words = []
    for axes, (name, situations) in zip(figure.subplots(1, 2), games.items(), strict=True):
        _draw_board(axes, situations[-1])
        axes.plot(*situations[-30:, :2].T, color=p.BLUE, lw=1)
        axes.set(xlim=(0, measures.SIDE), ylim=(measures.SIDE, 0), xticks=[], yticks=[])
        axes.set(aspect="equal", title=name)
        axes.spines[:].set_visible(True)
        words.append(f"{name}: score {measures.score(situations[-1]):.2f}.")
    return Picture(figure, " ".join(["Two Push-T tables.", *words]))


@styled
def two_views(pose: Floats, seen: Floats) -> Picture:
    """A hand and the T: on the table, and as the T sees them."""
    figure = Figure((p.WIDTH, 2.8))
    views = {"On the table": pose, "As the T sees it": np.zeros(3)}
    words = []
    for axes, (name, pose) in zip(figure.subplots(1, 2), views.items(), strict=True):
        hand = measures.to_table(seen, pose)
        axes.add_patch(Polygon(measures.to_table(measures.OUTLINE, pose), fc=p.FAINT, ec=p.INK))
        axes.add_patch(Circle((hand[0], hand[1]), measures.HAND_RADIUS, color=p.BLUE))
        axes.plot(*measures.to_table([[150, 0], [0, 0], [0, 150]], pose).T, color=p.PURPLE)
        axes.set(xlim=(pose[0] - 200, pose[0] + 200), ylim=(pose[1] + 200, pose[1] - 200))
        axes.set(aspect="equal", title=name)
        words.append(f"{name}, the hand is at ({hand[0]:z.0f}, {hand[1]:z.0f}).")
    return Picture(figure, " ".join(words))
