"""After each kind of edit, a build runs only what it must, and equals a clean one."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_markdown_cell

from bypencil.pusht import load_diary, sample_games, save_diary
from bypencil.windows import Diary
from pencilpress.commands import builder, file_tree
from tests.support.books import SET_UP, files_in, list_pages, notebook_of, tiny_book

READS = """import glob, helper
from pathlib import Path
print(Path("num" + "bers.txt").read_text(), helper.WIDTH, len(glob.glob("runs" + "/*")))"""
PLAYS = """from bypencil.explorers import GamePlayer
from bypencil.pusht import chosen_diary, load_diary, sample_games
GamePlayer(sample_games(load_diary(chosen_diary()), 300))"""
PROSE = 'Zebras graze. <a href="notes.txt">Notes</a>, [data](data.csv) and ![a dot](dot.svg).'
DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
LONG_AGO = 1_000_000_000
BIB = "@book{it, author={Ash, A.}, title={Trees}, publisher={P}, year={2001}}"
QUOTES = """# Quotes
See {cite}`it`.
```{card}
:img-top: card.svg
A card
```
```{include} part.txt
```
```{bibliography}
```
"""
WRITES = "Path('total' + '.txt').write_text(Path('numbers.txt').read_text() + '0');"
FILES = {
    "chapters/quotes.md": QUOTES,
    "chapters/part.txt": "![A part](part.svg)",
    "chapters/card.svg": DOT,
    "chapters/part.svg": DOT,
    "sources.bib": BIB,
    "chapters/index.md": "# Start\nSee [](one.ipynb).\n```{progress}\n```\n",
    "chapters/glossary.md": "# Words\n| A | B |\n|---|---|\n| dilute | discount |\n",
    "chapters/text.md": "---\nfile_format: mystnb\nkernelspec: {name: python3}\n---\n"
    "# Text\n```{code-cell}\nprint(open('numbers.txt').read())\n```\n",
    "chapters/numbers.txt": "41",
    "chapters/helper.py": "WIDTH = 20",
    "chapters/runs/a.txt": "",
    "chapters/notes.txt": "notes",
    "chapters/data.csv": "1",
    "chapters/dot.svg": DOT,
    "_static/own.css": "p {}",
}


def build(book, settings):
    """Returns the names of the notebooks that were run."""
    command = [sys.executable, "-c", "from pencilpress.commands.cli import main; main()"]
    said = subprocess.check_output([*command, "build", book], env=os.environ | settings, text=True)
    return {*re.findall(r"Running chapters/(\w+)", said)}


def replace(name, old, new):
    def edit(book, _settings):
        text = (book / name).read_text(encoding="utf-8")
        assert old in text
        (book / name).write_text(text.replace(old, new), encoding="utf-8")

    return edit


def write(name, text):
    """As an unzip does, it leaves the file with an old date: here, the very one that it had."""

    def edit(book, _settings):
        (book / name).write_text(text)
        os.utime(book / name, (LONG_AGO, LONG_AGO))

    return edit


def use_own_diary(book, settings):
    games = sample_games(load_diary("practice"), 300)
    save_diary(Diary(games.situations + 0.5, games.decisions, games.game_ends), book / "own.npz")
    settings.update(BYPENCIL_DIARY=str(book / "own.npz"), BYPENCIL_PUBLISH_GAMES="yes")


def remove_a_page(book, _settings):
    list_pages(book, "index", "one", "two")
    (book / "_static/own.css").unlink()


ONE, ALL = "chapters/one.ipynb", {"one", "two", "after"}
EDITS = {
    "prose": (replace(ONE, "Zebras graze.", r"Yaks *roam* by $\\omega$."), set()),
    "a title": (replace(ONE, "# One", "# First"), set()),
    "a linked file": (write("chapters/data.csv", "22"), set()),
    "the links": (replace(ONE, PROSE.partition(". ")[2].replace('"', '\\"'), ""), set()),
    "an exercise": (replace(ONE, "write-group", "write-count"), {"one"}),
    "code": (replace(ONE, "helper.WIDTH", "-helper.WIDTH"), {"one"}),
    "a file that is read": (write("chapters/numbers.txt", "42"), {"one", "after"}),
    "a file that is written": (write("chapters/total.txt", "0"), {"one"}),
    "a bibliography": (write("sources.bib", BIB.replace("Ash", "Elm")), set()),
    "a card's image": (write("chapters/card.svg", DOT.replace("9", "8")), set()),
    "an included image": (write("chapters/part.svg", DOT.replace("9", "7")), set()),
    "a module": (write("chapters/helper.py", "WIDTH = 321"), {"one"}),
    "a folder that is listed": (write("chapters/runs/b.txt", ""), {"one"}),
    "the package": (replace("src/bypencil/explorers/game_player.py", "Look th", "Go th"), ALL),
    "the diary": (use_own_diary, ALL),
    "privacy": (lambda _book, settings: settings.pop("BYPENCIL_PUBLISH_GAMES"), ALL),
    "the contents": (remove_a_page, set()),
}


@pytest.fixture(scope="module")
def book(tmp_path_factory, builds):
    book = tiny_book(tmp_path_factory.mktemp("rebuilt") / "book")
    one = notebook_of(SET_UP, READS, WRITES, 'check("write-group")')
    one.cells.insert(1, new_markdown_cell(PROSE))
    nbformat.write(one, book / ONE)
    nbformat.write(notebook_of(PLAYS), book / "chapters/two.ipynb")
    nbformat.write(notebook_of("print(open('total.txt').read())"), book / "chapters/after.ipynb")
    file_tree.write_all(book, {Path(name): text.encode() for name, text in FILES.items()})
    for name in FILES:
        os.utime(book / name, (LONG_AGO, LONG_AGO))
    with (book / "_config.yml").open("a") as config:
        config.write("bibtex_bibfiles: [sources.bib]\n")
    list_pages(book, "index", "one", "two", "after", "glossary", "text", "quotes")
    assert build(book, {}) == ALL and build(book, {}) == set()
    return book


@pytest.fixture(scope="module")
def settings():
    return {}


@pytest.mark.parametrize("kind", EDITS)
def test_an_edit(book, settings, kind):
    """Each edit builds on the last."""
    edit, must_run = EDITS[kind]
    site = builder.site_of(book)
    before = files_in(site)
    untouched = (site / "chapters/two.html").stat().st_mtime_ns
    edit(book, settings)
    assert build(book, settings) == must_run
    rebuilt = files_in(site)
    assert (rebuilt == before) is (kind == "a file that is written")
    if kind == "prose":
        assert (site / "chapters/two.html").stat().st_mtime_ns == untouched

    shutil.rmtree(book / "_build")
    (book / "chapters/total.txt").unlink()
    build(book, settings)
    clean = files_in(site)
    assert [name for name in clean | rebuilt if clean.get(name) != rebuilt.get(name)] == []


def test_a_fault_fails_every_build_until_it_is_mended(book, settings):
    replace("chapters/index.md", "See ", "See [this](gone.md) and ")(book, settings)
    for _ in range(2):
        with pytest.raises(subprocess.CalledProcessError):
            build(book, settings)
