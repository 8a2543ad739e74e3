from inspect import signature
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from bypencil import plots
from bypencil.aggregation import Grouping, td_step
from bypencil.plots.tiles import layers_of
from bypencil.tiles import Tiling
from bypencil.walk import RandomWalk, best_weights, learn, learning_curves, resting_weights

WALK, TILES = RandomWalk(500, 100, 250), Tiling(spots=500, width=100, layers=5)
SMALL, TINY = RandomWalk(23, 4, 9), Tiling(8, 4, 2)


def laid_out(spots, width, layers):
    """Every spot's feature, from laying the tiles down one at a time."""
    tiles = [
        range(first, first + width)
        for k in range(layers)
        for first in range(1 - k * width // layers, spots + 1, width)
    ]
    return np.array([[spot in tile for tile in tiles] for spot in range(1, spots + 1)], float)


def solved_move_by_move(walk, table, dilute, full):
    """The resting worths, from the rules of the walk alone."""
    spots, jumps = walk.spots, [*range(-walk.reach, 0), *range(1, walk.reach + 1)]
    chances = sum(np.eye(spots, k=jump) for jump in jumps) / len(jumps)
    visits = np.linalg.solve(np.eye(spots) - chances.T, np.arange(spots) == walk.start - 1)
    pull, paid = 0, 0
    for jump in jumps:
        to = np.arange(spots) + jump
        reward = 1.0 * (to >= spots) - (to < 0)
        drop = table - dilute * table[to.clip(0, spots - 1)] * (reward == 0)[:, None]
        aim = (drop if full else table).T * visits
        pull, paid = pull + aim @ drop, paid + aim @ reward
    return table @ np.linalg.lstsq(pull, paid, rcond=1e-11)[0]


def test_the_worked_step():
    assert TILES.shifts.tolist() == [0, 20, 40, 60, 80] and TILES.tiles == 29
    assert np.flatnonzero(TILES.feature(337)).tolist() == [3, 8, 14, 20, 27]
    step = td_step(TINY, [1, 2, 0, 2, 3], left=3, reward=2, landed=7, size=0.1, dilute=0.9)
    assert step.how_wrong == approx(3.5) and step.weights == approx([1.35, 2, 0, 2.35, 3])
    assert TINY.worths(step.weights) == approx([1.35, 1.35, 3.7, 3.7, 4.35, 4.35, 5, 5])


@given(st.integers(1, 40), st.integers(1, 50), st.integers(1, 9))
def test_features_match_laying_the_tiles(spots, width, layers):
    tiling, table = Tiling(spots, width, layers), laid_out(spots, width, layers)
    assert np.array_equal([tiling.feature(spot) for spot in range(1, spots + 1)], table)
    weights = np.arange(tiling.tiles) ** 2
    assert tiling.worths(weights).tolist() == (table @ weights).tolist()
    assert tiling.worth(weights, spots) == table[-1] @ weights


@pytest.mark.parametrize("width", [1, 5, 23, 99])
def test_one_layer_is_a_grouping(width):
    tiling, grouping = Tiling(23, width, 1), Grouping(23, width)
    assert all((tiling.feature(spot) == grouping.feature(spot)).all() for spot in range(1, 24))
    for weights in (resting_weights, best_weights, lambda *both: learn(*both, 50, 0.1).weights):
        assert weights(SMALL, tiling) == approx(weights(SMALL, grouping), abs=1e-12)


@pytest.mark.parametrize("full", [False, True])
@pytest.mark.parametrize(
    ("walk", "width", "layers", "dilute"),
    [(WALK, 100, 5, 1), (SMALL, 7, 3, 0.8), (SMALL, 2, 5, 1), (SMALL, 40, 4, 0.9)],
)
def test_the_resting_point_against_another_solve(walk, width, layers, dilute, full):
    tiling = Tiling(walk.spots, width, layers)
    expected = solved_move_by_move(walk, laid_out(walk.spots, width, layers), dilute, full)
    assert tiling.worths(resting_weights(walk, tiling, dilute, full)) == approx(expected, abs=1e-9)


def test_tiles_rest_as_narrow_groups_do_and_start_faster():
    assert round(WALK.error(TILES.worths(resting_weights(WALK, TILES))), 4) == 0.0203
    racers = [(TILES, 0.1 / 5), (Grouping(500, 100), 0.1), (Grouping(500, 20), 0.1)]
    errors = [learning_curves(WALK, each, 50, size, 30)[1][:, -1].mean() for each, size in racers]
    assert errors == approx([0.10, 0.15, 0.25], abs=0.02)


@pytest.mark.parametrize("method", ["td", "full-gradient", "monte-carlo"])
@pytest.mark.parametrize("dilute", [1.0, 0.9])
def test_tiles_learn_as_their_table_does(monkeypatch, method, dilute):
    monkeypatch.setattr("bypencil._fast.games.batch_shape", lambda *_: (13, 8))
    table = laid_out(23, 7, 3)
    unknown = SimpleNamespace(feature=lambda spot: table[spot - 1], worths=table.dot)
    quick, plain = (
        learn(SMALL, each, 40, 0.05, dilute, method=method, record_every=7)
        for each in (Tiling(23, 7, 3), unknown)
    )
    assert len(quick.history) == 7 and quick.history == approx(plain.history, abs=1e-12)


def test_the_step_size_is_not_shared_behind_the_scenes():
    step = td_step(TILES, np.zeros(29), 337, 1, None, size=0.1)
    assert TILES.worth(step.weights, 337) == approx(0.5)
    with pytest.raises(ValueError, match=r"step size 0\.5 is too big"):
        learn(WALK, TILES, size=0.5)


@pytest.mark.parametrize(
    ("call", "good"),
    [
        (Tiling, [8, 4, 2]),
        (TINY.feature, [3]),
        (TINY.worth, [np.zeros(5), 3]),
        (TINY.worths, [np.zeros(5)]),
        (layers_of, [TINY, 3, np.zeros(5)]),
    ],
)
def test_every_bad_argument_is_named(call, good):
    for place, name in enumerate(signature(call).parameters):
        for bad in ["seven", [1, 2], 0, 2.5, np.nan, 10**12, True]:
            with pytest.raises(ValueError, match=name):
                call(*good[:place], bad, *good[place + 1 :])


def test_a_method_keeps_its_colour_in_any_company():
    def looks(*names):
        ramp = np.linspace(-1, 1, 4)
        lines = plots.staircases(ramp, dict.fromkeys(names, ramp)).figure.axes[0].lines[1:]
        return [(line.get_color(), line.get_linestyle()) for line in lines]

    mixed = looks("mine", "full gradient", "yours", "semi-gradient TD")
    assert mixed[1::2] == looks("full gradient") + looks("semi-gradient TD")
    assert len(set(mixed)) == 4
