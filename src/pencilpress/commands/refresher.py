"""Storing fresh outputs in a book's notebooks, for nbval to compare against."""

import os
import sys
from copy import deepcopy
from pathlib import Path
from typing import Any

from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode

from bypencil.pusht.diaries import SETTING
from pencilpress.notebooks import (
    contents,
    editions,
    front_door,
    install_cell,
    name_cell,
    prose,
    repository,
    site_links,
    tryouts,
    your_turn,
)
from pencilpress.notebooks.contents import BookError
from pencilpress.notebooks.links import place_in
from pencilpress.notebooks.nbclient_setup import ENCRYPTED

KEPT = "kept what was typed. If it is an answer, `bypencil blank` takes it out."


class _AsNbvalRuns(NotebookClient):
    """nbval has no widgets and clears nothing, so what `interact` prints is the cell's output."""

    def handle_comm_msg(self, *_: Any, **__: Any) -> None:
        pass

    clear_output = handle_comm_msg


def refresh(path: Path, address: str = "") -> list[str]:
    """Run one notebook and save it, or else leave it as it was. Says where typing was kept."""
    before = path.read_bytes()
    notebook = your_turn.parse(before, path.name)
    install_cell.write_cell(notebook, address)
    typed = your_turn.write_exercises(notebook, keep_typed=True)
    name_cell.add(notebook)
    site_links.unlink(notebook, path)
    prose.for_jupyterlab(notebook)
    kept = [index for index, cell in enumerate(notebook.cells) if cell in typed]
    try:
        _run(notebook, path.parent, may_fail=kept)
    except CellExecutionError as error:
        raise BookError(f"{path.name} is unchanged, because a cell failed.\n{error}") from error
    your_turn.save(notebook, path, before)
    advice = dict.fromkeys(kept, KEPT) | your_turn.reworded(notebook)
    return [f"{place_in(path, index)}: {text}" for index, text in advice.items()]


def _run(notebook: NotebookNode, folder: Path, may_fail: list[int]) -> None:
    trial = deepcopy(notebook)
    for index in may_fail:
        trial.cells[index].metadata.tags = ["raises-exception"]
    _AsNbvalRuns(
        trial,
        config=ENCRYPTED,
        kernel_name=editions.KERNEL["name"],
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        resources={"metadata": {"path": folder}},
    ).execute()
    for cell, ran in zip(notebook.cells, trial.cells, strict=True):
        if cell.cell_type == "code":
            cell.update(outputs=ran.outputs, execution_count=ran.execution_count)
        for output in cell.get("outputs", []):
            # A widget needs its kernel. Without this entry, viewers show the static figure.
            output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
            if "bp-stand-in" in output.get("data", {}).get("text/html", ""):
                del output.data["text/html"]
    notebook.metadata.kernelspec = editions.KERNEL
    notebook.metadata.language_info = {"name": "python", "pygments_lexer": "ipython3"}
    if not tryouts.answered(notebook):
        tryouts.record(notebook)
        notebook.metadata[your_turn.OURS]["outputs"] = editions.outputs_digest(notebook)


def main(book: Path, *pages: Path) -> int:
    os.environ[SETTING] = "practice"  # the only diary that may be stored
    try:
        address = repository.git_address(book)
        for chapter in pages or contents.chapters(book):
            print(*refresh(chapter, address), f"Refreshed {chapter.name}", sep="\n", flush=True)
        front_door.write(book)
    except (BookError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:])))
