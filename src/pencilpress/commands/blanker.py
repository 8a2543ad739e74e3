"""Taking typed answers out of a book's own notebooks."""

import sys
from pathlib import Path

from pencilpress.notebooks import contents, editions, tryouts, your_turn
from pencilpress.notebooks.links import place_in


def blank(page: Path) -> None:
    before = page.read_bytes()
    notebook = your_turn.parse(before, page.name)
    if not tryouts.answered(notebook):
        return
    editions.remove_work(notebook, page)
    notebook.cells = [cell for cell in notebook.cells if not editions.is_gap(cell)]
    edited = tryouts.edited(notebook)
    tryouts.record(notebook)
    your_turn.save(notebook, page, before)
    print(f"Blanked {page.name}. If it is open in JupyterLab, reload it from disk.")
    for index in edited:
        print(f"{place_in(page, index)}: kept your edit, which will be published.")


@contents.exit_on_fault()
def main(book: Path, *pages: Path) -> None:
    for page in pages or contents.chapters(book):
        blank(page)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
