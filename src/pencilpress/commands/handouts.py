"""A book's notebooks for students, with all that they need on a bare machine."""

import base64
import hashlib
import os
from pathlib import Path

from nbformat import NotebookNode
from packaging.requirements import Requirement

from bypencil import __version__
from pencilpress.commands import copies
from pencilpress.commands.file_tree import Files, zipped
from pencilpress.notebooks import (
    contents,
    editions,
    front_door,
    linked_files,
    links,
    markup,
    prose,
    repository,
    your_turn,
)

# The handout's wheel has no `bypencil` command, so it does without these.
COMMAND_ONLY = {"click", "markdown-it-py", "mdit-py-plugins", "nbformat", "packaging", "pyyaml"}

README = """\
# Start here

You need Python 3.11 or newer. Open a terminal in this folder, and run:

```sh
python3 -m venv .venv
.venv/bin/python -m pip install -r requirements.txt
.venv/bin/python -m jupyterlab --LabApp.default_url=/lab/tree/start-here.ipynb
```

On Windows, write `py` for `python3`, and `.venv\\Scripts\\python` for `.venv/bin/python`. Next
time, only the last line is needed. The `.whl` file holds your teacher's exercises, so keep it here.

JupyterLab opens on a page that says how to work and how to hand in. The notebooks are, in order:

{notebooks}
"""


def handout_files(book: Path, solved: bool) -> Files:
    """The notebooks without outputs, what they link to, a README, and the package to install."""
    chapters, address = contents.chapters(book), repository.git_address(book)
    found = linked_files.collect(book, chapters, for_handout=True)
    _name_text_notebooks(book)
    # The files keep their places relative to each other, so that a path in a cell still holds.
    folder = Path(os.path.commonpath([file.parent for file in found] or [book]))
    files: Files = {}
    for file, cells in found.items():
        name = file.relative_to(folder)
        if cells and file.suffix == ".ipynb":
            files |= _take_sources(file, cells, "../" * (len(name.parts) - 1))
            files[name] = editions.for_students(cells, solved, address, file).encode()
        elif cells:
            files[name] = your_turn.PROSE_CHECK.sub("", cells.cells[0].source).encode()
        else:
            files[name] = file.read_bytes()

    names = [chapter.relative_to(folder).as_posix() for chapter in chapters]
    listed = "\n".join(f"{number}. [{name}](<{name}>)" for number, name in enumerate(names, 1))
    titles = {file: prose.title(cells, file) for file in chapters if (cells := found[file])}
    files.setdefault(Path(front_door.NAME), front_door.page(book, folder, titles))
    version = edition()
    return files | {
        Path("README.md"): README.format(notebooks=listed).encode(),
        # pip finds "." from this file, wherever it is run.
        Path("requirements.txt"): f"--find-links .\nbypencil=={version}\njupyterlab\n".encode(),
        Path(f"bypencil-{version}-py3-none-any.whl"): _wheel(version),
    }


def _name_text_notebooks(book: Path) -> None:
    for page in contents.pages(book):
        if page.suffix == ".md" and "code-cell" in markup.directives_in(page):
            reason = "it has code cells, but is left out. To hand it out, save it as an .ipynb."
            editions.leave_out(page.name, reason)


def _take_sources(page: Path, notebook: NotebookNode, way_up: str) -> Files:
    """The package's modules that a notebook links to. Its links are pointed at the copies."""
    files = {}
    for link in [*links.local_links(page, notebook)]:
        if module := editions.module_linked(link):
            copy = Path("source", *module.parts[1:])
            files[copy] = (copies.SOURCES / module).read_bytes()
            link.rewrite(f"[{link.syntax.words}]({way_up}{copy.as_posix()})")
    return files


def edition() -> str:
    """The version of the notebooks' package, which no other copy or index can have."""
    content = b"".join(copies.package_files("bypencil").values())
    return f"{__version__}+h{hashlib.sha256(content).hexdigest()[:10]}"


def _wheel(version: str) -> bytes:
    """The package is put together here, because a build backend would need a network."""
    project = copies.project()
    files = {name.as_posix(): content for name, content in copies.package_files("bypencil").items()}
    about = ["Metadata-Version: 2.1", "Name: bypencil", f"Version: {version}"]
    about += [f"Requires-Python: {project['requires-python']}"]
    for dependency in project["dependencies"]:
        if Requirement(dependency).name not in COMMAND_ONLY:
            about.append(f"Requires-Dist: {dependency}")
    info = f"bypencil-{version}.dist-info"
    files[f"{info}/METADATA"] = "\n".join([*about, ""]).encode()
    files[f"{info}/LICENSE"] = (copies.home() / "LICENSE").read_bytes()
    files[f"{info}/WHEEL"] = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    record = [f"{name},sha256={_digest(content)},{len(content)}" for name, content in files.items()]
    files[f"{info}/RECORD"] = "\n".join([*record, f"{info}/RECORD,,", ""]).encode()

    return zipped(files)


def _digest(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
