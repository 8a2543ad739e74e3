"""Exercises for the random walk lab."""

from collections.abc import Iterator
from random import Random
from typing import Any

import numpy as np

from bypencil._support.printing import num, term
from bypencil.aggregation import Grouping
from bypencil.exercises.questions import mistakes as known
from bypencil.exercises.sketch import staircase_sketch
from bypencil.marking.coding import Case, Coding, Function, Slip
from bypencil.marking.pencil import Box, Mistake, Pencil, Variant
from bypencil.walk.world import RandomWalk


def _news_travels(size: float, payout: int) -> Variant:
    first = size * payout
    inner, outer = size * first, first + size * (payout - first)
    return Variant(
        "All weights start at 0. A game opens in an inner group, jumps to an outer group, then "
        f"falls off the end and pays {num(payout)}. The same game is then played again. With "
        f"size {size} and dilute 1, what are the two weights after both games?",
        {"inner": inner, "outer": outer},
        [
            Mistake(
                "one-game",
                "That is the outer weight after one game. The second game nudges it again.",
                {"outer": first},
            ),
            Mistake(
                "forgot-old-worth",
                "The second nudge is smaller than the first: how wrong subtracts the old worth.",
                {"outer": 2 * first},
            ),
            Mistake(
                "no-bootstrap",
                "The inner move pays nothing, but its target also holds the outer group's worth.",
                {"inner": 0},
            ),
            Mistake(
                "out-of-order",
                "You read the outer weight too late. The inner move comes first in each game.",
                {"inner": size * outer},
            ),
        ],
        [
            "Game 1: the inner move has target 0 + 0, so the inner weight stays at 0.",
            f"The last move sets the outer weight to {size} × {term(payout)} = {num(first)}.",
            f"Game 2: the inner weight becomes {size} × {term(first)} = {num(inner)}.",
            f"The outer becomes {num(first)} + {size} × {term(payout - first)} = {num(outer)}.",
        ],
    )


NEWS_TRAVELS = Pencil(
    "news-travels",
    "How news travels",
    [Box("inner", "Inner weight", "number"), Box("outer", "Outer weight", "number")],
    [
        "There are four moves. Take them in order, and write down both weights after each.",
        "In game 1 the inner move sees an outer weight that is still 0.",
    ],
    _news_travels,
    {"size": 0.2, "payout": 1},
    lambda rng: {"size": rng.randint(1, 9) / 10, "payout": rng.choice([-1, 1])},
)


def _best_step(worths: list[float], visits: list[int]) -> Variant:
    total = worths[0] * visits[0] + worths[1] * visits[1]
    return Variant(
        f"A group has two spots, with true worths {num(worths[0])} and {num(worths[1])}. Of every "
        f"10 visits to the group, the first spot gets {visits[0]} and the second {visits[1]}. "
        "Which weight gives the least error?",
        {"weight": total / 10},
        [
            Mistake(
                "plain-average",
                "That is the plain average. The busier spot should count for more.",
                {"weight": sum(worths) / 2},
            ),
            Mistake(
                "not-divided",
                "That is a total over all the visits. Divide by how many there are.",
                {"weight": total},
            ),
            Mistake(
                "swapped-visits",
                "You gave each spot the other's visits.",
                {"weight": sum(worths) - total / 10},
            ),
        ],
        [
            f"Count each worth once per visit: {visits[0]} × {term(worths[0])} + {visits[1]} × "
            f"{term(worths[1])} = {num(total)}.",
            f"Divide by the visits: {num(total)} / 10 = {num(total / 10)}.",
        ],
    )


def _deal_step(rng: Random) -> dict[str, Any]:
    visits = rng.randint(1, 9)
    worths = sorted(tenths / 10 for tenths in rng.sample(range(-9, 10), 2))
    return {"worths": worths, "visits": [visits, 10 - visits]}


BEST_STEP = Pencil(
    "best-step",
    "The best height for a step",
    [Box("weight", "Best weight", "number")],
    ["Write down the true worth at each of the 10 visits.", "Take the average of that list."],
    _best_step,
    {"worths": [-0.8, -0.6], "visits": [3, 7]},
    _deal_step,
)


def _guesses(rng: Random) -> Iterator[Case]:
    for shares in ([0.25, 0.75], [0.5, 0.25, 0.25], [0.1, 0.2, 0.3, 0.4]):
        for _ in range(6):
            worths, truth = (np.array(rng.sample(range(-4, 5), len(shares))) / 2 for _ in "wt")
            yield {"worths": worths, "truth": truth, "shares": np.array(shares)}


WRITE_ERROR = Coding(
    "write-error",
    "Measure the error",
    "Return the error of `worths`. All three arguments are arrays with one entry per spot, and "
    "`shares` sums to 1.",
    '''def error(worths, truth, shares):
    """The root of the visit-weighted squared miss."""
    return np.sqrt(np.sum(shares * (worths - truth) ** 2))''',
    _guesses,
    [
        Slip("no-root", "You left out the square root at the end.", "np.sqrt", ""),
        Slip(
            "no-shares",
            "You counted every spot alike. Weight each by its visit share.",
            "np.sum(shares * ",
            "np.mean(",
        ),
        Slip(
            "averaged-twice",
            "You averaged twice. The shares sum to 1, so a plain sum is already an average.",
            "np.sum",
            "np.mean",
        ),
    ],
    ["Square each spot's miss first.", "Multiply by the shares, add up, and take the root."],
)


def _played(walk: RandomWalk, games: int, seed: int) -> list[tuple[int, float, int | None]]:
    return [move for moves in walk.play(games, seed) for move in moves]


def _walks(rng: Random) -> Iterator[Case]:
    for games in (1, 2, 3, 6):
        for _ in range(4):
            moves = _played(RandomWalk(6, 2), games, rng.randrange(1000))
            yield {"moves": moves, "groups": 3, "group_size": 2, "size": rng.choice([0.1, 0.5])}


def _draw(function: Function) -> tuple[str, str]:
    walk = RandomWalk()
    worths = Grouping(500, 50).worths(function(_played(walk, 2000, 0), 10, 50, 0.01))
    words = f"Your staircase after 2,000 games. Its error is {walk.error(worths):.3f}."
    return staircase_sketch(walk.true_worths(), worths), words


WRITE_LOOP = Coding(
    "write-loop",
    "Write the learning loop",
    "Start every weight at 0, learn from each move in turn with dilute 1, and return the "
    "weights. Each move is `(left, reward, landed)`, and `landed` is `None` when a game ends. "
    "Your function then gets 2,000 games of the 500-spot walk, and its staircase is drawn.",
    '''def learn_from(moves, groups, group_size, size):
    """The weights after semi-gradient TD has seen every move."""
    weights = [0.0] * groups
    for left, reward, landed in moves:
        here = (left - 1) // group_size
        target = reward
        if landed is not None:
            target += weights[(landed - 1) // group_size]
        weights[here] += size * (target - weights[here])
    return weights''',
    _walks,
    [
        Slip(*known.SKIPPED_ENDING, "in moves:", "in [move for move in moves if move[2]]:"),
        Slip(*known.KEPT_FUTURE, "landed is not None", "True"),
        Slip(*known.NO_MINUS_ONE, " - 1) //", ") //"),
        Slip(*known.LOST_SIGN, "target - weights[here]", "weights[here] - target"),
        Slip(*known.NO_SIZE, "size * (", "("),
        Slip(
            "no-bootstrap",
            "Your target is always the reward alone, so the news never leaves the ends.",
            "landed is not None",
            "False",
        ),
    ],
    [
        "Begin with `weights = [0.0] * groups`, then `for left, reward, landed in moves:`.",
        "The body of the loop is the TD step from the chapter, with dilute 1.",
    ],
    _draw,
)
