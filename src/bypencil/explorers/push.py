"""A small table to push the T on. It records nothing."""

from bypencil import plots
from bypencil.explorers.lib.base import Explorer
from bypencil.explorers.lib.scene import SCENE

START = [400, 110, 318, 196, 0.6]  # one good push from the goal, and then some care


class Push(Explorer):
    """Push the T by mouse, finger or arrow keys, and watch the five numbers."""

    view, title = "push", "Push the T"
    carries_games = False

    def __init__(self) -> None:
        super().__init__({"scene": SCENE, "start": START})

    def picture(self) -> plots.Picture:
        return plots.table(START)
