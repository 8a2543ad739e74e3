"""The cell that installs the package where nobody has, as on Colab."""

import nbformat
from nbformat import NotebookNode

from pencilpress.notebooks.your_turn import INSTALL, OURS, digest, is_as_written

FROM_GIT = """\
# @title Install the book's package, if it is missing
import importlib.util
import subprocess
import sys

if not importlib.util.find_spec("bypencil"):
    repository = "{address}"  # fmt: skip
    repository = repository or input("The book's git address: ").strip()
    pip = [sys.executable, "-m", "pip", "install", "--quiet"]
    subprocess.run([*pip, f"git+{{repository}}"], check=True)
    importlib.invalidate_caches()"""
# For a notebook from a site. It replaces another handout's package, but never an author's own.
FROM_HANDOUT = """\
# @title Install this edition of the book's package, if it is missing
import importlib.util
from pathlib import Path

handout = ""
edition = "{edition}"

package = importlib.util.find_spec("bypencil")
installed = Path(package.origin).parents[1].glob("bypencil-*+h*") if package else []
if not package or any(edition not in each.name for each in installed):
    import shutil, subprocess, sys, tempfile, urllib.request

    handout = handout or input("The address of All notebooks, in the site's download menu: ")
    with tempfile.TemporaryDirectory() as folder:
        shutil.unpack_archive(urllib.request.urlretrieve(handout.strip())[0], folder, "zip")
        pip = [sys.executable, "-m", "pip", "install", "--quiet"]
        subprocess.run([*pip, *Path(folder).glob("bypencil-*.whl")], check=True)
    importlib.invalidate_caches()"""


def from_handout(edition: str) -> str:
    """The cell's text. It asks for the handout's address, unless the page has filled that in."""
    return FROM_HANDOUT.format(edition=edition)


def find_cell(notebook: NotebookNode) -> NotebookNode | None:
    return next((cell for cell in notebook.cells if cell.get("id") == INSTALL), None)


def write_cell(notebook: NotebookNode, address: str, edition: str = "") -> None:
    """Update the cell, unless it was typed in, or add it if there is something to install.

    That is the git `address`, or else a site's handout of this `edition`. With neither, it asks.
    """
    code = [index for index, cell in enumerate(notebook.cells) if cell.cell_type == "code"]
    cell = find_cell(notebook)
    if not cell:
        is_needed = any("bypencil" in notebook.cells[index].source for index in code)
        if not (is_needed and (address or edition)):
            return
        cell = nbformat.v4.new_code_cell(id=INSTALL)
        cell.metadata.update(tags=["remove-cell"], jupyter={"source_hidden": True}, cellView="form")
        notebook.cells.insert(code[0], cell)
    elif not is_as_written(cell):
        return
    is_from_site = edition and not address
    cell.source = from_handout(edition) if is_from_site else FROM_GIT.format(address=address)
    cell.metadata[OURS] = {"written": digest(cell.source)}


def remove_cell(notebook: NotebookNode) -> None:
    if (cell := find_cell(notebook)) and is_as_written(cell):
        notebook.cells.remove(cell)
