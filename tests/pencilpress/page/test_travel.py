"""Work goes from a page into its notebook, and from a notebook back to the pages."""

import json
import zipfile

import nbformat
import pytest
from nbformat.v4 import new_code_cell
from playwright.sync_api import expect

from bypencil.exercises import find
from pencilpress.commands.handouts import edition
from pencilpress.notebooks import install_cell, your_turn
from tests.book.in_kernel import run
from tests.support.books import SET_UP, fill_in
from tests.support.browsing import NOTEBOOKS, Exercise
from tests.support.travel import download, import_notebooks, saved

PAGE = "state-aggregation"
GROUP = "def group(spot, size):\n    return (spot - 1) // size"


@pytest.fixture
def blank(site):
    return your_turn.read(site / f"_sources/chapters/{PAGE}.ipynb")


def states_in(notebook, name):
    """What Python makes of each cell that checks this exercise."""
    exec(SET_UP, names := {})
    cells = [cell for cell in notebook.cells if your_turn.exercise_in(cell) == name]
    return [run(cell.source, names).state for cell in cells]


def changed_code(blank, notebook):
    before = {cell.id: cell.source for cell in blank.cells}
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    return {cell.id: cell.source for cell in code if cell.source != before[cell.id]}


def test_a_unit_stays_behind(at_a_desk):
    page = at_a_desk.open("eight-envelopes")
    assert Exercise(page, "all-pairs").answer(pairs="24,208 pairs") == "right"
    assert "pairs=24208," in fill_in(download(page), "all-pairs").source


def test_the_download_holds_answers_edits_and_the_name(at_a_desk, blank):
    at_a_desk.open("progress").get_by_label("Your name").fill("Zoë $& O'Neil")
    page = at_a_desk.open(PAGE)
    assert Exercise(page, "next-step").answer(group="group 2", weight="0,51") == "right"
    assert Exercise(page, "count-weights").answer(**{find("count-weights").boxes[0].name: '"); 1'})
    Exercise(page, "write-group").editor.fill(GROUP)
    cell = page.locator('[data-cell="promises"]')
    cell.get_by_role("button", name="Edit").click()
    cell.locator("textarea").fill("dilute = 0.5")

    worked = download(page)
    nbformat.validate(worked)
    assert "group=2,\n    weight=0.51," in fill_in(worked, "next-step").source
    assert fill_in(worked, "write-group").source == f'{GROUP}\n\n\ncheck("write-group", group)'
    assert states_in(worked, "count-weights") == ["open"]
    changed = changed_code(blank, worked)
    assert changed.pop("promises") == "dilute = 0.5"
    assert changed.pop("your-name").endswith("# Your name: Zoë $& O'Neil")
    assert f'handout = "{at_a_desk.url}_static/handout.zip"' in changed.pop("install")
    assert changed.keys() == {"next-step", "write-group", "count-weights"}

    page.get_by_label("Download this page").click()
    plain = download(page, page.get_by_role("link", name="Blank notebook"))
    assert [*changed_code(blank, plain)] == ["install"]


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_every_pencil_answer_survives_the_trip(at_a_desk, name):
    """Each is given on its last variant, which most notebooks do not ask."""
    page = at_a_desk.open(name)
    ids = page.eval_on_selector_all(
        "[data-exercise]:has(form > script)", "(all) => all.map((el) => el.dataset.exercise)"
    )
    records = {}
    for exercise in ids:
        key, variant = [*find(exercise).variants.items()][-1]
        typed = {box: str(value) for box, value in variant.answer.items()}
        records[exercise] = {"variant": key, "answers": {key: typed}}
    saved(page, records)
    worked = download(page)
    assert all(states_in(worked, exercise)[-1] == "right" for exercise in ids)

    page.evaluate("localStorage.clear()")
    progress = at_a_desk.open("progress")
    assert "need a look" not in import_notebooks(progress, worked)
    work = saved(progress)
    assert {name: (each["variant"], each["state"]) for name, each in work["exercises"].items()} == {
        name: (each["variant"], "right") for name, each in records.items()
    }
    assert work["reviews"].keys() == records.keys()


def test_a_trip_with_no_new_work_changes_nothing(at_a_desk):
    page = at_a_desk.open(PAGE)
    assert Exercise(page, "next-step").answer(group=" 2", weight="51/100") == "right"
    assert Exercise(page, "write-group").run(f"{GROUP}\n") == "right"
    before = saved(page)
    said = import_notebooks(at_a_desk.open("progress"), download(page))
    assert "2 are right" in said and "moved aside" not in said
    assert saved(page) == before


def test_a_trip_moves_no_other_variant_or_replaced_solution(at_a_desk):
    page = at_a_desk.open(PAGE)
    step, worth = Exercise(page, "next-step"), Exercise(page, "read-worth")
    assert step.answer(group="2", weight="51/100") == "right"
    assert step.answer(weight="7") == "wrong"
    assert worth.answer(worth="0") == "right"
    worth.press("Another one")
    assert worth.answer(worth="77") == "wrong"
    solved = {"solved": True, "solvedWith": {"code": GROUP}, "state": "wrong", "tries": 2}
    before = saved(page, {"write-group": solved | {"code": "def group(a, b):\n    return 'a'"}})
    assert "moved aside" not in import_notebooks(at_a_desk.open("progress"), download(page))
    after = saved(page)["exercises"]
    for name, record in before["exercises"].items():
        for field in ("answers", "code", "earlier", "solvedWith"):
            assert after[name][field] == record[field], name


def test_an_older_starter_displaces_no_attempt(at_a_desk, blank):
    old = 'def {0}(spot, width):\n    """Old."""\n{1}    return ...\n\ncheck("write-{0}", {0})'
    fill_in(blank, "write-group").source = old.format("group", "")
    fill_in(blank, "write-feature").source = old.format("feature", "    # fill in\n").replace(
        "spot,", "spot, spots,"
    )
    progress = at_a_desk.open("progress")
    mine = {"code": "mine", "state": "wrong", "tries": 1}
    before = saved(progress, {"write-group": mine, "write-feature": mine})["exercises"]
    assert "moved aside" not in import_notebooks(progress, blank)
    after = saved(progress)["exercises"]
    assert after["write-group"] == before["write-group"]
    assert after["write-feature"]["code"] == "mine"
    assert "# fill in" in after["write-feature"]["earlier"][0]


def test_a_long_import_shows_its_progress_and_can_be_stopped(at_a_desk, blank):
    fill_in(blank, "write-group").source = find("write-group").cell(solved=True)
    blank.cells.insert(0, new_code_cell("while True: pass"))
    progress = at_a_desk.open("progress")
    expect(progress.get_by_role("button", name="Import")).to_be_visible()
    file = {"name": "a.ipynb", "mimeType": "", "buffer": nbformat.writes(blank).encode()}
    progress.locator('[data-progress] [type="file"]').set_input_files([file, file])
    expect(progress.locator(".bp-importing")).to_contain_text("Running cell 1 of")
    progress.get_by_role("button", name="Stop").click()
    expect(progress.get_by_text("Stopped. Nothing of this file")).to_have_count(1)
    expect(progress.get_by_role("button", name="Import")).to_be_focused()
    assert saved(progress)["exercises"] == {} and progress.locator("iframe").count() == 0


def test_an_import_marks_afresh_and_names_what_it_left(at_a_desk, blank):
    answers = {
        "next-step": 'check("next-step", 2, 1.0 + 0.1 * -4.9)',
        "last-step": find("last-step").cell().replace("...", "7"),
        "read-worth": find("read-worth").cell().replace("...", "100 + 1"),
        "which-group": 'check("which-group", 1 / 0)',
        "pick-a-move": "I deleted it",
        "write-group": GROUP.replace("(spot - 1)", "less(spot)") + '\ncheck("write-group", group)',
        "write-feature": find("write-feature").cell().replace("...", "[]"),
        "write-td-step": find("write-td-step").cell(solved=True),
    }
    for name, source in answers.items():
        fill_in(blank, name).source = source
    blank.cells.append(new_code_cell('check("write-td-step", nudge)'))
    blank.cells.insert(0, new_code_cell("def less(x): return x - 1"))
    blank.cells.append(new_code_cell('check("from-elsewhere", 1)'))
    fill_in(blank, "last-step").outputs = [nbformat.v4.new_output("stream", text="✓ Right")]

    progress = at_a_desk.open("progress")
    assert "3 are right" in import_notebooks(progress, blank)
    notes = progress.locator('[data-progress] > [role="status"] li')
    expect(notes).to_have_count(4)
    for name, words in [
        ("which-group", "not brought"),
        ("pick-a-move", "deleted or changed"),
        ("write-group", "only with the rest of the notebook"),
    ]:
        expect(notes.filter(has=progress.locator(f'[href$="-{name}"]'))).to_contain_text(words)
    expect(notes.filter(has_text="from-elsewhere")).to_contain_text("no such exercise")
    assert saved(progress)["reviews"].keys() == {"next-step", "write-group", "write-td-step"}

    page = at_a_desk.open(PAGE)
    expect(Exercise(page, "next-step").box("weight")).to_have_value("0.51")
    expect(Exercise(page, "write-td-step").editor).to_have_value(find("write-td-step").solution)
    expect(Exercise(page, "read-worth").root.locator("input").first).to_have_value("101")
    states = [Exercise(page, name).state for name in answers]
    assert states == ["right", "wrong", "wrong", "open", "open", "open", "wrong", "right"]


def test_the_prose_below_a_deleted_cell_is_not_taken_for_its_code(at_a_desk, blank):
    blank.cells.remove(fill_in(blank, "write-feature"))
    progress = at_a_desk.open("progress")
    assert "not brought" in import_notebooks(progress, blank)
    assert saved(progress)["exercises"] == {}


def test_several_files_are_imported_and_a_bad_one_is_named(at_a_desk, blank):
    fill_in(blank, "next-step").source = find("next-step").cell(solved=True)
    progress = at_a_desk.open("progress")
    said = import_notebooks(progress, "{", json.dumps({"cells": []}), blank)
    assert "damaged notebook" in said and "none of the book's exercises" in said
    assert "1 is right" in said


def test_the_site_carries_the_handout_that_its_notebooks_install(site, blank):
    assert f'edition = "{edition()}"' in install_cell.find_cell(blank).source
    names = set(zipfile.ZipFile(site / "_static/handout.zip").namelist())
    assert {f"bypencil-{edition()}-py3-none-any.whl", "start-here.ipynb", f"{PAGE}.ipynb"} <= names
    assert not {"progress.md", "review.md", "index.md"} & names
