"""Which of a notebook's cells can run in the browser, and what each of the others lacks."""

import os
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import nbformat

from bypencil.pusht import diaries
from pencilpress.notebooks import syntax

IN_THE_BROWSER = {"numpy", "bypencil", "IPython", *sys.stdlib_module_names}
DRAWING = {"plots", "explorers"}  # the parts of the package that use matplotlib
PUBLIC = {None, *diaries.NAMED}
# Cell tags
NOTEBOOK_ONLY = "notebook-only"  # it cannot run on the page, for a reason that no import shows
SKIPPABLE = "skippable"  # it is slow, and does nothing to the cells below but set its own names


@dataclass
class Cell:
    """What cells.mjs knows of a code cell. `lacks` names what stops it running on the page."""

    id: str
    source: str
    skippable: bool
    lacks: str


@dataclass
class Page:
    """The code `cells`, by their place in the notebook, and the libraries `absent` on a page."""

    cells: dict[int, Cell]
    absent: list[str]


def cells_of(
    notebook: nbformat.NotebookNode, files: Iterable[str] = (), missing: Mapping[int, str] = {}
) -> Page:
    """`files` are given to the page's Python. `missing` names, by cell, a file that is not."""
    page = Page({}, [])
    importable = IN_THE_BROWSER | {Path(file).stem for file in files}
    library_of: dict[str, str] = {}  # for each name that is imported from an absent library
    file_of: dict[str, str] = {}  # for each name whose value comes from a missing file
    has_private_diary = False
    for place, cell in enumerate(notebook.cells):
        if cell.cell_type != "code":
            continue
        for name, origin in syntax.imports(cell.source).items():
            package, *parts = origin.split(".")
            if package == "bypencil" and DRAWING.intersection(parts):
                library_of[name] = "matplotlib"
            elif package not in importable:
                library_of[name] = package
                page.absent.append(package)
        used, tags = syntax.names_read(cell.source), cell.metadata.get("tags", [])
        if "chosen_diary" in used and os.environ.get(diaries.SETTING) not in PUBLIC:
            has_private_diary = True
        file = missing.get(place) or _first(used, file_of)
        file_of |= dict.fromkeys(syntax.names_set(cell.source), file)

        if has_private_diary:
            lacks = "a diary that is not on this site"
        elif file:
            lacks = f"the file {file}"
        elif NOTEBOOK_ONLY in tags:
            lacks = "a full Python"
        else:
            lacks = _first(used, library_of)
        page.cells[place] = Cell(cell.get("id", str(place)), cell.source, SKIPPABLE in tags, lacks)
    return page


def _first(names: list[str], needs: dict[str, str]) -> str:
    return next(filter(None, map(needs.get, names)), "")
