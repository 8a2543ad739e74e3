"""State aggregation: many spots share one weight, and one move nudges it.

See Sutton and Barto, *Reinforcement Learning*, 2nd edition, section 9.3.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from bypencil._support.arguments import Floats, number, numbers, whole


@dataclass(frozen=True)
class Grouping:
    """A line of `spots`, cut into groups of `group_size` neighbours.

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
        return self.group(self.spots) + 1

    def group(self, spot: int) -> int:
        """The group that holds `spot`."""
        return (whole("spot", spot, 1, self.spots) - 1) // self.group_size

    def feature(self, spot: int) -> Floats:
        """The one-hot feature of `spot`: shape (groups,), with a 1 at its group."""
        feature = np.zeros(self.groups)
        feature[self.group(spot)] = 1
        return feature

    def worth(self, weights: ArrayLike, spot: int) -> float:
        """The worth of one spot: the weights dotted with its feature."""
        return float(self.checked(weights) @ self.feature(spot))

    def worths(self, weights: ArrayLike) -> Floats:
        """Every spot's worth: shape (spots,), with spot 1 at index 0."""
        return self.checked(weights)[np.arange(self.spots, dtype=np.int64) // self.group_size]

    def checked(self, weights: ArrayLike) -> Floats:
        """A float copy of `weights`, which must hold one finite number per group."""
        copy = numbers("weights", weights)
        if copy.shape != (self.groups,):
            raise ValueError(
                f"weights must be a row of {self.groups} numbers, one per group, "
                f"not shape {copy.shape}"
            )
        return copy


@dataclass(frozen=True, eq=False)
class Step:
    """One TD step: its `target`, `how_wrong` (the TD error) and the new `weights`."""

    target: float
    how_wrong: float
    weights: Floats


def td_step(
    grouping: Grouping,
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
        grouping: Which spots share a weight.
        weights: One number per group.
        left: The spot that the move started from.
        reward: What the move paid.
        landed: The spot that the move reached, or None if the game ended. A game cut
            off by a time limit has not ended: pass the spot that it reached.
        size: The step size α, at least 0.
        dilute: The discount γ, from 0 to 1.
        full_gradient: Also follow the target's slope, which semi-gradient TD leaves out.
    """
    weights = grouping.checked(weights)
    reward = number("reward", reward)
    size = number("size", size, 0)
    dilute = number("dilute", dilute, 0, 1)
    here = grouping.feature(whole("left", left, 1, grouping.spots))
    if landed is None:
        there = np.zeros(grouping.groups)  # nothing comes after the end
    else:
        there = grouping.feature(whole("landed", landed, 1, grouping.spots))

    target = reward + dilute * float(weights @ there)
    how_wrong = target - float(weights @ here)
    slope = here - dilute * there if full_gradient else here
    return Step(target, how_wrong, weights + size * how_wrong * slope)
