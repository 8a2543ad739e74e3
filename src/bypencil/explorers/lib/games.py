"""Played games that an explorer compares: checking them, and choosing typical ones."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from bypencil.pusht import Game

Rivals = Mapping[str, Sequence[Game]]  # the games of two players, by name


def are_played(games: object) -> bool:
    """Whether `games` is a list of games in which the player has looked."""
    if not (isinstance(games, Sequence) and games):
        return False
    return all(isinstance(game, Game) and game.plans for game in games)


def typical_first(players: Collection[Sequence[Game]]) -> list[int]:
    """The starts that all the players played, from the most typical to the least.

    A start is the more typical, the nearer each player's best score on it is to that player's
    median, with the gaps added up. Jitter breaks ties in the same way.
    """
    starts = zip(*players, strict=False)
    measured = np.array([[(game.jitter, game.best_score) for game in games] for games in starts])
    keys = [*abs(measured - np.median(measured, axis=0)).sum(axis=1).T]  # the last one sorts first
    return [int(start) for start in np.lexsort(keys)]
