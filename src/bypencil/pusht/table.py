"""The Push-T table's measurements, and the score of a situation.

The figures are those of Chi et al., *Diffusion Policy* (2023). y points down.
"""

import numpy as np
from numpy.typing import ArrayLike

from bypencil import physics
from bypencil._support.arguments import Floats, numbers, row_of

SIDE = 512
HAND_RADIUS = 15
BAR = ((-60, 0), (60, 0), (60, 30), (-60, 30))
STEM = ((-15, 30), (15, 30), (15, 120), (-15, 120))
OUTLINE = np.array([*BAR[:3], *STEM[1:], STEM[0], BAR[3]], dtype=np.float64)
CENTRE_OF_GRAVITY = (0.0, 45.0)
GOAL = np.array([256, 256, np.pi / 4])
ENOUGH_COVER = 0.95
MOST_TICKS = 300
STEPS_PER_TICK, SECONDS_PER_STEP = 10, 0.01
PULL, DRAG = 100, 20  # on the hand: toward its target, and against its speed
MASS, MOMENT = 1, 3000  # of the T
WALL_CORNERS, WALL_RADIUS = ((5, 5), (506, 5), (506, 506), (5, 506)), 2
# The contact solver, as pymunk sets it by default. Pushing magnifies even the last digits.
ROUNDS = 10
SLOP = 0.10000000149011612  # the overlap that it lets be
OVERLAP_LEFT = 0.0017970074436457143  # the share of any deeper overlap left after a second
FARTHEST = 10**9  # far off the table, and far short of where the physics would overflow


def turned(points: ArrayLike, twist: ArrayLike) -> Floats:
    """`points`, shape (..., 2), rotated about (0, 0) by `twist`."""
    points = np.asarray(points, dtype=np.float64)
    x, y = points[..., 0], points[..., 1]
    cos, sin = np.cos(twist), np.sin(twist)
    return np.stack([x * cos - y * sin, x * sin + y * cos], axis=-1)


def to_table(points: ArrayLike, pose: Floats) -> Floats:
    """Where `points`, given as the T sees them, lie when the T is at pose (x, y, twist)."""
    return turned(points, pose[..., 2]) + pose[..., :2]


def to_block(points: ArrayLike, pose: Floats) -> Floats:
    """Table `points` as the T sees them. This undoes `to_table`."""
    return turned(np.asarray(points) - pose[..., :2], -pose[..., 2])


def in_range(name: str, values: Floats) -> Floats:
    """Return the argument `values`, which must be numbers that the table can work with."""
    if (abs(values) > FARTHEST).any():
        raise ValueError(f"{name} must hold numbers from -{FARTHEST:,} to {FARTHEST:,}")
    return values


def checked_situation(situation: ArrayLike) -> Floats:
    """`situation` as one row of five floats."""
    return in_range("situation", row_of("situation", situation, 5))


def checked_situations(situations: ArrayLike) -> Floats:
    """`situations` as floats of shape (..., 5)."""
    situations = numbers("situations", situations)
    if situations.shape[-1:] != (5,):
        raise ValueError(f"situations must have 5 numbers each, not shape {situations.shape}")
    return in_range("situations", situations)


def score(situations: ArrayLike) -> Floats:
    """The score of each situation, shape (..., 5): 0 for no cover, 1 for 95% or more."""
    situations = checked_situations(situations)

    poses = situations.reshape(-1, 5)[:, 2:]
    return _scores(poses).reshape(situations.shape[:-1])


def _scores(poses: Floats) -> Floats:
    if physics.substitute:
        return np.array([physics.substitute.score(*pose) for pose in poses.tolist()], dtype=float)
    import shapely  # only when needed: a browser does not have it

    goal = shapely.Polygon(to_table(OUTLINE, GOAL))
    blocks = shapely.polygons(to_table(OUTLINE, poses[:, None, :]))
    cover = shapely.area(shapely.intersection(blocks, goal)) / goal.area
    return np.asarray(np.minimum(cover / ENOUGH_COVER, 1.0))
