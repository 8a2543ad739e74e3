"""Finding a place in the book: by search, and by the Contents drawer."""

import pytest
from playwright.sync_api import expect

from bypencil.exercises import find
from tests.support.browsing import Reader

RESULTS = """(query) => {
  history.replaceState(null, "", `?q=${query}`);
  return Search._performSearch(...Search._parseQuery(query))
    .map(([page, , anchor]) => page.replace("chapters/", "") + anchor).reverse();
}"""


@pytest.fixture(scope="module")
def search(browser, site_url):
    reader = Reader(browser, site_url)
    page = reader.context.new_page()
    page.goto(f"{site_url}search.html?q=gamma")
    expect(page.locator("ul.search a").first).to_be_visible()
    yield page
    reader.leave()


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("gamma", "glossary#term-dilute"),
        ("discount factor", "glossary#term-dilute"),
        ("γ", "glossary#term-dilute"),
        ("Alpha", "glossary#term-step-size"),
        ("mu", "glossary#term-visit-share"),
        ("effector", "glossary#term-hand"),
        ("neighbor", "glossary#term-neighbours"),
        ("nearest neighbors", "glossary#term-neighbours"),
        (find("fork-odds").title, "why-envelopes#exercise-fork-odds"),
        (find("all-pairs").title.lower(), "eight-envelopes#exercise-all-pairs"),
    ],
)
def test_the_first_result(search, query, first):
    assert search.evaluate(RESULTS, query)[0] == first


@pytest.mark.parametrize("name", ["load_diary", "load_diary()", "Copier", "safe_list", "td_step"])
def test_an_exact_name_finds_its_definition_first(search, name):
    first = search.evaluate(RESULTS, name)[0]
    assert first.startswith("reference#") and first.endswith(f".{name.removesuffix('()')}")


@pytest.mark.parametrize("query", ["window", "tile coding", "copier"])
def test_the_reference_comes_after_the_chapters(search, query):
    is_reference = [page.startswith("reference") for page in search.evaluate(RESULTS, query)]
    assert is_reference == sorted(is_reference) and is_reference[-1] and not is_reference[0]


def test_an_american_spelling_finds_the_chapters_too(search):
    assert "why-envelopes" in search.evaluate(RESULTS, "neighbors")


def test_the_magnifier_keeps_off_the_query(search):
    form = search.locator(".bd-search-container form")
    icon, box = (form.locator(it).bounding_box() for it in (".fa-magnifying-glass", "input"))
    assert icon["x"] + icon["width"] <= box["x"]


def test_a_hit_lights_its_glossary_row(search):
    with search.context.new_page() as page:
        page.goto(search.locator("ul.search a").first.evaluate("(link) => link.href"))
        expect(page.locator("tr:has(:target)")).to_have_css(
            "background-color", "rgb(253, 246, 220)"
        )


def test_the_contents_drawer_closes_on_the_chosen_heading(on_a_phone):
    page = on_a_phone.open("glossary")
    page.locator(".secondary-toggle").tap()
    page.get_by_role("dialog").get_by_role("link", name="Learning by copying").tap()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("heading", name="Learning by copying")).to_be_in_viewport(timeout=5000)


def test_a_page_with_no_contents_has_no_button_for_them(on_a_phone):
    expect(on_a_phone.open("index").locator(".secondary-toggle")).to_be_hidden()


def test_every_header_button_has_a_focus_ring(at_a_desk):
    page = at_a_desk.open("glossary")
    page.keyboard.press("Tab")
    buttons = page.locator(".header-article-items .btn:visible").all()
    assert len(buttons) >= 4
    for button in buttons:
        button.focus()
        expect(button).to_have_css("outline-style", "solid", timeout=2000)
