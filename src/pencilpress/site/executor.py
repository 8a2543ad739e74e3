"""Running a notebook as Sphinx comes to read it. myst-nb would not see which files it reads."""

import os
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util import logging

from pencilpress.notebooks.contents import BookError, exit_on_fault
from pencilpress.notebooks.links import place_in
from pencilpress.notebooks.nbclient_setup import ENCRYPTED
from pencilpress.site import output_cache, sources
from pencilpress.site.file_log import NEVER_CURRENT, Report

log = logging.getLogger(__name__)


class Runner:
    """Gives Sphinx each page's prepared source, with a notebook's outputs already in it."""

    def configure(self, _app: Sphinx, config: Config) -> None:
        # The notebooks' kernels inherit this.
        os.environ["PYTHONSTARTUP"] = str(Path(__file__).with_name("kernel_startup.py"))
        self._may_restore = config.nb_execution_mode == "cache"
        if self._may_restore:
            config.nb_execution_mode = "force"  # myst-nb would not see a data file change

    @exit_on_fault()
    def give(self, app: Sphinx, name: str, source: list[str]) -> None:
        page = Path(app.env.doc2path(name))
        source[0] = sources.prepared(app, name, source[0])
        if page.suffix != ".ipynb":
            return
        notebook = nbformat.reads(source[0], as_version=4)
        if _has_own_rules(notebook, app.config):
            return
        cache = output_cache.OutputCache(app)
        report = cache.restore(notebook, page) if self._may_restore else None
        if report is None:
            log.info(f"Running {name}")
            report = _run(page, notebook, app.config)
            cache.save(notebook, page, report)
        app.env.temp_data["run inputs"] = report["inputs"] if self._may_restore else NEVER_CURRENT
        app.env.temp_data["opened files"] = report["opened"]
        notebook.metadata.mystnb = {"execution_mode": "off"}
        source[0] = nbformat.writes(notebook)


def _has_own_rules(notebook: NotebookNode, config: Config) -> bool:
    """Whether to leave it to myst-nb, which knows what these settings mean."""
    return bool(
        config.nb_execution_mode != "force"
        or config.nb_execution_excludepatterns
        or config.nb_execution_in_temp
        or {"mystnb", "execution"} & {*notebook.metadata}
    )


def _run(page: Path, notebook: NotebookNode, config: Config) -> Report:
    """Fill in the outputs of `notebook`, and say which files it used."""
    notebook.cells.append(output_cache.report_cell(notebook, page))
    begun: list[int] = []
    try:
        NotebookClient(
            notebook,
            config=ENCRYPTED,
            timeout=config.nb_execution_timeout,
            allow_errors=config.nb_execution_allow_errors,
            record_timing=False,
            # A kernel may send one line in two pieces, and myst-nb would put a newline between.
            coalesce_streams=True,
            on_cell_start=lambda cell_index, **_: begun.append(cell_index),
            resources={"metadata": {"path": page.parent}},
        ).execute()
    except CellExecutionError as error:
        # If displaying a value fails, only the cell's outputs have the error. The reply has none.
        shown = [each for each in notebook.cells[begun[-1]].outputs if each.output_type == "error"]
        raised = [error, *shown][-1]
        cause = f"{raised.ename}: {raised.evalue.strip()}".splitlines()[0]
        remedy = "Mend the cell, or tag it raises-exception."
        raise BookError(f"{place_in(page, begun[-1])}: {cause}. {remedy}") from error
    except (CellTimeoutError, DeadKernelError) as error:
        cause = str(error).splitlines()[0]
        remedy = "Mend the cell, or raise execute.timeout in _config.yml."
        raise BookError(f"{place_in(page, begun[-1])}: {cause}. {remedy}") from error
    report: Report = notebook.cells.pop().outputs[-1].data["application/json"]
    return report
