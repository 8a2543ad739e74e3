"""Into a diary from played games, and out of it for training."""

import pickle

import numpy as np
import pytest

from bypencil.pusht import diary_of, play
from bypencil.windows import Diary

DIARY = Diary(np.arange(8), 10 * np.arange(8), [4, 5, 8])
START = [50, 50, 300, 300, 0]


def listed(pairs):
    return [[part.ravel().tolist() for part in pair] for pair in pairs]


def test_dropping():
    assert listed(DIARY.dataset(3)) == [
        [[0], [0, 10, 20]],
        [[1], [10, 20, 30]],
        [[5], [50, 60, 70]],
    ]
    assert len(DIARY.dataset(3)) == 3 and listed(DIARY.dataset()) == []


def test_a_padded_diary_gives_a_pair_for_every_line():
    padded = DIARY.padded(3)
    assert padded.game_ends.tolist() == [6, 9, 14]
    assert padded.situations.ravel().tolist() == [0, 1, 2, 3, 3, 3, 4, 4, 4, 5, 6, 7, 7, 7]
    assert listed(padded.dataset(3)) == [pair[:2] for pair in listed(DIARY.dataset(3, pad=True))]
    assert diary_of([]).padded(3).lines == 0


@pytest.mark.parametrize("window", [0, 2.5, 10**12])
def test_a_padded_diary_refuses_a_bad_window(window):
    with pytest.raises(ValueError, match="window"):
        DIARY.padded(window)


def test_padding():
    pairs = DIARY.dataset(3, pad=True)
    assert len(pairs) == 8
    assert listed(pairs)[1:6] == [
        [[1], [10, 20, 30], [False, False, False]],
        [[2], [20, 30, 30], [False, False, True]],
        [[3], [30, 30, 30], [False, True, True]],
        [[4], [40, 40, 40], [False, True, True]],
        [[5], [50, 60, 70], [False, False, False]],
    ]
    assert pairs[0][2].dtype == bool


@pytest.mark.parametrize("pad", [False, True])
def test_it_acts_as_a_sequence_of_fresh_arrays(pad):
    pairs = pickle.loads(pickle.dumps(DIARY.dataset(3, pad)))  # as a DataLoader's workers get it
    assert listed([pairs[-1]]) == listed([pairs[np.int64(len(pairs) - 1)]])
    for part in pairs[0]:
        part[...] = 1
    assert listed(pairs)[0][:2] == [[0], [0, 10, 20]]
    for slot in (len(pairs), -len(pairs) - 1):
        with pytest.raises(IndexError, match=f"no slot {slot} "):
            pairs[slot]


@pytest.mark.parametrize(("name", "bad"), [("window", 0), ("window", 10**9), ("pad", "no")])
def test_a_bad_setting_is_named(name, bad):
    with pytest.raises(ValueError, match=f"{name} must"):
        DIARY.dataset(**{name: bad})


def test_played_games_become_a_diary():
    games = [play(lambda _, x=ticks: [x, 50], START, ticks) for ticks in (2, 0, 3)]
    diary = diary_of(iter(games))
    assert diary.game_ends.tolist() == [2, 5]
    assert diary.decisions[:, 0].tolist() == [2, 2, 3, 3, 3]
    assert diary.situations[[0, 2]].tolist() == [START, START]
    assert (diary_of(games[2]).lines, diary_of([]).lines) == (3, 0)


@pytest.mark.parametrize("bad", ["", {}, None, [START], DIARY])
def test_only_games_make_a_diary(bad):
    with pytest.raises(ValueError, match="games must be a Game"):
        diary_of(bad)
