"""Weights solved exactly: the best ones, and the ones at which learning comes to rest.

Where features overlap, many sets of weights give the same worths. These functions give the
smallest, which is the set that learning reaches from weights of 0. (If overlapping features also
differ in size by a billion times or so, it is the smallest once they are scaled alike.)
"""

from collections.abc import Callable

import numpy as np

from bypencil._fast import fixed_point
from bypencil._support.arguments import Floats, flag, instance, number
from bypencil._support.limits import room_for
from bypencil.aggregation import Features, Grouping, count_weights, feature_of
from bypencil.walk.world import RandomWalk

MOST_ENTRIES = 6_000_000  # in the table of features, for anything but a Grouping


def best_weights(walk: RandomWalk, grouping: Features, dilute: float = 1.0) -> Floats:
    """The weights with the least error. For a group, that is its visit-weighted average worth."""
    instance("walk", walk, RandomWalk)
    count_weights(grouping, walk.spots)

    shares, truth = walk.visit_shares(), walk.true_worths(dilute)
    if type(grouping) is Grouping:
        groups = [grouping.group(spot) for spot in range(1, walk.spots + 1)]
        return np.asarray(np.bincount(groups, shares * truth) / np.bincount(groups, shares))
    here, to_weights = _independent(grouping, walk.spots)
    visited = here.T * shares
    return to_weights(np.asarray(np.linalg.solve(visited @ here, visited @ truth)))


def resting_weights(
    walk: RandomWalk, grouping: Features, dilute: float = 1.0, full_gradient: bool = False
) -> Floats:
    """The weights at which the nudges of `td_step` cancel out on average.

    This is TD(0)'s fixed point (Sutton and Barto, section 9.4). With `full_gradient`, it is
    the minimum of the mean squared TD error (their section 11.5).
    """
    instance("walk", walk, RandomWalk)
    count = count_weights(grouping, walk.spots)
    dilute, full_gradient = number("dilute", dilute, 0, 1), flag("full_gradient", full_gradient)

    shares, rewards = walk.visit_shares(), walk.mean_rewards()
    if type(grouping) is Grouping and walk.spots * count > 100_000:  # as below, in little memory
        return fixed_point.rest(
            shares, rewards, walk.reach, grouping.group_size, dilute, full_gradient
        )

    here, to_weights = _independent(grouping, walk.spots)  # a row for each spot that is left
    there = fixed_point.ahead(here, walk.reach)  # the feature that it lands on, on average
    average = here.T * shares  # for each weight, an average over the moves that nudge it
    # One equation for each weight:  average of worth(left) = average of target, which is
    #     average @ here @ weights = average @ (rewards + dilute × there @ weights)
    pull = average @ (here - dilute * there)
    if full_gradient:  # its second piece nudges the landed spot. A move that pays lands nowhere.
        landings = fixed_point.ahead(shares, walk.reach)
        pull += dilute * (dilute * here.T * landings - there.T * shares) @ here
    return to_weights(np.asarray(np.linalg.solve(pull, average @ rewards)))


def _independent(grouping: Features, spots: int) -> tuple[Floats, Callable[[Floats], Floats]]:
    """Features that say the same worths with no weight to spare, and a way back from theirs."""
    count = count_weights(grouping, spots)
    room_for(spots * count, "spots × weights", MOST_ENTRIES)

    table = np.array([feature_of(grouping, spot, count) for spot in range(1, spots + 1)])
    # Scale every column alike, or a small one would be taken for a big one's rounding error.
    scales = np.where(table.any(axis=0), abs(table).max(axis=0), 1)
    # Transposed, because the other way round the browser's LAPACK fails on one tiling in ten.
    directions, strengths, features = np.linalg.svd((table / scales).T, full_matrices=False)
    needed = strengths > 1e-13 * strengths[0]

    def to_weights(solved: Floats) -> Floats:
        weights: Floats = solved / strengths[needed] @ directions.T[needed] / scales
        if len(solved) == len(weights) or (scales == scales[0]).all():
            return weights
        smallest = np.linalg.lstsq(table, table @ weights, rcond=1e-13)[0]
        return smallest if abs(table @ (smallest - weights)).max() < 1e-9 else weights

    return features[needed].T, to_weights
