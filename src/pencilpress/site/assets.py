"""Our own scripts and styles, and the part of the package that runs in the browser."""

import hashlib
import json
import shutil
from pathlib import Path

from bypencil import explorers
from bypencil.explorers.lib.base import FOLDER, stylesheet
from bypencil.explorers.lib.scene import SCENE
from bypencil.explorers.playground import LIMITS
from bypencil.palette import WORDS
from pencilpress.commands.file_tree import zipped
from pencilpress.site import bytecode
from pencilpress.site.vendor import font_faces, ipython

SOURCES = Path(__file__).parents[2]
PAGE = SOURCES / "pencilpress/page"
NOT_FOR_BROWSER = {"explorers", "plots", "zarr_diary.py", "lerobot_diary.py"}


def browser_modules() -> list[Path]:
    """The modules that can be imported with nothing but NumPy."""
    found = [*SOURCES.glob("bypencil/**/*.py"), PAGE.parent / "__init__.py", *PAGE.rglob("*.py")]
    return sorted(
        file for file in found if NOT_FOR_BROWSER.isdisjoint(file.relative_to(SOURCES).parts)
    )


def _scripts(folder: Path, prefix: str = "") -> dict[str, bytes]:
    found = sorted(folder.rglob("*.mjs"))
    return {prefix + file.relative_to(folder).as_posix(): file.read_bytes() for file in found}


def _on_demand() -> dict[str, bytes]:
    """The files that explorers fetch only when a reader asks for them."""
    return {
        f"explorers/data/{kind.view}/{name}": make()
        for kind in (getattr(explorers, name) for name in explorers.__all__)
        for name, make in kind.on_demand.items()
    }


def install(static: Path, addresses: dict[str, str]) -> str:
    """Write the assets under `static`, and return their folder's name.

    The name follows the contents, so that a browser never mixes two editions of the book.
    """
    modules = {
        file.relative_to(SOURCES).as_posix(): file.read_bytes() for file in browser_modules()
    }
    modules |= ipython()
    is_vendored = addresses["pyodide"].startswith("vendor/")  # so npm is here, and Node with it
    compiled, package = bytecode.install(static, modules) if is_vendored else ({}, zipped(modules))
    addresses = {"stdlib": f"{addresses['pyodide']}python_stdlib.zip"} | addresses | compiled

    files = _scripts(PAGE) | _scripts(FOLDER, "explorers/") | _on_demand()
    styles = [stylesheet().encode(), *map(Path.read_bytes, sorted(PAGE.rglob("*.css")))]
    inks = "".join(f".bp-{name}{{color:var(--bp-{name})}}" for name in sorted({*WORDS.values()}))
    files["book.css"] = b"\n".join([*styles, inks.encode(), font_faces(addresses).encode()])
    for name, value in {"addresses": addresses, "limits": LIMITS, "scene": SCENE}.items():
        files[f"{name}.mjs"] = f"export default {json.dumps(value)};\n".encode()
    files["bypencil.zip"] = package

    digest = hashlib.sha256(b"".join(files.values())).hexdigest()
    for earlier in static.glob("bypencil-*"):
        shutil.rmtree(earlier)
    folder = static / f"bypencil-{digest[:10]}"
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder.name
