"""The picture of a wrong function's work."""

from urllib.parse import unquote
from xml.etree import ElementTree

import numpy as np
import pytest

from bypencil.exercises import EXERCISES, check, find

SKETCHED = [name for name, each in EXERCISES.items() if getattr(each, "sketch", None)]
NOT_A_ROW = {"list-per-game", "one-weight", "nudge-alone", "landed-is-none"}


def slipped(name, mistake):
    exercise = find(name)
    slip = next(slip for slip in exercise.slips if slip.name == mistake)
    return exercise.run(exercise.slipped(slip))


def svg_of(verdict):
    return ElementTree.fromstring(unquote(verdict.picture.partition(",")[2]))


def boxes(verdict, colour):
    return sum(colour in box.get("style") for box in svg_of(verdict).iterfind(".//{*}rect"))


@pytest.mark.parametrize(
    ("name", "mistake", "red", "green", "words"),
    [
        ("write-group", "forgot-minus-one", 2, 2, "of 2. Yours has, in red: spot 2 in group 1"),
        ("write-feature", "dropped-short-group", 0, 1, "in green: a 0 at position 2."),
        ("write-td-step", "moved-landed", 1, 1, "in red: weight 0 moving by 1.05. The right one"),
        ("write-count", "no-plus-one", 0, 1, "in green: a window from line 0."),
        ("write-count", "strode-by-window", 0, 1, "in green: a window from line 1."),
        ("write-count", "short-game-counted", 1, 0, "line 0, which runs off the end"),
        ("write-count", "went-negative", 1, 0, "in red: a count of −1."),
        ("write-safe-list", "slot-as-line", 1, 1, "from line 2, which crosses a seam"),
        ("write-pair", "late-answer", 1, 1, "in green: line 0's decision in the answer."),
        (
            "write-padding",
            "end-as-last-line",
            2,
            2,
            "entry 3 reading line 3; entry 3 marked as real",
        ),
    ],
)
def test_what_differs_is_coloured_and_told(name, mistake, red, green, words):
    verdict = slipped(name, mistake)
    assert (boxes(verdict, "red"), boxes(verdict, "green")) == (red, green)
    assert words in verdict.picture_words


@pytest.mark.parametrize("name", SKETCHED)
def test_every_known_mistake_is_drawn_and_no_right_answer(name):
    assert not find(name).run(find(name).solution).picture
    for mistake in {slip.name for slip in find(name).slips} - NOT_A_ROW:
        assert slipped(name, mistake).picture, mistake


@pytest.mark.parametrize("name", SKETCHED)
def test_every_picture_fits_a_phone(name):
    """At this width, type of 13 is still over 11 pixels on a card of 290."""
    verdicts = [find(name).run(find(name).slipped(slip)) for slip in find(name).slips]
    widths = [float(svg_of(each).get("viewBox").split()[2]) for each in verdicts if each.picture]
    assert max(widths) <= 340


def test_the_words_and_the_picture_take_the_same_input():
    verdict = slipped("write-count", "strode-by-window")
    assert "(length=4, window=3)\nGot:      1\nExpected: 2" in verdict.detail
    assert verdict.picture_words.startswith("Take a game of 4 moments, with windows of 3.")


@pytest.mark.parametrize("name", SKETCHED)
@pytest.mark.parametrize("odd", [None, "<b>", [[1], [2, 3]], np.nan, [10**9], range(5000)])
def test_an_odd_answer_is_still_marked(name, odd):
    verdict = check(name, lambda *_: odd)
    assert verdict.state == "wrong" and len(verdict.picture) < 50_000
