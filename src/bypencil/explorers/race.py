"""Two slow thinkers race through one job, with short plans and with long ones."""

from bypencil.explorers.lib.base import Explorer, slider
from bypencil.plots import Picture
from bypencil.plots import picture as p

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

    @p.styled
    def picture(self) -> Picture:
        figure, axes = p.canvas(1.9)
        ends = []
        for row, length in enumerate((1, self.window)):
            ticks = [move + self.thinking * (move // length + 1) for move in range(MOVES)]
            ends.append(ticks[-1] + 1)
            axes.barh(row, ends[-1], 0.5, color=p.FAINT)
            axes.broken_barh([(tick, 1) for tick in ticks], (row - 0.25, 0.5), color=p.ORANGE)
        axes.set_yticks([0, 1], [f"{length} per plan" for length in (1, self.window)])
        axes.set(xlabel="time: grey is thinking, orange is moving", ylim=(1.5, -0.5))
        words = f"With one move per plan, the job takes {ends[0]} ticks."
        return Picture(figure, f"{words} With {self.window}, just {ends[1]}.")
