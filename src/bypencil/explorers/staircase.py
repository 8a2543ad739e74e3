"""The best staircase against the ramp, for any group size."""

from bypencil import plots
from bypencil.aggregation import Grouping
from bypencil.explorers.lib.base import Explorer, slider
from bypencil.walk import RandomWalk, best_weights

WALK = RandomWalk()


def ramp_data() -> dict[str, list[float]]:
    """What ramp.mjs needs to draw the true worths and measure an error."""
    return {
        "truth": WALK.true_worths().round(9).tolist(),
        "shares": WALK.visit_shares().round(11).tolist(),
    }


class Staircase(Explorer):
    """The best staircase on the 500-spot walk. Traits: `group_size`, `spot`."""

    view, title = "staircase", "Staircase against ramp"
    group_size = slider("Group size", 50, 1, WALK.spots)
    spot = slider("Spot", 120, 1, WALK.spots)

    def __init__(self, **settings: int) -> None:
        super().__init__(ramp_data(), **settings)

    def picture(self) -> plots.Picture:
        grouping = Grouping(WALK.spots, self.group_size)
        best = grouping.worths(best_weights(WALK, grouping))
        return plots.staircases(WALK.true_worths(), {"the best staircase": best})
