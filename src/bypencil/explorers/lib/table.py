"""What table.mjs needs to draw Push-T."""

from typing import Any

import numpy as np

from bypencil._support.arguments import Floats
from bypencil.pusht import table

SHAPES = {
    "side": table.SIDE,
    "handRadius": table.HAND_RADIUS,
    "outline": table.OUTLINE.tolist(),
    "goal": table.GOAL.tolist(),
}


def moments(situations: Floats) -> list[Any]:
    """Each situation and its score in percent, rounded to what a drawing can show."""
    percent = np.floor(100 * table.score(situations)).astype(int).tolist()
    return [
        [*(round(place, 1) for place in row[:4]), round(row[4], 3), score]
        for row, score in zip(situations.tolist(), percent, strict=True)
    ]
