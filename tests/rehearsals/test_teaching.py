"""From `bypencil new` to the class report, by the text of For teachers."""

import re
import shlex
from pathlib import Path

import nbformat

from bypencil.exercises import EXERCISES
from pencilpress.commands import builder, copies
from pencilpress.notebooks import your_turn
from tests.support.books import list_pages, notebook_of, run_command, tiny_book
from tests.support.browsing import Reader, served
from tests.support.classroom import Report
from tests.support.environments import Environment

PAGE = (copies.home() / "chapters/teachers.md").read_text(encoding="utf-8")
STEPS = PAGE.partition("## Add an exercise")[2].partition("\n## ")[0]
RUN_CELLS = """import json, sys
for cell in json.load(open(sys.argv[1], encoding="utf-8"))["cells"]:
    if cell["cell_type"] == "code":
        exec("".join(cell["source"]).replace("\\ncheck(", "\\nverdict = check("))
print(repr(verdict))"""


def test_edit_opens_jupyterlab_on_the_copys_own_exercises(tmp_path):
    book = tiny_book(tmp_path / "book")
    stand_in = "import os, bypencil\nopen('seen', 'w').write(f'{os.getcwd()} {bypencil.__file__}')"
    (book / "src/jupyterlab.py").write_text(stand_in)
    assert run_command("edit", book).exit_code == 0
    assert (book / "seen").read_text() == f"{book} {book / 'src/bypencil/__init__.py'}"


def follow(commands, monkeypatch):
    for program, *arguments in map(shlex.split, commands.splitlines()):
        if program == "cd":
            monkeypatch.chdir(*arguments)
        else:
            result = run_command(*arguments)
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
    set_up = next(
        each for each in your_turn.read(Path(chapter)).cells if "import check" in each.source
    )
    nbformat.write(notebook_of(set_up.source, cell), chapter)
    Path("chapters/report.md").write_text("# Report\n```{class-report}\n```\n")
    list_pages(book, Path(chapter).stem, "report")
    follow(finish, monkeypatch)
    for check in (["check", "--ignore=F401,RUF100"], ["format", "--check"]):
        builder.run_python(book, "-m", "ruff", *check, module, chapter)
    builder.run_python(book, "-m", "pytest", "-q", "tests/book/test_code_cases.py", "-k", name)

    # A student, on a machine that has never seen the book
    handout = tmp_path / "handout"
    assert "pip install -r requirements.txt" in (handout / "README.md").read_text(encoding="utf-8")
    work = nbformat.read(handout / Path(chapter).name, 4)
    blank = next(each for each in work.cells if f'check("{name}"' in each.source)
    blank.source = blank.source.replace("...", "len(range(0, ticks, window))")
    nbformat.write(work, tmp_path / "ada.ipynb")
    blank.source = blank.source.replace("len(range(0, ticks, window))", "ticks // window")
    nbformat.write(work, tmp_path / "bo.ipynb")
    student = Environment(tmp_path / "student")
    student.install("-r", handout / "requirements.txt")
    assert "sphinx" not in student.versions() and not (student.packages / "pencilpress").exists()
    assert "Right. Well done." in student.run("python", "-Xutf8", "-c", RUN_CELLS, "ada.ipynb")

    with served(builder.build(book)) as url:
        reader = Reader(browser, url)
        report = Report(reader.open("report"))
        report.drop(
            {file: (tmp_path / file).read_text("utf-8") for file in ("ada.ipynb", "bo.ipynb")}
        )
        assert report.solved() == {"ada.ipynb": {name}, "bo.ipynb": set()}
        assert "need a look too" in report.root.locator(".bp-mistakes").inner_text()
        reader.leave()
