"""Running one cell in the reader's browser, after the cells that it needs."""

import ast
import re
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from bypencil.marking.isolation import isolated
from bypencil.marking.outcomes import Raised
from bypencil.marking.running import execute
from bypencil.site.browser.needs import imported_name, needed, without_display

PROGRESS_BAR = re.compile(r"\r.*\n?")  # the built page leaves it out too
MAGIC = re.compile(r"^( *)[%!].*", re.MULTILINE)  # IPython's own lines
NOT_HERE = "The page's Python has only NumPy and the book's package. Run this in the notebook."


def run_cell(sources: Sequence[str], on_cell: Callable[[], None] = lambda: None) -> dict[str, Any]:
    """Run the last of `sources` in a fresh namespace. `on_cell` is called as each cell begins.

    Returns what it `printed`, any `error`, the cell that the error is in, and those it `needs`.
    """
    plan, last = needed(sources), len(sources) - 1
    namespace: dict[str, Any] = {"__name__": "__main__", "_show": sys.displayhook}

    def run() -> dict[str, Any]:
        for at in [*plan, last]:
            on_cell()
            edit = partial(_only_for, plan[at]) if at in plan else partial(_showing_last_value)
            raised, printed = execute(sources[at], namespace, f"<cell {at}>", edit)
            if raised:
                note = f"\n{NOT_HERE}" if _lacks_a_library(raised.report) else ""
                return {"printed": printed * (at == last), "error": raised.report + note, "in": at}
        return {"printed": printed, "error": "", "in": last}

    result = isolated(run, forget_imports=True)
    return result | {"printed": PROGRESS_BAR.sub("", result["printed"]), "needs": [*plan]}


def checked_in(cells: Sequence[str], exercise: str) -> tuple[tuple[Any, ...], dict[str, Any]]:
    """What the last of a notebook's `cells` gives to `check`. As there, a failed cell is passed."""
    sources = [MAGIC.sub(r"\1pass", cell) for cell in cells]
    calls = {}

    def check(name: str, /, *answers: Any, **named: Any) -> None:
        calls[name] = answers, named

    given = {"check": check, "hint": str, "solution": str, "np": np}
    namespace = given | {"__name__": "__main__"}

    def run() -> Raised | None:
        for at, names in needed(sources, given).items():
            execute(sources[at], namespace, f"<cell {at}>", partial(_only_for, names - {*given}))
        calls.clear()
        namespace["check"] = check
        return execute(sources[-1], namespace)[0]

    raised = isolated(run, forget_imports=True)
    if exercise not in calls:
        raise ValueError(raised.report if raised else "It never reaches its check.")
    return calls[exercise]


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
