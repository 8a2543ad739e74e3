"""What IPython adds to Python. Its own transformer reads a cell, and calls the magics here."""

import ast
import builtins
import inspect
import sys
import threading
import time
from contextlib import redirect_stdout
from io import StringIO
from typing import Any, NoReturn

from IPython.core.inputtransformer2 import TransformerManager

from pencilpress.page.kernel.stand_ins import NotHereError, StandIns

# These change how a notebook looks, or what is installed, and no name's value.
IDLE = {
    "autoreload",
    "config",
    "conda",
    "load_ext",
    "ls",
    "matplotlib",
    "pip",
    "pwd",
    "who",
    "whos",
}


def parse(source: str, filename: str) -> ast.Module:
    """A cell as plain Python, with its lines where they were."""
    blank_lines = source[: len(source) - len(source.lstrip())].count("\n")
    return ast.parse("\n" * blank_lines + TransformerManager().transform_cell(source), filename)


def display(*values: Any, **_: Any) -> None:
    for value in values:
        print(repr(value))


def refuse_input(*_: Any) -> NoReturn:
    raise EOFError("input() cannot ask for anything here. Put the value in the code instead.")


def _refuse_thread(self: object) -> NoReturn:
    raise NotHereError("a browser's Python has no threads")


class Shell:
    """What `get_ipython()` gives to the code that calls it."""

    def __init__(self) -> None:
        caller = sys._getframe(1)
        self._globals, self._locals = caller.f_globals, caller.f_locals

    def run_line_magic(self, name: str, line: str) -> Any:
        if name in ("pinfo", "pinfo2"):
            try:
                return print(inspect.getdoc(self._run(line)))
            except (NameError, AttributeError):
                return print(f"Object `{line}` not found.")
        if name in IDLE:
            return print(f"%{name} does nothing here.")
        return self._timed(f"%{name}", line)

    def run_cell_magic(self, name: str, line: str, cell: str) -> Any:
        if (name, line) != ("capture", ""):
            return self._timed(f"%{name}", f"{line}\n{cell}")
        with redirect_stdout(StringIO()):
            self._run(cell)
        return None

    def system(self, command: str) -> None:
        print(f"!{command} does nothing here.")

    def getoutput(self, command: str) -> NoReturn:
        raise NotHereError(f"!{command} needs a computer's shell")

    def _timed(self, magic: str, source: str) -> Any:
        if magic not in ("%time", "%timeit") or source.startswith("-"):
            raise NotHereError(f"{magic} {source.splitlines()[0] if source else ''} needs IPython")
        if magic == "%timeit":  # it keeps what it assigns to itself
            self._globals = self._locals = {**self._globals, **self._locals}
        began = time.perf_counter()
        value = self._run(source)
        print(f"Wall time: {1000 * (time.perf_counter() - began):.0f} ms")
        return value if magic == "%time" else None

    def _run(self, source: str) -> Any:
        tree = parse(source, "<timed>")
        last = ast.Expression(ast.Constant(None, lineno=1, col_offset=0))
        if tree.body and isinstance(step := tree.body[-1], ast.Expr):
            last.body = step.value
            tree.body.pop()
        exec(compile(tree, "<timed>", "exec"), self._globals, self._locals)
        return eval(compile(last, "<timed>", "eval"), self._globals, self._locals)


def install() -> StandIns:
    """Make this Python look like a kernel, for good."""
    vars(builtins).update(display=display, get_ipython=Shell, input=refuse_input)
    vars(builtins).update(exit=sys.exit, quit=sys.exit)  # Python's own would close stdin for good
    threading.Thread.start = _refuse_thread  # type: ignore[method-assign]
    return StandIns({"IPython": {"get_ipython": Shell}, "IPython.display": {"display": display}})
