"""Two weeks of reviews, on a clock that the test moves."""

import json
from datetime import datetime, timedelta

from playwright.sync_api import expect

from bypencil.exercises import find
from tests.support.browsing import Exercise
from tests.support.classroom import FORMAT_1

START = datetime(2027, 3, 1, 12)
HOMEWORK = """Object.fromEntries(
  Object.entries(localStorage).filter(([key]) => key.includes(" exercises ")))"""


def answer(page, name, is_right=True):
    """Answer the question on show, and return it."""
    card = Exercise(page, name)
    question = card.root.locator(".bp-question").inner_text()
    (variant,) = (
        variant for variant in find(name).variants.values() if variant.question == question
    )
    card.answer(**{box: str(value if is_right else 987) for box, value in variant.answer.items()})
    return question


def test_two_weeks(reader):
    reader.context.clock.set_fixed_time(START)
    page = reader.open("eight-envelopes")
    asked = [answer(page, "all-pairs")]
    answer(page, "short-game", is_right=False)
    answer(page, "short-game")
    homework = page.evaluate(HOMEWORK)

    def visit(day, name="review"):
        reader.context.clock.set_fixed_time(START + timedelta(days=day))
        page.goto(f"{reader.url}chapters/{name}.html")
        page.wait_for_selector(
            "[data-script=ready]:is([data-review], [data-due])", state="attached"
        )
        return [
            card.get_attribute("data-exercise") for card in page.locator("[data-exercise]").all()
        ]

    assert visit(0.4) == [] and "comes back tomorrow" in page.locator("article").last.inner_text()
    visit(1, "progress")
    expect(page.locator("[data-due]")).to_have_text("2 exercises are ready for review.")
    offered = {}
    for day in (1, 2, 3, 4, 5, 10, 11, 12, 14):
        offered[day] = visit(day)
        for name in offered[day]:
            question = answer(page, name, is_right=(day, name) != (1, "short-game"))
            asked += [question] * (name == "all-pairs")
        if day == 1:
            link = Exercise(page, "short-game").root.get_by_role("link")
            assert (
                link.get_attribute("href") == "eight-envelopes.html#try-the-awkward-cases-optional"
            )
    assert {day: names for day, names in offered.items() if names} == {
        1: ["short-game", "all-pairs"],
        2: ["short-game"],
        4: ["all-pairs"],
        5: ["short-game"],
        11: ["all-pairs"],
        12: ["short-game"],
    }
    assert len(set(asked)) == 4 and page.evaluate(HOMEWORK) == homework

    page.get_by_label("Why envelopes?").check()
    page.get_by_role("button", name="Practise now").click()
    answer(page, "thinking-time")
    assert page.evaluate(HOMEWORK) == homework

    visit(14, "progress")
    expect(page.locator("[data-due]")).to_be_hidden()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    page.evaluate("localStorage.clear()")
    page.get_by_label("Progress file").set_input_files(download.value.path())
    expect(page.locator("[data-progress] [role=status]")).to_contain_text("Imported")
    assert (visit(25), visit(26)) == ([], ["all-pairs"])

    page.evaluate("localStorage.clear()")
    old = json.loads(FORMAT_1)["exercises"]["all-pairs"] | {"solved": True}
    page.evaluate("(text) => localStorage.setItem('bypencil:all-pairs', text)", json.dumps(old))
    assert visit(0) == ["all-pairs"]
