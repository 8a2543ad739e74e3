import numpy as np
import pytest
from pytest import approx

from bypencil import physics
from bypencil.pusht import (
    Copier,
    World,
    block_view,
    describe_goal,
    diary_of,
    fresh_start,
    load_diary,
    play,
    sample_games,
    score,
)
from bypencil.pusht.measures import standard_error
from bypencil.pusht.playing import WINNING_REACH
from bypencil.windows import Diary, game_lengths
from pencilpress.commands.pusher import practice_diary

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


@pytest.mark.parametrize(("neighbours", "x"), [(1, 10), (2, 20), (3, 100 / 3)])
def test_in_a_tie_the_earlier_pair_is_nearer(neighbours, x):
    situations = [[hand, 0, 100, 100, 0] for hand in (9, 1, 5, -1, 1, 1)]
    decisions = [[x, 0] for x in (0, 10, 0, 30, 60, 500)]
    diary = Diary(situations, decisions, range(1, 7))
    copier = Copier(diary, 1, raw=True, neighbours=neighbours, choose="average")
    assert copier([0, 0, 100, 100, 0])[0, 0] == approx(x)


def test_physics_can_be_handed_in(monkeypatch):
    class Teleporter:
        def __init__(self, *situation):
            self.now = list(situation)

        def situation(self):
            return self.now

        def pull(self, x, y):
            self.now[:2] = x, y

    monkeypatch.setattr(physics, "substitute", None)
    physics.use(Teleporter, lambda x, y, twist: x / 1000)
    game = play(lambda _: [400, 30], [50, 50, 300, 200, 0], ticks=1)
    assert game.situations[-1].tolist() == [400, 30, 300, 200, 0]
    assert game.scores.tolist() == [0.3, 0.3]
    monkeypatch.undo()
    assert score(GOAL) == 1


def test_an_answer_turns_with_the_block():
    copier = Copier(Diary([[90, 90, 100, 100, 0]], [[110, 100]], [1]), window=1)
    assert copier([0, 0, 200, 300, np.pi / 2])[0] == approx([200, 310])


@pytest.mark.parametrize("window", [1, 8])
@pytest.mark.parametrize("before", [0, 30])
def test_a_pause_is_not_copied(window, before):
    start = [50, 50, 300, 300, 0]
    targets = [[90, 50]] * before + [[90 if before else 50, 50]] * 10 + [[90, 200]] * 30
    diary = diary_of(play(lambda _: targets, start, len(targets)))
    assert play(Copier(diary, window), start, 80).situations[-1, :2] == approx([90, 200], abs=0.1)
    if not before:
        stuck = play(Copier(diary, window, skip_pauses=False), start, 80)
        assert stuck.situations[-1] == approx(start)


def test_which_lines_are_pauses():
    hands = [0, 0.009, 0.02, 5, 5, 5, 5, 9, 9]
    situations = np.pad(np.c_[hands], [(0, 0), (0, 4)])
    diary = Diary(situations, [[5, 0]] * 8 + [[20, 0]], [5, 6, 9])
    for slot in [1, 2, 5, 6, 8]:
        assert Copier(diary, 1, slots=[0, 3, 4, 7, slot]).nearest(situations[0]) == slot
    with pytest.raises(ValueError, match="only pauses to copy"):
        Copier(diary, 1, slots=[0, 3, 4, 7])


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


def test_the_hand_keeps_its_last_target_while_the_player_thinks():
    seen = []

    def player(situation):
        seen.append(situation)
        return [[40, 30], [50, 30]]

    game = play(player, [30, 30, 400, 300, 0], ticks=11, thinking=3)
    assert game.looks.tolist() == [0, 5, 10]
    assert game.decisions[:, 0].tolist() == [30, 30, 30, 40, 50, 50, 50, 50, 40, 50, 50]
    assert (game.situations[[0, 5, 10]] == seen).all()
    assert (game.situations[3] == game.situations[0]).all()


@pytest.mark.parametrize(
    ("settings", "looks", "targets"),
    [
        ({"opened": 2}, [0, 2, 4], [40, 50, 40, 50, 40, 50]),
        ({"opened": 9}, [0, 3], [40, 50, 60, 40, 50, 60]),
        ({"opened": 2, "thinking": 1}, [0, 3], [30, 40, 50, 50, 40, 50]),
        ({"thinking": 10**12}, [0], [30] * 6),
    ],
)
def test_unopened_envelopes_are_thrown_away(settings, looks, targets):
    game = play(lambda _: [[40, 30], [50, 30], [60, 30]], [30, 30, 400, 300, 0], 6, **settings)
    assert game.looks.tolist() == looks and game.decisions[:, 0].tolist() == targets
    assert all(len(plan) == 3 for plan in game.plans)


def test_a_player_with_no_return_is_told_so():
    with pytest.raises(ValueError, match=r"player's answer .* not None\. Is a return missing\?"):
        play(lambda _: None, [30, 30, 400, 300, 0])


def test_a_knock_slides_the_block_just_after_a_look():
    game = play(lambda _: [20, 20], [20, 20, 300, 150, 0], ticks=41, knock=50)
    assert game.knocks == (20, 40)
    assert game.situations[20, 2:] == approx([300, 150, 0])
    assert game.situations[21, 2:] == approx([263.13, 183.77, 0], abs=0.01)  # 2.4 radians round
    assert game.situations[41, 2:] == approx([267.51, 133.96, 0], abs=0.01)
    by_the_wall = play(lambda _: [400, 20], [400, 20, 80, 150, 0], ticks=21, knock=50)
    assert by_the_wall.knocks == () and by_the_wall.situations[-1, 2] == 80


def test_standard_error():
    assert standard_error([1, 3]) == approx(1) and standard_error([7]) == 0
    assert standard_error([0, 0, 0, 4]) == approx(1)


def test_a_game_is_scored_at_every_tick_and_stops_at_its_first_win(practice):
    for seed in range(3):
        game = play(Copier(practice), fresh_start(seed))
        assert (game.scores == score(game.situations)).all()
        assert game.scores[-1] == 1 > game.scores[:-1].max()
    poses = np.random.default_rng(0).uniform([-20, -20, -0.3], [20, 20, 0.3], (3000, 3))
    poses = np.concatenate([poses, poses / 3])
    scores = score(GOAL + np.pad(poses, [(0, 0), (2, 0)]))
    far = np.linalg.norm(poses * [1, 1, 60], axis=1)
    assert far[scores == 1].max() < 0.6 * WINNING_REACH and far[scores > 0.9].max() < 20


# The hands are 1, 2 and 30 from NOW's. As each T sees it, the answers are 10, 20 and 90 across.
THREE = Diary(
    [[101, 50, 100, 100, 0], [103, 50, 101, 100, 0], [130, 50, 100, 100, 0]],
    [[110, 100], [121, 100], [190, 100]],
    [1, 2, 3],
)
NOW = [100, 50, 100, 100, 0]


@pytest.mark.parametrize(
    ("neighbours", "raw", "x"),
    [(1, False, 110), (2, False, 115), (2, True, 115.5), (3, False, 140), (999, False, 140)],
)
def test_averaging_the_neighbours(neighbours, raw, x):
    copier = Copier(THREE, 1, raw, neighbours=neighbours, choose="average")
    assert copier(NOW).tolist() == [[approx(x), approx(100)]]


def test_drawing_a_neighbour():
    def draws(seed):
        copier = Copier(THREE, 1, neighbours=2, choose="draw", seed=seed)
        return [round(copier(NOW)[0, 0]) for _ in range(200)]

    assert set(draws(0)) == {110, 120} and 80 < draws(0).count(110) < 120
    assert draws(0) == draws(0) != draws(1)


def test_a_drawn_answer_is_one_neighbours_whole_window(practice):
    questions, answers = practice.pair(np.arange(practice.pairs()))
    start, copier = fresh_start(0), Copier(practice, raw=True, neighbours=10)
    ten = np.linalg.norm(questions - start, axis=1).argsort()[:10]
    assert {copier(start).tobytes() for _ in range(200)} == {one.tobytes() for one in answers[ten]}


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
        (lambda: Copier(THREE, 1, neighbours=0), "neighbours must be a whole number of at least 1"),
        (lambda: Copier(THREE, 1, choose="mean"), "choose must be one of draw, average"),
        (lambda: play(Copier(THREE, 1), NOW, opened=0), "opened must be a whole number"),
        (lambda: play(Copier(THREE, 1), NOW, thinking=True), "thinking must be a whole number"),
        (lambda: Copier(Diary([1], [1], [1])), "Push-T's 5 situation columns"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.parametrize(
    ("settings", "target"),
    [
        ({}, [130, 100]),
        ({"move": False}, [110, 100]),
        ({"raw": True}, [110, 100]),
        ({"raw": True, "move": True}, [130, 100]),
    ],
)
def test_comparing_and_replaying_can_be_chosen_apart(settings, target):
    diary = Diary([[100, 100, 200, 200, 0]], [[110, 100]], [1])
    assert Copier(diary, 1, **settings)([120, 100, 220, 200, 0]).tolist() == [target]
