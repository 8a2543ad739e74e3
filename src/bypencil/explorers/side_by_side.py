"""Two players on the same start, tick by tick."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from bypencil.explorers.lib.base import Explorer, slider
from bypencil.explorers.lib.games import Rivals, are_played, typical_first
from bypencil.explorers.lib.replay import moments, packed
from bypencil.explorers.lib.scene import SCENE
from bypencil.plots import Picture
from bypencil.plots.pusht import tables
from bypencil.pusht import Game

STARTS = 3


def _recorded(game: Game) -> dict[str, Any]:
    # play() looks at an even pace, so the first plan stands for all.
    opened = game.looks[1] - game.thinking if len(game.looks) > 1 else len(game.plans[0])
    return {
        "moments": moments(game.situations),
        "decisions": packed(game.decisions),
        "thinking": game.thinking,
        "opened": int(opened),
    }


class SideBySide(Explorer):
    """Replays two players on three typical starts. Traits: `start`, `tick`.

    They are the starts on which the two best scores are nearest to each player's median. Jitter
    breaks ties in the same way. `start=1` is the most typical, and `starts` holds their places
    in the lists.

    Args:
        rivals: Two names, each with a list of games from `play`, on the same starts. A player's
            plans must all be of one length.
    """

    view, title = "side_by_side", "Side by side"
    carries_games = True
    start = slider("Typical start", 1, 1, STARTS)
    tick = slider("Tick", 0, 0, 10**6)

    def __init__(self, rivals: Rivals, **settings: int) -> None:
        if not (isinstance(rivals, Mapping) and [*map(are_played, rivals.values())] == [True] * 2):
            raise ValueError("rivals must be a dict of two names, each with a list of played games")
        ranked = typical_first(rivals.values())
        self.starts = ranked[:STARTS]
        self._rivals = {
            str(name): [games[start] for start in self.starts] for name, games in rivals.items()
        }
        sides = [
            {"name": name, "games": [*map(_recorded, games)]}
            for name, games in self._rivals.items()
        ]
        last = max(len(game.decisions) for games in self._rivals.values() for game in games)
        data = {"scene": SCENE, "sides": sides, "played": len(ranked)}
        super().__init__(data, {"start": len(self.starts), "tick": last}, **settings)

    def picture(self) -> Picture:
        # At tick 0 the two tables are the same, so a still picture shows how they end.
        stop = self.tick + 1 if self.tick else None
        shown = {}
        for name, games in self._rivals.items():
            game = games[self.start - 1]
            best = np.floor(100 * game.scores[:stop].max()) / 100
            shown[f"{name}, best {best:.2f}"] = game.situations[:stop]
        return tables(shown)
