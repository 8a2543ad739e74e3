"""A notebook's outputs, kept in Jupyter Book's cache for as long as nothing behind them changes."""

import json
import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from jupyter_cache import get_cache
from jupyter_cache.base import CacheBundleIn
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell
from sphinx.application import Sphinx

import bypencil
from bypencil.pusht import diaries, privacy
from pencilpress.notebooks import contents, syntax
from pencilpress.site import file_log
from pencilpress.site.file_log import Report

REPORT = "from pencilpress.site import file_log\nfile_log.report({!r}, {!r})"


@cache
def environment() -> str:
    """A digest of what all notebooks depend on: the package, the libraries and the settings."""
    files = files_under(Path(bypencil.__file__).parent)
    state = [
        file_log.fingerprints([*files, *sorted(file_log.LIBRARIES)]),
        [os.environ.get(name) for name in (diaries.SETTING, privacy.SETTING)],
    ]
    return file_log.digest(state)


def files_under(folder: Path) -> list[Path]:
    found = (file for file in folder.rglob("*") if file.parent.name != "__pycache__")
    return sorted(filter(Path.is_file, found))


def report_cell(notebook: NotebookNode, page: Path) -> NotebookNode:
    """A last cell for `notebook`, which reports the files that it has used."""
    named = sorted(map(str, _named_paths(notebook, page)))
    cell: NotebookNode = new_code_cell(REPORT.format(named, str(contents.book_of(page))))
    return cell


def _named_paths(notebook: NotebookNode, page: Path) -> Iterator[Path]:
    """Each string in the code, taken as a path, since Python does not see what HDF5 opens."""
    nodes = (node for cell in _code(notebook) for node in syntax.walk(cell.source))
    for name in {*map(syntax.string, nodes)}:
        path = Path(os.path.normpath(page.parent / name))
        if os.path.isdir(path):  # noqa: PTH112 (Path's own raises on a long text)
            if not page.is_relative_to(path):  # as "" and "/" are
                yield from (path, *files_under(path))
        elif name.isprintable():
            yield path


def _code(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


class OutputCache:
    """jupyter-cache compares only the code. This adds the rest of what a run depends on."""

    def __init__(self, app: Sphinx) -> None:
        self._store = get_cache(app.env.mystnb_config.execution_cache_path)  # type: ignore[attr-defined]
        self._allows_errors = app.config.nb_execution_allow_errors

    def restore(self, notebook: NotebookNode, page: Path) -> Report | None:
        """Put the outputs in `notebook`, if they are current, and return the run's report."""
        try:
            record = self._store.match_cache_notebook(notebook)
        except KeyError:
            return None
        report: Report | None = record.data.get(self._key(notebook, page))
        if not (report and file_log.is_current(report["inputs"])):
            return None
        ran = self._store.get_cache_bundle(record.pk).nb
        for cell, stored in zip(_code(notebook), _code(ran), strict=True):
            cell.update(outputs=stored.outputs, execution_count=stored.execution_count)
        for name in {"language_info", "widgets"} & {*ran.metadata}:
            notebook.metadata[name] = ran.metadata[name]
        return report

    def save(self, notebook: NotebookNode, page: Path, report: Report) -> None:
        bundle = CacheBundleIn(notebook, str(page), data={self._key(notebook, page): report})
        self._store.cache_notebook_bundle(bundle, check_validity=False, overwrite=True)

    def _key(self, notebook: NotebookNode, page: Path) -> str:
        tags = [cell.metadata.get("tags", []) for cell in _code(notebook)]
        return json.dumps([environment(), str(page), tags, self._allows_errors])
