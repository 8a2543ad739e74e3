"""Exercises for the page on tiles, and on how TD can blow up."""

from collections.abc import Iterator
from random import Random
from typing import Any

import numpy as np

from bypencil._support.printing import num, row, term
from bypencil.exercises import _mistakes as known
from bypencil.exercises._sketch import hides_no_step
from bypencil.marking import Box, Case, Coding, Mistake, Pencil, Slip, Variant
from bypencil.tiles import Tiling

SIZE, DILUTE = 0.1, 0.9
SMALL = Tiling(spots=8, width=4, layers=2)
NO_FEATURE = (
    "unaimed-nudge",
    "You did not multiply the nudge by the feature. Each weight moves in proportion to its entry.",
)
USED_NONE = (
    "there-is-none",
    "Your function works until a game ends. Then the landed feature is None, which has no worth, "
    "so test for it before you use it.",
)


def _tile_step(weights: list[int], left: int, reward: int, landed: int) -> Variant:
    here, there = SMALL.feature(left), SMALL.feature(landed)
    worth, ahead = SMALL.worth(weights, left), SMALL.worth(weights, landed)
    wrong = reward + DILUTE * ahead - worth
    first_layer = np.arange(SMALL.tiles) < SMALL.covering(1)[1]

    def moved(by: Any) -> dict[str, list[float]]:
        return {"weights": (weights + SIZE * by).round(9).tolist()}

    return Variant(
        "On 8 spots, w0 covers 1 to 4 and w1 covers 5 to 8. In a second tiling, w2 covers 1 and 2, "
        f"w3 covers 3 to 6, and w4 covers 7 and 8. The weights are {row(weights)}. A move leaves "
        f"spot {left}, pays {num(reward)} and lands on spot {landed}. Use step size {SIZE} for "
        f"each weight, and dilute {DILUTE}. What are the five weights after a TD step?",
        moved(wrong * here),
        [
            Mistake(
                "one-tile",
                "You nudged only one weight. Every tile that covers the left spot gets the nudge.",
                moved(wrong * here * first_layer),
            ),
            Mistake(
                "split-nudge",
                "You split the nudge between the two tiles. Here each of them gets all of it.",
                moved(wrong * here / 2),
            ),
            Mistake(*known.MOVED_LANDED, moved(wrong * there)),
            Mistake(*known.NO_DILUTE, moved((reward + ahead - worth) * here)),
            Mistake(*known.KEPT_OLD_WORTH, moved((wrong + worth) * here)),
            Mistake(
                "weight-as-worth",
                "You measured the target against each weight alone. There is one how wrong, and "
                "it uses the left spot's whole worth.",
                moved((wrong + worth - np.array(weights)) * here),
            ),
        ],
        [
            f"Spot {left} has feature {row(here)}, so its worth is {num(worth)}.",
            f"Spot {landed} has feature {row(there)}, so its worth is {num(ahead)}.",
            f"How wrong = {num(reward)} + {DILUTE} × {term(ahead)} − {term(worth)} = {num(wrong)}.",
            f"Both of spot {left}'s weights move by {SIZE} × {term(wrong)} = {num(SIZE * wrong)}.",
            f"That gives {row(moved(wrong * here)['weights'])}.",
        ],
    )


def _deal_tile_step(rng: Random) -> dict[str, Any]:
    left, landed = rng.sample(range(1, SMALL.spots + 1), 2)
    weights, reward = rng.sample(range(-3, 7), SMALL.tiles), rng.choice([-4, -2, 1, 3, 5])
    return {"weights": weights, "left": left, "reward": reward, "landed": landed}


TILE_STEP = Pencil(
    "tile-step",
    "A step on tiles",
    [Box("weights", "New weights", "row")],
    [
        "Look straight down from each spot in the picture, to find its two tiles.",
        "A worth is the sum of those two weights. Work out how wrong as usual.",
        "Add step size × how wrong to both of the left spot's weights.",
    ],
    _tile_step,
    {"weights": [2, 1, -1, 3, 4], "left": 6, "reward": 5, "landed": 2},
    _deal_tile_step,
)


def _share_the_size(layers: int, fraction: float, wrong: int, shared: int) -> Variant:
    size = fraction / layers
    rise = shared * size * wrong
    return Variant(
        f"There are {layers} tilings. You want each step to move the left spot's worth "
        f"{fraction} of the way to its target. What step size should each weight use? With "
        f"that step size, a move is {wrong} wrong. How far does the worth rise at a spot that "
        f"shares {shared} tiles with the one left?",
        {"size": size, "rise": rise},
        [
            Mistake(
                "size-not-shared",
                "With that step size every tiling goes the whole fraction, and the tilings add up.",
                {"size": fraction, "rise": layers * rise},
            ),
            Mistake(
                "whole-lesson",
                "That is the rise at the spot left. Its neighbour feels only the tiles they share.",
                {"rise": fraction * wrong},
            ),
            Mistake(
                "one-weights-rise",
                "That is how far one weight rises. The neighbour's worth adds up several of them.",
                {"rise": size * wrong},
            ),
        ],
        [
            f"{layers} weights add up to the worth, so each uses {fraction} / {layers} = "
            f"{num(size)}.",
            f"Each of them rises by {num(size)} × {wrong} = {num(size * wrong)}.",
            f"The neighbour has {shared} of them: {shared} × {num(size * wrong)} = {num(rise)}.",
        ],
    )


def _deal_sharing(rng: Random) -> dict[str, Any]:
    layers, fraction = rng.choice([4, 5, 8, 10]), rng.choice([0.2, 0.4, 0.8])
    wrong, shared = rng.choice([2, 4, 6, 10, 20]), rng.randint(2, layers - 1)
    return {"layers": layers, "fraction": fraction, "wrong": wrong, "shared": shared}


SHARE_THE_SIZE = Pencil(
    "share-the-size",
    "Share the step size",
    [Box("size", "Step size for each weight", "number"), Box("rise", "Rise in worth", "number")],
    [
        "How many weights does one step nudge? The left spot's worth feels them all.",
        "Find how far one weight rises, then count how many of those the neighbour has.",
    ],
    _share_the_size,
    {"layers": 4, "fraction": 0.2, "wrong": 6, "shared": 3},
    _deal_sharing,
)


def _tilings(rng: Random) -> Iterator[Case]:
    shapes = [(1, 1), (2, 1), (2, 2), (4, 2), (3, 2), (5, 3), (7, 4), (2, 5), (10, 4), (100, 5)]
    for width, layers in [*shapes, (100, 8), (250, 10), (33, 7)]:
        near = rng.sample(range(1, 3 * width + 1), min(3 * width, 8))
        for spot in {1, width, width + 1, 500, *near}:
            yield {"spot": spot, "width": width, "layers": layers}


WRITE_TILES = Coding(
    "write-tiles",
    "Write `tiles_of`",
    "Return a list that says which tile covers `spot` in each of the `layers` tilings. Spots "
    "count from 1. Tilings count from 0, and so do the tiles within each tiling. Tiling `k` is "
    "shifted toward spot 1 by `k * width // layers` spots, which cuts its first tile short.",
    '''def tiles_of(spot, width, layers):
    """The tile that covers this spot, in each tiling."""
    found = []
    for k in range(layers):
        shift = k * width // layers
        found.append((spot - 1 + shift) // width)
    return found''',
    _tilings,
    [
        Slip(*known.NO_MINUS_ONE, "spot - 1", "spot"),
        Slip(
            "shifted-away",
            "You shifted the tilings the other way. With a short first tile, a spot reaches the "
            "next tile sooner.",
            "+ shift",
            "- shift",
        ),
        Slip("no-shift", "Your tilings are all alike. Each needs its own shift.", " + shift", ""),
        Slip(
            "rounded-early",
            "You rounded the shift too early. Multiply by k first, and only then divide.",
            "k * width // layers",
            "k * (width // layers)",
        ),
        Slip(
            "tiles-from-one",
            "You counted tiles from 1. Each tiling's first tile is tile 0.",
            "// width)",
            "// width + 1)",
        ),
        Slip(*known.RETURN_IN_LOOP, "    return found", "        return found"),
    ],
    [
        "Tiling 0 is an ordinary grouping, so start from the rule for a spot's group.",
        "Sliding the tiles toward spot 1 is the same as sliding the spot the other way.",
    ],
    suits=lambda spot, width, layers: width > 1 and layers > 1,
)


def _chase(weight: int, features: list[int]) -> Variant:
    here, there = features
    wrong = DILUTE * there * weight - here * weight
    slope = here - DILUTE * there

    def stepped(wrong: float) -> dict[str, float]:
        return {"td": weight + SIZE * wrong * here, "full": weight + SIZE * wrong * slope}

    answer = stepped(wrong)
    return Variant(
        f"There is one weight, and it is {weight}. A move leaves a spot whose feature is [{here}], "
        f"pays 0 and lands on a spot whose feature is [{there}]. Use step size {SIZE} and "
        f"dilute {DILUTE}. What does the weight become under TD, and what under the full gradient?",
        answer,
        [
            Mistake(*known.NO_DILUTE, stepped((there - here) * weight)),
            Mistake(*known.LOST_SIGN, stepped(-wrong)),
            Mistake(*known.NUDGE_ALONE, {rule: new - weight for rule, new in answer.items()}),
            *([Mistake(*NO_FEATURE, {"td": weight + SIZE * wrong})] if here != 1 else []),
            Mistake(
                "second-piece-one-hot",
                "Your second piece leaves out the landed spot's feature, which is not 1 here.",
                {"full": answer["td"] - SIZE * wrong * DILUTE},
            ),
            Mistake(
                "second-piece-only",
                "The second piece has replaced the first. Both land on this weight, and they add.",
                {"full": weight - SIZE * wrong * DILUTE * there},
            ),
        ],
        [
            f"The worths are {weight} × {here} = {weight * here} and {weight} × {there} = "
            f"{weight * there}.",
            f"How wrong = 0 + {DILUTE} × {weight * there} − {weight * here} = {num(wrong)}.",
            f"TD gives {weight} + {SIZE} × {term(wrong)} × {here} = {num(answer['td'])}.",
            f"The full gradient aims by {here} − {DILUTE} × {there} = {num(slope)} instead.",
            f"It gives {weight} + {SIZE} × {term(wrong)} × {term(slope)} = {num(answer['full'])}.",
        ],
    )


def _deal_chase(rng: Random) -> dict[str, Any]:
    return {"weight": rng.choice([5, 10, 20]), "features": sorted(rng.sample(range(1, 6), 2))}


CHASE = Pencil(
    "chase",
    "Chasing a target",
    [Box("td", "Under TD", "number"), Box("full", "Under the full gradient", "number")],
    [
        "Each worth is the weight times that spot's feature. Work out how wrong as usual.",
        "TD aims its nudge by feature(left). The full gradient aims by feature(left) − dilute × "
        "feature(landed).",
    ],
    _chase,
    {"weight": 10, "features": [1, 2]},
    _deal_chase,
)


def _turning_point(features: list[int]) -> Variant:
    here, there = features
    return Variant(
        f"There is one weight, and it is positive. TD learns over and over from one move, which "
        f"pays 0 and goes from feature [{here}] to feature [{there}]. Above some dilute the weight "
        "grows for ever, and below it the weight shrinks. Which dilute is that?",
        {"dilute": here / there},
        [
            Mistake(
                "upside-down",
                "That fraction is upside down. A dilute is never more than 1.",
                {"dilute": there / here},
                within=0.005,
            ),
            Mistake(
                "turns-at-one",
                "The weight starts to grow sooner than that. Look for where how wrong is 0.",
                {"dilute": 1},
            ),
        ],
        [
            f"With weight w, the target is dilute × {there} × w and the left worth is {here} × w.",
            f"The weight stands still when the two are equal, so dilute × {there} = {here}.",
            f"That is a dilute of {here} / {there} = {num(here / there)}, whatever the step size.",
        ],
    )


def _deal_features(rng: Random) -> dict[str, Any]:
    there = rng.choice([4, 5, 10])
    return {"features": [rng.randint(1, there - 1), there]}


TURNING_POINT = Pencil(
    "turning-point",
    "Where it turns",
    [Box("dilute", "Dilute", "number")],
    [
        "Call the weight w, and write how wrong in terms of w and dilute.",
        "The weight grows when how wrong is positive. For which dilute is it exactly 0?",
    ],
    _turning_point,
    {"features": [1, 2]},
    _deal_features,
)


def _moves(rng: Random) -> Iterator[Case]:
    for length in (1, 1, 2, 2, 3, 5, 29):
        for trial in range(9):
            entries = rng.choice([[0.0, 1, 1], [1.0, 2, 3], [0, 1, 2, -1, 0.5]])
            here, there = (np.array(rng.choices(entries, k=length)) for _ in "ht")
            yield {
                "weights": np.array([rng.randint(-12, 12) / 2 for _ in range(length)]),
                "here": here,
                "reward": (0, 10, -1, 0.5, -35)[trial % 5],
                "there": there if trial % 3 else None,
                "size": rng.choice([0.1, 0.1, 0.02, 0.5]),
                "dilute": rng.choice([0.0, 0.5, 0.9, 0.9, 1.0]),
            }


WRITE_ANY_STEP = Coding(
    "write-any-step",
    "Write the step for any features",
    "Return the weights after one semi-gradient step. `here` is the feature of the spot left, and "
    "`there` is that of the spot landed on, or `None` when the move ended the game. The weights "
    "and the features are NumPy arrays, and may hold any numbers.",
    '''def any_step(weights, here, reward, there, size, dilute):
    """All the weights, after learning from one move."""
    target = reward
    if there is not None:
        target += dilute * (weights @ there)
    how_wrong = target - weights @ here
    return weights + size * how_wrong * here''',
    _moves,
    [
        Slip(*NO_FEATURE, "how_wrong * here", "how_wrong"),
        Slip(*NO_FEATURE, "how_wrong * here", "how_wrong * (here != 0)"),
        Slip(
            "no-dot-product",
            "You multiplied the weights by a feature, but did not add up. A worth is one number.",
            "@",
            "*",
        ),
        Slip(*known.NO_DILUTE, "dilute * ", ""),
        Slip(*known.NO_SIZE, "size * how", "how"),
        Slip(*known.NO_FUTURE, "there is not None", "False"),
        Slip(*known.KEPT_OLD_WORTH, "target - weights @ here", "target"),
        Slip(*known.LOST_SIGN, "target - weights @ here", "weights @ here - target"),
        Slip(*known.NUDGE_ALONE, "return weights + ", "return "),
        Slip(
            *known.SKIPPED_ENDING,
            "    target = reward",
            "    if there is None:\n        return weights\n    target = reward",
        ),
        Slip(*USED_NONE, "there is not None", "True"),
        Slip(
            "array-as-condition",
            "Your test gives Python a whole array, and it cannot tell whether that is true or "
            "false. Test for the end of the game with `there is None`.",
            "there is not None",
            "there != None",
        ),
        Slip(*USED_NONE, "if there is not None", "there @ weights\n    if True"),
        Slip(*USED_NONE, "if there is not None", "1 * there\n    if True"),
        Slip(
            "followed-full-gradient",
            "That is the full gradient. Semi-gradient TD aims by the left spot's feature alone.",
            "how_wrong * here",
            "how_wrong * (here if there is None else here - dilute * there)",
        ),
    ],
    [
        "A worth is `weights @ feature`. Test for the end with `there is None`.",
        "A number times a NumPy array multiplies every entry, so you need no loop.",
    ],
    suits=lambda here, **move: len(here) > 1 and here.any() and hides_no_step(**move),
)
