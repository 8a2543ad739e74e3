"""Starting Python in a browser is mostly compiling, so the build does that once, with Node."""

import ast
import hashlib
import json
import shutil
import subprocess
from collections.abc import Iterable, Mapping
from pathlib import Path

from sphinx.util import logging

from pencilpress.commands.file_tree import zipped
from pencilpress.site import vendor

SCRIPT = Path(__file__).with_suffix(".mjs")
LAZY = ["numpy.random"]  # loaded on first use, with no import line

log = logging.getLogger(__name__)


def imported_by(sources: Iterable[bytes | str]) -> list[str]:
    """The modules that these sources import by their full names."""
    names: set[str] = set()
    for node in (node for source in sources for node in ast.walk(ast.parse(source))):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.add(node.module)
    return sorted(names)


def install(static: Path, modules: Mapping[str, bytes]) -> tuple[dict[str, str], bytes]:
    """Write the compiled libraries. Returns their addresses, and a zip of the compiled `modules`.

    The libraries are compiled apart, so that an edit to the book leaves them in readers' caches.
    """
    pyodide = vendor.npm_package("pyodide", vendor.SCRIPTS["pyodide"][0])
    imports = imported_by(code for name, code in modules.items() if name.endswith(".py"))
    imports = [name for name in imports if not name.startswith(("bypencil", "pencilpress"))]
    originals = {"python_stdlib.zip": pyodide / "python_stdlib.zip", "numpy.zip": vendor.numpy()}
    archives = {name: file.read_bytes() for name, file in originals.items()}
    try:
        libraries = _compiled(pyodide, pyodide, archives, imports + LAZY)
        ours = _compiled(pyodide, libraries, {"bypencil.zip": zipped(modules)}, None)
    except (OSError, subprocess.CalledProcessError) as error:
        log.info(f"Node could not run Pyodide, so Python will start slowly on the site: {error}")
        return {}, zipped(modules)
    place = f"vendor/{libraries.name}"
    shutil.copytree(libraries, static / place, dirs_exist_ok=True)
    addresses = {"stdlib": f"{place}/python_stdlib.zip", "numpy": f"{place}/numpy.zip"}
    return addresses, (ours / "bypencil.zip").read_bytes()


def _compiled(
    pyodide: Path, stdlib: Path, archives: dict[str, bytes], imports: list[str] | None
) -> Path:
    """A folder with these `archives`, as bytecode.mjs rewrites them."""

    def fill(folder: Path) -> None:
        for name, content in archives.items():
            (folder / name).write_bytes(content)
        job = {"pyodide": str(pyodide), "stdlib": str(stdlib), "imports": imports}
        subprocess.run(
            ["node", SCRIPT, json.dumps(job)], cwd=folder, capture_output=True, check=True
        )

    recipe = f"{vendor.SCRIPTS['pyodide']}{imports}".encode() + SCRIPT.read_bytes()
    digest = hashlib.sha256(b"".join([recipe, *archives.values()])).hexdigest()
    return vendor.cached(f"bytecode-{digest[:10]}", fill)
