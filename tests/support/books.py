"""Tiny books and notebooks, for tests of the commands."""

import io
import subprocess
import sys
import zipfile
from functools import cache

import nbformat
from click.testing import CliRunner
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from pencilpress.commands import copies, file_tree
from pencilpress.commands.cli import main
from pencilpress.notebooks import your_turn

SECRET = "private".upper() + "-WORK"  # built up, since copies of the book hold this file
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
SET_UP = "from bypencil.exercises import check"
TRYOUTS = [
    'check("write-group", len)',
    'print(check("write-group", mine))',
    'verdict = check(\n    "write-group", mine\n)',
    'for attempt in (len, mine):\n    check("write-group", attempt)',
    'for name in ["write-group"]:\n    solution(name)',
    "hint(exercise='write-group');",
    'from bypencil import exercises\nexercises.check("write-group", mine)',
    '%time check("write-group", mine)',
]


def list_pages(book, root, *others):
    chapters = [{"file": f"chapters/{name}"} for name in others]
    toc = f"format: jb-book\nroot: chapters/{root}\n" + (f"chapters: {chapters}" if others else "")
    (book / "_toc.yml").write_text(toc)


@cache
def project_files():
    return copies.project_files()


def tiny_book(folder, *sources):
    """The whole project, but with one page: the notebook `one`."""
    files = {name: file for name, file in project_files().items() if name.parts[0] != "chapters"}
    file_tree.write_all(folder, files)
    (folder / "chapters").mkdir()
    list_pages(folder, "one")
    nbformat.write(notebook_of(*sources), folder / "chapters/one.ipynb")
    return folder


def notebook_of(*sources):
    cells = [new_markdown_cell("# One\n$x$"), *map(new_code_cell, sources)]
    return new_notebook(cells=cells, metadata={"kernelspec": KERNEL})


def fill_in(notebook, name):
    return notebook.cells[your_turn.fill_ins(notebook)[name]]


def work_in(path):
    """Do what a reader does in a notebook that has `write-group`. It all holds SECRET."""
    notebook = your_turn.read(path)
    your_turn.write_exercises(notebook)
    fill_in(
        notebook, "write-group"
    ).source = f'def mine(spot, size):\n    return "{SECRET}"\n\n\ncheck("write-group", mine)'
    notebook.cells += [new_code_cell(f"# {SECRET}\n{source}") for source in TRYOUTS]
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = [new_output("stream", text=SECRET)]
    notebook.metadata.widgets = {"state": SECRET}
    nbformat.write(notebook, path)


def files_in(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {file.relative_to(folder): file.read_bytes() for file in found}


def unpacked(files):
    for name, content in files.items():
        yield name, content
        if content.startswith(b"PK\3\4"):
            archive = zipfile.ZipFile(io.BytesIO(content))
            yield from unpacked({name / part: archive.read(part) for part in archive.namelist()})


def leaks(files):
    return [name for name, content in files.items() if SECRET.encode() in content]


def add_remote(folder, url):
    subprocess.run(["git", "init", "-q", "--initial-branch=trunk", folder], check=True)
    subprocess.run(["git", "-C", folder, "remote", "add", "origin", url], check=True)


def commit_all(folder):
    for step in ["init -q", "add .", "commit -qm One"]:
        author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
        subprocess.run(["git", *author, *step.split()], cwd=folder, check=True)


def run_command(*arguments):
    return CliRunner().invoke(main, [*map(str, arguments)])


def bypencil(*arguments):
    """Run the command in a process of its own, and return all that it says."""
    command = [sys.executable, "-c", "from pencilpress.commands.cli import main; main()"]
    ran = subprocess.run([*command, *arguments], capture_output=True, text=True, check=False)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout + ran.stderr


def run_chapter(name):
    """Run one of the book's notebooks in this Python, and return the names that it sets."""
    names = {}
    for cell in your_turn.read(copies.home() / f"chapters/{name}.ipynb").cells:
        if cell.cell_type == "code":
            exec(cell.source, names)
    return names
