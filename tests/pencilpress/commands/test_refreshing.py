"""`refresh` rewrites what it wrote, and nothing that anyone typed."""

import errno
import json
import re
import shlex
from copy import deepcopy
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from bypencil.exercises import find
from pencilpress.commands import refresher
from pencilpress.commands.copies import home
from pencilpress.notebooks import editions, tryouts, your_turn
from pencilpress.notebooks.contents import BookError
from tests.support.books import SET_UP, files_in, fill_in, list_pages, notebook_of, run_command

BLANK = find("next-step").cell()


def rewrite(notebook):
    return [cell.source for cell in your_turn.write_exercises(notebook, keep_typed=True)]


@pytest.fixture
def notebook():
    """A title, a question, its blank cell and the closing one."""
    written = notebook_of('check("next-step")')
    rewrite(written)
    return written


@pytest.mark.parametrize("call", ['check("next-step")', "check('next-step', ..., weight=...)\n"])
def test_a_bare_call_places_an_exercise(call):
    notebook = notebook_of(call)
    assert rewrite(notebook) == []
    assert "YOUR TURN" in notebook.cells[1].source and notebook.cells[2].source == BLANK


def test_untouched_cells_follow_their_definition(notebook, monkeypatch):
    monkeypatch.setattr(your_turn, "find", lambda _: find("write-group"))
    assert rewrite(notebook) == []
    assert find("write-group").title in notebook.cells[1].source
    assert notebook.cells[2].source == find("write-group").cell()


def test_cells_that_record_no_digest_count_as_typed():
    handouts = json.loads((home() / "tests/data/handouts-0.1.0.json").read_bytes())
    for handout in handouts.values():
        assert rewrite(notebook_of(*handout["solved"])) == handout["solved"]


@pytest.mark.parametrize(
    ("index", "text"),
    [
        (2, BLANK.replace("...", "2", 1)),
        (2, f"# is it 2?\n{BLANK}"),
        (2, 'check("next-step", group=2, weight=0.51)'),
        (2, 'check("next-step", my_group, my_weight)'),
        (2, "print('the call is gone')"),
        (1, "> My own wording"),
    ],
)
def test_typing_is_kept_every_time(notebook, index, text):
    notebook.cells[index].source = text
    before = deepcopy(notebook)
    assert rewrite(notebook) == rewrite(notebook) == [text]
    assert notebook == before


@pytest.mark.parametrize("index", [1, 2, 3])
@pytest.mark.parametrize("text", ['check("next-step", 2, 0.51)', 'check("next-step", a, b)'])
def test_another_cell_that_checks_is_left_alone(notebook, index, text):
    notebook.cells.insert(index, new_code_cell(text))
    assert rewrite(notebook) == []
    assert [cell.source for cell in notebook.cells].count(text) == 1
    assert len(notebook.cells) == 5 and fill_in(notebook, "next-step").source == BLANK


def test_a_question_goes_with_its_exercise_unless_it_was_edited(notebook):
    del notebook.cells[2]
    notebook.cells.append(new_markdown_cell("Mine", id="ask-write-group"))
    assert rewrite(notebook) == ["Mine"]
    assert [cell.source for cell in notebook.cells[1:]] == ["Mine"]


@pytest.fixture
def page(tmp_path):
    (tmp_path / "chapters").mkdir()
    list_pages(tmp_path, "one")
    (tmp_path / "_config.yml").touch()
    nbformat.write(notebook_of(SET_UP, 'check("next-step")'), tmp_path / "chapters/one.ipynb")
    return tmp_path / "chapters/one.ipynb"


def test_refresh_says_where_it_kept_typing_and_leaves_other_notebooks(page, tmp_path, capsys):
    half_typed = 'def group(spot,\ncheck("write-group", group)'
    notebook = notebook_of(SET_UP, 'check("next-step")', 'check("write-group")', "6 * 7")
    your_turn.write_exercises(notebook)
    fill_in(notebook, "write-group").source = half_typed
    nbformat.write(notebook, page)
    own = page.with_name("mine.ipynb")
    own.write_bytes(before := page.read_bytes())
    assert refresher.main(tmp_path) == 0
    assert "one.ipynb, cell 7: kept what was typed" in capsys.readouterr().out
    cells = your_turn.read(page).cells
    assert [cells[4].source, cells[6].source] == [BLANK, half_typed]
    assert cells[7].outputs[0].data["text/plain"] == "42" and own.read_bytes() == before


def test_a_failing_cell_changes_nothing(page, tmp_path, capsys):
    nbformat.write(notebook_of("1 / 0"), page)
    before = files_in(tmp_path)
    assert refresher.main(tmp_path) == 1
    assert "one.ipynb is unchanged" in capsys.readouterr().err and files_in(tmp_path) == before


def test_a_save_during_the_run_is_kept(page, monkeypatch):
    monkeypatch.setattr(refresher.NotebookClient, "execute", lambda _: page.write_text("saved"))
    with pytest.raises(BookError, match="saved meanwhile"):
        refresher.refresh(page)
    assert files_in(page.parent) == {Path(page.name): b"saved"}


def test_a_full_disk_leaves_the_notebook_whole(page, monkeypatch):
    def write_half(_notebook, path):
        path.write_text('{"cells": [')
        raise OSError(errno.ENOSPC, "No space left on device")

    before = files_in(page.parent)
    monkeypatch.setattr(refresher.NotebookClient, "execute", lambda _: None)
    monkeypatch.setattr(nbformat, "write", write_half)
    with pytest.raises(OSError, match="No space"):
        refresher.refresh(page)
    assert files_in(page.parent) == before


def test_only_a_notebook_without_answers_has_its_cells_recorded(page):
    def refresh_with(answer, new_cell):
        notebook = your_turn.read(page)
        fill_in(notebook, "next-step").source = answer
        notebook.cells.append(new_code_cell(new_cell))
        nbformat.write(notebook, page)
        refresher.refresh(page)

    refresh_with('check("next-step")', "the_authors = 1")
    refresh_with('check("next-step", 2, 0.51)', "the_readers = 2")
    notebook = your_turn.read(page)
    assert [notebook.cells[at].source for at in tryouts.edited(notebook)] == ["the_readers = 2"]


def test_refresh_says_which_file_holds_a_reworded_question(page):
    refresher.refresh(page)
    notebook = your_turn.read(page)
    next(filter(your_turn.is_question, notebook.cells)).source = "My own words"
    nbformat.write(notebook, page)
    (line,) = refresher.refresh(page)
    assert "src/bypencil/exercises/state_aggregation.py" in line
    assert "My own words" in page.read_text(encoding="utf-8")


def test_the_command_that_a_refusal_names_blanks_the_answer_and_keeps_other_edits(page, capfd):
    def answer_and_save(notebook):
        fill_in(notebook, "next-step").source = 'check("next-step", 2, 0.51)'
        notebook.cells.append(new_code_cell('check("next-step", 2, 0.52)'))
        nbformat.write(notebook, page)

    refresher.refresh(page)
    notebook = your_turn.read(page)
    notebook.cells[2].source += "  # a mended typo"
    edited = [cell.source for cell in notebook.cells]
    answer_and_save(notebook)
    with pytest.raises(BookError) as refusal:
        editions.for_students(your_turn.read(page), page=page)
    assert re.findall(r"cell (\d+)", str(refusal.value)) == ["5", "7"]

    assert run_command(*shlex.split(str(refusal.value).partition("bypencil ")[2])).exit_code == 0
    assert [cell.source for cell in your_turn.read(page).cells] == edited
    assert "cell 3: kept your edit" in capfd.readouterr().out
    answer_and_save(your_turn.read(page))  # the edit is now the book's
    assert "a mended typo" in editions.for_students(your_turn.read(page), page=page)
