import numpy as np
import pytest
from pytest import approx

from bypencil.pusht import (
    Copier,
    World,
    block_view,
    describe_goal,
    fresh_start,
    load_diary,
    play,
    sample_games,
    score,
)
from bypencil.pusht.pusher import practice_diary
from bypencil.windows import Diary, game_lengths

GOAL = [50, 50, 256, 256, np.pi / 4]


@pytest.fixture(scope="module")
def practice():
    return load_diary("practice")


def replayed(diary):
    """How many of the diary's games the world repeats to within 1 unit throughout."""
    close = 0
    for first, end in zip([0, *diary.game_ends[:-1]], diary.game_ends, strict=True):
        world = World(diary.situations[first])
        ours = np.array([world.step(decision) for decision in diary.decisions[first : end - 1]])
        close += abs(ours - diary.situations[first + 1 : end])[:, :4].max() < 1
    return close


def test_score():
    def slid(along_bar):
        return np.add(GOAL, [0, 0, along_bar / 2**0.5, along_bar / 2**0.5, 0])

    # The T's area is 6,300, and each unit slid along its bar uncovers 120 of it.
    assert score([GOAL, slid(2.5), slid(10), slid(300)]) == approx([1, 1, 5100 / 6300 / 0.95, 0])


def test_a_world_starts_where_it_is_put():
    assert World([222, 97, 223, 381.6, 3]).situation == approx([222, 97, 223, 381.6, 3])


def test_the_world_replays_the_human_games(human):
    assert replayed(human) >= 200


def test_the_practice_diary_comes_from_our_pusher_and_world(practice):
    assert practice.games == 200
    assert replayed(practice) >= 190
    assert practice_diary(1).decisions[:10] == approx(practice.decisions[:10], abs=0.01)


@pytest.mark.parametrize("name", ["practice", "human"])
def test_the_default_copier_plays_well(name, request):
    copier = Copier(request.getfixturevalue(name), window=8)
    assert np.mean([play(copier, fresh_start(seed)).best_score for seed in range(100)]) >= 0.95


@pytest.mark.parametrize("raw", [False, True])
def test_the_copier_takes_the_nearest_question(practice, raw):
    slots = np.arange(0, practice.pairs(), 7)
    copier, view = Copier(practice, raw=raw, slots=slots), np.asarray if raw else block_view
    questions, answers = practice.pair(slots)
    for start in map(fresh_start, range(10)):
        distances = np.linalg.norm(view(questions) - view(start), axis=1)
        assert copier.nearest(start) == slots[distances.argmin()]
    assert copier(questions[40]) == approx(answers[40])


def test_an_answer_turns_with_the_block():
    copier = Copier(Diary([[90, 90, 100, 100, 0]], [[110, 100]], [1]), window=1)
    assert copier([0, 0, 200, 300, np.pi / 2])[0] == approx([200, 310])


def test_play_looks_once_per_window():
    seen = []

    def player(situation):
        seen.append(situation)
        return [[30, 30], [40, 30], [50, 30]]

    game = play(player, [30, 30, 400, 300, 0], ticks=7)
    assert game.looks.tolist() == [0, 3, 6]
    assert (game.situations[[0, 3, 6]] == seen).all()
    assert game.decisions[:, 0].tolist() == [30, 40, 50, 30, 40, 50, 30]
    assert game.jitter == approx((0 + 30 + 30 + 0 + 30) / 5)
    assert len(play(player, GOAL).decisions) == 0


@pytest.mark.parametrize("name", ["practice", "human"])
def test_another_goal_is_noticed(name, request):
    diary = request.getfixturevalue(name)
    assert describe_goal(diary) == "Its games aim at the book's goal."
    for shift in [[120, 0, 120, 0, 0], [0, 20, 0, 20, 0], [0, 0, 0, 0, -np.pi / 4]]:
        moved = Diary(diary.situations + shift, diary.decisions, diary.game_ends)
        assert describe_goal(moved).startswith("The goal looks different")
    unfinished = Diary(diary.situations[:300], diary.decisions[:300], range(30, 301, 30))
    assert "or the games stop short" in describe_goal(unfinished)


def test_a_sample_is_made_of_whole_games():
    lengths = np.arange(1, 41)
    own_length = np.repeat(lengths, lengths)
    diary = Diary(own_length, -own_length, np.cumsum(lengths))
    sample = sample_games(diary, lines=200)
    drawn = game_lengths(sample.game_ends)
    assert 200 <= sample.lines < 240 and drawn.max() > 20
    assert (sample.situations[:, 0] == np.repeat(drawn, drawn)).all()
    assert (sample.decisions == -sample.situations).all()
    assert (sample_games(diary).situations == diary.situations).all()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: World([1, 2, 3]), "situation must be a row of 5"),
        (lambda: World(GOAL).step([np.nan, 0]), "decision must hold finite"),
        (lambda: play(lambda _: [], fresh_start(0)), "at least one decision"),
        (lambda: Copier(load_diary(), window=400), "window must fit in at least one game"),
        (lambda: Copier(Diary([1], [1], [1])), "Push-T's 5 situation columns"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(ValueError, match=message):
        call()
