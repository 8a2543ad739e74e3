"""Code that never ends. Each stop costs a Python's start."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import Exercise
from tests.support.page_cells import edit, press, weights_and_worths

ENDLESS = "while True:\n    print('again')"
# An exercise shows nothing of what its code prints until the run ends.
OVERHEAR = """window.printed = "";
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => (printed += data.text ?? ""));
  }
};"""
PLACE = """(id) => JSON.parse(document.querySelector("script[data-cells]").textContent)
  .cells.findIndex((cell) => cell.id === id)"""


@pytest.fixture
def page(reader):
    reader.context.clock.install()
    reader.context.add_init_script(OVERHEAR)
    return reader.open("state-aggregation")


def test_an_exercise_is_stopped_by_its_reader_or_by_the_time_limit_but_not_by_a_hint(page):
    group, other = Exercise(page, "write-group"), page.context.new_page()
    other.goto(page.url)
    group.start(ENDLESS)
    Exercise(other, "write-group").press("Hint")
    expect(group.root.locator("li:visible")).to_have_count(1)
    other.close()
    page.wait_for_function("printed.split('again').length > 2")
    assert group.status.inner_text() == "Running…"
    group.press("Stop")
    expect(group.status).to_contain_text("Stopped.")
    assert "again\nagain" in group.status.inner_text()

    # The next run starts a new Python, and meets the time limit.
    page.evaluate("printed = ''")
    group.start(f"print('first', 'b' * 5000)\n{ENDLESS}")
    page.wait_for_function("printed.includes('cut at')")
    page.clock.fast_forward(10_000)
    expect(group.status).to_contain_text("time limit")
    assert group.state == "open"
    assert "first b" in group.status.inner_text() and "cut at" in group.status.inner_text()


def test_a_cell_is_stopped_by_its_reader_or_by_the_time_limit(page):
    weights, worths = weights_and_worths(page)
    edit(worths, "print('so far')\nwhile True: pass")
    press(worths, "Run")
    expect(worths.locator(".bp-ran")).to_have_text("so far")
    expect(worths.get_by_role("status")).to_have_text("Running…")
    press(worths, "Stop")
    expect(worths.get_by_role("status")).to_have_text("Stopped.")
    expect(worths.locator(".bp-ran")).to_have_text("so far")

    edit(weights, "while True: pass")
    press(worths, "Run")
    place = page.evaluate(PLACE, weights.get_attribute("data-cell"))
    expect(worths.locator(".bp-so-far")).to_contain_text(f"cell {place + 1} of")
    page.clock.fast_forward(10_000)
    expect(worths.get_by_role("status")).to_contain_text("time limit")
    expect(worths.locator(".bp-ran")).to_contain_text("starts “while True: pass”")


def test_a_cell_that_plays_games_gets_longer_but_is_stopped_too(page):
    cell = weights_and_worths(page)[0]
    edit(
        cell,
        "import time\nfrom bypencil.pusht import World, fresh_start\n"
        "while True:\n    World(fresh_start(0))\n    time.sleep(1)",
    )
    press(cell, "Run")
    for game in (1, 2, 3):
        expect(cell.locator(".bp-so-far")).to_have_text(f"game {game}")
        page.clock.fast_forward(15_000)
    expect(cell.get_by_role("status")).to_contain_text("time limit of 45 seconds")
