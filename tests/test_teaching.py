"""From `bypencil new` to the class report, by the text of For teachers."""

import os
import re
import shlex
import subprocess
import sys
import venv
from pathlib import Path

import nbformat
import pytest
from books import fill_in, list_pages, notebook_of, tiny_book
from browsing import Reader, served
from classroom import Report
from click.testing import CliRunner
from environments import link_dependencies, paths_of

from bypencil.commands import building, copies
from bypencil.commands.cli import main
from bypencil.exercises import EXERCISES
from bypencil.site import installing, notebooks

PAGE = (copies.home() / "chapters/teachers.md").read_text(encoding="utf-8")
STEPS = PAGE.partition("## Add an exercise")[2].partition("\n## ")[0]
RUN_CELLS = """import json, sys
for cell in json.load(open(sys.argv[1], encoding="utf-8"))["cells"]:
    if cell["cell_type"] == "code":
        exec("".join(cell["source"]).replace("\\ncheck(", "\\nverdict = check("))
print(repr(verdict))"""


def follow(commands, monkeypatch):
    for program, *arguments in map(shlex.split, commands.splitlines()):
        if program == "cd":
            monkeypatch.chdir(*arguments)
        else:
            result = CliRunner().invoke(main, arguments)
            assert (program, result.exit_code) == ("bypencil", 0), result.output


def test_a_teachers_own_exercise_is_handed_out_and_marked(
    tmp_path, builds, browser, npm, monkeypatch
):
    start, finish = re.findall(r"```sh\n(.*?)```", STEPS, re.DOTALL)
    (definition,) = re.findall(r"```python\n(.*?)```", STEPS, re.DOTALL)
    module, chapter, cell = (
        re.search(pattern, STEPS)[1]
        for pattern in (r"`(src/\S+\.py)`", r"`(chapters/\S+\.ipynb)`", r"`(check\(.*?\))`")
    )
    monkeypatch.chdir(tmp_path)
    follow(start, monkeypatch)
    book, name = Path.cwd(), re.search('"(.*)"', cell)[1]
    if name not in EXERCISES:  # a teacher's copy may have taken these steps already
        with Path(module).open("a", encoding="utf-8") as file:
            file.write(f"\n\n{definition}")
    # The other tests run the whole book, so here the chapter is cut down to its set-up.
    set_up = next(at for at in notebooks.read(Path(chapter)).cells if "import check" in at.source)
    nbformat.write(notebook_of(set_up.source, cell), chapter)
    Path("chapters/report.md").write_text("# Report\n```{class-report}\n```\n")
    list_pages(book, Path(chapter).stem, "report")
    follow(finish, monkeypatch)
    for check in (["check", "--ignore=F401,RUF100"], ["format", "--check"]):
        building.run_python(book, "-m", "ruff", *check, module, chapter)
    building.run_python(book, "-m", "pytest", "-q", "tests/test_code_cases.py", "-k", name)

    # A student, on a machine that has never seen the book
    handout = tmp_path / "handout"
    assert "pip install -r requirements.txt" in (handout / "README.md").read_text(encoding="utf-8")
    work = nbformat.read(handout / Path(chapter).name, 4)
    blank = next(at for at in work.cells if f'check("{name}"' in at.source)
    blank.source = blank.source.replace("...", "len(range(0, ticks, window))")
    nbformat.write(work, tmp_path / "ada.ipynb")
    blank.source = blank.source.replace("len(range(0, ticks, window))", "ticks // window")
    nbformat.write(work, tmp_path / "bo.ipynb")
    with monkeypatch.context() as bare:
        bare.delenv("PYTHONPATH", raising=False)
        bare.chdir(tmp_path)
        venv.create("student", symlinks=sys.platform != "win32")
        programs, packages = paths_of(tmp_path / "student")
        pip = [sys.executable, "-m", "pip", "--python", "student", "install", "--quiet"]
        subprocess.run(
            [*pip, "--no-deps", "--no-compile", "-r", "handout/requirements.txt"], check=True
        )
        link_dependencies(packages)
        assert not (packages / "sphinx").exists()
        told = subprocess.check_output(
            [programs / "python", "-Xutf8", "-c", RUN_CELLS, "ada.ipynb"]
        )
        assert "Right. Well done." in told.decode()

    with served(building.build(book)) as url:
        reader = Reader(browser, url)
        report = Report(reader.open("report"))
        report.drop({at: (tmp_path / at).read_text("utf-8") for at in ("ada.ipynb", "bo.ipynb")})
        assert report.solved() == {"ada.ipynb": {name}, "bo.ipynb": set()}
        assert "need a look too" in report.root.locator(".bp-mistakes").inner_text()
        reader.leave()


def test_a_book_can_be_named_or_stood_in(tmp_path, builds, monkeypatch):
    book = tiny_book(tmp_path / "book", "import bypencil", 'check("write-group")')
    monkeypatch.chdir(tmp_path)
    follow("bypencil notebooks named book --solutions\nbypencil notebooks stock", monkeypatch)
    follow("cd book/chapters\nbypencil notebooks ../../inside", monkeypatch)
    assert [file.name for file in tmp_path.glob("[ni]*/*.ipynb")] == ["one.ipynb"] * 2
    assert (
        "// group_size"
        in fill_in(notebooks.read(tmp_path / "named/one.ipynb"), "write-group").source
    )
    assert (tmp_path / "stock/walk-lab.ipynb").is_file()
    assert (
        CliRunner().invoke(main, ["notebooks", str(tmp_path / "named"), str(book)]).exit_code == 1
    )


def test_the_install_cell_fetches_the_package_only_when_it_is_missing(tmp_path, builds):
    book, address = tiny_book(tmp_path / "book", "import bypencil"), "https://github.com/owner/fork"
    project = book / "pyproject.toml"  # the wheel's test covers the dependencies
    project.write_text(
        re.sub(r"(?s)(\ndependencies = \[)\n.*?\n]", r"\1]", project.read_text("utf-8"))
    )
    for step in ["init -q", f"remote add origin {address}", "add .", "commit -qm One"]:
        author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
        subprocess.run(["git", *author, *step.split()], cwd=book, check=True)
    assert CliRunner().invoke(main, ["notebooks", str(tmp_path / "out"), str(book)]).exit_code == 0
    cell = installing.find_cell(notebooks.read(tmp_path / "out/one.ipynb"))

    venv.create(tmp_path / "bare", with_pip=True, symlinks=sys.platform != "win32")
    programs, packages = paths_of(tmp_path / "bare")
    settings = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    # git takes the address to the local folder.
    settings |= {"GIT_CONFIG_COUNT": "1", "GIT_CONFIG_VALUE_0": address}
    settings |= {"GIT_CONFIG_KEY_0": f"url.{book.as_uri()}.insteadOf"}
    run = [programs / "python", "-c", f"{cell.source}\nimport bypencil"]
    subprocess.run(run, env=settings, check=True)
    assert (packages / "bypencil/windows.py").is_file()
    book.rename(tmp_path / "gone")
    subprocess.run(run, env=settings, check=True)


@pytest.mark.parametrize("typed", [False, True])
def test_the_install_cell_follows_the_repository_unless_it_was_typed_in(typed):
    notebook = notebook_of("import bypencil")
    installing.write_cell(notebook, "https://github.com/old/name")
    notebook.cells[1].source += "  # mine" * typed
    installing.write_cell(notebook, "https://github.com/new/name")
    assert len(notebook.cells) == 3 and ("/old/" in notebook.cells[1].source) == typed
