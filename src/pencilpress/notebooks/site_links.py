"""Links to the pages that work only on the site. A notebook cannot link to their sources."""

import re
from html import escape, unescape
from pathlib import Path

from nbformat import NotebookNode

from pencilpress.notebooks import contents, links, markup, repository

# JupyterLab shows these directives as raw text, and they are what their pages are for.
LIVE = {"class-report", "eval-rst", "explorer", "progress", "review", "review-due", "your-turn"}
UNLINKED = '<span data-site-page="{address}">{words} (on {website})</span>'
PATTERN = re.compile(r'<span data-site-page="([^"]*)">(.*?) \(on \[?the book\'s website.*?</span>')


def needs_the_site(page: Path) -> bool:
    return page.suffix == ".md" and page.is_file() and bool(LIVE & markup.directives_in(page))


def website(address: str) -> str:
    return f"[the book's website](<{address}>)" if address else "the book's website"


def unlink(notebook: NotebookNode, page: Path) -> None:
    """Each such link keeps its address in an attribute, for `restore`."""
    restore(notebook)  # the site may have moved
    book = contents.book_of(page)
    site = repository.site_address(book)
    for link in [*links.local_links(page, notebook)]:
        if link.syntax.kind == "quote" or not needs_the_site(link.target):
            continue
        if link.syntax.kind == "link":
            address = link.syntax.address.replace(".md", "")
            url = site and site + link.target.relative_to(book).with_suffix(".html").as_posix()
            words = link.syntax.words
            span = UNLINKED.format(address=escape(address), words=words, website=website(url))
            link.rewrite(span)
        else:
            link.unlink()


def restore(notebook: NotebookNode) -> None:
    def link(found: re.Match[str]) -> str:
        page, mark, anchor = unescape(found[1]).partition("#")
        return f"[{found[2]}]({page}.md{mark}{anchor})"

    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = PATTERN.sub(link, cell.source)
