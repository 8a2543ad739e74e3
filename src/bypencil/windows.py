"""Cutting recorded games into pairs: one situation, and the window of decisions from there on.

Lines and slots count from 0. A game's *end* is the first line that is not in it.
"""

import operator
import sys
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bypencil._support import arguments as check
from bypencil._support.arguments import Floats, Ints, whole, wholes
from bypencil._support.limits import room_for

MOST_HELD = 500_000_000  # numbers in a diary's situations, or in its decisions
TOO_BIG = f"must fit in memory, with at most {MOST_HELD:,} numbers in an array. Use fewer games."
SAFE_LISTS_KEPT = 4  # by a diary: each is nearly as long as the diary itself


def game_lengths(game_ends: ArrayLike) -> Ints:
    """How many moments each game has, given the rising list of `game_ends`."""
    ends = wholes("game_ends", game_ends, 1)
    if ends.ndim != 1:
        raise ValueError(f"game_ends must be a flat list, one per game, not shape {ends.shape}")
    lengths = np.diff(ends, prepend=0)
    if (lengths < 1).any():
        game = np.flatnonzero(lengths < 1)[0]
        raise ValueError(f"game_ends must keep rising, but {ends[game]} follows {ends[game - 1]}")
    return lengths


def windows_per_game(game_ends: ArrayLike, window: int = 8) -> Ints:
    """How many windows fit in each game. A game shorter than `window` gives none."""
    window = whole("window", window, 1)

    lengths = game_lengths(game_ends)
    return np.maximum(lengths - window + 1, 0)


def safe_list(game_ends: ArrayLike, window: int = 8) -> Ints:
    """Every line from which `window` decisions stay inside one game, in rising order."""
    game_ends, window = _checked_for_safe_list(game_ends, window)

    starts = [np.arange(0)]  # empty, in case there are no games
    first = 0
    for end in game_ends:
        starts.append(np.arange(first, end - window + 1))
        first = end
    return np.concatenate(starts, dtype=np.int64)


def _checked_for_safe_list(game_ends: ArrayLike, window: int) -> tuple[list[int], int]:
    room_for(int(windows_per_game(game_ends, window).sum()), "the windows in game_ends")
    return wholes("game_ends", game_ends, 1).tolist(), int(window)


def times_read(game_ends: ArrayLike, window: int = 8, stride: int = 1) -> Ints:
    """For each line, how many windows read its decision, starting one every `stride` lines."""
    window, stride = whole("window", window, 1), whole("stride", stride, 1)
    lengths = game_lengths(game_ends).tolist()
    room_for(sum(lengths), "the lines in game_ends")

    change = np.zeros(sum(lengths) + 1, dtype=np.int64)
    first = 0
    for length in lengths:
        if length >= window:
            starts = first + np.arange(0, length - window + 1, min(stride, length))
            change[starts] += 1  # a window starts reading
            change[starts + window] -= 1  # and it has stopped
        first += length
    return np.cumsum(change[:-1])


class Diary:
    """Recorded games, one line per moment. It keeps read-only copies of what it is given.

    Numbers that come as float32 stay so. All others become float64.

    Args:
        situations: Shape (lines, any number of columns).
        decisions: Shape (lines, any number of columns).
        game_ends: For each game, the first line after it. The last one equals `lines`.
    """

    def __init__(self, situations: ArrayLike, decisions: ArrayLike, game_ends: ArrayLike) -> None:
        self.situations = _columns("situations", situations)
        self.decisions = _columns("decisions", decisions)
        self.game_ends: Ints = np.cumsum(game_lengths(game_ends))
        self.game_ends.flags.writeable = False
        self._safe_lists: dict[int, Ints] = {}  # by window
        if len(self.decisions) != self.lines:
            raise ValueError(
                "situations and decisions must have the same number of lines, "
                f"not {self.lines} and {len(self.decisions)}"
            )
        last = self.game_ends.max(initial=0)
        if last != self.lines:
            raise ValueError(
                f"game_ends must finish at the number of lines, {self.lines}, not at {last}"
            )
        sys.audit("bypencil.Diary", self)  # so that a site's build can keep private games private

    @classmethod
    def from_episodes(
        cls, situations: ArrayLike, decisions: ArrayLike, episodes: ArrayLike
    ) -> "Diary":
        """Make a diary from a column that names each line's game, as LeRobot stores it."""
        situations = check.numeric("situations", situations)
        lines = len(np.atleast_1d(situations))
        return cls(situations, decisions, _ends_of_episodes(episodes, lines))

    @property
    def lines(self) -> int:
        """How many moments were recorded."""
        return len(self.situations)

    @property
    def games(self) -> int:
        """How many games were recorded."""
        return len(self.game_ends)

    def pairs(self, window: int = 8) -> int:
        """How many pairs can be cut: the length of the safe-list."""
        return int(windows_per_game(self.game_ends, window).sum())

    def line(self, slot: ArrayLike, window: int = 8) -> Ints:
        """The line that the safe-list holds at `slot`, which may be an array of slots."""
        slot, window = self._checked(slot, window)

        return self._safe_list(window)[slot]

    def pair(self, slot: ArrayLike, window: int = 8) -> tuple[Floats, Floats]:
        """Cut the pair at `slot`, as fresh arrays (question, answer).

        The question has shape (situation columns,) and the answer (window, decision
        columns). An array of slots puts its own shape in front of both.
        """
        slot, window = self._checked(slot, window)

        safe = self._safe_list(window)
        line = safe[slot]
        lines = np.add.outer(line, np.arange(window))  # line, line + 1, ...
        return self.situations[line].copy(), self.decisions[lines]

    def dataset(self, window: int = 8, pad: bool = False) -> "Dataset":
        """The pairs, with `len()` and `[slot]`, as a PyTorch DataLoader wants them.

        Each is (question, answer). With `pad`, every line starts a window, a game's last
        decision is repeated to fill it, and each is (question, answer, is_padding).
        """
        return Dataset(self, window, pad)

    def split(self, share: float = 0.2, seed: int = 0) -> tuple["Diary", "Diary"]:
        """Deal whole games at random into two diaries: one to study, and one to test on.

        The second gets `share` of the games, to the nearest game. Each gets at least one.
        """
        share, seed = check.number("share", share), whole("seed", seed, 0)
        if not 0 < share < 1:
            raise ValueError(f"share must be more than 0 and less than 1, not {share:g}")
        if self.games < 2:
            raise ValueError(f"a diary must hold at least 2 games to be split, not {self.games}")

        hidden = np.clip(round(share * self.games), 1, self.games - 1)
        is_hidden = np.random.default_rng(seed).permutation(self.games) < hidden
        return self._only(~is_hidden), self._only(is_hidden)

    def padded(self, window: int = 8) -> "Diary":
        """The same games, each with its last line repeated until every line can start a window."""
        window = whole("window", window, 1)
        room_for(self.games * window, "games × window")

        repeats = np.ones(self.lines, dtype=np.intp)
        repeats[self.game_ends - 1] = window
        lines = np.repeat(np.arange(self.lines), repeats)
        lengths = game_lengths(self.game_ends) + window - 1
        return Diary(self.situations[lines], self.decisions[lines], np.cumsum(lengths))

    def _only(self, is_kept: NDArray[np.bool_]) -> "Diary":
        lengths = game_lengths(self.game_ends)
        lines = np.repeat(is_kept, lengths.astype(np.intp))
        return Diary(self.situations[lines], self.decisions[lines], np.cumsum(lengths[is_kept]))

    def _safe_list(self, window: int) -> Ints:
        """This diary's safe-list, made once rather than for every pair."""
        if window not in self._safe_lists:
            if len(self._safe_lists) == SAFE_LISTS_KEPT:
                self._safe_lists.clear()
            self._safe_lists[window] = safe_list(self.game_ends, window)
        return self._safe_lists[window]

    def _checked(self, slot: ArrayLike, window: int) -> tuple[Ints, int]:
        window = whole("window", window, 1)
        pairs = len(self._safe_list(window))
        if pairs == 0 and np.size(slot):
            raise ValueError(f"no slot is allowed: window {window} is longer than every game")
        room_for(window, "window")
        return wholes("slot", slot, 0, pairs - 1), window

    def __repr__(self) -> str:
        return f"<Diary of {self.games:,} games, {self.lines:,} lines>"


class Dataset:
    """What `Diary.dataset` returns. A pair is cut only when it is asked for."""

    def __init__(self, diary: Diary, window: int, pad: bool) -> None:
        self.diary = diary
        self.pad = check.flag("pad", pad)
        self.window = whole("window", window, 1)
        room_for(self.window, "window")

        # With padding, a window may start on any line.
        self._starts = range(diary.lines) if pad else diary._safe_list(self.window)

    def __len__(self) -> int:
        return len(self._starts)

    def __getitem__(self, slot: int) -> tuple[NDArray[Any], ...]:
        if not -len(self) <= operator.index(slot) < len(self):
            raise IndexError(f"there is no slot {slot} among {len(self):,} pairs")

        diary = self.diary
        line = int(self._starts[slot])
        question = diary.situations[line].copy()
        if not self.pad:
            return question, diary.decisions[line : line + self.window].copy()

        game = diary.game_ends.searchsorted(line, side="right")
        end = diary.game_ends[game]
        wanted = np.arange(line, line + self.window)
        answer = diary.decisions[np.minimum(wanted, end - 1)]  # repeat the game's last decision
        return question, answer, wanted >= end

    def __repr__(self) -> str:
        pairs = "padded pairs" if self.pad else "pairs"
        return f"<Dataset of {len(self):,} {pairs}, window {self.window}>"


def _ends_of_episodes(episodes: ArrayLike, lines: int) -> Ints:
    """A game ends wherever the next line has another name, or there is no next line."""
    labels = check.line_labels("episodes", episodes)
    if labels.shape not in {(lines,), (lines, 1)}:
        raise ValueError(
            f"episodes must name a game for each of {lines} lines, not shape {labels.shape}"
        )

    labels = labels.ravel()
    is_last = np.ones(lines, dtype=bool)
    is_last[:-1] = labels[:-1] != labels[1:]
    ends = np.flatnonzero(is_last) + 1

    seen = set()
    for game, name in enumerate(labels[is_last].tolist()):
        if name in seen:
            raise ValueError(
                f"episodes must keep each game's lines together, but {name!r} comes back "
                f"at line {ends[game - 1]}. Give each game a name of its own, and sort by that."
            )
        seen.add(name)
    return ends


def _columns(name: str, values: ArrayLike) -> Floats:
    """A read-only copy of `values`, with one row per line."""
    try:
        table = check.numeric(name, values)
        room_for(table.size, f"the numbers in {name}", MOST_HELD)
        kind = np.float32 if table.dtype.type is np.float32 else np.float64
        table = check.numbers(name, table, kind)
    except MemoryError:
        raise ValueError(f"{name} {TOO_BIG}") from None
    if table.ndim == 1:
        table = table.reshape(-1, 1)
    if table.ndim != 2:
        raise ValueError(f"{name} must be a table with one row per line, not shape {table.shape}")
    table.flags.writeable = False
    return table
