"""Chromium and a local server, for tests and benchmarks."""

import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from pencilpress.commands import http_server
from pencilpress.commands.copies import home
from pencilpress.notebooks import contents
from tests.book.in_kernel import house_pages

NO_BROWSER = "needs Chromium: put one on PATH, or run `.venv/bin/playwright install chromium`"
PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser"]  # the quickest first
ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
# Each new context would start processes for a toolbar that nobody sees, which doubles its cost.
NO_TOOLBAR = (
    "--disable-features=PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "SpareRendererForSitePerProcess,PaintHolding"
)
NO_GPU = "--disable-gpu"  # emulating one takes a quarter of a test's time
NOTEBOOKS = [page.stem for page in house_pages(home())]
PAGES = [
    page.stem for page in contents.pages(home()) if page.suffix == ".md" or page.stem in NOTEBOOKS
]
# Playwright fills a hidden file input at once, even if no script listens to it yet.
MOUNTED = """() => !document.querySelector("[data-script=loading]")
  && [...document.querySelectorAll("[data-explorer], [data-exercise]")]
    .every((el) => el.matches("[data-mounted]") || el.querySelector("form:not([hidden])"))"""
# What is wrong with an explorer as it is drawn
FAULTS = """(el) => [
  ...(el.innerHTML.match(/NaN|undefined|Infinity/g) ?? []),
  ...(el.scrollWidth > el.clientWidth ? ["wider than its card"] : []),
  ...[...el.querySelectorAll("svg text")].filter((text) => {
    const [box, frame] = [text, text.ownerSVGElement].map((at) => at.getBoundingClientRect());
    return box.width && (box.left < frame.left - 2 || box.right > frame.right + 2
      || box.top < frame.top - 2 || box.bottom > frame.bottom + 2);
  }).map((text) => `clipped: ${text.textContent}`)]"""
UNFOLD = "document.querySelectorAll('article details').forEach((el) => { el.open = true; })"
FILL_STORAGE = """(spare) => {
  const used = Object.entries(localStorage).flat().join("").length + "full".length;
  localStorage.full = "x".repeat(5 * 2 ** 20 - used - spare);
}"""
BLANK = "blank.html"  # a `Regular` rests on this page, which `write_blank` makes
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
USUAL_MEDIA = {"media": "null", "color_scheme": "light", "reduced_motion": "no-preference"}
# Playwright waits for the theme's smooth scrolling to end before each click.
NO_GLIDING = """addEventListener("DOMContentLoaded", () =>
  document.documentElement.style.setProperty("scroll-behavior", "auto"))"""
# Or each answer that a test checks would start Python.
SAVE_DATA = """Object.defineProperty(navigator, "connection",
  { value: { saveData: true }, configurable: true })"""

expect.set_options(timeout=60_000)


def launch(playwright):
    """A Chromium from PATH, or else Playwright's own, or else None."""
    path = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if not path and not Path(playwright.chromium.executable_path).exists():
        fetch = [sys.executable, "-m", "playwright", "install", "chromium"]
        if subprocess.run(fetch, check=False).returncode:
            return None
    options = [ONLY_LOOPBACK, NO_TOOLBAR, NO_GPU]
    return playwright.chromium.launch(executable_path=path, args=options)


@contextmanager
def running(server):
    with server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def served(folder):
    return running(http_server.server(folder, 0))


def touch(page, points, after_each=lambda: None):
    """Draw a finger through these pixels, and lift it."""
    screen = page.context.new_cdp_session(page)
    for step, (x, y) in enumerate(points):
        kind = "touchMove" if step else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        after_each()
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    screen.detach()


def swipe(page, start, end):
    ends = [*zip(start, end, strict=True)]
    touch(page, [[a + (b - a) * step / 8 for a, b in ends] for step in range(9)])


def write_blank(folder):
    (folder / BLANK).write_text('<!doctype html><link rel="icon" href="data:,">')


class Reader:
    """One person's browser. It notes errors and requests."""

    def __init__(self, browser, url, **options):
        self.browser, self.url = browser, url
        self.contexts, self.errors, self.requests = [], [], []
        self.new_computer(**options)

    def new_computer(self, saves_data=True, **options):
        self.context = self.browser.new_context(**options)
        self.contexts.append(self.context)
        self.context.add_init_script(NO_GLIDING)
        if saves_data:
            self.context.add_init_script(SAVE_DATA)
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.context.on(
            "console", lambda said: said.type == "error" and self.errors.append(said.text)
        )

    def tab(self):
        return self.context.new_page()

    def open(self, name, wait=True, **media):
        page = self.tab()
        if media:
            page.emulate_media(**media)
        page.goto(f"{self.url}chapters/{name}.html")
        if wait:
            page.wait_for_function(MOUNTED)
        return page

    def leave(self):
        for context in self.contexts:
            context.close()
        assert self.errors == [], self.errors
        assert [
            url for url in self.requests if not url.startswith((self.url, "blob:", "data:"))
        ] == []


class Regular(Reader):
    """A reader whom many tests share. A visit costs half as much in a tab that is reused.

    `forget` cannot undo a route or a fake clock, so a test that leaves one needs a `Reader`.
    """

    def __init__(self, browser, url, **options):
        super().__init__(browser, url, **options)
        self.home, self.usual, self.idle = url, self.context, []

    def tab(self):
        if self.context is not self.usual or not self.idle:
            return super().tab()
        page = self.idle.pop()
        page.bring_to_front()
        return page

    def forget(self):
        """Check as `leave` does, and be as good as new."""
        self.idle = [*self.usual.pages]
        for page in self.idle:
            if not page.url.endswith(BLANK):
                page.goto(f"{self.home}{BLANK}")  # a page may save as it is left
                page.emulate_media(**USUAL_MEDIA)
        for page in self.idle:
            page.evaluate("localStorage.clear(), sessionStorage.clear()")
        self.contexts.remove(self.usual)
        self.requests = [url for url in self.requests if not url.endswith(BLANK)]
        try:
            self.leave()
        finally:
            self.url, self.context, self.contexts = self.home, self.usual, [self.usual]
            self.errors, self.requests = [], []


class Exercise:
    """An exercise on a page, as a reader handles it."""

    def __init__(self, page, name):
        self.page, self.root = page, page.locator(f'[data-exercise="{name}"]')
        self.status = self.root.get_by_role("status")
        self.editor = self.root.locator("textarea")

    @property
    def state(self):
        return self.root.get_attribute("data-state")

    def box(self, name):
        return self.root.locator(f'input[name="{name}"]')

    def press(self, name):
        self.root.get_by_role("button", name=name, exact=True).click()

    def answer(self, **typed):
        for name, text in typed.items():
            self.box(name).fill(text)
        self.box(name).press("Enter")
        return self.state

    def start(self, source):
        self.editor.fill(source)
        self.press("Run")
        expect(self.status).to_have_text("Running…")

    def run(self, source):
        self.editor.fill(source)
        self.press("Run")
        expect(self.root.get_by_role("button", name="Stop")).to_be_hidden()
        return self.state

    def reload(self):
        self.page.reload()
        self.page.wait_for_function(MOUNTED)
