"""What a browser's translator must leave alone, and where the warning about int32 stands."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import Exercise

VERBATIM = "pre, code, textarea, [type=text], .bp-text, .bp-five, .bp-stage text"
TRANSLATED = """(all) => all
  .filter((el) => el.closest("[translate]")?.translate !== false)
  .map((el) => el.outerHTML.slice(0, 80))"""


@pytest.mark.parametrize("name", ["state-aggregation", "play-pusht"])
def test_code_answers_and_figures_are_not_translated(at_a_desk, name):
    page = at_a_desk.open(name)
    if name == "state-aggregation":
        step = Exercise(page, "next-step")
        step.answer(group="2", weight="0.51")
        step.answer(weight="9")
        page.get_by_role("button", name="Edit").first.press("Enter")
        expect(page.locator("[data-cell] textarea")).to_be_visible()
    found = page.locator("article").locator(VERBATIM)
    assert found.count() and found.evaluate_all(TRANSLATED) == []
    prose = page.locator(".bp-words, .bp-question")
    assert len(prose.evaluate_all(TRANSLATED)) == prose.count() > 0


def test_only_an_edited_cell_warns_of_2_billion(at_a_desk):
    page = at_a_desk.open("state-aggregation")
    warnings = page.get_by_text("2 billion").filter(visible=True)
    expect(warnings).to_have_count(0)
    page.get_by_role("button", name="Edit").first.press("Enter")
    expect(warnings).to_have_count(1)
