"""A recorded game, with the window that starts at each moment."""

from typing import Any

from bypencil import plots
from bypencil._support.arguments import whole
from bypencil.explorers.lib.base import Explorer, slider
from bypencil.explorers.lib.replay import moments, packed
from bypencil.explorers.lib.scene import SCENE
from bypencil.pusht.survey import require_games
from bypencil.windows import Diary, game_lengths

MOST_LINES = 30_000  # about 150 kB of page once gzipped, and more than either of the book's diaries
WIDEST = 32


def _sample(lengths: list[int], opening: int) -> list[int]:
    """Evenly spaced games, counting from 1, that fit in MOST_LINES. One is the `opening` game."""
    every = 1
    while True:
        games = range((opening - 1) % every + 1, len(lengths) + 1, every)
        if len(games) == 1 or sum(lengths[game - 1] for game in games) <= MOST_LINES:
            return list(games)
        every += 1 + every // 10


class GamePlayer(Explorer):
    """Scrubs through a Push-T `diary`. Traits: `game`, `tick`, `window`.

    Past 30,000 lines it shows an even sample of the games, and says so. The game that it is
    made with is always in the sample.
    """

    view, title = "game_player", "Look through the diary"
    carries_games = True
    game = slider("Game", 1, 1, 10**6)
    tick = slider("Tick", 20, 0, 10**6)
    window = slider("Window length", 8, 1, WIDEST)

    def __init__(self, diary: Diary, **settings: int) -> None:
        require_games(diary)
        self._diary, self._lengths = diary, game_lengths(diary.game_ends).tolist()
        opening = whole("game", settings.get("game", 1), 1, diary.games)
        games = [self._shown(game) for game in _sample(self._lengths, opening)]
        data = {"scene": SCENE, "games": games, "total": diary.games}
        last_tick = min(max(game["length"] for game in games), MOST_LINES) - 1
        super().__init__(data, {"game": diary.games, "tick": last_tick}, **settings)

    def _lines(self, game: int) -> range:
        end = int(self._diary.game_ends[game - 1])
        return range(end - self._lengths[game - 1], end)

    def _shown(self, game: int) -> dict[str, Any]:
        lines = self._lines(game)
        return {
            "number": game,
            "first": lines[0],
            "length": len(lines),
            "moments": moments(self._diary.situations[lines[:MOST_LINES]]),
            "decisions": packed(self._diary.decisions[lines[: MOST_LINES + WIDEST]]),
        }

    def picture(self) -> plots.Picture:
        lines = self._lines(self.game)
        line = lines[min(self.tick, len(lines) - 1)]
        fits = line + self.window <= lines.stop
        targets = self._diary.decisions[line : line + self.window * fits]
        return plots.table(self._diary.situations[line], targets)
