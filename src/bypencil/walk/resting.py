"""Weights solved exactly: the best ones, and the ones at which learning comes to rest.

Where features overlap, many sets of weights give the same worths. These functions give the
smallest, which is the set that learning reaches from weights of 0.
"""

import numpy as np

from bypencil._fast import solving
from bypencil._support.arguments import Floats, flag, instance, number
from bypencil._support.limits import room_for
from bypencil.aggregation import Features, Grouping, count_weights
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
    here, to_weights = _independent_features(walk, grouping)
    visited = here.T * shares
    return np.asarray(to_weights @ np.linalg.solve(visited @ here, visited @ truth))


def resting_weights(
    walk: RandomWalk, grouping: Features, dilute: float = 1.0, full_gradient: bool = False
) -> Floats:
    """The weights at which the nudges of `td_step` cancel out on average.

    This is TD(0)'s fixed point (Sutton and Barto, section 9.4). With `full_gradient`, it is
    the minimum of the mean squared TD error (their section 11.5).
    """
    instance("walk", walk, RandomWalk)
    count_weights(grouping, walk.spots)
    dilute, full_gradient = number("dilute", dilute, 0, 1), flag("full_gradient", full_gradient)
    shares, rewards = walk.visit_shares(), walk.mean_rewards()
    if type(grouping) is Grouping:  # the same equations, solved in little memory
        return solving.rest(shares, rewards, walk.reach, grouping.group_size, dilute, full_gradient)

    here, to_weights = _independent_features(walk, grouping)
    there = solving.ahead(here, walk.reach)  # the feature landed on, on average
    # A nudge is (reward + dilute × there·w − here·w) × here, and on average paid − pull @ w.
    paid = (here.T * shares) @ rewards
    pull = (here.T * shares) @ (here - dilute * there)
    if full_gradient:  # its second piece. A move that pays lands nowhere, so `paid` stays.
        landings = solving.ahead(shares, walk.reach)
        pull += dilute * (dilute * here.T * landings - there.T * shares) @ here
    return np.asarray(to_weights @ np.linalg.solve(pull, paid))


def _independent_features(walk: RandomWalk, grouping: Features) -> tuple[Floats, Floats]:
    """Features that can say the same worths with no weight to spare, one row per spot.

    Also the matrix that turns their weights back into `grouping`'s.
    """
    room_for(walk.spots * len(grouping.feature(1)), "spots × weights", MOST_ENTRIES)
    table = np.array([grouping.feature(spot) for spot in range(1, walk.spots + 1)], dtype=float)
    features, strengths, directions = np.linalg.svd(table, full_matrices=False)
    needed = strengths > 1e-12 * strengths[0]
    return features[:, needed], directions[needed].T / strengths[needed]
