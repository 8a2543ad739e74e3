"""Online learning on the walk: thousands of games, one nudge per move, in order."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from bypencil._fast import td_loops
from bypencil._support.arguments import Floats, Ints, instance, number, whole
from bypencil._support.limits import MOST_KEPT, one_of, room_for
from bypencil._support.progress import show_progress
from bypencil.aggregation import Features, Grouping, cached_features, count_weights, td_update
from bypencil.walk.world import Move, Moves, RandomWalk, moves_along

METHODS = ("td", "full-gradient", "monte-carlo")
BLOWN_UP = 3.0  # every true worth lies between −1 and 1
HOPELESS = 1000.0  # no features rest this high
SPOTS_SAMPLED = 2000  # to find the biggest feature

FeatureOf = Callable[[int | None], Floats]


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
    """Learn from every move of `walk.play(games, seed)`, from weights of 0.

    TD's weights are those that a `td_step` for each move would give, but they come far sooner.

    Args:
        walk: The world.
        grouping: Which spots share a weight: a `Grouping`, a `Tiling` or other `Features`.
        games: How many games to play.
        size: The step size α, for each weight: divide it by a `Tiling`'s layers yourself.
            Worths that blow up raise a ValueError, which names a size that will do.
        dilute: The discount γ, from 0 to 1.
        seed: The same seed gives the same games.
        method: "td", "full-gradient", or "monte-carlo", which takes what the game really
            paid as its target.
        record_every: Keep the weights every so many games, besides the first and last.
        progress: Show a bar for runs of 50,000 games or more.
    """
    games, every = _checked_run(walk, grouping, games, record_every)
    size, dilute, method = _checked_rule(size, dilute, method)

    batches = walk.play(games, seed)
    if progress:
        batches = _with_bar(batches, games)
    recorded = np.array([*range(0, games, every), games], dtype=np.int64)
    if type(grouping) is Grouping and size <= 1:  # the same steps, tuned. These cannot blow up.
        after_each_game = _learn_groups(batches, grouping, size, dilute, method)
    else:
        after_each_game = _learn_features(batches, grouping, walk.spots, size, dilute, method)

    history = [np.zeros(count_weights(grouping, walk.spots))]
    for played, weights in enumerate(after_each_game, 1):
        if played % every == 0 or played == games:
            history.append(np.array(weights))
    return Run(history[-1], recorded, np.array(history))


def _learn_features(
    batches: Iterator[Moves],
    grouping: Features,
    spots: int,
    size: float,
    dilute: float,
    method: str,
) -> Iterator[ArrayLike]:
    weights = np.zeros(count_weights(grouping, spots))
    feature = cached_features(grouping, len(weights))
    full = method == "full-gradient"
    for path, payout in (game for batch in batches for game in batch.games()):
        for left, reward, landed in _lessons(path, payout, dilute, method):
            here, there = feature(left), feature(landed)
            target, how_wrong, weights = td_update(weights, here, reward, there, size, dilute, full)
            _refuse_blow_up(target - how_wrong, size, feature, spots)
        yield weights
    _refuse_blow_up(abs(grouping.worths(weights)).max(), size, feature, spots)


def _learn_groups(
    batches: Iterator[Moves], grouping: Grouping, size: float, dilute: float, method: str
) -> Iterator[ArrayLike]:
    weights = [0.0] * grouping.groups
    full = method == "full-gradient"
    skip_stays = dilute == 1 and method != "monte-carlo"  # such a move is exactly 0 wrong
    for batch in batches:
        moves = (batch.spots, batch.ends, batch.payouts)
        for path, payout in td_loops.paths(*moves, grouping.group_size, skip_stays):
            if method == "monte-carlo":
                td_loops.monte_carlo(weights, path, payout, size, dilute)
            else:
                td_loops.td(weights, path, payout, size, dilute, full)
            yield weights


def _lessons(path: Ints, payout: float, dilute: float, method: str) -> Iterator[Move]:
    """The moves to learn from. Monte Carlo waits, then acts as if each had ended the game."""
    if method == "monte-carlo":
        for move, left in enumerate(path.data):
            wait = len(path) - 1 - move
            yield left, payout * dilute**wait, None
    else:
        yield from moves_along(path, payout)


def _refuse_blow_up(worth: float, size: float, feature: FeatureOf, spots: int) -> None:
    """Stop a run in which too big a step has driven a `worth` far from any true one."""
    if abs(worth) < BLOWN_UP:
        return
    safe_size = _safe_size(feature, spots)
    if size <= safe_size and abs(worth) < HOPELESS:
        return  # with a safe step size, a large worth is simply where these features settle
    advice = safe_size if size > safe_size else size / 10
    raise ValueError(
        f"the worths blew up, reaching {worth:.3g}: step size {size:g} is too big. "
        f"Try size={advice:g} or less."
    )


def _safe_size(feature: FeatureOf, spots: int) -> float:
    """A step moves a worth size × (feature · feature) of the way to its target. A tenth is safe."""
    stride = 1 + spots // SPOTS_SAMPLED
    biggest = max(feature(spot) @ feature(spot) for spot in range(spots, 0, -stride))
    size = 0.1 / biggest if biggest > 0 else 0.1
    return float(f"{size:.1g}")  # to one significant figure


def _with_bar(batches: Iterator[Moves], games: int) -> Iterator[Moves]:
    played = 0
    for batch in batches:
        yield batch
        before = played
        played += len(batch.ends)
        show_progress(before, played, games)


def _checked_run(
    walk: RandomWalk, grouping: Features, games: int, record_every: int | None
) -> tuple[int, int]:
    """How many games to play, and how many to play between records."""
    instance("walk", walk, RandomWalk)
    count = count_weights(grouping, walk.spots)
    games = whole("games", games, 0)
    every = max(games, 1) if record_every is None else whole("record_every", record_every, 1)
    room_for(games // every * count, "games / record_every × weights", MOST_KEPT)
    return games, every


def _checked_rule(size: float, dilute: float, method: str) -> tuple[float, float, str]:
    size = number("size", size, 0)
    dilute = number("dilute", dilute, 0, 1)
    return size, dilute, one_of("method", method, METHODS)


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
    runs, games = whole("runs", runs, 1), whole("games", games, 0)
    instance("walk", walk, RandomWalk)

    truth, shares = walk.true_worths(), walk.visit_shares()
    errors = []
    for seed in range(runs):
        run = learn(walk, grouping, games, size, 1, seed, record_every=record_every, progress=False)
        gaps = (grouping.worths(weights) - truth for weights in run.history)
        errors.append(np.sqrt([shares @ gap**2 for gap in gaps]))
        show_progress(seed * games, (seed + 1) * games, runs * games)
    return run.games, np.array(errors)
