"""A reader who edits cells."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.page_cells import edit, press, run, weights_and_worths

OWN_PLAYER = """from bypencil.watching import watch
watch(play(lambda situation: [[256, 256]], fresh_start(0), 20))"""


def test_an_edited_experiment_gets_longer_and_a_readers_player_is_shown(reader):
    reader.context.clock.install()
    page = reader.open("why-envelopes")
    slow, mine = (page.locator(f'[data-cell="{name}"]') for name in ("slowed", "x-and-y"))
    edit(slow, "print_wins('mine', run_trial(Copier(studied_diary), 100, thinking=1))")
    press(slow, "Run")
    expect(slow.locator(".bp-so-far")).to_contain_text("game")
    page.clock.fast_forward(20_000)
    expect(slow.get_by_role("status")).to_have_text("Done.")
    expect(slow.locator(".bp-ran")).to_contain_text("mine: wins")
    press(slow, "Restore the book's")
    edit(mine, OWN_PLAYER)
    assert "A game of 20 ticks" in run(mine)
    assert mine.locator(".bp-ran img").evaluate("(img) => img.decode().then(() => img.width)") > 200


@pytest.mark.parametrize(
    ("name", "cut_cell"),
    [("pusht-lab", "three-ways"), ("why-envelopes", "bench"), ("play-pusht", "trials")],
)
def test_a_saved_edit_to_a_cut_cell_still_opens(reader, name, cut_cell, tmp_path):
    cells = {f"{name}/{cut_cell}": {"code": "run_trial = '<b>mine</b>'", "earlier": ["# before"]}}
    saved = {"format": "bypencil-progress", "version": 2, "name": "", "exercises": {}}
    (tmp_path / "work.json").write_text(json.dumps(saved | {"cells": cells}))
    progress = reader.open("progress")
    progress.get_by_label("Progress file").set_input_files(tmp_path / "work.json")
    expect(progress.get_by_role("status")).to_contain_text("Imported")

    page = reader.open(name)
    kept = page.locator(".bp-earlier .bp-text")
    expect(kept).to_have_text(["run_trial = '<b>mine</b>'", "# before"])
    assert page.locator("[data-outdated]").count() == 0


def test_editing_running_and_restoring(reader):
    page = reader.open("state-aggregation")
    weights, worths = weights_and_worths(page)
    page.wait_for_load_state("networkidle")
    assert not any("pyodide" in url for url in reader.requests)

    edit(weights, "weights = [7] * 10")
    expect(worths).to_contain_text("from before your edit above")
    assert run(worths) == "50 7.0\n120 7.0\n337 7.0\n"
    assert worths.get_attribute("data-outdated") is None

    edit(weights, "weights = [7] * 10\nweights[10] = '<b>'")
    assert "A cell above" in run(worths) and "Line 2: weights[10] = '<b>'" in run(weights)
    edit(worths, "plots.groups(track)")
    assert "Run this in the notebook" in run(worths)

    page.reload()
    expect(weights.locator("textarea")).to_have_value("weights = [7] * 10\nweights[10] = '<b>'")
    expect(worths).to_contain_text("from before your edit.")
    for cell in (weights, worths):
        press(cell, "Restore the book's")
    assert page.locator("[data-outdated]").count() == 0
    assert "50 -1.5" in worths.inner_text()
    press(weights, "Undo restore")
    expect(weights.locator("textarea")).to_have_value("weights = [7] * 10\nweights[10] = '<b>'")
