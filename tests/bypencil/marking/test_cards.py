"""What a notebook shows for `check`, `hint` and `progress`."""

import ast
from collections import Counter

import nbclient
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_notebook

from bypencil import exercises
from bypencil.exercises import EXERCISES, check, find, progress, solution
from bypencil.marking import Pencil
from tests.book.in_kernel import run

RIGHT, HINT = 'check("all-pairs", 24208)', 'hint("all-pairs")'
ENDLESS = """import signal
def endless(spot, size):
    while spot == 3: signal.raise_signal(signal.SIGINT)
    return 0
check("write-group", endless)
print("never")"""
# Each cell, and how each of its outputs opens
SHOWN = {
    f"from bypencil.exercises import *\n{RIGHT}": ["✓"],
    f"{RIGHT}\nprint('after')": ["✓", "after"],
    f"{HINT}\n{RIGHT}\n{HINT}": ["Hint 1", "✓", "Hint 1"],
    f"if {RIGHT}:\n    check('all-pairs', 1)": ["✓", "✗"],
    f"display({RIGHT})": ["✓"],
    f"kept = {RIGHT}\nkept": ["✓"],
    "kept": ["✓"],
    "solution('all-pairs')\nprogress('all-pairs')": ["Each game", "1 of 1 right"],
    ENDLESS: [
        "You stopped your function while it was working on group(spot=3, group_size=1).\n"
        "Line 3: while spot == 3: signal.raise_signal(signal.SIGINT)\nIs there a loop"
    ],
}


def trial_cells():
    return [new_code_cell(source, metadata={"tags": ["raises-exception"]}) for source in SHOWN]


def compare(cells):
    def text(output):
        told = "\n".join(output.get("traceback", [])) or output.get("text")
        return told or output.data["text/plain"]

    for cell in cells:
        texts, openings = [*map(text, cell.outputs)], SHOWN[cell.source]
        assert len(texts) == len(openings) and all(map(str.startswith, texts, openings)), texts
        assert ".py" not in "".join(texts)


def test_each_result_shows_once_wherever_it_stands():
    compare(nbclient.execute(new_notebook(cells=trial_cells())).cells)


def soup(shown):
    return BeautifulSoup(shown.html(), "html.parser")


def test_a_card_folds_each_hint_inside_the_one_before():
    card = soup(check("next-step", 2, 0.5))
    assert "dropped dilute" in card.b.text
    (third,) = card.select("details details details")
    assert third.text.startswith("Hint 3 of 3Add step size")
    assert "Hint" not in soup(check("next-step", 2, 0.51)).text


def test_a_readers_text_stays_text():
    card = soup(check("write-group", lambda *_: print("<script>") or "<img src=x>"))
    assert "<script>" in card.text and "<img src=x>" in card.text and not card.select("script, img")


@pytest.mark.parametrize("name", [name for name, it in EXERCISES.items() if isinstance(it, Pencil)])
def test_a_pencil_cell_is_one_call_and_its_card_leads_to_every_variant(name):
    exercise, names = find(name), {"check": check}
    assert len(ast.parse(exercise.cell()).body) == 1
    assert exercise.cell().count("=...,") == len(exercise.boxes)
    for number, variant in enumerate(exercise.variants.values(), 1):
        card = run(exercise.cell(solved=True, variant=number), names)
        assert card and solution(name, number) == "\n".join(variant.steps)
        offered = [each.text for each in soup(card).select("pre")]
        following = number + 1 if number < 12 else 2
        assert offered == ([exercise.cell(variant=following)] if exercise.deal else [])
        assert run(exercise.cell(variant=number), names).state == "open"


def test_another_variant_has_its_own_question_and_answer():
    card = check("count-weights", 9, 20, variant=2)
    assert card.state == "wrong" and "groups of 45" in repr(card) and "groups of 45" in card.html()


def test_progress(monkeypatch):
    monkeypatch.setattr(exercises, "_marks", {})
    assert repr(progress()).startswith("Nothing has been checked yet")
    check("news-travels", 0.04, 0.36)
    check("news-travels", 0, 0, variant=2)
    check("best-step", -0.66)
    check("best-step", 1)
    check("two-groups", ..., ...)
    states = progress().states
    assert (states["news-travels"], states["best-step"], states["write-loop"]) == (
        "right",
        "wrong",
        "open",
    )
    assert Counter(states.values())["open"] == len(states) - 2 and "all-pairs" not in states
    assert "✗ Wrong (1): The best height for a stair" in repr(progress())
    assert "Binder" not in repr(progress())
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://mybinder.org/")
    assert "press Download in the toolbar" in repr(progress()) and "Binder" in progress().html()
