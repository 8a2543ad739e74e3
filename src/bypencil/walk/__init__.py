"""The random walk of Sutton and Barto's example 9.1, and learning its worths game by game.

The three jobs live apart, so that each can be read in one sitting: the world in
`random_walk`, where learning comes to rest in `resting`, and learning itself in `learning`.
"""

from bypencil.walk.learning import Run, learn, learning_curves
from bypencil.walk.resting import best_weights, resting_weights
from bypencil.walk.world import EXACT_LIMIT, Moves, RandomWalk

__all__ = [
    "EXACT_LIMIT",
    "Moves",
    "RandomWalk",
    "Run",
    "best_weights",
    "learn",
    "learning_curves",
    "resting_weights",
]
