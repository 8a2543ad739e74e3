"""The files that a page leads to."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import unquote, urlsplit

from nbformat import NotebookNode

from pencilpress.notebooks import contents, markup, your_turn
from pencilpress.notebooks.markup import Link

PARSED = {".ipynb", ".md"}


@dataclass
class LocalLink:
    """A link from a page's `cell` to a path, which may not exist."""

    cell: NotebookNode
    place: str  # the page and the cell, for messages
    syntax: Link
    target: Path

    def rewrite(self, new: str) -> None:
        self.cell.source = markup.replaced(self.cell.source, self.syntax, new)

    def unlink(self) -> None:
        self.cell.source = markup.unlinked(self.cell.source, self.syntax)


def as_notebook(page: Path, text: str | None = None) -> NotebookNode:
    """A notebook as it is, and a Markdown file as one cell. `text` stands in for the file's."""
    if page.suffix == ".ipynb":
        return your_turn.parse(text or page.read_bytes(), page.name)
    source = page.read_text(encoding="utf-8-sig") if text is None else text
    return NotebookNode(cells=[NotebookNode(cell_type="markdown", source=source, metadata={})])


def place_in(page: Path, index: int) -> str:
    return f"{page.name}, cell {index + 1}" if page.suffix == ".ipynb" else page.name


def local_links(page: Path, notebook: NotebookNode) -> Iterator[LocalLink]:
    """Each link to a local path that a reader can see. A pasted image's path is its name."""
    prose = {
        index: cell
        for index, cell in enumerate(notebook.cells)
        if cell.cell_type == "markdown" and markup.REMOVED.isdisjoint(cell.metadata.get("tags", []))
    }
    found = markup.links_in([cell.source for cell in prose.values()])
    for (index, cell), in_cell in zip(prose.items(), found, strict=True):
        for link in in_cell:
            address = urlsplit(link.address)
            if address.scheme == "attachment":
                yield LocalLink(cell, place_in(page, index), link, Path(unquote(address.path)))
            elif address.path and not (address.scheme or address.netloc):
                yield LocalLink(
                    cell, place_in(page, index), link, _target(page, unquote(address.path))
                )


def _target(page: Path, path: str) -> Path:
    # To MyST, / is the book's folder, and a page needs no suffix.
    folder = contents.book_of(page) if path.startswith("/") else page.parent
    target = os.path.normpath(folder.resolve() / path.lstrip("/"))
    spellings = (Path(target + suffix) for suffix in ("", *contents.SUFFIXES))
    return next(filter(os.path.isfile, spellings), Path(target))


def unlink_removed(page: Path, notebook: NotebookNode, pages: list[Path]) -> list[LocalLink]:
    """Make plain text of the links to pages that are not among the book's `pages`."""
    removed = [link for link in local_links(page, notebook) if _is_removed(link, pages)]
    for link in removed:
        link.unlink()
    return removed


def _is_removed(link: LocalLink, pages: list[Path]) -> bool:
    target, syntax = link.target, link.syntax
    if syntax.kind == "quote" or syntax.source.startswith("{download}"):
        return False
    if target.suffix not in contents.SUFFIXES or target in pages:
        return False
    # A page that was deleted too is still known by its exercises. Any other name is a slip.
    module = target.stem.replace("-", "_")
    has_exercises = module.isidentifier() and find_spec(f"bypencil.exercises.{module}")
    return target.is_file() or bool(has_exercises and target.suffix == ".ipynb")
