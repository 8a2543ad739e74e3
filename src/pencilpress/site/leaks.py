"""Keeping typed answers and private games off the site."""

import sys
from functools import cache
from pathlib import Path

from docutils import nodes
from myst_nb.sphinx_ext import OUTPUT_FOLDER
from sphinx.application import Sphinx

from bypencil.explorers.lib.base import HELD_BACK
from bypencil.pusht import privacy
from pencilpress.commands import handouts
from pencilpress.notebooks import contents, editions, links, repository, your_turn
from pencilpress.notebooks.contents import exit_on_fault
from pencilpress.site import messages


def note_held_back(app: Sphinx, tree: nodes.document) -> None:
    if any(HELD_BACK in node.astext() for node in tree.findall(nodes.raw)):
        messages.notice(
            app,
            f"{app.env.docname}: its code held a private diary, or arrays that may be one, so an "
            "explorer is a still picture. If its class has no games, give it "
            f"`carries_games = False`. To publish the games, set {privacy.SETTING}=yes.",
        )


def refuse_included_notebooks(app: Sphinx, tree: nodes.document) -> None:
    """A directive such as literalinclude would put the working file's text in the page."""
    name = app.env.docname
    for file in [*app.env.dependencies.get(name, ()), *tree.settings.record_dependencies.list]:
        if Path(file).suffix == ".ipynb":
            sys.exit(
                f"\n{name}: including {Path(file).name} would publish any answers typed in it. "
                "Link to it with {download} instead."
            )


def blank_notebooks(app: Sphinx, error: Exception | None) -> None:
    """Put the students' edition in place of every notebook in the site, whatever copied it."""
    if error:
        return
    book = Path(app.srcdir)
    address, pages = repository.git_address(book), contents.pages(book)
    edition = handouts.edition()
    # A copy may also come from where {nb-download} looks, or from the last build.
    folders = [book, Path(app.outdir).with_name(OUTPUT_FOLDER), Path(app.outdir, "_sources")]
    originals = {}
    for page in contents.chapters(book):
        for file in (folder / page.relative_to(book) for folder in folders):
            if file.exists():
                originals[file.read_bytes()] = page

    @cache
    def edition_of(original: Path) -> bytes:
        notebook = your_turn.read(original)
        links.unlink_removed(original, notebook, pages)
        text = editions.for_students(notebook, address=address, page=original, edition=edition)
        return text.encode()

    with exit_on_fault():
        for copy in Path(app.outdir).rglob("*.ipynb"):
            copy.write_bytes(edition_of(originals.get(copy.read_bytes(), copy)))


def connect(app: Sphinx) -> None:
    # Before Sphinx adds downloads to the page's dependencies
    app.connect("doctree-read", refuse_included_notebooks, priority=400)
    app.connect("doctree-read", note_held_back, priority=600)  # once widgets are drawn
    app.connect("build-finished", blank_notebooks)
