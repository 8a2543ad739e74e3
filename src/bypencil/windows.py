"""Cutting recorded games into pairs: one situation, and the window of decisions from there on.

Lines and slots count from 0. A game's *end* is the first line that is not in it.
"""

import operator
from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bypencil._fast import ranges
from bypencil._support.arguments import Floats, Ints, flag, line_labels, numbers, whole, wholes
from bypencil._support.limits import room_for


def game_lengths(game_ends: ArrayLike) -> Ints:
    """How many moments each game has, given the rising list of `game_ends`."""
    ends = wholes("game_ends", game_ends, 1)
    if ends.ndim != 1:
        raise ValueError(f"game_ends must be a flat list, one per game, not shape {ends.shape}")
    lengths = np.diff(ends, prepend=0)
    if (lengths < 1).any():
        at = int(np.argmax(lengths < 1))
        raise ValueError(f"game_ends must keep rising, but {ends[at]} follows {ends[at - 1]}")
    return lengths


def windows_per_game(game_ends: ArrayLike, window: int = 8) -> Ints:
    """How many windows fit in each game. A game shorter than `window` gives none."""
    return np.maximum(game_lengths(game_ends) - whole("window", window, 1) + 1, 0)


def safe_list(game_ends: ArrayLike, window: int = 8) -> Ints:
    """Every line from which `window` decisions stay inside one game, in rising order."""
    lengths, fitting = game_lengths(game_ends), windows_per_game(game_ends, window)
    firsts = np.cumsum(lengths) - lengths
    if room_for(int(fitting.sum()), "the windows in game_ends") + len(firsts) > 1_000:
        return ranges.joined(firsts, fitting)  # the same list as below, made quickly

    safe: list[int] = []
    for first, count in zip(firsts.tolist(), fitting.tolist(), strict=True):
        safe += range(first, first + count)  # the lines after these are too near the seam
    return np.array(safe, dtype=np.int64)


def times_read(game_ends: ArrayLike, window: int = 8, stride: int = 1) -> Ints:
    """For each line, how many windows read its decision, starting one every `stride` lines."""
    window, stride = whole("window", window, 1), whole("stride", stride, 1)
    lengths = game_lengths(game_ends).tolist()
    change = np.zeros(room_for(sum(lengths), "the lines in game_ends") + 1, dtype=np.int64)
    first = 0
    for length in lengths:
        if length >= window:
            step = min(stride, length)
            change[first : first + length - window + 1 : step] += 1  # a window starts reading
            change[first + window : first + length + 1 : step] -= 1  # and it has stopped
        first += length
    return np.cumsum(change, out=change)[:-1]


class Diary:
    """Recorded games, one line per moment. It keeps read-only copies of what it is given.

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
        self._rulers: dict[int, tuple[Ints, Ints]] = {}
        if len(self.decisions) != self.lines:
            raise ValueError(
                "situations and decisions must have the same number of lines, "
                f"not {self.lines} and {len(self.decisions)}"
            )
        last = self.game_ends[-1] if self.games else 0
        if last != self.lines:
            raise ValueError(
                f"game_ends must finish at the number of lines, {self.lines}, not at {last}"
            )

    @classmethod
    def from_episodes(
        cls, situations: ArrayLike, decisions: ArrayLike, episodes: ArrayLike
    ) -> "Diary":
        """Make a diary from a column that names each line's game, as LeRobot stores it."""
        labels = line_labels("episodes", episodes)
        lines = len(_columns("situations", situations))
        if labels.shape not in {(lines,), (lines, 1)}:
            raise ValueError(
                f"episodes must name a game for each of {lines} lines, not shape {labels.shape}"
            )
        ends: dict[object, int] = {}
        line = 0
        for label, run in groupby(labels.ravel().tolist()):
            if label in ends:
                raise ValueError(
                    f"episodes must keep each game's lines together, but {label!r} comes back "
                    f"at line {line}. Sort the lines by game, then by time."
                )
            line = ends[label] = line + len(list(run))
        return cls(situations, decisions, list(ends.values()))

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
        slot_ends, _ = self._ruler(window)
        return int(slot_ends[-1]) if self.games else 0

    def line(self, slot: ArrayLike, window: int = 8) -> Ints:
        """The line that the safe-list holds at `slot`, which may be an array of slots."""
        pairs = self.pairs(window)
        if pairs == 0 and np.size(slot):
            raise ValueError(f"no slot is allowed: window {window} is longer than every game")
        slots = wholes("slot", slot, 0, pairs - 1)
        slot_ends, hops = self._ruler(window)
        return slots + hops[np.searchsorted(slot_ends, slots, side="right")]

    def pair(self, slot: ArrayLike, window: int = 8) -> tuple[Floats, Floats]:
        """Cut the pair at `slot`, as fresh arrays (question, answer).

        The question has shape (situation columns,) and the answer (window, decision
        columns). An array of slots puts its own shape in front of both.
        """
        line = self.line(slot, window)
        ahead = np.arange(room_for(int(window), "window"), dtype=np.int64)
        return self.situations.take(line, axis=0), self.decisions.take(line[..., None] + ahead, 0)

    def dataset(self, window: int = 8, pad: bool = False) -> "Dataset":
        """The pairs, with `len()` and `[slot]`, as a PyTorch DataLoader wants them.

        Each is (question, answer). With `pad`, every line starts a window, a game's last
        decision is repeated to fill it, and each is (question, answer, is_padding).
        """
        return Dataset(self, window, pad)

    def _ruler(self, window: int) -> tuple[Ints, Ints]:
        """Two numbers per game stand in for the whole safe-list, so a batch stays cheap."""
        window = whole("window", window, 1)
        if window not in self._rulers:
            counts = windows_per_game(self.game_ends, window)
            lost = game_lengths(self.game_ends) - counts  # lines that are in no slot
            self._rulers[window] = np.cumsum(counts), np.cumsum(lost) - lost
        return self._rulers[window]

    def __repr__(self) -> str:
        return f"<Diary of {self.games:,} games, {self.lines:,} lines>"


class Dataset:
    """What `Diary.dataset` returns. A pair is cut only when it is asked for."""

    def __init__(self, diary: Diary, window: int, pad: bool) -> None:
        self.diary, self.pad = diary, flag("pad", pad)
        self.window = room_for(whole("window", window, 1), "window")

    def __len__(self) -> int:
        return self.diary.lines if self.pad else self.diary.pairs(self.window)

    def __getitem__(self, slot: int) -> tuple[NDArray[Any], ...]:
        slot, diary = operator.index(slot), self.diary
        if not -len(self) <= slot < len(self):
            raise IndexError(f"there is no slot {slot} among {len(self):,} pairs")
        slot %= len(self)
        if not self.pad:
            return diary.pair(slot, self.window)

        line = slot  # with padding, no line is left off the safe-list
        end = diary.game_ends[np.searchsorted(diary.game_ends, line, side="right")]
        wanted = np.arange(line, line + self.window, dtype=np.int64)
        answer = diary.decisions[np.minimum(wanted, end - 1)]
        return diary.situations[line].copy(), answer, wanted >= end

    def __repr__(self) -> str:
        return f"<Dataset of {len(self):,} {'padded ' * self.pad}pairs, window {self.window}>"


def _columns(name: str, values: ArrayLike) -> Floats:
    table = numbers(name, values)
    if table.ndim == 1:
        table = table[:, None]
    if table.ndim != 2:
        raise ValueError(f"{name} must be a table with one row per line, not shape {table.shape}")
    table.flags.writeable = False
    return table
