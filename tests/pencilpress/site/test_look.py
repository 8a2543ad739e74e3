"""The pages' type, figures, search and print."""

import pytest
from bs4 import BeautifulSoup
from fontTools.ttLib import TTFont
from playwright.sync_api import expect

from tests.support.browsing import NOTEBOOKS, PAGES

LOADED = """document.fonts.ready.then((faces) =>
  [...faces].filter(({ status }) => status === "loaded").map(({ family }) => family))"""
ICONS = """[...document.querySelectorAll("body *")].flatMap((el) =>
  ["::before", "::after"].map((part) => getComputedStyle(el, part))
    .filter(({ fontFamily }) => fontFamily.includes("Awesome"))
    .map(({ content }) => content.slice(1, -1)).filter((glyph) => glyph.length === 1))"""
LIGHTEST_TEXT = """Math.max(...[...document.querySelectorAll(
  "article :is(h1, h2, p, li, td, pre, pre span, code, mi)")].filter((el) => el.checkVisibility())
  .map((el) => Math.min(...getComputedStyle(el).color.match(/\\d+/g).slice(0, 3))))"""


@pytest.mark.parametrize("name", PAGES)
def test_figures_are_numbered_in_order(site, name):
    page = BeautifulSoup((site / f"chapters/{name}.html").read_bytes(), "html.parser")
    figures = page.select("[data-explorer], picture")
    labels = [label.text for label in page.select(".bp-caption > strong:first-child")]
    assert labels == [f"Figure {number + 1}." for number in range(len(figures))]
    assert "Run All Cells" not in page.text or name not in NOTEBOOKS


def test_the_fonts_are_ours_and_hold_what_the_page_draws(at_a_desk, site):
    page = at_a_desk.open("state-aggregation")
    assert {"Literata", "STIX Two Math"} <= {name.strip('"') for name in page.evaluate(LOADED)}
    icons = TTFont(site / "_static/vendor/fontawesome/webfonts/fa-solid-900.woff2").getBestCmap()
    drawn = {ord(glyph) for glyph in page.evaluate(ICONS)}
    assert len(drawn) > 8 and drawn <= icons.keys() and len(icons) < 60


def test_printing_from_dark_mode(at_a_desk):
    page = at_a_desk.open("state-aggregation", color_scheme="dark")
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    text = page.locator("article.bd-article").inner_text()
    chapter, _, answers = text.partition("\nAnswers\n")
    assert "leaves spot 120" in chapter and "Another one" not in text
    for answer in ("More games cannot repair that", "= 0.51"):
        assert answer in answers and answer not in chapter
    assert page.evaluate(LIGHTEST_TEXT) < 120
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


@pytest.mark.parametrize("word", ["discount", "dilute"])
def test_search(at_a_desk, word):
    page = at_a_desk.tab()
    page.goto(f"{at_a_desk.url}search.html?q={word}")
    results = page.locator("ul.search")
    for title in ("State aggregation", "Glossary"):
        expect(results.get_by_role("link", name=title).first).to_be_visible()
    expect(results.locator(".context").first).to_be_visible()
    assert "\\" not in results.inner_text()
    results.get_by_role("link", name="Glossary").first.click()
    expect(page.locator("td:target")).to_have_text("dilute")


def test_no_docstring_is_garbled_in_the_reference(at_a_desk):
    """Sphinx takes the words before a colon, in a property's first line, for its type."""
    text = at_a_desk.open("reference").locator("article.bd-article").inner_text()
    assert "td_step" in text and "`" not in text and "Type" not in text.split()
