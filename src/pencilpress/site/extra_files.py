"""The linked files that Sphinx would not copy: those named in HTML, and those for cells to read."""

import shutil
from pathlib import Path

from sphinx.application import Sphinx

from pencilpress.notebooks import contents, links

SOURCES = Path(__file__).parents[2]
FOR_CELLS = "_static/linked"


def is_in_package(book: Path, file: Path) -> bool:
    return file.is_relative_to(SOURCES) or file.is_relative_to(book / "src")


def for_cells(book: Path, files: list[Path]) -> list[str]:
    """Of the `files` that a notebook links to, the data. Each is given by its path in the book."""
    return [
        file.relative_to(book).as_posix()
        for file in files
        if file.is_relative_to(book)
        if not (is_in_package(book, file) or file.suffix in contents.SUFFIXES)
    ]


def note_links(app: Sphinx, name: str, _source: list[str]) -> None:
    book, page = Path(app.srcdir).resolve(), Path(app.env.doc2path(name))
    if page.suffix not in links.PARSED:
        return
    pages = contents.pages(book)
    to_files = [
        link
        for link in links.local_links(page, links.as_notebook(page))
        if link.target.is_absolute() and link.target.is_file() and link.target not in pages
        if link.syntax.kind != "quote"
    ]
    files = app.env.temp_data["linked files"] = [*dict.fromkeys(link.target for link in to_files)]
    copies = app.env.metadata[name]["copies"] = {}  # from a path in the site to one in the book
    for path in for_cells(book, files) if page.suffix == ".ipynb" else ():
        copies[f"{FOR_CELLS}/{path}"] = path
    for link in to_files:
        if link.syntax.kind == "html" and link.target.is_relative_to(book):
            path = link.target.relative_to(book).as_posix()
            copies[path] = path


def copy_files(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    for notes in app.env.metadata.values():
        for in_site, in_book in notes.get("copies", {}).items():
            copy = Path(app.outdir, in_site)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(Path(app.srcdir, in_book), copy)


def connect(app: Sphinx) -> None:
    app.connect("source-read", note_links, priority=550)  # once a faulty notebook has been named
    app.connect("build-finished", copy_files, priority=400)  # before notebooks are blanked
