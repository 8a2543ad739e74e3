"""A copier playing fresh games, beside its envelopes."""

from typing import Any

import numpy as np

from bypencil import plots
from bypencil._support.printing import count, num
from bypencil.explorers.lib.base import Explorer, slider
from bypencil.explorers.lib.table import SHAPES, moments
from bypencil.pusht import Copier, fresh_start, play
from bypencil.windows import Diary, game_lengths

WINDOWS = (1, 2, 4, 8, 16, 32)
STARTS = 4


def _recorded(copier: Copier, seed: int) -> dict[str, Any]:
    game = play(copier, fresh_start(seed))
    slots = [copier.nearest(game.situations[tick]) for tick in game.looks]
    return {
        "moments": moments(game.situations),
        "plans": np.rint(game.plans).astype(int).tolist(),
        "lines": copier.diary.line(slots, copier.window).tolist(),
    }


class CopierPlay(Explorer):
    """Plays copiers of `diary`. Traits: `start`, `tick`, and `choice`, an index into WINDOWS."""

    view, title = "copier_play", "Watch the copier play"
    start = slider("Fresh start", 1, 1, STARTS)
    tick = slider("Tick", 20, 0, 300)
    choice = slider("Window length", WINDOWS.index(8), 0, len(WINDOWS) - 1)

    def __init__(self, diary: Diary, **settings: int) -> None:
        windows = [window for window in WINDOWS if window <= game_lengths(diary.game_ends).max()]
        copiers = [Copier(diary, window) for window in windows]
        games = [[_recorded(copier, seed) for seed in range(STARTS)] for copier in copiers]
        super().__init__({"shapes": SHAPES, "windows": windows, "games": games}, **settings)

    def _place(self) -> tuple[dict[str, Any], int, int, int]:
        """The game, its window length, the tick and the latest look."""
        data = self.spec["data"]
        choice = min(self.choice, len(data["windows"]) - 1)
        game, window = data["games"][choice][self.start - 1], data["windows"][choice]
        tick = min(self.tick, len(game["moments"]) - 1)
        return game, window, tick, min(tick // window, len(game["plans"]) - 1)

    def words(self) -> str:
        game, window, tick, look = self._place()
        return (
            f"Tick {tick}: score {game['moments'][tick][5] / 100:.2f}, after "
            f"{count(look + 1, 'look')}.\nIt is replaying the window from line "
            f"{num(game['lines'][look])}, and has opened {tick - look * window} of {window}."
        )

    def picture(self) -> plots.Picture:
        game, _, tick, look = self._place()
        return plots.table(game["moments"][tick][:5], game["plans"][look])
