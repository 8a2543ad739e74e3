"""Colab, rehearsed: its Python and libraries, then each notebook from its install cell on."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import nbformat
import pytest

from pencilpress.commands import copies, file_tree
from pencilpress.notebooks import contents, editions, your_turn
from tests.bypencil.marking import test_cards
from tests.support.books import commit_all
from tests.support.environments import Environment

# From googlecolab/backend-info, for the image of August 2026
PYTHON = "3.13"
LIBRARIES = {
    "traitlets": "5.7.1",
    "ipython": "7.34.0",
    "ipykernel": "6.17.1",
    "jupyter_client": "7.4.9",
    "ipywidgets": "7.7.1",
    "anywidget": "0.9.21",
    "numpy": "2.1.3",
    "matplotlib": "3.10.0",
}
if freeze := os.environ.get("COLAB_FREEZE"):  # that repository's pip-freeze.txt, as it is today
    pins = (line.partition("==") for line in Path(freeze).read_text(encoding="utf-8").splitlines())
    LIBRARIES |= {name: version for name, _, version in pins if name in LIBRARIES}
ADDRESS = "https://github.com/owner/fork"


@pytest.fixture(scope="module")
def colab(tmp_path_factory, builds):
    """Runs a notebook there. The first one to run installs the package, as on Colab."""
    folder = tmp_path_factory.mktemp("colab")
    try:
        there = Environment(folder / "env", PYTHON)
    except subprocess.CalledProcessError:
        pytest.skip(f"needs Python {PYTHON} on PATH, or a network for uv to fetch it")
    there.install(*(f"{name}=={version}" for name, version in LIBRARIES.items()), "nbclient")
    before = there.versions()

    file_tree.write_all(book := folder / "book", copies.project_files())
    commit_all(book)
    # git takes the address to the local folder.
    there.settings |= {"GIT_CONFIG_COUNT": "1", "GIT_CONFIG_VALUE_0": ADDRESS}
    there.settings |= {"GIT_CONFIG_KEY_0": f"url.{book.as_uri()}.insteadOf"}

    def run(text):
        ran = there.run_notebook(text)
        shutil.rmtree(book, ignore_errors=True)  # so a second install would fail
        after = there.versions()
        assert before.items() <= after.items() and "bypencil" in after and "sphinx" not in after
        return ran

    return run


@pytest.mark.parametrize("page", contents.chapters(copies.home()), ids=lambda page: page.stem)
def test_a_solved_notebook_runs_and_no_library_is_replaced(colab, page):
    solved = editions.for_students(your_turn.read(page), solved=True, address=ADDRESS)
    notebook, trials = nbformat.reads(solved, 4), test_cards.trial_cells()
    notebook.cells += trials
    ran = colab(nbformat.writes(notebook))
    test_cards.compare(ran.cells[-len(trials) :])
    del ran.cells[-len(trials) :]
    assert not re.search("Wrong|Untried", ran.cells[-1].outputs[0].data["text/plain"])
    for place in your_turn.fill_ins(ran).values():
        assert ran.cells[place].outputs[0].data["text/plain"].startswith("✓")
    shown = [output.get("data", {}) for cell in ran.cells for output in cell.get("outputs", [])]
    has_widget = any("application/vnd.jupyter.widget-view+json" in data for data in shown)
    assert has_widget == any("explorers" in cell.source for cell in ran.cells if "outputs" in cell)
