"""Our own scripts and styles, and the part of the package that runs in the browser."""

import hashlib
import json
import shutil
import zipfile
from pathlib import Path

from bypencil import explorers
from bypencil._support.palette import WORDS
from bypencil.explorers.lib.base import FOLDER, stylesheet
from bypencil.site.vendor import font_faces

STATIC = Path(__file__).with_name("static")
PACKAGE = Path(__file__).parents[1]
FOR_BROWSER = ["_fast", "_support", "exercises", "marking", "pusht", "site/browser", "walk"]
NOT_FOR_BROWSER = {"pusher", "zarr_diary"}


def browser_modules() -> list[Path]:
    """The modules that can be imported with nothing but NumPy."""
    inside = [file for folder in FOR_BROWSER for file in (PACKAGE / folder).rglob("*.py")]
    found = [*PACKAGE.glob("*.py"), PACKAGE / "site/__init__.py", *inside]
    return sorted(file for file in found if file.stem not in NOT_FOR_BROWSER)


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
    files = _scripts(STATIC) | _scripts(FOLDER, "explorers/") | _on_demand()
    styles = [stylesheet().encode(), *map(Path.read_bytes, sorted(STATIC.rglob("*.css")))]
    inks = "".join(f".bp-{name}{{color:var(--bp-{name})}}" for name in sorted({*WORDS.values()}))
    files["book.css"] = b"\n".join([*styles, inks.encode(), font_faces(addresses).encode()])
    files["addresses.mjs"] = f"export default {json.dumps(addresses)};\n".encode()
    modules = {file.relative_to(PACKAGE.parent): file.read_bytes() for file in browser_modules()}

    digest = hashlib.sha256(b"".join([*files.values(), *modules.values()])).hexdigest()
    for earlier in static.glob("bypencil-*"):
        shutil.rmtree(earlier)
    folder = static / f"bypencil-{digest[:10]}"
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    with zipfile.ZipFile(folder / "bypencil.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in modules.items():
            archive.writestr(path.as_posix(), content)
    return folder.name
