"""Pencil exercises on groups, features and worths."""

from random import Random
from typing import Any

from bypencil._support.printing import num, row
from bypencil.exercises.questions import mistakes as known
from bypencil.marking.pencil import Box, Mistake, Pencil, Variant

WEIGHTS = [-1.5, 0.5, 1.0, -0.5, 1.5, -0.5, 1.5, 0.0, -0.5, -1.0]


def shuffled_weights(rng: Random) -> list[float]:
    return rng.sample([half / 2 for half in range(-6, 7) if half], 10)


def _one_hot(length: int, at: int, entry: int = 1) -> list[int]:
    return [entry if place == at else 0 for place in range(length)]


def _group_step(spot: int, size: int) -> str:
    return f"Spot {spot} is in group ({spot} − 1) // {size} = {(spot - 1) // size}."


def _feature_mistakes(spots: int, size: int, spot: int) -> list[Mistake]:
    groups, group = spots // size, (spot - 1) // size
    return [
        Mistake(*known.LONG_FEATURE, {"feature": _one_hot(spots, spot - 1)}),
        Mistake(*known.LONG_FEATURE, {"feature": _one_hot(spots, group)}),
        Mistake(*known.SPOT_IN_FEATURE, {"feature": _one_hot(groups, group, spot)}),
        Mistake(*known.FROM_ONE, {"feature": _one_hot(groups, group - 1)}),
    ]


def _count_weights(spots: int, size: int) -> Variant:
    full, over = divmod(spots, size)
    return Variant(
        f"A line of {spots} spots is cut into groups of {size}, starting from spot 1. How many "
        "weights are needed, and how many spots share the last one?",
        {"weight_count": full + 1, "last_group": over},
        [
            Mistake(*known.ROUNDED_DOWN, {"weight_count": full}),
            Mistake(
                "weight-per-spot",
                "That is one weight for each spot, which is a table. Count the groups.",
                {"weight_count": spots},
            ),
            Mistake(
                "full-last-group",
                "The last group is not full. It gets only the spots that are left over.",
                {"last_group": size},
            ),
        ],
        [
            f"{full} full groups hold {full} × {size} = {full * size} spots.",
            f"That leaves {spots} − {full * size} = {over} spots for a short last group.",
            f"So there are {full} + 1 = {full + 1} weights.",
        ],
    )


COUNT_WEIGHTS = Pencil(
    "count-weights",
    "Count the weights",
    [Box("weight_count", "Weights"), Box("last_group", "Spots in the last group")],
    ["How many full groups fit?", "Any spots left over make one more group, a short one."],
    _count_weights,
    {"spots": 500, "size": 60},
    lambda rng: {"spots": rng.choice([100, 200, 500]), "size": rng.choice([15, 30, 35, 45, 70])},
)


def _small_feature(spots: int, size: int, spot: int) -> Variant:
    group, groups = (spot - 1) // size, spots // size
    return Variant(
        f"A small world has {spots} spots in groups of {size}. Write the feature of spot {spot}.",
        {"feature": _one_hot(groups, group)},
        [
            *_feature_mistakes(spots, size, spot),
            Mistake(*known.NO_MINUS_ONE, {"feature": _one_hot(groups, spot // size)}),
        ],
        [
            f"There are {spots} / {size} = {groups} groups, so the feature has {groups} entries.",
            _group_step(spot, size),
            f"Counting from 0, the 1 goes at position {group}: {row(_one_hot(groups, group))}.",
        ],
    )


def _deal_small(rng: Random) -> dict[str, Any]:
    size, groups = rng.randint(2, 4), rng.randint(4, 6)
    return {"spots": size * groups, "size": size, "spot": size * rng.randint(2, groups - 1)}


SMALL_FEATURE = Pencil(
    "small-feature",
    "Write a feature",
    [Box("feature", "Feature", "row")],
    [
        "How many groups are there? The feature is that long.",
        "List the spots of group 0, then group 1, until you meet the spot.",
    ],
    _small_feature,
    {"spots": 10, "size": 2, "spot": 8},
    _deal_small,
)


def _which_group(size: int, first: int, second: int) -> Variant:
    one, two = (first - 1) // size, (second - 1) // size
    feature = _one_hot(500 // size, one)
    return Variant(
        f"Take 500 spots in groups of {size}. Find the group of spot {first}, then the group of "
        f"spot {second}. Then write out the feature of spot {first}.",
        {"first": one, "second": two, "feature": feature},
        [
            Mistake(*known.FROM_ONE, {"first": one + 1, "second": two + 1}),
            Mistake(*known.NO_MINUS_ONE, {"first": first // size, "second": second // size}),
            *_feature_mistakes(500, size, first),
        ],
        [
            _group_step(first, size),
            _group_step(second, size),
            f"The feature has one entry per group, with the 1 at position {one}: {row(feature)}.",
        ],
    )


def _deal_which(rng: Random) -> dict[str, Any]:
    size = rng.choice([50, 100, 125])
    second = size * rng.randint(1, 500 // size)
    return {"size": size, "first": rng.randrange(size + 1, 500), "second": second}


WHICH_GROUP = Pencil(
    "which-group",
    "Which group?",
    [
        Box("first", "Group of the first spot"),
        Box("second", "Group of the second spot"),
        Box("feature", "Feature of the first spot", "row"),
    ],
    [
        "Subtract 1 from the spot, divide by the group size, and drop the remainder.",
        "The feature has one entry per group, and its positions count from 0.",
    ],
    _which_group,
    {"size": 50, "first": 337, "second": 500},
    _deal_which,
)


def _read_worth(weights: list[float], spot: int) -> Variant:
    group = (spot - 1) // 50
    return Variant(
        f"Take 500 spots in groups of 50, with weights {row(weights)}. What is the worth of "
        f"spot {spot}?",
        {"worth": weights[group]},
        [
            Mistake(*known.NO_MINUS_ONE, {"worth": weights[group + 1]}),
            Mistake(*known.FROM_ONE, {"worth": weights[group - 1]}),
            Mistake(
                "group-as-worth",
                "That is the spot's group. Its worth is the weight that the group keeps.",
                {"worth": group},
            ),
        ],
        [
            _group_step(spot, 50),
            f"Its feature picks out weight {group}, counting from 0: {num(weights[group])}.",
        ],
    )


READ_WORTH = Pencil(
    "read-worth",
    "Build a worth",
    [Box("worth", "Worth", "number")],
    ["Find the spot's group first.", "Count along the weights from 0 until you reach that group."],
    _read_worth,
    {"weights": WEIGHTS, "spot": 400},
    lambda rng: {"weights": shuffled_weights(rng), "spot": 50 * rng.randint(2, 9)},
)
