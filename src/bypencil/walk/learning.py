"""Online learning on the walk: thousands of games, one nudge per move, in order."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from bypencil._fast.learning import learn_groups
from bypencil._fast.tiles import learn_tiles
from bypencil._support.arguments import Floats, Ints, instance, number, whole
from bypencil._support.limits import one_of, room_for
from bypencil._support.progress import show_progress
from bypencil.aggregation import Features, Grouping, count_weights, td_step
from bypencil.tiles import Tiling
from bypencil.walk.world import Move, RandomWalk, moves_along

METHODS = ("td", "full-gradient", "monte-carlo")
BLOWN_UP = 100.0  # every true worth lies between −1 and 1
MOST_KEPT = 25_000_000  # numbers in a history


@dataclass(frozen=True, eq=False)
class Run:
    """The final `weights`, and `history[i]`: the weights after `games[i]` games."""

    weights: Floats
    games: Ints
    history: Floats


def learn(
    walk: RandomWalk,
    grouping: Features,
    games: int = 2000,
    size: float = 0.01,
    dilute: float = 1.0,
    seed: int = 0,
    method: str = "td",
    record_every: int | None = None,
    progress: bool = True,
) -> Run:
    """Take a `td_step` on every move of `walk.play(games, seed)`, from weights of 0.

    Args:
        walk: The world.
        grouping: Which spots share a weight: a `Grouping`, a `Tiling` or other `Features`.
        games: How many games to play.
        size: The step size α, for each weight: divide it by a `Tiling`'s layers yourself.
            Weights that blow up raise a ValueError.
        dilute: The discount γ, from 0 to 1.
        seed: The same seed gives the same games.
        method: "td", "full-gradient", or "monte-carlo", which takes what the game really
            paid as its target.
        record_every: Keep the weights every so many games, besides the first and last.
        progress: Show a bar for runs of 50,000 games or more.
    """
    instance("walk", walk, RandomWalk)
    games, method = whole("games", games, 0), one_of("method", method, METHODS)
    size, dilute = number("size", size, 0), number("dilute", dilute, 0, 1)
    every = max(games, 1) if record_every is None else whole("record_every", record_every, 1)
    weights = np.zeros(count_weights(grouping, walk.spots))
    room_for(games // every * len(weights), "games / record_every × weights", MOST_KEPT)
    full_gradient = method == "full-gradient"

    history, before = [weights], 0
    for batch in walk.play(games, seed):
        played = before + len(batch.ends)
        keep = range(every - before % every, len(batch.ends) + 1, every)
        lessons = (_lessons(path, payout, dilute, method) for path, payout in batch.games())
        if type(grouping) not in (Grouping, Tiling):
            for game, moves in enumerate(lessons, 1):
                for left, reward, landed in moves:
                    step = td_step(
                        grouping, weights, left, reward, landed, size, dilute, full_gradient
                    )
                    weights = step.weights
                    _refuse_blow_up(abs(step.how_wrong) / 2, played, size)
                if game in keep:
                    history.append(weights)
        else:  # the very same steps, made quick by knowing where each feature's 1s are
            if isinstance(grouping, Tiling):
                weights, kept = learn_tiles(
                    weights, lessons, grouping.covering, size, dilute, full_gradient, keep
                )
            elif isinstance(grouping, Grouping):
                arrays = batch.spots, batch.ends, batch.payouts
                weights, kept = learn_groups(
                    weights, arrays, grouping.group_size, size, dilute, method, keep
                )
            history += kept
            _refuse_blow_up(abs(weights).max(), played, size)
        if progress:
            show_progress(before, played, games)
        before = played

    if games % every:
        history.append(weights)
    recorded = np.array([*range(0, games, every), games], dtype=np.int64)
    return Run(weights, recorded, np.array(history))


def _lessons(path: Ints, payout: float, dilute: float, method: str) -> Iterator[Move]:
    """The moves to learn from. Monte Carlo waits, then acts as if each had ended the game."""
    if method != "monte-carlo":
        return moves_along(path, payout)
    last = len(path) - 1
    return ((int(left), payout * dilute ** (last - at), None) for at, left in enumerate(path))


def _refuse_blow_up(worth: float, played: int, size: float) -> None:
    if not worth < BLOWN_UP:
        raise ValueError(
            f"the weights blew up within {played:,} games: step size {size:g} is too big. "
            f"Try size={min(size / 10, 0.1):g} or less."
        )


def learning_curves(
    walk: RandomWalk,
    grouping: Features,
    games: int = 2000,
    size: float = 0.01,
    runs: int = 20,
    record_every: int = 10,
) -> tuple[Ints, Floats]:
    """TD's error as it learns with dilute 1, for seeds 0, 1, ... `runs` − 1.

    Returns the games played, shape (points,), and the errors, shape (runs, points).
    """
    instance("walk", walk, RandomWalk)
    runs, games = whole("runs", runs, 1), whole("games", games, 0)
    truth, shares = walk.true_worths(), walk.visit_shares()
    errors = []
    for seed in range(runs):
        run = learn(
            walk, grouping, games, size, seed=seed, record_every=record_every, progress=False
        )
        gaps = (grouping.worths(weights) - truth for weights in run.history)
        errors.append(np.sqrt([shares @ gap**2 for gap in gaps]))
        show_progress(seed * games, (seed + 1) * games, runs * games)
    return run.games, np.array(errors)
