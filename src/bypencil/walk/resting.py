"""Staircases solved exactly: the best one, and the ones where learning comes to rest."""

import numpy as np

from bypencil._support.arguments import Floats, number
from bypencil.aggregation import Grouping
from bypencil.walk.world import RandomWalk


def best_weights(walk: RandomWalk, grouping: Grouping, dilute: float = 1.0) -> Floats:
    """The weights with the least error: each group's visit-weighted average true worth."""
    firsts, shares = walk.group_starts(grouping), walk.visit_shares()
    totals = np.add.reduceat(shares * walk.true_worths(dilute), firsts)
    return np.asarray(totals / np.add.reduceat(shares, firsts))


def resting_weights(
    walk: RandomWalk, grouping: Grouping, dilute: float = 1.0, full_gradient: bool = False
) -> Floats:
    """The weights at which the nudges of `td_step` cancel out on average.

    This is TD(0)'s fixed point (Sutton and Barto, section 9.4). With `full_gradient`, it is
    the minimum of the mean squared TD error (their section 11.5).
    """
    dilute = number("dilute", dilute, 0, 1)
    firsts, shares = walk.group_starts(grouping), walk.visit_shares()
    # flow[a, b] is the share of all moves that leave group a and land in group b
    into_groups = np.add.reduceat(walk.chances(), firsts, axis=1)
    flow = np.add.reduceat(shares[:, None] * into_groups, firsts, axis=0)

    pull = np.diag(np.add.reduceat(shares, firsts)) - dilute * flow
    if full_gradient:
        pull += np.diag(dilute**2 * flow.sum(axis=0)) - dilute * flow.T
    # Only a game's last move pays, and it lands nowhere, so both gradients share this side.
    paid = np.add.reduceat(shares * walk.mean_rewards(), firsts)
    return np.asarray(np.linalg.solve(pull, paid))
