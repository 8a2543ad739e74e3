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

    # Both tables have a row for each spot that a move can leave.
    here, to_weights = _independent(grouping, walk.spots)  # that spot's feature
    there = fixed_point.ahead(here, walk.reach)  # the feature that it lands on, on average
    # On average, a move from each spot is this wrong:  rewards − drop @ weights
    drop = here - dilute * there
    # A nudge is how wrong × feature. Over all moves, the nudges then average  push − pull @ weights
    aims = here.T * shares
    push, pull = aims @ rewards, aims @ drop
    if full_gradient:
        # Its second piece is −dilute × how wrong × the landed feature. That adds nothing to the
        # push, because a move that pays lands nowhere.
        landings = fixed_point.ahead(shares, walk.reach)  # the share of moves onto each spot
        pull += dilute**2 * (here.T * landings) @ here  # from the landed worth in how wrong
        pull -= dilute * (there.T * shares) @ here  # from the left worth
    return to_weights(np.asarray(np.linalg.solve(pull, push)))


def _independent(grouping: Features, spots: int) -> tuple[Floats, Callable[[Floats], Floats]]:
    """New features that can say the same worths, and a function from their weights to ours.

    Overlapping features have weights to spare, so their equations have many solutions, and
    `np.linalg.solve` needs just one. A singular value decomposition finds features with none.
    """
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
        has_no_spare = len(solved) == len(weights)
        if has_no_spare or (scales == scales[0]).all():
            return weights
        # These are the smallest weights for the scaled features, which may not be so for ours.
        smallest = np.linalg.lstsq(table, table @ weights, rcond=1e-13)[0]
        says_the_same = abs(table @ (smallest - weights)).max() < 1e-9
        return smallest if says_the_same else weights

    return features[needed].T, to_weights
