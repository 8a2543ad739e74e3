"""A player that finds the most similar question in a diary and replays its answer."""

import numpy as np
from numpy.typing import ArrayLike

from bypencil._support.arguments import Floats, flag, instance, row_of, wholes
from bypencil.pusht import table
from bypencil.windows import Diary


def block_view(situations: ArrayLike) -> Floats:
    """Six numbers per situation, in which *near* means *wants the same push*.

    They are the hand as the T sees it, 0.7 × the T's centre of gravity, and 60 × the cosine
    and sine of its twist.
    """
    situations = table.checked_situations(situations)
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
    """

    def __init__(
        self, diary: Diary, window: int = 8, raw: bool = False, slots: ArrayLike | None = None
    ) -> None:
        require_push_t(diary)
        if diary.pairs(window) == 0:
            raise ValueError(f"window must fit in at least one game, and {window} does not")
        self.diary, self.window, self.raw = diary, int(window), flag("raw", raw)
        pairs = diary.pairs(window)
        self._slots = wholes(
            "slots", np.arange(pairs) if slots is None else slots, 0, pairs - 1
        ).ravel()
        if not len(self._slots):
            raise ValueError("slots must hold at least one slot")
        questions = self._view(diary.situations[diary.line(self._slots, window)])
        self._questions = np.ascontiguousarray(questions.T)
        self._half_squares = (questions**2).sum(axis=1) / 2

    def nearest(self, situation: ArrayLike) -> int:
        """The slot whose question is the shortest distance from `situation`."""
        now = self._view(table.in_range("situation", row_of("situation", situation, 5)))
        # |q − now|² / 2 = |q|² / 2 − q · now + a constant
        return int(self._slots[np.argmin(self._half_squares - now @ self._questions)])

    def __call__(self, situation: ArrayLike) -> Floats:
        """The decisions to seal, shape (window, 2)."""
        question, answer = self.diary.pair(self.nearest(situation), self.window)
        if self.raw:
            return answer
        pose = row_of("situation", situation, 5)[2:]
        return table.to_table(table.to_block(answer, question[2:]), pose).clip(0, table.SIDE)

    def _view(self, situations: Floats) -> Floats:
        return situations if self.raw else block_view(situations)


def require_push_t(diary: Diary) -> None:
    """Refuse a diary whose columns cannot be Push-T's."""
    instance("diary", diary, Diary)
    columns = diary.situations.shape[1], diary.decisions.shape[1]
    if columns != (5, 2):
        raise ValueError(
            "diary must have Push-T's 5 situation columns and 2 decision columns, "
            f"not {columns[0]} and {columns[1]}"
        )
