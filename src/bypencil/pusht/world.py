"""Push-T's physics, and playing a whole game in it."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from bypencil._support.arguments import Floats, Ints, numbers, row_of, whole
from bypencil.pusht import table

Player = Callable[[Floats], ArrayLike]

WINNING_REACH = 40  # a T that lies farther than this from the goal's place cannot score 1
KNOCK_EVERY = 20  # ticks
KNOCK_TURN = 2.4  # radians from one knock's direction to the next: they spread evenly round


class World:
    """A table set to `situation` (hand x, hand y, T x, T y, twist), with the hand at rest."""

    def __init__(self, situation: ArrayLike) -> None:
        import pymunk  # only when needed: a browser does not have it

        hand_x, hand_y, x, y, twist = table.checked_situation(situation).tolist()
        self._space = space = pymunk.Space()
        space.damping = 0  # the T stops as soon as the push does
        space.iterations = table.ROUNDS
        space.collision_slop, space.collision_bias = table.SLOP, table.OVERLAP_LEFT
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
        return self._pull(complex(*table.in_range("decision", row_of("decision", decision, 2))))

    def _pull(self, target: complex) -> Floats:
        # Nothing can push the hand, so its motion is tracked here, as x + iy, for speed.
        at, speed = complex(*self._hand.position), complex(*self._hand.velocity)
        for _ in range(table.STEPS_PER_TICK):
            speed += (table.PULL * (target - at) - table.DRAG * speed) * table.SECONDS_PER_STEP
            at += speed * table.SECONDS_PER_STEP
            self._hand.velocity = speed.real, speed.imag
            self._space.step(table.SECONDS_PER_STEP)
        return self.situation

    def _knock(self, distance: float, direction: float) -> bool:
        """Slide the T, unless that would put it through a wall. Says whether it slid."""
        pose = self.situation[2:]
        pose[:2] += table.turned([distance, 0], direction)
        corners, walls = table.to_table(table.OUTLINE, pose), np.array(table.WALL_CORNERS)
        fits = bool(walls.min() < corners.min() and corners.max() < walls.max())
        if fits:
            self._block.position = tuple(pose[:2])
        return fits


@dataclass(frozen=True, eq=False)
class Game:
    """One played game.

    `situations` and `scores` have one more row than `decisions`, for the table as it was
    left. `looks` holds the ticks at which the player looked, and `plans` what it then sealed.
    `decisions` holds the hand's target at every tick, also while the player was thinking.
    `thinking` is as `play` was given it, and `knocks` holds the ticks at which the T was knocked.
    """

    situations: Floats
    decisions: Floats
    scores: Floats
    looks: Ints
    plans: list[Floats]
    thinking: int = 0
    knocks: tuple[int, ...] = ()

    @property
    def best_score(self) -> float:
        """The highest score at any moment."""
        return float(self.scores.max())

    @property
    def jitter(self) -> float:
        """How much the target's hop changes from one tick to the next, on average."""
        swerves = np.linalg.norm(np.diff(self.decisions, n=2, axis=0), axis=1)
        return float(swerves.mean()) if len(swerves) else 0.0


def play(
    player: Player,
    situation: ArrayLike,
    ticks: int = table.MOST_TICKS,
    thinking: int = 0,
    opened: int | None = None,
    knock: int = 0,
) -> Game:
    """Play from `situation` until the score is 1 or `ticks` have passed.

    Args:
        player: At each look, `player(situation)` returns decisions of shape (window, 2).
        situation: The opening five numbers.
        ticks: The time limit. Ticks spent thinking count toward it.
        thinking: After each look, the hand keeps its last target for this many ticks, and only
            then is the first envelope opened. Before the first plan, it stays where it is.
        opened: Look again after this many envelopes, and throw the rest away. By default, or if
            the plan holds no more than this, all are opened.
        knock: Every 20 ticks, slide the T this far, each time in a new direction, unless a wall
            is in the way. A look on the same tick comes just too soon to see it.
    """
    if not callable(player):
        raise ValueError(f"player must be a function of the situation, not {type(player).__name__}")
    ticks, thinking = whole("ticks", ticks, 0), whole("thinking", thinking, 0)
    opened = None if opened is None else whole("opened", opened, 1)
    knock = whole("knock", knock, 0, table.SIDE)
    world = World(situation)
    situations, target = [world.situation], world.situation[:2]
    decisions: list[Floats] = []
    looks: list[int] = []
    plans: list[Floats] = []
    knocks: list[int] = []
    next_look = 0
    for tick in range(ticks):
        if _is_won(situations):
            break
        if tick == next_look:
            looks.append(tick)
            plans.append(_checked_plan(player(world.situation)))
            next_look = tick + thinking + len(plans[-1][:opened])
        envelope = tick - looks[-1] - thinking
        if envelope >= 0:
            target = plans[-1][envelope]
        is_due = knock and tick and tick % KNOCK_EVERY == 0
        if is_due and world._knock(knock, KNOCK_TURN * tick / KNOCK_EVERY):
            knocks.append(tick)
        decisions.append(target)
        situations.append(world._pull(complex(*target)))
    return Game(
        np.array(situations),
        np.array(decisions).reshape(-1, 2),
        _scores(np.array(situations)),
        np.array(looks, dtype=np.int64),
        plans,
        thinking,
        tuple(knocks),
    )


def _checked_plan(answer: ArrayLike) -> Floats:
    plan = np.atleast_2d(numbers("the player's answer", answer))
    if not plan.size or plan.shape[1:] != (2,):
        raise ValueError(
            "the player's answer must hold at least one decision, in shape (window, 2), "
            f"not shape {plan.shape}"
        )
    return table.in_range("the player's answer", plan)


# Scoring is the dearest part of a tick, so these two score no more than they must.
def _is_won(situations: list[Floats]) -> bool:
    pose = situations[-1][2:].tolist()
    has_moved = len(situations) == 1 or pose != situations[-2][2:].tolist()
    is_near = math.dist(pose[:2], table.GOAL[:2]) < WINNING_REACH
    return has_moved and is_near and bool(table.score(situations[-1]) == 1)


def _scores(situations: Floats) -> Floats:
    has_moved = np.diff(situations[:, 2:], axis=0, prepend=np.inf).any(axis=1)
    return np.take(table.score(situations[has_moved]), np.cumsum(has_moved) - 1)


def fresh_start(seed: int) -> Floats:
    """A random opening situation, with the T clear of the walls and of the hand."""
    rng = np.random.default_rng(whole("seed", seed, 0))
    while True:
        start = rng.uniform([50, 50, 100, 100, 0], [450, 450, 400, 400, 2 * np.pi])
        corners = table.to_table(table.OUTLINE, start[2:])
        middle = table.to_table(table.CENTRE_OF_GRAVITY, start[2:])
        if abs(corners - table.SIDE / 2).max() < 246 and np.hypot(*(start[:2] - middle)) > 95:
            return start
