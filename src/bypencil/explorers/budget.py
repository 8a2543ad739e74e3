"""Which group size is best for a given number of games."""

from collections.abc import Mapping

import numpy as np

from bypencil import plots
from bypencil._support.arguments import Floats, Ints
from bypencil._support.printing import count
from bypencil.explorers.lib.base import Explorer, fine_slider


class Budget(Explorer):
    """Ranks group sizes by mean error. Trait: `budget`.

    Args:
        games: The games played at each point, as `learning_curves` returns them.
        errors: For each group size, its errors from `learning_curves`.
    """

    view, title = "budget", "The best group size for your budget"
    budget = fine_slider("Budget of games", 100, 10, 2000, 10)

    def __init__(self, games: Ints, errors: Mapping[int, Floats], **settings: float) -> None:
        self._games, self._errors = games, dict(sorted(errors.items()))
        means = [runs.mean(axis=0).round(3).tolist() for runs in self._errors.values()]
        data = {"games": games.tolist(), "sizes": [int(size) for size in self._errors]}
        super().__init__(data | {"means": means}, **settings)

    def words(self) -> str:
        data = self.spec["data"]
        point = np.searchsorted(self._games, self.budget, side="right") - 1
        errors = [curve[point] for curve in data["means"]]
        return (
            f"After {count(self._games[point], 'game')}, a group size of "
            f"{data['sizes'][np.argmin(errors)]} is best, with a mean error of {min(errors):.3f}."
        )

    def picture(self) -> plots.Picture:
        sizes = [*self._errors]
        shown = sizes[0], sizes[len(sizes) // 2], sizes[-1]
        return plots.curves(self._games, {f"groups of {at}": self._errors[at] for at in shown})
