"""Wrong answers as students give them, and what each is told."""

import sys
from types import ModuleType

import pytest

from bypencil.exercises import EXERCISES, check, find
from bypencil.marking import Coding, Pencil

FEATURE = [0, 0, 0, 0, 0, 0, 1, 0, 0, 0]


def mended(name, old, new):
    exercise = find(name)
    assert old in exercise.starter
    return exercise.run(exercise.starter.replace(old, new))


@pytest.mark.parametrize(
    ("name", "answers", "mistake"),
    [
        # 3 is left, −4 is paid and 2 is landed on. How wrong is −5.2, or −5 with no dilute.
        ("two-slopes", [10, -10], "dropped-dilute"),
        ("two-slopes", [-10.4, -9.36], "one-slope-flipped"),
        ("two-slopes", [10.4, 9.36], "one-slope-flipped"),
        ("two-slopes", [-10.4, 9.36], "slopes-flipped"),
        ("which-group", [6.72, 9.98, FEATURE], "kept-fraction"),
        ("which-group", [6.72, 9, FEATURE], "kept-fraction"),
        ("which-group", [6.74, 9, FEATURE], "kept-fraction"),
        ("which-group", [6.74, 10, FEATURE], "kept-fraction"),
        ("write-count", [lambda length, window: length / window], "strode-by-window"),
    ],
)
def test_a_slip_is_named(name, answers, mistake):
    assert check(name, *answers).mistake == mistake


def test_detaching_the_value_is_not_called_the_cure():
    verdict = mended("mend-loss", "trial @ x  #", "(trial @ x).detach()  #")
    assert verdict.mistake == "detached-in-numpy" and "cure" not in verdict.message


def test_a_bare_array_as_a_condition_is_not_told_of_a_comparison():
    exercise = find("write-any-step")
    verdict = exercise.run(exercise.solution.replace("there is not None", "there"))
    assert verdict.mistake == "array-as-condition" and "==" not in verdict.message


@pytest.mark.parametrize(
    ("split", "words"),
    [
        (lambda episode, *_: episode < 0, "episodes, not one part in"),
        (lambda episode, *_: [True] + [False] * (len(episode) - 1), "Episode 0 has windows both"),
        (lambda episode, one_in, _: [one_in], "Return True or False for each"),
    ],
)
def test_a_wrong_split_is_told_which_property_it_lacks(split, words):
    verdict = check("mend-split", split)
    assert words in verdict.message and "Expected" not in verdict.detail


def test_an_unmended_split_is_not_told_to_shuffle_by_pencil():
    verdict = mended("mend-split", "ids", "ids")
    assert verdict.state == "open" and "both in the test and in training" in verdict.message


def test_scaling_the_test_by_itself_is_named_and_gives_no_nan():
    exercise = find("mend-statistics")
    verdict = exercise.run(
        "def normalized(train, test):\n"
        "    return [(part - part.mean(axis=0)) / part.std(axis=0) for part in (train, test)]"
    )
    assert verdict.mistake == "test-on-its-own-scale" and "nan" not in verdict.detail


@pytest.mark.parametrize(
    ("name", "function", "words"),
    [
        ("write-group", lambda spot, size: [(spot - 1) // size], "a list of 1, and should be a si"),
        ("write-safe-list", lambda ends, _: [[end] for end in ends], "should be a list of"),
    ],
)
def test_a_wrong_shape_is_called_that(name, function, words):
    message = check(name, function).message
    assert message.startswith("The shape differs") and words in message


def test_no_cell_calls_a_box_by_the_name_of_a_readers_function():
    functions = {each.name for each in EXERCISES.values() if isinstance(each, Coding)}
    cells = "".join(each.cell() for each in EXERCISES.values() if isinstance(each, Pencil))
    assert [name for name in functions if f" {name}=" in cells] == []
    assert check("next-step", changed_group=2, weight=0.51)
    assert check("next-step", group=2, weight=0.51)  # the name under which it is saved


def test_a_function_that_has_become_a_number_is_pointed_out(monkeypatch):
    monkeypatch.setitem(sys.modules, "__main__", notebook := ModuleType("__main__"))
    exec("group = 2\ndef feature(spot, spots, size): return [group(spot, size)]", vars(notebook))
    for name, given in [("write-group", notebook.group), ("write-feature", notebook.feature)]:
        assert check(name, given).message.startswith("`group` is now 2, and no longer a function")
    assert "no brackets" in check("write-group", 7).message
