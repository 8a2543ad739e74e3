"""A reader at work in a real JupyterLab."""

import io
import os
import re
import sys
from copy import deepcopy
from unittest.mock import patch

import nbformat
import pytest
from nbformat.sign import NotebookNotary
from PIL import Image
from playwright.sync_api import expect

from bypencil.exercises import find
from bypencil.explorers import Staircase
from bypencil.explorers.lib import base
from bypencil.pusht import load_diary
from pencilpress.commands.copies import home
from pencilpress.notebooks import editions, your_turn
from tests.support.explorer_gallery import KINDS, install_views
from tests.support.lab import jupyterlab
from tests.support.pushing import Table, farthest_apart

CELLS = [
    "import ipywidgets\nfrom bypencil.explorers import Staircase\nshown = Staircase()\nshown",
    "box = ipywidgets.IntText()\nipywidgets.link((shown, 'group_size'), (box, 'value'))\n"
    "asked = globals().get('asked', 0) + 1\nprint(f'Asked {asked}: Python sees', box.value)\n"
    "if box.value == 400: box.value = 100",
    "from tests.support.explorer_gallery import *\n"
    "display(ipywidgets.VBox([example(kind) for kind in KINDS.values()]))\n"
    "base.FOLDER = next(Path().glob('*/explorers')).resolve()\ndisplay(Probe(), Game())",
]


SAVE = """from bypencil.pusht import save_diary
save_diary(playground.diary, "kept.npz")
playground.diary"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("lab")


@pytest.fixture(scope="module")
def lab_url(folder):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    chapter = nbformat.read(home() / "chapters/play-pusht.ipynb", 4)
    (game,) = (cell.source for cell in chapter.cells if cell.id == "playground")
    cells = [nbformat.v4.new_code_cell(source) for source in [*CELLS, game, SAVE]]
    notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
    nbformat.write(notebook, folder / "try.ipynb")
    saved = nbformat.v4.new_notebook(cells=deepcopy(cells[:1]), metadata={"kernelspec": kernel})
    with patch.object(base, "display") as display:
        Staircase()._ipython_display_()
    saved.cells[0].outputs = [
        nbformat.v4.new_output("display_data", *call.args, metadata=call.kwargs.get("metadata", {}))
        for call in display.call_args_list
    ]
    nbformat.write(saved, folder / "theirs.ipynb")
    saved.metadata.title = "mine"  # so that it has a signature of its own
    nbformat.write(saved, folder / "mine.ipynb")
    NotebookNotary(data_dir=str(folder)).sign(saved)
    chapter = your_turn.read(home() / "chapters/state-aggregation.ipynb")
    wanted = {"count-weights", "write-group", "your-groups"}
    (set_up,) = (cell for cell in chapter.cells if cell.source.startswith("# Set-up"))
    chapter.cells = [set_up, *(cell for cell in chapter.cells if cell.id in wanted)]
    (folder / "turn.ipynb").write_text(editions.for_students(chapter), encoding="utf-8")
    install_views(folder)
    settings = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with jupyterlab([sys.executable, "-m", "jupyterlab"], folder, folder, settings) as address:
        yield address("lab/tree/try.ipynb")


@pytest.fixture(scope="module")
def page(browser, lab_url):
    """One visit, and one kernel, for all the tests."""
    with browser.new_context(
        viewport={"width": 1280, "height": 900}, reduced_motion="reduce"
    ) as context:
        page = context.new_page()
        page.goto(lab_url)
        expect(page.get_by_text("| Idle")).to_be_visible()
        yield page


def run(page, source):
    """Run the cell that holds this text."""
    page.locator(".jp-CodeCell .cm-content", has_text=source).press("Shift+Enter")


def command(page, name, **given):
    page.evaluate("(it) => jupyterapp.commands.execute(...it).then(() => {})", [name, given])


def open_notebook(page, path):
    command(page, "docmanager:open", path=path)
    expect(page.locator(".jp-mod-current", has_text=path)).to_be_visible()


def test_games_come_back_as_a_diary(page, folder):
    table = Table(page)
    run(page, "import Playground")
    expect(table.board).to_be_visible()
    table.drag([(380, 160), (340, 190), (300, 220)], every=300)
    expect(table.root.locator(".bp-five b").nth(1)).to_have_text("220")
    table.board.press("ArrowDown")
    expect(table.root.locator(".bp-five b").nth(1)).to_have_text("224")
    table.press("Keep game")
    table.choose("Cut")
    expect(table.root).to_contain_text("Safe-list:")
    downloaded = table.download(folder)

    table.press("Delete game 1")
    (folder / "odd.npz").write_text("not a diary")
    for name, said in [
        ("odd.npz", "Nothing was added: cannot read the diary at odd.npz"),
        ("my-diary.npz", "Added 1 new game from my-diary.npz."),
    ]:
        with page.expect_file_chooser() as chooser:
            table.press("Load diary")
        chooser.value.set_files(folder / name)
        expect(table.root).to_contain_text(said)

    run(page, "import Playground")  # running the cell again must lose nothing
    run(page, "import save_diary")
    expect(page.get_by_text("<Diary of 1 game")).to_be_visible()
    expect(table.games).to_have_count(1)
    kept = load_diary(folder / "kept.npz")
    assert farthest_apart(kept.situations, downloaded.situations) < 0.01


def test_explorers_in_a_notebook(page):
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    run(page, "import Staircase")
    explorer = page.locator('[data-explorer="staircase"]')
    slider = explorer.get_by_role("slider", name="Group size")
    for key, value in [("Home", "1"), ("End", "500"), ("ArrowDown", "400")]:
        slider.press(key, timeout=60_000)
        expect(slider).to_have_attribute("aria-valuetext", value)
    expect(explorer.get_by_role("status")).to_contain_text("2 weights")

    # Updates are sent one at a time, so Python may need asking more than once.
    output = page.locator(".jp-OutputArea").nth(1)
    for asked in range(1, 20):
        run(page, "Python sees")
        expect(output).to_contain_text(f"Asked {asked}:")
        if "Python sees 400" in output.inner_text():
            break
    expect(page.locator(".jp-OutputArea").nth(1)).to_contain_text("Python sees 400")
    expect(explorer.get_by_role("status")).to_contain_text("5 weights, error 0.0971")

    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    explorer.get_by_role("textbox", name="Spot").click()
    explorer.get_by_role("textbox", name="Spot").press_sequentially("33\n")
    explorer.get_by_role("button", name="Copy settings").click()
    expect(explorer.get_by_text("Copied.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == "group_size=100, spot=33"
    explorer.get_by_role("button", name="Enlarge").click()
    expect(explorer).to_have_css("width", "1280px")
    page.keyboard.press("Escape")
    expect(explorer).to_have_css("font-size", "15px")

    run(page, "VBox")
    expect(page.locator(".jp-OutputArea").nth(2).locator("[data-mounted]")).to_have_count(
        len(KINDS) + 2
    )
    expect(page.locator("#explorer-staircase-2")).to_contain_text("10 weights")
    expect(page.locator("#explorer-probe")).to_contain_text("probe helper 10 10 draw 1 0")
    game = page.locator("#explorer-game")
    for button, said in [("Fetch", "fetched late"), ("Miss", "Could not load absent.txt")]:
        game.get_by_role("button", name=button).dispatch_event("click")
        expect(game.get_by_role("status")).to_contain_text(said)
    assert errors == []
    expect(page.locator(".jp-OutputArea img:visible")).to_have_count(0)


@pytest.mark.parametrize("name", ["mine", "theirs"])
def test_a_notebook_reopened_without_its_kernel_shows_the_picture(page, name):
    """JupyterLab trusts one of them, and the other is from someone else."""
    open_notebook(page, f"{name}.ipynb")
    output = page.locator(".jp-Notebook:visible .jp-OutputArea")
    if name == "mine":
        expect(output.get_by_text("model not found")).to_be_attached()
    expect(output.locator("img:visible")).to_have_count(1)
    assert "Error" not in output.inner_text() and "run the cells" in output.inner_text()


def test_a_student_works_wrongly_then_rightly_in_both_themes(page):
    page.set_viewport_size({"width": 1280, "height": 2600})
    open_notebook(page, "turn.ipynb")
    expect(page.get_by_text("| Idle")).to_be_visible()
    cells = page.locator(".jp-Notebook:visible .jp-CodeCell")
    areas = (cells.nth(place).locator(".jp-Cell-outputArea") for place in range(2, 6))
    pencil, code, sliding, closing = areas

    def answer(weights, rule):
        sources = [
            find("count-weights").cell().replace("...", weights, 1).replace("...", "20"),
            find("write-group").cell().replace("...", rule),
        ]
        for place, source in enumerate(sources, 2):  # below the name and the set-up
            cells.nth(place).locator(".cm-content").fill(source)
        command(page, "notebook:run-all-cells")

    def paper(picture):
        return Image.open(io.BytesIO(picture.screenshot())).convert("L").getpixel((2, 2))

    answer("8", "...")
    expect(sliding).to_contain_text("Nothing to draw yet")
    expect(closing).to_contain_text("0 of 2 right")
    expect(pencil.get_by_text("You left out the short last group")).to_have_count(1)
    expect(pencil.locator("summary:visible")).to_have_text(
        ["Hint 1 of 2", "Worked solution", "Another one"]
    )
    pencil.get_by_text("Hint 1 of 2").click()
    expect(pencil.get_by_text("How many full groups fit?")).to_be_visible()
    expect(pencil.get_by_text("Any spots left over")).to_be_hidden()

    answer("9", "spot // group_size")
    expect(pencil).to_contain_text("✓ Right")
    picture = code.get_by_alt_text(re.compile("in red: spot 2 in group 1"))
    assert paper(picture) > 200
    command(page, "apputils:change-theme", theme="JupyterLab Dark")
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    expect(page.locator("#jupyterlab-splash")).to_have_count(0)
    assert paper(picture) < 60

    answer("9", "(spot - 1) // group_size")
    expect(code).to_contain_text("✓ Right")
    expect(closing).to_contain_text("2 of 2 right")
    assert paper(sliding.locator("img")) < 60
    before = sliding.locator("img").get_attribute("src")
    sliding.get_by_role("slider").press("ArrowRight")
    expect(sliding.locator(".widget-readout")).to_have_text("4")
    expect(sliding.locator("img")).not_to_have_attribute("src", before)
