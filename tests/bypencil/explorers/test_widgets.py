"""Explorers on the Python side. A new one joins the tests that take `view` by itself."""

import re
import subprocess
import sys
from pathlib import Path
from shutil import copytree

import numpy as np
import pytest

from bypencil import explorers
from bypencil.explorers.lib import base
from bypencil.explorers.lib.modules import self_contained
from bypencil.pusht import load_diary
from bypencil.windows import Diary
from pencilpress.commands.copies import home
from tests.support.explorer_examples import example
from tests.support.explorer_gallery import KINDS

GUIDE = (home() / "docs/explorers.md").read_text(encoding="utf-8")
EMPTY = Diary(np.zeros((0, 5)), np.zeros((0, 2)), [])


@pytest.mark.parametrize("view", KINDS)
def test_settings_are_checked_and_both_ends_have_a_picture(view):
    explorer = example(KINDS[view])
    ranged = [each for each in explorer.spec["controls"] if "min" in each]
    for each in explorer.spec["controls"]:
        outside = [each["min"] - 1, each["max"] + 1] if each in ranged else []
        for bad in ["seven", None, np.nan, [1], *outside]:
            with pytest.raises(ValueError, match=f"{each['name']} must be"):
                setattr(explorer, each["name"], bad)
    for end in ("min", "max"):
        for each in ranged:
            setattr(explorer, each["name"], np.float64(each[end]))
        assert explorer.picture().words


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: explorers.Overlap(window=100), "window must be a whole number from 1 to 16"),
        (lambda: explorers.Overlap(window=2.5), "window must be a whole number"),
        (lambda: explorers.Overlap(widow=2), "settings must be among window, .* not widow"),
        (lambda: explorers.Overlap(8), "settings must be given by name, such as window="),
        (lambda: explorers.Learning(seed=-1), "seed must be"),
        (lambda: explorers.OneStep([1, 2]), "weights must be a row of 10"),
        (lambda: explorers.GamePlayer("practice"), "diary must be a Diary"),
        (lambda: explorers.GamePlayer(load_diary(), game=201), "game must .* from 1 to 200"),
        (lambda: explorers.GamePlayer(EMPTY), "diary must hold at least one game"),
        (lambda: explorers.GamePlayer(Diary([1], [1], [1])), "diary must have Push-T's"),
    ],
)
def test_refusals(make, message):
    with pytest.raises(ValueError, match=message):
        make()


def test_modules_that_import_each_other_are_refused(tmp_path):
    (tmp_path / "a.mjs").write_text('import "./b.mjs";')
    (tmp_path / "b.mjs").write_text("export * from './a.mjs';")
    with pytest.raises(ValueError, match=r"b\.mjs and a\.mjs must not import each other"):
        self_contained(tmp_path.resolve() / "a.mjs")


def test_the_guides_two_files_make_an_explorer(tmp_path):
    package = copytree(base.FOLDER.parent, tmp_path / "bypencil")
    for language, suffix in [("python", "py"), ("js", "mjs")]:
        source = re.search(f"```{language}\n(.*?)```", GUIDE.partition("## Write")[2], re.S)[1]
        (package / f"explorers/looks.{suffix}").write_text(source, encoding="utf-8")
    program = "from bypencil.explorers import *; print(Looks(window=4).html())"
    html = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
    assert 'data-explorer="looks"' in html and '"window":4' in html


def test_the_guides_line_saves_a_figure(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(re.search("```python\n(.*?)```", GUIDE, re.S)[1], {})
    assert Path("staircase.png").read_bytes().startswith(b"\x89PNG")


def test_a_widget_holds_each_module_once():
    sent = explorers.Playground()._esm
    assert sent.count("export function toTable") == 1 and len(sent) < 150_000
