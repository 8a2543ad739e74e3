"""Pages, as a browser prints them."""

import io
import re

from playwright.sync_api import expect
from pypdf import PdfReader


def printed(page):
    pages = PdfReader(io.BytesIO(page.pdf())).pages
    return " ".join(" ".join(each.extract_text() for each in pages).split())


def test_each_answer_is_at_the_end_under_its_number(at_a_desk):
    page = at_a_desk.open("eight-envelopes")
    on_screen = page.locator("article.bd-article").inner_text()
    chapter, _, answers = printed(page).partition("Answers Answer 1:")
    after_its_box = chapter.partition("The whole diary")[2].partition("One game is short")[0]
    assert "Worked solution" in after_its_box and "= 24,208" not in after_its_box
    assert "= 24,208" in answers
    numbers = re.findall(r"Answer (\d+), at the end", chapter)
    assert len(numbers) > 8 and numbers[1:] == re.findall(r"Answer (\d+):", answers)
    assert page.locator("article.bd-article").inner_text() == on_screen


def test_a_guessed_result_is_among_the_answers(at_a_desk):
    page = at_a_desk.open("why-envelopes")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    guesses = page.locator('[data-explorer="guess"], [data-explorer="fork"]').count()
    assert guesses and page.locator(".bp-printed-answer > img.bp-figure").count() == guesses
    assert page.locator(".bp-printed-answer img").count() == guesses  # a game's film is no answer


def test_without_scripts_a_guess_keeps_its_result_folded(at_a_desk, browser):
    live = at_a_desk.open("walk-lab")
    expect(live.get_by_text("The result", exact=True).first).to_be_hidden()
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(live.url)
        guess = page.locator('[data-explorer="guess"]').first
        assert "2,000 games, groups of 5:" not in guess.locator("img").get_attribute("alt")
        page.get_by_text("The result", exact=True).first.click()
        expect(page.get_by_alt_text("2,000 games, groups of 5: 0.05")).to_be_visible()


def test_a_stale_output_keeps_its_warning(reader):
    page = reader.open("state-aggregation")
    cell = page.locator("[data-cell]:has(.cell_output)").first
    cell.get_by_role("button", name="Edit").click()
    cell.locator("textarea").fill("1 + 1")
    assert "This output is from before your edit" in printed(page)
