"""A copier playing fresh games, beside its envelopes."""

from typing import Any, Self

import numpy as np

from bypencil import plots
from bypencil.explorers.lib.base import Explorer, slider
from bypencil.explorers.lib.games import typical_first
from bypencil.explorers.lib.replay import moments, packed
from bypencil.explorers.lib.scene import SCENE
from bypencil.pusht import Copier, Game, fresh_start, load_diary, play
from bypencil.pusht.survey import require_games
from bypencil.windows import Diary, game_lengths

WINDOWS = (1, 2, 4, 8, 16, 32)
STARTS, TRIED = 4, 12


def _recorded(copier: Copier, game: Game) -> dict[str, Any]:
    slots = [copier.nearest(game.situations[tick]) for tick in game.looks]
    return {
        "moments": moments(game.situations),
        "plans": packed(np.concatenate(game.plans)),
        "lines": copier.diary.line(slots, copier.window).tolist(),
    }


class CopierPlay(Explorer):
    """Plays copiers of `diary`. Traits: `start`, `tick`, and `choice`, an index into WINDOWS.

    It tries 12 fresh starts with a window of 8, or the longest that fits, and shows the 4 whose
    best scores are nearest to the median. `starts` holds their seeds, the most typical first.
    """

    view, title = "copier_play", "Watch the copier play"
    carries_games = True
    start = slider("Typical start", 1, 1, STARTS)
    tick = slider("Tick", 20, 0, 300)
    choice = slider("Window length", WINDOWS.index(8), 0, len(WINDOWS) - 1)

    def __init__(self, diary: Diary, **settings: int) -> None:
        require_games(diary)
        windows = [window for window in WINDOWS if window <= game_lengths(diary.game_ends).max()]
        copiers = [Copier(diary, window) for window in windows]
        usual = copiers[min(WINDOWS.index(8), len(copiers) - 1)]
        tried = [play(usual, fresh_start(seed)) for seed in range(TRIED)]
        self.starts = typical_first([tried])[:STARTS]
        self._games = [
            [
                tried[seed] if copier is usual else play(copier, fresh_start(seed))
                for seed in self.starts
            ]
            for copier in copiers
        ]
        games = [
            [_recorded(copier, game) for game in played]
            for copier, played in zip(copiers, self._games, strict=True)
        ]
        data = {
            "scene": SCENE,
            "windows": windows,
            "games": games,
            "played": TRIED,
            "usual": usual.window,
        }
        super().__init__(data, {"choice": len(windows) - 1}, **settings)

    @classmethod
    def example(cls) -> Self:
        return cls(load_diary("practice"))

    def picture(self) -> plots.Picture:
        game = self._games[self.choice][self.start - 1]
        tick = min(self.tick, len(game.situations) - 1)
        look = min(tick // WINDOWS[self.choice], len(game.plans) - 1)
        return plots.table(game.situations[tick], game.plans[look])
