"""Push-T's physics, and playing a whole game in it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from bypencil._support.arguments import Floats, Ints, numbers, row_of, whole
from bypencil.pusht import table

Player = Callable[[Floats], ArrayLike]


class World:
    """A table set to `situation` (hand x, hand y, T x, T y, twist), with the hand at rest."""

    def __init__(self, situation: ArrayLike) -> None:
        import pymunk  # only when needed: a browser does not have it

        start = table.in_range("situation", row_of("situation", situation, 5))
        hand_x, hand_y, x, y, twist = start.tolist()
        self._space = space = pymunk.Space()
        space.damping = 0  # the T stops as soon as the push does
        for at, corner in enumerate(table.WALL_CORNERS):
            space.add(
                pymunk.Segment(
                    space.static_body, table.WALL_CORNERS[at - 1], corner, table.WALL_RADIUS
                )
            )

        self._hand = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._hand.position = hand_x, hand_y
        space.add(self._hand, pymunk.Circle(self._hand, table.HAND_RADIUS))

        self._block = block = pymunk.Body(mass=table.MASS, moment=table.MOMENT)
        block.center_of_gravity = table.CENTRE_OF_GRAVITY
        block.angle = twist  # first, because turning swings the position round the centre
        block.position = x, y
        space.add(block, pymunk.Poly(block, table.BAR), pymunk.Poly(block, table.STEM))

    @property
    def situation(self) -> Floats:
        """The five numbers now, with the twist between 0 and one full turn."""
        twist = self._block.angle % (2 * np.pi)
        return np.array([*self._hand.position, *self._block.position, twist])

    @property
    def score(self) -> float:
        """The score now, from 0 to 1."""
        return float(table.score(self.situation))

    def step(self, decision: ArrayLike) -> Floats:
        """Pull the hand toward the point `decision` for one tick. Returns the new situation."""
        target = complex(*table.in_range("decision", row_of("decision", decision, 2)))
        # Nothing can push the hand, so its motion is tracked here, as x + iy, for speed.
        at, speed = complex(*self._hand.position), complex(*self._hand.velocity)
        for _ in range(table.STEPS_PER_TICK):
            speed += (table.PULL * (target - at) - table.DRAG * speed) * table.SECONDS_PER_STEP
            at += speed * table.SECONDS_PER_STEP
            self._hand.velocity = speed.real, speed.imag
            self._space.step(table.SECONDS_PER_STEP)
        return self.situation


@dataclass(frozen=True, eq=False)
class Game:
    """One played game.

    `situations` and `scores` have one more row than `decisions`, for the table as it was
    left. `looks` holds the ticks at which the player looked, and `plans` what it then sealed.
    """

    situations: Floats
    decisions: Floats
    scores: Floats
    looks: Ints
    plans: list[Floats]

    @property
    def best_score(self) -> float:
        """The highest score at any moment."""
        return float(self.scores.max())

    @property
    def jitter(self) -> float:
        """How much the target's hop changes from one tick to the next, on average."""
        swerves = np.linalg.norm(np.diff(self.decisions, n=2, axis=0), axis=1)
        return float(swerves.mean()) if len(swerves) else 0.0


def play(player: Player, situation: ArrayLike, ticks: int = table.MOST_TICKS) -> Game:
    """Play from `situation` until the score is 1 or `ticks` have passed.

    At each look, `player(situation)` returns decisions of shape (window, 2). All of them are
    carried out before the next look.
    """
    if not callable(player):
        raise ValueError(f"player must be a function of the situation, not {type(player).__name__}")
    world = World(situation)
    situations, scores = [world.situation], [world.score]
    decisions: list[Floats] = []
    looks: list[int] = []
    plans: list[Floats] = []
    for tick in range(whole("ticks", ticks, 0)):
        if scores[-1] == 1:
            break
        if not looks or tick == looks[-1] + len(plans[-1]):
            plan = np.atleast_2d(numbers("the player's answer", player(world.situation)))
            if not plan.size or plan.shape[1:] != (2,):
                raise ValueError(
                    "the player's answer must hold at least one decision, in shape (window, 2), "
                    f"not shape {plan.shape}"
                )
            looks.append(tick)
            plans.append(table.in_range("the player's answer", plan))
        decisions.append(plans[-1][tick - looks[-1]])
        situations.append(world.step(decisions[-1]))
        block_moved = (situations[-1][2:] != situations[-2][2:]).any()
        scores.append(world.score if block_moved else scores[-1])
    return Game(
        np.array(situations),
        np.array(decisions).reshape(-1, 2),
        np.array(scores),
        np.array(looks, dtype=np.int64),
        plans,
    )


def fresh_start(seed: int) -> Floats:
    """A random opening situation, with the T clear of the walls and of the hand."""
    rng = np.random.default_rng(whole("seed", seed, 0))
    while True:
        start = rng.uniform([50, 50, 100, 100, 0], [450, 450, 400, 400, 2 * np.pi])
        corners = table.to_table(table.OUTLINE, start[2:])
        middle = table.to_table(table.CENTRE_OF_GRAVITY, start[2:])
        if abs(corners - table.SIDE / 2).max() < 246 and np.hypot(*(start[:2] - middle)) > 95:
            return start
