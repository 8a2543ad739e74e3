"""A player that finds the most similar question in a diary and replays its answer."""

import numpy as np
from numpy.typing import ArrayLike

from bypencil._support.arguments import Floats, flag, instance, whole, wholes
from bypencil._support.limits import one_of
from bypencil.pusht import table
from bypencil.windows import Diary

FEW = 200  # up to this many neighbours, picking them off one by one is quicker than sorting


def block_view(situations: ArrayLike) -> Floats:
    """Six numbers per situation, in which *near* means *wants the same push*.

    They are the hand as the T sees it, 0.7 × the T's centre of gravity, and 60 × the cosine
    and sine of its twist.
    """
    return _block_view(table.checked_situations(situations))


def _block_view(situations: Floats) -> Floats:
    pose = situations[..., 2:]
    hand = table.to_block(situations[..., :2], pose)
    centre = table.to_table(table.CENTRE_OF_GRAVITY, pose)
    return np.concatenate([hand, 0.7 * centre, table.turned([60, 0], pose[..., 2])], axis=-1)


class Copier:
    """A nearest-neighbour player. Call it with a situation to get `window` decisions.

    Args:
        diary: Push-T games to copy from.
        window: How many decisions it seals at each look.
        raw: Compare the five numbers as they stand, and replay answers unchanged. By default
            it compares by `block_view`, and moves each answer to where the T is now.
        slots: The pairs that it may study. By default, all of them.
        neighbours: How many of the nearest pairs it considers. If it studies fewer, all of them.
        choose: "draw" seals one of their answers, picked at random at each look. "average"
            seals the mean of their answers.
        seed: Fixes the draws. They carry on from game to game.
    """

    def __init__(
        self,
        diary: Diary,
        window: int = 8,
        raw: bool = False,
        slots: ArrayLike | None = None,
        neighbours: int = 1,
        choose: str = "draw",
        seed: int = 0,
    ) -> None:
        require_push_t(diary)
        if (pairs := diary.pairs(window)) == 0:
            raise ValueError(f"window must fit in at least one game, and {window} does not")
        self.diary, self.window, self.raw = diary, int(window), flag("raw", raw)
        self.neighbours = whole("neighbours", neighbours, 1)
        self.choose = one_of("choose", choose, ("draw", "average"))
        self._dice = np.random.default_rng(whole("seed", seed, 0))
        self._slots = wholes(
            "slots", np.arange(pairs) if slots is None else slots, 0, pairs - 1
        ).ravel()
        if not len(self._slots):
            raise ValueError("slots must hold at least one slot")
        self._lines = diary.line(self._slots, window)
        questions = self._view(diary.situations[self._lines])
        self._questions = np.ascontiguousarray(questions.T)
        self._half_squares = (questions**2).sum(axis=1) / 2

    def nearest(self, situation: ArrayLike) -> int:
        """The slot whose question is the shortest distance from `situation`."""
        return int(self._slots[self._closest(table.checked_situation(situation), 1)[0]])

    def __call__(self, situation: ArrayLike) -> Floats:
        """The decisions to seal, shape (window, 2)."""
        now = table.checked_situation(situation)
        lines = self._lines[self._closest(now, self.neighbours), None]
        if self.choose == "draw" and len(lines) > 1:
            lines = lines[[self._dice.integers(len(lines))]]
        answers = self.diary.decisions[lines + np.arange(self.window)]
        if not self.raw:
            as_seen = table.to_block(answers, self.diary.situations[lines, 2:])
            answers = table.to_table(as_seen, now[2:]).clip(0, table.SIDE)
        return np.asarray(answers.mean(axis=0))

    def _closest(self, now: Floats, count: int) -> list[int]:
        """Where the `count` nearest questions are kept, nearest first. The earlier wins a tie."""
        # |q − now|² / 2 = |q|² / 2 − q · now + a constant
        far = self._half_squares - self._view(now) @ self._questions
        if count > FEW:
            return list(np.argsort(far, kind="stable")[:count])
        closest = []
        for _ in range(min(count, len(far))):
            closest.append(int(far.argmin()))
            far[closest[-1]] = np.inf
        return closest

    def _view(self, situations: Floats) -> Floats:
        return situations if self.raw else _block_view(situations)


def require_push_t(diary: Diary) -> None:
    """Refuse a diary whose columns cannot be Push-T's."""
    instance("diary", diary, Diary)
    columns = diary.situations.shape[1], diary.decisions.shape[1]
    if columns != (5, 2):
        raise ValueError(
            "diary must have Push-T's 5 situation columns and 2 decision columns, "
            f"not {columns[0]} and {columns[1]}"
        )
