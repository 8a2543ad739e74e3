"""Pressing Run on every cell, in order, shows no prediction's answer."""

import pytest

from pencilpress.commands.copies import home
from pencilpress.notebooks import your_turn
from tests.support.browsing import NOTEBOOKS
from tests.support.page_cells import run

# Without digits, since a browser rounds the physics differently
SHOWN_OUTPUTS = """(boxes) => boxes.map((box) => [...box.querySelectorAll(".cell_output pre")]
  .map((output) => output.textContent.replace(/[^a-z]/gi, "")).join(""))"""


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_every_cell_runs_and_no_answer_comes_into_view(reader, name):
    cells = your_turn.read(home() / f"chapters/{name}.ipynb").cells
    page = reader.open(name)
    predictions = page.locator(".bp-prediction")
    assert predictions.count() == sum(cell.source.count("**Predict.**") for cell in cells)
    before = predictions.evaluate_all(SHOWN_OUTPUTS)

    for cell in page.locator("[data-cell]").all():
        run(cell)
        assert cell.get_by_role("status").inner_text().startswith("Done.")

    assert predictions.evaluate_all(SHOWN_OUTPUTS) == before
    for prediction in predictions.all():
        assert prediction.locator(":scope > details").count() == 1
        assert prediction.locator("details[open]").count() == 0
        assert prediction.locator("input:visible").count() > 0
    folded = page.locator(".bp-prediction > details > .bp-folded").all_text_contents()
    assert len(folded) == sum("with reveal():\n" in cell.source for cell in cells)
    assert not [text for text in folded if text in page.locator("article").inner_text()]
