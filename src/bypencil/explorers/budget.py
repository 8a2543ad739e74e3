"""Which group size is best for a given number of games."""

from collections.abc import Mapping
from typing import Self

from bypencil import plots
from bypencil._support.arguments import Floats, Ints, numbers, whole, wholes
from bypencil.aggregation import Grouping
from bypencil.explorers.lib.base import Explorer, fine_slider
from bypencil.walk import RandomWalk, learning_curves


class Budget(Explorer):
    """Ranks group sizes by mean error. Trait: `budget`.

    Args:
        games: The games played at each point, as `learning_curves` returns them.
        errors: For each group size, its errors from `learning_curves`.
    """

    view, title = "budget", "The best group size for your budget"
    carries_games = False
    budget = fine_slider("Budget of games", 100, 10, 2000, 10)

    def __init__(self, games: Ints, errors: Mapping[int, Floats], **settings: float) -> None:
        self._games = wholes("games", games, 0)
        if (
            self._games.ndim != 1
            or self._games.size < 2
            or (self._games[1:] <= self._games[:-1]).any()
        ):
            raise ValueError("games must be a rising row of at least 2 numbers")
        if not isinstance(errors, Mapping) or not errors:
            raise ValueError("errors must be a dict from group size to errors, with at least one")
        sizes = sorted(whole("each group size in errors", size, 1) for size in errors)
        self._errors = {size: numbers("errors", errors[size]) for size in sizes}
        for runs in self._errors.values():
            if runs.shape[1:] != self._games.shape or not runs.size:
                raise ValueError(
                    f"errors must each have shape (runs, {len(self._games)}), not {runs.shape}"
                )
        means = [runs.mean(axis=0).round(3).tolist() for runs in self._errors.values()]
        data = {"games": self._games.tolist(), "sizes": sizes, "means": means}
        super().__init__(data, {"budget": max(int(self._games[-1]), 10)}, **settings)

    @classmethod
    def example(cls) -> Self:
        errors = {}
        for size in [1, 10, 50, 250]:
            games, errors[size] = learning_curves(RandomWalk(), Grouping(500, size), 2000, 0.1, 2)
        return cls(games, errors)

    def picture(self) -> plots.Picture:
        sizes = [*self._errors]
        shown = sizes[0], sizes[len(sizes) // 2], sizes[-1]
        return plots.curves(
            self._games, {f"groups of {size}": self._errors[size] for size in shown}
        )
