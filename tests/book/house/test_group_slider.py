"""The notebook's slider under the exercise `write-group`."""

import ipywidgets

from pencilpress.commands.copies import home
from pencilpress.notebooks import your_turn


def test_it_draws_the_readers_latest_function(monkeypatch):
    monkeypatch.setattr(ipywidgets, "interact", lambda **_: lambda draw: draw)
    cells = your_turn.read(home() / "chapters/state-aggregation.ipynb").cells
    (slider,) = (cell.source for cell in cells if cell.id == "your-groups")
    names = {}
    exec("from bypencil import explorers\ndef group(spot, size): return spot // size", names)
    exec(slider, names)
    assert "[0, 1, 1, 2," in names["draw_groups"](2).words
    exec("def group(spot, size): return (spot - 1) // size", names)
    assert "[0, 0, 1, 1," in names["draw_groups"](2).words
