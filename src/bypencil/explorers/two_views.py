"""A hand beside the T: on the table, and as the T sees it."""

import numpy as np

from bypencil.explorers.lib.base import Explorer, slider
from bypencil.explorers.lib.scene import SCENE
from bypencil.plots import Picture
from bypencil.plots.pusht import two_views

BLOCK_Y = 300


class TwoViews(Explorer):
    """The T's own axes. Traits: `slide` (the T's x), `turn` (degrees), `along`, `down`."""

    view, title = "two_views", "As the T sees it"
    carries_games = False
    slide = slider("Slide both", 200, 190, 320)
    turn = slider("Turn both, degrees", 90, 0, 360)
    along = slider("Hand along the bar", 40, -110, 110)
    down = slider("Hand down the stem", -30, -90, 140)

    def __init__(self, **settings: int) -> None:
        super().__init__({"scene": SCENE, "blockY": BLOCK_Y}, **settings)

    def picture(self) -> Picture:
        pose = np.array([self.slide, BLOCK_Y, np.radians(self.turn)])
        return two_views(pose, np.array([self.along, self.down], dtype=np.float64))
