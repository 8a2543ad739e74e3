"""The cells that a page's Python may skip."""

import io
import pickle
import random
from contextlib import suppress
from unittest.mock import MagicMock

import numpy as np
import pytest

import bypencil
from bypencil import walk
from bypencil.windows import Diary
from pencilpress.commands.copies import home
from pencilpress.notebooks import your_turn
from pencilpress.site.runnable import SKIPPABLE
from tests.book.in_kernel import house_pages
from tests.support.pushing import shorten_games

pytestmark = pytest.mark.slow


def shorten_runs(monkeypatch, times):
    def short(world, grouping, games, *rules, learn=walk.learn, record_every=None, **more):
        every = record_every and 1 + record_every // times
        return learn(world, grouping, 1 + games // times, *rules, record_every=every, **more)

    for module in (walk, walk.learning):
        monkeypatch.setattr(module, "learn", short)


class _Pickler(pickle.Pickler):
    def reducer_override(self, value):
        if isinstance(value, Diary):  # it remembers its safe-lists, which changes no result
            return Diary, (value.situations, value.decisions, value.game_ends)
        return NotImplemented


def contents_of(values):
    """What each value holds, and the state of the random numbers that all code shares."""
    held = {"random": random.getstate(), "np.random": pickle.dumps(np.random.get_state())}  # noqa: NPY002
    for name, value in values.items():
        with suppress(pickle.PicklingError, AttributeError, TypeError):  # a module or a function
            _Pickler(content := io.BytesIO()).dump(value)
            held[name] = content.getvalue()
    return held


def changed_by(source, names):
    """What running `source` changes, other than by giving names new values."""
    values = dict(names)
    before = contents_of(values)
    exec(source, names)
    return [name for name, held in contents_of(values).items() if held != before[name]]


def test_a_change_in_place_is_seen():
    names = {"dice": random.Random(0), "xs": [], "n": 1, "np": np}
    source = "dice.random(), xs.append(1), np.random.rand()\nn = 2"
    assert changed_by(source, names) == ["np.random", "dice", "xs"]


@pytest.mark.parametrize("page", house_pages(home()), ids=lambda page: page.stem)
def test_a_skippable_cell_only_sets_its_own_names(page, monkeypatch):
    shorten_games(monkeypatch, 3)
    shorten_runs(monkeypatch, 20)
    for drawing in ("plots", "explorers"):
        monkeypatch.setattr(bypencil, drawing, MagicMock(), raising=False)
    cells = [cell for cell in your_turn.read(page).cells if cell.cell_type == "code"]
    slow = [index for index, cell in enumerate(cells) if SKIPPABLE in cell.metadata.get("tags", [])]
    names = {}
    for index, cell in enumerate(cells[: max(slow, default=-1) + 1]):
        if index in slow:
            assert changed_by(cell.source, names) == [], cell.source
        elif "off-page" not in cell.metadata.get("tags", []):
            exec(cell.source, names)
