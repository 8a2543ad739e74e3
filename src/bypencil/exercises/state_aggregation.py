"""Exercises for the chapter on state aggregation."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

import numpy as np

from bypencil._support.printing import num, row, term
from bypencil.exercises import _mistakes as known
from bypencil.exercises import _sketch
from bypencil.marking import Box, Case, Choice, Coding, Mistake, Pencil, Slip, Variant, why

SIZE, DILUTE = 0.1, 0.9
SETTINGS = f"Use step size {SIZE} and dilute {DILUTE}."
KEPT_FRACTION = ("kept-fraction", "You kept the fraction. A group is a whole number.")
ONE_SIGN = (
    "one-slope-flipped",
    "One sign is the wrong way round. Raising the left weight lowers how wrong, and raising the "
    "landed weight raises it, so the two slopes have opposite signs.",
)
WEIGHTS = [-1.5, 0.5, 1.0, -0.5, 1.5, -0.5, 1.5, 0.0, -0.5, -1.0]


def _shuffled_weights(rng: Random) -> list[float]:
    return rng.sample([half / 2 for half in range(-6, 7) if half], 10)


def _one_hot(length: int, hot: int, entry: int = 1) -> list[int]:
    return [entry if place == hot else 0 for place in range(length)]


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


def _pick_a_move(rewards: list[int], plays: list[list[int]], dilute: float) -> Variant:
    worths = [sum(paid) / len(paid) for paid in plays]

    def judged(by: Callable[[int, float], float]) -> dict[str, float | str]:
        one, two = map(by, rewards, worths)
        return {"one": one, "two": two, "path": "Path 1" if one > two else "Path 2"}

    answer = judged(lambda reward, worth: reward + dilute * worth)
    paths = [
        f"Path {path} pays {num(reward)}. In {len(paid)} tries, the move after it paid {row(paid)}."
        for path, reward, paid in zip((1, 2), rewards, plays, strict=True)
    ]
    return Variant(
        f"In another game of two moves, dilute is {dilute}. {' '.join(paths)} Going by these "
        "tries, what does each path promise, and which should you take?",
        answer,
        [
            Mistake(*known.NO_DILUTE, judged(lambda reward, worth: reward + worth)),
            Mistake(*known.DILUTED_REWARD, judged(lambda reward, worth: dilute * (reward + worth))),
            Mistake(
                "forgot-first-reward",
                "You left out what the path itself pays. A spot's worth counts only what follows.",
                judged(lambda _, worth: dilute * worth),
            ),
            Mistake(
                "total-as-worth",
                "You added up the tries. A worth is their average, so divide by how many.",
                judged(lambda reward, worth: reward + dilute * len(plays[0]) * worth),
            ),
            Mistake(
                "took-the-lesser-path",
                "Both promises are right, but you took the smaller. A promise already counts "
                "what the path pays now and what follows, so nothing else is left to weigh.",
                {"path": "Path 2" if answer["path"] == "Path 1" else "Path 1"},
            ),
        ],
        [
            *(
                f"Path {path} lands on a spot worth {sum(paid)} / {len(paid)} = {num(worth)}, "
                f"so it promises {num(reward)} + {dilute} × {num(worth)} = "
                f"{num(reward + dilute * worth)}."
                for path, reward, paid, worth in zip((1, 2), rewards, plays, worths, strict=True)
            ),
            f"{answer['path']} promises more.",
        ],
    )


def _deal_paths(rng: Random) -> dict[str, Any]:
    while True:
        rewards, dilute = rng.sample([-2, -1, 1, 2, 3, 4], 2), rng.choice([0.5, 0.8])
        plays = [rng.sample(range(13), 4) for _ in rewards]
        lead = rewards[0] - rewards[1] + dilute * (sum(plays[0]) - sum(plays[1])) / 4
        if 0.1 < abs(lead) < 2 and not any(sum(paid) % 2 for paid in plays):
            return {"rewards": rewards, "plays": plays, "dilute": dilute}


PICK_A_MOVE = Pencil(
    "pick-a-move",
    "Pick a move",
    [
        Box("one", "Path 1 promises", "number"),
        Box("two", "Path 2 promises", "number"),
        Box("path", "Path to take", choices=["Path 1", "Path 2"]),
    ],
    [
        "Average each path's tries. That is the worth of the spot that it lands on.",
        "Dilute that worth, then add what the path itself pays.",
    ],
    _pick_a_move,
    {"rewards": [2, -1], "plays": [[1, 3, 0, 4], [10, 0, 6, 12]], "dilute": 0.5},
    _deal_paths,
)


def _count_weights(spots: int, size: int) -> Variant:
    full, over = divmod(spots, size)
    count, last = (full + 1, over) if over else (full, size)
    short = [
        Mistake(*known.ROUNDED_DOWN, {"weight_count": full}),
        Mistake(*known.ROUNDED_DOWN, {"weight_count": full, "last_group": size}),
        Mistake(
            "grew-last-group",
            "You put the spots that are left over into the last full group. They make a short "
            "group of their own.",
            {"weight_count": full, "last_group": size + over},
        ),
        Mistake(
            "part-weight",
            "There is no such thing as part of a weight. The short last group needs a whole one.",
            {"weight_count": spots / size},
            within=0.1,
        ),
        Mistake(
            "full-last-group",
            "The last group is not full. It gets only the spots that are left over.",
            {"last_group": size},
        ),
    ]
    return Variant(
        f"A track of {spots} spots is cut into groups of {size}, starting from spot 1. How many "
        "weights are needed, and how many spots share the last one?",
        {"weight_count": count, "last_group": last},
        [
            *(short if over else []),
            Mistake(
                "weight-per-spot",
                "That is one weight for each spot, which is a table. Count the groups.",
                {"weight_count": spots},
            ),
        ],
        [
            f"The spots in full groups come to {full} × {size} = {full * size}.",
            f"That leaves {spots} − {full * size} = {over} spots for a short last group.",
            f"So there are {full} + {count - full} = {count} weights.",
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
            Mistake(
                known.NO_MINUS_ONE[0],  # whose own words would give away the next exercise
                "Your 1 is one group too far along. List the spots of each group in turn, and "
                "see which list ends with this spot.",
                {"feature": _one_hot(groups, spot // size)},
            ),
        ],
        [
            f"There are {spots} / {size} = {groups} groups, so the feature has {groups} entries.",
            f"Group 0 is spots 1 to {size}. Count on, and spot {spot} is in group {group}.",
            f"Counting from 0, the 1 goes at position {group}: {row(_one_hot(groups, group))}.",
        ],
    )


def _deal_small(rng: Random) -> dict[str, Any]:
    size, groups = rng.randint(2, 4), rng.randint(4, 6)
    return {"spots": size * groups, "size": size, "spot": size * rng.randint(2, groups - 1)}


SMALL_FEATURE = Pencil(
    "small-feature",
    "Write a feature",
    [Box("feature", "Feature", "row", keyword="spot_feature")],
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
    divided = {"first": first / size, "second": second / size}
    feature, moved = _one_hot(500 // size, one), _one_hot(500 // size, one + 1)
    return Variant(
        f"Take 500 spots in groups of {size}. Find the group of spot {first}, then the group of "
        f"spot {second}. Then write out the feature of spot {first}.",
        {"first": one, "second": two, "feature": feature},
        [
            Mistake(*known.FROM_ONE, {"first": one + 1, "second": two + 1}),
            Mistake(*known.FROM_ONE, {"first": one + 1, "second": two + 1, "feature": moved}),
            Mistake(*known.NO_MINUS_ONE, {"first": first // size, "second": second // size}),
            *(
                Mistake(*KEPT_FRACTION, {box: (spot - less) / size}, within=0.005)
                for box, spot in [("first", first), ("second", second)]
                for less in (0, 1)
                if (spot - less) % size
            ),
            *([Mistake(*KEPT_FRACTION, divided, within=0.005)] if first % size else []),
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
        Box("first", "First spot's group"),
        Box("second", "Second spot's group"),
        Box("feature", "First spot's feature", "row", keyword="first_feature"),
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
    lambda rng: {"weights": _shuffled_weights(rng), "spot": 50 * rng.randint(2, 9)},
)


def _spots(rng: Random) -> Iterator[Case]:
    for size in (1, 2, 3, 5, 7, 20, 50, 60, 100, 250, 500):
        edges = {1, size, size + 1, 2 * size, 2 * size + 1, 500, 1000}
        for spot in edges | set(rng.sample(range(1, 12 * size), 3)):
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
        Slip(*known.NO_MINUS_ONE, "(spot - 1) // group_size", "spot // group_size + 1"),
        Slip(*KEPT_FRACTION, "//", "/"),
        Slip(*KEPT_FRACTION, "(spot - 1) //", "spot /"),
        Slip(
            "no-brackets",
            "Python divides before it subtracts. Brackets change the order.",
            "(spot - 1)",
            "spot - 1",
        ),
        Slip(
            "subtracted-late",
            "You subtracted 1 after dividing. Subtract it from the spot first.",
            "(spot - 1) // group_size",
            "spot // group_size - 1",
        ),
        Slip(
            "took-remainder",
            "That is the remainder: how far the spot is into its group. You want the whole part.",
            "//",
            "%",
        ),
    ],
    ["Try spots 50 and 51 in groups of 50.", "`//` divides and drops the remainder."],
    sketch=_sketch.GROUPS,
)


def _worlds(rng: Random) -> Iterator[Case]:
    small = [(1, 1), (3, 1), (2, 2), (2, 3), (4, 2), (5, 2), (6, 3), (7, 3), (10, 2), (10, 4)]
    large = [(500, 1), (500, 50), (500, 60), (500, 500), (1000, 100), (1001, 250)]
    for spots, size in small + large:
        edges = {1, min(size, spots), min(size + 1, spots), spots}
        for spot in edges | set(rng.choices(range(1, spots + 1), k=2)):
            yield {"spot": spot, "spots": spots, "group_size": size}


_GROUPS = "(spots - 1) // group_size + 1"

WRITE_FEATURE = Coding(
    "write-feature",
    "Write `feature`",
    "Return the feature of `spot` on a track of `spots` spots, as a list or a NumPy array. The "
    "last group may be short.",
    f'''def feature(spot, spots, group_size):
    """A row of zeros with a 1 at the spot's group."""
    groups = {_GROUPS}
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
        Slip(
            *known.FROM_ONE,
            "row[(spot - 1) // group_size] = 1",
            "row = np.arange(1, groups + 1) == (spot - 1) // group_size",
        ),
        Slip(*known.ROUNDED_DOWN, _GROUPS, "spots // group_size"),
        Slip(
            "spare-group",
            "Your feature has an entry too many when the spots divide evenly. Then there is no "
            "short group to add.",
            "(spots - 1)",
            "spots",
        ),
        Slip(
            "one-group-short",
            "Your feature is one entry short. Groups count from 0, so there is one more of them "
            "than the number of the last.",
            " + 1",
            "",
        ),
        Slip(
            "size-as-count",
            "Your feature is as long as a group is wide. It needs one entry for each group.",
            _GROUPS,
            "group_size",
        ),
    ],
    [
        "The number of groups is one more than the group of the last spot.",
        "Start from `np.zeros(groups)` or `[0] * groups`, and set one entry.",
    ],
    sketch=_sketch.FEATURE,
)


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


def _weights(*wrong: tuple[tuple[str, str], float]) -> list[Mistake]:
    return [Mistake(*mistake, {"weight": weight}) for mistake, weight in wrong]


def _nudge_mistakes(here: float, reward: float, future: float) -> list[Mistake]:
    """What can go wrong in any step, at game over or not."""
    target = reward + future
    return _weights(
        (known.LOST_SIGN, _nudged(here, future - reward)),
        (known.LOST_SIGN, here + SIZE * (target + here)),
        (known.LOST_SIGN, here + SIZE * (here - target)),
        (known.NO_SIZE, target),
        (known.NUDGE_ALONE, SIZE * (target - here)),
        (known.HOW_WRONG_ALONE, target - here),
        (known.KEPT_OLD_WORTH, here + SIZE * target),
    )


def _step_mistakes(here: float, reward: float, there: float) -> list[Mistake]:
    future = DILUTE * there
    return _nudge_mistakes(here, reward, future) + _weights(
        (known.NO_DILUTE, _nudged(here, reward + there)),
        (known.LOST_SIGN, _nudged(here, reward - future)),
        (known.NO_REWARD, _nudged(here, future)),
        (known.DILUTED_REWARD, _nudged(here, DILUTE * (reward + there))),
    )


def _next_step(weights: list[float], left: int, reward: int, landed: int) -> Variant:
    group, other = (left - 1) // 50, (landed - 1) // 50
    here, there = weights[group], weights[other]
    target = reward + DILUTE * there
    moved = [there + SIZE * (target - here), _nudged(there, target)]
    moved += [_nudged(there, reward + DILUTE * here)]
    return Variant(
        f"Take 500 spots in groups of 50, with weights {row(weights)}. A move leaves spot "
        f"{left}, pays {num(reward)} and lands on spot {landed}. {SETTINGS} Which group's "
        "weight changes, and what does it become?",
        {"group": group, "weight": _nudged(here, target)},
        [
            Mistake(*known.MOVED_LANDED, {"group": other}),
            *(Mistake(*known.MOVED_LANDED, {"group": other, "weight": weight}) for weight in moved),
            Mistake(*known.FROM_ONE, {"group": group + 1}),
            Mistake(*known.NO_FUTURE, {"weight": _nudged(here, reward)}),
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
    return {"weights": _shuffled_weights(rng), "left": left, "reward": reward, "landed": landed}


NEXT_STEP = Pencil(
    "next-step",
    "The next step",
    [Box("group", "Group", keyword="changed_group"), Box("weight", "New weight", "number")],
    [
        "Find both spots' groups, and read their worths off the weights.",
        "How wrong = reward + dilute × worth(landed) − worth(left).",
        "Add step size × how wrong to the weight of the group that you left.",
    ],
    _next_step,
    {"weights": [-0.26, *WEIGHTS[1:]], "left": 120, "reward": -3, "landed": 480},
    _deal_next,
)


def _deal_move(rng: Random) -> dict[str, Any]:
    here, there, *_ = _shuffled_weights(rng)
    return {"here": here, "reward": rng.choice([-20, -12, -6, 5, 8, 15]), "there": there}


WHY_GUESSES_IMPROVE = why(
    "why-guesses-improve",
    "Where the truth comes from",
    "A friend's program plays the corridor, with dilute 1. It takes a TD step for every move but "
    "the last, because that one has no spot to land on. After thousands of games, its guesses "
    "all agree with each other, and are all wrong. Why?",
    [
        Choice(
            "It needs more games, since the truth spreads backward by only one spot in each.",
            "Once the guesses agree, every move that it learns from is 0 wrong. More games would "
            "change nothing.",
            "blamed-the-budget",
        ),
        Choice(
            "It skips the only target that holds the prize, and no guess.",
            "The last spot's guess is never corrected, and every other spot learns to copy it. "
            "Learning from guesses works only because some targets bring in real rewards.",
        ),
        Choice(
            "Its guesses started as nonsense, and TD cannot recover from a bad start.",
            "Our corridor started from nonsense too, and it recovered. What did it learn from "
            "that this program does not?",
            "blamed-the-start",
        ),
        Choice(
            "Its step size is too big, so the guesses keep jumping past the truth.",
            "These guesses are not jumping about. They have settled, and a smaller step would "
            "only take them to the same place more slowly.",
            "blamed-the-size",
        ),
    ],
    ["Which move pays? Which nudge could change the last spot's guess?"],
)


def _two_slopes(here: float, reward: int, there: float) -> Variant:
    target = reward + DILUTE * there
    wrong, undiluted = target - here, reward + there - here

    def slopes(left: float, landed: float) -> dict[str, float]:
        return {"left": left * wrong, "landed": landed * wrong}

    answer = slopes(-2, 2 * DILUTE)
    return Variant(
        f"A move leaves a group whose weight is {num(here)}, pays {num(reward)} and lands in a "
        f"group whose weight is {num(there)}. Dilute is {DILUTE}. What is the slope of the squared "
        "miss for each of the two weights, as the wiggle shrinks to nothing?",
        answer,
        [
            Mistake(
                "slopes-flipped",
                "Both signs are the wrong way round. Ask what raising each weight does to how "
                "wrong: the left one lowers it.",
                slopes(2, -2 * DILUTE),
            ),
            Mistake(
                "half-slopes",
                "Those are half the slopes. Squaring brings in a factor of 2.",
                slopes(-1, DILUTE),
            ),
            Mistake(*ONE_SIGN, {"left": -answer["left"]}),
            Mistake(*ONE_SIGN, {"landed": -answer["landed"]}),
            Mistake(*known.NO_DILUTE, {"landed": 2 * wrong}),
            Mistake(*known.NO_DILUTE, {"left": -2 * undiluted, "landed": 2 * undiluted}),
            Mistake(
                "target-held-fixed",
                "TD pretends so, but the landed weight is inside the target, so it has a slope.",
                {"landed": 0},
            ),
            Mistake(
                "slopes-of-how-wrong",
                "Those are the slopes of how wrong itself. Now find those of its square.",
                {"left": -1, "landed": DILUTE},
            ),
            Mistake(
                "wiggle-too-big",
                "Very close: that is what a wiggle of 0.01 gives. Where are the slopes heading as "
                "the wiggle shrinks?",
                {"left": answer["left"] + 0.01, "landed": answer["landed"] + 0.01 * DILUTE**2},
                within=0.002,
            ),
        ],
        [
            *_working(here, reward, there)[:2],
            f"Raising the left weight lowers how wrong, one for one, so its slope is "
            f"2 × {term(wrong)} × (−1) = {num(answer['left'])}.",
            f"Raising the landed weight raises how wrong by {DILUTE} as much, so its slope is "
            f"2 × {term(wrong)} × {DILUTE} = {num(answer['landed'])}.",
        ],
    )


TWO_SLOPES = Pencil(
    "two-slopes",
    "Two slopes",
    [
        Box("left", "Slope for the left weight", "number"),
        Box("landed", "Slope for the landed weight", "number"),
    ],
    [
        "Work out how wrong first. Then ask how much it changes when each weight rises by 1.",
        "The slope of a square is 2 × the thing squared × that thing's own slope.",
    ],
    _two_slopes,
    {"here": 3.0, "reward": -4, "there": 2.0},
    _deal_move,
)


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
            Mistake(
                "second-piece-added",
                "You lost the minus sign of the second piece. It pulls against the first.",
                {"weight": here + kept - dropped},
            ),
            Mistake(
                "pieces-cancelled",
                "Did you drop dilute? The second piece is only dilute times the first, so the "
                "two do not quite cancel.",
                {"weight": here},
            ),
            *_weights(
                (known.NUDGE_ALONE, kept + dropped),
                (known.HOW_WRONG_ALONE, wrong),
                (known.KEPT_OLD_WORTH, here + (1 - DILUTE) * SIZE * (wrong + here)),
            ),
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
        "The pieces are step size × how wrong, and −dilute × step size × how wrong. Apply both.",
    ],
    _shared_group,
    {"here": 2.0, "reward": 5},
    lambda rng: {"here": _shuffled_weights(rng)[0], "reward": rng.choice([-6, -4, 3, 5, 8])},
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
            Mistake(*known.DILUTED_REWARD, {"weight": _nudged(here, DILUTE * reward)}),
            *_nudge_mistakes(here, reward, 0),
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


def _moves(rng: Random) -> Iterator[Case]:
    worlds = [(1, 3), (2, 1), (2, 2), (2, 2), (3, 2), (4, 3), (10, 50), (9, 60), (100, 5), (2, 250)]
    for groups, width in worlds:
        for trial in range(10):
            spots = [1, width, groups * width, *rng.choices(range(1, groups * width + 1), k=3)]
            unit = 2 if groups < 4 else rng.choice([1, 2, 7000])
            weights = [rng.randint(-12, 12) / unit for _ in range(groups)]
            yield {
                "weights": np.array(weights),
                "group_size": width,
                "left": rng.choice(spots),
                "reward": (0, 10, -1, 0, 0.5, -35, 1)[trial % 7],
                "landed": rng.choice(spots) if trial % 3 else None,
                "size": rng.choice([0.1, 0.1, 0.25, 0.5, 1.0] if groups < 9 else [0.1, 0.002, 0]),
                "dilute": rng.choice([0.0, 0.5, 0.5, 0.9, 0.9, 1.0]),
            }
    # A last move that is easy to follow by pencil
    last_move = {"left": 3, "reward": 10, "landed": None, "size": 0.1, "dilute": 0.5}
    yield {"weights": np.array([5.0, 2.0]), "group_size": 2, **last_move}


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
        Slip(*known.NO_REWARD, "target = reward", "target = reward * (landed is None)"),
        Slip(*known.NO_REWARD, "target = reward", "target = 0"),
        Slip(*known.DILUTED_REWARD, "target = reward", "target = dilute * reward"),
        Slip(*known.LOST_SIGN, "target +=", "target -="),
        Slip(*known.HOW_WRONG_ALONE, "new[here] += size *", "new[here] ="),
        Slip(*known.KEPT_OLD_WORTH, "- weights[here]", "- weights[here] * (landed is not None)"),
        Slip(*known.NO_MINUS_ONE, "(left - 1)", "left"),
        Slip(*known.NO_MINUS_ONE, "(landed - 1)", "landed"),
        Slip(*known.NO_FUTURE, "landed is not None", "False"),
        Slip(*known.DILUTED_REWARD, "target += dilute *", "target = dilute * reward + dilute *"),
        Slip(*known.KEPT_OLD_WORTH, "target - weights[here]", "target"),
        Slip(*known.LOST_SIGN, "target - weights[here]", "weights[here] - target"),
        Slip(*known.LOST_SIGN, "target - weights[here]", "target + weights[here]"),
        Slip(*known.NUDGE_ALONE, "new[here] +=", "new[here] ="),
        Slip(*known.NUDGE_ALONE, "return new", "return new - weights"),
        Slip(*known.NUDGE_ALONE, "return new", "return size * how_wrong"),
        Slip(*known.WHOLE_WEIGHTS, "weights.copy()", "weights.astype(int)"),
        Slip(*known.WHOLE_WEIGHTS, "    here =", "    weights = weights.astype(int)\n    here ="),
        Slip(*known.WHOLE_WEIGHTS, "return new", "return new.astype(int)"),
        Slip(*known.NO_MINUS_ONE, " - 1) //", ") //"),
        Slip(*known.MOVED_LANDED, "new[here]", f"new[here if landed is None else {_THERE}]"),
        Slip(*known.MOVED_BOTH, "    return new", _ALSO_LANDED.format("+= size *")),
        Slip(*known.MOVED_BOTH, "    return new", _ALSO_LANDED.format("-= size * dilute *")),
        Slip(*known.MOVED_ALL, "new[here] +=", "new +="),
        Slip(
            "one-weight",
            "That is the right new weight. Now return the whole array, with it in its place.",
            "return new",
            "return new[here]",
        ),
        Slip(
            *known.SKIPPED_ENDING,
            "    target = reward",
            "    if landed is None:\n        return weights\n    target = reward",
        ),
        Slip(*known.USED_NONE, "landed is not None", "True"),
        Slip(*known.KEPT_FUTURE, "if landed is not None", "landed = landed or left\n    if True"),
    ],
    [
        "Build the target first. It has two cases.",
        "The target is the reward, plus dilute × the landed spot's worth unless `landed is None`.",
        "Change one entry, that of the left spot's group, and return the whole array.",
    ],
    sketch=_sketch.STEP,
)
