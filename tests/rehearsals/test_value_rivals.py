"""Rival explanations of what the pages on values conclude. The pages print only the findings."""

import numpy as np
import pytest

from bypencil.aggregation import Grouping
from bypencil.explorers.tile_race import GAMES, SEED, TileRace
from bypencil.pusht import Copier, fresh_start, load_diary, play
from bypencil.pusht.worths import learn_worths, spots_of, ticks_to_go
from bypencil.tiles import Tiling
from bypencil.walk import RandomWalk, best_weights, learn, resting_weights
from tests.book.claims import clearly_above, wins_in

WALK, FIFTIES = RandomWalk(500), Grouping(500, 50)
SEEDS = range(5000, 5100)


@pytest.mark.parametrize(("start", "group_size"), [(250, 100), (225, 50), (275, 50)])
def test_td_rests_flatter_when_games_open_in_the_middle_of_a_group(start, group_size):
    walk, groups = RandomWalk(500, 100, start), Grouping(500, group_size)
    best, td = best_weights(walk, groups), resting_weights(walk, groups)
    away_from_zero = abs(best) > 0.1
    assert (abs(td) < abs(best))[away_from_zero].all()


def test_opening_on_a_groups_edge_causes_most_of_tds_gap_to_the_best_staircase():
    def gap(start):
        walk = RandomWalk(500, 100, start)
        td, best = (solve(walk, FIFTIES) for solve in (resting_weights, best_weights))
        return walk.error(FIFTIES.worths(td)) - walk.error(FIFTIES.worths(best))

    assert gap(225) < gap(250) / 2


def after_ten_games(rule, first_guess, setting):
    """Each seed's error. A `rule` is given each game as the groups that it left, and its payout."""
    errors = []
    for seed in SEEDS:
        games = [game for batch in WALK.play(10, seed) for game in batch.games()]
        games = [(((spots - 1) // 50).tolist(), payout) for spots, payout in games]
        errors.append(WALK.error(FIFTIES.worths(rule(games, [first_guess] * 10, setting))))
    return errors


def td(games, weights, size):
    for groups, payout in games:
        for left, landed in zip(groups, [*groups[1:], None], strict=True):
            target = payout if landed is None else weights[landed]
            weights[left] += size * (target - weights[left])
    return weights


def monte_carlo_in_steps(games, weights, size):
    for groups, payout in games:
        for left in groups:
            weights[left] += size * (payout - weights[left])
    return weights


def first_visit_averages(games, weights, trust):
    """The first guess counts as `trust` games."""
    counts = [trust] * 10
    for groups, payout in games:
        for left in set(groups):
            counts[left] += 1
            weights[left] += (payout - weights[left]) / counts[left]
    return weights


def test_from_a_good_first_guess_td_beats_every_kind_of_monte_carlo():
    rivals = [(monte_carlo_in_steps, size) for size in (0.01, 0.02, 0.04, 0.1)]
    rivals += [(first_visit_averages, trust) for trust in (0, 1, 3, 6)]
    ours = after_ten_games(td, 0, 0.4)
    for rule, setting in rivals:
        assert clearly_above(after_ten_games(rule, 0, setting), ours)


def test_from_a_poor_first_guess_no_step_size_saves_td():
    rival = after_ten_games(first_visit_averages, -1, 0)
    for size in (0.2, 0.4, 0.6, 0.7, 0.8, 0.9, 1):
        assert clearly_above(after_ten_games(td, -1, size), rival)


@pytest.mark.parametrize(("first_guess", "size"), [(0, 0.4), (-1, 0.8)])
def test_no_step_size_suits_td_better_than_the_labs(first_guess, size):
    ours = after_ten_games(td, first_guess, size)
    for other in (0.1, 0.2, 0.3, 0.5, 0.6, 0.7, 0.9, 1):
        assert not clearly_above(ours, after_ten_games(td, first_guess, other))


def test_the_tiles_win_their_race_at_its_defaults():
    race = TileRace()
    racers = [
        (Tiling(500, race.width, race.layers), race.size / race.layers),
        (Grouping(500, race.width), race.size),
        (Grouping(500, race.width // race.layers), race.size),
    ]
    tiles, wide, narrow = (
        WALK.error(racer.worths(learn(WALK, racer, GAMES, size, seed=SEED).weights))
        for racer, size in racers
    )
    assert tiles < 0.8 * min(wide, narrow)


def errors_in_races(racer, size):
    runs = (learn(WALK, racer, GAMES, size, seed=seed) for seed in SEEDS)
    return [WALK.error(racer.worths(run.weights)) for run in runs]


def test_no_step_size_lets_groups_beat_the_tiles():
    tiles = errors_in_races(Tiling(500, 100, 10), 0.003)
    for group_size in (10, 100):
        for size in (0.02, 0.03, 0.05, 0.1, 0.15, 0.2, 0.3):
            assert clearly_above(errors_in_races(Grouping(500, group_size), size), tiles)


def errors_on_splits(window, size, cross=False):
    diary, groups, errors = load_diary("practice"), Grouping(500, 25), []
    for seed in SEEDS[:20]:
        train, test = diary.split(0.2, seed)
        ends = train.game_ends[-1:] if cross else train.game_ends
        weights = learn_worths(groups, spots_of(train.situations), ends, window, size, seed=seed)
        gaps = groups.worths(weights)[spots_of(test.situations) - 1] + ticks_to_go(test.game_ends)
        errors.append(np.sqrt(np.mean(gaps**2)))
    return np.array(errors)


@pytest.mark.parametrize("size", [0.02, 0.05, 0.1, 0.2, 0.5])
def test_a_long_window_beats_a_window_of_one_at_any_step_size(size):
    assert clearly_above(errors_on_splits(1, size) - errors_on_splits(32, 0.02))


@pytest.mark.parametrize(("window", "size"), [(1, 0.2), (8, 0.02), (8, 0.05), (32, 0.02)])
def test_crossing_ruins_every_window_that_learns_well(window, size):
    assert (errors_on_splits(window, size, cross=True) > 3 * errors_on_splits(window, size)).all()


def ensemble_wins(choose):
    """For a copier that plans at every tick. `choose` is given eight votes, the newest first."""
    copier = Copier(load_diary("practice"), window=8, neighbours=10)

    def game(seed):
        plans = []

        def player(situation):
            plans.insert(0, copier(situation))
            return choose(np.array([plan[age] for age, plan in enumerate(plans[:8])]))

        return play(player, fresh_start(seed))

    return wins_in(map(game, SEEDS[:20])).mean()


def test_the_facts_in_the_question_on_ensembles():
    assert ensemble_wins(lambda votes: votes[0]) > 70
    assert ensemble_wins(lambda votes: votes.mean(axis=0)) < 25
    assert ensemble_wins(lambda votes: votes[-1]) < 25
