"""Each conclusion in the prose, on seeds that it was not written from and in the page's Python."""

import ast
import random

import numpy as np
import pytest

from bypencil import pusht
from pencilpress.commands.copies import home
from pencilpress.notebooks import your_turn
from pencilpress.site.runnable import SKIPPABLE
from tests.book import in_kernel, prose
from tests.support.page_python import PagePython, cell_job

OTHER_SEEDS = 1000  # added to every seed
HUMAN_FROM_A_FILE = """
from bypencil import pusht
pusht.load_diary = lambda name, load=pusht.load_diary: load(name.replace("human", "human.npz"))
"""


def conclusions(page, diary):
    """The `true:` checks, but for those that hold a stated figure to the book's own seeds."""
    text = "\n".join(cell.source for cell in your_turn.read(page).cells)
    checks = [check for kind, check in your_turn.PROSE_CHECK.findall(text) if kind == "true:"]
    return [
        check
        for check in checks
        if not check.startswith("about(")
        if check.startswith('with_diary("human"') == (diary == "human")
    ]


def names_in(source, context):
    nodes = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name))
    return {node.id for node in nodes if isinstance(node.ctx, context)}


def code_cells(page, diary):
    """The page's code, without the slow cells whose results no conclusion reads."""
    read = names_in("\n".join(conclusions(page, diary)), ast.Load)
    return [
        cell.source
        for cell in your_turn.read(page).cells
        if cell.cell_type == "code" and not cell.metadata.get(your_turn.OURS)
        if SKIPPABLE not in cell.metadata.get("tags", []) or read & names_in(cell.source, ast.Store)
    ]


def refuted(page, diary):
    """Code whose value is the list of the page's conclusions that fail."""
    return f"[claim for claim in {conclusions(page, diary)!r} if not np.all(eval(claim))]"


CASES = [
    pytest.param(page, diary, id=f"{page.stem}-{diary}")
    for page in in_kernel.house_pages(home())
    for diary in ("practice", "human")
    if conclusions(page, diary)
]


@pytest.fixture
def files(diary, request, tmp_path):
    """The files that `HUMAN_FROM_A_FILE` reads, saved in `tmp_path`."""
    if diary == "human":
        pusht.save_diary(request.getfixturevalue("human"), tmp_path / "human.npz")
    return {file.name: [*file.read_bytes()] for file in tmp_path.glob("*.npz")}


@pytest.mark.parametrize(("page", "diary"), CASES)
def test_on_other_seeds(page, diary, files, tmp_path, monkeypatch):
    first_start = pusht.fresh_start(0)
    for module, name in [(np.random, "default_rng"), (random, "Random")]:
        dice = getattr(module, name)
        monkeypatch.setattr(module, name, lambda seed, dice=dice: dice(seed + OTHER_SEEDS))
    assert (pusht.fresh_start(0) != first_start).all()

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BYPENCIL_DIARY", diary)
    monkeypatch.setattr(pusht, "load_diary", pusht.load_diary)  # to have it put back
    names = {}
    for source in [HUMAN_FROM_A_FILE, *code_cells(page, diary), prose.PRELUDE]:
        exec(source, names)
    assert eval(refuted(page, diary), names) == []


@pytest.mark.parametrize(("page", "diary"), CASES)
def test_in_the_pages_python(page, diary, files, npm, tmp_path):
    sources = [HUMAN_FROM_A_FILE, *code_cells(page, diary), prose.PRELUDE, refuted(page, diary)]
    job = cell_job(sources, diary=diary)
    (result,) = PagePython(tmp_path / "static").do([job], files)
    assert (result["above"], result["error"], result["printed"]) == ([], "", "[]\n")
