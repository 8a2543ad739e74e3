"""What goes into a copy of the book. Only what is listed or linked does, so no stray file can."""

import tomllib
from collections.abc import Iterator
from glob import glob
from os.path import isfile, normpath
from pathlib import Path
from typing import Any

from pencilpress.commands.file_tree import Files
from pencilpress.notebooks import contents, editions, linked_files

SOURCES = Path(__file__).resolve().parents[2]  # the folder that holds both packages
CARRIED = SOURCES / "pencilpress/book"

# A copy gets the checks of a book's content. Our style rules, other tests and benchmarks stay here.
PROJECT_FILES = """
    .ci/run .config/* .github/workflows/book.yml .gitignore CHANGELOG.md LICENSE Makefile
    README.md _config.yml _toc.yml conftest.py hatch_build.py pyproject.toml
    requirements-dev.txt requirements.txt runtime.txt start start-here.ipynb _static/**
    tests/book/*.py tests/book/attempts/*.py tests/book/oracles/*.py
"""
PACKAGE_FILES = (
    "**/*.py **/*.mjs **/*.js **/*.css py.typed pusht/practice.npz site/templates/*.html page/*.svg"
)


def home() -> Path:
    """The book's sources: inside the package when it came as a wheel, else the checkout."""
    return CARRIED if CARRIED.is_dir() else SOURCES.parent


def project() -> dict[str, Any]:
    """The `project` table of pyproject.toml."""
    table: dict[str, Any] = tomllib.loads((home() / "pyproject.toml").read_text("utf-8"))["project"]
    return table


def project_files() -> Files:
    """A whole project, with the package's source, which Binder and the workflow install."""
    book = home()
    listed = [*contents.pages(book), *_matching(book, PROJECT_FILES), *_named_in_settings(book)]
    files = {
        file.relative_to(book): editions.for_authors(cells, file).encode()
        if cells and file.suffix == ".ipynb"
        else linked_files.as_bytes(file, cells)
        for file, cells in linked_files.collect(book, listed).items()
        if not file.is_relative_to(book / "src")
    }
    sources = package_files("bypencil") | package_files("pencilpress")
    return files | {"src" / name: content for name, content in sources.items()}


def package_files(package: str) -> Files:
    found = _matching(SOURCES / package, PACKAGE_FILES)
    return {
        file.relative_to(SOURCES): file.read_bytes()
        for file in found
        if not file.is_relative_to(CARRIED)
    }


def _matching(folder: Path, patterns: str) -> list[Path]:
    """The files that match, leaving out hidden ones, such as JupyterLab's checkpoints."""
    found = (glob(each, root_dir=folder, recursive=True) for each in patterns.split())  # noqa: PTH207
    return [folder / name for names in found for name in sorted(names) if (folder / name).is_file()]


def _named_in_settings(book: Path) -> Iterator[Path]:
    """The files that _config.yml names, such as a .bib or a logo, and the folders on its paths."""
    entries = [("", contents.read_yaml(book / "_config.yml"))]
    for key, value in entries:
        if isinstance(value, dict):
            entries += [
                (str(name), entry) for name, entry in value.items() if name != "exclude_patterns"
            ]
        elif isinstance(value, list):
            entries += [(key, entry) for entry in value]
        elif isinstance(value, str) and (path := Path(normpath(book / value))).is_relative_to(book):
            if isfile(path):  # noqa: PTH113 (Path's own raises on a long text)
                yield path
            elif key.endswith("_path") and path != book:
                yield from _matching(path, "**")
