"""The playground's frames: while the copier plays, and while a full diary is downloaded."""

import sys
from pathlib import Path
from statistics import median
from time import perf_counter

from playwright.sync_api import Page, sync_playwright

from benchmarks.measure import report
from tests.support.browsing import NO_BROWSER, Reader, launch, served

FRAME = 16  # ms
TICKS = 200

# Times each frame's script and layout, and keeps those frames in which a tick began.
TIMED = """(el) => {
  const [request, clock] = [requestAnimationFrame, el.querySelector(".bp-ticks")];
  window.times = [];
  window.requestAnimationFrame = (frame) => request((now) => {
    const [tick, began] = [clock.textContent, performance.now()];
    frame(now);
    el.getBoundingClientRect();
    if (clock.textContent !== tick) times.push(performance.now() - began);
  });
}"""

# Fills the diary with 500 games of 300 ticks, in which the hand circles the T.
FILL = """async () => {
  const page = document.querySelector("script[src*='page.mjs']").src;
  const { addProgress } = await import(new URL("saved/store.mjs", page));
  const at = (_, n) => Math.round(256 + 90 * Math.sin((n >> 1) / 9 + (n % 2) * 1.6));
  const targets = Array.from({ length: 600 }, at);
  const rest = { targets, score: 0, earlier: [] };
  const game = (_, id) => [id, { start: [420, 130, 300, 200, id / 80], ...rest }];
  addProgress({ work: { games: Object.fromEntries(Array.from({ length: 500 }, game)) } });
}"""
STALLS = """() => {
  let before = performance.now();
  window.stall = 0;
  setInterval(() => {
    stall = Math.max(stall, performance.now() - before);
    before = performance.now();
  });
}"""


def download(page: Page) -> None:
    page.evaluate(FILL)
    page.reload()
    page.get_by_text("Your diary 500 games").wait_for()
    button = page.get_by_role("button", name="Download diary")
    button.hover()
    page.evaluate(STALLS)
    began = perf_counter()
    with page.expect_download():
        button.click()
    whole, stall = 1000 * (perf_counter() - began), page.evaluate("stall")
    detail = f"{stall:.0f} ms of {whole:.0f} ms"
    report("longest freeze / download of 500 games", stall / whole, detail, most=0.1)


def run(site: Path = Path("_build/html")) -> None:
    with sync_playwright() as playwright, served(site) as url:
        page = Reader(launch(playwright) or sys.exit(NO_BROWSER), url).open("play-pusht")
        playground = page.locator('[data-explorer="playground"]')
        playground.get_by_role("radio", name="Copy").check()
        playground.get_by_role("radio", name="Practice").check()
        playground.get_by_role("slider", name="Window length").fill("1")  # a look at every tick
        playground.get_by_text("200 practice games").wait_for()
        playground.evaluate(TIMED)
        while page.evaluate("times.length") < TICKS:
            playground.get_by_role("button", name="Fresh start").click()
            page.wait_for_timeout(4000)
        times = sorted(page.evaluate("times"))
        download(page)
    slow = times[int(0.95 * len(times))]
    detail = f"median {median(times):.1f} ms, worst {times[-1]:.1f} ms"
    report("physics and a look into the practice diary / frame", slow / FRAME, detail, most=0.5)
