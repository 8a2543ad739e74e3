"""Private games and typed answers are sent by every route, and arrive nowhere."""

import pickle
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import nbclient
import nbformat
import numpy as np
import pytest
import zarr
from nbformat.v4 import new_markdown_cell

from bypencil import explorers
from bypencil.pusht import load_diary, privacy, sample_games, save_diary
from bypencil.windows import Diary
from pencilpress.commands import builder, file_tree
from tests.support import explorer_examples
from tests.support.books import (
    SECRET,
    SET_UP,
    bypencil,
    files_in,
    list_pages,
    notebook_of,
    tiny_book,
    unpacked,
    work_in,
)

PLANTED = 317.8123046875  # exact as a float32 too

EXAMPLES = Path(explorer_examples.__file__).read_text(encoding="utf-8")
# Nothing here knows of the gate, or names an explorer.
EVERY_EXPLORER = """
import inspect
from bypencil import explorers

for kind in (getattr(explorers, name) for name in explorers.__all__):
    wanted = inspect.signature(kind).parameters.values()
    diaries = [own for parameter in wanted if parameter.annotation is type(own)]
    display(kind(*diaries) if diaries else example(kind))
"""
NEW_EXPLORER = """
from bypencil.explorers import Overlap
from bypencil.explorers.lib.base import Explorer

class NextYears(Explorer):
    view, title = "overlap", "Next year's"

    def picture(self):
        return Overlap().picture()

NextYears({"rows": rows.tolist()})
"""
DIARY = "from bypencil.pusht import *\nfrom bypencil.windows import Diary\nimport numpy as np\n"
PRIVATE_PAGES = {
    "every": [f"{DIARY}own = load_diary('mine.npz')", EXAMPLES, EVERY_EXPLORER],
    "built": [
        f"{DIARY}rows = np.loadtxt('mine.csv')\nown = Diary(rows[:, :5], rows[:, 5:], [len(rows)])",
        "games = [play(Copier(own), own.situations[0], 20)]\ndel own",
        "from bypencil.explorers import SideBySide\nSideBySide({'a': games, 'b': games})",
        NEW_EXPLORER,
    ],
    "arrays": ["import numpy\nrows = numpy.load('mine.npz')['decisions']", NEW_EXPLORER],
    "store": ["import zarr\nrows = zarr.open('mine.zarr')['data/action'][:]", NEW_EXPLORER],
    "inherited": [
        f"{DIARY}rows = load_diary('mine.npz').decisions",
        NEW_EXPLORER.replace("NextYears(Explorer)", "NextYears(Overlap)"),
    ],
    "pickled": [
        "import pickle\nrows = pickle.load(open('mine.pkl', 'rb')).decisions",
        NEW_EXPLORER,
    ],
}
PLAYGROUND = f"{DIARY}from bypencil.explorers import Playground\nplayground = Playground()"
LIVE_PAGES = {
    "added": [
        PLAYGROUND,
        "playground.add_games(load_diary('mine.npz'))\nplayground",
        "import ipywidgets\nipywidgets.interact(lambda n=1: display(playground))",
        "ipywidgets.VBox([playground])",
        "from IPython.display import HTML\nHTML(playground.html())",
    ],
    "put": [
        PLAYGROUND,
        "rows = np.loadtxt('mine.csv')",
        "playground.games = {'a': {'start': [*rows[0, :5]], 'targets': [*rows[:, 5:].flat]}}",
        "playground",
    ],
    "public": [
        "import zipfile\nzipfile.ZipFile('other.zip').namelist()",
        f"{DIARY}_, some = load_diary().split(0.01)\ntoy = Diary([[1], [2]], [[1], [2]], [2])",
        "rows = some.decisions",
        NEW_EXPLORER,
        "np.load('mine.npz')\nfrom bypencil.explorers import GamePlayer\nGamePlayer(some)",
    ],
}
ROUTES = """# Routes
{download}`the notebook <answered.ipynb>`, {nb-download}`answered.ipynb`,
[the page](answered.ipynb),
<a href="answered.ipynb" download>in HTML</a>, {download}`an unlisted one <unlisted.ipynb>`,
and [some data](../practice/runs.csv).

```{eval-rst}
:download:`in reST <answered.ipynb>`
```
"""


def write_private_diary(folder):
    games = sample_games(load_diary("practice"), 400)
    decisions = games.decisions.copy()
    decisions[5] = PLANTED
    own = Diary(games.situations, decisions, games.game_ends)
    save_diary(own, folder / "mine.npz")
    np.savetxt(folder / "mine.csv", np.hstack([own.situations, own.decisions]))
    (folder / "mine.pkl").write_bytes(pickle.dumps(own))
    arrays = {"data/state": own.situations, "data/action": decisions}
    store = zarr.open_group(folder / "mine.zarr", mode="w")
    for name, array in (arrays | {"meta/episode_ends": own.game_ends}).items():
        store.create_array(name, data=np.array(array))


def leaks_in(folder):
    signs = [SECRET.encode(), b"317.8123", b"3.178123", np.float64(PLANTED).tobytes()]
    found = unpacked(files_in(folder))
    return [name for name, content in found if any(sign in content for sign in signs)]


def live_explorers(book, name):
    page = (builder.site_of(book) / f"chapters/{name}.html").read_text(encoding="utf-8")
    return page.count("data-explorer="), page.count("The diary is private")


@pytest.fixture(scope="module")
def book(tmp_path_factory, builds):
    book = tiny_book(tmp_path_factory.mktemp("private") / "book")
    chapters = book / "chapters"
    write_private_diary(chapters)
    zipfile.ZipFile(chapters / "other.zip", "w").close()
    for name, sources in (PRIVATE_PAGES | LIVE_PAGES).items():
        nbformat.write(notebook_of(*sources), chapters / f"{name}.ipynb")
    for name in ("answered", "unlisted"):
        nbformat.write(notebook_of(SET_UP, 'check("write-group")'), chapters / f"{name}.ipynb")
        work_in(chapters / f"{name}.ipynb")
    routes = notebook_of("print(open('../practice/runs.csv').read())")
    routes.cells[0] = new_markdown_cell(ROUTES)
    nbformat.write(routes, chapters / "one.ipynb")
    cells = "".join(f"```{{code-cell}}\n{source}\n```\n" for source in PRIVATE_PAGES["arrays"])
    front = "---\nfile_format: mystnb\nkernelspec: {name: python3}\n---\n"
    extra = {
        "chapters/text.md": f"{front}# Text\n{cells}".encode(),
        "practice/runs.csv": b"10\n",
        "_static/extra.ipynb": (chapters / "answered.ipynb").read_bytes(),
    }
    file_tree.write_all(book, {Path(name): content for name, content in extra.items()})
    list_pages(book, "one", "answered", "text", *PRIVATE_PAGES, *LIVE_PAGES)
    return book


@pytest.fixture(scope="module")
def log(book):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(book)  # where the folder `practice` has the name of a diary
        return bypencil("build")


def test_the_site_holds_nothing_private(book, log):
    assert leaks_in(book / "chapters") and not leaks_in(builder.site_of(book))


def test_each_page_that_held_private_games_is_still_and_is_named(book, log):
    named = re.findall(r"chapters/(\w+): its code held a private diary", log)
    assert sorted(named) == sorted([*PRIVATE_PAGES, "text"])
    for name in {*named} - {"every"}:
        live, still = live_explorers(book, name)
        assert live == 0 < still, name


def test_only_the_explorers_that_carry_games_are_still(book, log):
    page = (builder.site_of(book) / "chapters/every.html").read_text(encoding="utf-8")
    live = re.findall(r'data-explorer="(\w+)"', page)
    views = {getattr(explorers, name).view for name in explorers.__all__}
    assert views - {*live} == {"diary_worths", "game_player", "side_by_side"}
    for name in LIVE_PAGES:
        live, still = live_explorers(book, name)
        assert live > 0 == still, name


def test_the_human_diary_is_public_wherever_it_lies(human, tmp_path):
    save_diary(human, tmp_path / "mine.npz")
    watcher = privacy.Watcher()
    for diary in (copy := load_diary(tmp_path / "mine.npz"), *copy.split()):
        watcher.on_event("bypencil.Diary", (diary,))
    assert not watcher.has_held_private()
    changed = Diary(human.situations, human.decisions + 1, human.game_ends)
    watcher.on_event("bypencil.Diary", (changed,))
    assert watcher.has_held_private()


def test_every_copy_of_a_notebook_on_the_site_is_the_same(book, log):
    site = builder.site_of(book)
    copies = [*site.rglob("answered.ipynb"), site / "_static/extra.ipynb"]
    assert len(copies) == 4 and len({copy.read_bytes() for copy in copies}) == 1


def test_a_folder_named_after_a_diary_is_given_to_cells(book, log):
    assert (builder.site_of(book) / "_static/linked/practice/runs.csv").read_text() == "10\n"


def test_the_handout_holds_nothing_private_and_scores_nothing(book, tmp_path):
    said = bypencil("notebooks", tmp_path, book)
    assert re.search("mine.npz is left out.*would publish it", said)
    assert not leaks_in(tmp_path)
    ran = nbclient.execute(nbformat.read(tmp_path / "chapters/answered.ipynb", 4))
    assert ran.cells[-1].outputs[0].data["text/plain"].startswith("0 of 1 right.")


def test_the_copy_and_the_wheel_hold_nothing_private(book, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(book / "src"))
    bypencil("new", tmp_path / "copy")
    pip = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", book]
    subprocess.run(pip, cwd=tmp_path, check=True)
    names = [name.name for name, _ in unpacked(files_in(tmp_path))]
    assert names.count("answered.ipynb") == 2 and not leaks_in(tmp_path)


def test_the_setting_publishes_the_games(tmp_path, builds, monkeypatch):
    book = tiny_book(tmp_path, *LIVE_PAGES["added"][:2])
    write_private_diary(book / "chapters")
    monkeypatch.setenv("BYPENCIL_PUBLISH_GAMES", "yes")
    assert "private diary" not in bypencil("build", book)
    assert leaks_in(builder.site_of(book)) == [Path("chapters/one.html")]


@pytest.mark.parametrize(
    "directive",
    ["{literalinclude} one.ipynb", "{include} one.ipynb", "{raw} html\n:file: one.ipynb"],
)
def test_a_notebooks_text_cannot_be_included(tmp_path, builds, directive):
    book = tiny_book(tmp_path)
    (book / "chapters/quote.md").write_text(f"# Quote\n```{directive}\n```\n")
    list_pages(book, "quote")
    with pytest.raises(AssertionError, match=r"chapters/quote: including one\.ipynb"):
        bypencil("build", book)
    assert not files_in(builder.site_of(book))
