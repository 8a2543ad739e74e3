"""Exercises for the page on why envelopes help."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random
from typing import Any

import numpy as np

from bypencil._support.printing import num, row
from bypencil.marking import Box, Case, Coding, Mistake, Pencil, Slip, Variant

THOUGHT_ONCE = ("thought-once", "You let the player think only once. It thinks after every look.")
THOUGHT_EVERY_TICK = (
    "thought-per-envelope",
    "You let the player think before every envelope. Opening one takes no thought.",
)


def _thinking_time(decisions: int, window: int, thinking: int) -> Variant:
    looks = decisions // window
    ticks = decisions + looks * thinking
    return Variant(
        f"A job takes {decisions} decisions, one tick each. A player seals {window} envelopes at "
        f"each look, and thinks for {thinking} ticks before it opens the first. How many looks "
        "does it take, and how many ticks in all?",
        {"looks": looks, "ticks": ticks},
        [
            Mistake(*THOUGHT_ONCE, {"ticks": decisions + thinking}),
            Mistake(*THOUGHT_EVERY_TICK, {"ticks": decisions * (1 + thinking)}),
            Mistake(
                "thinking-alone",
                "That is the time spent thinking. Add the time spent moving.",
                {"ticks": looks * thinking},
            ),
            Mistake(
                "one-look-free",
                "One look's thinking is missing. The very first plan takes time too.",
                {"ticks": ticks - thinking},
            ),
        ],
        [
            f"Looks = {decisions} / {window} = {looks}.",
            f"Thinking takes {looks} × {thinking} = {looks * thinking} ticks.",
            f"In all, {decisions} + {looks * thinking} = {ticks}.",
        ],
    )


def _deal_job(rng: Random) -> dict[str, Any]:
    window = rng.choice([4, 5, 6, 8, 10])
    decisions = window * rng.randint(5, 15)
    return {"decisions": decisions, "window": window, "thinking": rng.randint(2, 7)}


THINKING_TIME = Pencil(
    "thinking-time",
    "The cost of thinking",
    [Box("looks", "Looks"), Box("ticks", "Ticks in all")],
    ["How many plans does the job use up?", "Every tick goes either on thinking or on moving."],
    _thinking_time,
    {"decisions": 60, "window": 5, "thinking": 4},
    _deal_job,
)


def _plans(rng: Random) -> Iterator[Case]:
    for looks, window in ((1, 1), (1, 2), (2, 1), (2, 2), (3, 2), (2, 3), (4, 8), (12, 1)):
        for thinking in (0, 1, 2, 3, 7):
            start, *targets = rng.sample(range(1, 99), 1 + looks * window)
            plans = [targets[first : first + window] for first in range(0, len(targets), window)]
            yield {"plans": plans, "start": start, "thinking": thinking}
    # A plan may come twice, end on 0, hold a target twice, or be shorter than the rest.
    for looks in (1, 2, 3, 3, 4, 6):
        for thinking in (0, 1, 1, 2, 3):
            stock = [rng.choices([0, 0, 1, 2, -3, 2.5], k=rng.randint(1, 3)) for _ in range(3)]
            uneven = [[*rng.choice(stock)] for _ in range(looks)]
            yield {"plans": uneven, "start": rng.choice([0, 1, 7]), "thinking": thinking}


_WAIT = "        targets += [last] * thinking\n"
_ACT = "        targets += plan\n"

WRITE_TARGETS = Coding(
    "write-targets",
    "Wait, then act",
    "Return the hand's target point at every tick, as one list. To keep it small, a target point "
    "is a single number, and `plans` is a list such as `[[4, 5], [8, 9]]`. Plans may differ in "
    "length. Before each plan, the hand keeps its last target point for `thinking` ticks. Before "
    "the first plan, that target point is `start`.",
    f'''def every_target(plans, start, thinking):
    """The target point at each tick, while thinking and while acting."""
    targets = []
    last = start
    for plan in plans:
{_WAIT}{_ACT}        last = plan[-1]
    return targets''',
    _plans,
    [
        Slip(
            "back-to-start",
            "Your hand heads back to the start whenever the player thinks. It should keep the "
            "last target point of the plan before.",
            "last = plan[-1]",
            "pass",
        ),
        Slip(
            "kept-first-target",
            "Your hand keeps the old plan's first target point. It should keep the last.",
            "plan[-1]",
            "plan[0]",
        ),
        Slip(
            "knew-the-plan",
            "Your hand heads for the new plan's first target point while the player is still "
            "working it out. It should keep the old target point.",
            "[last] *",
            "[plan[0]] *",
        ),
        Slip(
            "thought-afterwards",
            "Your player acts first and thinks afterwards. The wait comes before each plan.",
            _WAIT + _ACT,
            _ACT + _WAIT.replace("last", "plan[-1]"),
        ),
        Slip(*THOUGHT_ONCE, "last = plan[-1]", "thinking = 0"),
    ],
    [
        "Loop over the plans, and keep the last target point in a variable.",
        "`[7] * 3` is `[7, 7, 7]`, and `+=` joins one list onto another.",
    ],
)


def _fork_odds(ticks: int, window: int) -> Variant:
    draws = ticks // window
    ways = 2**draws
    return Variant(
        f"A wider block is {ticks} ticks away, and a hand gets by only if all its steps go the "
        f"same way. At each look it draws left or right, and seals {window} steps that way. How "
        "many draws does it make? It gets by one time in how many?",
        {"draws": draws, "one_in": ways // 2},
        [
            Mistake(
                "one-side-only",
                "You counted just one way round. All left gets by, and so does all right.",
                {"one_in": ways},
            ),
            Mistake(
                "drew-every-tick",
                "You drew at every tick. One draw fills all the envelopes of a look.",
                {"draws": ticks, "one_in": 2 ** (ticks - 1)},
            ),
            Mistake(
                "odds-as-draws",
                "That is the number of draws. Each draw after the first halves the chance.",
                {"one_in": draws},
            ),
            Mistake(
                "gave-the-chance",
                "That is the chance itself. Give it as one time in so many: 0.5 is one in 2.",
                {"one_in": 2 / ways},
            ),
        ],
        [
            f"Draws = {ticks} / {window} = {draws}.",
            f"They can fall in {' × '.join('2' * draws)} = {ways} ways, all equally likely.",
            f"Two of those get by, which is one in {ways} / 2 = {ways // 2}.",
        ],
    )


def _deal_fork(rng: Random) -> dict[str, Any]:
    window = rng.randint(2, 6)
    return {"ticks": window * rng.randint(2, 5), "window": window}


FORK_ODDS = Pencil(
    "fork-odds",
    "The odds at a fork",
    [Box("draws", "Draws"), Box("one_in", "One time in", unit="times")],
    [
        "There is one draw for each look.",
        "The first draw may go either way. Each later one must match it, which halves the chance.",
    ],
    _fork_odds,
    {"ticks": 12, "window": 4},
    _deal_fork,
)


def _jitter(targets: list[int]) -> Variant:
    hops = [after - before for before, after in pairwise(targets)]
    changes = [abs(after - before) for before, after in pairwise(hops)]
    return Variant(
        "A hand moves only left and right. On six ticks in a row, its decisions are "
        f"{row(targets)}. What is the jitter?",
        {"jitter": sum(changes) / 4},
        [
            Mistake(
                "hops-not-changes",
                "That is the average size of a hop. Jitter is how much the hop changes.",
                {"jitter": sum(map(abs, hops)) / 5},
            ),
            Mistake(
                "changes-cancel",
                "Your changes cancel each other. Count each by its size, whichever way it goes.",
                {"jitter": (hops[-1] - hops[0]) / 4},
            ),
            Mistake(
                "jitter-not-averaged",
                "That is the total of the changes. Jitter is their average.",
                {"jitter": sum(changes)},
            ),
            Mistake(
                "divided-by-hops",
                "You divided by the number of hops. There is one change fewer than that.",
                {"jitter": sum(changes) / 5},
            ),
        ],
        [
            f"The hops are {row(hops)}.",
            f"From each hop to the next, the sizes of the changes are {row(changes)}.",
            f"Jitter = {sum(changes)} / 4 = {num(sum(changes) / 4)}.",
        ],
    )


def _deal_targets(rng: Random) -> dict[str, Any]:
    hop = rng.randint(2, 6)
    hops = [hop, *rng.sample([hop, hop, -hop], 3), -hop]
    return {"targets": np.cumsum([rng.randint(15, 40), *hops]).tolist()}


JITTER_BY_PENCIL = Pencil(
    "jitter-by-pencil",
    "Measure the dithering",
    [Box("jitter", "Jitter", "number")],
    [
        "Write down the five hops first. A hop backwards is negative.",
        "Then find how far each hop is from the one before, and average those four sizes.",
    ],
    _jitter,
    {"targets": [10, 13, 10, 13, 16, 13]},
    _deal_targets,
)


def _answers(rng: Random) -> Iterator[Case]:
    sizes = [(1, 1), (2, 1), (1, 2), (2, 2), (3, 1), (3, 2), (2, 3), (10, 1), (10, 8), (4, 16)]
    for neighbours, window in 3 * sizes:
        unit = rng.choice([1, 0.5, 50])
        entries = [unit * rng.randint(0, 9) for _ in range(neighbours * window * 2)]
        yield {"answers": np.array(entries, dtype=float).reshape(neighbours, window, 2)}
    yield {"answers": np.array([[[1.0, 0]], [[1, 0]], [[4, 6]]])}  # two that agree count twice


_MEAN = "sum(answers) / len(answers)"

WRITE_AVERAGE = Coding(
    "write-average",
    "Average the neighbours",
    "A copier could average its neighbours' answers, instead of drawing one. Return the plan that "
    "it would seal. `answers[k]` is neighbour k's window: an array with one row of x and y for "
    "each envelope. Your plan has that shape too.",
    f'''def average_plan(answers):
    """For each envelope, the neighbours' average target point."""
    return {_MEAN}''',
    _answers,
    [
        Slip(
            "sum-not-mean",
            "That is the total. Divide it by the number of neighbours.",
            _MEAN,
            "sum(answers)",
        ),
        Slip(
            "averaged-over-time",
            "You averaged each neighbour's own envelopes. Average across the neighbours, and "
            "keep the ticks apart.",
            _MEAN,
            "answers.mean(axis=1)",
        ),
        Slip(
            "averaged-everything",
            "You averaged all the numbers into one. Keep the ticks apart, and x apart from y.",
            _MEAN,
            "answers.mean()",
        ),
        Slip(
            "divided-by-window",
            "You divided by the number of envelopes. Divide by the number of neighbours.",
            "len(answers)",
            "len(answers[0])",
        ),
    ],
    [
        "Arrays add entry by entry, so `answers[0] + answers[1]` has the shape of a plan.",
        "Add up all the neighbours' windows, then divide by how many there are.",
    ],
    suits=lambda answers: len(answers) > 1,
)


def _three_horizons(sees: int, plans: int, opens: int) -> Variant:
    past = sees - 1
    spare = plans - past - opens
    present = (
        "present-as-past",
        "You counted the present as past. The newest situation seen is the one now, and its "
        "decision is the first to be opened.",
    )
    return Variant(
        f"A player lines up its horizons as Diffusion Policy does. Its observation horizon is "
        f"{sees}, its prediction horizon {plans} and its action horizon {opens}. How many copies "
        "does it need in front of a game? How many decisions for future ticks does it throw away "
        "from each plan?",
        {"front": past, "spare": spare},
        [
            Mistake(*present, {"front": sees}),
            Mistake(*present, {"spare": spare - 1}),
            Mistake(*present, {"front": sees, "spare": spare - 1}),
            Mistake(
                "past-as-future",
                "That counts every unopened decision. Some of them are for ticks already past.",
                {"spare": plans - opens},
            ),
        ],
        [
            f"Of the {sees} situations seen, one is now. That leaves {sees} − 1 = {past} in the "
            "past, and on a game's first line they must be copies.",
            f"Thrown away: {plans} − {past} − {opens} = {spare}.",
        ],
    )


THREE_HORIZONS = Pencil(
    "three-horizons",
    "Read a paper's horizons",
    [Box("front", "Copies in front"), Box("spare", "Thrown away", unit="decisions, envelopes")],
    [
        "Sketch the timeline. The plan begins at the oldest situation seen.",
        "A plan has three parts: the past, the opened, and the rest.",
    ],
    _three_horizons,
    {"sees": 3, "plans": 24, "opens": 10},
    lambda rng: {
        "sees": rng.randint(2, 5),
        "plans": rng.choice([20, 24, 32, 48]),
        "opens": rng.choice([4, 6, 8, 12]),
    },
)
