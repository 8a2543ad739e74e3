"""The best staircase against the ramp, for any group size."""

from bypencil import plots
from bypencil._support.arguments import Floats
from bypencil._support.printing import count, fixed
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

    def _best(self) -> tuple[Grouping, Floats]:
        grouping = Grouping(WALK.spots, self.group_size)
        return grouping, grouping.worths(best_weights(WALK, grouping))

    def words(self) -> str:
        grouping, worths = self._best()
        return (
            f"{count(grouping.groups, 'weight')}, error {WALK.error(worths):.4f}.\n"
            f"Spot {self.spot} is in group {grouping.group(self.spot)}. The staircase says "
            f"{fixed(worths[self.spot - 1], 3)}; the truth is "
            f"{fixed(WALK.true_worths()[self.spot - 1], 3)}."
        )

    def picture(self) -> plots.Picture:
        return plots.staircases(WALK.true_worths(), {"the best staircase": self._best()[1]})
