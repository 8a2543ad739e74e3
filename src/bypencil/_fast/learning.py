"""TD steps for one-hot features, where a step reads and writes single weights."""

from collections.abc import Container, Iterator, Sequence

import numpy as np

from bypencil._support.arguments import Floats, Ints

LONG = 1_000_000  # moves: past this, a batch is read in place rather than copied

Games = Iterator[tuple[Sequence[int], float]]  # each game's path through the groups, and payout


def learn_groups(
    weights: Floats,
    games: tuple[Ints, Ints, Floats],
    group_size: int,
    size: float,
    dilute: float,
    method: str,
    keep: Container[int],
) -> tuple[Floats, list[Floats]]:
    """Learn from `games`, given as their spots, ends and payouts.

    Returns the last weights, and those after each game in `keep`, which counts from 1.
    """
    w = weights.tolist()  # for one number at a time, a list is several times quicker
    skip_stays = dilute == 1 and method != "monte-carlo"
    rule = {"td": _td, "full-gradient": _full_gradient, "monte-carlo": _monte_carlo}[method]
    after_each = rule(w, _paths(*games, group_size, skip_stays), size, dilute)
    kept = [np.array(w) for game, _ in enumerate(after_each, 1) if game in keep]
    return np.array(w), kept


def _paths(spots: Ints, ends: Ints, payouts: Floats, group_size: int, skip_stays: bool) -> Games:
    path = spots.astype(np.int32)
    path -= 1
    path //= min(group_size, 2**31 - 1)
    if skip_stays and len(path) < LONG:
        # With dilute 1, a move within a group is exactly 0 wrong, so it can be passed over.
        matters = np.append(True, path[1:] != path[:-1])
        matters[ends[:-1]] = True
        kept = np.flatnonzero(matters)
        path, ends = path[kept], np.searchsorted(kept, ends)
    groups = path.tolist() if len(path) < LONG else path.data
    first = 0
    for end, payout in zip(ends.tolist(), payouts.tolist(), strict=True):
        yield groups[first:end], payout
        first = end


# Each rule changes `w` in place, and pauses after each game.


def _td(w: list[float], games: Games, size: float, dilute: float) -> Iterator[None]:
    for path, payout in games:
        landings = iter(path)
        left = next(landings)
        if dilute == 1:
            # A move within a group changes nothing, so a worth just read is right one move on.
            here = w[left]
            for landed in landings:
                there = w[landed]
                w[left] = here + size * (there - here)
                left, here = landed, there
        else:
            for landed in landings:
                w[left] += size * (dilute * w[landed] - w[left])
                left = landed
        w[left] += size * (payout - w[left])
        yield


def _full_gradient(w: list[float], games: Games, size: float, dilute: float) -> Iterator[None]:
    for path, payout in games:
        landings = iter(path)
        left = next(landings)
        for landed in landings:
            nudge = size * (dilute * w[landed] - w[left])
            w[left] += nudge
            w[landed] -= dilute * nudge
            left = landed
        w[left] += size * (payout - w[left])
        yield


def _monte_carlo(w: list[float], games: Games, size: float, dilute: float) -> Iterator[None]:
    for path, payout in games:
        if dilute == 1:
            for left in path:
                w[left] += size * (payout - w[left])
        else:
            for wait, left in zip(reversed(range(len(path))), path, strict=True):
                w[left] += size * (payout * dilute**wait - w[left])
        yield
