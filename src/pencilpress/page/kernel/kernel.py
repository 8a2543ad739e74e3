"""Running cells in one namespace: each gives what a kernel gives after those above it."""

import ast
import builtins
import dis
import inspect
import sys
from collections.abc import Callable, Collection, Sequence
from types import ModuleType
from typing import Any, TypeVar

from bypencil.marking.isolation import isolated
from bypencil.marking.outcomes import Raised
from bypencil.marking.runner import execute
from pencilpress.page.kernel.shell import parse
from pencilpress.page.kernel.stand_ins import NotHereError

Result = TypeVar("Result")
OnCell = Callable[[int], None]


class _SkippedCellNeeded(BaseException):
    """Some code wants a name that a skipped cell sets."""


class _Builtins(dict[str, Any]):
    """Python looks here last, so this learns of every name that nothing has set."""

    on_miss: Callable[[str], None]

    def __missing__(self, name: str) -> Any:
        if name not in vars(builtins):
            self.on_miss(name)
        return vars(builtins)[name]


class Kernel:
    """One namespace for a notebook's `sources`. `on_cell` is called as each cell begins."""

    def __init__(self, sources: Sequence[str], skipped: Collection[int], on_cell: OnCell) -> None:
        self.sources, self._skipped, self._on_cell = sources, skipped, on_cell
        self.value: Any = None  # of the last line that ran, if it would be shown
        self.missed: set[str] = set()  # the names that were wanted, and not there
        self.wanted: set[int] = set()  # the skipped cells that would have set one
        self._set_by_skipped: dict[str, int] = {}
        fallback = _Builtins(vars(builtins), __last_value__=self._keep)
        fallback.on_miss = self._miss
        sys.modules["__main__"] = main = ModuleType("__main__")
        self.names = vars(main)
        self.names["__builtins__"] = fallback

    def run(self, index: int) -> tuple[Raised | None, str]:
        """The error that stopped the cell, if any, and what it printed."""
        self.value, source = None, self.sources[index]
        if index in self._skipped:
            for step in dis.get_instructions(compile(parse(source, ""), "", "exec")):
                if step.opname in ("STORE_NAME", "STORE_GLOBAL"):
                    self.names.pop(step.argval, None)  # an older value must not pass for this one
                    self._set_by_skipped[step.argval] = index
            return None, ""
        self._on_cell(index)
        outcome = execute(source, self.names, f"<cell {index}>", self._parse)
        if self.wanted:  # the cell may have caught the first one
            raise _SkippedCellNeeded
        return outcome

    def _parse(self, source: str, filename: str) -> ast.Module:
        tree = parse(source, filename)
        if "await" in source and _awaits(tree):
            raise NotHereError("await outside a function needs IPython")
        for node in ast.walk(tree):  # `del` looks at no builtins, so it would report no miss
            match node:
                case ast.Name(name, ast.Del()) if name not in self.names:
                    self._miss(name)
        last = tree.body[-1] if tree.body else None
        if isinstance(last, ast.Expr) and not source.rstrip().endswith(";"):
            last.value = ast.Call(ast.Name("__last_value__", ast.Load()), [last.value], [])
        return ast.fix_missing_locations(tree)

    def _keep(self, value: Any) -> None:
        if value is not None:
            self.value = self.names["__builtins__"]["_"] = value

    def _miss(self, name: str) -> None:
        self.missed.add(name)
        if name in self._set_by_skipped:
            self.wanted.add(self._set_by_skipped[name])
            raise _SkippedCellNeeded


def _awaits(tree: ast.Module) -> bool:
    code = compile(tree, "", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    return bool(code.co_flags & inspect.CO_COROUTINE)


def with_kernel(
    use: Callable[[Kernel], Result],
    sources: Sequence[str],
    skippable: Collection[int],
    on_cell: OnCell,
) -> Result:
    """Call `use` with a fresh kernel. If a skipped cell matters after all, start again with it."""
    skipped = set(skippable)
    kernels: list[Kernel] = []

    def attempt() -> Result:
        kernels.append(Kernel(sources, skipped, on_cell))
        return use(kernels[-1])

    while True:
        try:
            return isolated(attempt, afresh=True)
        except _SkippedCellNeeded:
            skipped -= kernels.pop().wanted
