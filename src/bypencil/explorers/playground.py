"""Play Push-T, cut your own diary, and watch it copy you."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import traitlets

from bypencil import plots
from bypencil._support.arguments import Floats
from bypencil._support.printing import count
from bypencil.explorers.lib.base import Explorer, choice, slider
from bypencil.explorers.lib.scene import SCENE
from bypencil.pusht import World, load_diary, table
from bypencil.pusht.copier import require_push_t
from bypencil.windows import Diary

LIMITS = {
    "mostGames": 500,
    "longestGame": 900,  # ticks: three times a copier's limit, since a newcomer needs longer
    "side": table.SIDE,
}
OPENING = [420, 130, 332, 180, 0.7]  # the first game can be won with one careful push


def _records(diary: Diary) -> list[dict[str, Any]]:
    """Each game's first situation and its decisions. The physics gives the rest."""
    ends = diary.game_ends.tolist()
    return [
        {
            "start": diary.situations[first].tolist(),
            "targets": diary.decisions[first:end].ravel().tolist(),
        }
        for first, end in zip([0, *ends], ends, strict=False)
    ]


def packed(diary: Diary) -> bytes:
    """Each game's length and record, in one row of numbers."""
    games = [
        [len(record["targets"]) // 2, *record["start"], *record["targets"]]
        for record in _records(diary)
    ]
    return np.concatenate(games).astype("<f8").tobytes()


def _replayed(record: dict[str, Any]) -> Floats:
    """The situation before each decision, and the one after the last."""
    world = World(record["start"])
    return np.array([world.situation, *map(world.step, np.reshape(record["targets"], (-1, 2)))])


class Playground(Explorer):
    """Play, cut and copy your own games. In JupyterLab, `diary` holds the ones that you keep.

    Traits: `mode`, `window`, `slot`, `thinking`, `source`.
    """

    view, title = "playground", "Play, cut and copy"
    carries_games = False  # a page gets none of `games`, and shows its reader's instead
    on_demand = {"practice.bin": lambda: packed(load_diary("practice"))}  # noqa: RUF012
    mode = choice("Step", "play", {"play": "Play", "cut": "Cut", "copy": "Copy"})
    window = slider("Window length", 8, 1, 32)
    slot = slider("Slot", 0, 0, LIMITS["mostGames"] * LIMITS["longestGame"])
    thinking = slider("Thinking time", 0, 0, 10)
    source = choice("Diary", "mine", {"mine": "Mine", "practice": "Practice", "both": "Both"})
    games = traitlets.Dict().tag(sync=True, private=True)  # the view's records, by id

    def __init__(self, **settings: int | str) -> None:
        super().__init__({"scene": SCENE, "opening": OPENING, **LIMITS}, **settings)
        self.on_msg(self._take_upload)

    @property
    def diary(self) -> Diary:
        """The games kept so far, replayed in pymunk."""
        games = [game for _, game in sorted(self.games.items())]
        situations = [situation for game in games for situation in _replayed(game)[:-1]]
        targets = [target for game in games for target in game["targets"]]
        ends = np.cumsum([len(game["targets"]) // 2 for game in games], dtype=np.int64)
        return Diary(np.reshape(situations, (-1, 5)), np.reshape(targets, (-1, 2)), ends)

    def add_games(self, diary: Diary) -> int:
        """Keep the games of `diary` too, as **Load diary** does, and return how many were new."""
        require_push_t(diary)
        here = {(*game["start"], *game["targets"]) for game in self.games.values()}
        new = [
            record
            for record in _records(diary)
            if (*record["start"], *record["targets"]) not in here
        ]
        most, longest = LIMITS["mostGames"], LIMITS["longestGame"]
        if (total := len(self.games) + len(new)) > most:
            raise ValueError(f"that would make {total} games, and the most is {most}")
        if any(len(game["targets"]) > 2 * longest for game in new):
            raise ValueError(f"each game must have at most {longest} lines")
        now = np.base_repr(time.time_ns() // 10**6, 36).lower()  # as game-store.mjs begins an id
        self.games = self.games | {
            f"{now}-{len(self.games) + number:03}": game
            | {"score": float(table.score(_replayed(game)[-1]))}
            for number, game in enumerate(new)
        }
        return len(new)

    def _take_upload(self, _widget: object, message: dict[str, Any], buffers: list[bytes]) -> None:
        if not (name := message.get("upload")):
            return
        with TemporaryDirectory() as folder:
            (file := Path(folder, "diary.npz")).write_bytes(buffers[0])
            try:
                words = f"Added {count(self.add_games(load_diary(file)), 'new game')} from {name}."
            except ValueError as error:
                words = f"Nothing was added: {str(error).replace(str(file), name)}"
        self.send({"uploaded": words})

    def picture(self) -> plots.Picture:
        return plots.table(OPENING)
