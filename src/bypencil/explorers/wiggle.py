"""The slope of the squared miss, found by wiggling one weight at a time."""

import numpy as np

from bypencil import plots
from bypencil.explorers.lib.base import Explorer, choice, fine_slider
from bypencil.plots import picture as p

# The chapter's worked move, from group 0 to group 2
WEIGHTS, REWARD, DILUTE, REACH = [-1.5, 0.5, 1.0], 10, 0.9, 5


class Wiggle(Explorer):
    """The worked move's squared miss as one weight changes. Traits: `weight`, `wiggle`."""

    view, title = "wiggle", "Wiggle a weight"
    carries_games = False
    weight = choice("Weight", 0, [0, 1, 2])
    wiggle = fine_slider("Wiggle", 3, -REACH, REACH, 0.01)

    def __init__(self, **settings: float) -> None:
        data = {"weights": WEIGHTS, "reward": REWARD, "dilute": DILUTE, "reach": REACH}
        super().__init__(data, **settings)

    @p.styled
    def picture(self) -> plots.Picture:
        wiggles = np.linspace(-REACH, REACH, 15)
        figure, axes = p.canvas(2.8)
        for index, dashes in enumerate(["-", "--", ":"]):
            left, _, landed = (WEIGHTS + wiggles[:, None] * np.eye(3)[index]).T
            miss = (REWARD + DILUTE * landed - left) ** 2
            axes.plot(wiggles, miss, color=p.ORANGE, ls=dashes, label=f"weight {index}")
        axes.set(xlabel="wiggle", ylabel="squared miss", ylim=(0, 400))
        axes.legend(loc="upper center")
        return plots.Picture(
            figure,
            "The squared miss falls as weight 0 rises, ignores weight 1, and rises with weight 2.",
        )
