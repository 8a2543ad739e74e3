"""Links to the pages that work only on the site. A notebook has plain words in their place."""

import re
from html import escape, unescape
from pathlib import Path

from nbformat import NotebookNode

from pencilpress.notebooks import links, markup

# JupyterLab shows these directives as raw text, and they are what their pages are for.
LIVE = {"class-report", "eval-rst", "explorer", "progress", "review", "review-due", "your-turn"}
UNLINKED = '<span data-site-page="{address}">{words} (on the book\'s website)</span>'
PATTERN = re.compile(r'<span data-site-page="([^"]*)">(.*?) \(on the book\'s website\)</span>')


def needs_the_site(page: Path) -> bool:
    return page.suffix == ".md" and page.is_file() and bool(LIVE & markup.directives_in(page))


def unlink(notebook: NotebookNode, page: Path) -> None:
    """Each such link keeps its address in an attribute, for `restore`."""
    for link in [*links.local_links(page, notebook)]:
        if link.syntax.kind == "quote" or not needs_the_site(link.target):
            continue
        if link.syntax.kind == "link":
            address = link.syntax.address.replace(".md", "")
            link.rewrite(UNLINKED.format(address=escape(address), words=link.syntax.words))
        else:
            link.unlink()


def restore(notebook: NotebookNode) -> None:
    def link(found: re.Match[str]) -> str:
        page, mark, anchor = unescape(found[1]).partition("#")
        return f"[{found[2]}]({page}.md{mark}{anchor})"

    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = PATTERN.sub(link, cell.source)
