"""Which cells call the book's `check`, `hint` or `solution`, and not their namesakes."""

import ast

from nbformat import NotebookNode

from bypencil.exercises import EXERCISES
from pencilpress.notebooks import syntax

MODULE = "bypencil.exercises"
FUNCTIONS = {f"{MODULE}.{name}" for name in ("check", "hint", "solution")}


def cells_with(notebook: NotebookNode) -> list[int]:
    """The index of each cell that holds such a call."""
    origins: dict[str, str] = {}  # for each name that is set so far, what it was imported as
    found = []
    for index, cell in enumerate(notebook.cells):
        if cell.cell_type != "code":
            continue
        origins |= syntax.imports(cell.source)
        origins |= dict.fromkeys(syntax.names_set(cell.source), "")
        for node in syntax.walk(cell.source):
            match node:
                case ast.Assign([ast.Name(alias)], ast.Name(name)):
                    origins[alias] = origins.get(name, "")
                case ast.Call() if _callee(node, origins, cell.source) in FUNCTIONS:
                    found.append(index)
    return [*dict.fromkeys(found)]


def _callee(call: ast.Call, origins: dict[str, str], source: str) -> str:
    """The full name of what is called, if it was imported."""
    node, attributes = call.func, ""
    while isinstance(node, ast.Attribute):
        attributes = f".{node.attr}{attributes}"
        node = node.value
    if not isinstance(node, ast.Name):
        return ""
    if node.id in origins:
        return origins[node.id] + attributes
    # It may have come by `import *`, and then only an exercise's id can tell.
    names_an_exercise = any(syntax.string(part) in EXERCISES for part in syntax.walk(source))
    return f"{MODULE}.{node.id}{attributes}" if names_an_exercise else ""
