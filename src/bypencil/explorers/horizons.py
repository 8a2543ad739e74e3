"""What a player sees, plans and carries out at one look, on one timeline."""

from bypencil._support.printing import count
from bypencil.explorers.lib.base import Explorer, slider
from bypencil.plots import Picture
from bypencil.plots import picture as p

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

    @p.styled
    def picture(self) -> Picture:
        sees, plans = self.sees, self.plans
        opens = min(self.opens, plans - sees + 1)
        padded_end = LINES + opens - 1
        last_look = padded_end - plans + sees - 1
        now = min(self.now, last_look)
        first = now - sees + 1
        figure, axes = p.canvas(2.1)
        bars = {
            "observation": (first, sees, p.BLUE, p.BLUE),
            "prediction": (first, plans, p.PAPER, p.ORANGE),
            "action": (now, opens, p.ORANGE, p.ORANGE),
            "the game": (0, LINES, p.FAINT, p.FAINT),
        }
        for name, (start, length, fill, edge) in bars.items():
            axes.barh(name, length, 0.6, start - 0.5, color=fill, ec=edge)
        axes.invert_yaxis()
        axes.set(xlabel="line")
        return Picture(
            figure,
            f"At line {now}, a player sees {count(sees, 'situation')} and plans {plans} decisions, "
            f"both from line {first}. It opens {opens} of them, from line {now}.",
        )
