"""A measurement whose last result stays hidden until the reader has guessed it."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from bypencil._support.arguments import Floats, shaped
from bypencil._support.limits import one_of
from bypencil.explorers.lib.base import Explorer, counter, fine_slider
from bypencil.explorers.lib.games import are_played
from bypencil.plots import Picture
from bypencil.plots import picture as p
from bypencil.pusht.measures import IN_PERCENT, MEASURES, standard_error

OF_NUMBERS = ("error", "overlap")  # measures that are given as numbers, and not as games


def _measured(measure: str, label: str, rivals: Mapping[str, Any]) -> dict[str, Floats]:
    """Each rival's value in every one of its games or runs."""
    if not (isinstance(rivals, Mapping) and len(rivals) >= 2):
        raise ValueError(f"{label} must be a dict of two or more names, each with a list")
    if measure in OF_NUMBERS:
        return {name: shaped(label, values, "runs") for name, values in rivals.items()}
    if not all(map(are_played, rivals.values())):
        raise ValueError(f"{label} must hold lists of played games")
    return {name: np.array([*map(MEASURES[measure], games)]) for name, games in rivals.items()}


def _axis_top(measure: str, most: float) -> float:
    if measure == "jitter":
        return 20 * math.floor(most / 20 + 1)
    if measure == "error":
        return math.floor(5 * most + 1) / 5
    return 100 if measure in IN_PERCENT else 1


class Guess(Explorer):
    """Means with their standard errors. Traits: `guess`, in hundredths of the axis, and `shown`.

    Args:
        measure: "best score", "games won" or "jitter", for lists of games.
            "error" or "overlap", for lists of numbers. An overlap is 0 or 100.
        results: For each heading, two or more names with a list each. The last list is hidden.
    """

    view, title = "guess", "Guess, then measure"
    carries_games = False
    guess = fine_slider("Your guess", 0, 0, 100, 1)
    shown = counter(0, 0, 1)

    def __init__(
        self, measure: str, results: Mapping[str, Mapping[str, Any]], **settings: float
    ) -> None:
        self._measure = one_of("measure", measure, [*MEASURES, *OF_NUMBERS])
        if not (isinstance(results, Mapping) and results):
            raise ValueError("results must be a dict with at least one heading")
        measured = [
            (str(heading), str(name), values)
            for heading, rivals in results.items()
            for name, values in _measured(measure, f"results[{heading!r}]", rivals).items()
        ]
        self._top = _axis_top(measure, max(values.max() for *_, values in measured))
        rows = [
            {
                "heading": heading,
                "name": name,
                "mean": values.mean(),
                "error": standard_error(values),
                "dots": [] if measure in IN_PERCENT else values.round(3).tolist(),
            }
            for heading, name, values in measured
        ]
        super().__init__({"measure": measure, "top": self._top, "rows": rows}, **settings)

    def picture(self) -> Picture:
        return self._bars(hide_last=not self.shown)

    def result_picture(self) -> Picture:
        return self._bars(hide_last=False)

    @p.styled
    def _bars(self, hide_last: bool) -> Picture:
        """The mean of each row's values as a bar, with its standard error. The last is orange."""
        rows = self.spec["data"]["rows"]
        names = [f"{row['heading']}, {row['name']}" for row in rows]
        shown = rows[:-1] if hide_last else rows
        means, errors = [row["mean"] for row in shown], [row["error"] for row in shown]
        figure, axes = p.canvas(0.55 * len(rows) + 0.8)
        colours = [p.MUTED] * (len(rows) - 1) + [p.ORANGE]
        axes.barh(range(len(shown)), means, 0.6, xerr=errors, color=colours, ecolor=p.INK)
        if hide_last:
            axes.text(0.02 * self._top, len(shown), "?", va="center")
        axes.set_yticks(range(len(rows)), [name.replace(", ", ",\n") for name in names])
        unit = ", %" if self._measure in IN_PERCENT else ""
        axes.set(xlabel=self._measure + unit, xlim=(0, self._top), ylim=(len(rows) - 0.5, -0.5))
        said = "; ".join(f"{name}: {mean:.2f}" for name, mean in zip(names, means, strict=False))
        return Picture(figure, f"Mean {self._measure}. {said}.")
