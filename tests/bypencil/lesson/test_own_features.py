"""Features as students write them: badly scaled, refilled in place, or given too big a step."""

import re

import numpy as np
import pytest
from pytest import approx

from bypencil.aggregation import Grouping, td_step
from bypencil.pusht.worths import learn_worths
from bypencil.tiles import Tiling
from bypencil.walk import RandomWalk, best_weights, learn, resting_weights
from pencilpress.commands.copies import home

WALK, LINE = RandomWalk(), Grouping(500, 50)
SPOTS, POWERS = np.arange(1.0, 501)[:, None], np.arange(6)
STAIRS = np.repeat(np.eye(10), 50, axis=0)
SOLVERS = [best_weights, resting_weights, lambda *both: resting_weights(*both, 0.9, True)]


class Table:
    def __init__(self, table):
        self.table, self.row = table, np.empty(table.shape[1])

    def feature(self, spot):
        self.row[:] = self.table[spot - 1]  # one array, refilled for every spot
        return self.row

    def worths(self, weights):
        return self.table @ weights


def test_raw_powers_fit_the_ramp():
    powers = Table(SPOTS**POWERS)
    assert round(WALK.error(powers.worths(best_weights(WALK, powers))), 4) == 0.0019


@pytest.mark.parametrize("solve", SOLVERS)
@pytest.mark.parametrize(
    ("awkward", "tame"),
    [
        (SPOTS**POWERS, (SPOTS / 250 - 1) ** POWERS),
        (SPOTS ** np.arange(11), (SPOTS / 250 - 1) ** np.arange(11)),
        (SPOTS ** np.array([0, 1, 1, 2, 7, 7]), (SPOTS / 500) ** np.array([0, 1, 2, 7])),
        ((SPOTS + 1e9) ** POWERS[:2], SPOTS ** POWERS[:2]),
        (STAIRS * np.logspace(-200, 200, 10), STAIRS),
        (np.c_[STAIRS * 1e-20, 1e20 + 0 * SPOTS, 0 * SPOTS], STAIRS),
    ],
)
def test_scale_does_not_change_the_worths(solve, awkward, tame):
    assert awkward @ solve(WALK, Table(awkward)) == approx(
        tame @ solve(WALK, Table(tame)), abs=1e-6
    )


def test_unequal_twins_share_the_work_as_learning_does():
    weights = resting_weights(WALK, Table(np.c_[STAIRS, 3 * STAIRS]))
    assert weights[10:] == approx(3 * weights[:10])


def test_a_refilled_feature_is_as_good_as_a_fresh_one():
    refilled = Table(STAIRS)
    step = td_step(refilled, [-1.5, 0, 1] + [0] * 7, left=50, reward=10, landed=120)
    assert step.how_wrong == approx(12.4) and step.weights[0] == approx(-0.26)
    for weights in (*SOLVERS, lambda *both: learn(*both, 50, 0.1).weights):
        assert weights(WALK, refilled) == approx(weights(WALK, LINE))


@pytest.mark.parametrize("call", [*SOLVERS, learn, lambda _, f: td_step(f, [1], 250, 0, None)])
def test_a_feature_that_is_no_number_is_refused(call):
    with pytest.raises(ValueError, match=r"grouping.* finite"):
        call(WALK, Table(np.where(SPOTS == 250, np.nan, 1)))


@pytest.mark.parametrize(
    ("features", "games", "size", "method"),
    [
        (Tiling(500, 100, 200), 20, 0.01, "td"),
        (Tiling(500, 100, 50), 200, 0.5, "td"),
        (Tiling(500, 100, 50), 200, 0.1, "full-gradient"),
        (Table(SPOTS**POWERS), 200, 0.01, "td"),
        (Table(STAIRS * 100), 1, 0.01, "td"),  # only its very last move teaches anything
        (Table(STAIRS / 1000), 200, 3e6, "monte-carlo"),
        (LINE, 200, 1.5, "td"),
    ],
)
def test_worths_that_blow_up_are_refused_with_a_size_that_works(features, games, size, method):
    with pytest.raises(ValueError, match=r"worths blew up.* too big") as refusal:
        learn(WALK, features, games, size, method=method)
    advised = float(re.search(r"size=(\S+)", str(refusal.value))[1])
    worths = features.worths(learn(WALK, features, 300, advised, method=method).weights)
    assert abs(worths).max() < 1.5 and worths[-1] > 0.2


def test_features_may_be_true_and_false():
    marks = Table(STAIRS)
    marks.row = marks.row.astype(bool)
    assert td_step(marks, [0] * 10, 50, 10, None).weights.tolist() == [1] + [0] * 9


@pytest.mark.parametrize("method", ["td", "full-gradient"])
def test_learning_with_any_features_is_td_step(method):
    tiles = Tiling(500, 100, 3)
    weights = np.zeros(tiles.tiles)
    for move in next(WALK.play(20)):
        weights = td_step(tiles, weights, *move, 0.03, 0.9, method != "td").weights
    assert learn(WALK, tiles, 20, 0.03, 0.9, method=method).weights == approx(weights, abs=1e-12)


def test_big_weights_and_odd_features_are_no_blow_up():
    faint = learn(WALK, Table(STAIRS / 1000), 100, size=1e5).weights
    assert faint == approx(1000 * learn(WALK, LINE, 100, size=0.1).weights)
    spiked = Table(np.where(SPOTS == 500, 20, np.sign(SPOTS - 250)))
    assert spiked.worths(learn(WALK, spiked, 1000, 0.0002, method="monte-carlo").weights)[-1] > 3


def test_the_references_example_learns_the_ramp_and_needs_both_its_methods():
    page = (home() / "chapters/reference.md").read_text(encoding="utf-8")
    exec(re.search("## Features of your own.*?```python\n(.*?)```", page, re.S)[1], names := {})
    assert names["error"] < 0.1 < WALK.error(np.zeros(500))
    line = names["Line"]()
    assert learn_worths(line, [500, 250], [2], size=0.5).shape == (2,)

    del names["Line"].worths
    for use in (lambda: learn(WALK, line), lambda: learn_worths(line, [1], [1])):
        with pytest.raises(ValueError, match=r"must have the method worths\(weights\)"):
            use()
