"""Three ways to copy demonstrations that disagree about which side of a block to take."""

from random import Random

import numpy as np
from matplotlib.figure import Figure

from bypencil._support.arguments import Ints
from bypencil.explorers.lib.base import Explorer, counter, slider
from bypencil.plots import Picture
from bypencil.plots import picture as p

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
        return _draw({"Recorded left": -right, "Recorded right": right})

    def result_picture(self) -> Picture:
        drawn = self._walks(1)
        walks = {"Average": 0 * drawn, "Draw": drawn, "Draw and seal": self._walks(self.window)}
        return _draw(walks)


@p.styled
def _draw(walks: dict[str, Ints]) -> Picture:
    """Hands that walk toward the block. Each entry of `walks` has shape (hands, ticks + 1)."""
    figure = Figure((p.WIDTH, 2.2))
    words = []
    for axes, (name, places) in zip(figure.subplots(1, len(walks)), walks.items(), strict=True):
        axes.barh(TICKS + 0.7, 2 * HALF_WIDTH, 1.4, -HALF_WIDTH, color=p.FAINT, ec=p.INK)
        axes.plot(np.unique(places, axis=0).T, range(TICKS + 1), color=p.BLUE, lw=1, alpha=0.6)
        axes.set(title=name, xlim=(-TICKS - 1, TICKS + 1))
        axes.set_axis_off()
        words.append(f"{name}: {(abs(places[:, -1]) > HALF_WIDTH).sum()} of {len(places)} get by.")
    return Picture(figure, " ".join(words))
