"""TD steps for features that are all 0 but for a few 1s, where a step touches only those."""

from collections.abc import Callable, Container, Iterable
from functools import cache

import numpy as np

from bypencil._support.arguments import Floats, Ints


def learn_tiles(
    weights: Floats,
    games: Iterable[Iterable[tuple[int, float, int | None]]],
    covering: Callable[[int], Ints],
    size: float,
    dilute: float,
    full_gradient: bool,
    keep: Container[int],
) -> tuple[Floats, list[Floats]]:
    """Learn from each game's moves. `covering` gives the places of a spot's 1s.

    Returns the last weights, and those after each game in `keep`, which counts from 1.
    """
    w, kept = weights.tolist(), []  # for a few numbers at a time, a list is quicker
    read = w.__getitem__

    @cache
    def ones(spot: int | None) -> list[int]:
        return [] if spot is None else list(covering(spot).tolist())

    for game, moves in enumerate(games, 1):
        for left, reward, landed in moves:
            here, there = ones(left), ones(landed)
            nudge = size * (reward + dilute * sum(map(read, there)) - sum(map(read, here)))
            for tile in here:
                w[tile] += nudge
            if full_gradient:
                for tile in there:
                    w[tile] -= dilute * nudge
        if game in keep:
            kept.append(np.array(w))
    return np.array(w), kept
