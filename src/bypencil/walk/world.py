"""The walk's world: its exact worths, and games drawn from it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import ArrayLike

from bypencil._support.arguments import Floats, Ints, number, row_of, whole
from bypencil.aggregation import Grouping

EXACT_LIMIT = 10_000
"""The most spots that are solved exactly. The equations then fill 800 MB."""

MOST_REACHES = 5_000  # on a line any wider, one game runs to tens of millions of moves


@dataclass(frozen=True, eq=False)
class Moves:
    """Some games, end to end.

    `spots` holds each spot that was left, in order. Game i stops just before index
    `ends[i]`, and its last move pays `payouts[i]`. Every other move pays 0.
    """

    spots: Ints
    ends: Ints
    payouts: Floats

    def __iter__(self) -> Iterator[tuple[int, float, int | None]]:
        """Each move as (left, reward, landed), with landed None when the game ends."""
        for game, payout in zip(np.split(self.spots, self.ends[:-1]), self.payouts, strict=True):
            *before, last = spots = game.tolist()
            for left, landed in zip(before, spots[1:], strict=True):
                yield left, 0.0, landed
            yield last, float(payout), None


@dataclass(frozen=True)
class RandomWalk:
    """Begin at `start`, by default the middle. Jump 1 to `reach` spots, left or right.

    All jumps are equally likely. Falling off the left pays −1 and off the right +1, and
    either ends the game.
    """

    spots: int = 500
    reach: int = 100
    start: int | None = None

    def __post_init__(self) -> None:
        spots = whole("spots", self.spots, 1, 10**6)
        start = (spots + 1) // 2 if self.start is None else self.start
        object.__setattr__(self, "spots", spots)
        object.__setattr__(self, "reach", whole("reach", self.reach, 1, 10**6))
        object.__setattr__(self, "start", whole("start", start, 1, spots))

    def true_worths(self, dilute: float = 1.0) -> Floats:
        """Each spot's exact worth, shape (spots,): the solution of v = r + dilute × P v."""
        return _true_worths(self, number("dilute", dilute, 0, 1)).copy()

    def visit_shares(self) -> Floats:
        """The share of all moves that leave each spot, shape (spots,). They sum to 1."""
        return _visit_shares(self).copy()

    def error(self, worths: ArrayLike, dilute: float = 1.0) -> float:
        """How far `worths` are from the truth: the root of the visit-weighted squared miss."""
        guess = row_of("worths", worths, self.spots)
        return float(np.sqrt(self.visit_shares() @ (guess - self.true_worths(dilute)) ** 2))

    def chances(self, dilute: float = 1.0, diagonal: float = 0.0) -> Floats:
        """dilute × P, with `diagonal` on the diagonal, as a read-only (spots, spots) view.

        P[i, j] is the chance of a jump from spot i + 1 to spot j + 1.
        """
        if self.spots > EXACT_LIMIT:
            raise ValueError(
                f"spots must be at most {EXACT_LIMIT:,} for an exact solve, not {self.spots:,}"
            )
        jumps = np.arange(1 - self.spots, self.spots)
        row = np.where(abs(jumps) <= self.reach, dilute / (2 * self.reach), 0.0)
        row[jumps == 0] = diagonal
        return sliding_window_view(row, self.spots)[::-1]

    def mean_rewards(self) -> Floats:
        """What the next move from each spot pays on average, shape (spots,)."""
        off_left = np.maximum(self.reach - np.arange(self.spots), 0)
        return np.asarray((off_left[::-1] - off_left) / (2 * self.reach))

    def group_starts(self, grouping: Grouping) -> Ints:
        """The index of each group's first spot. `grouping` must cover this walk's spots."""
        if grouping.spots != self.spots:
            raise ValueError(
                f"grouping must have the walk's {self.spots} spots, not {grouping.spots}"
            )
        return np.arange(0, self.spots, grouping.group_size, dtype=np.int64)

    def play(self, games: int, seed: int = 0) -> Iterator[Moves]:
        """Draw `games` games, a batch at a time. With one seed, fewer games are a prefix."""
        games = whole("games", games, 0)
        rng = np.random.default_rng(whole("seed", seed, 0))
        if self.spots > MOST_REACHES * self.reach:
            raise ValueError(
                f"spots must be at most {MOST_REACHES:,} × reach to play games, not {self.spots:,}"
            )
        longest_mean = 1 + int(0.75 * (self.spots / self.reach) ** 2)
        batch = min(max(200_000 // longest_mean, 1), 2_000)  # keeps memory flat
        stretch = min(max(longest_mean // 3, 8), 100_000)
        for played in range(0, games, batch):
            moves = self._draw(rng, batch, stretch)
            ends = moves.ends[: games - played]
            yield Moves(moves.spots[: ends[-1]], ends, moves.payouts[: len(ends)])

    def _draw(self, rng: "np.random.Generator", games: int, stretch: int) -> Moves:
        """Play the games side by side, `stretch` jumps at a time, until all have ended."""
        playing, here = np.arange(games), np.full(games, self.start, dtype=np.int64)
        payouts, lengths = np.zeros(games), np.zeros(games, dtype=np.int64)
        rounds = []
        while len(playing):
            jumps = rng.integers(-self.reach, self.reach, (len(playing), stretch), dtype=np.int32)
            jumps += jumps >= 0  # there is no jump of 0
            path = np.column_stack([here, jumps]).cumsum(axis=1)
            off = (path < 1) | (path > self.spots)
            fell_at = off.argmax(axis=1)  # 0 if it never fell
            ended = fell_at > 0
            made = np.where(ended, fell_at, stretch)
            rounds.append((playing, path, made))
            lengths[playing] += made
            payouts[playing[ended]] = np.where(path[ended, fell_at[ended]] < 1, -1.0, 1.0)
            playing, here = playing[~ended], path[~ended, -1]

        owners, paths, made = (np.concatenate(part) for part in zip(*rounds, strict=True))
        by_game = owners.argsort(kind="stable")
        spots = paths[by_game][np.arange(stretch + 1) < made[by_game, None]]
        return Moves(spots, lengths.cumsum(), payouts)


@lru_cache(maxsize=16)
def _true_worths(walk: RandomWalk, dilute: float) -> Floats:
    return np.asarray(np.linalg.solve(walk.chances(-dilute, diagonal=1), walk.mean_rewards()))


@lru_cache(maxsize=16)
def _visit_shares(walk: RandomWalk) -> Floats:
    # visits = starts + Pᵀ visits, and P is symmetric
    starts = np.arange(1, walk.spots + 1) == walk.start
    visits = np.linalg.solve(walk.chances(-1, diagonal=1), starts.astype(np.float64))
    return np.asarray(visits / visits.sum())
