"""What leaves the author's folder: a notebook for its page, for students, or for a new book.

None of them holds what a reader typed or ran there.
"""

import json
import sys
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from bypencil.exercises import find
from bypencil.marking import Coding
from pencilpress.notebooks import (
    install_cell,
    links,
    name_cell,
    prose,
    site_links,
    tryouts,
    your_turn,
)
from pencilpress.notebooks.contents import BookError
from pencilpress.notebooks.your_turn import OFF_PAGE, OURS, PROSE_CHECK

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
UNNAMED = Path("notebook.ipynb")
GAP = "left-out"  # the tag of an empty cell that stands where a try-out was
TRIES_OUT = f"it tries out an answer, so it is left out. To keep it, tag it {tryouts.PUBLISH}."


def leave_out(place: str, reason: str) -> None:
    print(f"{place}: {reason}", file=sys.stderr)


def module_linked(link: links.LocalLink) -> Path | None:
    """The module of the package that a link leads to, such as bypencil/tiles.py."""
    _, within, module = link.syntax.address.partition("#")[0].partition("../src/bypencil/")
    is_source = within and module.endswith(".py") and link.syntax.kind == "link"
    return Path("bypencil", module) if is_source else None


def blank(notebook: NotebookNode, page: Path) -> None:
    """Every edition begins with this. It raises BookError if the edition could come out wrong."""
    for index, advice in your_turn.reworded(notebook).items():
        raise BookError(f"{links.place_in(page, index)}: {advice}")
    tryouts.refuse_doubt(notebook, page)
    remove_work(notebook, page)
    name_cell.clear(notebook)


def remove_work(notebook: NotebookNode, page: Path) -> None:
    """Take out every answer. Each cell keeps its place, so that messages count as authors do."""
    if tryouts.answered(notebook):
        _clear_outputs(notebook)
    for index in tryouts.tryouts_in(notebook, page):
        notebook.cells[index] = new_markdown_cell(metadata={"tags": [GAP]})
    for name, index in your_turn.fill_ins(notebook).items():
        your_turn.write(notebook.cells[index], name, find(name).cell())


def for_page(notebook: NotebookNode, page: Path) -> str:
    """Each fill-in cell gives way to an exercise that works on the page."""
    blank(notebook, page)
    cells, fill_ins = notebook.cells, your_turn.fill_ins(notebook)
    for index in _off_page(notebook):
        cells[index] = new_markdown_cell()
    prose.for_the_page(notebook)
    _remove_prose_checks(notebook)
    for name, index in reversed(fill_ins.items()):
        cells[index] = new_markdown_cell(f"```{{your-turn}} {name}\n```")
        if isinstance(exercise := find(name), Coding):
            # A later cell may call the reader's function. It gets the blank one, as in a notebook.
            starter = new_code_cell(exercise.starter, id=name, metadata={"tags": ["remove-cell"]})
            if cells[index - 1].source:
                cells.insert(index, starter)
            else:
                cells[index - 1] = starter  # where the question was
    return _text(notebook)


def for_students(
    notebook: NotebookNode,
    solved: bool = False,
    address: str = "",
    page: Path = UNNAMED,
    edition: str = "",
) -> str:
    """`address` is the book's git repository, if known. `edition` is that of a site's handout."""
    blank(notebook, page)
    _close_gaps(notebook, page)
    if address or edition:
        install_cell.write_cell(notebook, address, edition)
    else:
        install_cell.remove_cell(notebook)
    your_turn.write_exercises(notebook, solved)
    name_cell.add(notebook)
    site_links.unlink(notebook, page)
    prose.for_jupyterlab(notebook)
    _remove_prose_checks(notebook)
    _clear_outputs(notebook)
    notebook.metadata.pop(OURS, None)
    return _text(notebook)


def for_authors(notebook: NotebookNode, page: Path = UNNAMED) -> str:
    """Blank, with its prose checks. Its outputs stay if they are those that `refresh` stored."""
    blank(notebook, page)
    _close_gaps(notebook, page)
    if notebook.metadata.get(OURS, {}).get("outputs") != outputs_digest(notebook):
        _clear_outputs(notebook)
    if install_cell.find_cell(notebook):
        install_cell.write_cell(notebook, "")  # the copy will have a repository of its own
    your_turn.write_exercises(notebook)
    return _text(notebook)


def outputs_digest(notebook: NotebookNode) -> str:
    outputs = [cell.outputs for cell in notebook.cells if cell.cell_type == "code"]
    return your_turn.digest(json.dumps(outputs, sort_keys=True))


def _off_page(notebook: NotebookNode) -> list[int]:
    return [
        index
        for index, cell in enumerate(notebook.cells)
        if your_turn.is_question(cell)
        or name_cell.is_name_cell(cell)
        or OFF_PAGE in cell.metadata.get("tags", [])
    ]


def is_gap(cell: NotebookNode) -> bool:
    return GAP in cell.metadata.get("tags", [])


def _close_gaps(notebook: NotebookNode, page: Path) -> None:
    kept = []
    for index, cell in enumerate(notebook.cells):
        if is_gap(cell):
            leave_out(links.place_in(page, index), TRIES_OUT)
        else:
            kept.append(cell)
    notebook.cells = kept


def _remove_prose_checks(notebook: NotebookNode) -> None:
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = PROSE_CHECK.sub("", cell.source)


def _clear_outputs(notebook: NotebookNode) -> None:
    notebook.metadata.get(OURS, {}).pop("outputs", None)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.update(outputs=[], execution_count=None)
            cell.metadata.pop("execution", None)


def _text(notebook: NotebookNode) -> str:
    notebook.metadata.pop("widgets", None)  # JupyterLab may save the explorers' data there
    notebook.metadata.kernelspec = KERNEL  # the author's own kernel has a name that others lack
    return f"{nbformat.writes(notebook)}\n"
