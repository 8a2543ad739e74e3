"""The short road, the stated times, the optional sections and the shape of a prediction."""

import re
from itertools import pairwise

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from bypencil.exercises import EXERCISES
from pencilpress.commands.copies import home
from pencilpress.notebooks import your_turn
from tests.book import in_kernel
from tests.book.house.outline import OPTIONAL, on_the_page, outline
from tests.book.house.reading_time import PREDICT, optional_minutes, stated, stretches

PAGES = {path.stem: your_turn.read(path) for path in in_kernel.house_pages(home())}
MAIN_LINES = ["state-aggregation", "eight-envelopes"]
ROAD = ["state-aggregation", "walk-lab", "eight-envelopes", "play-pusht"]
WELCOME = (home() / "chapters/index.md").read_text(encoding="utf-8")


def test_the_rule_for_times_on_a_worked_page():
    question = len(EXERCISES["write-nearest"].question.split()) / 75
    cells = [
        new_markdown_cell("word " * 73 + "[two words](a/long/address) = <!--true: a < b -->"),
        new_code_cell("explorers.Staircase()", metadata={"tags": ["remove-input"]}),
        new_markdown_cell("**A good place to stop.** " + "word " * 145),
        new_markdown_cell("## More (optional)\n\n### Deeper\n\n" + "word " * 72),
        new_code_cell('check("write-nearest")'),
        new_markdown_cell("## Back\n\n**Predict.** " + "word " * 73),
    ]
    notebook = new_notebook(cells=cells)
    assert stretches(notebook) == pytest.approx([1 + 1 + 2, 1 + 1])
    assert optional_minutes(notebook) == pytest.approx(1 + question + 4)


@pytest.mark.parametrize("name", PAGES)
def test_a_page_states_the_rules_time(name):
    text = "\n".join(block.text for block in on_the_page(PAGES[name]))
    (line,) = re.findall(r"\*\*Time:\*\*[^.]*", text)
    times = [sum(stretches(PAGES[name])), optional_minutes(PAGES[name])]
    assert [*map(int, re.findall(r"\d+", line))] == [stated(time) for time in times if time]


@pytest.mark.parametrize("name", PAGES)
def test_the_welcome_page_states_the_same_time(name):
    time = sum(stretches(PAGES[name])) + optional_minutes(PAGES[name])
    assert re.findall(rf"\({name}\.ipynb\) \((\d+) minutes\)", WELCOME) == [str(stated(time))]


@pytest.mark.parametrize("name", PAGES)
def test_no_stretch_takes_over_45_minutes(name):
    assert max(stretches(PAGES[name])) <= 45


def test_the_short_road_takes_ninety_minutes():
    assert 80 < sum(stretches(PAGES[name])[0] for name in ROAD) <= 90


@pytest.mark.parametrize("name", PAGES)
def test_an_optional_section_can_be_skipped(name):
    blocks = on_the_page(PAGES[name])
    for index, (heading, first) in enumerate(pairwise(blocks)):
        if heading.level and heading.text.endswith(OPTIONAL):
            assert heading.cell.source.startswith(heading.text)
            onward = next((block for block in blocks[index:] if not block.is_optional), None)
            anchor = "#" + onward.text.lstrip("# ").replace(" ", "-") if onward else ".ipynb"
            assert anchor in first.text, heading.text


@pytest.mark.slow
@pytest.mark.parametrize("name", MAIN_LINES)
def test_the_main_line_runs_without_the_optional_sections(name):
    blocks = outline(PAGES[name])
    assert any(block.is_optional for block in blocks)
    names = {}
    for block in blocks:
        if block.kind != "code" or block.is_optional:
            continue
        if exercise := your_turn.exercise_in(block.cell):
            assert in_kernel.run(EXERCISES[exercise].cell(solved=True), names).state == "right"
        else:
            exec(block.text, names)


def letter_of(block):
    """Question, Reveal, other Code, Guess, its Label, Details, or anything else."""
    if block.kind == "code":
        if "with reveal()" in block.text:
            return "R" if "remove-output" in block.tags else "r"
        return "G" if "explorers.Guess(" in block.text else "C"
    openings = {PREDICT: "Q", "**Figure.**": "L", "<details>": "D", "</details>": "d"}
    return next((letter for words, letter in openings.items() if block.starts(words)), ".")


@pytest.mark.parametrize("name", PAGES)
def test_every_prediction_has_the_one_shape(name):
    letters = "".join(map(letter_of, on_the_page(PAGES[name])))
    rest = re.sub(r"Q(C*R?G|C*)L?D", "D", letters)
    assert not re.search("[QRrG]|dD", rest), letters
