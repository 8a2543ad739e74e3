"""The page's own cell in JupyterLab, where games come back to Python."""

import nbformat
from playwright.sync_api import expect
from pushing import Table, farthest_apart
from test_jupyterlab import lab_url  # noqa: F401

from bypencil.commands.copies import home
from bypencil.pusht import load_diary

SAVE = """from bypencil.pusht import save_diary
save_diary(playground.diary, "kept.npz")
playground.diary"""


def test_games_come_back_as_a_diary(browser, lab_url, tmp_path):  # noqa: F811
    notebook = nbformat.read(home() / "chapters/play-pusht.ipynb", 4)
    (source,) = (cell.source for cell in notebook.cells if cell.id == "playground")
    notebook.cells = [nbformat.v4.new_code_cell(each) for each in (source, SAVE)]
    nbformat.write(notebook, tmp_path / "try.ipynb")
    with browser.new_context(viewport={"width": 1280, "height": 1400}) as context:
        page = context.new_page()
        page.goto(lab_url)
        expect(page.get_by_text("| Idle")).to_be_visible()
        cells, table = page.locator(".jp-CodeCell .cm-content"), Table(page)
        cells.first.press("Shift+Enter")
        expect(table.board).to_be_visible()
        table.grab()
        table.trace([(380, 160), (340, 190), (300, 220)], every=300)
        table.board.press("ArrowDown")
        expect(table.root.locator(".bp-five b").nth(1)).to_have_text("224")
        table.press("Keep game")
        table.choose("Cut")
        table.root.locator(".bp-own-question input").click()
        page.keyboard.type("9999\n")
        expect(table.root).to_contain_text("Not yet")
        downloaded = table.download(tmp_path)

        cells.first.press("Shift+Enter")  # running the cell again must lose nothing
        cells.nth(1).press("Shift+Enter")
        expect(page.get_by_text("<Diary of 1 game")).to_be_visible()
        expect(table.games).to_have_count(1)
    kept = load_diary(tmp_path / "kept.npz")
    assert farthest_apart(kept.situations, downloaded.situations) < 0.01
