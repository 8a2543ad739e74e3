"""The staircase as it learns, game by game."""

from bypencil import plots
from bypencil.aggregation import Grouping
from bypencil.explorers.lib.base import Explorer, fine_slider, slider
from bypencil.explorers.lib.walk import WALK, games_data, ramp_data
from bypencil.walk import learn

GAMES = 2000


class Learning(Explorer):
    """TD on the 500-spot walk. Traits: `games`, `group_size`, `size`.

    Python draws the games once, and the view learns from them afresh for each setting.
    """

    view, title = "learning", "Watch it learn"
    carries_games = False
    games = slider("Games played", 100, 0, GAMES)
    group_size = slider("Group size", 50, 1, WALK.spots)
    size = fine_slider("Step size α", 0.01, 0.002, 0.5, 0.002)

    def __init__(self, seed: int = 0, **settings: float) -> None:
        self._seed = seed
        super().__init__(ramp_data() | games_data(GAMES, seed), **settings)

    def picture(self) -> plots.Picture:
        grouping = Grouping(WALK.spots, self.group_size)
        run = learn(WALK, grouping, self.games, self.size, seed=self._seed)
        so_far = grouping.worths(run.weights)
        return plots.staircases(WALK.true_worths(), {"the staircase so far": so_far})
