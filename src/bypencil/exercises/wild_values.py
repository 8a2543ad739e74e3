"""Exercises for the first half of In the wild: values, as textbooks and libraries write them."""

from collections.abc import Iterator
from random import Random
from typing import Any

import numpy as np

from bypencil._support.arguments import Floats
from bypencil._support.printing import num, term
from bypencil.marking import Box, Case, Choice, Mistake, Pencil, Slip, Variant, why
from bypencil.marking.mending import Mending


def _halves(rng: Random, length: int) -> Floats:
    return np.array([(rng.randint(-8, 8) or 1) / 2 for _ in range(length)])


def _a_and_b(features: list[int], rewards: list[int], gamma: float) -> tuple[float, float]:
    one, two = features
    return (one * (one - gamma * two) + two * two) / 2, (one * rewards[0] + two * rewards[1]) / 2


def _fixed_point(features: list[int], rewards: list[int], gamma: float) -> Variant:
    (one, two), (a, b) = features, _a_and_b(features, rewards, gamma)

    def solved(a: float) -> dict[str, float]:
        return {"a": a, "w": b / a}

    def update(b: float, a: float) -> str:
        return f"{num(b)} − {term(a)}w"

    return Variant(
        f"There is one weight, and γ = {gamma}. Every episode leaves a state with x = {one} for a "
        f"reward of {num(rewards[0])}, then a state with x = {two} for a reward of "
        f"{num(rewards[1])}, and terminates. Find A, b and the fixed point.",
        {"a": a, "b": b, "w": b / a},
        [
            Mistake(
                "summed-the-moves",
                "You added the two moves. A and b are averages, though w comes out the same.",
                {"a": 2 * a, "b": 2 * b},
            ),
            Mistake(
                "a-without-gamma",
                "You left γ out of the target. It multiplies the next state's value.",
                solved(_a_and_b(features, rewards, 1)[0]),
                0.006,
            ),
            Mistake(
                "feature-after-the-end",
                "You gave the last move somewhere to land. Its target is only the reward.",
                solved(a - gamma * two * two / 2),
                0.006,
            ),
        ],
        [
            f"The first move's TD error is {num(rewards[0])} + {gamma} × {two}w − {one}w. Times "
            f"its feature, {one}, that is {update(one * rewards[0], one * (one - gamma * two))}.",
            f"The last move's TD error is {num(rewards[1])} − {two}w. Times its feature, {two}, "
            f"that is {update(two * rewards[1], two * two)}.",
            f"Their average is {update(b, a)}, so b is {num(b)} and A is {num(a)}.",
            f"That average is 0 when w is {num(b)} / {num(a)} = {num(b / a)}.",
        ],
    )


def _deal_episode(rng: Random) -> dict[str, Any]:
    while True:
        features, rewards = rng.sample(range(1, 5), 2), rng.sample(range(-4, 10), 2)
        a, b = _a_and_b(features, rewards, 0.5)
        if b and (2 * b / a).is_integer():
            return {"features": features, "rewards": rewards, "gamma": 0.5}


FIXED_POINT = Pencil(
    "solve-fixed-point",
    "Solve Aw = b",
    [Box("a", "A", "number"), Box("b", "b", "number"), Box("w", "w", "number")],
    [
        "A state's value is x × w. Write each move's TD error with w left as a letter, and "
        "multiply it by the x of the state that the move left.",
        "The last move's target is only its reward. Average the two, and write that as b − A × w.",
    ],
    _fixed_point,
    {"features": [2, 1], "rewards": [1, 4], "gamma": 0.5},
    _deal_episode,
)


def _read_tilings(states: int, tilings: int, parts: int) -> Variant:
    width = states // parts
    shift = width // tilings
    return Variant(
        f"A paper has {states:,} states in a row. It uses {tilings} evenly offset tilings, and "
        f"each tile spans 1/{parts} of them. How many 1s does a feature vector have? How many "
        "states wide is one stair of the learned values?",
        {"ones": tilings, "stair": shift},
        [
            Mistake(
                "tiling-as-all-layers",
                "A state lies in one tile of every tiling, and each of those gives a 1.",
                {"ones": 1},
            ),
            Mistake(
                "tiles-as-ones",
                "That is about how many tiles one tiling has. A state lies in only one of them.",
                {"ones": parts},
            ),
            Mistake(
                "tile-as-stair",
                "That is a whole tile. The value can change wherever any tiling has an edge.",
                {"stair": width},
            ),
        ],
        [
            f"A state lies in one tile of each tiling, so the number of 1s is {tilings}.",
            f"A tile spans {states:,} / {parts} = {width} states, so some tile ends every "
            f"{width} / {tilings} = {shift}.",
        ],
    )


def _deal_tilings(rng: Random) -> dict[str, Any]:
    tilings, parts = rng.choice([4, 8, 16]), rng.choice([5, 6, 10])
    return {"states": tilings * parts * rng.randint(2, 6), "tilings": tilings, "parts": parts}


READ_TILINGS = Pencil(
    "read-tilings",
    "Read a paper's tilings",
    [Box("ones", "1s in a feature", unit="ones, tiles"), Box("stair", "States in a stair")],
    ["How many tiles of one tiling cover a state?", "The offsets share one tile's width evenly."],
    _read_tilings,
    {"states": 400, "tilings": 8, "parts": 10},
    _deal_tilings,
)


def _moves(rng: Random) -> Iterator[Case]:
    for length in [1, 2, 2, 3, 5] * 4:
        yield {
            "w": _halves(rng, length),
            "x": _halves(rng, length),
            "reward": rng.randint(-5, 5),
            "x_next": _halves(rng, length),
            "gamma": rng.choice([0.5, 0.9, 1]),
        }


MEND_LOSS = Mending(
    "mend-loss",
    "The values come out too flat",
    "This should give semi-gradient TD's gradient. Learning with it settles nicely, but on values "
    "that are too close together. Find the bug, and mend it.",
    '''def td_gradient(w, x, reward, x_next, gamma):
    """The gradient of the loss at w, for semi-gradient TD(0)."""

    def loss(trial):
        value = trial @ x  # v(s)
        ahead = w @ x_next  # v(s_next).detach()
        target = reward + gamma * ahead
        return (value - target) ** 2  # F.mse_loss(value, target)

    # loss.backward(): here, wiggle each weight up and down
    wiggles = np.eye(len(w))
    return [(loss(w + e) - loss(w - e)) / 2 for e in wiggles]''',
    _moves,
    [
        Slip(
            "froze-the-value",
            "Now the value ignores the wiggle. It is the target that should be held fixed.",
            "trial @ x  # v(s)\n        ahead = w",
            "w @ x\n        ahead = trial",
        ),
        Slip(
            "dropped-the-future",
            "You took the next state's value out of the target. Keep it, but hold it fixed.",
            " + gamma * ahead",
            "",
        ),
        Slip(
            "detached-in-numpy",
            "This is NumPy, which has no `.detach()`. Here a number is held fixed by working it "
            "out from weights that are not wiggled. Only one of the two values should be.",
            "w @ x_next",
            "(trial @ x_next).detach()",
        ),
    ],
    [
        "Which of the two values in the loss feel the wiggle? Which should?",
        "`w` is never wiggled, and `trial` is.",
    ],
    bug={"w @ x_next  # v(s_next).detach()": "trial @ x_next  # v(s_next)"},
)


def _batches(rng: Random) -> Iterator[Case]:
    flags = [[(ends, cut)] for ends in (False, True) for cut in (False, True)] * 2
    flags += [[(rng.random() < 0.4, rng.random() < 0.4) for _ in range(6)] for _ in range(8)]
    for batch in flags:
        terminated, truncated = np.array(batch).T
        yield {
            "rewards": _halves(rng, len(batch)),
            "next_values": _halves(rng, len(batch)),
            "terminated": terminated,
            "truncated": truncated,
            "gamma": rng.choice([0.5, 0.9, 0.99]),
        }


MEND_TARGETS = Mending(
    "mend-targets",
    "Values go wrong when episodes run long",
    "Each argument but `gamma` is an array, with an entry for each move. The two flags come "
    "from `env.step`, and both may be true at once. Find the bug, and mend it.",
    '''def td_targets(rewards, next_values, terminated, truncated, gamma):
    """The TD(0) target for each move of a batch."""
    done = terminated
    # rewards + gamma * (1 - done.float()) * next_values
    return rewards + gamma * (1 - done) * next_values''',
    _batches,
    [
        Slip(
            "swapped-the-flags",
            "That is the time limit's flag. It is terminated that means game over.",
            "done = terminated",
            "done = truncated",
        ),
        Slip(
            "limit-undid-the-ending",
            "An episode that ends on its very last allowed move has still ended.",
            "done = terminated",
            "done = terminated & ~truncated",
        ),
        Slip(
            "never-done",
            "Now every target has the next value in it. At termination, it is just the reward.",
            "done = terminated",
            "done = False",
        ),
        Slip(
            "mask-flipped",
            "Your flag is the wrong way round, so only a move that ends the episode keeps the next "
            "value.",
            "done = terminated",
            "done = ~terminated",
        ),
    ],
    [
        "`|` means or. For which moves does this drop the next value?",
        "Only one of the two flags says that the world ended the episode.",
    ],
    bug={"done = terminated": "done = terminated | truncated"},
)


def _tile_steps(rng: Random) -> Iterator[Case]:
    for tilings in [1, 2, 2, 3, 4, 8] * 3:
        tiles = rng.randint(2, 3)
        yield {
            "w": _halves(rng, tilings * tiles),
            "active": [tiles * layer + rng.randrange(tiles) for layer in range(tilings)],
            "target": rng.randint(-9, 9),
            "alpha": rng.choice([0.1, 0.25, 0.5]),
        }


MEND_TILES = Mending(
    "mend-tiles",
    "More tilings, and it blows up",
    "`active` lists the state's tile in each tiling. With `alpha=0.5`, this learns well on one "
    "tiling and blows up on 8. Find the bug, and mend it.",
    '''def tile_update(w, active, target, alpha):
    """Move the state's value alpha of the way to the target."""
    w = w.copy()
    delta = target - w[active].sum()
    lr = alpha / len(active)
    w[active] += lr * delta  # torch.optim.SGD([w], lr=lr).step()
    return w''',
    _tile_steps,
    [
        Slip(
            "shared-among-all-tiles",
            "You shared the step among all the weights. Only the active ones take it.",
            "len(active)",
            "len(w)",
        ),
        Slip(
            "always-eight-tilings",
            "That suits 8 tilings only. Count the active tiles.",
            "len(active)",
            "8",
        ),
    ],
    [
        "Add up the active weights before and after. How far did the value move?",
        "Every active weight takes the whole step.",
    ],
    bug={"alpha / len(active)": "alpha"},
)

DIAGNOSE_VALUES = why(
    "diagnose-values",
    "Name the bug from its symptom",
    "A robot earns 1 for each move that it stays upright, and it never falls. With γ = 0.99, every "
    "state is worth 100. Episodes are stopped after 100 moves, and the state holds no clock. The "
    "learned values settle calmly near 50. What is the likeliest cause?",
    [
        Choice(
            "The target is not detached.",
            "That flattens the differences between states, and here there are none. At 100 every "
            "TD error is 0, so the full gradient would rest there too.",
            "blamed-the-gradient",
        ),
        Choice(
            "The step size is not shared among the tilings.",
            "Too big a step makes values shake or blow up. It does not move the place where they "
            "calmly settle.",
            "blamed-the-size",
        ),
        Choice(
            "It has not trained for long enough.",
            "Then the values would still be climbing. They have settled, so the updates cancel "
            "at 50. Some targets must be pulling down.",
            "blamed-the-budget",
        ),
        Choice(
            "Truncation is treated as termination.",
            "One move in 100 loses its next value. That acts as a second discount of 0.99, and "
            "1 / (1 − 0.99 × 0.99) is about 50.",
        ),
    ],
    ["Suppose that every value were 100. Under each bug, which targets would disagree?"],
)
