"""The best staircase against the ramp, for any group size."""

from bypencil import plots
from bypencil.aggregation import Grouping
from bypencil.explorers.lib.base import Explorer, slider
from bypencil.explorers.lib.walk import WALK, ramp_data
from bypencil.walk import best_weights


class Staircase(Explorer):
    """The best staircase on the 500-spot walk. Traits: `group_size`, `spot`."""

    view, title = "staircase", "Staircase against ramp"
    carries_games = False
    group_size = slider("Group size", 50, 1, WALK.spots)
    spot = slider("Spot", 120, 1, WALK.spots)

    def __init__(self, **settings: int) -> None:
        super().__init__(ramp_data(), **settings)

    def picture(self) -> plots.Picture:
        grouping = Grouping(WALK.spots, self.group_size)
        best = grouping.worths(best_weights(WALK, grouping))
        return plots.staircases(WALK.true_worths(), {"best possible": best})
