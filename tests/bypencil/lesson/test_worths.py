import numpy as np
import pytest
from pytest import approx

from bypencil.aggregation import Grouping, td_step
from bypencil.pusht.worths import learn_worths, spots_of, ticks_to_go
from bypencil.tiles import Tiling

GROUPING, ENDS = Grouping(9, 3), [5, 6, 14, 20]
SPOTS = [9, 7, 5, 4, 1, 2, 8, 9, 6, 7, 5, 3, 4, 1, 7, 6, 6, 3, 2, 1]


def test_spots_and_ticks_by_pencil():
    goal = np.pi / 4
    poses = [[256, 256, goal], [259, 260.1, goal], [256, 256, goal + 2 * np.pi - 0.51], [0, 0, 4]]
    assert spots_of([[0, 0, *pose] for pose in poses]).tolist() == [1, 6, 31, 500]
    assert ticks_to_go([3, 4, 6]).tolist() == [3, 2, 1, 1, 2, 1]


@pytest.mark.parametrize("features", [GROUPING, Tiling(9, 3, 2)])
def test_a_window_of_one_is_td_step(features):
    weights, dice = 0 * features.feature(1), np.random.default_rng(7)
    for line in [*dice.permutation(20), *dice.permutation(20)]:
        landed = None if line + 1 in ENDS else SPOTS[line + 1]
        weights = td_step(features, weights, SPOTS[line], -1, landed, 0.3, 1).weights
    assert learn_worths(features, SPOTS, ENDS, 1, 0.3, passes=2, seed=7) == approx(weights)


def test_a_step_that_would_blow_up_is_refused():
    with pytest.raises(ValueError, match=r"size=0\.03 or less"):
        learn_worths(Tiling(9, 3, 3), SPOTS, ENDS, size=0.9)


@pytest.mark.parametrize("features", [GROUPING, Tiling(9, 3, 1)])
@pytest.mark.parametrize("window", [1, 2, 3, 8])
def test_it_comes_to_rest_where_a_solve_says(features, window):
    here = np.array([GROUPING.feature(spot) for spot in SPOTS])
    move = np.eye(20, k=1)
    move[np.subtract(ENDS, 1)] = 0
    powers = [np.linalg.matrix_power(move, steps) for steps in range(window + 1)]
    paid = -sum(powers[:-1]).sum(axis=1)
    rest = np.linalg.solve(here.T @ (here - powers[-1] @ here), here.T @ paid)
    assert learn_worths(features, SPOTS, ENDS, window, 0.002, 3000) == approx(rest, abs=0.02)


@pytest.mark.parametrize(
    ("name", "bad"),
    [
        ("grouping", 3),
        ("spots", SPOTS[1:]),
        ("spots", [10] * 20),
        ("game_ends", [5, 5]),
        ("window", 0),
        ("size", 2),
        ("passes", -1),
        ("seed", 0.5),
    ],
)
def test_a_bad_argument_is_named(name, bad):
    with pytest.raises(ValueError, match=name):
        learn_worths(**{"grouping": GROUPING, "spots": SPOTS, "game_ends": ENDS, name: bad})
