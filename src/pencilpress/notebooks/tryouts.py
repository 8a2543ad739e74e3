"""Telling the book's own cells from those in which someone tried out an answer."""

from pathlib import Path

from nbformat import NotebookNode

from bypencil.exercises import find
from pencilpress.notebooks import name_cell, our_calls, syntax, your_turn
from pencilpress.notebooks.contents import BookError
from pencilpress.notebooks.links import place_in
from pencilpress.notebooks.your_turn import INSTALL, OURS, PROGRESS

PUBLISH = "publish"  # the tag with which an author vouches for a cell
ANSWERED = "it holds an answer, and students must get blank notebooks."
REMEDY = 'To take out the answers and keep your other edits, run: bypencil blank "{page}"'
MIXED = (
    "an answer is tried out inside this cell, which the page needs. "
    f"Take out the call of check, hint or solution, or tag the cell {PUBLISH}."
)


def tryouts_in(notebook: NotebookNode, page: Path) -> list[int]:
    """The indexes of the cells, other than YOUR TURN ones, that call our functions."""
    tryouts = _calling(notebook)
    for index in tryouts:
        if notebook.cells[index].id in _recorded(notebook):
            raise BookError(f"{place_in(page, index)}: {MIXED}")
    return tryouts


def answered(notebook: NotebookNode) -> list[int]:
    """The indexes of the filled YOUR TURN cells and the try-outs: the only signs of work."""
    filled = [
        index
        for name, index in your_turn.fill_ins(notebook).items()
        if your_turn.is_typed_in(notebook.cells[index], find(name).cell())
    ]
    return sorted([*filled, *_calling(notebook)])


def edited(notebook: NotebookNode) -> list[int]:
    """The indexes of the other cells that are new, or whose code is, since they were recorded."""
    tryouts, recorded = _calling(notebook), _recorded(notebook)
    return [
        index
        for index, cell in _other_cells(notebook).items()
        if index not in tryouts and not _is_the_books(cell, recorded)
    ]


def refuse_doubt(notebook: NotebookNode, page: Path) -> None:
    """Beside an answer, an edited cell could be its helper, which no edition could take out."""
    answers = answered(notebook)
    if answers and edited(notebook):
        causes = [f"{place_in(page, index)}: {ANSWERED}" for index in answers]
        raise BookError("\n".join([*causes, REMEDY.format(page=page)]))


def record(notebook: NotebookNode) -> None:
    """Note which cells are the book's, in a notebook that nobody has worked in."""
    digests = {cell.id: _digest(cell) for cell in _other_cells(notebook).values()}
    notebook.metadata[OURS] = {"digests": digests}


def _recorded(notebook: NotebookNode) -> dict[str, str]:
    digests: dict[str, str] = notebook.metadata.get(OURS, {}).get("digests", {})
    return digests


def _digest(cell: NotebookNode) -> str:
    """Prose has none, so that an author can reword it beside a typed answer."""
    return your_turn.digest(cell.source) if cell.cell_type == "code" else ""


def _calling(notebook: NotebookNode) -> list[int]:
    others = _other_cells(notebook)
    return [index for index in our_calls.cells_with(notebook) if index in others]


def _other_cells(notebook: NotebookNode) -> dict[int, NotebookNode]:
    """By index, all but the cells that we write and those that the author vouches for."""
    fill_ins = your_turn.fill_ins(notebook).values()
    return {
        index: cell
        for index, cell in enumerate(notebook.cells)
        if not (index in fill_ins or _is_generated(cell))
        if PUBLISH not in cell.metadata.get("tags", [])
    }


def _is_generated(cell: NotebookNode) -> bool:
    is_untouched = cell.id in {INSTALL, PROGRESS} and your_turn.is_as_written(cell)
    return is_untouched or your_turn.is_question(cell) or name_cell.holds_only_a_name(cell)


def _is_the_books(cell: NotebookNode, recorded: dict[str, str]) -> bool:
    if recorded:
        return recorded.get(cell.id) == _digest(cell) or not cell.source.strip()
    # A page that was never refreshed has no record, but its prose and imports hold no answer.
    return cell.cell_type != "code" or syntax.only_imports(cell.source)
