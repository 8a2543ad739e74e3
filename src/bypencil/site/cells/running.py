"""Running one cell in the reader's browser, after the cells that it needs."""

import ast
import re
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from bypencil.marking.isolation import isolated
from bypencil.marking.running import execute
from bypencil.site.cells.needs import imported_name, needed, without_display

PROGRESS_BAR = re.compile(r"\r.*\n?")  # the built page leaves it out too
NOT_HERE = "The page's Python has only NumPy and the book's package. Run this in the notebook."


def run_cell(sources: Sequence[str], on_cell: Callable[[], None] = lambda: None) -> dict[str, Any]:
    """Run the last of `sources` in a fresh namespace. `on_cell` is called as each cell begins.

    Returns what it `printed`, any `error`, the cell that the error is in, and those it `needs`.
    """
    plan, last = needed(sources), len(sources) - 1
    edits: dict[int, Callable[[ast.Module], None]] = {
        at: partial(_only_for, names) for at, names in plan.items()
    }
    namespace: dict[str, Any] = {"__name__": "__main__", "_show": sys.displayhook}

    def run() -> dict[str, Any]:
        for at, edit in (edits | {last: _showing_last_value}).items():
            on_cell()
            raised, printed = execute(sources[at], namespace, f"<cell {at}>", edit)
            if raised:
                note = f"\n{NOT_HERE}" if _lacks_a_library(raised.report) else ""
                return {"printed": printed * (at == last), "error": raised.report + note, "in": at}
        return {"printed": printed, "error": "", "in": last}

    result = isolated(run, forget_imports=True)
    return result | {"printed": PROGRESS_BAR.sub("", result["printed"]), "needs": [*plan]}


def _lacks_a_library(report: str) -> bool:
    return bool(re.match(r"ModuleNotFoundError|ImportError: .* '(plots|explorers)'", report))


def _only_for(wanted: set[str], tree: ast.Module) -> None:
    """Leave out drawing and printing, and the imports that the rest of the chapter needs."""
    tree.body = without_display(tree.body)
    for step in [at for at in tree.body if isinstance(at, ast.Import | ast.ImportFrom)]:
        step.names = [alias for alias in step.names if imported_name(alias) in {*wanted, "*"}]
        if not step.names:
            tree.body.remove(step)


def _showing_last_value(tree: ast.Module) -> None:
    if tree.body and isinstance(last := tree.body[-1], ast.Expr):
        last.value = ast.Call(ast.Name("_show", ast.Load()), [last.value], [])
        ast.fix_missing_locations(tree)
