"""Handed-in notebooks, as students really leave them. A real kernel says what each one deserves."""

import json

import nbformat
import pytest

from bypencil.exercises import EXERCISES, find
from bypencil.marking import Pencil
from pencilpress.commands.copies import home
from pencilpress.notebooks import editions, your_turn
from tests.support.books import fill_in, notebook_of
from tests.support.classroom import progress, record
from tests.support.page_python import PagePython
from tests.support.real_kernel import ENDLESS, real_kernel

SET_UP = "import numpy as np\nfrom bypencil.exercises import check, hint, solution"
DEF = "def group(spot, size):\n"
RIGHT, WRONG = f"{DEF}    return (spot - 1) // size\n", f"{DEF}    return spot // size\n"
CHECK = 'check("write-group", group)'
PAIRS = 'check("all-pairs", x)'  # 24208 is right
SLOW = "x = 24208\nlog = []"
CALLS_LESS = RIGHT.replace("(spot - 1)", "less(spot)") + CHECK
LOOP = f"while True: pass  {ENDLESS}"


def doing(line):
    return [RIGHT.replace(DEF, f"{DEF}    {line}\n") + CHECK]


# The report must give each of these the kernel's own mark.
MARKED = {
    "changed by a call": [
        "def nudge(w, g, by): w[g] += by",
        "w = [0, 0, 24200]",
        "nudge(w, 2, 8)",
        "check('all-pairs', w[2])",
    ],
    "changed by an alias": ["a = [24208]", "b = a\nb[0] = 1", "check('all-pairs', a[0])"],
    "changed in a print": ["a = [24208, 1]", "print(a.pop())", "check('all-pairs', a[-1])"],
    "set in a branch": ["x = 24208", "if False:\n    x = 0", PAIRS],
    "set by global": ["def go():\n    global x\n    x = 24208", "x = 0", "go()", PAIRS],
    "set by exec": ["exec('x = 24208')", PAIRS],
    "seeded": ["np.random.seed(1)", "x = 24171 + np.random.randint(100)", PAIRS],
    "set too late": ["x = 1", f"{PAIRS}\nx = 24208"],
    "plain but too late": ["x = 1", 'check("all-pairs", pairs=x)\nx = 24208'],
    "an error half way": ["x = 24208\n1 / 0\nx = 1", PAIRS],
    "an error, then wrong": ["x = 1\n1 / 0\nx = 24208", PAIRS],
    "a syntax error": ["x = 24208", "x = 1\ndef (", PAIRS],
    "exit": ["x = 24208\nraise SystemExit\nx = 1", PAIRS],
    "time": ["%time x = 24208", PAIRS],
    "timed check": [f"x = 24208\n%time {PAIRS}"],
    "timed value": ["x = %time 24200 + 8", PAIRS],
    "timed cell": [f"%%time\n{RIGHT}{CHECK}"],
    "captured": ["%%capture\nx = 24208", PAIRS],
    "help": [f"range?\nx = 24208\n{PAIRS}"],
    "shell": [f"!echo hello\n%matplotlib inline\nx = 24208\n{PAIRS}"],
    "indented": ["".join(f" {line}\n" for line in (RIGHT + CHECK).splitlines())],
    "prompts": [f">>> {DEF}...     return (spot - 1) // size\n>>> {CHECK}"],
    "IPython's prompts": [f"In [1]: x = 24208\n   ...: {PAIRS}"],
    "a line that starts with %": [f"x = (24208\n% 30000)\n{PAIRS}"],
    "the last value": ["24200 + 8", "check('all-pairs', _)"],
    "display": doing("display(spot)"),
    "imported display": ["from IPython.display import Markdown, display", *doing("display(size)")],
    "after plots": [
        "from bypencil import plots, tiles",
        "x = 24200 + tiles.Tiling(8, 4, 2).spots",
        PAIRS,
    ],
    "drawing": [
        "import matplotlib.pyplot as plt\n_, (a, b) = plt.subplots(1, 2)\na.plot([1])\nx = 1",
        PAIRS,
    ],
    "pickled": [
        "import pickle\nclass A: n = 24208",
        "x = pickle.loads(pickle.dumps(A())).n",
        PAIRS,
    ],
    "a file": ["open('n.txt', 'w').write('24208')", "x = int(open('n.txt').read())", PAIRS],
    "under an endless loop": [
        f"def less(n): return n - 1\n{LOOP}",
        CALLS_LESS,
    ],
    "wrong under a missing library": ["import shapely", WRONG + CHECK],
    "right under a missing library": ["import shapely", "x = 24208", PAIRS],
    "a library in the set-up": [
        "import shapely\nfrom bypencil.exercises import check as c",
        RIGHT + CHECK,
    ],
    "a helper that is nowhere": [CALLS_LESS],
    "wrong above a missing library": ["x = 1", PAIRS, "import shapely"],
    **{
        f"right under {line}": ["x = 24208", f"{line}\ny = 1", "x += 0", PAIRS]
        for line in ["import shapely", "%env A=1", "open('/no/such.csv')", "input()"]
    },
    **{
        f"{x} after {line}": [f"import matplotlib.pyplot as plt\n{line}\nx = {x}\n{PAIRS}"]
        for line in ["%pwd", "counts, bins, _ = plt.hist([1])", "(line,) = plt.gca().plot([1])"]
        for x in (24208, 1)
    },
    "whole numbers": doing("a = np.array([1]); a += 0.5"),
    "a misspelt import": doing("from math import sqr"),
    "a misspelt diary": doing("from bypencil.pusht import load_diary; load_diary('practise')"),
    "a misspelt module": doing("import numpy.randon"),
    "an error that reads like a lack": doing("raise ValueError('int32 C long StandIn')"),
    "wrong, then right": [WRONG + CHECK, RIGHT + CHECK],
    "an error in the function": doing("1 / 0"),
    "checked in a function": [f"def go(x): return {PAIRS}", "go(24207)"],
    "many zeros": ['x = 24208.000\ncheck("all-pairs", pairs=x)'],
    "two thousandths": ['g = 2.000\nw = 0.51\ncheck("next-step", group=g, weight=w)'],
    "in the call": ['check(\n    "next-step",\n    group=2,\n    weight=0.5,  # new\n)'],
    "a sum in the call": ['check("next-step", group=1+1, weight=0.51)'],
    "underscores": ['x = 24_208\ncheck("all-pairs", pairs=x)'],
    **{
        f"the row {row}": [f'x = {row}\ncheck("small-feature", feature=x)']
        for row in ["[0,0,0,1,0]", "[0,0, 0,1 ,0]", "[\n  0,0,0,\n  1, 0\n]", "[0,1,0,0,0]"]
    },
    "another variant": ['check("count-weights", variant=2, weight_count=9, last_group=20)'],
    "below a slider": [
        "from ipywidgets import interact\nx = 1\n@interact(n=(1, 9))\ndef draw(n=3): print(n)",
        "from bypencil.exercises import progress\nprogress()",
        PAIRS,
    ],
    "a slow cell's name": ["x = 1", SLOW, PAIRS],
    "a slow cell's name, caught": [SLOW, "try: x\nexcept: x = 1", PAIRS],
}
# It cannot run these as a kernel would. Each has words that its reason must hold.
NOT_MARKED = {
    "a library": ([f"import shapely\n{RIGHT}{CHECK}"], "No module named 'shapely'"),
    "a library in the function": (doing("import shapely"), "No module named 'shapely'"),
    "set below a library": (["x = 1", "import shapely\nx = 24208", PAIRS], "another cell"),
    "a helper below": ([CALLS_LESS, "def less(n): return n - 1"], "less, which is set further"),
    "a helper below, in the cell": ([f"{CALLS_LESS}\nless = lambda n: n - 1"], "further down"),
    "a helper lost below": ([CALLS_LESS, "import shapely\nless = lambda n: n - 1"], "shapely"),
    **{
        f"a picture's {use}": (
            [
                "x = 1",
                f"import matplotlib.pyplot as plt\nn, _, _ = plt.hist([1])\nx = {use}",
                PAIRS,
            ],
            "needs matplotlib",
        )
        for use in [
            "n[0] + 1",
            "2 * n",
            "int(n[0])",
            "len(n)",
            "n[0] == 1",
            "np.array(n)",
            "max(n)",
        ]
    },
    "a thread": (doing("import threading; threading.Thread().start()"), "no threads"),
    "a number from a picture": (
        ["import matplotlib as m", "x = m.colors.Normalize(0, 24208).vmax", PAIRS],
        "lacks",
    ),
    "a function that returns a stand-in": (
        [f"import matplotlib as m\n{DEF}    return m.colors.Normalize(0, spot).vmax\n{CHECK}"],
        "lacks",
    ),
    "the shell's answer": (["x = 1", "x = !echo 24208\nx = int(x[0])", PAIRS], "shell"),
    "another magic": (
        ["x = 1", "%env A=24208\nimport os\nx = int(os.environ['A'])", PAIRS],
        "IPython",
    ),
    "input": (["x = 1", "x = int(input())", PAIRS], "input()"),
    "await": (["x = 1", "import asyncio\nx = await asyncio.sleep(0, 24208)", PAIRS], "await"),
    "endless": ([f"{DEF}    {LOOP}\n{CHECK}"], "ran out of time"),
    "a typo above the check": ([f"{RIGHT}grup(1, 2)\n{CHECK}"], "NameError"),
    "never reached": ([f"if False:\n    {PAIRS}"], "never reaches"),
}
MESSY = MARKED | {name: cells for name, (cells, _) in NOT_MARKED.items()}


def spoilt_handout():
    chapter = your_turn.read(home() / "chapters/eight-envelopes.ipynb")
    handout = nbformat.reads(editions.for_students(chapter, solved=True), 4)
    fill_in(handout, "write-pair").cell_type = "markdown"
    fill_in(handout, "all-pairs").source = 'x = 24208\n# check("all-pairs", x)'
    fill_in(handout, "write-count").source = find("write-count").solution
    return handout


@pytest.fixture(scope="module")
def marked(npm, tmp_path_factory):
    notebooks = {name: notebook_of(SET_UP, *cells) for name, cells in MESSY.items()}
    notebooks["spoilt"], notebooks["stripped"] = spoilt_handout(), spoilt_handout()
    for cell in notebooks["stripped"].cells:  # as some editors leave it
        cell.metadata.clear()
    blanks = (exercise.cell() for exercise in EXERCISES.values())
    notebooks["blank"] = notebook_of(SET_UP, *blanks)
    pencils = [each.cell(True) for each in EXERCISES.values() if isinstance(each, Pencil)]
    notebooks["pencils"] = notebook_of(SET_UP, *pencils)
    files = {name: json.dumps(notebook) for name, notebook in notebooks.items()}
    for name, code in {"looping": LOOP, "lacking": f"import scipy\n{RIGHT}"}.items():
        counted = record("write-count", f"%time 1\n{find('write-count').solution}")
        files[name] = progress(
            name, {"write-group": record("write-group", code), "write-count": counted}
        )
    calls_below = "def group(spot, size):\n    return int(np.argmax(feature(spot, spot, size)))"
    codes = {"write-group": calls_below, "write-feature": find("write-feature").solution}
    files["calls"] = progress("", {name: record(name, code) for name, code in codes.items()})
    return PagePython(tmp_path_factory.mktemp("static")).mark(files, [SLOW], seconds=1)


@pytest.fixture(scope="module")
def kernel(tmp_path_factory):
    with real_kernel(tmp_path_factory.mktemp("work")) as running:
        yield running


@pytest.mark.parametrize("name", MARKED)
def test_the_report_gives_a_kernels_marks(marked, kernel, name):
    theirs = kernel.checks([SET_UP, *MARKED[name]])
    ours = [
        (exercise, attempt["verdict"]["state"], attempt["verdict"]["mistake"])
        for exercise, entry in marked[name].items()
        for attempt in entry["attempts"]
    ]
    assert theirs and ours == theirs


@pytest.mark.parametrize("name", NOT_MARKED)
def test_what_cannot_be_run_is_not_marked_and_says_why(marked, name):
    (entry,) = marked[name].values()
    (attempt,) = entry["attempts"]
    assert entry["state"] == "unmarked" and "check(" in attempt["cell"]
    assert NOT_MARKED[name][1] in "".join(attempt["verdict"].values())


@pytest.mark.parametrize("name", ["spoilt", "stripped"])
def test_a_lost_check_is_told(marked, name):
    left = {
        exercise: entry for exercise, entry in marked[name].items() if entry["state"] != "right"
    }
    assert {entry["state"] for entry in left.values()} == {"unmarked"}
    told = {exercise: json.dumps(entry["attempts"]) for exercise, entry in left.items()}
    assert sorted(told) == ["all-pairs", "write-count", "write-pair"]
    assert "deleted" in told["write-count"] and "def windows_in" in told["write-count"]
    assert "deleted" in told["all-pairs"] and "Markdown" in told["write-pair"]


@pytest.mark.parametrize("name", ["looping", "lacking"])
def test_a_progress_file_loses_no_mark_to_code_that_cannot_be_run(marked, name):
    states = {exercise: entry["state"] for exercise, entry in marked[name].items()}
    assert states == {"write-group": "unmarked", "write-count": "right"}


def test_a_function_may_call_one_that_was_solved_below_it(marked):
    assert [entry["state"] for entry in marked["calls"].values()] == ["right", "right"]


def test_the_books_own_cells_are_read_without_python(marked):
    assert {entry["state"] for entry in marked["blank"].values()} == {""}
    assert {entry["state"] for entry in marked["pencils"].values()} == {"right"}
    assert all("typed" in entry["attempts"][0] for entry in marked["pencils"].values())
