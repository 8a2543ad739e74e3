"""Building the book, beside stock Jupyter Book with its cache on the same pages."""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.measure import report, seconds
from pencilpress.commands import copies, file_tree

PROGRAMS = Path(sys.executable).parent


def build(program: str, book: Path) -> None:
    subprocess.run([PROGRAMS / program, "build", book], check=True, capture_output=True)


def edit_and_build(program: str, book: Path) -> None:
    page = book / "chapters/state-aggregation.ipynb"
    text = page.read_text(encoding="utf-8")
    assert "## Recap\\n" in text
    page.write_text(text.replace("## Recap\\n", "## Recap\\n\\nOne more word.\\n"), "utf-8")
    build(program, book)


def run() -> None:
    with tempfile.TemporaryDirectory() as folder:
        books = {"bypencil": Path(folder, "ours"), "jupyter-book": Path(folder, "stock")}
        for book in books.values():
            file_tree.write_all(book, copies.project_files())
        settings = books["jupyter-book"] / "_config.yml"
        stock_settings = settings.read_text().replace("pencilpress.site, ", "")
        # Stock's launch buttons fail without a repository.
        settings.write_text(stock_settings.replace('url: ""', "url: https://github.com/owner/name"))

        ours, stock = seconds(*(partial(build, *each) for each in books.items()), rounds=1)
        report("clean build / stock", ours / stock, f"{ours:.1f} s, {stock:.1f} s", most=1)
        ours, stock = seconds(*(partial(edit_and_build, *each) for each in books.items()), rounds=5)
        report("rebuild after prose / stock", ours / stock, f"{ours:.1f} s, {stock:.1f} s", most=1)
