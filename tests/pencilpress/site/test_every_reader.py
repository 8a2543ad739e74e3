import io

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

from tests.support.browsing import FAULTS, PAGES, UNFOLD

WITH_FORMULAS = {"state-aggregation", "walk-lab", "eight-envelopes", "glossary"}
OPEN_WITH_AN_EXPLORER = ["state-aggregation", "walk-lab", "beyond-the-staircase"]
TOO_WIDE = """[...document.querySelectorAll("article.bd-article *")].filter((el) =>
  el.checkVisibility() && !el.closest("svg, math, pre, table, .copybtn, .pce-wrapper")
  && el.getBoundingClientRect().right > 376).map((el) => el.outerHTML.slice(0, 80))"""
CUT_OFF = """[...document.querySelectorAll("div.math")]
  .filter((el) => el.scrollWidth > el.clientWidth).map((el) => el.textContent)"""
TOO_SMALL = """[...document.querySelectorAll(
  ".bp-button, .bp-check, article input:not([type=checkbox])")]
  .filter((el) => el.checkVisibility() && el.offsetHeight < 44).map((el) => el.outerHTML)"""


def brightness(page):
    shot = page.locator("img.bp-figure").first.screenshot()
    return ImageStat.Stat(Image.open(io.BytesIO(shot)).convert("L")).median[0]


@pytest.mark.parametrize("name", ["index", *OPEN_WITH_AN_EXPLORER])
def test_at_a_desk(at_a_desk, name):
    """tests/rehearsals/test_accessibility.py visits every page at a desk."""
    page = at_a_desk.open(name)
    if name in OPEN_WITH_AN_EXPLORER:
        assert page.locator("[data-explorer]").first.bounding_box()["y"] < 900
    if name == "index":
        expect(page.get_by_role("link", name="Start with")).to_be_in_viewport(ratio=1)
    if name == "walk-lab":
        figures = page.locator("[data-explorer], picture img").all()
        assert len({round(figure.bounding_box()["width"]) for figure in figures}) == 1

    if name == "state-aggregation":  # its figures follow the theme switch
        assert brightness(page) > 220
        page.evaluate("document.documentElement.dataset.theme = 'dark'")
        assert brightness(page) < 50


@pytest.mark.parametrize("name", PAGES)
def test_on_a_phone(on_a_phone, name):
    page = on_a_phone.open(name, color_scheme="dark")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    formulas = page.locator(".math").count()
    assert formulas or name not in WITH_FORMULAS
    assert page.locator(".math math").count() == formulas
    assert "\\" not in "".join(page.locator(".math").all_text_contents())
    assert page.locator("article img:not([alt]), article img[alt='']").count() == 0

    if name == "index":
        expect(page.get_by_role("link", name="Start with")).to_be_in_viewport(ratio=1)
    for explorer in page.locator("[data-explorer]").all():
        assert explorer.evaluate(FAULTS) == []
        assert page.locator(f"[id={explorer.get_attribute('id')}]").count() == 1
    page.evaluate(UNFOLD)
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    assert page.evaluate(TOO_WIDE) == []
    assert page.evaluate(CUT_OFF) == []
    assert page.evaluate(TOO_SMALL) == []
    for figure in page.locator("img.bp-figure:visible").all():
        assert figure.bounding_box()["width"] >= 330  # 11.5 pt on 5 inches is then over 10 px

    if name == "index":
        page.locator(".primary-toggle:visible").click()
        menu = page.locator("dialog")
        expect(menu.get_by_role("link", name="Play Push-T", exact=True)).to_be_in_viewport()
