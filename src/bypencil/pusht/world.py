"""Push-T's physics."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from bypencil import physics
from bypencil._support.arguments import Floats, row_of
from bypencil.pusht import table


class World:
    """A table set to `situation` (hand x, hand y, T x, T y, twist), with the hand at rest."""

    def __init__(self, situation: ArrayLike) -> None:
        situation = table.checked_situation(situation)

        engine = physics.substitute.engine if physics.substitute else _Pymunk
        self._engine = engine(*situation.tolist())

    @property
    def situation(self) -> Floats:
        """The five numbers now, with the twist between 0 and one full turn."""
        return np.fromiter(self._engine.situation(), float)

    @property
    def score(self) -> float:
        """The score now, from 0 to 1."""
        return float(table.score(self.situation))

    def step(self, decision: ArrayLike) -> Floats:
        """Pull the hand toward the point `decision` for one tick. Returns the new situation."""
        target = table.in_range("decision", row_of("decision", decision, 2))

        self._engine.pull(*target.tolist())
        return self.situation

    def _knock(self, distance: float, direction: float) -> bool:
        """Slide the T, unless that would put it through a wall. Says whether it slid."""
        pose = self.situation[2:]
        pose[:2] += table.turned([distance, 0], direction)
        corners, walls = table.to_table(table.OUTLINE, pose), np.array(table.WALL_CORNERS)
        fits = bool(walls.min() < corners.min() and corners.max() < walls.max())
        if fits:
            self._engine.slide(*pose[:2].tolist())
        return fits


class _Pymunk:
    def __init__(self, hand_x: float, hand_y: float, x: float, y: float, twist: float) -> None:
        import pymunk  # only when needed: a browser does not have it

        self._space = space = pymunk.Space()
        space.damping = 0  # the T stops as soon as the push does
        space.iterations = table.ROUNDS
        space.collision_slop, space.collision_bias = table.SLOP, table.OVERLAP_LEFT
        corners = table.WALL_CORNERS
        for start, end in pairwise([corners[-1], *corners]):
            space.add(pymunk.Segment(space.static_body, start, end, table.WALL_RADIUS))

        self._hand = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._hand.position = hand_x, hand_y
        space.add(self._hand, pymunk.Circle(self._hand, table.HAND_RADIUS))

        self._block = block = pymunk.Body(mass=table.MASS, moment=table.MOMENT)
        block.center_of_gravity = table.CENTRE_OF_GRAVITY
        block.angle = twist  # first, because turning swings the position round the centre
        block.position = x, y
        space.add(block, pymunk.Poly(block, table.BAR), pymunk.Poly(block, table.STEM))

    def situation(self) -> Sequence[float]:
        return [*self._hand.position, *self._block.position, self._block.angle % (2 * np.pi)]

    def pull(self, x: float, y: float) -> None:
        # Nothing can push the hand, so its motion is tracked here: asking pymunk is slower.
        hand_x, hand_y = self._hand.position
        speed_x, speed_y = self._hand.velocity
        seconds = table.SECONDS_PER_STEP
        for _ in range(table.STEPS_PER_TICK):
            speed_x += (table.PULL * (x - hand_x) - table.DRAG * speed_x) * seconds
            speed_y += (table.PULL * (y - hand_y) - table.DRAG * speed_y) * seconds
            hand_x += speed_x * seconds
            hand_y += speed_y * seconds
            self._hand.velocity = speed_x, speed_y
            self._space.step(seconds)

    def slide(self, x: float, y: float) -> None:
        self._block.position = x, y
