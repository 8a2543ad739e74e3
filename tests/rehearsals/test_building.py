"""Builds of a cut-down book, each about one thing that can go wrong."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from bypencil.exercises import find
from bypencil.pusht.diaries import PRACTICE_FILE
from pencilpress.commands import builder
from pencilpress.notebooks import install_cell, your_turn
from pencilpress.site import vendor
from tests.support.books import (
    SET_UP,
    add_remote,
    files_in,
    fill_in,
    leaks,
    list_pages,
    notebook_of,
    run_command,
    tiny_book,
    work_in,
)
from tests.support.browsing import Exercise, Reader, served
from tests.support.classroom import Report, progress, record, zipped

PRINTS = """from bypencil.helper import WIDTH
from bypencil.pusht import chosen_diary, load_diary
print("width", WIDTH, "games", len(load_diary(chosen_diary()).game_ends))"""
UNSHOWABLE = """class Figure:
    def _repr_html_(self):
        raise KeyError("the real one")
Figure()"""


def text_of(site, name):
    return (site / f"chapters/{name}.html").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def first(tmp_path_factory, builds):
    """A book that a reader has worked in, built without npm and with a diary's relative path."""
    book = tiny_book(tmp_path_factory.mktemp("first"), SET_UP, PRINTS, 'check("write-group")')
    page = your_turn.read(book / "chapters/one.ipynb")
    page.cells[2].metadata.tags = ["publish"]  # or it would be in doubt, beside an answer
    nbformat.write(page, book / "chapters/one.ipynb")
    work_in(book / "chapters/one.ipynb")
    (book / "src/bypencil/helper.py").write_text("WIDTH = 20")
    (book / "chapters/exam.md").write_text("# Exam\nZebras\n```{your-turn} next-step\n```\n")
    (book / "chapters/progress.md").write_text("# Progress\n```{progress}\none.ipynb\n```\n")
    (book / "chapters/class-report.md").write_text("# Report\n```{class-report}\n```\n")
    list_pages(book, "progress", "exam", "one", "class-report")
    folders = os.environ["PATH"].split(os.pathsep)
    without_npm = [folder for folder in folders if not shutil.which("npm", path=folder)]
    settings = {"PATH": os.pathsep.join(without_npm), "BYPENCIL_DIARY": PRACTICE_FILE.name}
    command = [sys.executable, "-c", "from pencilpress.commands.cli import main; main()"]
    with (book / "log").open("w") as log:
        subprocess.run(
            [*command, "build", book],
            cwd=PRACTICE_FILE.parent,
            env=os.environ | settings,
            stdout=log,
            stderr=log,
            check=True,
        )
    return book


@pytest.fixture
def book(first, tmp_path):
    return shutil.copytree(first, tmp_path / "book")


def test_a_readers_work_is_not_published(first):
    site = builder.site_of(first)
    assert leaks(files_in(first / "chapters")) and not leaks(files_in(first / "_build"))
    assert "_sources/chapters/one.ipynb" in text_of(site, "one")
    download = your_turn.read(site / "_sources/chapters/one.ipynb")
    assert fill_in(download, "write-group").source == find("write-group").cell()
    assert "one.ipynb, cell 7: it tries out an answer" in (first / "log").read_text(
        encoding="utf-8"
    )


def test_no_kernel_can_be_overheard(first):
    assert "without encryption" not in (first / "log").read_text(encoding="utf-8")


def test_progress_follows_the_contents_and_lists_markdown_exercises(first):
    site = builder.site_of(first)
    assert 'data-exercise="next-step"' in text_of(site, "exam")
    page = BeautifulSoup(text_of(site, "progress"), "html.parser")
    assert [link["href"] for link in page.select("[data-for] a")] == [
        "exam.html#exercise-next-step",
        "one.html#exercise-write-group",
    ]


def test_a_plain_rebuild_follows_the_helpers_the_remote_and_the_contents(book):
    site = builder.site_of(book)
    assert "width 20 games 200" in text_of(site, "one") and "mybinder" not in text_of(site, "one")
    assert b"zebra" in (site / "searchindex.js").read_bytes()
    (book / "src/bypencil/helper.py").write_text("WIDTH = 321")
    add_remote(book, "https://someone:s3cret@github.com/owner/fork.git")
    list_pages(book, "progress", "one")
    (site / "CNAME").write_text("book.example.org")
    builder.run_python(book, "-c", builder.JUPYTER_BOOK, "build", book)

    page, files = text_of(site, "one"), files_in(site)
    assert "width 321" in page and "s3cret" not in page
    assert "https://mybinder.org/v2/gh/owner/fork/trunk?urlpath=lab/tree/chapters/one.ipynb" in page
    assert (
        "https://colab.research.google.com/github/owner/fork/blob/trunk/chapters/one.ipynb" in page
    )
    front_door = "https://mybinder.org/v2/gh/owner/fork/trunk?urlpath=lab/tree/start-here.ipynb"
    assert front_door in text_of(site, "progress")  # which is now the first page
    assert "https://github.com/owner/fork/issues/new" in page
    download = files[Path("_sources/chapters/one.ipynb")]
    assert b"https://github.com/owner/fork" in download and b"s3cret" not in download
    assert not [name for name in files if name.stem == "exam"] and not leaks(files)
    assert b"zebra" not in files[Path("searchindex.js")] and Path("CNAME") in files
    assert "next-step" not in text_of(site, "progress")


@pytest.mark.parametrize(
    ("page", "source", "message"),
    [
        ("one.ipynb", "1 / 0", "one.ipynb, cell 2: ZeroDivisionError"),
        ("one.ipynb", UNSHOWABLE, "one.ipynb, cell 2: KeyError: 'the real one'"),
        ("one.ipynb", f'{SET_UP}\ncheck("no-such")', "one.ipynb: "),
        ("exam.md", "```{your-turn} no-such\n```", "chapters/exam: "),
    ],
)
def test_a_fault_fails_the_build_and_keeps_the_last_site(book, page, source, message, capfd):
    before, file = files_in(builder.site_of(book)), book / "chapters" / page
    is_notebook = file.suffix == ".ipynb"
    file.write_text(json.dumps(notebook_of(source)) if is_notebook else f"# Exam\n{source}\n")
    list_pages(book, file.stem)
    assert run_command("build", book).exit_code == 1
    errors = capfd.readouterr().err
    assert message in errors and files_in(builder.site_of(book)) == before
    if "no-such" in source:
        (line,) = errors.strip().splitlines()
        assert "no-such" in line


def test_each_fault_in_a_page_gets_a_line_with_its_cell_and_remedy(book, capfd):
    faults = {
        "[Gone](gone.md)": "mend the link",
        "![Gone](gone.png)": "mend the link",
        '<img src="gone.gif">': "mend the link",
        "![Pasted](attachment:a.png)": "Paste it again",
        r"$\nosuch$": "plain TeX",
        r"\begin{cases} a \end{cases}": "two lines of $$",
        "{cite}`someone`": "bibtex_bibfiles",
    }
    before, page = files_in(builder.site_of(book)), notebook_of()
    page.cells += [nbformat.v4.new_markdown_cell(text) for text in faults]
    nbformat.write(page, book / "chapters/one.ipynb")
    list_pages(book, "one")
    assert run_command("build", book).exit_code == 1
    lines = capfd.readouterr().err.splitlines()
    for cell, remedy in enumerate(faults.values(), 2):
        assert any(f"one.ipynb, cell {cell}:" in line and remedy in line for line in lines), (
            cell,
            lines,
        )
    assert files_in(builder.site_of(book)) == before


def test_no_widget_stalls_the_build_whoever_runs_its_page(book):
    """Left to itself, nbclient misses the reply to about one such cell in eight."""
    cells = [f"interact(lambda n: print(n * {number}, 'pairs'), n=3);" for number in range(30)]
    page = notebook_of("from ipywidgets import interact", *cells)
    nbformat.write(page, book / "chapters/one.ipynb")
    page.metadata.mystnb = {"execution_timeout": 60}  # which leaves it to myst-nb
    nbformat.write(page, book / "chapters/two.ipynb")
    list_pages(book, "one", "two")
    builder.build(book)
    assert all("87 pairs" in text_of(builder.site_of(book), name) for name in ("one", "two"))


def test_checking_links_keeps_the_site(book):
    list_pages(book, "exam")
    builder.run_python(book, "-c", builder.JUPYTER_BOOK, "build", "--builder=linkcheck", book)
    site = builder.site_of(book)
    assert (site / "output.txt").is_file() and "width 20" in text_of(site, "one")


def test_without_npm_the_same_versions_come_from_jsdelivr(first, browser, npm):
    assert "from jsDelivr" in (first / "log").read_text(encoding="utf-8")
    packages = {
        f"{name}@{version}": vendor.npm_package(name, version)
        for name, (version, _) in vendor.SCRIPTS.items()
    }
    asked = set()

    def stand_in(route):
        package, file = re.search(r"/npm/(.+@[\d.]+)/(.*)", route.request.url).groups()
        asked.add(package)
        route.fulfill(path=packages[package] / file, headers={"Access-Control-Allow-Origin": "*"})

    with served(builder.site_of(first)) as url:
        reader = Reader(browser, url)
        reader.context.route("https://cdn.jsdelivr.net/npm/**", stand_in)
        page = reader.open("one")
        page.evaluate("document.fonts.ready.then(() => {})")
        assert Exercise(page, "write-group").run(find("write-group").solution) == "right"
        report = Report(reader.open("class-report"))
        work = {"write-group": record("write-group", find("write-group").solution)}
        report.drop({"class.zip": zipped({"a.json": progress("Ada", work)})})
        assert report.solved() == {"Ada": {"write-group"}}
        report.drop({"grades.csv": "Student,ID,Section,Homework (7)\nAda,1,A,\n"})
        expect(report.root).to_contain_text("Homework (7)")
        reader.context.close()
    assert asked == packages.keys() and reader.errors == []


def test_a_book_can_be_named_or_stood_in(tmp_path, monkeypatch):
    book = tiny_book(tmp_path / "book", "import bypencil", 'check("write-group")')
    add_remote(book, "https://github.com/owner/fork")
    monkeypatch.chdir(tmp_path)
    assert run_command("notebooks", "named", "book", "--solutions").exit_code == 0
    assert run_command("notebooks", "stock").exit_code == 0
    monkeypatch.chdir("book/chapters")
    assert run_command("notebooks", "../../inside").exit_code == 0
    written = sorted(file.name for file in tmp_path.glob("[ni]*/*.ipynb"))
    assert written == ["one.ipynb"] * 2 + ["start-here.ipynb"] * 2
    named = your_turn.read(tmp_path / "named/one.ipynb")
    assert "// group_size" in fill_in(named, "write-group").source
    assert "https://github.com/owner/fork" in install_cell.find_cell(named).source
    assert (tmp_path / "stock/walk-lab.ipynb").is_file()
    assert run_command("notebooks", tmp_path / "named", book).exit_code == 1
