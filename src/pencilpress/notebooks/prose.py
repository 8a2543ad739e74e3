"""Where Markdown that reads well on the page needs other spelling in JupyterLab, and back."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from mdit_py_plugins.anchors.index import slugify
from nbformat import NotebookNode

from pencilpress.notebooks import markup

# JupyterLab leaves no room under a reveal, so it would seem to belong to what follows.
SHUT, SPACED = "</details>", "</details><p>&nbsp;</p>"


def for_jupyterlab(notebook: NotebookNode) -> None:
    cells = _prose(notebook)
    _point_links(cells, dict(_anchors(cells)))
    for cell in cells:
        _replace_block(cell, SHUT, SPACED)


def for_the_page(notebook: NotebookNode) -> None:
    cells = _prose(notebook)
    _point_links(cells, {own: slug for slug, own in _anchors(cells)})
    for cell in cells:
        _replace_block(cell, SPACED, SHUT)


def title(notebook: NotebookNode, page: Path) -> str:
    """The first heading, or else the file's name."""
    return next(_headings(_prose(notebook)), page.stem)


def _prose(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "markdown"]


def _links(cells: list[NotebookNode]) -> Iterator[tuple[NotebookNode, markup.Link]]:
    """The Markdown links that are written out in place, and have no title."""
    for cell, links in zip(cells, markup.links_in([cell.source for cell in cells]), strict=True):
        for link in links:
            if link.kind == "link" and link.source == f"[{link.words}]({_address(link)})":
                yield cell, link


def _address(link: markup.Link) -> str:
    return markup.PARSER.normalizeLinkText(link.address)


def _anchors(cells: list[NotebookNode]) -> Iterator[tuple[str, str]]:
    """Each heading's anchor on the page, and in JupyterLab, which keeps capitals and commas."""
    for heading in _headings(cells):
        yield f"#{slugify(heading)}", f"#{heading.replace(' ', '-')}"


def _headings(cells: list[NotebookNode]) -> Iterator[str]:
    for cell in cells:
        tokens = markup.parsed(cell.source)[0]
        for opening, inline in pairwise(tokens):
            if opening.type == "heading_open":
                parts = [
                    part for part in inline.children or [] if part.type in {"text", "code_inline"}
                ]
                yield "".join(part.content for part in parts)


def _point_links(cells: list[NotebookNode], anchors: dict[str, str]) -> None:
    for cell, link in _links(cells):
        if anchor := anchors.get(_address(link)):
            cell.source = markup.replaced(cell.source, link, f"[{link.words}]({anchor})")


def _replace_block(cell: NotebookNode, old: str, new: str) -> None:
    lines = cell.source.split("\n")
    for token in markup.parsed(cell.source)[0][:-1]:
        if token.type == "html_block" and token.content.strip() == old and token.map:
            lines[token.map[0]] = lines[token.map[0]].replace(old, new)
    cell.source = "\n".join(lines)
