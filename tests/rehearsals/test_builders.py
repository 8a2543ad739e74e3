"""What a teacher's pages become: on a site, as a PDF, or as a line that says why not."""

import io
import json
import re
import shutil
import subprocess
import sys

import nbformat
import pytest
from nbformat.v4 import new_markdown_cell
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from pencilpress.commands import builder, copies
from tests.support.books import (
    SET_UP,
    bypencil,
    files_in,
    list_pages,
    notebook_of,
    run_command,
    tiny_book,
)
from tests.support.browsing import Exercise, Reader, served
from tests.support.classroom import Report

GUIDE = (copies.home() / "docs/exercises.md").read_text(encoding="utf-8")
# Jupyter Book asks for Playwright's own Chromium. This gives it the one on PATH.
JUPYTER_BOOK = """
import functools, shutil
from playwright.async_api import BrowserType
BrowserType.launch = functools.partialmethod(
    BrowserType.launch, executable_path=shutil.which("chromium")
)
from jupyter_book.cli.main import main
main()
"""
PLOT = "import matplotlib.pyplot as plt\nplt.plot([1, 3])\nplt.show()"
TEX = r"""# Two
$$\begin{bmatrix} \RR \cr \hbox{b} \end{bmatrix}$$ (rows)

See {eq}`rows`. <img src="dot.png" alt="A dot">

<details><summary>Reveal</summary>

Wombats.

</details>
"""


@pytest.fixture(scope="module")
def book(tmp_path_factory, builds, npm):
    book = tiny_book(tmp_path_factory.mktemp("teacher"))
    definitions = "".join(re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL))
    (book / "src/bypencil/exercises/one.py").write_text(definitions, encoding="utf-8")
    page = notebook_of(SET_UP, 'check("endless-sum")', PLOT, PLOT)
    page.cells.append(new_markdown_cell("**Figure.** A rising line."))
    nbformat.write(page, book / "chapters/one.ipynb")
    (book / "chapters/two.md").write_text(TEX)
    Image.new("RGB", (37, 23), "teal").save(book / "chapters/dot.png")
    with (book / "_config.yml").open("a") as settings:
        settings.write(f"    mathjax3_config: {json.dumps({'tex': {'macros': {'RR': 'R'}}})}\n")
    (book / "chapters/report.md").write_text("# Report\n```{class-report}\n```\n")
    list_pages(book, "one", "two", "report")
    return book


def test_formulas_tolerances_and_plots_on_the_site(book, browser):
    with served(builder.build(book)) as url:
        reader = Reader(browser, url)
        page = reader.open("one")
        endless = Exercise(page, "endless-sum")
        endless.press("Hint")
        assert endless.answer(total="2.33") == "wrong"
        assert endless.status.locator("math").count() == 1
        assert endless.root.locator("math:visible").count() == 5
        assert not {"$", "\\"} & set(endless.root.inner_text())
        assert [endless.answer(total=typed) for typed in ("3.34", "3.33")] == ["wrong", "right"]
        alts = page.locator(".cell_output img").evaluate_all("all => all.map(img => img.alt)")
        assert alts == ["Figure 1. A plot from this page's code.", "Figure 2. A rising line."]

        work = notebook_of('check("endless-sum", total=2.33)')
        report = Report(reader.open("report"))
        report.drop({"ada.ipynb": nbformat.writes(work)})
        expect(report.root.locator(".bp-mistakes math")).to_have_count(1)

        formula = reader.open("two").locator("div.math")
        assert formula.locator("svg").bounding_box()["height"] > 30
        assert formula.locator(".bp-number").inner_text() == "(1)"
        reader.leave()


def test_the_pdf_has_its_author_and_page_numbers_and_leaves_the_site(book, browser):
    before = files_in(builder.build(book))
    bypencil("build", "--pdf", book)
    assert files_in(builder.site_of(book)) == before
    pdf = PdfReader(book / "_build/pdf/book.pdf")
    texts = [" ".join(page.extract_text().split()) for page in pdf.pages]
    assert f"By {pdf.metadata.author}" in texts[0] and "contributors" in pdf.metadata.author
    contents = pdf.pages[0].extract_text(extraction_mode="layout")
    for title in ("Two", "Report"):
        number = int(re.search(rf"{title}\s+(\d+)", contents)[1])
        assert texts[number - 1].startswith(f"{number} {title}")


def test_the_pdf_is_whole(book, browser):
    builder.run_python(book, "-c", JUPYTER_BOOK, "build", "-W", "--builder=pdfhtml", book)
    pages = PdfReader(io.BytesIO((book / "_build/pdf/book.pdf").read_bytes())).pages
    text = " ".join(" ".join(page.extract_text() for page in pages).split())
    chapters, _, answers = text.partition("Answers Answer 1:")
    assert "An endless game" in chapters and "Total" in chapters and "See (1)." in chapters
    assert "3.33" in answers and "Wombats" in answers and "Wombats" not in chapters
    assert "\\" not in text and "Skip to main content" not in text
    sizes = [image.image.size for page in pages for image in page.images]
    assert (37, 23) in sizes and len(sizes) >= 3


@pytest.mark.parametrize(
    ("page", "options", "advice"),
    [
        ("", ["--builder=latex"], "--builder pdfhtml"),
        ("", ["--builder=dirhtml"], "--builder html"),
        ("", ["--builder=custom", "--custom-builder=epub"], "--builder pdfhtml"),
        ("chapters/one.ipynb", [], "on the book's folder"),
    ],
)
def test_what_would_lose_content_stops_at_once(book, page, options, advice):
    command = [sys.executable, "-c", builder.JUPYTER_BOOK, "build", *options, book / page]
    ran = subprocess.run(command, capture_output=True, text=True, check=False)
    (line,) = ran.stderr.strip().splitlines()
    assert ran.returncode == 1 and advice in line and "Running chapters" not in ran.stdout


def test_an_output_that_no_page_can_show_has_a_remedy(book, tmp_path, capfd):
    book = shutil.copytree(book, tmp_path / "book", ignore=shutil.ignore_patterns("_build"))
    plotly = "display({'application/vnd.plotly.v1+json': {}}, raw=True)"
    nbformat.write(notebook_of(plotly), book / "chapters/one.ipynb")
    assert run_command("build", book).exit_code == 1
    assert re.search(r"one\.ipynb, cell 2: .*figure\.to_html", capfd.readouterr().err)


def test_a_markdown_notebook_that_is_not_handed_out_is_named(tmp_path, capfd):
    book = tiny_book(tmp_path / "book")
    (book / "chapters/text.md").write_text("# Text\n```{code-cell} ipython3\n1 + 1\n```\n")
    list_pages(book, "one", "text")
    assert run_command("notebooks", tmp_path / "handout", book).exit_code == 0
    assert "text.md: it has code cells, but is left out" in capfd.readouterr().err
