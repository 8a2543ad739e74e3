"""Edited cells give on the page what they give in a real kernel."""

from types import SimpleNamespace

import nbformat
import pytest

from bypencil import pusht
from pencilpress.notebooks import links
from pencilpress.site import cells as built
from pencilpress.site import extra_files, runnable
from tests.support.books import notebook_of
from tests.support.page_python import PagePython, cell_job
from tests.support.real_kernel import real_kernel

CSV = "a,b\n1,2\n"
PLAY = "from bypencil.pusht import World, fresh_start, play, score\nimport numpy as np"
EDITED = [
    ["weights, flat = [1], False", "if flat: weights = [0] * 10\nweights"],
    ["a = [1, 2]", "def cut(): a.pop()", "cut()", "a"],
    ["xs = [1, 2]", "print(xs.pop())", "xs"],
    ["a = [1, 2]", "b = a\ndel b[0]", "a"],
    ["a = 1", "def cut():\n    global a\n    a = 2\ncut()", "a"],
    ["a = 1", "del a", "a"],
    ["a = 1", "globals()['a'] = 2", "eval('a')"],
    ["it = iter([1, 2])", "next(it)", "next(it)"],
    ["a = 1\n1 / 0\na = 2", "a"],
    ["a = 1", "a = (", "a"],
    ["import numpy as np", "np.random.seed(3)", "np.random.rand()"],
    ["import random", "random.seed(3)", "random.random()", "random.random()"],
    *[["import numpy as np", "np.fft.fft([1, 0]).real"]] * 2,
    *[["import numpy as np", "np.ma.array([1, 2], mask=[0, 1]).sum().item()"]] * 2,
    ["from math import *", "tau"],
    ["1 + 1", "_ + 1"],
    ["1 + 1;"],
    ["print(1)\ndisplay('a', 2)\n3"],
    ["%time x = 4", "x"],
    ["def f():\n    y = 2\n    z = %time y * 2\n    return z", "x = f()", "x"],
    ["  x = 4\n  print(x)"],
    [">>> for at in [1, 2]:\n...     print(at)"],
    ["from bypencil import plots, tiles", "tiles.Tiling(8, 4, 2).spots"],
    [
        "from bypencil.exercises import check, find",
        "print(find('all-pairs').id)\ncheck('all-pairs', 24208)",
    ],
    ["from dataclasses import dataclass\n@dataclass\nclass A:\n    n: int", "A(1)"],
    ["print('so far')\n[][0]"],
    ["import csv", "[*csv.reader(open('data/marks.csv'))]"],
    [PLAY, "World([100, 240, 200, 220, 0]).step([190, 240]).round(2)"],
    [PLAY, "score([[[0, 0, 256, 256, 0.7]], [[0, 0, 250, 270, 1]]]).round(6)"],
    [
        PLAY,
        "game = play(lambda at: [at[2:4] + 20], fresh_start(1), 25, knock=30)",
        "print(game.knocks, game.situations[-1].round())",
    ],
]
MEDDLING = """import os, random, numpy as np, helper
random.seed(0), np.random.seed(0)
os.environ["LEFT"] = "1"
np.polynomial.Polynomial = helper.n = None
open("data/marks.csv", "w").close()"""
AFTERWARDS = """import os, random, numpy as np, helper
print(random.random() == random.Random(0).random(), "LEFT" in os.environ)
print(np.random.rand() == np.random.RandomState(0).rand(), np.polynomial.Polynomial is None)
print(helper.n, open("data/marks.csv").read(1))"""
SLIPS = [
    "w = np.array([1, 2]); w += 0.5",
    "from math import sqr",
    "from bypencil.pusht import load_diary; load_diary('practise')",
]
PLAYGROUND = "from bypencil import explorers\nplayground = explorers.Playground()"
STAND_INS = [
    "playground.diary",
    "print(playground.diary)",
    "display(playground)",
    "[playground.games]",
    "f'{playground.games:>8}'",
]
OWN_FILES = ["load_diary('my-diary.npz')", "load_diary('~/games.zip')", "open('notes.txt')"]
REVEAL = "from bypencil.reveal import reveal\nwith reveal():\n    print('{}')"
JOBS = {
    **{str(index): cell_job(sources) for index, sources in enumerate(EDITED)},
    "meddling": cell_job([MEDDLING]),
    "afterwards": cell_job([AFTERWARDS]),
    "skips": cell_job(["a = 1", "b = 2", "a"], skippable=[1, 2]),
    "wants": cell_job(["b = 1", "b = 2", "c = b", "d = 4", "c"], skippable=[1, 2, 3]),
    "error above": cell_job(["x = 0\n\ny = 1 / x", "\n\nprint(y)"]),
    "input": cell_job(["input('Name?')"]),
    **{slip: cell_job([f"import numpy as np\n{slip}"]) for slip in SLIPS},
    "library": cell_job(["import scipy"]),
    "absent": cell_job(
        ["from pandas import read_csv\nx = 1", "print(x)\nread_csv()"], absent=["pandas"]
    ),
    "drawing": cell_job(["from bypencil import plots", "plots.groups(1)"]),
    "exit": cell_job(["exit()"]),
    "help": cell_job(["help(len)"]),
    "deletes": cell_job(["games = 1", "games = 2", "del games\n'games' in dir()"], skippable=[1]),
    **{shown: cell_job([PLAYGROUND, shown]) for shown in STAND_INS},
    **{source: cell_job([f"from bypencil.pusht import *\n{source}"]) for source in OWN_FILES},
    "reveal": cell_job([REVEAL.format("above"), REVEAL.format("secret") + "\nprint('open')"]),
    "long": cell_job(["print('a' + 'b' * 5000)"]),
    "watch": cell_job(
        [
            PLAY,
            "from bypencil.watching import watch",
            "watch(play(lambda at: [9, 9], fresh_start(0), 3))",
        ]
    ),
}


@pytest.fixture(scope="module")
def ran(npm, tmp_path_factory):
    python = PagePython(tmp_path_factory.mktemp("static"))
    results = python.do([*JOBS.values()], {"data/marks.csv": CSV, "helper.py": "n = 7"})
    return dict(zip(JOBS, results, strict=True))


@pytest.fixture(scope="module")
def kernel(tmp_path_factory):
    (data := tmp_path_factory.mktemp("work") / "data").mkdir()
    (data / "marks.csv").write_text(CSV)
    with real_kernel(data.parent) as running:
        yield running


@pytest.mark.parametrize("index", range(len(EDITED)))
def test_an_edited_cell_gives_what_a_kernel_gives(ran, kernel, index):
    ours = ran[str(index)]
    shown, error = kernel.run_all(EDITED[index])
    # IPython lays a long value out over several lines.
    assert (ours["printed"].split(), ours["error"].partition(":")[0]) == (shown.split(), error)


def test_nothing_is_left_for_the_next_run(ran):
    assert ran["meddling"]["error"] == ""
    assert ran["afterwards"]["printed"] == "False False\nFalse False\n7 a\n"


def test_a_slow_cell_is_skipped_unless_its_names_are_wanted(ran):
    assert (ran["skips"]["printed"], ran["skips"]["began"]) == ("1\n", [0, 2])
    assert (ran["wants"]["printed"], ran["wants"]["began"][-4:]) == ("2\n", [0, 1, 2, 4])


def test_messages_name_the_cause(ran):
    (above,) = ran["error above"]["above"]
    assert above["at"] == 0 and above["error"].endswith("Line 3: y = 1 / x")
    assert ran["error above"]["error"].endswith("Line 3: print(y)")
    assert "input() cannot ask" in ran["input"]["error"]
    assert "'scipy'" in ran["library"]["error"] and "Check the spelling" in ran["library"]["error"]
    assert ran["absent"]["printed"] == "1\n" and "needs pandas" in ran["absent"]["error"]
    assert "cannot draw" in ran["drawing"]["note"] and ran["drawing"]["error"] == ""
    assert ran["long"]["printed"] == "a" + "b" * 3999 + "… (cut at 4,000 characters)"


def test_exit_and_del_behave_as_in_a_kernel(ran):
    assert ran["exit"]["error"].startswith("SystemExit")
    assert ran["help"]["error"] == "" and "number of items" in ran["help"]["printed"]
    assert (ran["deletes"]["printed"], ran["deletes"]["error"]) == ("False\n", "")


@pytest.mark.parametrize("shown", STAND_INS)
def test_a_stand_in_says_that_it_needs_the_notebook(ran, shown):
    said = ran[shown]["printed"] + ran[shown]["error"]
    assert "the notebook" in said and "bypencil.explorers" in said and "StandIn" not in said


@pytest.mark.parametrize("source", OWN_FILES)
def test_a_missing_file_is_blamed_on_the_page_and_not_on_a_path(ran, source):
    cause, line = ran[source]["error"].split("\n")
    assert "cannot see the files on your computer" in cause and "/" not in cause
    assert line == f"Line 2: {source}"


def test_what_is_printed_inside_reveal_is_kept_apart(ran):
    assert (ran["reveal"]["printed"], ran["reveal"]["folded"]) == ("open\n", "secret")


@pytest.mark.parametrize("slip", SLIPS)
def test_the_browser_is_not_blamed_for_a_slip(ran, slip):
    assert ran[slip]["error"].endswith(f"Line 2: {slip}")


def test_a_game_can_be_watched(ran):
    picture, words = ran["watch"]["picture"]
    assert words == "A game of 3 ticks, best score 0.00."
    x, y = pusht.fresh_start(0)[:2]
    assert f"hand{{0.00%25{{transform:translate({x:.0f}px,{y:.0f}px)" in picture


def test_a_cell_is_told_what_it_lacks(monkeypatch):
    monkeypatch.setenv("BYPENCIL_DIARY", "/my/own.npz")
    lacking = {
        "import pandas as pd, helper\nfrom bypencil import plots\nfrom bypencil.pusht import *": "",
        "plots.walks(1)": "matplotlib",
        "game = play(helper.player)": "",
        "pd.DataFrame()": "pandas",
        "%time 1": "",
        "chosen_diary()": "a diary that is not on this site",
        "1": "a diary that is not on this site",
    }
    page = runnable.cells_of(notebook_of(*lacking), ["chapters/helper.py"])
    assert [cell.lacks for cell in page.cells.values()] == [*lacking.values()]
    assert page.absent == ["pandas"]


def test_linked_data_is_published_but_no_page(tmp_path):
    notebook = notebook_of("1")
    notebook.cells[0].source = "[a](<my marks.csv>) [b](own.npz) [c](one.ipynb) [d](../far.csv)"
    (book := tmp_path / "book").mkdir()
    nbformat.write(notebook, book / "one.ipynb")
    for name in ("my marks.csv", "own.npz", "../far.csv"):
        (book / name).touch()
    files = [link.target for link in links.local_links(book / "one.ipynb", notebook)]
    assert extra_files.for_cells(book, files) == ["my marks.csv", "own.npz"]


def test_a_missing_file_stops_only_the_cells_that_depend_on_it():
    lacking = {
        "import numpy as np\nrows = np.loadtxt('a.csv')": "the file a.csv",
        "np.arange(3)": "",
        "def mean():\n    return rows.mean()": "the file a.csv",
        "mean()": "the file a.csv",
        "rows = [1]": "",
        "sum(rows)": "",
    }
    page = runnable.cells_of(notebook_of(*lacking), missing={1: "a.csv"})
    assert {cell.source: cell.lacks for cell in page.cells.values()} == lacking


def test_a_second_build_into_one_folder_replaces_its_diaries(tmp_path):
    app = SimpleNamespace(builder=SimpleNamespace(format="html"), outdir=tmp_path)
    built.add_diaries(app)
    (tmp_path / "_static/diaries/human.npz").touch()
    built.add_diaries(app)
    assert [file.name for file in tmp_path.rglob("*.npz")] == ["practice.npz"]
