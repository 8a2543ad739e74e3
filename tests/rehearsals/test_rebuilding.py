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

# Each page has one input, so that one build can show every edit being noticed by itself.
PAGES = {
    "reads": "import shutil\nshutil.copy('num' + 'bers.txt', 'total.txt');",
    "after": "print(open('total.txt').read())",
    "writes": "from pathlib import Path\nPath('made.txt').write_text('made');",
    "imports": "import helper\nprint(helper.WIDTH)",
    "lists": "import glob\nprint(len(glob.glob('runs' + '/*')))",
}
PLAYS = """from bypencil.explorers import GamePlayer
from bypencil.pusht import chosen_diary, load_diary, sample_games
GamePlayer(sample_games(load_diary(chosen_diary()), 300))"""
PROSE = 'Zebras graze. <a href="notes.txt">Notes</a>, [data](data.csv) and ![a dot](dot.svg).'
DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
LONG_AGO = 1_000_000_000
BIB = "@book{it, author={Ash, A.}, title={Trees}, publisher={P}, year={2001}}"
FILES = {
    "chapters/cites.md": "# Cites\nSee {cite}`it`.\n```{bibliography}\n```\n",
    "chapters/card.md": "# Card\n```{card}\n:img-top: card.svg\nA card\n```\n",
    "chapters/includes.md": "# Includes\n```{include} part.txt\n```\n",
    "chapters/links.md": "# Links\n[Some data](more.csv)\n",
    "chapters/more.csv": "1",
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


def build(book, **settings):
    """Returns the names of the notebooks that were run."""
    command = [sys.executable, "-c", "from pencilpress.commands.cli import main; main()"]
    said = subprocess.check_output([*command, "build", book], env=os.environ | settings, text=True)
    return {*re.findall(r"Running chapters/(\w+)", said)}


def replace(name, old, new):
    def edit(book):
        text = (book / name).read_text(encoding="utf-8")
        assert old in text
        (book / name).write_text(text.replace(old, new), encoding="utf-8")

    return edit


def write(name, text):
    """As an unzip does, it leaves the file with an old date: here, the very one that it had."""

    def edit(book):
        (book / name).write_text(text)
        os.utime(book / name, (LONG_AGO, LONG_AGO))

    return edit


def use_own_diary(book, settings):
    games = sample_games(load_diary("practice"), 300)
    save_diary(Diary(games.situations + 0.5, games.decisions, games.game_ends), book / "own.npz")
    settings.update(BYPENCIL_DIARY=str(book / "own.npz"), BYPENCIL_PUBLISH_GAMES="yes")


def keep_only(*names):
    return lambda book: list_pages(book, *names)


def remove(name):
    return lambda book: (book / name).unlink()


ONE, ALL = "chapters/one.ipynb", {"one", "two", *PAGES}
# For each rebuild, its edits and the notebooks that it must run
REBUILDS = {
    "prose": ([replace(ONE, "Zebras graze.", r"Yaks *roam* by $\\omega$.")], set()),
    "a title and the links": (
        [
            replace(ONE, "# One", "# First"),
            replace(ONE, PROSE.partition(". ")[2].replace('"', '\\"'), ""),
        ],
        set(),
    ),
    "an input of each page": (
        [
            replace(ONE, "write-group", "write-count"),
            replace("chapters/two.ipynb", "300", "200"),
            write("chapters/numbers.txt", "42"),
            write("chapters/made.txt", "spoiled"),
            write("chapters/helper.py", "WIDTH = 321"),
            write("chapters/runs/b.txt", ""),
        ],
        ALL,
    ),
    "what each page shows": (
        [
            write("chapters/more.csv", "22"),
            write("chapters/card.svg", DOT.replace("9", "8")),
            write("chapters/part.svg", DOT.replace("9", "7")),
        ],
        set(),
    ),
    "a bibliography": ([write("sources.bib", BIB.replace("Ash", "Elm"))], set()),
    "the contents": ([keep_only("index", "one", "two"), remove("_static/own.css")], set()),
}


@pytest.fixture(scope="module")
def built(tmp_path_factory, builds):
    book = tiny_book(tmp_path_factory.mktemp("rebuilt") / "book")
    one = notebook_of(SET_UP, 'check("write-group")')
    one.cells.insert(1, new_markdown_cell(PROSE))
    nbformat.write(one, book / ONE)
    for name, source in (PAGES | {"two": PLAYS}).items():
        nbformat.write(notebook_of(source), book / f"chapters/{name}.ipynb")
    file_tree.write_all(book, {Path(name): text.encode() for name, text in FILES.items()})
    for name in FILES:
        os.utime(book / name, (LONG_AGO, LONG_AGO))
    with (book / "_config.yml").open("a") as config:
        config.write("bibtex_bibfiles: [sources.bib]\n")
    in_markdown = ["glossary", "text", "cites", "card", "includes", "links"]
    list_pages(book, "index", "one", "two", *PAGES, *in_markdown)
    assert build(book) == ALL
    return book, shutil.copytree(book, book.with_name("as built"))


@pytest.fixture
def book(built):
    """The book as it was first built. It keeps its path, which the caches hold."""
    book, saved = built
    shutil.rmtree(book)
    return shutil.copytree(saved, book)


@pytest.mark.parametrize("kind", REBUILDS)
def test_an_edit(book, kind):
    edits, must_run = REBUILDS[kind]
    site = builder.site_of(book)
    before = files_in(site)
    untouched = (site / "chapters/two.html").stat().st_mtime_ns
    for edit in edits:
        edit(book)
    assert build(book) == must_run
    rebuilt = files_in(site)
    assert rebuilt != before
    if kind == "prose":
        assert (site / "chapters/two.html").stat().st_mtime_ns == untouched

    # With no notebook to run, their stored outputs are those of a clean build already.
    for made in (book / "_build").iterdir():
        if made.is_dir() and (must_run or made.name != ".jupyter_cache"):
            shutil.rmtree(made)
    build(book)
    clean = files_in(site)
    assert [name for name in clean | rebuilt if clean.get(name) != rebuilt.get(name)] == []


def test_the_package_the_diary_and_its_privacy_are_inputs_of_every_page(book):
    list_pages(book, "two")
    page, settings = builder.site_of(book) / "chapters/two.html", {}
    replace("src/bypencil/explorers/game_player.py", "Look th", "Go th")(book)
    assert build(book, **settings) == {"two"} and b"Go th" in page.read_bytes()
    before = page.read_bytes()
    use_own_diary(book, settings)
    assert build(book, **settings) == {"two"} and page.read_bytes() != before
    assert b"data-explorer=" in page.read_bytes()
    del settings["BYPENCIL_PUBLISH_GAMES"]
    assert build(book, **settings) == {"two"} and b"data-explorer=" not in page.read_bytes()


def test_a_fault_fails_every_build_until_it_is_mended(book):
    replace("chapters/index.md", "See ", "See [this](gone.md) and ")(book)
    for _ in range(2):
        with pytest.raises(subprocess.CalledProcessError):
            build(book)
