"""What study reads, beside what live play reads."""

from bypencil import plots
from bypencil.explorers.lib.base import Explorer, slider

MOMENTS = 24


class TwoClocks(Explorer):
    """Study and live play on a game of 24 moments. Traits: `tick`, `window`."""

    view, title = "two_clocks", "Two clocks"
    carries_games = False
    tick = slider("Moment", 3, 0, MOMENTS - 1)
    window = slider("Window length", 8, 1, 12)

    def __init__(self, **settings: int) -> None:
        super().__init__({"moments": MOMENTS}, **settings)

    def picture(self) -> plots.Picture:
        return plots.clocks(self.window, MOMENTS)
