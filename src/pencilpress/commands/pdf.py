"""Printing the book's single page as a PDF."""

import io
import shutil
from pathlib import Path

import click
from playwright.sync_api import Error, PdfMargins, sync_playwright
from pypdf import PdfReader, PdfWriter

MARGIN = PdfMargins(top="0.5in", bottom="0.5in")
NUMBER_CONTENTS = """(pages) => {
  for (const link of document.querySelectorAll("#jb-print-toc a")) {
    link.dataset.page = pages[link.hash];
  }
}"""


def write(single_page: Path, file: Path, author: str) -> None:
    """Chromium cannot say which sheet a link leads to, so a first printing finds that out."""
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        except Error as error:
            cause = error.message.splitlines()[0]
            raise click.ClickException(f"{cause}. Run: playwright install chromium") from error
        page = browser.new_page()
        page.goto(single_page.as_uri(), wait_until="networkidle", timeout=0)
        page.evaluate(NUMBER_CONTENTS, _pages_of_anchors(page.pdf(margin=MARGIN)))
        book = PdfWriter(clone_from=io.BytesIO(page.pdf(margin=MARGIN)))
    book.add_metadata({"/Author": author})
    file.parent.mkdir(exist_ok=True)
    book.write(file)


def _pages_of_anchors(pdf: bytes) -> dict[str, int]:
    reader = PdfReader(io.BytesIO(pdf))
    return {
        f"#{name.removeprefix('/')}": (reader.get_destination_page_number(place) or 0) + 1
        for name, place in reader.named_destinations.items()
    }
