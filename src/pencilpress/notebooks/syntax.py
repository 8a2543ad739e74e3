"""A code cell, as Python's parser sees it."""

import ast
from contextlib import suppress
from functools import lru_cache

MAGIC_CALLS = {"run_line_magic", "run_cell_magic"}


@lru_cache(4096)
def parse(source: str) -> ast.Module | None:
    """The cell's tree, which callers share, or None if it is not valid in IPython."""
    with suppress(SyntaxError):
        return ast.parse(source)
    from IPython.core.inputtransformer2 import TransformerManager  # slow to import

    with suppress(SyntaxError):
        return ast.parse(TransformerManager().transform_cell(source))
    return None


@lru_cache(4096)
def walk(source: str) -> tuple[ast.AST, ...]:
    """Every node of the cell, and of any Python that it gives to a magic such as %time."""
    tree, nodes = parse(source), []
    for node in ast.walk(tree) if tree else ():
        nodes.append(node)
        match node:
            case ast.Call(ast.Attribute(attr=method), [*_, code]) if method in MAGIC_CALLS:
                nodes += walk(string(code))
    return tuple(nodes)


def string(node: ast.AST) -> str:
    """The value of a string literal, or "" for any other node."""
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


@lru_cache(4096)
def imports(source: str) -> dict[str, str]:
    """Each name that the cell imports, with the full name of what it stands for."""
    found = {}
    for node in walk(source):
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                found[alias.asname or alias.name] = f"{node.module}.{alias.name}"
        elif isinstance(node, ast.Import):
            for alias in node.names:
                package = alias.name.partition(".")[0]
                found[alias.asname or package] = alias.name if alias.asname else package
    return found


def only_imports(source: str) -> bool:
    tree = parse(source)
    return bool(tree and all(isinstance(step, ast.Import | ast.ImportFrom) for step in tree.body))


def names_read(source: str) -> list[str]:
    names = (node for node in walk(source) if isinstance(node, ast.Name))
    return [name.id for name in names if isinstance(name.ctx, ast.Load)]


@lru_cache(4096)
def names_set(source: str) -> list[str]:
    """The notebook's names that the cell assigns or defines, other than by an import."""
    nodes = [*ast.iter_child_nodes(parse(source) or ast.Pass())]
    names = []
    for node in nodes:
        match node:
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Name(name, ast.Store()):
                names.append(name)
            case _:
                nodes += ast.iter_child_nodes(node)
    return names
