"""Three ways to copy demonstrations that disagree about which side of a block to take."""

from random import Random

import numpy as np

from bypencil._support.arguments import Ints
from bypencil.explorers.lib.base import Explorer, counter, slider
from bypencil.plots import Picture, reasons

TICKS, HALF_WIDTH, HANDS, DEALS = 8, 5, 20, 8


class Fork(Explorer):
    """A toy fork in the road. Traits: `window`, `tick`, and `deal`, which picks the coin tosses."""

    view, title = "fork", "Left or right?"
    carries_games = False
    window = slider("Envelopes", 8, 1, TICKS)
    tick = slider("Tick", 0, 0, TICKS)
    deal = counter(0, 0, DEALS - 1)

    def __init__(self, **settings: int) -> None:
        dice = Random(3)  # its first deal is close to the exact odds, for every window
        # Bit k of a hand's number is its toss at look k.
        self._tosses = [[dice.getrandbits(TICKS) for _ in range(HANDS)] for _ in range(DEALS)]
        data = {"ticks": TICKS, "halfWidth": HALF_WIDTH, "tosses": self._tosses}
        super().__init__(data, **settings)

    def _walks(self, window: int) -> Ints:
        goes_right = np.array(self._tosses[self.deal])[:, None] >> np.arange(TICKS) // window & 1
        return np.pad(np.cumsum(2 * goes_right - 1, axis=1), [(0, 0), (1, 0)])

    def picture(self) -> Picture:
        if self.tick == TICKS:
            return self.result_picture()
        right = np.arange(TICKS + 1)[None]
        return reasons.fork({"Recorded left": -right, "Recorded right": right}, HALF_WIDTH)

    def result_picture(self) -> Picture:
        drawn = self._walks(1)
        walks = {"Average": 0 * drawn, "Draw": drawn, "Draw and seal": self._walks(self.window)}
        return reasons.fork(walks, HALF_WIDTH)
