"""Worths learned from a diary, with both halves' sliders."""

from typing import Any

import numpy as np

from bypencil._support.arguments import Floats
from bypencil.aggregation import Grouping
from bypencil.explorers.lib.base import Explorer, checkbox, slider
from bypencil.plots import Picture
from bypencil.plots import picture as p
from bypencil.pusht.survey import require_games
from bypencil.pusht.worths import SPOTS, learn_worths, spots_of, ticks_to_go
from bypencil.windows import Diary

SIZES = [1, 5, 10, 25, 50, 100, SPOTS]
WINDOWS = [1, 2, 4, 8, 16, 32, 64, 300]
DOTS = 300


class DiaryWorths(Explorer):
    """One pass of `learn_worths`. Traits: `group_size`, `window`, `cross_seams`.

    Each slider goes to the nearest of a few values, which are all learned beforehand.

    Args:
        study: The games to learn from.
        hidden: The games to measure the error on.
    """

    view, title = "diary_worths", "Values from recorded episodes"
    carries_games = True
    group_size = slider("Group size", 25, 1, SPOTS)
    window = slider("Window length", 1, 1, WINDOWS[-1])
    cross_seams = checkbox("Let windows cross boundaries")

    def __init__(self, study: Diary, hidden: Diary, **settings: Any) -> None:
        require_games(study)
        require_games(hidden)
        self._study, self._spots = study, spots_of(study.situations)
        asked, paid = spots_of(hidden.situations), -ticks_to_go(hidden.game_ends)
        self._dots = np.column_stack([asked, paid])[:: hidden.lines // DOTS + 1]

        def run(size: int, window: int, cross_seams: bool) -> dict[str, Any]:
            weights = self._weights(size, window, cross_seams)
            stairs = [round(weight) for weight in weights]
            gaps = weights[(asked - 1) // size] - paid
            return {"stairs": stairs, "error": round(float(np.sqrt(np.mean(gaps**2))), 2)}

        data = {
            "sizes": SIZES,
            "windows": WINDOWS,
            "dots": self._dots.tolist(),
            "runs": [
                [[run(size, window, cross_seams) for window in WINDOWS] for size in SIZES]
                for cross_seams in (False, True)
            ],
        }
        super().__init__(data, **settings)

    def _weights(self, size: int, window: int, cross_seams: bool) -> Floats:
        ends = self._study.game_ends[-1:] if cross_seams else self._study.game_ends
        return learn_worths(Grouping(SPOTS, size), self._spots, ends, window)

    @p.styled
    def picture(self) -> Picture:
        size = min(SIZES, key=lambda stop: abs(stop - self.group_size))
        window = min(WINDOWS, key=lambda stop: abs(stop - self.window))
        weights = self._weights(size, window, self.cross_seams)
        stairs = Grouping(SPOTS, size).worths(weights)
        figure, axes = p.canvas(2.8)
        axes.plot(*self._dots.T, ".", color=p.MUTED, markersize=3, alpha=0.6)
        axes.stairs(stairs, range(SPOTS + 1), baseline=None, color=p.BLUE, linewidth=2, zorder=3)
        axes.set(xlabel="state: how far the T is from its goal", ylabel="value")
        words = "A staircase of learned values, over dots for the returns in the test episodes."
        return Picture(figure, words)
