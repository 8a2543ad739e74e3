"""Two slow thinkers race through one job, with short plans and with long ones."""

from bypencil.explorers.lib.base import Explorer, slider
from bypencil.plots import Picture, reasons

MOVES, SLOWEST = 24, 6


class Race(Explorer):
    """A job of 24 moves, and thought before each plan. Traits: `thinking`, `window`, `tick`."""

    view, title = "race", "A race between slow thinkers"
    carries_games = False
    thinking = slider("Ticks to think", 3, 0, SLOWEST)
    window = slider("Moves per plan", 8, 2, 12)
    tick = slider("Tick", 8, 0, MOVES * (1 + SLOWEST))

    def __init__(self, **settings: int) -> None:
        super().__init__({"moves": MOVES}, **settings)

    def picture(self) -> Picture:
        return reasons.race(MOVES, self.thinking, self.window)
