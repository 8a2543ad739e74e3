"""The built site in Chromium: redraws, verdicts, weight, and starting and running Python."""

import gzip
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from benchmarks.measure import report
from benchmarks.slow_line import slow_server
from bypencil.exercises import find
from pencilpress.site import vendor
from tests.support.browsing import NO_BROWSER, NOTEBOOKS, Exercise, Reader, launch, running, served

SITE = Path("_build/html")
FRAME = 16  # ms
MEGABITS = 20  # a second
READING = 10  # seconds from a Check to the first Run
CHAPTERS = {"state-aggregation", "eight-envelopes"}

# Each time includes the layout that the change causes.
REDRAWS = """(el) => [...el.querySelectorAll("[type=range]")].flatMap((input) => {
  const opening = input.value;
  const times = Array.from({ length: 41 }, (_, step) => {
    const began = performance.now();
    input.value = step < 40 ? +input.min + ((input.max - input.min) * step) / 39 : opening;
    input.dispatchEvent(new Event("input"));
    el.getBoundingClientRect();
    return performance.now() - began;
  });
  return times;
})"""
SUBMIT = """(el) => new Promise((resolve) => {
  const began = performance.now();
  new MutationObserver(() => {
    if (el.dataset.state !== "right") return;
    el.getBoundingClientRect();
    resolve(performance.now() - began);
  }).observe(el, { attributes: true });
  el.querySelector("form").requestSubmit();
})"""
RUN_CELL = """(el) => new Promise((resolve) => {
  const [began, stop] = [performance.now(), el.querySelector('[data-do="stop"]')];
  new MutationObserver(() => stop.hidden && resolve(performance.now() - began))
    .observe(stop, { attributes: true });
  el.querySelector('[data-do="run"]').click();
})"""
BARE_PYODIDE = """([pyodide, numpy]) => new Promise((resolve) => {
  const began = performance.now();
  const source = `import { loadPyodide } from "${pyodide}";
    const [python, zip] = await Promise.all(
      [loadPyodide(), fetch("${numpy}").then((reply) => reply.arrayBuffer())]);
    python.unpackArchive(zip, "zip");
    python.runPython("import numpy");
    postMessage(0);`;
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  new Worker(url, { type: "module" }).onmessage = () => resolve(performance.now() - began);
})"""


def compressed_bytes(browser: Browser, url: str) -> int:
    with browser.new_context() as context:
        page, responses = context.new_page(), []
        page.on("response", lambda response: responses.append(response))
        page.goto(url, wait_until="networkidle")
        return sum(len(gzip.compress(each.body())) for each in responses if each.ok)


def bare_page_bytes(browser: Browser) -> int:
    """A one-line page in a default Jupyter Book."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "_toc.yml").write_text("format: jb-book\nroot: index\n")
        Path(folder, "index.md").write_text("# Bare\n")
        builder = Path(sys.executable).with_name("jupyter-book")
        subprocess.run([builder, "build", folder], check=True, capture_output=True)
        with served(Path(folder, "_build/html")) as url:
            return compressed_bytes(browser, f"{url}index.html")


def weights(browser: Browser, url: str) -> None:
    bare = bare_page_bytes(browser)
    for name in NOTEBOOKS:
        size = compressed_bytes(browser, f"{url}chapters/{name}.html")
        detail, most = f"{size / 1e6:.2f} MB, {bare / 1e6:.2f} MB", 0.5 if name in CHAPTERS else 1
        report(f"{name} / bare page", size / bare, detail, most=most)


def frames(reader: Reader) -> None:
    for name in NOTEBOOKS:
        page = reader.open(name)
        page.wait_for_load_state("networkidle")
        for explorer in page.locator("[data-explorer]:has([type=range]:enabled)").all():
            times = sorted(explorer.evaluate(REDRAWS))
            slow, view = times[int(0.95 * len(times))], explorer.get_attribute("data-explorer")
            report(f"redraw of {view} / frame", slow / FRAME, f"worst {times[-1]:.1f} ms", most=1)
        page.close()  # or it would hear of each answer below, and compete for the cores
    step, times = Exercise(reader.open("state-aggregation"), "next-step"), []
    for _ in range(10):
        step.box("group").fill("2")
        step.box("weight").fill("0.51")
        times.append(step.root.evaluate(SUBMIT))
    report("pencil verdict / frame", max(times) / FRAME, f"worst {max(times):.1f} ms", most=1)


def bare_start(reader: Reader) -> float:
    pyodide = f"{reader.url}_static/vendor/pyodide-{vendor.SCRIPTS['pyodide'][0]}/pyodide.mjs"
    numpy = f"{reader.url}_static/vendor/numpy-{vendor.NUMPY}/numpy.zip"
    reader.context.close()
    reader.new_computer()
    page = reader.open("credits")
    time.sleep(1)
    return float(page.evaluate(BARE_PYODIDE, [pyodide, numpy]))


def first_run(step: Exercise) -> float:
    # Set without typing, which would give Python a head start.
    step.editor.evaluate("(el, code) => { el.value = code; }", find("write-td-step").solution)
    return float(step.root.evaluate(SUBMIT))


def our_start(reader: Reader) -> tuple[float, Exercise]:
    """The first Run on a new computer, and the exercise in which it was made."""
    reader.context.close()
    reader.new_computer()
    step = Exercise(reader.open("state-aggregation"), "write-td-step")
    time.sleep(1)
    return first_run(step), step


def python_runs(reader: Reader) -> None:
    bare, first, later = [], [], []
    for _ in range(11):
        bare.append(bare_start(reader))
        wait, step = our_start(reader)
        first.append(wait)
        step.editor.fill(find("write-td-step").solution + "\n")
        later.append(step.root.evaluate(SUBMIT))
    base, cold, warm = map(median, (bare, first, later))
    paired = median(ours / theirs for ours, theirs in zip(first, bare, strict=True))
    report("first Run / bare Pyodide", paired, f"{cold:.0f} ms, {base:.0f} ms", most=0.6)
    report("later Run / bare Pyodide", warm / base, f"{warm:.0f} ms", most=0.1)


def first_runs_on_a_line(browser: Browser, site: Path) -> None:
    """A reader checks a pencil answer, reads on for a while, and then runs code."""
    bare, first = [], []
    with running(slow_server(site, MEGABITS)) as url:
        reader = Reader(browser, url)
        for _ in range(3):
            bare.append(bare_start(reader))
            reader.context.close()
            reader.new_computer(saves_data=False)
            page = reader.open("state-aggregation")
            Exercise(page, "count-weights").answer(weight_count="9", last_group="20")
            page.wait_for_timeout(1000 * READING)
            first.append(first_run(Exercise(page, "write-td-step")))
    ours, theirs = median(first), median(bare)
    name = f"first Run after a Check, at {MEGABITS} Mbit/s / bare Pyodide"
    report(name, ours / theirs, f"{ours:.0f} ms, {theirs:.0f} ms", most=0.3)


def cell_runs(reader: Reader) -> None:
    """On each page, the wait for the cells above the last one that can run."""
    for name in NOTEBOOKS:
        page = reader.open(name)
        cell = page.locator("[data-cell]").last
        cell.get_by_role("button", name="Edit").click()
        cell.locator("textarea").fill("pass")
        cell.evaluate(RUN_CELL)  # this one starts Python too
        wait = median(cell.evaluate(RUN_CELL) for _ in range(3))
        report(f"cells above, in {name} / 5 s", wait / 5000, f"{wait:.0f} ms", most=1)
        page.close()


def slowest_runs(reader: Reader) -> None:
    """On each page, the slowest Run of an unedited cell, with Python already started."""
    for name in NOTEBOOKS:
        start = median(our_start(reader)[0] for _ in range(3))
        cells = reader.open(name).locator("[data-cell]").all()
        cells[0].evaluate(RUN_CELL)  # this one starts Python too
        slowest = max(cells, key=lambda cell: float(cell.evaluate(RUN_CELL)))
        wait = median(slowest.evaluate(RUN_CELL) for _ in range(3))
        detail = f"{slowest.get_attribute('data-cell')}: {wait:.0f} ms, {start:.0f} ms"
        report(f"slowest Run in {name} / first Run", wait / start, detail, most=2)


def run() -> None:
    with sync_playwright() as playwright, served(SITE) as url:
        browser = launch(playwright) or sys.exit(NO_BROWSER)
        weights(browser, url)
        reader = Reader(browser, url)
        frames(reader)
        python_runs(reader)
        first_runs_on_a_line(browser, SITE)
        cell_runs(reader)
        slowest_runs(reader)
