"""What table.mjs needs to draw Push-T."""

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


def packed(rows: Floats) -> list[list[int]]:
    """Each column, rounded, as its changes from row to row. Those make a far lighter page."""
    changes: list[list[int]] = np.diff(np.rint(rows).astype(np.int64), axis=0, prepend=0).T.tolist()
    return changes


def moments(situations: Floats) -> list[list[int]]:
    """The situations, packed, with each twist and score in hundredths."""
    percent = np.floor(100 * table.score(situations))
    return packed(np.column_stack([situations * [1, 1, 1, 1, 100], percent]))
