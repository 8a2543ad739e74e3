"""Giving each code cell on a built page its buttons, or a pointer to the notebook."""

import os
import shutil
import textwrap
from pathlib import Path
from typing import Any

import nbformat
from docutils import nodes
from sphinx.application import Sphinx

from bypencil.pusht import diaries
from pencilpress.notebooks.links import place_in
from pencilpress.site import extra_files, messages
from pencilpress.site.directives import TEMPLATES, raw
from pencilpress.site.runnable import PUBLIC, cells_of

NO_RUN = "a Markdown page's cells get no Edit or Run. For those, save it as an .ipynb."
UNLINKED = (
    "it reads {}, which the site lacks, so it gets no Run. "
    "A link from the page to a file in the book's folder would publish it."
)


def note_source(app: Sphinx, _name: str, source: list[str]) -> None:
    """The built page drops hidden code, which other cells may need."""
    app.env.temp_data["source"] = source[0]


def _missing_files(app: Sphinx, page: Path, notebook: nbformat.NotebookNode) -> dict[int, str]:
    """By its place, a file that a cell read in the build, and will not find on the page."""
    book, notes = Path(app.srcdir).resolve(), app.env.temp_data
    missing = {}
    for place, cell in enumerate(notebook.cells):
        names = [
            os.path.relpath(file, page.parent)
            for file in map(Path, notes.get("opened files", {}).get(cell.source, []))
            if not (file in notes["linked files"] or extra_files.is_in_package(book, file))
        ]
        if names:
            missing[place] = Path(names[0]).name  # its folders may be private
            listed = textwrap.shorten(", ".join(names), 300)
            messages.notice(app, f"{place_in(page, place)}: {UNLINKED.format(listed)}")
    return missing


def mark_up(app: Sphinx, tree: nodes.document) -> None:
    name, notes = app.env.docname, app.env.temp_data
    source = Path(app.env.doc2path(name))
    boxes = [box for box in tree.findall(nodes.container) if box.get("nb_element") == "cell_code"]
    if source.suffix != ".ipynb":
        if boxes:
            messages.notice(app, f"{source.name}: {NO_RUN}")
        return
    notebook = nbformat.reads(notes["source"], as_version=4)
    files = extra_files.for_cells(Path(app.srcdir).resolve(), notes["linked files"])
    page = cells_of(notebook, files, _missing_files(app, source, notebook))
    if not (cells := page.cells):
        return
    app.env.metadata[name]["skippable"] = [cell.source for cell in cells.values() if cell.skippable]
    template: Any = TEMPLATES.get_template("cell.html").make_module()
    download = "../" * name.count("/") + f"_sources/{name}.ipynb"
    for box in boxes:
        cell, tags = cells[box["cell_index"]], box["cell_metadata"].get("tags", [])
        shown = not {"remove-input", "hide-cell", "hide-input"} & set(tags)
        place = box.parent.index(box)
        if shown:
            box.insert(1, raw(template.tools(cell, download)))
        closing = raw("</div>", closes_cell=True)
        box.parent[place : place + 1] = [raw(template.opening(cell, shown)), box, closing]
    data = {
        "name": Path(name).name,
        "folder": name.rpartition("/")[0],
        "files": files,
        "absent": page.absent,
        "diary": os.environ[diaries.SETTING] if os.environ[diaries.SETTING] in PUBLIC else "",
        "cells": [vars(cell) for cell in cells.values()],
    }
    tree.append(raw(template.data(data)))


def add_diaries(app: Sphinx) -> None:
    """The named diaries that cells may load. A diary from a path is never published."""
    if app.builder.format == "html":
        folder = Path(app.outdir) / "_static" / "diaries"
        shutil.rmtree(folder, ignore_errors=True)  # not every builder starts in an empty folder
        folder.mkdir(parents=True)
        for name in diaries.NAMED.keys() & {"practice", os.environ[diaries.SETTING]}:
            diaries.save_diary(diaries.load_diary(name), folder / f"{name}.npz")


def connect(app: Sphinx) -> None:
    app.connect("builder-inited", add_diaries)
    app.connect("source-read", note_source, priority=600)  # once the exercises are swapped out
    app.connect("doctree-read", mark_up)
