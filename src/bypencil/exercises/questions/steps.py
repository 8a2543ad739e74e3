"""Pencil exercises on the TD step. All use size 0.1 and dilute 0.9."""

from random import Random
from typing import Any

from bypencil._support.printing import num, row, term
from bypencil.exercises.questions import mistakes as known
from bypencil.exercises.questions.groups import WEIGHTS, shuffled_weights
from bypencil.marking.pencil import Box, Mistake, Pencil, Variant

SIZE, DILUTE = 0.1, 0.9
SETTINGS = f"Use size {SIZE} and dilute {DILUTE}."


def _nudged(here: float, target: float) -> float:
    return here + SIZE * (target - here)


def _working(here: float, reward: float, there: float | None) -> list[str]:
    target = reward + DILUTE * (there or 0)
    future = "" if there is None else f"{num(reward)} + {DILUTE} × {term(there)} = "
    return [
        f"Target = {future}{num(target)}.",
        f"How wrong = {num(target)} − {term(here)} = {num(target - here)}.",
        f"New weight = {num(here)} + {SIZE} × {term(target - here)} = "
        f"{num(_nudged(here, target))}.",
    ]


def _step_mistakes(here: float, reward: float, there: float) -> list[Mistake]:
    future = DILUTE * there
    wrong = reward + future - here
    signs_lost = [reward - future - here, -reward + future - here, reward + future + here, -wrong]
    return [
        Mistake(*known.NO_DILUTE, {"weight": _nudged(here, reward + there)}),
        *(Mistake(*known.LOST_SIGN, {"weight": here + SIZE * lost}) for lost in signs_lost),
        Mistake(*known.NO_SIZE, {"weight": reward + future}),
        Mistake(
            "nudge-alone",
            "That is the nudge alone. Add it to the old weight.",
            {"weight": SIZE * wrong},
        ),
    ]


def _next_step(weights: list[float], left: int, reward: int, landed: int) -> Variant:
    group, other = (left - 1) // 50, (landed - 1) // 50
    here, there = weights[group], weights[other]
    return Variant(
        f"Take 500 spots in groups of 50, with weights {row(weights)}. A move leaves spot "
        f"{left}, pays {num(reward)} and lands on spot {landed}. {SETTINGS} Which group's "
        "weight changes, and what does it become?",
        {"group": group, "weight": _nudged(here, reward + DILUTE * there)},
        [
            Mistake(*known.MOVED_LANDED, {"group": other}),
            Mistake(*known.FROM_ONE, {"group": group + 1}),
            *_step_mistakes(here, reward, there),
        ],
        [
            f"Spot {left} is in group {group}, worth {num(here)}. This is the weight that moves.",
            f"Spot {landed} is in group {other}, worth {num(there)}.",
            *_working(here, reward, there),
        ],
    )


def _deal_next(rng: Random) -> dict[str, Any]:
    left, landed = (50 * group + rng.randint(1, 49) for group in rng.sample(range(10), 2))
    reward = rng.choice([-8, -5, -3, -2, 2, 4, 7])
    return {"weights": shuffled_weights(rng), "left": left, "reward": reward, "landed": landed}


NEXT_STEP = Pencil(
    "next-step",
    "The next step",
    [Box("group", "Group"), Box("weight", "New weight", "number")],
    [
        "Find both spots' groups, and read their worths off the weights.",
        "How wrong = reward + dilute × worth(landed) − worth(left).",
        "Add size × how wrong to the weight of the group that you left.",
    ],
    _next_step,
    {"weights": [-0.26, *WEIGHTS[1:]], "left": 120, "reward": -3, "landed": 480},
    _deal_next,
)


def _deal_move(rng: Random) -> dict[str, Any]:
    here, there, *_ = shuffled_weights(rng)
    return {"here": here, "reward": rng.choice([-20, -12, -6, 5, 8, 15]), "there": there}


def _shared_group(here: float, reward: int) -> Variant:
    wrong = reward + DILUTE * here - here
    kept, dropped = SIZE * wrong, -DILUTE * SIZE * wrong
    return Variant(
        f"A move pays {num(reward)}, and both of its spots are in one group, whose weight is "
        f"{num(here)}. {SETTINGS} What does that weight become under the full gradient?",
        {"weight": here + kept + dropped},
        [
            Mistake(
                "semi-only",
                "That is the semi-gradient step. The full gradient has a second piece.",
                {"weight": here + kept},
            ),
            Mistake(
                "second-piece-only",
                "The second piece has replaced the first. Both land on this weight, and they add.",
                {"weight": here + dropped},
            ),
            Mistake(*known.LOST_SIGN, {"weight": here + kept - dropped}),
            Mistake(*known.NO_DILUTE, {"weight": here}),
        ],
        [
            f"How wrong = {num(reward)} + {DILUTE} × {term(here)} − {term(here)} = {num(wrong)}.",
            f"The left spot's piece is {SIZE} × {term(wrong)} = {num(kept)}.",
            f"The landed spot's piece is −{DILUTE} × {term(kept)} = {num(dropped)}.",
            f"New weight = {num(here)} + {term(kept)} + {term(dropped)} = "
            f"{num(here + kept + dropped)}.",
        ],
    )


SHARED_GROUP = Pencil(
    "shared-group",
    "Two pieces, one weight",
    [Box("weight", "New weight", "number")],
    [
        "Both spots have the same worth. Work out how wrong as usual.",
        "The pieces are size × how wrong, and −dilute × size × how wrong. Apply both.",
    ],
    _shared_group,
    {"here": 2.0, "reward": 5},
    lambda rng: {"here": shuffled_weights(rng)[0], "reward": rng.choice([-6, -4, 3, 5, 8])},
)


def _last_step(here: float, reward: int, there: float) -> Variant:
    return Variant(
        f"A move leaves a spot worth {num(here)}, pays {num(reward)} and ends the game. The next "
        f"game will open on a spot worth {num(there)}. {SETTINGS} What does the weight of the "
        "spot you left become?",
        {"weight": _nudged(here, reward)},
        [
            Mistake(*known.SKIPPED_ENDING, {"weight": here}),
            Mistake(*known.KEPT_FUTURE, {"weight": _nudged(here, reward + DILUTE * there)}),
            Mistake(*known.KEPT_FUTURE, {"weight": _nudged(here, reward + DILUTE * here)}),
            Mistake(*known.LOST_SIGN, {"weight": here + SIZE * (reward + here)}),
            Mistake(*known.LOST_SIGN, {"weight": _nudged(here, -reward)}),
            Mistake(*known.NO_SIZE, {"weight": reward}),
        ],
        ["The game is over, so there is no future piece.", *_working(here, reward, None)],
    )


LAST_STEP = Pencil(
    "last-step",
    "Game over",
    [Box("weight", "New weight", "number")],
    ["How much more will this game pay after its last move?", "The target is just the reward."],
    _last_step,
    {"here": -0.5, "reward": 20, "there": 1.5},
    _deal_move,
)


def _time_limit(here: float, reward: int, there: float) -> Variant:
    return Variant(
        f"A move leaves a spot worth {num(here)}, pays {num(reward)} and lands on a spot worth "
        f"{num(there)}. The game could go on, but a time limit stops it there. {SETTINGS} What "
        "does the weight of the spot you left become?",
        {"weight": _nudged(here, reward + DILUTE * there)},
        [
            Mistake(
                "time-limit-as-game-over",
                "You treated the time limit as game over. We stopped watching, but the landed "
                "spot still has its future.",
                {"weight": _nudged(here, reward)},
            ),
            Mistake(
                "skipped-time-limit",
                "You skipped the update. The move was made and paid, so it teaches.",
                {"weight": here},
            ),
            *_step_mistakes(here, reward, there),
        ],
        ["The game has not ended, so the future piece stays.", *_working(here, reward, there)],
    )


TIME_LIMIT = Pencil(
    "time-limit",
    "Out of time",
    [Box("weight", "New weight", "number")],
    ["Did the world end the game, or did we?", "Treat it like any move in the middle of a game."],
    _time_limit,
    {"here": 1.5, "reward": -35, "there": 1.5},
    _deal_move,
)
