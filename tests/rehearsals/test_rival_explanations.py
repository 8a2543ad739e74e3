"""The controls behind the copying pages' conclusions, on seeds that the pages do not use."""

import numpy as np
import pytest

from bypencil.pusht import Copier, fresh_start, load_diary, play, table
from bypencil.windows import Diary
from tests.book.claims import clearly_above, jitters_in, scores_in, wins_in

PRACTICE = load_diary("practice")


def trial(player, starts=40, **rules):
    return [play(player, fresh_start(seed), **rules) for seed in range(20_000, 20_000 + starts)]


@pytest.fixture(scope="module")
def plain():
    return trial(Copier(PRACTICE))


@pytest.mark.parametrize("advantage", [{"move": False}, {"raw": True, "move": True}], ids=str)
def test_neither_advantage_is_enough_alone(plain, advantage):
    assert clearly_above(wins_in(plain), wins_in(trial(Copier(PRACTICE, **advantage))))


def test_a_quick_and_steady_copier_gains_little_from_envelopes(plain):
    single = trial(Copier(PRACTICE, window=1))
    assert min(wins_in(single).mean(), wins_in(plain).mean()) > 90
    assert jitters_in(plain).mean() > 0.8 * jitters_in(single).mean()


def test_averaging_is_no_cure_for_jitter(plain):
    averaged = trial(Copier(PRACTICE, neighbours=10, choose="average"))
    assert clearly_above(wins_in(plain), wins_in(averaged))


def test_the_slow_copier_mostly_runs_out_of_time():
    copier = Copier(PRACTICE, window=1)
    hurried, patient = (wins_in(trial(copier, thinking=3, ticks=ticks)) for ticks in (300, 1200))
    assert hurried.mean() < 35 and patient.mean() > 65


def test_dropping_loses_by_its_lost_endings_and_not_by_its_long_plans():
    dropped, padded = (Copier(diary, 32) for diary in (PRACTICE, PRACTICE.padded(32)))
    assert clearly_above(*(wins_in(trial(copier, 80, opened=4)) for copier in (padded, dropped)))


def test_knocks_cost_the_long_plan_more_than_the_short_one():
    planner = Copier(PRACTICE.padded(32), 32)

    def wins_lost(opened):
        calm, knocked = (trial(planner, 120, opened=opened, knock=knock) for knock in (0, 5))
        return wins_in(calm) - wins_in(knocked)

    assert clearly_above(wins_lost(32), wins_lost(4))


def spoiled_at_random(diary, window):
    """A copier with as many bad pairs as crossing gives, each ending as some game begins."""
    copier, dice = Copier(diary, window), np.random.default_rng(0)
    firsts = [0, *diary.game_ends[:-1]]
    bad = dice.choice(diary.pairs(window), diary.lines - diary.pairs(window), replace=False)
    endings = {
        slot: diary.decisions[dice.choice(firsts) :][: dice.integers(1, window)] for slot in bad
    }

    def player(situation):
        slot = copier.nearest(situation)
        question, answer = (part.astype(float) for part in diary.pair(slot, window))
        if slot in endings:
            answer[-len(endings[slot]) :] = endings[slot]
        as_seen = table.to_block(answer, question[2:])
        return table.to_table(as_seen, situation[2:]).clip(0, table.SIDE)

    return player


def test_as_many_bad_pairs_elsewhere_in_the_human_diary_do_far_less_harm(human):
    joined = Diary(human.situations, human.decisions, [human.lines])
    players = Copier(human), spoiled_at_random(human, 8), Copier(joined)
    clean, elsewhere, crossed = (trial(player, 200) for player in players)
    assert clearly_above(wins_in(elsewhere), wins_in(crossed))
    cost = [wins_in(clean).mean() - wins_in(games).mean() for games in (elsewhere, crossed)]
    assert cost[0] < cost[1] / 2
    assert (scores_in(crossed) > 0.9).mean() > 0.9  # it fails only at the finish
