"""One weight, two spots, and a move that sends the weight off without limit."""

import numpy as np

from bypencil import plots
from bypencil.explorers.lib.base import Explorer, checkbox, fine_slider, slider
from bypencil.plots import picture as p
from bypencil.plots.series import RECURRING

FIRST_WEIGHT, ROUNDS = 10, 40


class BlowUp(Explorer):
    """Spots with features 1 and 2, after Sutton and Barto's section 11.2.

    Traits: `rounds`, `dilute`, `size`, and `both_moves`, which also learns from the game's end.
    """

    view, title = "blow_up", "One move, over and over"
    carries_games = False
    rounds = slider("Steps", 0, 0, ROUNDS)
    dilute = fine_slider("Dilute γ", 0.9, 0, 1, 0.01)
    size = fine_slider("Step size α", 0.1, 0.01, 0.2, 0.01)
    both_moves = checkbox("Learn from both moves")

    def __init__(self, **settings: float) -> None:
        super().__init__({"firstWeight": FIRST_WEIGHT, "lastRound": ROUNDS}, **settings)

    @p.styled
    def picture(self) -> plots.Picture:
        wrong = 2 * self.dilute - 1  # for each unit of weight
        ending = 1 - 4 * self.size * self.both_moves
        growth = {
            "semi-gradient TD": 1 + self.size * wrong,
            "full gradient": 1 - self.size * wrong**2,
        }
        rounds = np.arange(self.rounds + 1)
        figure, axes = p.canvas(2.8)
        ends = []
        for name, factor in growth.items():
            weights = FIRST_WEIGHT * (factor * ending) ** rounds
            axes.plot(rounds, weights, marker=".", label=name, **RECURRING[name])
            ends.append(f"{name} is at {weights[-1]:.2f}")
        axes.set(xlabel="steps", ylabel="weight", xlim=(-1, ROUNDS), ylim=(0, 60))
        axes.legend(loc="upper right")
        return plots.Picture(figure, f"After {self.rounds} steps, {' and '.join(ends)}.")
