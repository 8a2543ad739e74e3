"""The package, installed away from a checkout that a reader has worked in."""

import shlex
import subprocess
import sys

import nbformat
import pytest

from bypencil.exercises import find
from pencilpress.commands import copies, file_tree
from tests.support.books import (
    SECRET,
    commit_all,
    files_in,
    leaks,
    list_pages,
    notebook_of,
    work_in,
)
from tests.support.browsing import Exercise, Reader
from tests.support.environments import Environment

IMPORT_EVERYTHING = """import importlib, pkgutil, {0}
for module in pkgutil.walk_packages({0}.__path__, "{0}."):
    if module.name != "pencilpress.commands.pdf":  # it needs the extra `teach`
        importlib.import_module(module.name)"""


@pytest.fixture
def checkout(tmp_path):
    file_tree.write_all(checkout := tmp_path / "checkout", copies.project_files())
    work_in(checkout / "chapters/state-aggregation.ipynb")
    for stray in ("chapters/grades.csv", "src/bypencil/notes.txt"):
        (checkout / stray).write_text(SECRET)
    return checkout


def test_a_plain_install_hands_out_notebooks_and_says_how_to_get_the_rest(checkout, tmp_path):
    plain = Environment(tmp_path / "plain env")
    plain.install(checkout)
    assert {"sphinx", "jupyter-book"}.isdisjoint(plain.versions())
    plain.run("python", "-c", IMPORT_EVERYTHING.format("bypencil"))
    plain.run("bypencil", "notebooks", "handout")
    assert (tmp_path / "handout/walk-lab.ipynb").is_file()

    plain.run("bypencil", "new", "book")
    for command in ("build", "serve", "refresh"):
        with pytest.raises(subprocess.CalledProcessError) as refusal:
            plain.run("bypencil", command, "book", stderr=subprocess.STDOUT)
        (line,) = refusal.value.output.splitlines()
    advice = shlex.split(line.partition("with: ")[2])
    assert "jupyter-book-1." in plain.run(*advice, "--dry-run")


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_with_the_site_extra_it_gives_a_clean_working_book(
    source, checkout, tmp_path, browser, npm
):
    if source == "wheel":
        make = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", checkout]
        subprocess.run(make, cwd=tmp_path, check=True)
        address = next(tmp_path.glob("*.whl")).as_uri()
    else:
        commit_all(checkout)
        address = f"git+{checkout.as_uri()}"
    there, book = Environment(tmp_path / "env"), tmp_path / "my book"
    there.install(f"bypencil[site] @ {address}")
    assert not any(leaks(files_in(there.packages / name)) for name in ("bypencil", "pencilpress"))

    there.run("bypencil", "new", book)
    clean, written = copies.project_files(), files_in(book)
    assert written.keys() == clean.keys()
    changed = [name.name for name in clean if written[name] != clean[name]]
    assert changed == ["state-aggregation.ipynb"]  # it has lost its outputs

    if source == "git":
        return  # it has given the very same files

    # The other tests build the whole book from these same files, so one page is enough here.
    explorer = "from bypencil import explorers\nexplorers.Staircase()"
    cells = [IMPORT_EVERYTHING.format("pencilpress"), explorer]
    page = notebook_of(*cells, 'check("next-step")', 'check("write-group")')
    nbformat.write(page, book / "chapters/one.ipynb")
    list_pages(book, "one")

    serve = [there.programs / "bypencil", "serve", book, "--port", "0"]
    with subprocess.Popen(serve, env=there.settings, stdout=subprocess.PIPE, text=True) as server:
        try:
            said = next(line for line in server.stdout if line.startswith("Serving"))
            reader = Reader(browser, said.split()[4])
            page = reader.open("one")
            staircase = page.locator('[data-explorer="staircase"]')
            staircase.get_by_role("slider", name="Group size").press("Home")
            assert "500 weights, error 0.0000" in staircase.inner_text()
            assert Exercise(page, "next-step").answer(group="2", weight="0.51") == "right"
            assert Exercise(page, "write-group").run(find("write-group").solution) == "right"
            reader.leave()
        finally:
            server.terminate()
