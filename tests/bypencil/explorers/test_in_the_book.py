"""Explorers where a reader meets them: on the built pages, and in a frame on a course page."""

from playwright.sync_api import expect

from tests.support import replays
from tests.support.browsing import PHONE, swipe


def test_a_link_lands_on_its_explorer(reader):
    page = reader.context.new_page()
    page.goto(f"{reader.url}chapters/eight-envelopes.html?explorer=seams&start=161#explorer-seams")
    seams = page.locator("#explorer-seams")
    expect(seams.get_by_role("status")).to_contain_text("Slot 154 holds line 161.")
    expect(seams).to_be_in_viewport(ratio=0.99)
    seams.get_by_role("button", name="Enlarge").click()
    on_top = "[9, 640, 1200].map((x) => document.elementFromPoint(x, 20).closest('[id]').id)"
    assert page.evaluate(on_top) == ["explorer-seams"] * 3


def test_an_embed_stands_alone_and_its_course_page_scrolls(reader):
    reader.new_computer(**PHONE)
    page = reader.context.new_page()
    address = f"{reader.url}chapters/index.html?explorer=staircase&alone"
    course = (
        '<link rel="icon" href="data:,"><meta name="viewport" content="width=device-width">'
        f'<iframe src="{address}" width="100%" height="640"></iframe><p style="height: 3000px">'
    )
    page.route("**/course.html", lambda route: route.fulfill(body=course, content_type="text/html"))
    page.goto(f"{reader.url}course.html")
    inside = page.frame_locator("iframe")
    expect(inside.get_by_role("slider")).to_have_count(2)
    expect(inside.get_by_role("link")).to_have_count(0)
    page.mouse.move(200, 400)
    page.mouse.wheel(0, 100)
    page.wait_for_function("scrollY === 100", timeout=10_000)
    swipe(page, (200, 400), (204, 200))
    page.wait_for_function("scrollY > 200", timeout=10_000)


def test_each_replay_shows_what_its_paragraph_says(site):
    replays.check(site)
