"""Picking up where you left off: the sidebar's counts, and the welcome page's link."""

from playwright.sync_api import expect

from bypencil.exercises import page_of
from tests.support.browsing import Exercise

SOLVE = """async ([ids, at]) => {
  const folder = document.querySelector("script[src*='page.mjs']").src;
  const { save } = await import(new URL("saved/store.mjs", folder));
  for (const id of ids) {
    save(id, { solved: true });
    save(id, { at, days: 1 }, "reviews");
  }
}"""


def continue_link(page):
    page.reload()
    page.wait_for_selector("[data-contents][data-script=ready]", state="attached")
    return page.get_by_role("link", name="Continue")


def test_the_sidebar_counts_an_exercise_as_it_is_solved(at_a_desk):
    page = at_a_desk.open("eight-envelopes")
    counts = page.locator(".bd-links a:has(.bp-count)")
    assert counts.count() == 0
    assert Exercise(page, "all-pairs").answer(pairs="24208") == "right"
    wanted = f"The eight envelopes 1 of {len(page_of('all-pairs'))} solved"
    expect(counts).to_have_text([wanted])
    expect(at_a_desk.open("glossary").locator(".bd-links a:has(.bp-count)")).to_have_text([wanted])


def test_continue_leads_to_the_latest_work_and_then_to_the_next_page(at_a_desk):
    page = at_a_desk.open("index")
    assert continue_link(page).count() == 0

    page.evaluate(SOLVE, [["all-pairs"], 1000])
    page.evaluate(SOLVE, [["write-group"], 2000])  # earlier in the book, but later in time
    link = continue_link(page)
    assert link.get_attribute("href").endswith("state-aggregation.html#exercise-write-group")

    page.evaluate(SOLVE, [[*page_of("write-group")], 3000])
    assert continue_link(page).get_attribute("href").endswith("walk-lab.html")
