"""Where a Python that lacks pymunk and shapely hands in its own physics for Push-T."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol


class Engine(Protocol):
    """One table in motion."""

    def situation(self) -> Sequence[float]:
        """The five numbers now."""

    def pull(self, x: float, y: float) -> None:
        """Pull the hand toward this point for one tick."""

    def slide(self, x: float, y: float) -> None:
        """Put the T at this point, with the twist that it has."""


@dataclass(frozen=True)
class Physics:
    engine: Callable[..., Engine]  # takes a situation's five numbers
    score: Callable[[float, float, float], float]  # takes the T's x, y and twist


substitute: Physics | None = None


def use(engine: Callable[..., Engine], score: Callable[[float, float, float], float]) -> None:
    """Play and score with these from now on."""
    global substitute
    substitute = Physics(engine, score)
