"""Learning with one-hot features, where a step reads and writes single weights.

A game is given as its `path`, the group that each move leaves, and the `payout` of its last move.
Weights are a list, changed in place: for one number at a time, that is several times quicker.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from bypencil._support.arguments import Floats, Ints

LONG = 1_000_000  # moves: past this, a batch is read in place rather than copied


def paths(
    spots: Ints, ends: Ints, payouts: Floats, group_size: int, skip_stays: bool
) -> Iterator[tuple[Sequence[int], float]]:
    """Each game of a batch. With `skip_stays`, moves within one group may be left out."""
    groups = spots.astype(np.int32)  # changed in place, since one game can be very long
    groups -= 1
    groups //= min(group_size, 2**31 - 1)
    if skip_stays and len(groups) < LONG:
        is_kept = np.append(True, groups[1:] != groups[:-1])
        is_kept[ends[:-1]] = True  # each game's first move
        kept = np.flatnonzero(is_kept)
        groups, ends = groups[kept], np.searchsorted(kept, ends)
    moves = groups.tolist() if len(groups) < LONG else groups.data
    first = 0
    for end, payout in zip(ends.tolist(), payouts.tolist(), strict=True):
        yield moves[first:end], payout
        first = end


def td(
    weights: list[float], path: Sequence[int], payout: float, size: float, dilute: float, full: bool
) -> None:
    landings = iter(path)
    left = next(landings)
    for landed in landings:
        nudge = size * (dilute * weights[landed] - weights[left])
        weights[left] += nudge
        if full:
            weights[landed] -= dilute * nudge
        left = landed
    weights[left] += size * (payout - weights[left])


def monte_carlo(
    weights: list[float], path: Sequence[int], payout: float, size: float, dilute: float
) -> None:
    if dilute == 1:
        for left in path:
            weights[left] += size * (payout - weights[left])
    else:
        for wait, left in zip(reversed(range(len(path))), path, strict=True):
            weights[left] += size * (payout * dilute**wait - weights[left])
