"""State aggregation: many spots share one weight, and one move nudges it.

See Sutton and Barto, *Reinforcement Learning*, 2nd edition, section 9.3.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike

from bypencil._support.arguments import LARGEST, Floats, flag, number, row_of, whole
from bypencil._support.limits import MOST_KEPT, room_for


@dataclass(frozen=True)
class Grouping:
    """A track of `spots`, cut into groups of `group_size` neighbours.

    Spots count from 1 and groups from 0. The last group is short when
    `group_size` does not divide `spots`.
    """

    spots: int
    group_size: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "spots", whole("spots", self.spots, 1))
        object.__setattr__(self, "group_size", whole("group_size", self.group_size, 1))

    @property
    def groups(self) -> int:
        """How many groups there are, and so how many weights."""
        return (self.spots - 1) // self.group_size + 1

    def group(self, spot: int) -> int:
        """The group that holds `spot`."""
        spot = whole("spot", spot, 1, self.spots)

        return (spot - 1) // self.group_size

    def feature(self, spot: int) -> Floats:
        """The one-hot feature of `spot`: shape (groups,), with a 1 at its group."""
        room_for(self.groups, "spots / group_size")

        row = np.zeros(self.groups)
        row[self.group(spot)] = 1
        return row

    def worth(self, weights: ArrayLike, spot: int) -> float:
        """The worth of one spot: the weights dotted with its feature."""
        weights = self.checked(weights)

        return float(weights @ self.feature(spot))

    def worths(self, weights: ArrayLike) -> Floats:
        """Every spot's worth: shape (spots,), with spot 1 at index 0."""
        room_for(self.spots, "spots")
        weights = self.checked(weights)

        spots = np.arange(1, self.spots + 1, dtype=np.int64)
        return weights[(spots - 1) // self.group_size]

    def checked(self, weights: ArrayLike) -> Floats:
        """A float copy of `weights`, which must hold one finite number per group."""
        return row_of("weights", weights, self.groups)


class Features(Protocol):
    """Any way to describe a spot by a row of numbers. `Grouping` is the simplest."""

    def feature(self, spot: int) -> Floats:
        """The row for `spot`, with one number per weight. Spots count from 1."""

    def worths(self, weights: ArrayLike) -> Floats:
        """The weights dotted with each spot's feature, with spot 1 at index 0."""


@dataclass(frozen=True, eq=False, slots=True)
class Step:
    """One TD step: its `target`, `how_wrong` (the TD error) and the new `weights`."""

    target: float
    how_wrong: float
    weights: Floats

    def __post_init__(self) -> None:
        if not np.isfinite(self.how_wrong):
            raise ValueError("weights must give finite worths, but these overflow")


def td_step(
    grouping: Features,
    weights: ArrayLike,
    left: int,
    reward: float,
    landed: int | None,
    size: float = 0.1,
    dilute: float = 0.9,
    full_gradient: bool = False,
) -> Step:
    """Learn from one move by TD(0). The `weights` passed in are not changed.

    Args:
        grouping: Which spots share a weight: a `Grouping`, a `Tiling` or other `Features`.
        weights: One number per group, or per entry of a feature.
        left: The spot that the move started from.
        reward: What the move paid.
        landed: The spot that the move reached, or None if the game ended. A game cut
            off by a time limit has not ended: pass the spot that it reached.
        size: The step size α, at least 0. It is not divided among a `Tiling`'s layers.
        dilute: The discount γ, from 0 to 1.
        full_gradient: Also follow the target's slope, which semi-gradient TD leaves out.
    """
    weights, reward = _checked_move(grouping, weights, left, reward, landed)
    size, dilute = _checked_rule(size, dilute, full_gradient)

    here = feature_of(grouping, left, len(weights))
    there = feature_of(grouping, landed, len(weights))  # 0s at game over
    target = reward + dilute * (weights @ there)
    how_wrong = target - weights @ here
    new_weights = weights + size * how_wrong * here
    if full_gradient:  # the second piece, which TD leaves out
        new_weights -= size * how_wrong * dilute * there
    return Step(float(target), float(how_wrong), new_weights)


def td_update(
    w: Floats, here: Floats, reward: float, there: Floats, size: float, dilute: float, full: bool
) -> tuple[float, float, Floats]:
    """`td_step` without its checks, for the long loop in `learn`, which has made them already.

    It takes weights `w` and two features, and returns the target, how wrong and the new weights.
    """
    target = reward + dilute * float(w.dot(there))
    how_wrong = target - float(w.dot(here))
    slope = here - dilute * there if full else here
    return target, how_wrong, w + size * how_wrong * slope


def feature_of(grouping: Features, spot: int | None, count: int) -> Floats:
    """The feature of `spot`, which must be `count` finite numbers. At game over, None, it is 0s.

    It is a copy, since `grouping` may go on to refill its array.
    """
    if spot is None:
        return np.zeros(count)
    spot = _checked_spot(grouping, "spot", spot)
    row = np.asarray(grouping.feature(spot), dtype=float)  # True and False will do for 1 and 0
    return row_of(f"grouping.feature({spot})", row, count)


def cached_features(grouping: Features, count: int) -> Callable[[int | None], Floats]:
    """`feature_of`, worked out just once for each spot, as far as memory allows."""
    overhead = 50  # numbers' worth, for each feature that is remembered
    return lru_cache(MOST_KEPT // (count + overhead))(partial(feature_of, grouping, count=count))


def count_weights(grouping: Features, spots: int | None = None) -> int:
    """How many weights `grouping` has. Given a walk's `spots`, it must cover those and no more."""
    first = _checked_spot(grouping, "spot", 1)
    if not hasattr(grouping, "worths"):
        raise ValueError("grouping must have the method worths(weights), as well as feature(spot)")
    count = np.size(grouping.feature(first))
    if spots and (covered := count_spots(grouping, count)) != spots:
        raise ValueError(f"grouping must have the walk's {spots} spots, not {covered}")
    return count


def count_spots(grouping: Features, weight_count: int) -> int:
    """How many spots `grouping` covers."""
    return getattr(grouping, "spots", None) or len(grouping.worths(np.zeros(weight_count)))


def _checked_move(
    grouping: Features, weights: ArrayLike, left: int, reward: float, landed: int | None
) -> tuple[Floats, float]:
    left = _checked_spot(grouping, "left", left)
    if landed is not None:
        _checked_spot(grouping, "landed", landed)
    count = np.size(grouping.feature(left))
    return row_of("weights", weights, count), number("reward", reward)


def _checked_rule(size: float, dilute: float, full_gradient: bool) -> tuple[float, float]:
    flag("full_gradient", full_gradient)
    return number("size", size, 0), number("dilute", dilute, 0, 1)


def _checked_spot(grouping: Features, name: str, spot: int) -> int:
    if not hasattr(grouping, "feature") or isinstance(grouping, type):
        raise ValueError(f"grouping must be a Grouping or other Features, not {grouping!r}")
    return whole(name, spot, 1, getattr(grouping, "spots", LARGEST))
