"""What we measure of played games, and how far to trust an average of them."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from bypencil._support.arguments import shaped
from bypencil.pusht.playing import Game

MEASURES: dict[str, Callable[[Game], float]] = {
    "best score": lambda game: game.best_score,
    "games won": lambda game: 100.0 * (game.best_score == 1),
    "jitter": lambda game: game.jitter,
}
"""A function of a `Game` for each measure's name. A win counts as 100, and a loss as 0."""

IN_PERCENT = {"games won", "overlap"}


def standard_error(values: ArrayLike) -> float:
    """About how far the mean of `values` lies from the mean of endlessly many. 0 for just one."""
    values = shaped("values", values, "games")
    return float(values.std(ddof=1) / np.sqrt(len(values))) if len(values) > 1 else 0.0


def give_or_take(values: ArrayLike, places: int = 2, unit: str = "") -> str:
    """The mean of `values` and its standard error, as in "0.59 ± 0.06".

    Values that are all alike get no ±. An error that would round to 0 gets more `places`.
    """
    values = shaped("values", values, "games")
    if np.allclose(values, values[0], rtol=1e-12, atol=0):
        return f"{values[0]:.{places}f}{unit}"

    error = standard_error(values)
    while error and round(error, places) == 0:
        places += 1
    return f"{values.mean():.{places}f}{unit} ± {error:.{places}f}{unit}"


def summary(games: Sequence[Game]) -> str:
    """The share of `games` won and their mean best score, each with its standard error."""
    wins = [MEASURES["games won"](game) for game in games]
    scores = [game.best_score for game in games]
    return f"wins {give_or_take(wins, 0, '%')}, best score {give_or_take(scores)}"
