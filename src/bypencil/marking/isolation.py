"""Keeping what a reader's code changes away from the marker, and from every later run."""

import builtins
import sys
import warnings
from collections.abc import Callable
from operator import is_
from types import ModuleType
from typing import Any, TypeVar

import numpy as np

Result = TypeVar("Result")

SHARED = {"bypencil", "numpy", *sys.stdlib_module_names} - {"__main__"}
IMMUTABLE = 1 << 8  # the flag of a class whose attributes cannot be set

# Taken before any reader's code has run. In a notebook, that code runs outside `isolated` too.
_BUILTINS = dict(vars(builtins))
_NUMPY = ModuleType("numpy")
vars(_NUMPY).update(vars(np))


def untouched_namespace() -> dict[str, Any]:
    """Where the book's own solutions run."""
    return {"np": _NUMPY, "__builtins__": _BUILTINS, "__name__": "solution"}


def isolated(action: Callable[[], Result], forget_imports: bool = False) -> Result:
    """Do `action`, then undo what it changed in Python, NumPy and this package.

    A module that it is first to import has no earlier state to go back to. `forget_imports`
    has such a module imported afresh next time.
    """
    loaded, path, live_builtins = dict(sys.modules), sys.path[:], vars(builtins)
    modules = [
        module
        for name, module in loaded.items()
        if name.partition(".")[0] in SHARED and isinstance(module, ModuleType)
    ]
    classes = {
        id(value): value
        for module in modules
        for value in [*vars(module).values()]
        if issubclass(type(value), type) and not value.__flags__ & IMMUTABLE
    }
    before = [(owner, dict(vars(owner))) for owner in (*modules, *classes.values())]
    saved_builtins, restore = dict(live_builtins), _restore
    set_limit, limit = sys.setrecursionlimit, sys.getrecursionlimit()
    hooks: list[Any] = [(sys.settrace, sys.gettrace()), (sys.setprofile, sys.getprofile())]
    with np.errstate(), np.printoptions(), warnings.catch_warnings():
        try:
            return action()
        finally:
            # These two come first, because the rest cannot run without them.
            set_limit(limit)
            live_builtins.update(saved_builtins)
            for owner, attributes in before:
                restore(owner, attributes, forget_imports)
            for install, hook in hooks:
                install(hook)
            sys.path[:] = path
            sys.modules.update(loaded)
            if forget_imports:
                for name in sys.modules.keys() - loaded.keys():
                    if name.partition(".")[0] in SHARED:
                        del sys.modules[name]


def _restore(owner: Any, attributes: dict[str, Any], forget_imports: bool) -> None:
    now = vars(owner)
    if len(now) == len(attributes) and all(map(is_, now.values(), attributes.values())):
        return
    for name in now.keys() - attributes.keys():
        if forget_imports or not isinstance(now[name], ModuleType):
            delattr(owner, name)
    for name, value in attributes.items():
        if name not in now or now[name] is not value:
            setattr(owner, name, value)
