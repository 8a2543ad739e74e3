"""The explorers that compare two players' games."""

from dataclasses import replace

import numpy as np
import pytest

from bypencil.explorers import Fork, Guess, SideBySide
from bypencil.pusht import play

START = [20, 20, 400, 300, 0]
GAME = play(lambda _: [[20, 20]] * 8, START, ticks=12, thinking=2, opened=3)


@pytest.mark.parametrize(
    "bad",
    [
        None,
        [],
        {"a": [GAME]},
        {"a": [GAME], "b": []},
        {"a": [GAME], "b": GAME},
        {"a": [1], "b": [2]},
    ],
)
def test_anything_but_two_lists_of_games_is_refused(bad):
    with pytest.raises(ValueError, match="rivals must be a dict of two names"):
        SideBySide(bad)
    with pytest.raises(ValueError, match=r"results\['x'\] must "):
        Guess("jitter", {"x": bad})


def test_an_unknown_measure_is_refused():
    with pytest.raises(ValueError, match="measure must be one of best score, games won, jitter"):
        Guess("speed", {"x": {"a": [GAME], "b": [GAME]}})


def test_errors_are_guessed_as_they_are():
    explorer = Guess("error", {"x": {"a": [0.1, 0.3], "b": [0.5, 0.5]}})
    data = explorer.spec["data"]
    assert (data["top"], [row["mean"] for row in data["rows"]]) == (0.6, [0.2, 0.5])
    with pytest.raises(ValueError, match="two or more names, each with a list"):
        Guess("error", {"x": [0.1, 0.3]})


def test_a_heading_may_have_three_rivals_and_an_overlap_is_a_percentage():
    explorer = Guess("overlap", {"x": {"a": [0, 0], "b": [0, 100], "c": [100, 100]}})
    data = explorer.spec["data"]
    assert (data["top"], [row["mean"] for row in data["rows"]]) == (100, [0, 50, 100])
    assert explorer.picture().words == "Mean overlap. x, a: 0.00; x, b: 50.00."


def test_a_notebooks_still_picture_keeps_the_answer_back():
    results = {"x": {"a": [0.1, 0.3], "b": [0.5, 0.5]}}
    assert "0.50" not in Guess("error", results).picture().html()
    assert "x, b: 0.50" in Guess("error", results, shown=1).picture().html()
    assert "Average" not in Fork().picture().words
    assert "Average: 0 of 20 get by" in Fork(tick=8).picture().words


def test_a_replay_knows_how_many_envelopes_were_opened():
    explorer = SideBySide({"a": [GAME], "b": [GAME, GAME]})
    (game,) = explorer.spec["data"]["sides"][1]["games"]
    assert (game["thinking"], game["opened"]) == (2, 3)


def ended(*scores, jitter=0):
    """Games with these best scores."""
    swerve = np.array([[0, 0], [0, 0], [jitter, 0]])
    return [replace(GAME, scores=np.full(13, score), decisions=swerve) for score in scores]


def test_the_starts_nearest_to_both_medians_are_shown():
    rivals = {"a": ended(0.9, 0.1, 0.4, 0.5, 0.3), "b": ended(0.2, 0.9, 0.65, 0.8, 0.92)}
    assert SideBySide(rivals).starts == [3, 2, 4]  # gaps of 0.1 + 0, 0 + 0.15 and 0.1 + 0.12


def test_jitter_breaks_a_tie():
    games = [game for jitter in (9, 1, 5, 4, 7) for game in ended(1, jitter=jitter)]
    assert SideBySide({"a": games, "b": games}).starts == [2, 3, 4]
