"""Checks on played games that an explorer compares, two players at a time."""

from collections.abc import Mapping, Sequence

from bypencil.pusht import Copier, Game, fresh_start, load_diary, play

Rivals = Mapping[str, Sequence[Game]]  # the games of two players, by name


def _are_played(games: object) -> bool:
    if not (isinstance(games, Sequence) and games):
        return False
    return all(isinstance(game, Game) and game.plans for game in games)


def checked_rivals(name: str, rivals: Rivals) -> Rivals:
    """Return the argument `rivals`, which must name two lists of games."""
    if not (isinstance(rivals, Mapping) and [*map(_are_played, rivals.values())] == [True, True]):
        raise ValueError(f"{name} must be a dict of two names, each with a list of played games")
    return rivals


def example_rivals() -> Rivals:
    """A few short games, with every rule in play."""
    diary = load_diary("practice")
    return {
        name: [play(Copier(diary, window), fresh_start(at), 60, 3, knock=40) for at in range(3)]
        for name, window in {"1 envelope": 1, "8 envelopes": 8}.items()
    }
