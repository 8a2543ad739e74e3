"""The Push-T table's measurements, and the score of a situation.

The figures are those of Chi et al., *Diffusion Policy* (2023). y points down.
"""

import numpy as np
import shapely
from numpy.typing import ArrayLike

from bypencil._support.arguments import Floats, numbers

SIDE = 512
HAND_RADIUS = 15
BAR = ((-60, 0), (60, 0), (60, 30), (-60, 30))
STEM = ((-15, 30), (15, 30), (15, 120), (-15, 120))
OUTLINE = np.array([*BAR[:3], *STEM[1:], STEM[0], BAR[3]], dtype=np.float64)
CENTRE_OF_GRAVITY = (0.0, 45.0)
GOAL = np.array([256, 256, np.pi / 4])
ENOUGH_COVER = 0.95
MOST_TICKS = 300


def turned(points: ArrayLike, twist: ArrayLike) -> Floats:
    """`points`, shape (..., 2), rotated about (0, 0) by `twist`."""
    points = np.asarray(points, dtype=np.float64)
    spun = (points[..., 0] + 1j * points[..., 1]) * np.exp(1j * np.asarray(twist))
    return np.asarray(spun)[..., None].view(np.float64)


def to_table(points: ArrayLike, pose: Floats) -> Floats:
    """Where `points`, given as the T sees them, lie when the T is at pose (x, y, twist)."""
    return turned(points, pose[..., 2]) + pose[..., :2]


def to_block(points: ArrayLike, pose: Floats) -> Floats:
    """Table `points` as the T sees them. This undoes `to_table`."""
    return turned(np.asarray(points) - pose[..., :2], -pose[..., 2])


_GOAL_PATCH = shapely.Polygon(to_table(OUTLINE, GOAL))


def score(situations: ArrayLike) -> Floats:
    """The score of each situation, shape (..., 5): 0 for no cover, 1 for 95% or more."""
    situations = numbers("situations", situations)
    if situations.shape[-1:] != (5,):
        raise ValueError(f"situations must have 5 numbers each, not shape {situations.shape}")
    blocks = shapely.polygons(to_table(OUTLINE, situations[..., None, 2:]))
    cover = shapely.area(shapely.intersection(blocks, _GOAL_PATCH)) / _GOAL_PATCH.area
    return np.asarray(np.minimum(cover / ENOUGH_COVER, 1.0))
