"""A recorded game, with the window that starts at each moment."""

import numpy as np

from bypencil import plots
from bypencil._support.printing import num
from bypencil.explorers.lib.base import Explorer, slider
from bypencil.explorers.lib.table import SHAPES, moments
from bypencil.pusht.copier import require_push_t
from bypencil.windows import Diary


class GamePlayer(Explorer):
    """Scrubs through a Push-T `diary`. Traits: `game`, `tick`, `window`."""

    view, title = "game_player", "Look through the diary"
    game = slider("Game", 1, 1, 10**6)
    tick = slider("Tick", 20, 0, 10**6)
    window = slider("Window length", 8, 1, 32)

    def __init__(self, diary: Diary, **settings: int) -> None:
        require_push_t(diary)
        self._diary = diary
        data = {
            "shapes": SHAPES,
            "ends": diary.game_ends.tolist(),
            "moments": moments(diary.situations),
            "decisions": np.rint(diary.decisions).astype(int).tolist(),
        }
        super().__init__(data, **settings)

    def _place(self) -> tuple[int, int, int, bool]:
        """The game, tick and line, kept inside the diary, and whether the window fits."""
        game = min(self.game, self._diary.games)
        first, end = [0, *self._diary.game_ends.tolist()][game - 1 : game + 1]
        line = min(first + self.tick, end - 1)
        return game, line - first, line, line + self.window <= end

    def words(self) -> str:
        game, tick, line, fits = self._place()
        score = self.spec["data"]["moments"][line][5] / 100
        window = (
            f"Its answer is lines {num(line)} to {num(line + self.window - 1)}."
            if fits
            else "No window starts here: it would cross the seam."
        )
        return f"Game {game}, tick {tick} is line {num(line)}. Score {score:.2f}.\n{window}"

    def picture(self) -> plots.Picture:
        _, _, line, fits = self._place()
        targets = self._diary.decisions[line : line + self.window * fits]
        return plots.table(self._diary.situations[line], targets)
