"""Building a book with Jupyter Book."""

import os
import subprocess
import sys
from pathlib import Path

import click

from pencilpress.notebooks.contents import read_yaml

# Jupyter Book wraps a fault in three tracebacks. Sphinx has by then printed the fault, but not
# what lies behind it, such as a cell's own error.
JUPYTER_BOOK = """
import atexit, gc
gc.set_threshold(1_000_000)  # Sphinx keeps most of what it makes, so frequent sweeps find nothing
atexit.register(gc.freeze)  # and neither would those at exit
import pencilpress.commands  # first, for its quicker start
from jupyter_book.cli import main as cli
cli._message_box = lambda *_, **__: ""  # it advises a file:// address, where scripts cannot run
try:
    cli.main()
except RuntimeError as error:
    raise SystemExit((error.__cause__.__cause__ or 1) if error.__cause__ else error)
"""
STRICTLY = ("-c", JUPYTER_BOOK, "build", "--warningiserror", "--keep-going")


def site_of(book: Path) -> Path:
    return book / "_build" / "html"


def _python(book: Path, *arguments: str, cwd: Path | None = None) -> int:
    """Run Python with the book's own `src` first, so that edits there take effect."""
    path = os.pathsep.join(filter(None, [str(book / "src"), os.environ.get("PYTHONPATH")]))
    settings = {**os.environ, "PYTHONPATH": path, "PYTHONUTF8": "1"}
    return subprocess.run(
        [sys.executable, *arguments], env=settings, cwd=cwd, check=False
    ).returncode


def run_python(book: Path, *arguments: str) -> None:
    if _python(book, *arguments):
        raise click.ClickException(f"the book in {book} has a fault: see the messages above")


def run_in(book: Path, *arguments: str) -> None:
    """Run a program that reports its own faults, in the book's folder."""
    if code := _python(book, *arguments, cwd=book):
        raise click.exceptions.Exit(code)


def build(book: Path) -> Path:
    """Build the site, and return its folder."""
    run_python(book, *STRICTLY, str(book))
    return site_of(book)


def build_pdf(book: Path) -> Path:
    """Print the whole book, and return the file. The site is left as it is."""
    from pencilpress.commands import pdf  # its libraries are optional

    run_python(book, *STRICTLY, "--builder=singlehtml", str(book))
    file = book / "_build/pdf/book.pdf"
    author = str((read_yaml(book / "_config.yml") or {}).get("author", ""))
    pdf.write(book / "_build/singlehtml/index.html", file, author)
    return file
