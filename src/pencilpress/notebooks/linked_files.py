"""The files that travel with some pages. Only what is linked does, so no stray file can."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from nbformat import NotebookNode

from pencilpress.notebooks import contents, editions, links, site_links, syntax
from pencilpress.notebooks.editions import leave_out


def collect(
    book: Path, files: Iterable[Path], for_handout: bool = False
) -> dict[Path, NotebookNode | None]:
    """`files` and all that they lead to in `book`, each with its cells if it has any.

    A link to a page that has left the contents becomes plain text. In a handout, so does one to a
    page that needs the site. What stays behind is named.
    """
    pages, waiting = contents.pages(book), [*files]
    found: dict[Path, NotebookNode | None] = {}
    for file in waiting:
        if file in found:
            continue
        found[file] = notebook = links.as_notebook(file) if file.suffix in links.PARSED else None
        if not notebook:
            continue
        if for_handout:
            site_links.unlink(notebook, file)
        for link in links.unlink_removed(file, notebook, pages) if file in pages else ():
            leave_out(link.place, f"{link.target.name} is not in the contents, so it is left out")
        for link in links.local_links(file, notebook):
            if editions.module_linked(link) or not link.target.is_absolute():
                continue
            if for_handout and (file not in pages or link.syntax.kind == "quote"):
                continue  # the site carries the handout, and does not have this file whole
            if link.target.is_file() and link.target.is_relative_to(book):
                waiting.append(link.target)
            elif file in pages:
                leave_out(
                    link.place,
                    f"{link.syntax.address} is not a file in the book, so it is left out",
                )
    for page, notebook in found.items():
        for index, name in _files_named(page, notebook) if notebook else ():
            if Path(os.path.normpath(page.parent / name)) not in found:
                reason = (
                    f"{name} is left out. A link to it from the page would have it copied, "
                    "and would publish it: on the site, in handouts and in copies."
                )
                leave_out(links.place_in(page, index), reason)
    return found


def _files_named(page: Path, notebook: NotebookNode) -> Iterator[tuple[int, str]]:
    """Each string in the page's code that is the path of a file, with its cell's place."""
    for index, cell in enumerate(notebook.cells):
        for node in syntax.walk(cell.source) if cell.cell_type == "code" else ():
            name = syntax.string(node)
            if name and os.path.isfile(page.parent / name):  # noqa: PTH113
                yield index, name


def as_bytes(file: Path, cells: NotebookNode | None) -> bytes:
    """The content of a gathered file that is not a notebook."""
    return str(cells.cells[0].source).encode() if cells else file.read_bytes()
