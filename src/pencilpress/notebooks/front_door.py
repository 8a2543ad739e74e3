"""The page on which Binder, `make lab` and a handout open.

It is a notebook, because JupyterLab would open a Markdown file as raw text.
"""

from pathlib import Path
from urllib.parse import quote

import nbformat
from nbformat.v4 import new_markdown_cell, new_notebook

from pencilpress.notebooks import (
    contents,
    editions,
    markup,
    prose,
    repository,
    site_links,
    your_turn,
)

NAME = "start-here.ipynb"  # `start`, the Makefile and the handout's README name it too
ID = "start-here"
TEXT = """\
# Start here

These are the notebooks of *{book}*, in order. Open one, and press **Shift+Enter** to run each cell
as you come to it. Fill in each YOUR TURN cell, and it is marked at once.

{notebooks}

## Keep your work

**Binder keeps nothing.** It deletes your notebooks when you leave, or pause for about ten minutes.
So before you stop, press **Download** in the toolbar above your notebook. That button works even
after Binder has stopped, when the File menu does not. To carry on another day, press the folder at
the top left, open `chapters`, and drag your file in there, over the blank one. Its links work only
from that folder. On your own computer, saving is enough.

To hand a notebook in, type your name near its top, after `Your name:`, and send the saved file."""
IMPORTING = """

To keep all your answers in one place, import your notebooks on {website}, under *Your
progress*. They then appear on its pages."""


def page(book: Path, folder: Path, titles: dict[Path, str]) -> bytes:
    """The page, for a place in `folder`. `titles` are the notebooks', in order."""
    listed = [
        f"{number}. [{title}]({quote(file.relative_to(folder).as_posix())})"
        for number, (file, title) in enumerate(titles.items(), 1)
    ]
    name = (contents.read_yaml(book / "_config.yml") or {}).get("title", "this book")
    cell = new_markdown_cell(TEXT.format(book=name, notebooks="\n".join(listed)), id=ID)
    text_pages = (file for file in contents.pages(book) if file.suffix == ".md")
    if any("progress" in markup.directives_in(file) for file in text_pages):
        site = repository.site_address(book)
        cell.source += IMPORTING.format(website=site_links.website(site))
    notebook = new_notebook(cells=[cell], metadata={"kernelspec": editions.KERNEL})
    return f"{nbformat.writes(notebook)}\n".encode()


def write(book: Path) -> None:
    """Bring the book's own copy, which Binder opens, up to date with its contents."""
    book = book.resolve()
    if (book / NAME).exists() and ID not in [cell.id for cell in your_turn.read(book / NAME).cells]:
        return  # the author has a notebook of this name
    titles = {file: prose.title(your_turn.read(file), file) for file in contents.chapters(book)}
    content = page(book, book, titles)
    if not (book / NAME).exists() or (book / NAME).read_bytes() != content:
        (book / NAME).write_bytes(content)


if __name__ == "__main__":
    write(Path())
