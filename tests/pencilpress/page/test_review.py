"""What Review offers, and when."""

import json
from datetime import datetime

import pytest
from playwright.sync_api import expect

from bypencil.exercises import find
from tests.support.browsing import Exercise
from tests.support.node import run_js
from tests.support.pushing import STORE

DAY = 24 * 60 * 60 * 1000
REVIEW = {"at": 0, "days": 1, "seen": [], "slipped": False, "earlier": []}


def scheduling(scripts, body, **given):
    modules = {"schedule": scripts / "review/schedule.mjs", "saved": scripts / "saved/review.mjs"}
    return run_js(modules, body, **given)


def test_a_handful_puts_mistakes_first_and_mixes_pages(scripts):
    entries = [
        {
            "id": name,
            "page": name[0],
            "work": {"mistakes": ["slip"] * (name == "a4"), "tries": 1},
            "review": REVIEW | {"at": day * DAY},
        }
        for day, name in enumerate(["a1", "a2", "a3", "a4", "b1", "b2", "c1"])
    ]
    body = "return schedule.handful(entries, Date.now()).map(({ id }) => id)"
    assert scheduling(scripts, body, entries=entries) == ["a4", "b1", "c1", "a1", "b2"]


@pytest.mark.parametrize("zone", ["America/Los_Angeles", "Europe/London", "Pacific/Auckland"])
def test_days_are_local_calendar_days(scripts, monkeypatch, zone):
    monkeypatch.setenv("TZ", zone)
    spans = [
        ("2027-03-01T14:00", 1, "2027-03-02T09:00", 0),
        ("2027-03-01T23:59", 1, "2027-03-02T00:01", 0),
        ("2027-03-01T00:01", 1, "2027-03-01T23:59", 1),
        ("2027-03-10T23:30", 31, "2027-04-09T23:30", 1),  # each zone's clocks change in between
        ("2027-03-01T12:00", 9999, "2027-03-01T12:00", 180),
        ("2031-03-01T12:00", 7, "2027-03-01T12:00", 0),
    ]
    body = """return spans.map(([then, days, now]) =>
      schedule.daysUntil({ at: Date.parse(then), days }, Date.parse(now)))"""
    assert scheduling(scripts, body, spans=spans) == [left for *_, left in spans]


def test_a_wrong_clock_sets_no_longer_wait(scripts):
    body = """const now = Date.now();
      const [real, ahead] = [{ ...review, at: now }, { ...review, at: now + 9e9, days: 31 }];
      return [
        saved.merged(real, ahead),
        saved.merged(ahead, real),
        schedule.afterAnswer({ work: { solved: true }, review: ahead }, "", true, now),
      ].map(({ at, days }) => [at - now, days])"""
    assert scheduling(scripts, body, review=REVIEW) == [[0, 1]] * 3


def with_due(reader, *names):
    page = reader.open("review")
    for name in names:
        page.evaluate(STORE, ["save", name, {"solved": True}])
    page.reload()
    expect(page.locator("[data-exercise]")).to_have_count(len(names))
    return page


def test_an_answer_copied_from_the_solution_is_not_remembered(at_a_desk):
    card = Exercise(page := with_due(at_a_desk, "all-pairs"), "all-pairs")
    for _ in ("open", "close"):
        card.root.get_by_text("Worked solution").click()
    assert card.answer(pairs=str(find("all-pairs").numbered(2).answer["pairs"])) == "right"
    assert page.evaluate(STORE, ["load", "all-pairs", "reviews"])["days"] == 1


def test_back_returns_to_the_same_cards(at_a_desk):
    page = with_due(at_a_desk, "all-pairs", "short-game", "why-cut-short")
    missed, begun = Exercise(page, "all-pairs"), Exercise(page, "short-game")
    missed.answer(pairs="7")
    begun.box("windows").fill("12")
    before = page.locator(".bp-cards").inner_text()
    missed.root.get_by_role("link").click()
    page.wait_for_url("**/eight-envelopes.html*")
    page.go_back()
    expect(begun.box("windows")).to_have_value("12")
    assert page.locator(".bp-cards").inner_text() == before and missed.state == "wrong"


def test_choices_are_shuffled_and_keep_their_saved_letters(reader):
    draws = json.dumps([0.4, 0.3, 0.1, 0.2])
    reader.context.add_init_script(f"Math.random = (_, index) => {draws}[index] ?? 0.5")
    card = Exercise(with_due(reader, "why-cut-short"), "why-cut-short")
    (box,) = find("why-cut-short").boxes
    shown = [
        f"{letter}. {box.choices[place]}"
        for letter, place in zip("ABCD", [2, 3, 1, 0], strict=True)
    ]
    assert card.root.locator("label").all_inner_texts() == shown
    first = card.root.get_by_role("radio").first
    first.check()
    card.press("Check")
    assert card.state == "right" and first.input_value().startswith("C. ")


def test_practice_alone_gives_no_date(reader):
    reader.context.clock.set_fixed_time(datetime(2027, 3, 1, 12))
    page = reader.open("progress")
    page.evaluate(STORE, ["save", "all-pairs", {"seen": ["the question"]}, "reviews"])
    page.evaluate(STORE, ["save", "short-game", {"seen": ["the question"]}, "reviews"])
    page.evaluate(STORE, ["save", "short-game", {"solved": True}])
    page.reload()
    page.locator("[data-progress] details").evaluate_all(
        "(all) => all.forEach((el) => el.open = true)"
    )
    listed = page.locator("[data-progress]")
    expect(listed).to_contain_text("The whole diary: practised in Review")
    expect(listed).to_contain_text("One game is short: due for review today.")


def test_a_review_does_not_repeat_the_last_answers(at_a_desk):
    page = with_due(at_a_desk, "count-readers")
    variants = find("count-readers").variants
    by_question = {variant.question: key for key, variant in variants.items()}
    met = [next(iter(variants))]
    for _ in range(3):
        met.append(by_question[page.locator(".bp-question").text_content()])
        page.evaluate(STORE, ["save", "count-readers", {"seen": met[1:]}, "reviews"])
        page.reload()
    assert len({str(variants[key].answer) for key in met}) == 4


def test_a_card_names_its_chapter_and_keeps_a_natural_order(reader):
    reader.context.add_init_script("Math.random = (_, index) => -index")
    card = Exercise(with_due(reader, "pick-a-move"), "pick-a-move").root
    expect(card.locator(".bp-title")).to_have_text("State aggregation Pick a move")
    expect(card.locator(".bp-choices label")).to_have_text(["A. Path 1", "B. Path 2"])


def test_a_tab_that_was_left_open_overnight_shows_what_is_due(reader):
    reader.context.clock.set_fixed_time(evening := datetime(2027, 3, 1, 22))
    welcome = reader.open("index")
    welcome.evaluate(STORE, ["save", "all-pairs", {"solved": True}])
    solved = {"at": int(1000 * evening.timestamp()), "days": 1}
    welcome.evaluate(STORE, ["save", "all-pairs", solved, "reviews"])
    review = reader.open("review")
    expect(review.locator(".bp-total")).to_contain_text("Nothing is due.")
    expect(welcome.locator("[data-due]")).to_be_hidden()
    reader.context.clock.set_fixed_time(datetime(2027, 3, 2, 8))
    expect(review.locator("[data-exercise=all-pairs]")).to_be_visible()
    expect(welcome.locator("[data-due]")).to_contain_text("1 exercise is ready")
    expect(welcome.locator("[data-due]")).to_be_visible()
