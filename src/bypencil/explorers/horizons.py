"""What a player sees, plans and carries out at one look, on one timeline."""

from bypencil.explorers.lib.base import Explorer, slider
from bypencil.plots import Picture, reasons

LINES = 24


class Horizons(Explorer):
    """The three horizons, as Diffusion Policy has them. Traits: `sees`, `plans`, `opens`, `now`."""

    view, title = "horizons", "Three horizons"
    carries_games = False
    sees = slider("Observation", 2, 1, 4)
    plans = slider("Prediction", 16, 4, 20)
    opens = slider("Action", 8, 1, 20)
    now = slider("Look on line", 4, 0, LINES - 1)

    def __init__(self, **settings: int) -> None:
        super().__init__({"lines": LINES}, **settings)

    def picture(self) -> Picture:
        opens = min(self.opens, self.plans - self.sees + 1)
        padded_end = LINES + opens - 1
        last_look = padded_end - self.plans + self.sees - 1
        return reasons.horizons(LINES, min(self.now, last_look), self.sees, self.plans, opens)
