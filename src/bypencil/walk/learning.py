"""Online learning on the walk: thousands of games, one nudge per move, in order."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from bypencil._support.arguments import Floats, Ints, number, whole
from bypencil._support.progress import show_progress
from bypencil.aggregation import Grouping
from bypencil.walk.world import Moves, RandomWalk

BLOWN_UP = 100.0  # every true worth lies between −1 and 1


@dataclass(frozen=True, eq=False)
class Run:
    """The final `weights`, and `history[i]`: the weights after `games[i]` games."""

    weights: Floats
    games: Ints
    history: Floats


def learn(
    walk: RandomWalk,
    grouping: Grouping,
    games: int = 2000,
    size: float = 0.01,
    dilute: float = 1.0,
    seed: int = 0,
    method: str = "td",
    record_every: int | None = None,
    progress: bool = True,
) -> Run:
    """Learn from `walk.play(games, seed)`, with all weights starting at 0.

    Args:
        walk: The world.
        grouping: Which spots share a weight.
        games: How many games to play.
        size: The step size α. Weights that blow up raise a ValueError.
        dilute: The discount γ, from 0 to 1.
        seed: The same seed gives the same games.
        method: "td" and "full-gradient" equal `td_step` on every move. "monte-carlo"
            takes what the game really paid as its target.
        record_every: Keep the weights every so many games, besides the first and last.
        progress: Show a bar for runs of 50,000 games or more.
    """
    games = whole("games", games, 0)
    size, dilute = number("size", size, 0), number("dilute", dilute, 0, 1)
    every = max(games, 1) if record_every is None else whole("record_every", record_every, 1)
    if method not in METHODS:
        raise ValueError(f"method must be one of {', '.join(METHODS)}, not {method!r}")
    groups = len(walk.group_starts(grouping))

    weights = [0.0] * groups
    recorded, history, played = [0], [np.zeros(groups)], 0
    for moves in walk.play(games, seed):
        for _ in METHODS[method](weights, moves, grouping, size, dilute):
            played += 1
            if played % every == 0 or played == games:
                recorded.append(played)
                history.append(np.array(weights))
        if not all(abs(weight) < BLOWN_UP for weight in weights):
            raise ValueError(
                f"the weights blew up within {played:,} games: step size {size:g} is too big. "
                "Try size=0.1 or less."
            )
        if progress:
            show_progress(played - len(moves.ends), played, games)
    return Run(np.array(weights), np.array(recorded, dtype=np.int64), np.array(history))


def learning_curves(
    walk: RandomWalk,
    grouping: Grouping,
    games: int = 2000,
    size: float = 0.01,
    runs: int = 20,
    record_every: int = 10,
) -> tuple[Ints, Floats]:
    """TD's error as it learns with dilute 1, for seeds 0, 1, ... `runs` − 1.

    Returns the games played, shape (points,), and the errors, shape (runs, points).
    """
    runs, games = whole("runs", runs, 1), whole("games", games, 0)
    truth, shares = walk.true_worths(), walk.visit_shares()
    group_of = np.arange(walk.spots) // grouping.group_size
    errors = []
    for seed in range(runs):
        run = learn(
            walk, grouping, games, size, seed=seed, record_every=record_every, progress=False
        )
        errors.append(np.sqrt((run.history[:, group_of] - truth) ** 2 @ shares))
        show_progress(seed * games, (seed + 1) * games, runs * games)
    return run.games, np.array(errors)


# The rules below change `w` in place and pause after each game. They use Python lists, which
# are several times quicker than arrays for one number at a time.


def _td(
    w: list[float], moves: Moves, grouping: Grouping, size: float, dilute: float
) -> Iterator[None]:
    for left, landings, payout in _games(moves, grouping, dilute):
        if dilute == 1:
            # Every move now changes group, so a worth just read is still right one move on.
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


def _full_gradient(
    w: list[float], moves: Moves, grouping: Grouping, size: float, dilute: float
) -> Iterator[None]:
    for left, landings, payout in _games(moves, grouping, dilute):
        for landed in landings:
            nudge = size * (dilute * w[landed] - w[left])
            w[left] += nudge
            w[landed] -= dilute * nudge
            left = landed
        w[left] += size * (payout - w[left])
        yield


def _games(
    moves: Moves, grouping: Grouping, dilute: float
) -> Iterator[tuple[int, list[int], float]]:
    """Each game as its first group, the groups that it lands in, and its payout."""
    path, ends = (moves.spots - 1) // grouping.group_size, moves.ends
    if dilute == 1:
        # A move within a group is then exactly 0 wrong, so it can be passed over.
        matters = np.append(True, path[1:] != path[:-1])
        matters[ends[:-1]] = True
        kept = np.flatnonzero(matters)
        path, ends = path[kept], np.searchsorted(kept, ends)
    groups, first = path.tolist(), 0
    for end, payout in zip(ends.tolist(), moves.payouts.tolist(), strict=True):
        yield groups[first], groups[first + 1 : end], payout
        first = end


def _monte_carlo(
    w: list[float], moves: Moves, grouping: Grouping, size: float, dilute: float
) -> Iterator[None]:
    lengths = np.diff(moves.ends, prepend=0)
    targets = np.repeat(moves.payouts, lengths)
    if dilute < 1:
        targets *= dilute ** (np.repeat(moves.ends, lengths) - 1 - np.arange(len(targets)))
    path = (moves.spots - 1) // grouping.group_size
    visits = zip(path.tolist(), targets.tolist(), strict=True)
    for length in lengths.tolist():
        for left, target in islice(visits, length):
            w[left] += size * (target - w[left])
        yield


METHODS: dict[str, Callable[[list[float], Moves, Grouping, float, float], Iterator[None]]] = {
    "td": _td,
    "full-gradient": _full_gradient,
    "monte-carlo": _monte_carlo,
}
