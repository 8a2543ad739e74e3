"""The code cells of a built page, beside what its notebook stores for them."""

import json
import re

import nbformat
from bs4 import BeautifulSoup

from pencilpress.commands.copies import home
from tests.support.page_python import cell_job

IDLE = """!document.querySelector('[data-do="stop"]:not([hidden])')"""


class PageCells:
    def __init__(self, site, name):
        page = BeautifulSoup((site / f"chapters/{name}.html").read_bytes(), "html.parser")
        self.cells = json.loads(page.select_one("script[data-cells]").string)["cells"]
        places = {cell["id"]: place for place, cell in enumerate(self.cells)}
        self.runnable = [places[el["data-cell"]] for el in page.select("[data-cell]")]
        self.elsewhere = [el.text for el in page.select(".bp-elsewhere")]
        stored = {
            cell.id: cell for cell in nbformat.read(home() / f"chapters/{name}.ipynb", 4).cells
        }
        self.stored = [stored[cell["id"]] for cell in self.cells]

    def is_slow(self, place):
        return self.cells[place]["skippable"]

    def job(self, place):
        sources = [cell["source"] for cell in self.cells[: place + 1]]
        return cell_job(sources, skippable=[*filter(self.is_slow, range(place))])

    def compare(self, place, result):
        assert (result["error"], result["note"], result["above"]) == ("", "", [])
        assert result["began"] == [
            *(above for above in range(place) if not self.is_slow(above)),
            place,
        ]
        shown = (output for output in self.stored[place].outputs if output.get("name") != "stderr")
        text = "".join(it.text if "text" in it else it.data["text/plain"] + "\n" for it in shown)
        text = re.sub(r"\[#+\] .* games\n", "", text)  # only a notebook prints the progress bar
        printed = result["printed"] + (result["folded"] and result["folded"] + "\n")
        if "nbval-ignore-output" in self.stored[place].metadata.get("tags", []):
            assert _words(printed) == _words(text)  # the physics rounds differently
        else:
            assert printed == text, (self.cells[place]["id"], printed, text)


def press(cell, name):
    cell.get_by_role("button", name=name, exact=True).click()


def run(cell):
    press(cell, "Run")
    cell.page.wait_for_function(IDLE, timeout=180_000)
    return "".join(cell.locator(".bp-ran pre").all_text_contents())


def edit(cell, code):
    press(cell, "Edit")
    cell.locator("textarea").fill(code)


def weights_and_worths(page):
    """Two cells of State aggregation. The second uses the first."""
    cells, texts = page.locator("[data-cell]"), ("weights = [-1.5", "weights @ track.feature(spot)")
    ids = (cells.filter(has_text=text).first.get_attribute("data-cell") for text in texts)
    return [page.locator(f'[data-cell="{name}"]') for name in ids]


def _words(text):
    return "".join(filter(str.isalpha, text))
