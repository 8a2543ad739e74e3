"""A wheel made from a checkout that a reader has worked in, and used with nothing else."""

import subprocess
import sys
import venv

import nbformat
from books import SECRET, files_in, leaks, list_pages, notebook_of, work_in
from browsing import Exercise, Reader
from environments import link_dependencies, paths_of

from bypencil.commands import copies, writing
from bypencil.exercises import find

IMPORT_EVERYTHING = """import importlib, pkgutil, bypencil
for module in pkgutil.walk_packages(bypencil.__path__, "bypencil."):
    importlib.import_module(module.name)"""


def test_the_wheel_carries_a_clean_working_book(tmp_path, builds, browser, npm, monkeypatch):
    def run(*command):
        subprocess.run(command, cwd=tmp_path, check=True)

    clean, checkout, book = copies.project_files(), tmp_path / "checkout", tmp_path / "my book"
    writing.write_all(checkout, clean)
    work_in(checkout / "chapters/state-aggregation.ipynb")
    for stray in ("chapters/grades.csv", "src/bypencil/notes.txt"):
        (checkout / stray).write_text(SECRET)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", checkout)

    venv.create(tmp_path / "env", symlinks=sys.platform != "win32")
    programs, packages = paths_of(tmp_path / "env")
    install = ["--python", tmp_path / "env", "install", "--quiet", "--no-deps", "--no-compile"]
    run(sys.executable, "-m", "pip", *install, *tmp_path.glob("*.whl"))
    assert not leaks(files_in(packages))
    link_dependencies(packages)

    run(programs / "bypencil", "new", book)
    written = files_in(book)
    assert written.keys() == clean.keys()
    changed = [name.name for name in clean if written[name] != clean[name]]
    assert changed == ["state-aggregation.ipynb"]  # it has lost its outputs

    # The other tests build the whole book from these same files, so one page is enough here.
    explorer = "from bypencil import explorers\nexplorers.Staircase()"
    page = notebook_of(IMPORT_EVERYTHING, explorer, 'check("next-step")', 'check("write-group")')
    nbformat.write(page, book / "chapters/one.ipynb")
    list_pages(book, "one")
    run(programs / "bypencil", "build", book)

    serve = [programs / "bypencil", "serve", "my book", "--no-build", "--port", "0"]
    with subprocess.Popen(serve, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            reader = Reader(browser, server.stdout.readline().split()[4])
            page = reader.open("one")
            staircase = page.locator('[data-explorer="staircase"]')
            staircase.get_by_role("slider", name="Group size").press("Home")
            assert "500 weights, error 0.0000" in staircase.inner_text()
            assert Exercise(page, "next-step").answer(group="2", weight="0.51") == "right"
            assert Exercise(page, "write-group").run(find("write-group").solution) == "right"
            reader.leave()
        finally:
            server.terminate()
