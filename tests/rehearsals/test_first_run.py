"""A notebook from the site, in a JupyterLab that has never had the book."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.support.environments import Environment
from tests.support.lab import jupyterlab
from tests.support.travel import download


@pytest.mark.parametrize("installed", [["jupyterlab"], ["jupyterlab", "ipywidgets"]], ids="+".join)
def test_doing_what_the_screen_says_leads_to_a_live_slider(at_a_desk, browser, installed, tmp_path):
    notebook = download(at_a_desk.open("walk-lab"))
    first = next(at for at, cell in enumerate(notebook.cells) if "explorers.Lear" in cell.source)
    del notebook.cells[first + 1 :]
    (work := tmp_path / "work").mkdir()
    nbformat.write(notebook, work / "walk-lab.ipynb")
    fresh = Environment(tmp_path / "env")
    fresh.install(*installed)

    with (
        jupyterlab([fresh.programs / "jupyter-lab"], work, tmp_path, fresh.settings) as address,
        browser.new_context(viewport={"width": 1280, "height": 2000}) as context,
    ):
        page = context.new_page()
        page.goto(address("lab/tree/walk-lab.ipynb"))
        expect(page.get_by_text("| Idle")).to_be_visible()
        page.get_by_role("menuitem", name="Run").click()
        page.get_by_text("Run All Cells", exact=True).click()
        output = page.locator(".jp-OutputArea").last
        advice = output.get_by_text("still picture").filter(visible=True)
        expect(advice).to_contain_text("save the notebook and reload this tab", timeout=300_000)
        expect(output.locator("img:visible")).to_have_count(1)
        assert "error" not in output.inner_text().lower()

        page.keyboard.press("Control+s")
        expect(page.locator(".jp-mod-dirty")).to_have_count(0)
        page.reload()
        explorer = page.locator("[data-explorer]")
        slider = explorer.get_by_role("slider", name="Group size")
        slider.press("End", timeout=60_000)
        expect(slider).to_have_attribute("aria-valuetext", "500")
        expect(page.get_by_text("still picture").filter(visible=True)).to_have_count(0)
