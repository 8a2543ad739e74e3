"""The package's own code, shown in a notebook or on a page."""

import ast
import inspect
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from itertools import takewhile

from bypencil._support import arguments, limits

WIDTH = 44  # what fits in a code cell on a phone
CHECKS = {*vars(arguments), *vars(limits)}


@dataclass(frozen=True, repr=False)
class Source:
    """What `source_of` returns. A notebook shows its `code` in colour."""

    code: str

    def __repr__(self) -> str:
        return self.code

    def _repr_markdown_(self) -> str:
        return f"```python\n{self.code}\n```"


def source_of(*functions: Callable[..., object]) -> Source:
    """The lines that these `functions` run, read from their files.

    Docstrings and types are left out, and so are the opening checks of arguments.
    """
    return Source("\n\n\n".join(map(_code, functions)))


def _code(function: Callable[..., object]) -> str:
    is_python = inspect.isfunction(function) or inspect.ismethod(function)
    if not is_python or function.__name__ == "<lambda>":
        raise ValueError(f"functions must be written in Python with def, not {function!r}")

    text = textwrap.dedent(inspect.getsource(function))
    definition = ast.parse(text).body[0]
    assert isinstance(definition, ast.FunctionDef)
    opening = [*takewhile(lambda step: _is_preamble(step, function), definition.body)]
    skipped = opening[-1].end_lineno if opening else definition.body[0].lineno - 1
    body = "\n".join(text.splitlines()[skipped:]).lstrip("\n")
    return f"{_header(definition)}\n{body}"


def _is_preamble(step: ast.stmt, function: Callable[..., object]) -> bool:
    """Whether `step` is a docstring, or one of this package's argument checks."""
    match step.value if isinstance(step, ast.Expr | ast.Assign) else None:
        case ast.Constant(str()):
            return isinstance(step, ast.Expr)
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
            is_check = name in CHECKS or name.startswith("_checked")
            return is_check and function.__module__.startswith("bypencil.")
    return False


def _header(definition: ast.FunctionDef) -> str:
    for node in ast.walk(definition.args):
        if isinstance(node, ast.arg):
            node.annotation = None
    header = f"def {definition.name}({ast.unparse(definition.args)}):"
    return textwrap.fill(header, WIDTH, subsequent_indent=" " * 8)
