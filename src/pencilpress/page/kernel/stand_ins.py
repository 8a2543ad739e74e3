"""What a kernel has and a browser's Python lacks: stand-ins for it, and knowing its errors."""

import dis
import sys
from collections.abc import Iterator
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, ClassVar, NoReturn

import numpy as np

# These only draw, so the rest of a cell means the same without them.
DRAWING = ("bypencil.plots", "bypencil.explorers", "matplotlib", "ipywidgets", "IPython")
# The special methods by which Python and NumPy use an object as a value
BINARY = ("add", "sub", "mul", "matmul", "truediv", "floordiv", "mod", "pow", "and", "or")
UNARY = ("bool", "len", "index", "float", "round", "abs", "neg", "array", "enter", "exit", "format")
COMPARISONS = ("eq", "lt", "le", "gt", "ge")
SHOWN_AS = "<This needs the notebook, since the page's Python lacks"


class NotHereError(OSError):
    """A kernel could do this, and a browser cannot."""


def is_unavailable(error: BaseException | None) -> bool:
    """Whether `error` is known to come from something that this Python lacks."""
    if isinstance(error, ModuleNotFoundError):
        return "." not in (error.name or "")  # with a dot, its package is here
    return isinstance(error, NotHereError)


def _is_within(module: str, packages: tuple[str, ...]) -> bool:
    return f"{module}.".startswith(tuple(f"{package}." for package in packages))


class StandIn:
    """Anything from a library that is not here. Calling one that would draw does nothing."""

    drawings: ClassVar[int] = 0  # how many were left out

    def __init__(self, library: str) -> None:
        self._library = library

    def __getattr__(self, name: str) -> "StandIn":
        if name.startswith("_"):
            raise AttributeError(f"{self._library} has no {name}")
        return StandIn(self._library)

    def __call__(self, *_: Any, **__: Any) -> "StandIn":
        if not _is_within(self._library, DRAWING):
            self._refuse()
        StandIn.drawings += 1
        return self

    def __getitem__(self, _: Any) -> "StandIn":
        return self

    def __setitem__(self, *_: Any) -> None:
        """As in `plt.rcParams[name] = value`."""

    def __iter__(self) -> Iterator[Any]:
        """Unpacking, as in `counts, bins, _ = plt.hist(x)`, gets as many as it asks for."""
        caller = sys._getframe(1)
        for step in dis.get_instructions(caller.f_code):
            if (step.offset, step.opname) == (caller.f_lasti, "UNPACK_SEQUENCE"):
                return iter([self] * step.argval)
        return self._refuse()

    def __repr__(self) -> str:
        return f"{SHOWN_AS} {self._library}>"

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise NotHereError(f"this needs {self._library}")


for _method in (*UNARY, *COMPARISONS, *BINARY, *(f"r{name}" for name in BINARY)):
    setattr(StandIn, f"__{_method}__", StandIn._refuse)


def _subplots(nrows: int = 1, ncols: int = 1, *, squeeze: bool = True, **_: Any) -> tuple[Any, Any]:
    """Its results are nearly always unpacked, so they need their true shape."""
    axes = np.empty((nrows, ncols), dtype=object)
    axes.fill(figure := StandIn("matplotlib")())
    return figure, axes.squeeze()[()] if squeeze else axes


class StandIns(MetaPathFinder, Loader):
    """Lets `libraries` be imported, so that an import line stops no cell.

    `real` holds what some of their modules have in place of stand-ins.
    """

    def __init__(self, real: dict[str, dict[str, Any]]) -> None:
        self.libraries: tuple[str, ...] = DRAWING
        self.real = real | {"matplotlib.pyplot": {"subplots": _subplots}}
        for name in [name for name in sys.modules if _is_within(name, DRAWING)]:
            del sys.modules[name]
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, *_: Any, **__: Any) -> ModuleSpec | None:
        return ModuleSpec(name, self, is_package=True) if _is_within(name, self.libraries) else None

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        vars(module).update({"__getattr__": StandIn(name).__getattr__} | self.real.get(name, {}))
