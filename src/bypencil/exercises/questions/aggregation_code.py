"""Code exercises on state aggregation."""

from collections.abc import Iterator
from random import Random

import numpy as np

from bypencil.exercises.questions import mistakes as known
from bypencil.marking.coding import Case, Coding, Slip


def _spots(rng: Random) -> Iterator[Case]:
    for size in (2, 3, 5, 50):
        for spot in {1, size, size + 1, 2 * size, *rng.sample(range(1, 10 * size), 6)}:
            yield {"spot": spot, "group_size": size}


WRITE_GROUP = Coding(
    "write-group",
    "Write `group`",
    "Return the group that holds `spot`. Spots count from 1 and groups from 0.",
    '''def group(spot, group_size):
    """The group that holds this spot."""
    return (spot - 1) // group_size''',
    _spots,
    [
        Slip(*known.NO_MINUS_ONE, "(spot - 1)", "spot"),
        Slip(*known.FROM_ONE, "// group_size", "// group_size + 1"),
        Slip("kept-fraction", "You kept the fraction. A group is a whole number.", "//", "/"),
        Slip(
            "no-brackets",
            "Python divides before it subtracts. Brackets change the order.",
            "(spot - 1)",
            "spot - 1",
        ),
    ],
    ["Try spots 50 and 51 in groups of 50.", "`//` divides and drops the remainder."],
)


def _worlds(rng: Random) -> Iterator[Case]:
    for spots, size in ((4, 2), (5, 2), (6, 3), (10, 2), (10, 4), (500, 50)):
        for spot in {1, size, spots, *rng.sample(range(1, spots + 1), 4)}:
            yield {"spot": spot, "spots": spots, "group_size": size}


WRITE_FEATURE = Coding(
    "write-feature",
    "Write `feature`",
    "Return the feature of `spot` on a line of `spots` spots, as a list or a NumPy array. The "
    "last group may be short.",
    '''def feature(spot, spots, group_size):
    """A row of zeros with a 1 at the spot's group."""
    groups = (spots - 1) // group_size + 1
    row = np.zeros(groups)
    row[(spot - 1) // group_size] = 1
    return row''',
    _worlds,
    [
        Slip(*known.LONG_FEATURE, "zeros(groups)", "zeros(spots)"),
        Slip(
            *known.LONG_FEATURE,
            "zeros(groups)\n    row[(spot - 1) // group_size]",
            "zeros(spots)\n    row[spot - 1]",
        ),
        Slip(*known.SPOT_IN_FEATURE, "] = 1", "] = spot"),
        Slip(*known.NO_MINUS_ONE, "(spot - 1)", "spot"),
        Slip(*known.FROM_ONE, "group_size] =", "group_size + 1] ="),
        Slip(*known.ROUNDED_DOWN, "(spots - 1) // group_size + 1", "spots // group_size"),
    ],
    [
        "The number of groups is one more than the group of the last spot.",
        "Start from `np.zeros(groups)` or `[0] * groups`, and set one entry.",
    ],
)


def _moves(rng: Random) -> Iterator[Case]:
    for groups, size in ((2, 2), (3, 2), (10, 50)):
        for trial in range(12):
            left = rng.choice([size, rng.randint(1, groups * size)])
            yield {
                "weights": np.array(rng.sample([-6, -5, -4, -3, -2, 1, 2, 3, 4, 5], groups), float),
                "group_size": size,
                "left": left,
                "reward": rng.choice([-3, 2, 10]),
                "landed": rng.randint(1, groups * size) if trial % 3 else None,
                "size": rng.choice([0.1, 0.25]),
                "dilute": rng.choice([0.5, 0.9]),
            }


_HERE, _THERE = "(left - 1) // group_size", "(landed - 1) // group_size"
_ALSO_LANDED = f"    if landed is not None:\n        new[{_THERE}] {{}} how_wrong\n    return new"

WRITE_TD_STEP = Coding(
    "write-td-step",
    "Write the TD step",
    "Return the weights after one semi-gradient step. `weights` is a NumPy array, and `landed` "
    "is `None` when the move ended the game.",
    f'''def nudge(weights, group_size, left, reward, landed, size, dilute):
    """All the weights, after learning from one move."""
    here = {_HERE}
    target = reward
    if landed is not None:
        target += dilute * weights[{_THERE}]
    how_wrong = target - weights[here]
    new = weights.copy()
    new[here] += size * how_wrong
    return new''',
    _moves,
    [
        Slip(*known.NO_DILUTE, "dilute * ", ""),
        Slip(*known.NO_SIZE, "size * how", "how"),
        Slip(*known.LOST_SIGN, "target - weights[here]", "weights[here] - target"),
        Slip(*known.LOST_SIGN, "target - weights[here]", "target + weights[here]"),
        Slip(*known.NO_MINUS_ONE, " - 1) //", ") //"),
        Slip(*known.MOVED_LANDED, "new[here]", f"new[here if landed is None else {_THERE}]"),
        Slip(*known.MOVED_BOTH, "    return new", _ALSO_LANDED.format("+= size *")),
        Slip(*known.MOVED_BOTH, "    return new", _ALSO_LANDED.format("-= size * dilute *")),
        Slip(
            *known.SKIPPED_ENDING,
            "    target = reward",
            "    if landed is None:\n        return weights\n    target = reward",
        ),
        Slip(*known.KEPT_FUTURE, "landed is not None", "True"),
        Slip(*known.KEPT_FUTURE, "if landed is not None", "landed = landed or left\n    if True"),
    ],
    [
        "Build the target first. It has two cases.",
        "The target is the reward, plus dilute × the landed spot's worth unless `landed is None`.",
        "Change one entry, that of the left spot's group, and return the whole array.",
    ],
)
