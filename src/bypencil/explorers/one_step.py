"""One TD step, with its arithmetic spelled out."""

from numpy.typing import ArrayLike

from bypencil import plots
from bypencil.aggregation import Grouping, Step, td_step
from bypencil.explorers.lib.base import Explorer, checkbox, fine_slider, slider

GROUPING = Grouping(spots=500, group_size=50)


class OneStep(Explorer):
    """A step from ten `weights`. Its traits are named as in `td_step`, plus `game_over`."""

    view, title = "one_step", "One step"
    carries_games = False
    left = slider("Spot left", 50, 1, GROUPING.spots)
    landed = slider("Spot landed", 120, 1, GROUPING.spots)
    reward = slider("Reward", 10, -40, 40)
    size = fine_slider("Size α", 0.1, 0, 1, 0.01)
    dilute = fine_slider("Dilute γ", 0.9, 0, 1, 0.01)
    game_over = checkbox("Game over")
    full_gradient = checkbox("Full gradient")

    def __init__(self, weights: ArrayLike, **settings: float) -> None:
        self._weights = GROUPING.checked(weights)
        data = {"weights": self._weights.tolist(), "groupSize": GROUPING.group_size}
        super().__init__(data, **settings)

    def step(self) -> Step:
        """The step that the controls describe."""
        landed = None if self.game_over else self.landed
        move = self.left, self.reward, landed
        return td_step(GROUPING, self._weights, *move, self.size, self.dilute, self.full_gradient)

    def picture(self) -> plots.Picture:
        return plots.nudge(self._weights, self.step().weights)
