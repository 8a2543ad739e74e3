"""What table.mjs needs to draw Push-T."""

from typing import Any

import numpy as np

from bypencil._support.arguments import Floats, instance
from bypencil.pusht import table
from bypencil.pusht.copier import require_push_t
from bypencil.windows import Diary

SHAPES = {
    "side": table.SIDE,
    "handRadius": table.HAND_RADIUS,
    "outline": table.OUTLINE.tolist(),
    "goal": table.GOAL.tolist(),
}


def require_games(diary: Diary) -> None:
    """Refuse anything but a Push-T diary with something in it."""
    instance("diary", diary, Diary)
    if not diary.games:
        raise ValueError("diary must hold at least one game")
    require_push_t(diary)


def moments(situations: Floats) -> list[Any]:
    """Each situation and its score in percent, rounded to what a drawing can show."""
    percent = np.floor(100 * table.score(situations)).astype(int).tolist()
    return [
        [*(round(place, 1) for place in row[:4]), round(row[4], 3), score]
        for row, score in zip(situations.tolist(), percent, strict=True)
    ]
