"""The Push-T table, drawn to scale."""

import numpy as np
from matplotlib.patches import Circle, Polygon
from numpy.typing import ArrayLike

from bypencil._support.arguments import numbers, shaped
from bypencil.plots import picture as p
from bypencil.plots.picture import Picture, canvas, styled
from bypencil.pusht import table as measures


@styled
def table(situation: ArrayLike, targets: ArrayLike = ()) -> Picture:
    """The hand, the T and the goal, with any target points ahead of the hand."""
    now = measures.checked_situation(situation)
    points = measures.in_range("targets", numbers("targets", targets))
    points = (
        shaped("targets", np.atleast_2d(points), "targets", 2) if points.size else np.empty((0, 2))
    )
    figure, axes = canvas(4.3)
    goal, block = (measures.to_table(measures.OUTLINE, pose) for pose in (measures.GOAL, now[2:]))
    axes.add_patch(Polygon(goal, fill=False, ec=p.GREEN, ls="--", lw=1.6))
    axes.add_patch(Polygon(block, fc=p.FAINT, ec=p.INK, alpha=0.9))
    axes.add_patch(Circle((now[0], now[1]), measures.HAND_RADIUS, color=p.BLUE))
    axes.plot(*now[2:4], "+", color=p.INK, ms=9)
    axes.plot(*points.T, ".-", color=p.ORANGE, lw=1)
    axes.text(now[0] - 22, now[1], "hand", ha="right", va="center", color=p.BLUE)
    axes.text(block[:, 0].max() + 8, now[3], "T", va="center")
    axes.text(270, 235, "goal", color=p.GREEN)
    if len(points):
        name = "decisions" if len(points) > 1 else "decision"
        axes.text(points[-1, 0] + 10, points[-1, 1], name, va="center", color=p.ORANGE)
    ticks = np.linspace(0, measures.SIDE, 5)
    axes.set(xlim=(0, measures.SIDE), ylim=(measures.SIDE, 0), xticks=ticks, yticks=ticks)
    axes.set(aspect="equal", xlabel="x", ylabel="y (points down)")
    axes.spines[:].set_visible(True)
    return Picture(
        figure,
        f"A square table with a T-shaped goal in the middle. The hand is at ({now[0]:.0f}, "
        f"{now[1]:.0f}). The T is at ({now[2]:.0f}, {now[3]:.0f}), with a twist of {now[4]:.1f}.",
    )
