"""The marker itself, whatever the exercise."""

import ast
import builtins
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from pytest import approx

from bypencil import exercises
from bypencil.exercises import EXERCISES, check, find, hint, solution
from bypencil.marking import Box, Coding, Pencil, Slip, Variant
from bypencil.marking.answer_parser import UnreadableError, read
from pencilpress.site import assets
from tests.support.typed_answers import TYPED, UNITS

GROUP, FEATURE = find("write-group"), find("write-feature")


@pytest.mark.parametrize(("text", "kind", "meaning"), TYPED, ids=lambda value: str(value)[:20])
def test_typed_answers(text, kind, meaning):
    if meaning is None:
        with pytest.raises(UnreadableError):
            read(text, kind, units=UNITS)
    else:
        assert read(text, kind, units=UNITS) == approx(meaning)


@pytest.mark.parametrize(
    ("box", "taken", "asked_about"),
    [
        (Box("n", "Number of pairs"), ["pairs", "pair"], ["twelfths", "of", "hundred"]),
        (Box("n", "Height (cm)"), ["cm"], ["mm", "c"]),
        (Box("n", "Squared error"), ["squared error"], ["squared"]),
        (Box("n", "w"), [], ["w"]),
        (Box("n", "Ticks apart", unit="seconds, s"), ["Seconds", "second", "s"], ["ms", "ticks"]),
    ],
)
def test_only_a_boxs_own_unit_may_follow_its_number(box, taken, asked_about):
    assert [box.read(f"3 {word}") for word in taken] == [3] * len(taken)
    for word in asked_about:
        with pytest.raises(UnreadableError, match=f"Does “{word}” change the number"):
            box.read(f"3 {word}")


@pytest.mark.parametrize(
    ("name", "typed", "state"),
    [
        ("count-weights", ["9 groups", "20 spots in the last one"], "right"),
        ("count-weights", ["8 groups", "20"], "wrong"),
        ("count-weights", ["9 spots", "20"], "open"),  # the other box's unit
        ("which-group", ["6th group", "9 groups", "x(337) = 0000001000"], "right"),
        ("share-the-size", ["0.05 each", "0.9"], "right"),
        ("share-the-size", ["0.05 for each weight", "0.9 tiles"], "open"),  # a given's unit
        ("pick-a-move", ["3", "2 1/2", "A"], "right"),
        ("turning-point", ["γ = ½"], "right"),
        ("turning-point", ["5 tenths"], "open"),
        ("be-the-copier", ["1", "5 squared"], "open"),
    ],
)
def test_a_box_takes_its_questions_words(name, typed, state):
    assert check(name, *typed).state == state


def test_python_values():
    for weight in (np.float32(0.51), Fraction(51, 100), np.array([0.51]), [0.51]):
        assert check("next-step", group=np.int8(2), weight=weight)
    for feature in ((0, 0, 0, 1, 0), np.eye(5)[3], np.arange(5) == 3):
        assert check("small-feature", feature)
    for odd in (np.nan, {}, 1j, 10**400, [[1], [2, 3]]):
        assert check("all-pairs", odd).state == "open"
    assert "comma" in check("all-pairs", pairs=(24, 208)).message


def test_wrong_use_of_check():
    with pytest.raises(ValueError, match=r"^[^\n]*not 'next_step'. Try 'next-step'.$"):
        check("next_step")
    with pytest.raises(
        ValueError, match=r"no exercise 'next-step-2'.*reinstall the handout"
    ) as told:
        check("next-step-2")
    assert "Try" not in str(told.value) and told.value.__context__ is None
    with pytest.raises(ValueError, match="variant must be from 1 to 12, not 0"):
        check("next-step", variant=0)
    with pytest.raises(ValueError, match="group, weight"):
        check("next-step", wieght=1)


def test_hints_come_one_at_a_time():
    assert "Hint 2" not in hint("all-pairs")
    assert 'solution("all-pairs")' in hint("all-pairs")
    assert "24,208" in solution("all-pairs")


def test_a_failure_shows_the_smallest_input():
    double = teachers("def f(x):\n    return 2 * x", [{"x": 30}, {"x": 0}, {"x": 4}])
    assert double.mark(abs).detail == "Smallest failing input: f(x=4)\nGot:      4\nExpected: 8"
    choosy = replace(double, suits=lambda x: x > 9)
    assert choosy.mark(abs).detail.startswith("A failing input: f(x=30)")


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("def group(a, b)\n    return 1", "Line 1: def group(a, b)"),
        ("def group(a, b):\n    return a // 0", "Line 2: return a // 0"),
        ("def group(a, b):\n    return group(a, b)", "RecursionError"),
        ("def group(a, b):\n    a // b", "Is a return missing?"),
        ("raise SystemExit", "Line 1: raise SystemExit"),
        ("x = 1", "cannot find a function named group"),
        ("print('x' * 10**6)", "cut at 4,000 characters"),
    ],
)
def test_faults_are_told_in_the_readers_terms(source, shown):
    told = repr(find("write-group").run(source))
    assert shown in told
    assert ".py" not in told and len(told) < 5000


@pytest.mark.parametrize(
    ("body", "mistake"),
    [
        ("return (a / b) ^ 2", "caret-for-power"),
        ("a /= b; a ^= 2", "caret-for-power"),
        ("return [a] ^ 2", "caret-for-power"),
        ("return (a ^ b) + 'x'", ""),
        ("raise TypeError('bitwise_xor')", ""),
    ],
)
def test_a_caret_is_blamed_only_for_its_own_error(body, mistake):
    assert find("write-group").run(f"def group(a, b):\n    {body}").mistake == mistake


def test_the_loop_draws_the_readers_own_staircase():
    flat = check("write-loop", lambda moves, groups, *_: [0] * groups)
    assert "error is 0.397" in flat.picture_words
    assert flat.picture != find("write-loop").run(solution("write-loop")).picture


def test_solved_functions_are_there_to_call():
    solved = {
        "feature": "def feature(*given): raise SystemExit",
        "last": "print('hush')\ndef last(spots, size): return group(spots, size)",
        "group": "one = 1\ndef group(spot, size): return (spot - one) // size\n1 / 0",
    }
    mine = (
        "one = 5\ndef feature(spot, n, size): return np.eye(last(n, size) + 1)[group(spot, size)]"
    )
    verdict = FEATURE.run(mine, solved)
    assert (verdict.state, verdict.printed) == ("right", "")
    assert "NameError" in FEATURE.run(mine).detail
    assert "cannot find a function" in FEATURE.run("pass", solved).message


@pytest.mark.parametrize(
    "meddling",
    [
        "np.zeros = lambda groups: np.ones(groups)",
        "del np.zeros",
        "np.linalg.norm = None",
        "np.extra = 1",
        "np.seterr(all='raise')",
        "import builtins; builtins.all = builtins.isinstance = builtins.len = lambda *_: True",
        "import sys; sys.modules['numpy'] = None",
        "import sys; sys.setrecursionlimit(150)",
        "import sys; sys.stdout.close(); sys.stdout = None",
        "import copy; copy._deepcopy_dispatch = None",
        "import colorsys; colorsys.ONE_THIRD = 0",
        "import os; os.environ['LEFT_BEHIND'] = '1'",
        "import random; random.seed(0)",
        "np.random.seed(0)",
        "import warnings; warnings.simplefilter('error')",
        "import bypencil.marking.coding as marker; marker.same = lambda *_: True",
        "from bypencil.marking import Coding; Coding.is_right = lambda *_: True",
        "from bypencil.exercises import find; find('write-feature').cases.clear()",
    ],
)
def test_one_run_cannot_change_the_next(meddling):
    ones = FEATURE.solution.replace("zeros", "ones")
    later = (
        "import colorsys, numpy, os, random\n"
        "assert 'LEFT_BEHIND' not in os.environ and random.random() != random.Random(0).random()\n"
        "assert np.random.rand() != np.random.RandomState(0).rand()\n"
        "assert colorsys.ONE_THIRD and numpy.linalg.norm([3]) and not hasattr(np, 'extra')\n"
        "np.float64(1) / 0, (deep := lambda n: n and deep(n - 1))(300)\n"
    )
    assert FEATURE.run(f"{meddling}\n{ones}").state == "wrong"
    assert FEATURE.run(ones).state == "wrong"
    assert FEATURE.run(later + FEATURE.solution).state == "right"


def test_a_notebook_that_has_changed_numpy_is_held_to_the_same_answers(monkeypatch):
    exercise = replace(FEATURE)  # nothing about it has been cached
    monkeypatch.setattr(np, "zeros", np.ones)
    names = {"np": np}
    exec(FEATURE.solution, names)
    assert exercise.mark(names["feature"]).state == "wrong"
    short = exercise.mark(lambda spot, n, size: np.eye(n // size)[(spot - 1) // size])
    assert short.mistake == "dropped-short-group"


def test_a_function_cannot_spoil_its_inputs():
    def spoiler(game_ends, window):
        game_ends.clear()
        return []

    assert "game_ends=[]" not in check("write-safe-list", spoiler).detail
    assert find("write-safe-list").run(solution("write-safe-list"))


def teachers(solution, cases, slips=()):
    return Coding("mine", "Mine", "Write it.", solution, lambda _: cases, list(slips), [])


def test_a_solution_may_take_and_return_strings_dicts_and_sets():
    tally = teachers(
        "def tally(text, skip, worth):\n"
        "    kept = set(text) - skip\n"
        "    return text.upper(), kept, {it: worth[it] * text.count(it) for it in kept}",
        [
            {"skip": {"b"}, "text": text, "worth": {"a": 0.1, "b": 2, "c": 3}}
            for text in ["a", "aaab", "cab", "bb"]
        ],
        [Slip("kept-skipped", "You kept what should be skipped.", " - skip", "")],
    )

    def theirs(text, skip, worth):
        total = Counter()
        for letter in text:
            total.update({} if letter in skip else {letter: worth[letter]})
        return [text.upper(), frozenset(total), total]

    assert tally.run(tally.solution) and tally.mark(theirs)
    assert tally.starter == "def tally(text, skip, worth):\n    return ..."
    assert tally.mark(lambda text, _, worth: theirs(text, (), worth)).mistake == "kept-skipped"
    assert "text='a'" in tally.mark(lambda *given: ["a", *theirs(*given)[1:]]).detail


@pytest.mark.parametrize(
    ("solution", "cases", "slips", "message"),
    [
        ("def f(x):\n    return 1 / x", [{"x": 1}, {"x": 0}], [], r"f\(x=0\) raises ZeroDivision"),
        ("def f(x):\n    return x +", [{"x": 1}], [], "SyntaxError"),
        ("def f(x):\n    return x", [{"y": 1}], [], "argument: 'x'"),
        ("def f(x):\n    return x", [], [], "at least one input"),
        ("def f(x):\n    x.sort()", [{"x": [2, 1]}], [], "must return something"),
        ("def f(x):\n    return np.random.rand()", [{"x": 1}], [], "different answer each time"),
        ("def f(x, *, k):\n    return x", [{"x": 1, "k": 2}], [], "plain ones"),
        ("def f(x):\n    return x + 1", [{"x": 1}], [Slip("a", "", "+ 1", "+")], "SyntaxError"),
        ("def f(x):\n    return x", [{"x": 1}], [Slip("a", "", "y", "")], "a edits 'y'"),
    ],
)
def test_a_faulty_definition_is_refused(solution, cases, slips, message):
    with pytest.raises(ValueError, match=f"^mine: .*{message}"):
        teachers(solution, cases, slips)


def test_a_teachers_defaults_huge_numbers_and_sets_of_fractions():
    skipping = teachers("def f(x, a=1, b=2):\n    return x * a + 10 * b", [{"x": 1, "b": 5}])
    assert skipping.mark(lambda *_: 51) and not skipping.mark(lambda *_: 25)
    assert not teachers("def f(n):\n    return 10**n", [{"n": 400}]).mark(lambda _: 1.5)
    tenths = teachers("def f(s):\n    return {x / 10 for x in s}", [{"s": {3, 7}}])
    assert tenths.mark(lambda s: {x * 0.1 for x in s}) and not tenths.mark(lambda s: s)


@pytest.mark.parametrize(("kind", "answer"), [("word", 1), ("whole", "one"), ("number", [1, 2])])
def test_a_pencil_with_no_numbers_for_a_box_is_refused(kind, answer):
    def pose():
        return Variant("What?", {"it": answer}, [], [])

    with pytest.raises(ValueError, match=r"^mine: its first question"):
        Pencil("mine", "Mine", [Box("it", "It", kind)], [], pose, {}, lambda _: {})


@pytest.mark.parametrize(("new_id", "error"), [("mine", ""), ("write-group", "two exercises have")])
def test_a_new_module_is_found_by_itself(tmp_path, monkeypatch, new_id, error):
    (tmp_path / "my_page.py").write_text(
        "from dataclasses import replace\n"
        "from bypencil.exercises.state_aggregation import WRITE_GROUP\n"
        f"MINE = replace(WRITE_GROUP, id={new_id!r})"
    )
    monkeypatch.setattr(exercises, "__path__", [*exercises.__path__, str(tmp_path)])
    try:
        if error:
            with pytest.raises(ValueError, match=rf"^{error}.*WRITE_GROUP and .*my_page\.MINE$"):
                exercises._collected()
        else:
            assert exercises._collected()[0].keys() == {*EXERCISES, "mine"}
    finally:
        del sys.modules["bypencil.exercises.my_page"]


def test_no_two_fill_in_cells_set_the_same_name():
    names = Counter(["check", "hint", "solution", "np", *vars(builtins)])
    for exercise in EXERCISES.values():
        names.update(step.name for step in ast.parse(exercise.cell()).body[:-1])
    assert [name for name, times in names.items() if times > 1] == []


def test_the_browsers_modules_need_only_numpy():
    script = """
import sys
from importlib import import_module
from pathlib import Path

import numpy
before = set(sys.modules)
for file in map(Path, sys.argv[1:]):
    import_module(".".join(file.with_suffix("").parts).removesuffix(".__init__"))
loaded = {name.partition(".")[0] for name in sys.modules.keys() - before}
others = loaded - {"bypencil", "numpy", *sys.stdlib_module_names}
print(*(name for name in others if "cython" not in name))
"""
    files = [str(file.relative_to(assets.SOURCES)) for file in assets.browser_modules()]
    files = [file for file in files if file.startswith("bypencil")]  # the rest is run in Pyodide
    assert subprocess.check_output([sys.executable, "-c", script, *files], text=True) == "\n"
