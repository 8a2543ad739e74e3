"""Playing a whole game: look, seal a plan, open its envelopes, and look again."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from bypencil._support.arguments import Floats, Ints, numbers, whole
from bypencil.pusht import table
from bypencil.pusht.world import World

Player = Callable[[Floats], ArrayLike]

WINNING_REACH = 9  # a T farther than this from the goal, at 60 for each radian, cannot score 1
KNOCK_EVERY = 20  # ticks
KNOCK_TURN = 2.4  # radians from one knock's direction to the next: they spread evenly round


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
    ticks, thinking, opened, knock = _checked_rules(player, ticks, thinking, opened, knock)

    game = _GameInProgress(situation, ticks, knock)
    while not game.is_over:
        plan = _checked_plan(player(game.world.situation))
        game.looks.append(len(game.decisions))
        game.plans.append(plan)
        waiting = [game.target] * min(thinking, ticks)
        game.follow([*waiting, *plan[:opened]])
    return game.finished(thinking)


class _GameInProgress:
    """A game that is being played. It runs the world, gives the knocks, and takes notes."""

    def __init__(self, situation: ArrayLike, ticks: int, knock: int) -> None:
        self.world = World(situation)
        self.ticks = ticks
        self.knock = knock
        self.target = self.world.situation[:2]  # the hand stays where it is
        self.situations = [self.world.situation]
        self.decisions: list[Floats] = []
        self.looks: list[int] = []
        self.plans: list[Floats] = []
        self.knocks: list[int] = []
        self.is_over = ticks == 0 or self._is_won()

    def follow(self, targets: list[Floats]) -> None:
        """Give each target one tick, for as long as the game lasts."""
        for target in targets:
            self._knock_if_due()
            self.target = target
            self.decisions.append(target)
            self.situations.append(self.world.step(target))
            self.is_over = len(self.decisions) == self.ticks or self._is_won()
            if self.is_over:
                break

    def _knock_if_due(self) -> None:
        tick = len(self.decisions)
        if self.knock and tick > 0 and tick % KNOCK_EVERY == 0:
            has_slid = self.world._knock(self.knock, KNOCK_TURN * tick / KNOCK_EVERY)
            if has_slid:
                self.knocks.append(tick)

    def _is_won(self) -> bool:
        """Scoring is the slowest part of a tick, so this scores no more than it must."""
        x, y, twist = (self.situations[-1][2:] - table.GOAL).tolist()
        if math.hypot(x, y, 60 * twist) > WINNING_REACH:
            return False
        return bool(table.score(self.situations[-1]) == 1)

    def finished(self, thinking: int) -> Game:
        situations = np.array(self.situations)
        return Game(
            situations=situations,
            decisions=np.reshape(self.decisions, (-1, 2)),
            scores=table.score(situations),
            looks=np.array(self.looks, dtype=np.int64),
            plans=self.plans,
            thinking=thinking,
            knocks=tuple(self.knocks),
        )


def _checked_rules(
    player: Player, ticks: int, thinking: int, opened: int | None, knock: int
) -> tuple[int, int, int | None, int]:
    if not callable(player):
        raise ValueError(f"player must be a function of the situation, not {type(player).__name__}")
    return (
        whole("ticks", ticks, 0),
        whole("thinking", thinking, 0),
        None if opened is None else whole("opened", opened, 1),
        whole("knock", knock, 0, table.SIDE),
    )


def _checked_plan(answer: ArrayLike) -> Floats:
    plan = np.atleast_2d(numbers("the player's answer", answer))
    if not plan.size or plan.shape[1:] != (2,):
        wanted = "at least one decision, in shape (window, 2)"
        raise ValueError(f"the player's answer must hold {wanted}, not shape {plan.shape}")
    return table.in_range("the player's answer", plan)


def fresh_start(seed: int) -> Floats:
    """A random opening situation, with the T clear of the walls and of the hand."""
    seed = whole("seed", seed, 0)

    rng = np.random.default_rng(seed)
    while True:
        start = rng.uniform([50, 50, 100, 100, 0], [450, 450, 400, 400, 2 * np.pi])
        corners = table.to_table(table.OUTLINE, start[2:])
        middle = table.to_table(table.CENTRE_OF_GRAVITY, start[2:])
        is_clear_of_walls = abs(corners - table.SIDE / 2).max() < 246
        is_clear_of_hand = np.hypot(*(start[:2] - middle)) > 95
        if is_clear_of_walls and is_clear_of_hand:
            return start
