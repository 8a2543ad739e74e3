"""Worths learned from a diary by n-step TD. Every tick pays −1, and dilute is 1.

See Sutton and Barto, *Reinforcement Learning*, 2nd edition, sections 7.1 and 9.4.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from bypencil._support.arguments import Floats, Ints, number, whole, wholes
from bypencil.aggregation import (
    Features,
    Grouping,
    cached_features,
    count_spots,
    count_weights,
    td_update,
)
from bypencil.pusht import table
from bypencil.windows import game_lengths

SPOTS = 500


def spots_of(situations: ArrayLike) -> Ints:
    """A spot from 1 to 500 for each: the T's distance from its goal, plus 60 per radian off."""
    situations = table.checked_situations(situations)

    off = situations[..., 2:] - table.GOAL
    twist = abs((off[..., 2] + np.pi) % (2 * np.pi) - np.pi)  # the shorter way round
    far = np.hypot(off[..., 0], off[..., 1]) + 60 * twist
    return np.asarray(np.minimum(1 + far, SPOTS), dtype=np.int64)


def ticks_to_go(game_ends: ArrayLike) -> Ints:
    """For each line, the ticks that its game still has to pay for. On a last line, that is 1."""
    lengths = game_lengths(game_ends)
    return np.repeat(np.cumsum(lengths), lengths.astype(np.intp)) - np.arange(lengths.sum())


def learn_worths(
    grouping: Features,
    spots: ArrayLike,
    game_ends: ArrayLike,
    window: int = 8,
    size: float = 0.02,
    passes: int = 1,
    seed: int = 0,
) -> Floats:
    """The weights, from 0, after each line has had one nudge per pass, in a random order.

    Args:
        grouping: Which spots share a weight: a `Grouping`, a `Tiling` or other `Features`.
        spots: The spot on each line of a diary.
        game_ends: The diary's game ends. Each is game over.
        window: The most rewards in a target. 1 is TD(0), and a whole game is Monte Carlo.
        size: The step size, from 0 to 1, for each weight: divide it by a `Tiling`'s layers
            yourself. One so big that the worths would blow up is refused.
        passes: How many times to go through the diary.
        seed: Fixes the order.
    """
    count = count_weights(grouping)
    spots = _checked_spots(spots, count_spots(grouping, count), game_ends)
    window = whole("window", window, 1)
    size, passes, seed = _checked_run(size, passes, seed)

    stretches = _stretches(game_ends, window, passes, seed)
    if type(grouping) is Grouping:  # the same steps as below, on single weights, far sooner
        groups = ((spots - 1) // grouping.group_size).tolist()
        heights = [0.0] * count
        for line, paid, landed in stretches:
            target = paid if landed is None else paid + heights[groups[landed]]
            heights[groups[line]] += size * (target - heights[groups[line]])
        return np.array(heights)

    feature = cached_features(grouping, count)
    longest = max((feature(spot) @ feature(spot) for spot in set(spots.tolist())), default=0)
    if size * longest > 2:
        raise ValueError(f"size {size:g} would blow up. Try size={0.1 / longest:.1g} or less.")
    weights = np.zeros(count)
    for line, paid, landed in stretches:
        here = feature(spots[line])
        there = feature(None if landed is None else spots[landed])
        _, _, weights = td_update(weights, here, paid, there, size, dilute=1, full=False)
    return weights


def _stretches(
    game_ends: ArrayLike, window: int, passes: int, seed: int
) -> Iterator[tuple[int, int, int | None]]:
    """Each line, with what its window pays and the line that it lands on, or None at game over."""
    to_go = ticks_to_go(game_ends).tolist()
    dice = np.random.default_rng(seed)
    for _ in range(passes):
        for line in dice.permutation(len(to_go)).tolist():
            if window < to_go[line]:
                yield line, -window, line + window
            else:  # the seam cuts the window short, and leaves no future piece
                yield line, -to_go[line], None


def _checked_spots(spots: ArrayLike, most: int, game_ends: ArrayLike) -> Ints:
    spots = wholes("spots", spots, 1, most)
    lines = game_lengths(game_ends).sum()
    if spots.shape != (lines,):
        raise ValueError(f"spots must hold one spot for each of the {lines} lines")
    return spots


def _checked_run(size: float, passes: int, seed: int) -> tuple[float, int, int]:
    return number("size", size, 0, 1), whole("passes", passes, 0), whole("seed", seed, 0)
