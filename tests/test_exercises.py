import ast
import subprocess
import sys
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from pytest import approx
from typed_answers import TYPED

from bypencil.aggregation import Grouping, td_step
from bypencil.exercises import EXERCISES, check, find, hint, solution
from bypencil.marking.coding import Coding
from bypencil.marking.pencil import Pencil
from bypencil.marking.reading import UnreadableError, read
from bypencil.site.assets import browser_modules
from bypencil.windows import safe_list, times_read, windows_per_game

PENCILS = [name for name, each in EXERCISES.items() if isinstance(each, Pencil)]
CODINGS = [name for name, each in EXERCISES.items() if isinstance(each, Coding)]


@pytest.mark.parametrize("name", PENCILS)
def test_every_variant(name):
    exercise = find(name)
    assert len(exercise.variants) == 12
    assert [*replace(exercise).variants] == [*exercise.variants]
    for variant in exercise.variants.values():
        assert exercise.mark(variant.answer, variant).state == "right"
        assert exercise.mark({}, variant).state == "open"
        for mistake in variant.mistakes:
            verdict = exercise.mark({**variant.answer, **mistake.values}, variant)
            assert (verdict.state, verdict.message) == ("wrong", mistake.message)


@pytest.mark.parametrize("name", CODINGS)
def test_every_code_exercise(name):
    exercise = find(name)
    assert exercise.run(exercise.solution).state == "right"
    assert exercise.run(exercise.starter).state == "open"
    for slip in exercise.slips:
        verdict = exercise.run(exercise.slipped(slip))
        assert (verdict.state, verdict.message) == ("wrong", slip.message)


def td_loop(moves, groups, group_size, size):
    weights = np.zeros(groups)
    for move in moves:
        grouping = Grouping(groups * group_size, group_size)
        weights = td_step(grouping, weights, *move, size, 1).weights
    return weights


ORACLES = {
    "write-group": lambda spot, size: Grouping(spot, size).group(spot),
    "write-feature": lambda spot, spots, size: Grouping(spots, size).feature(spot),
    "write-td-step": lambda w, size, *move: (
        td_step(Grouping(len(w) * size, size), w, *move).weights
    ),
    "write-loop": td_loop,
    "write-error": lambda guess, truth, shares: np.average((guess - truth) ** 2, 0, shares) ** 0.5,
    "write-count": lambda length, window: windows_per_game([length], window)[0],
    "write-safe-list": safe_list,
    "write-pair": lambda situations, decisions, safe, slot, window: (
        situations[safe[slot]].tolist(),
        (tuple(decisions[safe[slot] + ahead]) for ahead in range(window)),
    ),
    "write-nearest": lambda rows, now: np.argmin(np.linalg.norm(rows - now, axis=1)),
    "write-padding": lambda line, end, window: (
        np.pad(np.arange(end), (0, window), "edge")[line : line + window],
        [at >= end for at in range(line, line + window)],
    ),
}


@pytest.mark.parametrize("name", ORACLES)
def test_independent_solutions_pass(name):
    assert check(name, ORACLES[name]).state == "right"


OPENING_ANSWERS = {
    "which-group": [6, 9, [0, 0, 0, 0, 0, 0, 1, 0, 0, 0]],
    "next-step": [2, 0.51],
    "game-two-windows": [118, 111],
    "all-pairs": [24_208],
    "time-limit": [-2.015],
    "last-step": [1.55],
    "shared-group": [td_step(Grouping(1, 1), [2], 1, 5, 1, full_gradient=True).weights[0]],
    "count-weights": [9, 20],
    "small-feature": [Grouping(10, 2).feature(8)],
    "read-worth": [0],
    "count-looks": [12, 17],
    "count-readers": [times_read([15], 8)[11]],
    "short-game": [len(safe_list([13, 17, 27], 8))],
    "slot-to-line": [safe_list([161, 279, 420], 8)[270]],
    "news-travels": [0.04, 0.36],
    "best-step": [-0.66],
    "be-the-copier": [1, 25],
    "padded-count": [111],
}


@pytest.mark.parametrize("name", OPENING_ANSWERS)
def test_opening_answers(name):
    assert check(name, *OPENING_ANSWERS[name])


@pytest.mark.parametrize(
    ("name", "answers", "mistake"),
    [
        ("which-group", [6, 10, "0000001000"], "forgot-minus-one"),
        ("which-group", [7, 10, "0000001000"], "groups-from-one"),
        ("which-group", [6, 9, np.eye(500)[336]], "feature-as-long-as-spots"),
        ("which-group", [6, 9, 337 * np.eye(10)[6]], "feature-holds-spot"),
        ("next-step", [2, 0.5], "dropped-dilute"),
        ("next-step", [2, 1.49], "lost-sign"),
        ("next-step", [9, -1.49], "moved-landed"),
        ("last-step", [-0.5], "skipped-ending"),
        ("last-step", [1.685], "kept-future"),
        ("time-limit", [-2.15], "time-limit-as-game-over"),
        ("game-two-windows", [118, 110], "no-plus-one"),
        ("all-pairs", [24_002], "lost-whole-window"),
        ("all-pairs", [25_643], "ignored-seams"),
        ("all-pairs", [3206], "strode-by-window"),
        ("slot-to-line", [270], "slot-as-line"),
        ("short-game", [6], "went-negative"),
    ],
)
def test_mistakes_are_named(name, answers, mistake):
    assert check(name, *answers).mistake == mistake


@pytest.mark.parametrize(("text", "kind", "meaning"), TYPED, ids=lambda value: str(value)[:20])
def test_typed_answers(text, kind, meaning):
    if meaning is None:
        with pytest.raises(UnreadableError):
            read(text, kind)
    else:
        assert read(text, kind) == approx(meaning)


def test_python_values():
    for weight in (np.float32(0.51), Fraction(51, 100), np.array([0.51]), [0.51]):
        assert check("next-step", group=np.int8(2), weight=weight)
    for feature in ((0, 0, 0, 1, 0), np.eye(5)[3], np.arange(5) == 3):
        assert check("small-feature", feature)
    for odd in (np.nan, {}, 1j, 10**400, [[1], [2, 3]]):
        assert check("all-pairs", odd).state == "open"
    assert "comma" in check("all-pairs", pairs=(24, 208)).message


def test_rounding_and_partly_right_answers():
    assert "without rounding" in check("time-limit", -2.02).message
    assert check("next-step", 2, 77).message == "Not yet. Look again at: new weight."


def test_wrong_use_of_check():
    with pytest.raises(ValueError, match="exercise must be one of"):
        check("nope")
    with pytest.raises(ValueError, match="group, weight"):
        check("next-step", wieght=1)


def test_hints_come_one_at_a_time():
    assert "Hint 2" not in hint("all-pairs")
    assert 'solution("all-pairs")' in hint("all-pairs")
    assert "24,208" in solution("all-pairs")


def test_a_failure_shows_the_smallest_input():
    assert check("write-group", lambda spot, size: spot // size).detail == (
        "Smallest failing input: group(spot=2, group_size=2)\nGot:      1\nExpected: 0"
    )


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
    assert "coding.py" not in told and len(told) < 5000


def test_the_loop_draws_the_readers_own_staircase():
    flat = check("write-loop", lambda moves, groups, *_: [0] * groups)
    assert "error is 0.397" in flat.picture_words
    assert flat.picture != check("write-loop", td_loop).picture
    assert "<b>" not in replace(flat, printed="<b>")._repr_html_()


def test_browser_modules_import_only_numpy():
    for module in browser_modules():
        for node in ast.walk(ast.parse(module.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                top = (getattr(node, "module", None) or node.names[0].name).split(".")[0]
                assert top in {"numpy", "bypencil", *sys.stdlib_module_names}, module
    script = "import sys, bypencil.exercises; sys.exit('matplotlib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
