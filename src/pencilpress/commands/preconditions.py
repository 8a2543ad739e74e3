"""What must hold before a command can work on a book. Each fault is told in one line."""

import sys
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

import click
from packaging.requirements import Requirement

from bypencil import __version__
from pencilpress.notebooks.contents import is_book


def require_book(folder: Path) -> Path:
    book = folder.resolve()
    if not is_book(book):
        raise click.ClickException(
            f"{book} is not a book: it needs _config.yml and _toc.yml. "
            "Make one with: bypencil new DIR"
        )
    return book


def require_extra(name: str) -> None:
    from pencilpress.commands import copies  # slow to import

    if not all(map(_is_installed, copies.project()["optional-dependencies"][name])):
        python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
        raise click.ClickException(
            f"this command needs the extra `{name}`. Install it with: "
            f'{python} -m pip install "bypencil[{name}]=={__version__}"'
        )


def _is_installed(requirement: str) -> bool:
    wanted = Requirement(requirement)
    try:
        return wanted.specifier.contains(version(wanted.name), prereleases=True)
    except PackageNotFoundError:
        return False
