"""How a true reward works its way back through a row of wild guesses."""

import numpy as np

from bypencil import plots
from bypencil.aggregation import Grouping, td_step
from bypencil.explorers.lib.base import Explorer, fine_slider, slider
from bypencil.plots import picture as p

GUESSES, PAYOUT, SIZE = [2.0, 6.0, -4.0, 0.0], 8, 0.5


class Corridor(Explorer):
    """TD along four spots, of which only the last pays. Traits: `moves`, `dilute`."""

    view, title = "corridor", "Guesses that mend each other"
    carries_games = False
    moves = slider("Moves made", 0, 0, 80)
    dilute = fine_slider("Dilute γ", 1, 0, 1, 0.05)

    def __init__(self, **settings: float) -> None:
        super().__init__({"guesses": GUESSES, "payout": PAYOUT, "size": SIZE}, **settings)

    @p.styled
    def picture(self) -> plots.Picture:
        last = len(GUESSES)
        table, guesses = Grouping(last, 1), np.array(GUESSES)
        for move in range(self.moves):
            left = move % last + 1
            reward, landed = (PAYOUT, None) if left == last else (0, left + 1)
            guesses = td_step(table, guesses, left, reward, landed, SIZE, self.dilute).weights
        spots = np.arange(1, last + 1)
        truth = PAYOUT * self.dilute ** (last - spots)
        figure, axes = p.canvas(2.6)
        axes.bar(spots, guesses, 0.5, color=p.BLUE)
        axes.hlines(truth, spots - 0.4, spots + 0.4, p.MUTED)
        axes.set(xlabel="spot", ylabel="worth", xticks=spots, yticks=[-4, 0, 4, 8])
        said = [", ".join(f"{worth:.3g}" for worth in row) for row in (guesses, truth)]
        return plots.Picture(figure, f"The guesses are {said[0]}. The true worths are {said[1]}.")
